"""Finding room for labels, clear of the floor and of each other."""

from collections.abc import Collection, Iterable
from math import ceil, dist, floor

from hulkgen.render.drawing.maps.plan import Cell, middle
from hulkgen.render.drawing.shapes import Box, Point

_CLEAR_OF_FLOOR = 0.34
_CLEAR_OF_LABELS = 0.08
_STRIDE = 0.5
_CROSSING = 4
_SAMPLES = 24
_GAPS = (0.4, 0.6, 0.85, 1.3, 1.8, 2.3, 3.3, 4.3, 6.3)


class Space:
    """The paper round a floor. `bounds` grows to hold whatever is put there."""

    def __init__(self, cells: Collection[Cell], bounds: Box, marked: Collection[Cell] = ()) -> None:
        self.cells = cells
        self.marked = marked
        """The squares with features. A label's line that crossed one would seem to name it."""
        self.bounds = bounds
        self.taken: list[Box] = []

    def is_free(self, box: Box) -> bool:
        left, top, right, bottom = box.grown(_CLEAR_OF_FLOOR)
        columns, rows = range(floor(left), ceil(right)), range(floor(top), ceil(bottom))
        if any((x, y) in self.cells for x in columns for y in rows):
            return False
        return not any(map(box.grown(_CLEAR_OF_LABELS).meets, self.taken))

    def take(self, box: Box) -> Box:
        self.taken.append(box)
        self.bounds = Box.round((self.bounds, box.grown(_CLEAR_OF_LABELS)))
        return box

    def first_free(self, centres: Iterable[Point], width: float, height: float) -> Box | None:
        boxes = (Box.about(x, y, width, height) for x, y in centres)
        return next((self.take(box) for box in boxes if self.is_free(box)), None)

    def beside(self, target: Box, width: float, height: float) -> Box:
        """The best free place near a target: close, central, and inside the map's bounds."""
        best: tuple[float, Box] | None = None
        for gap in _GAPS:
            if best and best[0] <= gap:
                break
            for slip, box in _round(target, gap, width, height):
                cost = gap + 0.3 * slip
                if best and cost >= best[0]:
                    continue
                grown = Box.round((self.bounds, box))
                cost += 0.6 * (grown.width + grown.height - self.bounds.width - self.bounds.height)
                if (best and cost >= best[0]) or not self.is_free(box):
                    continue
                if self._crosses_a_mark(box, target):
                    cost += _CROSSING
                if not best or cost < best[0]:
                    best = cost, box
        below = Box.about(
            target.centre[0], self.bounds.bottom + _GAPS[0] + height / 2, width, height
        )
        return self.take(best[1] if best else below)

    def _crosses_a_mark(self, label: Box, target: Box) -> bool:
        inside = target.grown(-0.12)
        end_x, end_y = nearest(inside, label.centre)
        x, y = nearest(label, (end_x, end_y))
        shares = (step / _SAMPLES for step in range(_SAMPLES))
        passed = {(floor(x + (end_x - x) * s), floor(y + (end_y - y) * s)) for s in shares}
        crossed = (middle(cell) for cell in passed if cell in self.marked)
        return any(nearest(target, point) != point for point in crossed)


def _round(target: Box, gap: float, width: float, height: float) -> list[tuple[float, Box]]:
    """Places on each side of a target, and how far each has slipped from the middle."""
    x, y = target.centre
    across, down = (target.width + width) / 2, (target.height + height) / 2
    places = [
        (abs(slip), Box.about(x + slip, y + way * (down + gap), width, height))
        for slip in _slips(across + gap - 0.6)
        for way in (-1, 1)
    ]
    return places + [
        (abs(slip), Box.about(x + way * (across + gap), y + slip, width, height))
        for slip in _slips(down + gap - 0.6)
        for way in (1, -1)
    ]


def _slips(reach: float) -> list[float]:
    steps = range(1, int(reach / _STRIDE) + 1)
    return [0, *(way * step * _STRIDE for step in steps for way in (1, -1))]


def clearest(box: Box, busy: Collection[Cell], reach: int = 1) -> Point:
    """Where inside a box a badge hides the fewest busy squares, and is nearest the middle."""
    near = [(x, y) for x in range(-reach, reach + 1) for y in range(-reach, reach + 1)]
    left, top, right, bottom = map(round, box.grown(-reach))

    def cost(cell: Cell) -> float:
        hidden = sum(
            4 ** (2 - abs(x) - abs(y)) for x, y in near if (cell[0] + x, cell[1] + y) in busy
        )
        return hidden + 0.2 * dist(middle(cell), box.centre)

    cells = [(x, y) for x in range(left, right) for y in range(top, bottom)]
    return middle(min(cells, key=cost)) if cells else box.centre


def nearest(box: Box, point: Point) -> Point:
    return min(max(point[0], box.left), box.right), min(max(point[1], box.top), box.bottom)
