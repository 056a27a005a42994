"""Laying counters out in rows, on one sheet wherever they can be made to fit."""

from hulkgen.advice import advice
from hulkgen.errors import Refusal
from hulkgen.library import Library
from hulkgen.render.drawing.palette import BLACK
from hulkgen.render.drawing.shapes import Box, Path, joined, rectangle
from hulkgen.render.export.counters import Counter, counters_for
from hulkgen.render.export.paper import GREY, Paper, check_sheets
from hulkgen.render.export.subject import Printout, Subject
from hulkgen.render.options import Printing

_SHRINKING = (1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6)
_SMALLEST_SQUARE = 18.0
"""Below this many millimetres, the smallest counter is too fiddly to be worth the paper saved."""
_ROW_GAP = 1.0
_NOTES = 9.0

Laid = list[list[tuple[Counter, Box]]]


def counters_pdf(subject: Subject, square: float, printing: Printing, library: Library) -> Printout:
    """The counters alone, for a player who has the sections."""
    paper = Paper(subject.title, printing, library)
    sheets = print_counters(paper, counters_for(subject, library, paper.pen), square)
    if not sheets:
        raise Refusal("this board needs no counters", advice("Leave out {layout}."))
    return Printout(paper.finish(), 0, sheets)


def print_counters(paper: Paper, counters: list[Counter], square: float) -> int:
    """Print the counters, and give the number of sheets that they take."""
    if not counters:
        return 0
    area = paper.above_foot.grown(-0.3)
    area = area._replace(top=area.top + _NOTES)
    square = min(square, area.height / max(counter.drawing.height for counter in counters))
    sizes = [
        square * share for share in _SHRINKING if share == 1 or square * share >= _SMALLEST_SQUARE
    ]
    sheets = min((_in_rows(counters, area, size) for size in sizes), key=len)
    check_sheets(len(sheets))
    for number, sheet in enumerate(sheets, 1):
        with paper.sheet():
            _print_notes(paper, area, [counter for counter, _ in sheet])
            for counter, box in sheet:
                paper.paint(counter.drawing, box.left, box.top, box.width / counter.drawing.width)
            paper.draw(Path(joined(rectangle(box) for _, box in sheet), None, BLACK, 0.15))
            paper.foot(
                paper.words("counters"),
                paper.words("counters-note", number=number, total=len(sheets)),
            )
    return len(sheets)


def _print_notes(paper: Paper, area: Box, counters: list[Counter]) -> None:
    folds = any(counter.folds for counter in counters)
    how = paper.words("counters-fold" if folds else "counters-cut")
    paper.text(area.left, area.top - 7, how, 8.5, room=area.width)
    if any(counter.is_blip for counter in counters):
        paper.text(
            area.left, area.top - 3.2, paper.words("counters-mix"), 7, colour=GREY, room=area.width
        )


def _in_rows(counters: list[Counter], area: Box, square: float) -> Laid:
    """The counters on each sheet, tallest first. A row has one height, so cuts are straight."""
    sheets: Laid = [[]]
    x, top, height = area.left, area.top - _ROW_GAP, 0.0
    for counter in sorted(counters, key=lambda counter: -counter.drawing.height):
        across, down = counter.drawing.width * square, counter.drawing.height * square
        if x + across > area.right or down != height:
            x, top, height = area.left, top + height + _ROW_GAP, down
            if top + height > area.bottom + 1e-6:
                sheets.append([])
                top = area.top
        sheets[-1].append((counter, Box(x, top, x + across, top + down)))
        x += across
    return sheets
