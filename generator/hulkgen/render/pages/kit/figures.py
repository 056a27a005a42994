"""Pictures, tick boxes and lines to write on."""

from collections.abc import Sequence
from math import ceil, inf

from msgspec import Struct

from hulkgen.render.drawing.shapes import Drawing
from hulkgen.render.pages.kit.marks import Art, Mark, Outline, Run, Slice, box, rule, spaced
from hulkgen.render.pages.kit.style import Style
from hulkgen.render.pages.kit.text import baseline, fitted, shown, width_of


class Illustration(Struct, frozen=True):
    """A drawing, centred, as large as the width, `height` and `largest_square` allow."""

    drawing: Drawing
    height: float
    largest_square: float = 40
    gap: float = 8
    fixed: bool = False
    """Whether it takes up all of `height` even when the drawing does not."""

    def square(self, width: float) -> float:
        across, down = self.drawing.width or 1, self.drawing.height or 1
        return min(width / across, self.height / down, self.largest_square)

    def slices(self, width: float) -> list[Slice]:
        square = self.square(width)
        across, down = self.drawing.width * square, self.drawing.height * square
        height = self.height if self.fixed else down
        art = Art((width - across) / 2, (height - down) / 2, self.drawing, square)
        return [Slice(height, [art], self.gap)]


class Ticks(Struct, frozen=True):
    """Boxes to tick, in groups of `group`. The first `struck` are crossed out already.

    `boxes` is how many there are, or the caption in each.
    """

    boxes: int | Sequence[str]
    size: float = 9
    group: int = 5
    struck: int = 0
    gap: float = 4
    centred: bool = False

    def slices(self, width: float) -> list[Slice]:
        style = Style(min(self.size * 0.48, 8), tone="soft")
        boxes = [""] * self.boxes if isinstance(self.boxes, int) else self.boxes
        captions = [shown(caption, style) for caption in boxes]
        wanted = (width_of(text, style) + (2.5 if text.isdecimal() else 4) for text in captions)
        widths = [min(max(self.size, each), width) for each in wanted]
        rows = self._rows(widths, width)
        if len(rows) > 1:  # Rows of one length are easier to count.
            even = self._rows(widths, width, ceil(len(boxes) / self._group / len(rows)))
            rows = even if len(even) == len(rows) else rows
        slices = []
        for row in rows:
            indent = (width - row[-1][1] - widths[row[-1][0]]) / 2 if self.centred else 0
            marks = [
                mark
                for n, x in row
                for mark in self._box(indent + x, widths[n], captions[n], style, n < self.struck)
            ]
            slices.append(Slice(self.size, marks, self.size * 0.25))
        return spaced(slices, self.gap)

    @property
    def _group(self) -> int:
        return max(self.group, 1)

    def _rows(
        self, widths: list[float], room: float, most_groups: float = inf
    ) -> list[list[tuple[int, float]]]:
        """Each box's number and its x. A group is split only if it is wider than a row."""
        space, pause = self.size * 0.17, self.size * 0.5
        rows: list[list[tuple[int, float]]] = []
        x = inf
        for number, across in enumerate(widths):
            needed = across
            if number % self._group == 0:
                x += pause
                needed = sum(w + space for w in widths[number : number + self._group]) - space
            if x + needed > room + 0.01 or len(rows[-1]) >= most_groups * self._group:
                rows.append([])
                x = 0
            rows[-1].append((number, x))
            x += across + space
        return rows

    def _box(self, x: float, across: float, caption: str, style: Style, struck: bool) -> list[Mark]:
        marks: list[Mark] = [box(x, 0, across, self.size, "paper", "ink", 0.6)]
        if caption:
            style = fitted(caption, style, across - 2, 0.1)
            left = x + (across - width_of(caption, style)) / 2
            marks.append(Run(left, baseline(style, self.size), caption, style))
        if struck:
            marks.append(Outline(((x, 0), (x + across, self.size)), None, "ink", 0.9))
            marks.append(Outline(((x, self.size), (x + across, 0)), None, "ink", 0.9))
        return marks


class Lines(Struct, frozen=True):
    """Ruled lines to write on."""

    count: int = 1
    spacing: float = 18

    def slices(self, width: float) -> list[Slice]:
        return [Slice(self.spacing, [rule(0, self.spacing - 1, width, "soft", 0.4)])] * self.count
