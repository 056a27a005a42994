"""Short strips of a poster, printed at true scale on its cover to save a sheet each."""

from collections.abc import Collection, Sequence
from contextlib import nullcontext

from hulkgen.render.drawing.floors.skin import OUTER_WALL
from hulkgen.render.drawing.maps.plan import AHEAD, Cell
from hulkgen.render.drawing.shapes import Box, Drawing, Path, Shape, rectangle
from hulkgen.render.export.paper import Paper, cut_line
from hulkgen.render.export.tiling import PATCH_GAP

_LINE = 5.0
"""Millimetres for the note, and again for the captions."""


def patch_name(paper: Paper, place: int) -> str:
    return paper.words("patch", number=place + 1)


def print_patches(
    paper: Paper,
    room: Box,
    patches: Sequence[Box],
    floor: Collection[Cell],
    true_scale: Drawing,
    square: float,
) -> float:
    """Print them along the bottom of `room`, and give the y above them."""
    left, top = room.left, room.bottom - (1 + 2 * OUTER_WALL) * square
    for place, patch in enumerate(patches):
        part = _with_walls(patch, floor)
        across, down = part.width * square, part.height * square
        is_turned, caption = patch.height > patch.width, patch_name(paper, place)
        slot = Box(left, top, left + across, top + down)
        if is_turned:
            slot = Box(left, top, left + down, top + across)
            caption = paper.words("patch-turned", patch=caption)
        box = Box.about(*slot.centre, across, down)
        shapes = [shape for shape in true_scale.shapes if _can_show(shape, patch)]
        with paper.turned(*slot.centre) if is_turned else nullcontext(), paper.clipped([box]):
            paper.paint(Drawing.of(shapes, part), box.left, box.top, square)
        paper.draw(cut_line(rectangle(slot.grown(0.1))))
        paper.text(left, top - _LINE / 2, caption, 9, "Bold", room=slot.width)
        left = slot.right + PATCH_GAP
    paper.text(room.left, top - 1.5 * _LINE, paper.words("patch-note"), 9, room=room.width)
    return top - 2 * _LINE


def _with_walls(patch: Box, floor: Collection[Cell]) -> Box:
    """A patch, with its wall on each side where no floor adjoins."""
    cells = [(x, y) for x, y in floor if _holds(patch, x, y)]

    def wall(across: int, down: int) -> float:
        beyond = ((x + across, y + down) for x, y in cells)
        adjoins = any(cell in floor and not _holds(patch, *cell) for cell in beyond)
        return 0 if adjoins else OUTER_WALL

    top, right, bottom, left = (wall(*way) for way in AHEAD)
    return Box(patch.left - left, patch.top - top, patch.right + right, patch.bottom + bottom)


def _holds(box: Box, x: float, y: float) -> bool:
    return box.left <= x < box.right and box.top <= y < box.bottom


def _can_show(shape: Shape, patch: Box) -> bool:
    """A path may run anywhere. Any other shape shows only near its own place."""
    return isinstance(shape, Path) or _holds(patch.grown(2), shape.x, shape.y)
