"""Single squares of a poster, printed at true scale on its cover to save a sheet each."""

from collections.abc import Collection, Sequence

from hulkgen.render.drawing.plan import Cell
from hulkgen.render.drawing.shapes import Box, Drawing, Path, Shape, rectangle
from hulkgen.render.drawing.skin import OUTER_WALL
from hulkgen.render.export.paper import Paper, cut_line

_GAP = 5.0
_CAPTION = 5.0


def patch_name(paper: Paper, place: int) -> str:
    return paper.words("patch", number=place + 1)


def print_patches(
    paper: Paper,
    room: Box,
    patches: Sequence[Cell],
    floor: Collection[Cell],
    true_scale: Drawing,
    square: float,
) -> float:
    """Print them along the bottom of `room`, and give the y above them."""
    height = (1 + 2 * OUTER_WALL) * square
    left, top = room.left, room.bottom - height
    for place, cell in enumerate(patches):
        part = _with_walls(cell, floor)
        box = Box(left, top, left + part.width * square, top + part.height * square)
        shapes = [shape for shape in true_scale.shapes if _can_show(shape, cell)]
        with paper.clipped([box]):
            paper.paint(Drawing.of(shapes, part), box.left, box.top, square)
        paper.draw(cut_line(rectangle(box.grown(0.1))))
        paper.text(left, top - _CAPTION / 2, patch_name(paper, place), 9, "Bold", room=box.width)
        left = box.right + _GAP
    paper.paragraph(left, top, min(room.right - left, 75), paper.words("patch-note"), 9)
    return top - _CAPTION


def _with_walls(cell: Cell, floor: Collection[Cell]) -> Box:
    """A square, with its wall on each side where no floor adjoins."""
    x, y = cell
    left, top, right, bottom = (
        0 if neighbour in floor else OUTER_WALL
        for neighbour in ((x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1))
    )
    return Box(x - left, y - top, x + 1 + right, y + 1 + bottom)


def _can_show(shape: Shape, cell: Cell) -> bool:
    """A path may run anywhere. Any other shape shows only near its own place."""
    return isinstance(shape, Path) or max(abs(shape.x - cell[0]), abs(shape.y - cell[1])) <= 2
