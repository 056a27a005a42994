"""Plain shapes, in units of squares with y downward. Every format is painted from these."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import cos, radians, sin
from operator import add
from typing import Literal, NamedTuple

from msgspec import Struct, structs

Point = tuple[float, float]
Colour = str
"""`#rrggbb`."""

Step = tuple[Literal["M", "L", "C", "Z"], tuple[float, ...]]
"""Move, line, curve or close, as in SVG."""
Steps = list[Step]

CAP_HEIGHT = 0.69
"""The height of a capital, as a share of the type size."""

_KAPPA = 0.5523  # How far the handles of a quarter circle reach.


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def about(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def round(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Path(Struct, frozen=True):
    steps: Steps
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.05
    dash: tuple[float, ...] = ()
    soft: bool = False
    """Round ends and corners."""


class Text(Struct, frozen=True):
    """One line of bold type, centred on x, y, and never wider than `width`."""

    x: float
    y: float
    text: str
    size: float
    colour: Colour
    width: float


class Symbol(Struct, frozen=True):
    """Art that a file holds only once, under a name that no other art has."""

    name: str
    paths: Sequence[Path]
    box: Box = Box(-1, -1, 1, 1)


class Stamp(Struct, frozen=True):
    """A symbol with its origin at x, y, after some clockwise quarter turns."""

    symbol: Symbol
    x: float
    y: float
    turns: int = 0
    scale: float = 1


Shape = Path | Text | Stamp


class Drawing(Struct, frozen=True):
    """Shapes from the bottom layer up, and bounds that hold them all."""

    shapes: tuple[Shape, ...]
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def of(cls, shapes: Iterable[Shape], box: Box) -> "Drawing":
        return cls(tuple(shapes), box.left, box.top, box.width, box.height)

    @property
    def box(self) -> Box:
        return Box(self.left, self.top, self.left + self.width, self.top + self.height)

    def moved(self, x: float, y: float) -> "Drawing":
        shapes = tuple(_moved(shape, x, y) for shape in self.shapes)
        return Drawing(shapes, self.left + x, self.top + y, self.width, self.height)


def _moved(shape: Shape, x: float, y: float) -> Shape:
    if not isinstance(shape, Path):
        return structs.replace(shape, x=shape.x + x, y=shape.y + y)
    steps = [(verb, tuple(map(add, points, (x, y) * 3))) for verb, points in shape.steps]
    return structs.replace(shape, steps=steps)


def line(*points: Point) -> Steps:
    return [("L" if index else "M", point) for index, point in enumerate(points)]


def polygon(*points: Point) -> Steps:
    return [*line(*points), ("Z", ())]


def rectangle(box: Box) -> Steps:
    left, top, right, bottom = box
    return polygon((left, top), (right, top), (right, bottom), (left, bottom))


def block(x: float, y: float, width: float, height: float | None = None) -> Steps:
    """A rectangle, by its centre."""
    return rectangle(Box.about(x, y, width, width if height is None else height))


def rounded(box: Box, radius: float) -> Steps:
    left, top, right, bottom = box
    r, k = radius, radius * (1 - _KAPPA)
    return [
        *line((left + r, top), (right - r, top)),
        ("C", (right - k, top, right, top + k, right, top + r)),
        ("L", (right, bottom - r)),
        ("C", (right, bottom - k, right - k, bottom, right - r, bottom)),
        ("L", (left + r, bottom)),
        ("C", (left + k, bottom, left, bottom - k, left, bottom - r)),
        ("L", (left, top + r)),
        ("C", (left, top + k, left + k, top, left + r, top)),
        ("Z", ()),
    ]


def oval(x: float, y: float, across: float, down: float | None = None) -> Steps:
    """A circle or an ellipse, by its centre and radii."""
    a, b = across, across if down is None else down
    ka, kb = a * _KAPPA, b * _KAPPA
    return [
        ("M", (x + a, y)),
        ("C", (x + a, y + kb, x + ka, y + b, x, y + b)),
        ("C", (x - ka, y + b, x - a, y + kb, x - a, y)),
        ("C", (x - a, y - kb, x - ka, y - b, x, y - b)),
        ("C", (x + ka, y - b, x + a, y - kb, x + a, y)),
        ("Z", ()),
    ]


def curve(start: Point, pull: Point, end: Point) -> Steps:
    """A line from start to end that bends toward a third point."""
    return [("M", start), _bend(start, pull, end)]


def blob(*points: Point) -> Steps:
    """A smooth closed shape inside a polygon."""
    following = (*points[1:], points[0])
    middles = [
        ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in zip(points, following, strict=True)
    ]
    bends = [_bend(middles[i - 1], point, middles[i]) for i, point in enumerate(points)]
    return [("M", middles[-1]), *bends, ("Z", ())]


def _bend(start: Point, pull: Point, end: Point) -> Step:
    handles = [(p[axis] + 2 * pull[axis]) / 3 for p in (start, end) for axis in (0, 1)]
    return ("C", (*handles, *end))


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    """A point on a circle, clockwise from the top."""
    return x + radius * sin(radians(degrees)), y - radius * cos(radians(degrees))


def ring(count: int, *radii: float, start: float = 0, x: float = 0, y: float = 0) -> list[Point]:
    """Points evenly round a centre, taking the radii in turn: a polygon or a star."""
    return [polar(radii[i % len(radii)], start + 360 * i / count, x, y) for i in range(count)]


def joined(parts: Iterable[Steps]) -> Steps:
    return [step for part in parts for step in part]


def transformed(steps: Steps, scale: float, x: float, y: float) -> Steps:
    """The steps, scaled about the origin and then moved."""
    return [
        (verb, tuple(value * scale + (y if n % 2 else x) for n, value in enumerate(points)))
        for verb, points in steps
    ]


def text_width(text: str, size: float) -> float:
    """A close guess, so that drawing needs no font. Painters squeeze any text that is wider."""
    return size * sum(_letter_width(letter) for letter in text)


def _letter_width(letter: str) -> float:
    if letter in " ,.:;'!|·iljI":
        return 0.28
    if letter in "ftrJ-()":
        return 0.39
    if letter in "mwMW":
        return 0.84
    return 0.63 if letter.isupper() else 0.56


def lettering(x: float, y: float, text: str, size: float, colour: Colour, room: float) -> Text:
    """Text that is made smaller if it would be wider than its room."""
    size *= min(1, room / (text_width(text, size) or 1))
    return Text(x, y, text, size, colour, text_width(text, size))


@lru_cache(maxsize=4096)
def number(value: float) -> str:
    """Short, and with no exponent, which a PDF could not read."""
    return f"{value:z.4f}".rstrip("0").rstrip(".")
