"""The one drawing of a board, from which every page, picture and poster is made."""

from collections.abc import Iterable, Sequence
from typing import Literal

from hulkgen.board.model import Board
from hulkgen.library import Library
from hulkgen.render.drawing import map_floor, marks
from hulkgen.render.drawing.captions import feature_captions, zone_captions
from hulkgen.render.drawing.palette import Pen
from hulkgen.render.drawing.placing import Space
from hulkgen.render.drawing.plan import Cell, Edge, Plan, beyond
from hulkgen.render.drawing.shapes import Drawing
from hulkgen.render.drawing.sides import Looks
from hulkgen.render.options import Ink
from hulkgen.words import Words

Detail = Literal["thumbnail", "map", "floor"]

_HALO = 0.45


def draw_board(
    board: Board,
    *,
    deck: int = 0,
    ink: Ink = "colour",
    detail: Detail = "map",
    library: Library | None = None,
) -> Drawing:
    """One deck. `library` gives the words of the captions, which a pack may have changed."""
    plan, looks, pen = Plan.of(board, deck), Looks(board), Pen(ink)
    words = Words(library or Library(), "legend")
    small = detail == "thumbnail"
    space = Space(plan.floor, plan.box.grown(_HALO))
    entries = [entry for entry in board.entries if entry.square[2] == deck]
    shapes = [
        *map_floor.ground(plan, board.style, ink, small),
        *marks.zone_tints(board, deck, looks, pen),
        *map_floor.grid(plan, board.style, ink, small),
        *marks.zone_marks(board, deck, looks, pen),
        *marks.door_marks(board, deck, plan, pen),
        *marks.feature_marks(board, deck, plan, pen),
        *marks.entry_marks(entries, space, looks, pen, 0.85 if small else 0.6),
        *zone_captions(board, deck, space, looks, pen, words, 1.0 if small else 0.66, small),
    ]
    if not small:
        shapes += feature_captions(board, deck, space, pen, words, 0.55)
    return Drawing.of(shapes, space.bounds)


def draw_section(
    squares: Iterable[Sequence[int]],
    kind: str,
    *,
    ink: Ink = "colour",
    detail: Detail = "map",
    style: str = "hulk",
) -> Drawing:
    """One section alone, open at its ends."""
    cells = [(square[0], square[1]) for square in squares]
    plan = Plan([(kind, cells)], section_ends(cells))
    shapes = [*map_floor.ground(plan, style, ink, True), *map_floor.grid(plan, style, ink, False)]
    return Drawing.of(shapes, plan.box.grown(0.25))


def section_ends(cells: list[Cell]) -> list[Edge]:
    """A section is open at the tip of each arm."""
    if len(cells) == 1:
        return [(cells[0], 1), (cells[0], 3)]
    ends = []
    for cell in cells:
        inward = [side for side in range(4) if beyond(cell, side) in cells]
        if len(inward) == 1:
            ends.append((cell, (inward[0] + 2) % 4))
    return ends
