"""A picture of every section, to count a box against."""

from hulkgen.board.pieces.collection import Supplies
from hulkgen.library import Library
from hulkgen.render.drawing.maps.board import draw_section
from hulkgen.render.drawing.maps.icons import door_icon
from hulkgen.render.drawing.maps.plan import FACINGS
from hulkgen.render.drawing.palette import STEEL, WHITE, Pen
from hulkgen.render.drawing.shapes import Box, Drawing, Path, rectangle, rounded
from hulkgen.render.export.paper import GREY, Paper
from hulkgen.render.options import Printing

_COLUMNS, _ROWS = 5, 5
_LARGEST_SQUARE = 5.0
_WRITING = 17.0
"""The millimetres under each picture."""

Item = tuple[Drawing, str, str, int]
"""A picture, its name, the key that a collection file gives it, and the count there now."""


def sections_pdf(library: Library, supplies: Supplies, printing: Printing) -> bytes:
    paper = Paper("", printing, library)
    words = paper.words
    paper.title = words("sections-title")
    paper.canvas.setTitle(paper.title)
    items = pictured(supplies, Pen(printing.ink), words("doors"))
    per_sheet = _COLUMNS * _ROWS
    for start in range(0, len(items), per_sheet):
        with paper.sheet():
            page = paper.printable.grown(-5)
            top = paper.heading(page, paper.title, words("sections-facts"))
            top = paper.paragraph(page.left, top - 1, page.width, words("sections-how"), 9) + 3
            width, height = page.width / _COLUMNS, (page.bottom - top) / _ROWS
            for index, item in enumerate(items[start : start + per_sheet]):
                row, column = divmod(index, _COLUMNS)
                x, y = page.left + column * width, top + row * height
                _print_item(paper, item, Box(x, y, x + width, y + height).grown(-0.8))
    return paper.finish()


def pictured(supplies: Supplies, pen: Pen, doors: str) -> list[Item]:
    """Every kind of section, and then the doors."""
    items: list[Item] = []
    for shape in supplies.shapes.values():
        width, height = shape.size
        shape = shape.turned(1) if height > width else shape
        ends = [((x, y), FACINGS.index(facing)) for x, y, facing in shape.ends]
        picture = draw_section(shape.squares, shape.id, ink=pen.ink, ends=ends)
        items.append((picture, shape.name, shape.id, supplies.collection.sections.get(shape.id, 0)))
    door = Drawing.of(door_icon("door", 0, 0, pen, scale=1.5), Box(-1.2, -1, 1.2, 1))
    return [*items, (door, doors, "doors", supplies.collection.doors)]


def _print_item(paper: Paper, item: Item, box: Box) -> None:
    picture, name, key, count = item
    paper.draw(Path(rounded(box, 1.5), None, STEEL, 0.2))
    inside = box.grown(-2)
    room = inside._replace(bottom=box.bottom - _WRITING)
    square = min(_LARGEST_SQUARE, room.width / picture.width, room.height / picture.height)
    at = Box.about(*room.centre, picture.width * square, picture.height * square)
    paper.paint(picture, at.left, at.top, square)
    left, bottom = inside.left, inside.bottom
    paper.text(left, bottom - 11.5, name, 8.5, "Bold", room=inside.width)
    paper.text(left, bottom - 6.3, key, 8, room=inside.width - 10.5)
    now = paper.words("sections-now", count=count)
    paper.text(left, bottom - 2, now, 7.5, colour=GREY, room=inside.width - 10.5)
    paper.draw(
        Path(
            rectangle(Box(inside.right - 9.5, bottom - 8.3, inside.right, bottom)),
            WHITE,
            paper.pen.dark,
            0.3,
        )
    )
