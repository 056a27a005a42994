"""The dark plate on which a map is shown."""

from math import ceil

from msgspec import Struct

from hulkgen.render.pages.kit.marks import (
    Art,
    Block,
    Group,
    Mark,
    Outline,
    Slice,
    box,
    placed,
    rule,
    stacked,
)
from hulkgen.render.pages.kit.ornaments import inlay

PLATE_PADDING = 7
_INSET = 3.5
_FINEST_GRID = 7


class Plate(Struct, frozen=True):
    """Drawings in the middle of a dark ground, which is at least `height` high."""

    block: Block
    height: float = 0
    gap: float = 8

    def slices(self, width: float) -> list[Slice]:
        inner = stacked(self.block.slices(width - 2 * PLATE_PADDING))
        height = max(inner.height + 2 * PLATE_PADDING, self.height)
        content = Group(PLATE_PADDING, (height - inner.height) / 2, inner.marks)
        marks = [box(0, 0, width, height, "band"), *_grid(content, width, height)]
        return [Slice(height, [*marks, *inlay(width, height, _INSET, "gilt"), content], self.gap)]


def _grid(content: Group, width: float, height: float) -> list[Mark]:
    """Faint lines that carry the squares of a lone map out to the edge."""
    arts = [(x, y, mark) for x, y, mark in placed([content], 0, 0) if isinstance(mark, Art)]
    if len(arts) != 1 or arts[0][2].square < _FINEST_GRID:
        return []
    x, y, art = arts[0]

    def lines(origin: float, length: float) -> list[float]:
        first = (origin - _INSET) % art.square + _INSET
        count = ceil((length - _INSET - first) / art.square)
        return [first + number * art.square for number in range(count)]

    across = lines(x + art.x - art.drawing.left * art.square, width)
    down = lines(y + art.y - art.drawing.top * art.square, height)
    return [
        *(Outline(((a, _INSET), (a, height - _INSET)), None, "ghost", 0.4) for a in across),
        *(rule(_INSET, b, width - 2 * _INSET, "ghost", 0.4) for b in down),
    ]
