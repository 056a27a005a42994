"""The sections that build one geotile."""

from hulkgen.board.letters.grid import read_grid
from hulkgen.board.letters.legend import DOORS
from hulkgen.board.model import (
    KEY_ROOM,
    UNKNOWN_SECTION,
    Board,
    Door,
    Entry,
    Feature,
    LaidTile,
    Zone,
)
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.pieces.geotiles import Geotile, TileSet, TypedTile, room_around
from hulkgen.board.sections.cutting import cut_sections
from hulkgen.errors import quoted


def check_sections(typed: TypedTile, tile: Geotile, supplies: Supplies) -> None:
    """Refuse a card that no collection could build."""
    sections, _ = cut_sections([(x, y, 0) for x, y in tile.floor], (), supplies)
    for section in sections:
        if section.kind == UNKNOWN_SECTION:
            cause = f"on geotile {quoted(tile.id)}, no known section covers the floor here"
            way = "Redraw it, or add the section's shape to the pack."
            raise read_grid(typed.map).refusal(*section.squares[0][:2], cause, way)


def tile_board(tile: Geotile, tile_set: TileSet, supplies: Supplies) -> Board:
    """One card as a board, for printing. Its open ends are entries without letters."""
    floor = [(x, y, 0) for x, y in tile.floor]
    entries = tuple(Entry("", "stealers", (x, y, 0), facing, False) for x, y, facing in tile.ends)
    open_ends = [entry.square for entry in entries]
    sections, missing = cut_sections(floor, open_ends, supplies, style=tile_set.style)
    marked = [(kind, (x, y, 0)) for kind, cells in tile.marks.items() for x, y in cells]
    marked += [(f"arrow-{way}", (x, y, 0)) for way, (x, y, _) in tile.arrows.items()]
    keys = [square for kind, square in marked if kind == KEY_ROOM]
    return Board(
        tiles=(LaidTile(tile.id, 0, 0, 0, *tile.size, 0, tile.name),),
        sections=sections,
        doors=tuple(Door(DOORS[kind], square) for kind, square in marked if kind in DOORS),
        entries=entries,
        zones=tuple(Zone("1", "objective", None, room_around(key), "Key room") for key in keys),
        features=tuple(Feature(*mark) for mark in marked if mark[0] not in (KEY_ROOM, *DOORS)),
        name=tile.name,
        style=tile_set.style,
        square_mm=supplies.collection.square,
        missing=missing,
    )
