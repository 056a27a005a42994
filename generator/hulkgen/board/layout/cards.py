"""Geotiles made ready for the search: turned each way, with their rooms and sections counted."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from hulkgen.board.model import KEY_ROOM, STEP, Facing
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.pieces.geotiles import Geotile
from hulkgen.board.placement.site import Room, is_room, room_of
from hulkgen.board.sections.cutting import cut_sections
from hulkgen.board.squares import FACINGS, Cell, End, patches, turn_cell, turn_facing

OPPOSITE = {facing: turn_facing(facing, 2) for facing in FACINGS}
REMEMBERED = 8


class Face:
    """A card turned one way. Cells count from its top left corner."""

    def __init__(self, tile: Geotile, turns: int, rooms: Sequence[Sequence[Cell]]) -> None:
        self.tile = turned = tile.turned(turns)
        self.turns, self.floor = turns, turned.floor
        self.width, self.height = turned.size
        arrows = {end: f"{way}-arrow" for way, end in turned.arrows.items()}
        self.ends: dict[tuple[int, int, Facing], str] = {e: arrows.get(e, "") for e in turned.ends}
        self.fronts = [(x + STEP[way][0], y + STEP[way][1]) for x, y, way in turned.ends]
        self._rooms = [[turn_cell(cell, tile.size, turns) for cell in room] for room in rooms]

    @cached_property
    def rim(self) -> list[Cell]:
        """The cells just off the card that lie against a wall of its floor."""
        return [
            (x + dx, y + dy)
            for x, y in self.floor
            for way, (dx, dy) in STEP.items()
            if not (0 <= x + dx < self.width and 0 <= y + dy < self.height)
            and End(x, y, way) not in self.ends
        ]

    @cached_property
    def rooms(self) -> list[Room]:
        key = [(x, y, 0) for x, y in self.tile.marks.get(KEY_ROOM, ())]
        return [room_of({(x, y, 0) for x, y in room}, key, self.tile.id) for room in self._rooms]


class Card(Struct, frozen=True, eq=False):
    tile: Geotile
    faces: tuple[Face, ...]
    joining: dict[Facing, list[tuple[Face, int, int, str]]]
    """For an end that faces each way: every end of this card that could meet it, and its arrow."""
    sections: Counter[str]
    """All but the straights, which can be cut in many ways."""
    runs: tuple[int, ...]
    """The length of each stretch of straights."""
    rooms: int
    loops: int

    @property
    def ends(self) -> int:
        return len(self.tile.ends)

    @property
    def has_key(self) -> bool:
        return KEY_ROOM in self.tile.marks

    @property
    def has_arrows(self) -> bool:
        return len(self.tile.arrows) == 2 and not self.has_key


def _card(tile: Geotile, style: str, supplies: Supplies) -> Card:
    floor = [(x, y, 0) for x, y in tile.floor]
    ends = [(x, y, 0) for x, y, _ in tile.ends]
    sections, _ = cut_sections(floor, ends, supplies, style=style)
    rooms = [[s[:2] for s in part.squares] for part in sections if is_room(part, supplies.shapes)]
    faces = tuple(Face(tile, turns, rooms) for turns in range(4))
    joining: dict[Facing, list[tuple[Face, int, int, str]]] = {facing: [] for facing in FACINGS}
    for face in faces:
        for (x, y, facing), arrow in face.ends.items():
            joining[OPPOSITE[facing]].append((face, x, y, arrow))
    built = [] if style == "hive" else sections
    straights = [
        s for s in built if s.kind in supplies.shapes and supplies.shapes[s.kind].is_straight
    ]
    return Card(
        tile,
        faces,
        joining,
        Counter(section.kind for section in built if section not in straights),
        tuple(map(len, patches(square for section in straights for square in section.squares))),
        len(rooms),
        _loops(set(tile.floor)),
    )


def _loops(floor: set[Cell]) -> int:
    """How many ways round a card's floor has.

    Each edge beyond those that connect the floor closes a loop, or else a 2×2 block.
    """
    east = {(x, y) for x, y in floor if (x + 1, y) in floor}
    south = sum((x, y + 1) in floor for x, y in floor)
    return len(east) + south - len(floor) + 1 - sum((x, y + 1) in east for x, y in east)


_recent: list[tuple[object, list[Card]]] = []


def cards_of(tiles: Sequence[Geotile], style: str, supplies: Supplies) -> list[Card]:
    """The geotiles as cards for the search.

    A batch lays the same cards again and again, so the last few sets are remembered.
    """
    key = (tiles, style, supplies.shapes, supplies.collection.sections)
    for known, cards in _recent:
        if known == key:
            return cards
    cards = [_card(tile, style, supplies) for tile in tiles]
    _recent[:] = [(key, cards), *_recent[:REMEMBERED]]
    return cards
