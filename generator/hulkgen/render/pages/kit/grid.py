"""Tables."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.render.pages.kit.marks import (
    Block,
    Group,
    Mark,
    Slice,
    beside,
    box,
    kept,
    rule,
    spaced,
    stacked,
)
from hulkgen.render.pages.kit.style import LABEL, SMALL, Align, Style
from hulkgen.render.pages.kit.text import Text

Cell = str | Block

PADDING = 4
LONGEST_WORD = 110
MOST_SPARE = 90
"""The most that a column is widened, so that the eye can follow a row of few cells."""

_DICE = re.compile(r"[0-9]D6")


class Grid(Struct, frozen=True):
    """A table whose headings are repeated on each page. A cell is text or any block.

    Columns take the width that their text needs, unless `shares` gives the ratio.
    """

    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    shares: Sequence[float] = ()
    style: Style = SMALL
    gap: float = 4
    padding: float = 2.4
    """Space above and below each row."""
    aligns: Sequence[Align] = ()

    def slices(self, width: float) -> list[Slice]:
        heads, rows = self._cells()
        widths = self._widths([heads, *rows], width)
        lefts = [sum(widths[:number]) + PADDING for number in range(len(widths))]

        def lay(cells: Sequence[Block]) -> list[Slice]:
            inner = [cell.slices(w - 2 * PADDING) for cell, w in zip(cells, widths, strict=True)]
            return beside(list(zip(lefts, inner, strict=True)), middle=True)

        head = None
        if any(self.columns):
            words = stacked(lay(heads))
            line = rule(0, words.height + 3, width, "ink", 0.7)
            head = Slice(words.height + 3.3, [Group(0, 1, words.marks), line])
        slices = []
        for number, cells in enumerate(rows):
            for piece in lay(cells) or [Slice(self.style.leading)]:
                height = piece.height + 2 * self.padding
                marks: list[Mark] = [box(0, 0.2, width, height - 0.2, "tint")] if number % 2 else []
                marks += [Group(0, self.padding, piece.marks), rule(0, height, width, weight=0.3)]
                keep = number in (0, len(rows) - 2) and number < len(rows) - 1
                slices.append(Slice(height, marks, keep=keep, head=head))
        if head and slices:
            slices = [*kept([head]), replace(slices[0], head=None), *slices[1:]]
        return spaced(slices, self.gap)

    def _cells(self) -> tuple[list[Block], list[list[Block]]]:
        count = max(len(row) for row in (self.columns, *self.rows))
        columns, *rows = ([*row, *[""] * (count - len(row))] for row in (self.columns, *self.rows))
        aligns = self.aligns or [
            "centre" if place and all(map(_is_figure, cells)) else "left"
            for place, cells in enumerate(zip(*rows or [columns], strict=True))
        ]
        styles = [self.style.bold, *[self.style] * count]

        def blocks(row: Sequence[Cell], styles: Sequence[Style]) -> list[Block]:
            return [
                Text(cell, style=style, align=align, gap=0) if isinstance(cell, str) else cell
                for cell, style, align in zip(row, styles, aligns, strict=False)
            ]

        return blocks(columns, [LABEL] * count), [blocks(row, styles) for row in rows]

    def _widths(self, rows: list[list[Block]], width: float) -> list[float]:
        if self.shares:
            return [width * share / sum(self.shares) for share in self.shares]
        ranges = _ranges(rows, heading=1)
        if sum(high for _, high in ranges) > width:
            ranges = _ranges(rows, heading=0.6)
        least, most = (sum(widths) for widths in zip(*ranges or [(1, 1)], strict=True))
        if most <= width:
            return [high + min((width - most) / len(ranges), MOST_SPARE) for _, high in ranges]
        if least >= width:
            return [low * width / least for low, _ in ranges]
        # Narrow columns get all they ask for, and the widest ones share what is left.
        short, cap = 0.0, width
        while cap - short > 0.1:
            trial = (short + cap) / 2
            total = sum(max(low, min(high, trial)) for low, high in ranges)
            short, cap = (short, trial) if total > width else (trial, cap)
        return [max(low, min(high, short)) for low, high in ranges]


def _is_figure(cell: Cell) -> bool:
    """Whether a cell is a figure, such as `any` or `1D6+1, parry`. Columns of them are centred."""
    if not isinstance(cell, str):
        return False
    if _DICE.match(cell):
        return len(cell) <= 24
    return len(cell.rstrip("†")) <= (14 if any(map(str.isdigit, cell)) else 4)


def _ranges(rows: list[list[Block]], heading: float) -> list[tuple[float, float]]:
    """The least and the most width that each column can use, with this share of its heading's."""
    ranges = []
    for column in zip(*rows, strict=True):
        head, *cells = [c.widths() if isinstance(c, Text) else (60.0, 140.0) for c in column]
        least = min(max(low for low, _ in (head, *cells)), LONGEST_WORD)
        most = max([least, head[1] * heading, *(high for _, high in cells)])
        ranges.append((least + 2 * PADDING + 0.1, most + 2 * PADDING + 0.1))
    return ranges
