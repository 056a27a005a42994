"""The decks of a board, laid out together as one drawing."""

from collections.abc import Mapping, Sequence
from math import ceil

from msgspec import Struct

from hulkgen.render.drawing.palette import DARK
from hulkgen.render.drawing.shapes import Box, Drawing, Point, Shape, lettering

GAP = 1.5
TITLE = 1.6


class Spread(Struct, frozen=True):
    drawing: Drawing
    shifts: dict[int, Point]
    """How far each deck has been moved."""

    def middle(self, square: Sequence[int]) -> Point:
        return self.shifted((square[0] + 0.5, square[1] + 0.5), square[2])

    def shifted(self, point: Point, deck: int) -> Point:
        across, down = self.shifts[deck]
        return point[0] + across, point[1] + down


def spread_out(
    decks: Mapping[int, Drawing], titles: Mapping[int, str], shape: float, ink: str = DARK
) -> Spread:
    """The decks in the rows that best fill a frame `shape` times as wide as it is tall."""
    if len(decks) == 1:
        ((deck, drawing),) = decks.items()
        return Spread(drawing, {deck: (0, 0)})
    ways = [_in_rows(decks, titles, across, ink) for across in range(1, len(decks) + 1)]
    return min(ways, key=lambda way: max(way.drawing.width / shape, way.drawing.height))


def _in_rows(
    decks: Mapping[int, Drawing], titles: Mapping[int, str], across: int, ink: str
) -> Spread:
    order = list(decks)
    shapes: list[Shape] = []
    shifts: dict[int, Point] = {}
    top = width = 0.0
    for row in range(ceil(len(order) / across)):
        left = 0.0
        in_row = order[row * across : (row + 1) * across]
        for deck in in_row:
            art = decks[deck]
            shifts[deck] = (left - art.left, top + TITLE - art.top)
            shapes += art.moved(*shifts[deck]).shapes
            shapes.append(lettering(left + art.width / 2, top + 0.7, titles[deck], 1.1, ink, 12))
            left += art.width + GAP
        width = max(width, left - GAP)
        top += TITLE + max(decks[deck].height for deck in in_row) + GAP
    return Spread(Drawing.of(shapes, Box(0, 0, width, top - GAP)), shifts)
