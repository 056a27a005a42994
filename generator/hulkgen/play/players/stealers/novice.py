"""Genestealers who go straight for the goal."""

from collections.abc import Iterator

from hulkgen.play.actions import Action, TurnOver
from hulkgen.play.pieces import BLIP
from hulkgen.play.players.stealers.brood import LARGEST_BLIP, Brood


class NoviceStealers(Brood):
    """Each blip is turned over as it arrives, and each model charges by the shortest way."""

    def take_turn(self) -> Iterator[Action]:
        position = self.position
        for blip in [piece for piece in position.enemies if piece.kind.name == BLIP]:
            if blip.in_play and position.spare_miniatures() >= LARGEST_BLIP:
                yield TurnOver(blip)
        for piece in self.nearest_first(position.enemies, self.routes()):
            yield from self.advance(piece, self.routes())
