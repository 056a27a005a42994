"""Geotiles: the cards from which a board is laid."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from hulkgen.board.letters.legend import (
    DOORS,
    ENDS,
    FEATURES,
    LETTERS,
    Legend,
    LetterMap,
    TypedLegend,
    read_legend,
    read_map,
)
from hulkgen.board.model import (
    KEY_ROOM,
    STEP,
)
from hulkgen.board.squares import (
    Cell,
    End,
    neighbours,
    patches,
    turn_cell,
    turn_end,
    way_out,
)
from hulkgen.errors import Refusal, quoted
from hulkgen.values import Id, Located, Square

LONGEST_CARD = 40
MOST_CARDS = 500


class Geotile(Struct, frozen=True):
    """A card. Cells count from its top left corner, and every end lies on its edge."""

    id: str
    name: str
    size: tuple[int, int]
    floor: tuple[Cell, ...]
    ends: tuple[End, ...]
    marks: dict[str, tuple[Cell, ...]]
    """By mark: `key-room`, `door`, `locked-door`, `sphincter`, or a kind of feature."""
    arrows: dict[str, End]
    """The ends that have the solo arrows, under `in` and `out`."""

    def turned(self, turns: int) -> "Geotile":
        """The geotile after some clockwise quarter turns. Its ends keep their order."""
        size = self.size
        return Geotile(
            self.id,
            self.name,
            (size[1], size[0]) if turns % 2 else size,
            tuple(turn_cell(cell, size, turns) for cell in self.floor),
            tuple(turn_end(end, size, turns) for end in self.ends),
            {k: tuple(turn_cell(c, size, turns) for c in at) for k, at in self.marks.items()},
            {arrow: turn_end(end, size, turns) for arrow, end in self.arrows.items()},
        )


class TileSet(Struct, frozen=True):
    id: str
    name: str
    style: Literal["hulk", "hive"]
    tiles: tuple[Geotile, ...]
    summary: str = ""


class TypedTile(Struct, frozen=True):
    id: Id
    map: Located
    name: str = ""
    legend: TypedLegend = {}


class TypedTileSet(Struct, frozen=True):
    id: str
    tiles: Annotated[tuple[TypedTile, ...], Meta(min_length=1, max_length=MOST_CARDS)]
    name: str = ""
    summary: str = ""
    style: Literal["hulk", "hive"] = "hulk"
    legend: TypedLegend = {}
    also: tuple[Located, ...] = ()
    """Other sets, whose own cards are dealt with these."""


def read_tile_set(typed: TypedTileSet) -> TileSet:
    legend = read_legend(typed.legend)
    tiles: dict[str, Geotile] = {}
    for tile in typed.tiles:
        if tile.id in tiles or not tile.id:
            cause = f"two geotiles have the id {quoted(tile.id)}" if tile.id else "this has no id"
            way = "Give each geotile its own."
            raise Refusal(cause, way, file=tile.map.file, line=tile.map.line)
        tiles[tile.id] = read_tile(tile, legend)
    name = typed.name or typed.id
    return TileSet(typed.id, name, typed.style, tuple(tiles.values()), typed.summary)


def read_tile(typed: TypedTile, legend: Legend = LETTERS) -> Geotile:
    card = read_map(typed.map, read_legend(typed.legend, legend))
    whose = f"on geotile {quoted(typed.id)}, "
    card.check_letters(whose)
    if max(card.grid.size) > LONGEST_CARD:
        cause = f"{whose}a side is over the limit of {LONGEST_CARD} squares"
        raise card.grid.refusal(0, 0, cause, "Split it into smaller cards.")
    floor = {(x, y, 0) for x, y in card.floor}
    if apart := patches(floor)[1:]:
        cause = f"{whose}this floor is cut off from the rest"
        raise card.grid.refusal(*apart[0][0][:2], cause, "Join it edge to edge.")
    marks: dict[str, tuple[Cell, ...]] = {}
    for (x, y), here in card.floor.items():
        for mark in here:
            if fault := _fault(card, floor, (x, y, 0), mark.kind, mark.kind in marks):
                raise card.grid.refusal(x, y, whose + fault[0], fault[1])
            marks[mark.kind] = (*marks.get(mark.kind, ()), (x, y))
    ends = {
        cell: End(*cell, facing)
        for cell, here in card.floor.items()
        if any(mark.kind in ENDS for mark in here) and (facing := way_out(floor, (*cell, 0)))
    }
    if not ends:
        way = "Put an x where a corridor meets the edge of the card."
        raise card.grid.refusal(*next(iter(card.floor)), f"{whose}no end is open", way)
    return Geotile(
        typed.id,
        typed.name,
        card.grid.size,
        tuple(card.floor),
        tuple(ends.values()),
        {kind: cells for kind, cells in marks.items() if kind not in ENDS},
        {way: ends[marks[f"arrow-{way}"][0]] for way in ("in", "out") if f"arrow-{way}" in marks},
    )


def _fault(
    card: LetterMap, floor: set[Square], square: Square, kind: str, is_second: bool
) -> tuple[str, str] | None:
    """What is wrong with a mark on a card, and the way out."""
    x, y, _ = square
    north, east, south, west = (other in floor for other in neighbours(square))
    if is_second and kind in (KEY_ROOM, "arrow-in", "arrow-out"):
        return f"this is a second {kind} mark", "A card has one at most."
    if kind in ENDS:
        if not (facing := way_out(floor, square)):
            return "an open end must be the last square of a corridor", "Move it, or make it o."
        (width, height), (across, down) = card.grid.size, STEP[facing]
        if 0 <= x + across < width and 0 <= y + down < height:
            way = f"Carry the corridor on to the {facing} edge, or trim the card."
            return "this open end stops short of the edge", way
    elif kind in DOORS or kind == "bulkhead":
        if (north or south) and (east or west):
            return f"a {kind} needs a wall on each side", "Move it to a corridor or a doorway."
    elif kind == KEY_ROOM:
        if not floor.issuperset(room_around(square)):
            return "k is not in the centre of a room", "It needs floor on all eight sides."
    elif kind not in FEATURES or kind in ("ladder", "pitfall"):
        return f"a {kind} mark cannot be on a card", "The mission places those: make it o."
    return None


def room_around(centre: Square) -> tuple[Square, ...]:
    x, y, deck = centre
    return tuple((x + across, y + down, deck) for down in (-1, 0, 1) for across in (-1, 0, 1))
