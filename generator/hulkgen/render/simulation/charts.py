"""The report's charts, drawn in points."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from hulkgen.play.bidding import FAIR, Bidding
from hulkgen.render.drawing.palette import AMBER, BLUE, PURPLE, STEEL, WHITE, Pen
from hulkgen.render.drawing.shapes import (
    Box,
    Drawing,
    Path,
    Point,
    Shape,
    lettering,
    line,
    oval,
    polygon,
    rectangle,
    ring,
    text_width,
)
from hulkgen.render.simulation.summary import percent

TYPE = 7
BAR_ROW = 12.5
MOST_LABELS = 10


class _Axes:
    """Whole numbers along the bottom, and shares from nought up the side."""

    def __init__(self, size: Point, first: int, last: int, top: float, pen: Pen) -> None:
        self.first, self.last, self.top, self.pen = first, last, top, pen
        self.bounds = Box(0, 0, *size)
        self.plot = Box(24, 5, size[0] - 2, size[1] - 12)
        self.step = self.plot.width / (last - first + 1)

    def at(self, number: float, share: float) -> Point:
        across = self.plot.left + (number - self.first + 0.5) * self.step
        return across, self.plot.bottom - share / self.top * self.plot.height

    def band(self, low: float, high: float) -> Box:
        return Box(self.plot.left, self.at(0, high)[1], self.plot.right, self.at(0, low)[1])

    def shapes(self) -> list[Shape]:
        shapes: list[Shape] = []
        for share in (0, self.top / 2, self.top):
            y = self.at(0, share)[1]
            colour, weight = (STEEL, 0.4) if share else (self.pen.dark, 0.7)
            rule = line((self.plot.left, y), (self.plot.right, y))
            shapes += [Path(rule, None, colour, weight), self._label(11, y, percent(share))]
        numbers = range(self.first, self.last + 1)
        every = next(n for n in (1, 2, 5, 10, 20, 50, 1000) if len(numbers) <= n * MOST_LABELS)
        for number in numbers:
            if number % every == 0:
                shapes.append(self._label(self.at(number, 0)[0], self.plot.bottom + 7, str(number)))
        return shapes

    def _label(self, x: float, y: float, text: str) -> Shape:
        return lettering(x, y, text, TYPE, self.pen.stroke("#59616e"), 22)


def bid_chart(
    bidding: Bidding, own: tuple[int, float] | None, even: float, size: Point, pen: Pen
) -> Drawing:
    """The chance at each bid that was tried. `own` is the mission's own points and chance."""
    points = [bid.points for bid in bidding.bids] + ([own[0]] if own else [])
    axes = _Axes(size, min(points), max(points), 1, pen)
    blue = pen.stroke(BLUE)
    edge = STEEL if pen.low else None
    band = Path(
        rectangle(axes.band(even - FAIR, even + FAIR)), pen.tint(AMBER, 0.7), edge, 0.4, (2, 2)
    )
    shapes = [band, *axes.shapes()]
    for bid in bidding.bids:
        whisker = line(*(axes.at(bid.points, end) for end in bid.interval))
        shapes.append(Path(whisker, None, blue, 0.6))
        shapes.append(Path(oval(*axes.at(bid.points, bid.chance), 1.9), blue))
    if own:
        x, y = axes.at(*own)
        shapes.append(Path(polygon(*ring(4, 3.8, x=x, y=y)), WHITE, pen.dark, 1.1))
    if bidding.fair is not None:
        x, top = axes.at(bidding.fair, 1)
        fair = line((x, top + 6), axes.at(bidding.fair, 0))
        shapes.append(Path(fair, None, pen.dark, 0.6, (1.5, 1.5)))
        shapes.append(Path(oval(x, top + 1, 6), pen.fill(AMBER), pen.dark, 0.6))
        shapes.append(lettering(x, top + 1, str(bidding.fair), TYPE, pen.dark, 10))
    return Drawing.of(shapes, axes.bounds)


def length_chart(turns: Counter[int], size: Point, pen: Pen) -> Drawing:
    """The share of games that end in each turn."""
    games = turns.total()
    top = ceil(max(turns.values()) / games * 10) / 10
    axes = _Axes(size, 1, max(*turns, 8), top, pen)
    shapes = axes.shapes()
    for turn, count in sorted(turns.items()):
        column = Box(*axes.at(turn - 0.38, count / games), *axes.at(turn + 0.38, 0))
        shapes.append(Path(rectangle(column), pen.fill(BLUE), pen.stroke(BLUE), 0.5))
    return Drawing.of(shapes, axes.bounds)


def bar_chart(shares: Sequence[tuple[str, float]], width: float, pen: Pen) -> Drawing:
    """A labelled bar for each share."""
    margin = max(text_width(label, TYPE + 1) for label, _ in shares) + 5
    longest = max(share for _, share in shares)
    shapes: list[Shape] = []
    for row, (label, share) in enumerate(shares):
        y, end = (row + 0.5) * BAR_ROW, margin + (width - margin - 25) * share / longest
        bar = rectangle(Box(margin, y - 4, end, y + 4))
        x = margin - 5 - text_width(label, TYPE + 1) / 2
        shapes.append(lettering(x, y, label, TYPE + 1, pen.dark, margin))
        shapes.append(Path(bar, pen.fill(PURPLE), pen.stroke(PURPLE), 0.5))
        shapes.append(lettering(end + 12, y, percent(share), TYPE, pen.dark, 22))
    return Drawing.of(shapes, Box(0, 0, width, len(shares) * BAR_ROW))
