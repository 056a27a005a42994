"""How many Genestealers are ready at each place where they would break cover."""

from collections.abc import Sequence

from hulkgen.play.ground import OFF
from hulkgen.play.pieces import BLIP, Piece
from hulkgen.play.players.stealers.brood import Brood
from hulkgen.play.players.stealers.routes import Routes

MODELS_A_BLIP = 2
CLOSE_BEHIND = 8


class Muster:
    def __init__(
        self, brood: Brood, pieces: Sequence[Piece], routes: Routes, in_sight: int
    ) -> None:
        self.routes, self.in_sight = routes, in_sight
        self._breaches: dict[int, tuple[int, int]] = {}
        self._at_breach: dict[int, int] = {}
        self._at_prey: dict[int, int] = {}
        for piece in pieces:
            square = brood.square_of(piece)
            models = MODELS_A_BLIP if piece.kind.name == BLIP else 1
            breach, steps = self.breach(square)
            if steps <= CLOSE_BEHIND:
                self._at_breach[breach] = self._at_breach.get(breach, 0) + models
            if routes.ap[square] <= piece.ap:
                prey = routes.prey[square]
                self._at_prey[prey] = self._at_prey.get(prey, 0) + models

    def breach(self, square: int) -> tuple[int, int]:
        """The first square in sight on a square's route, or its last, and the steps to it."""
        way, known, after = [], self._breaches, self.routes.next
        while square not in known and after[square] != OFF and not self.in_sight >> square & 1:
            way.append(square)
            square = after[square]
        breach, steps = known.get(square, (square, 0))
        for square in reversed(way):
            steps += 1
            known[square] = breach, steps
        return breach, steps

    def strength(self, square: int) -> int:
        """The models that would go in with one that starts from a square."""
        at_prey = self._at_prey.get(self.routes.prey[square], 0)
        return max(self._at_breach.get(self.breach(square)[0], 0), at_prey)

    def is_open_ground(self, breach: int, ap: int) -> bool:
        """Whether even the foremost needs more than a turn from there."""
        return self.routes.ap[breach] >= ap
