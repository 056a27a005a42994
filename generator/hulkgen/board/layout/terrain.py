"""Scattering terrain on a finished board, so that it hinders and never shuts anything off."""

from collections.abc import Container, Mapping

from msgspec import structs

from hulkgen.board.model import Board, Feature
from hulkgen.board.pieces.shapes import Shape
from hulkgen.board.placement.site import gap, is_passage, is_room, room_of
from hulkgen.board.squares import ladders, neighbours, steps_from
from hulkgen.board.terrain import terrain_of
from hulkgen.dice import Dice
from hulkgen.values import Square

USUAL_SQUARES = 180
AMOUNTS = {
    "chute": (0, 1),
    "bulkhead": (1, 1, 2),
    "cryo-tank": (0, 1, 2),
    "crate": (2, 3, 4),
    "rubble": (3, 4, 5),
}
"""One figure of each is rolled for a board of the usual size."""
SPACING = {"bulkhead": 6, "rubble": 4}
LONGEST_DETOUR = 30
"""A bulkhead stands only where the way round it is no longer than this."""


def add_terrain(board: Board, shapes: Mapping[str, Shape], dice: Dice) -> Board:
    """The board with terrain scattered on it.

    No kind is added that the board has already, as the scenario's rules may count those. Where
    cards were laid they seed the dice, so a saved board gets the terrain that a new one would.
    """
    if board.tiles:
        dice = Dice(ascii([(tile.id, tile.x, tile.y, tile.turns) for tile in board.tiles]))
    ground = _Ground(board, shapes)
    present = {feature.kind for feature in board.features}
    for kind, amounts in AMOUNTS.items():
        rolled = dice.pick(amounts)
        wanted = 0 if kind in present else -(-rolled * len(ground.floor) // USUAL_SQUARES)
        for square in dice.shuffled(ground.places(kind)):
            if wanted and ground.accepts(kind, square):
                ground.features.append(Feature(kind, square))
                wanted -= 1
    return structs.replace(board, features=tuple(ground.features))


class _Ground:
    def __init__(self, board: Board, shapes: Mapping[str, Shape]) -> None:
        self.floor, self.features = board.floor, list(board.features)
        self.links = ladders(board.features)
        self.rooms = [room_of(set(s.squares)) for s in board.sections if is_room(s, shapes)]
        busy = [door.square for door in board.doors] + [entry.square for entry in board.entries]
        busy += [square for zone in board.zones if zone.facing for square in zone.squares]
        busy += [square for f in board.features if f.to for square in (f.square, f.to)]
        busy += [square for room in self.rooms for square in room.doorways]
        self.clear = {near for square in busy for near in (square, *neighbours(square))}
        self.clear.update(square for zone in board.zones for square in zone.squares)

    def places(self, kind: str) -> list[Square]:
        in_rooms = {square for room in self.rooms for square in room.inside}
        corridors = sorted(self.floor - in_rooms - self.clear)
        corners = [s for room in self.rooms for s in room.corners if s not in self.clear]
        if kind == "bulkhead":
            return [square for square in corridors if is_passage(square, self.floor)]
        if kind == "rubble":
            return corridors + sorted(in_rooms - self.clear)
        if kind == "cryo-tank":
            return corners
        dead_ends = [s for s in corridors if len(self._beside(s, self.floor)) == 1]
        return dead_ends + corners if kind == "crate" else dead_ends or corners

    def accepts(self, kind: str, square: Square) -> bool:
        for other in self.features:
            if gap(square, other.square) < (SPACING.get(kind, 2) if other.kind == kind else 2):
                return False
        if not terrain_of(kind).blocks_step:
            return True
        # Every square beside it can still be walked to from the others, without a pitfall.
        shut = {
            f.square for f in self.features if terrain_of(f.kind).blocks_step or f.kind == "pitfall"
        }
        rest = self.floor - shut - {square}
        beside = self._beside(square, rest)
        walk = steps_from(rest, beside[:1], self.links, LONGEST_DETOUR)
        return all(near in walk for near in beside)

    @staticmethod
    def _beside(square: Square, floor: Container[Square]) -> list[Square]:
        return [near for near in neighbours(square) if near in floor]
