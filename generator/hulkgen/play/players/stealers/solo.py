"""Genestealers who follow Deathwing's solo rules."""

from collections.abc import Iterator

from hulkgen.play.actions import Action
from hulkgen.play.ground import OFF, each
from hulkgen.play.pieces import Piece
from hulkgen.play.players.stealers.brood import Brood
from hulkgen.play.players.stealers.routes import Routes
from hulkgen.play.setup import LEADER
from hulkgen.play.solo_walks import NO_WAY, walk_from_marines


class SoloStealers(Brood):
    """Nearest first, each goes for the nearest Marine, and shows itself only to attack."""

    def goal(self) -> int:
        return 0

    def take_turn(self) -> Iterator[Action]:
        position = self.position
        walk, seen_at_first = walk_from_marines(position), position.seen()

        def order(piece: Piece) -> tuple[bool, int, bool]:
            steps = walk.get(self.square_of(piece), NO_WAY)
            return piece.kind.name == LEADER, steps, piece.square == OFF

        for piece in sorted(position.enemies, key=order):
            if not piece.in_play:
                continue
            routes = self.routes()
            charges = seen_at_first >> self.square_of(piece) & 1 or self._can_attack(piece, routes)
            yield from self.advance(piece, routes, 0 if charges else position.seen())

    def _can_attack(self, piece: Piece, routes: Routes) -> bool:
        """Whether it has the AP, and no friend or flame stands in its way."""
        position, square = self.position, self.square_of(piece)
        if routes.ap[square] + self.steps_outside(piece) > piece.ap:
            return False
        in_the_way = position.enemy_models | position.flames
        while routes.next[square] != OFF:
            if square != piece.square and in_the_way >> square & 1:
                return False
            square = routes.next[square]
        return True

    def place_ambush(self, allowed: int) -> int:
        """The rules leave the square to the Marines' player, who picks the least harmful."""
        return max(each(allowed), key=self.routes().cost.__getitem__)
