"""A poster's cover: how its sheets fit together."""

from math import ceil, dist, floor

from hulkgen.render.drawing.maps.board import draw_board
from hulkgen.render.drawing.maps.legend import legend
from hulkgen.render.drawing.maps.plan import Cell, cell_box, on_deck
from hulkgen.render.drawing.palette import AMBER, WHITE, Pen, mix
from hulkgen.render.drawing.shapes import (
    Box,
    Drawing,
    Path,
    Point,
    Shape,
    Text,
    joined,
    lettering,
    rectangle,
)
from hulkgen.render.export.paper import Paper
from hulkgen.render.export.patches import patch_name, print_patches
from hulkgen.render.export.subject import Subject
from hulkgen.render.export.tiling import Tiling
from hulkgen.words import plural

_STEPS = ("step-print", "step-cut", "step-glue", "step-counters")
_KEY_COLUMNS, _KEY_ROW, _MOST_KEYS = 4, 7.0, 32
_SHEET_COLOUR = "#b0560a"


def cover_room(paper: Paper) -> Box:
    return paper.above_foot.grown(-6)


def print_cover(
    paper: Paper,
    subject: Subject,
    deck: int,
    tiling: Tiling,
    numbers: dict[Cell, int],
    total: int,
    square: float,
    true_scale: Drawing,
) -> None:
    board, words = subject.board, paper.words
    size = cell_box(on_deck(board.floor, deck))
    facts = words(
        "cover-facts",
        sheets=words(plural(total, "sheets-one", "sheets-many"), count=total),
        paper=paper.printing.paper.title(),
        square=f"{square:g}",
        width=ceil(size.width * square / 10),
        height=ceil(size.height * square / 10),
    )
    if len(board.decks) > 1:
        first, last = min(numbers.values()), max(numbers.values())
        facts = f"{words('cover-deck', deck=deck + 1, first=first, last=last)}  ·  {facts}"
    with paper.sheet():
        page = cover_room(paper)
        top = _steps(paper, page, paper.heading(page, subject.title, facts))
        bottom = _key(paper, subject, deck, page)
        if tiling.patches:
            room, cells = page._replace(bottom=bottom - 3), set(on_deck(board.floor, deck))
            bottom = print_patches(paper, room, tiling.patches, cells, true_scale, square)
        picture = _overview(paper, subject, deck, tiling, numbers)
        room = Box(page.left, top + 4, page.right, bottom - 4)
        scale = min(room.width / picture.width, room.height / picture.height, 9)
        at = Box.about(*room.centre, picture.width * scale, picture.height * scale)
        paper.paint(picture, at.left, at.top, scale)
        paper.foot(words("cover"), words("cover-note"))


def _steps(paper: Paper, page: Box, top: float) -> float:
    width = (page.width + 5) / len(_STEPS)
    bottom = top
    for index, step in enumerate(_STEPS):
        x = page.left + index * width
        title = f"{index + 1}  {paper.words(f'{step}-title')}"
        paper.text(x, top + 2, title, 11, "Black", paper.pen.stroke(_SHEET_COLOUR), room=width - 5)
        bottom = max(bottom, paper.paragraph(x, top + 5.5, width - 5, paper.words(step), 9))
    return bottom


def _key(paper: Paper, subject: Subject, deck: int, page: Box) -> float:
    """The map's key, along the bottom. The result is the y above it."""
    ink, names = paper.printing.ink, subject.side_names
    rows = legend(subject.board, paper.library, ink, names, deck=deck)[:_MOST_KEYS]
    top = page.bottom - ceil(len(rows) / _KEY_COLUMNS) * _KEY_ROW
    width = page.width / _KEY_COLUMNS
    for index, (picture, text) in enumerate(rows):
        row, column = divmod(index, _KEY_COLUMNS)
        x, y = page.left + column * width, top + row * _KEY_ROW
        paper.paint(picture, x, y, 4)
        paper.text(x + 9.5, y + 3, text, 8.5, room=width - 10.5)
    return top


def _overview(
    paper: Paper, subject: Subject, deck: int, tiling: Tiling, numbers: dict[Cell, int]
) -> Drawing:
    """The map, on top of its sheets."""
    board, pen = subject.board, Pen(paper.printing.ink)
    picture = draw_board(board, deck=deck, ink=pen.ink, library=paper.library)
    busy = set(on_deck(board.floor, deck))
    for text in (shape for shape in picture.shapes if isinstance(shape, Text)):
        busy |= _cells_under(Box.about(text.x, text.y, text.width, text.size).grown(0.2))
    boxes = [tiling.box(sheet) for sheet in numbers]
    outlines, colour = joined(map(rectangle, boxes)), pen.stroke(_SHEET_COLOUR)
    shapes: list[Shape] = [
        Path(outlines, pen.fill(mix(AMBER, WHITE, 0.9)), colour, 0.07),
        *picture.shapes,
    ]
    for box, number in zip(boxes, numbers.values(), strict=True):
        x, y = _clear_corner(box, busy)
        shapes += _sheet_mark(paper, number, x, y, min(1.05, box.width * 0.6, box.height * 0.6))
    for place, patch in enumerate(tiling.patches):
        label = _beside(patch, busy)
        busy |= _cells_under(label)
        boxes.append(label)
        shapes += [
            Path(rectangle(patch.grown(0.15)), None, colour, 0.16),
            Path(rectangle(label), pen.fill(colour), colour, 0.04),
            lettering(*label.centre, patch_name(paper, place), 0.7, pen.on(), label.width - 0.3),
        ]
    return Drawing.of(shapes, Box.round([picture.box, *boxes]).grown(0.1))


def _sheet_mark(paper: Paper, number: int, x: float, y: float, size: float) -> list[Shape]:
    """A sheet's number on a small page, so that it is not taken for the number of an area."""
    colour, word = paper.pen.stroke(_SHEET_COLOUR), paper.words("sheet-mark")
    return [
        Path(rectangle(Box.about(x, y, size * 1.5, size * 1.6)), WHITE, colour, 0.06),
        lettering(x, y - size * 0.48, word, size * 0.4, colour, size * 1.3),
        lettering(x, y + size * 0.24, str(number), size, colour, size * 1.3),
    ]


def _cells_under(box: Box) -> set[Cell]:
    columns, rows = range(floor(box.left), ceil(box.right)), range(floor(box.top), ceil(box.bottom))
    return {(x, y) for x in columns for y in rows}


def _clear_corner(sheet: Box, busy: set[Cell]) -> Point:
    """The meeting of four squares at which a sheet's mark hides least, and has most room."""

    def cost(at: Point) -> tuple[int, int, float]:
        under, around = (len(_cells_under(Box.about(*at, side, side)) & busy) for side in (2, 4))
        return under, around, dist(at, sheet.centre)

    corners = sorted(_cells_under(sheet._replace(left=sheet.left + 1, top=sheet.top + 1)))
    return min(corners, key=cost) if corners else sheet.centre


def _beside(patch: Box, busy: set[Cell]) -> Box:
    """Room for a label three squares wide, next to a patch and over as little as can be."""
    x, y = patch.centre
    across, down = patch.width / 2 + 1.9, patch.height / 2 + 0.9  # A little clear of the wall.
    places = [(x + across, y), (x - across, y), (x, y + down), (x, y - down)]
    places += [(x + dx, y + dy) for dx in (across, -across) for dy in (down, -down)]
    labels = (Box.about(*place, 3, 1) for place in places)
    return min(labels, key=lambda label: len(_cells_under(label) & busy))
