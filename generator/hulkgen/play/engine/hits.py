"""Rolling a weapon's dice against whatever is on a square."""

from hulkgen.forces.profiles import FireMode
from hulkgen.play.engine.match import Match
from hulkgen.play.ground import each
from hulkgen.play.outcome import Event
from hulkgen.play.pieces import Piece

AUTOMATIC = 0


class Volley:
    """One shot or blast, with every die that it rolls."""

    __slots__ = ("dice", "event", "firer", "has_matched", "match", "mode")

    def __init__(self, match: Match, mode: FireMode, firer: Piece) -> None:
        self.match, self.mode, self.firer = match, mode, firer
        self.dice: list[int] = []
        self.event: Event = {}
        self.has_matched = False
        """Whether any throw was a double or a triple, which jams some guns and bursts others."""

    def throw(self, count: int) -> int:
        """The best of some dice."""
        dice = self.match.roll(count)
        self.dice += dice
        best = max(dice, default=0)
        if count > 1 and best == min(dice):
            self.has_matched = True
        return best

    def strike(self, square: int, bonus: int = 0) -> bool:
        """Roll against a square's piece, door or feature, and give whether it is gone."""
        match, position = self.match, self.match.position
        score = self.mode.scores.get(position.target_at(square))
        piece = position.at[square]
        if score is None or (not piece and self._is_bulletproof(square)):
            return False
        if score != AUTOMATIC and not self._hits(score - bonus):
            return False
        if self.mode.bullets and position.rubble and self._is_stopped(square):
            return False
        if piece:
            match.kill(piece)
        else:
            match.destroy(square)
        return True

    def _hits(self, score: int) -> bool:
        """Needing a 1, add a die and miss only with all 1s."""
        if score <= 1:
            return self.throw(self.mode.dice + 1) > 1
        return self.throw(self.mode.dice) >= score

    def _is_bulletproof(self, square: int) -> bool:
        kind = self.match.position.features.get(square)
        return bool(self.mode.bullets and kind and self.match.setup.terrain(kind).bulletproof)

    def _is_stopped(self, square: int) -> bool:
        """One die for each square of rubble. At a corner it counts only if there is no way past."""
        match, position = self.match, self.match.position
        line = position.sight[self.firer.square].lines[square]
        crossed = line.through | line.target
        blocked = position.model_squares | position.screens | position.rubble
        for pair in line.corners:
            if pair & blocked == pair:
                crossed |= pair
        stopped = False
        for heap in each(crossed & position.rubble):
            die, cover = match.d6(), match.setup.terrain(position.features[heap]).cover
            self.event.setdefault("cover", []).append(die)
            stopped = stopped or 0 < cover <= die
        return stopped
