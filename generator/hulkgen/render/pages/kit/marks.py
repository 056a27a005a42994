"""What a block becomes once it has a width: slices that a page break cannot cut, full of marks.

Lengths are in points. The origin is a slice's top left corner, and y grows downward.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.render.drawing.shapes import Drawing
from hulkgen.render.options import Ink
from hulkgen.render.pages.kit.style import Style, Tone

TALLEST_ROW = 400
"""Blocks that stand side by side are cut at this height, so that they fit any page."""


class Run(Struct, frozen=True):
    """Text in one style. `y` is its baseline."""

    x: float
    y: float
    text: str
    style: Style


class Outline(Struct, frozen=True):
    """A polygon, or a line if it has two points."""

    points: tuple[tuple[float, float], ...]
    fill: Tone | None = None
    stroke: Tone | None = None
    weight: float = 0.5
    dashed: bool = False
    closed: bool = True


class Art(Struct, frozen=True):
    x: float
    y: float
    drawing: Drawing
    square: float


class Painting(Struct, frozen=True):
    """A picture that is drawn only when its page is, in that page's ink, and clipped to its box."""

    x: float
    y: float
    width: float
    draw: Callable[[Ink], Drawing]


class Bookmark(Struct, frozen=True):
    title: str


class Group(Struct, frozen=True):
    x: float
    y: float
    marks: Sequence["Mark"]


Mark = Run | Outline | Art | Painting | Bookmark | Group


class Slice(Struct, frozen=True):
    height: float
    marks: Sequence[Mark] = ()
    gap: float = 0
    """Space above it, which is dropped at the top of a page or column."""
    keep: bool = False
    """Whether it stays with the next slice."""
    head: "Slice | None" = None
    """What to repeat above it at the top of a page, such as a table's headings."""


class Block(Protocol):
    def slices(self, width: float) -> list[Slice]: ...


def box(
    x: float,
    y: float,
    width: float,
    height: float,
    fill: Tone | None = None,
    stroke: Tone | None = None,
    weight: float = 0.5,
) -> Outline:
    right, bottom = x + width, y + height
    return Outline(((x, y), (right, y), (right, bottom), (x, bottom)), fill, stroke, weight)


def rule(x: float, y: float, width: float, tone: Tone = "rule", weight: float = 0.5) -> Outline:
    return Outline(((x, y), (x + width, y)), None, tone, weight)


def slices_of(blocks: Iterable[Block], width: float) -> list[Slice]:
    return [piece for block in blocks for piece in block.slices(width)]


def height_of(slices: Sequence[Slice]) -> float:
    return sum(piece.gap + piece.height for piece in slices) - (slices[0].gap if slices else 0)


def stacked(slices: Sequence[Slice]) -> Slice:
    """Several slices as one."""
    if len(slices) < 2:
        return slices[0] if slices else Slice(0)
    marks: list[Mark] = []
    y = -slices[0].gap
    for piece in slices:
        marks.append(Group(0, y + piece.gap, piece.marks))
        y += piece.gap + piece.height
    return Slice(y, marks, slices[0].gap, slices[-1].keep)


def spaced(slices: list[Slice], gap: float) -> list[Slice]:
    return [replace(slices[0], gap=gap), *slices[1:]] if slices else []


def kept(slices: Sequence[Slice]) -> list[Slice]:
    """Slices that stay together, and with whatever follows them."""
    return [replace(piece, keep=True) for piece in slices]


def split(slices: Sequence[Slice], room: float, force: bool) -> tuple[list[Slice], list[Slice]]:
    """What fits in this much room, and the rest. `force` takes something even if nothing fits."""
    y = -slices[0].gap if slices else 0
    fitting = best = 0
    for piece in slices:
        y += piece.gap + piece.height
        if y > room + 0.01:
            break
        fitting += 1
        if not piece.keep or fitting == len(slices):
            best = fitting
    if force and not best:
        best = max(fitting, 1)
    rest = list(slices[best:])
    if best and rest and rest[0].head:
        rest = [replace(rest[0].head, keep=True), replace(rest[0], head=None), *rest[1:]]
    return list(slices[:best]), rest


def beside(columns: Sequence[tuple[float, list[Slice]]], middle: bool = False) -> list[Slice]:
    """Columns, each with its x, side by side. `middle` centres the shorter ones vertically."""
    rows: list[Slice] = []
    while any(slices for _, slices in columns):
        cuts = [(x, *split(slices, TALLEST_ROW, force=True)) for x, slices in columns]
        cells = [(x, stacked(taken)) for x, taken, _ in cuts]
        height = max(cell.height for _, cell in cells)
        marks = [
            Group(x, (height - cell.height) / 2 if middle else 0, cell.marks) for x, cell in cells
        ]
        rows.append(Slice(height, marks, max(cell.gap for _, cell in cells)))
        columns = [(x, rest) for x, _, rest in cuts]
    return rows


def placed(marks: Iterable[Mark], x: float, y: float) -> Iterator[tuple[float, float, Mark]]:
    """Each mark, out of its groups, with the origin that it is measured from."""
    for mark in marks:
        if isinstance(mark, Group):
            yield from placed(mark.marks, x + mark.x, y + mark.y)
        else:
            yield x, y, mark
