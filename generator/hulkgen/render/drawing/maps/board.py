"""The one drawing of a board, from which every page, picture and poster is made."""

from collections.abc import Iterable, Sequence
from typing import Literal

from hulkgen.board.model import Board
from hulkgen.library import Library
from hulkgen.render.drawing.floors import map_floor, night_floor, true_floor
from hulkgen.render.drawing.maps import marks, stencils
from hulkgen.render.drawing.maps.captions import feature_captions, zone_captions
from hulkgen.render.drawing.maps.placing import Space
from hulkgen.render.drawing.maps.plan import Cell, Edge, Plan, area, beyond, on_deck
from hulkgen.render.drawing.maps.side_looks import Looks
from hulkgen.render.drawing.palette import Pen
from hulkgen.render.drawing.shapes import Drawing, Path
from hulkgen.render.options import Ink
from hulkgen.words import Words

Detail = Literal["thumbnail", "map", "small-plate", "plate", "floor"]
"""A plate is a map in the true-scale art, to lay on a dark ground. In low ink it is a plain map."""

_HALO, _GLOW = 0.5, 0.75


def draw_board(
    board: Board,
    *,
    deck: int = 0,
    ink: Ink = "colour",
    detail: Detail = "map",
    library: Library | None = None,
    for_counters: bool = False,
) -> Drawing:
    """One deck. `library` gives the words of the captions, which a pack may have changed.

    With `for_counters`, the true-scale floor only shows where each thing that can go is put.
    """
    words = Words(library or Library(), "legend")
    if detail == "floor":
        return _true_scale(board, deck, Pen(ink, fine=True), words, for_counters)
    plan, looks = Plan.of(board, deck), Looks(board)
    pen = Pen(ink, night=detail in ("plate", "small-plate") and ink == "colour")
    small = detail in ("thumbnail", "small-plate")
    featured = set(on_deck((feature.square for feature in marks.shown_features(board)), deck))
    space = Space(plan.floor, plan.box.grown(_GLOW if pen.night else _HALO), featured)
    entries = [entry for entry in board.entries if entry.square[2] == deck]
    if pen.night:
        floor = night_floor.deck_floor(board, deck, plan, looks)
    else:
        floor = [
            *map_floor.ground(plan, board.style, ink, small),
            *marks.zone_tints(board, deck, looks, pen),
            *map_floor.grid(plan, board.style, ink, small),
        ]
    shapes = [
        *floor,
        *marks.zone_marks(board, deck, looks, pen),
        *marks.door_marks(board, deck, plan, pen),
        *marks.feature_marks(board, deck, plan, pen),
    ]
    letters = marks.entry_marks(entries, space, looks, pen, 0.85 if small else 0.6)
    if not small:
        letters += marks.end_marks(board, deck, space, pen)
    shapes += zone_captions(board, deck, space, looks, pen, words, 1.0 if small else 0.66, small)
    if not small:
        shapes += feature_captions(board, deck, space, pen, words, 0.55)
    shapes += letters  # Placed first and painted last, so that no caption's line crosses one.
    return Drawing.of(shapes, space.bounds)


def _true_scale(board: Board, deck: int, pen: Pen, words: Words, for_counters: bool) -> Drawing:
    """One deck as printed to play on. Its bounds are the floor's, and a square more all round."""
    plan, looks, skin = Plan.of(board, deck), Looks(board), true_floor.skin_of(board.style)
    entries = [entry for entry in board.entries if entry.square[2] == deck]
    shapes = [
        *true_floor.board_floor(plan, skin, pen, stencils.marked_cells(board, deck)),
        *marks.zone_marks(board, deck, looks, pen),
        *stencils.entry_stencils(entries, plan.floor, looks, pen),
        *(stencils.counter_places if for_counters else stencils.things)(board, deck, plan, pen),
        *stencils.name_plates(board, deck, looks, pen, words),
    ]
    return Drawing.of(shapes, plan.box.grown(1))


def draw_section(
    squares: Iterable[Sequence[int]],
    kind: str,
    *,
    ink: Ink = "colour",
    detail: Detail = "map",
    style: str = "hulk",
    ends: Iterable[Edge] | None = None,
) -> Drawing:
    """One section alone, open at its ends. At true scale it is a piece, with nothing outside it."""
    cells = [(square[0], square[1]) for square in squares]
    plan = Plan([(kind, cells)], section_ends(cells) if ends is None else ends)
    if detail == "floor":
        skin = true_floor.skin_of(style)
        return Drawing.of(true_floor.piece_floor(plan, skin, Pen(ink, fine=True)), plan.box)
    shapes = [
        *map_floor.ground(plan, style, ink, True),
        # Alone on white paper, a corridor needs a darker floor than it has on a map.
        Path(area(set(cells) - plan.rooms), map_floor.map_colours(style, ink).halo),
        *map_floor.grid(plan, style, ink, False),
    ]
    return Drawing.of(shapes, plan.box.grown(0.25))


def section_ends(cells: list[Cell]) -> list[Edge]:
    """The open sides of a section: one at the tip of each arm."""
    if len(cells) == 1:
        return [(cells[0], 1), (cells[0], 3)]
    ends = []
    for cell in cells:
        inward = [side for side in range(4) if beyond(cell, side) in cells]
        if len(inward) == 1:
            ends.append((cell, (inward[0] + 2) % 4))
    return ends
