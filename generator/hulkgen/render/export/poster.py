"""The whole board at true scale, on sheets to trim and glue."""

from collections import defaultdict
from itertools import takewhile
from typing import cast

from hulkgen.library import Library
from hulkgen.render.drawing.floors.skin import OUTER_WALL
from hulkgen.render.drawing.maps.board import draw_board
from hulkgen.render.drawing.maps.plan import AHEAD, Cell, on_deck
from hulkgen.render.drawing.palette import BLACK, WHITE
from hulkgen.render.drawing.shapes import (
    Box,
    Drawing,
    Path,
    Shape,
    Stamp,
    Steps,
    Symbol,
    joined,
    line,
    oval,
    rectangle,
)
from hulkgen.render.export.counter_sheet import print_counters
from hulkgen.render.export.counters import counters_for
from hulkgen.render.export.cover import cover_room, print_cover
from hulkgen.render.export.paper import GREY, STRIP, Paper, check_sheets, cut_line, too_large
from hulkgen.render.export.subject import Printout, Subject
from hulkgen.render.export.tiling import EDGE, Frame, Tiling, best_tiling, frames
from hulkgen.render.options import Printing

_ABOVE = ((-1, -1), (0, -1), (1, -1))
_AROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]


def poster_pdf(subject: Subject, square: float, printing: Printing, library: Library) -> Printout:
    """A cover for each deck, then the floor, then the counters."""
    board, paper = subject.board, Paper(subject.title, printing, library)
    area = paper.printable
    if not (choices := frames(area.width, area.height, STRIP, square)):
        raise too_large(square, printing, area.width - 2 * EDGE)
    floors = {deck: set(on_deck(board.floor, deck)) for deck in board.decks}
    row = cover_room(paper).width
    tilings = {deck: best_tiling(floor, choices, square, row) for deck, floor in floors.items()}
    sheets = [(deck, sheet) for deck, tiling in tilings.items() for sheet in tiling.sheets]
    check_sheets(len(sheets))
    numbers: dict[int, dict[Cell, int]] = defaultdict(dict)
    for number, (deck, sheet) in enumerate(sheets, 1):
        numbers[deck][sheet] = number
    drawings = {
        deck: draw_board(
            board, deck=deck, ink=printing.ink, detail="floor", library=library, for_counters=True
        )
        for deck in board.decks
    }
    paper.bookmark(paper.words("cover"))
    for deck, tiling in tilings.items():
        print_cover(
            paper, subject, deck, tiling, numbers[deck], len(sheets), square, drawings[deck]
        )
    for deck, tiling in tilings.items():
        paper.bookmark(paper.words("deck" if len(tilings) > 1 else "floor", deck=deck + 1))
        for sheet, part in _parts(drawings[deck], tiling, f"deck-{deck}").items():
            paper.bookmark(paper.words("sheet-bookmark", number=numbers[deck][sheet]), level=1)
            note = paper.words(
                "sheet-note-deck" if len(tilings) > 1 else "sheet-note",
                deck=deck + 1,
                total=len(sheets),
                square=f"{square:g}",
            )
            near = {(x, y): numbers[deck].get((sheet[0] + x, sheet[1] + y), 0) for x, y in _AROUND}
            with paper.sheet(tiling.frame.landscape):
                _print_sheet(paper, part, tiling.frame, square, near, note)
    counters = counters_for(subject, library, paper.pen, on_poster=True)
    if counters:
        paper.bookmark(paper.words("counters-bookmark"))
    counter_sheets = print_counters(paper, counters, square)
    return Printout(paper.finish(), len(sheets), counter_sheets, len(tilings))


def _parts(drawing: Drawing, tiling: Tiling, name: str) -> dict[Cell, Drawing]:
    """What can show on each sheet. The long paths under everything are stored only once."""
    ground = cast(list[Path], list(takewhile(lambda s: isinstance(s, Path), drawing.shapes)))
    under = Stamp(Symbol(name, ground, drawing.box), 0, 0)
    shapes: dict[Cell, list[Shape]] = {sheet: [under] for sheet in tiling.sheets}
    for shape in drawing.shapes[len(ground) :]:
        x, y = shape.steps[0][1] if isinstance(shape, Path) else (shape.x, shape.y)
        for sheet in {tiling.sheet_at(x + dx * 0.9, y + dy * 0.9) for dx, dy in _AROUND}:
            if sheet in shapes:
                shapes[sheet].append(shape)
    return {sheet: Drawing.of(shapes[sheet], tiling.box(sheet)) for sheet in tiling.sheets}


def _print_sheet(
    paper: Paper, part: Drawing, frame: Frame, square: float, near: dict[Cell, int], note: str
) -> None:
    """Print one sheet of floor, with its margins and ruler.

    `near` has the numbers of this sheet and of those round it, and 0 where there is none.

    Sheets are laid in order, each over the flaps of earlier ones. So a sheet is trimmed wherever
    its margin would hide their floor: at the top and on the left.
    """
    page = paper.printable
    if frame.strip_below:
        strip = page._replace(top=page.bottom - STRIP)
        room = page._replace(bottom=strip.top)
    else:
        strip = page._replace(left=page.right - STRIP)
        room = page._replace(right=strip.left)
    box = Box.about(*room.centre, part.width * square, part.height * square)
    trimmed = []
    if any(near[place] for place in _ABOVE):
        trimmed.append((0, -1))
    if near[-1, 0]:
        trimmed.append((-1, 0))
    with paper.clipped(_windows(box, square, near, trimmed)):
        paper.paint(part, box.left, box.top, square)
    for way in AHEAD:
        if way in trimmed:
            _cut_mark(paper, box, way, near[way])
        elif near[way]:
            _glue_flap(paper, box, way, near[way], square)
    paper.strip(strip, paper.words("sheet", number=near[0, 0]), note)


def _windows(box: Box, square: float, near: dict[Cell, int], trimmed: list[Cell]) -> list[Box]:
    """The sheet's squares, and the walls outside them wherever no other sheet will lie."""
    outer = box.grown(min(EDGE, OUTER_WALL * square + 0.3))
    xs, ys = (
        (outer.left, box.left, box.right, outer.right),
        (outer.top, box.top, box.bottom, outer.bottom),
    )

    def is_free(x: int, y: int) -> bool:
        ways = {(x, y), (x, 0), (0, y)} - {(0, 0)}
        return not any(near[way] or way in trimmed for way in ways)

    return [Box(xs[x + 1], ys[y + 1], xs[x + 2], ys[y + 2]) for x, y in _AROUND if is_free(x, y)]


def _margin(box: Box, way: Cell) -> Box:
    """The band along one side of the squares."""
    left, top, right, bottom = box
    return {
        (0, -1): Box(left, top - EDGE, right, top),
        (1, 0): Box(right, top, right + EDGE, bottom),
        (0, 1): Box(left, bottom, right, bottom + EDGE),
        (-1, 0): Box(left - EDGE, top, left, bottom),
    }[way]


def _cut_mark(paper: Paper, box: Box, way: Cell, neighbour: int) -> None:
    with paper.band(_margin(box, way)) as band:
        x, y = band.centre
        edge = band.bottom - 0.1
        paper.draw(cut_line(line((band.left - EDGE, edge), (band.right + EDGE, edge))))
        text = paper.words("cut-and-lay", number=neighbour) if neighbour else paper.words("cut")
        width = paper.text(x, y - 0.2, text, 7.5, "Bold", room=band.width - 16, align=0.5)
        paper.draw(Path(_scissors(x - width / 2 - 5, y - 0.2), None, BLACK, 0.25, soft=True))


def _scissors(x: float, y: float) -> Steps:
    return joined(
        oval(x - 1.4, y + way * 0.9, 0.65)
        + line((x - 0.85, y + way * 0.55), (x + 2.4, y - way * 1.1))
        for way in (1, -1)
    )


def _glue_flap(paper: Paper, box: Box, way: Cell, neighbour: int, square: float) -> None:
    with paper.band(_margin(box, way)) as band:
        x, y = band.centre
        starts = (band.left + 3 * step for step in range(int(band.width / 3)))
        hatching = joined(line((at, band.bottom - 0.3), (at + 3, band.top + 1)) for at in starts)
        grid = (band.left + square * step for step in range(round(band.width / square) + 1))
        ticks = joined(line((at, band.top), (at, band.top + 3)) for at in grid)
        edge = line((band.left, band.top + 0.1), (band.right, band.top + 0.1))
        paper.draw(
            Path(hatching, None, "#aab0b8", 0.15),
            Path(ticks, None, GREY, 0.2),
            Path(rectangle(Box.about(x, y + 0.3, min(32, band.width), EDGE - 0.8)), WHITE),
            Path(edge, None, GREY, 0.2),
        )
        text = paper.words("glue", number=neighbour)
        paper.text(x, y + 0.5, text, 7.5, "Bold", room=min(30, band.width), align=0.5)
