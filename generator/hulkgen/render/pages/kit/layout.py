"""Blocks that arrange other blocks."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.render.pages.kit.marks import (
    TALLEST_ROW,
    Block,
    Group,
    Mark,
    Outline,
    Slice,
    beside,
    box,
    height_of,
    kept,
    rule,
    slices_of,
    spaced,
    split,
    stacked,
)
from hulkgen.render.pages.kit.ornaments import stud

GUTTER = 16


class Stack(Struct, frozen=True):
    """Blocks one under another, as one block. `together` keeps them on one page if they fit."""

    blocks: Sequence[Block]
    gap: float | None = None
    together: bool = False
    lead: bool = False
    """Whether it stays with the block after it."""
    whole: bool = False
    """Whether it is never cut. Only for blocks that are known to fit."""

    def slices(self, width: float) -> list[Slice]:
        slices = slices_of(self.blocks, width)
        if self.whole:
            slices = [stacked(slices)]
        elif self.lead:
            slices = kept(slices)
        elif self.together:
            slices = kept(slices[:-1]) + slices[-1:]
        return slices if self.gap is None else spaced(slices, self.gap)


class Spread(Struct, frozen=True):
    """Blocks one under another, spaced out to fill `height`. They are never cut."""

    blocks: Sequence[Block]
    height: float

    def slices(self, width: float) -> list[Slice]:
        first, *others = (stacked(block.slices(width)) for block in self.blocks)
        spare = max(self.height - height_of([first, *others]), 0) / (len(others) or 1)
        return [stacked([first, *(replace(piece, gap=piece.gap + spare) for piece in others)])]


class Row(Struct, frozen=True):
    """Blocks side by side, which share the width equally or in the ratio of `shares`."""

    blocks: Sequence[Block]
    shares: Sequence[float] = ()
    gap: float = 8
    gutter: float = GUTTER
    middle: bool = False

    def slices(self, width: float) -> list[Slice]:
        shares = self.shares or [1] * len(self.blocks)
        unit = (width - self.gutter * (len(shares) - 1)) / (sum(shares) or 1)
        columns, x = [], 0.0
        for block, share in zip(self.blocks, shares, strict=False):
            columns.append((x, block.slices(unit * share)))
            x += unit * share + self.gutter
        return spaced(beside(columns, self.middle), self.gap)


class Tiles(Struct, frozen=True):
    """Small blocks in rows of `across`."""

    blocks: Sequence[Block]
    across: int
    gap: float = 8
    gutter: float = 8

    def slices(self, width: float) -> list[Slice]:
        rows = [
            Row(self.blocks[first : first + self.across], [1] * self.across, self.gap, self.gutter)
            for first in range(0, len(self.blocks), self.across)
        ]
        return slices_of(rows, width)


class Panel(Struct, frozen=True):
    """Blocks on a tinted ground, or in a frame when ink is low."""

    blocks: Sequence[Block]
    gap: float = 8
    padding: float = 8

    def slices(self, width: float) -> list[Slice]:
        pad = self.padding
        inner = spaced(slices_of(self.blocks, width - 2 * pad), 0)
        if not inner:
            return []
        top = Slice(pad, _hem(0, width), keep=True)
        inset = [replace(piece, marks=[Group(pad, 0, piece.marks)]) for piece in inner]
        # The next piece's ground would cover a line on the last one's lower edge.
        inset[-1] = replace(inset[-1], height=inset[-1].height + 1)
        bottom = Slice(pad - 1, _hem(pad - 1, width))
        pieces = [top, *inset[:-1], *kept(inset[-1:]), bottom]
        return spaced([_grounded(piece, width) for piece in pieces], self.gap)


def _hem(y: float, width: float) -> list[Mark]:
    return [rule(0, y, width, "brass", 0.7), stud(width / 2, y, 2.2, stretch=2)]


def _grounded(piece: Slice, width: float) -> Slice:
    height = piece.gap + piece.height
    marks: list[Mark] = [box(0, -0.3, width, height + 0.3, "tint")]  # The overlap hides the seam.
    marks += [Outline(((x, 0), (x, height)), None, "edge") for x in (0, width)]
    return Slice(height, [*marks, Group(0, piece.gap, piece.marks)], keep=piece.keep)


class Columns(Struct, frozen=True):
    """Blocks that flow down one column after another, and end level."""

    blocks: Sequence[Block]
    count: int = 2
    gap: float = 10

    def column_width(self, width: float) -> float:
        return (width - GUTTER * (self.count - 1)) / self.count

    def slices(self, width: float) -> list[Slice]:
        slices = slices_of(self.blocks, self.column_width(width))
        columns = self._level(slices, height_of(slices))
        return spaced(beside(list(zip(self._lefts(width), columns, strict=True))), self.gap)

    def pour(
        self, slices: list[Slice], width: float, room: float, force: bool
    ) -> tuple[Slice, list[Slice]]:
        """As much as this room holds, and the rest."""
        columns, rest = self._fill(slices, room, force)
        cells = [stacked(column) for column in (columns if rest else self._level(slices, room))]
        marks = [Group(x, 0, cell.marks) for x, cell in zip(self._lefts(width), cells, strict=True)]
        return Slice(max(cell.height for cell in cells), marks, self.gap), rest

    def _lefts(self, width: float) -> list[float]:
        return [(self.column_width(width) + GUTTER) * number for number in range(self.count)]

    def _fill(
        self, rest: list[Slice], room: float, force: bool = False
    ) -> tuple[list[list[Slice]], list[Slice]]:
        columns = []
        for _ in range(self.count):
            column, rest = split(rest, room, force)
            columns.append(column)
        return columns, rest

    def _level(self, slices: list[Slice], tallest: float) -> list[list[Slice]]:
        short, tall = 0.0, tallest
        while tall - short > 2:
            trial = (short + tall) / 2
            short, tall = (trial, tall) if self._fill(slices, trial)[1] else (short, trial)
        return self._fill(slices, tall, force=True)[0]


class _Settled:
    def __init__(self, block: Block) -> None:
        self._slices = cache(block.slices)

    def slices(self, width: float) -> list[Slice]:
        return self._slices(width)


def settled(blocks: Sequence[Block]) -> list[Block]:
    """The same blocks, laid out only once however many ways of paging them are tried."""
    return [
        replace(block, blocks=settled(block.blocks))
        if isinstance(block, Columns)
        else _Settled(block)
        for block in blocks
    ]


def _first_kept(slices: list[Slice]) -> list[Slice]:
    return slices[: next((n for n, piece in enumerate(slices, 1) if not piece.keep), None)]


def paginate(blocks: Sequence[Block], width: float, first: float, later: float) -> list[Slice]:
    """One slice for each page. `first` and `later` are the heights that the pages have room for."""
    pages: list[list[Slice]] = [[]]

    def room() -> float:
        return (later if len(pages) > 1 else first) - height_of(pages[-1])

    def flow(rest: list[Slice], columns: Columns | None = None) -> None:
        while rest:
            empty = not pages[-1]
            if columns:
                gap = 0 if empty else columns.gap
                poured, rest = columns.pour(rest, width, room() - gap, empty)
                pages[-1] += [poured] if poured.height else []
            else:
                gap = 0 if empty else rest[0].gap
                taken, rest = split(rest, room() - gap, empty)
                pages[-1] += taken
            if rest:
                pages.append([])

    waiting: list[Slice] = []
    for block in blocks:
        if not isinstance(block, Columns):
            waiting += block.slices(width)
            continue
        inner = slices_of(block.blocks, block.column_width(width))
        # A stand-in for the first lines keeps a heading on the same page as its columns.
        opening = min(height_of(_first_kept(inner)), TALLEST_ROW)
        flow([*waiting, Slice(opening, gap=block.gap)])
        pages[-1].pop()
        flow(inner, block)
        waiting = []
    flow(waiting)
    return [stacked(page) for page in pages if page]
