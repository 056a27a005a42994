"""Pictures, tick boxes and lines to write on."""

from collections.abc import Sequence
from math import ceil

from msgspec import Struct

from hulkgen.render.drawing.shapes import Drawing
from hulkgen.render.pages.kit.marks import Art, Group, Mark, Outline, Run, Slice, box, rule, spaced
from hulkgen.render.pages.kit.style import Style
from hulkgen.render.pages.kit.text import baseline, fitted, shown, width_of


class Figure(Struct, frozen=True):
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
        longest = max((width_of(caption, style) for caption in captions), default=0)
        across = min(max(self.size, longest + 4), width)
        step, pause = across + self.size * 0.17, self.size * 0.5
        group = max(self.group, 1)
        groups = int((width + pause + step - across) // (group * step + pause))
        wanted = ceil(len(captions) / group)
        level = groups and wanted and ceil(wanted / ceil(wanted / groups))  # Rows of one length.
        in_a_row = level * group or max(int(width // step), 1)
        rows = []
        for first in range(0, len(captions), in_a_row):
            marks: list[Mark] = []
            for place, caption in enumerate(captions[first : first + in_a_row]):
                x = place * step + place // group * pause
                marks += self._box(x, across, caption, style, first + place < self.struck)
            indent = (width - x - across) / 2 * self.centred
            rows.append(Slice(self.size, [Group(indent, 0, marks)], self.size * 0.25))
        return spaced(rows, self.gap)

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
