"""Banners, headings and the strip of figures under a banner."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec import Struct

from hulkgen.render.pages.kit.marks import (
    Bookmark,
    Group,
    Mark,
    Outline,
    Run,
    Slice,
    beside,
    box,
    kept,
    rule,
    spaced,
    stacked,
)
from hulkgen.render.pages.kit.style import CAPTION, FIGURE, HEADING, LABEL, TITLE, Style, Tone
from hulkgen.render.pages.kit.text import Text, fitted, shown, width_of

LONGEST_TITLE = 160
"""A banner cannot run over a page, so a longer title is cut short."""

_KICKER = Style(7.5, "Bold", "gold", tracking=1.3, capitals=True)
_MOTIF_SQUARE = 7.5
_STRAP = Style(10, tone="on-band")


def _clipped(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_TITLE else f"{text[:LONGEST_TITLE]}…"


class Banner(Struct, frozen=True):
    """The head of a page: `kicker` above the title, `strap` below it or, if not `large`, beside it.

    It has a bookmark, which is the title unless `bookmark` says otherwise.
    """

    title: str
    kicker: str = ""
    strap: str = ""
    large: bool = False
    tone: Tone = "band"
    bookmark: str = ""
    motif: Collection[tuple[int, int]] = ()
    """Squares of a floor plan, which show faintly behind the words."""

    def slices(self, width: float) -> list[Slice]:
        pad, corner = (14, 16) if self.large else (7, 10)
        words = self._words(width - 28 - corner)
        height = words.height + 2 * pad
        plate = (
            *((0, 0), (width - corner, 0), (width, corner)),
            *((width, height), (0, height)),
        )
        marks: list[Mark] = [
            Bookmark(_clipped(self.bookmark or self.title)),
            Outline(plate, self.tone, "edge", 1.2),
            *_motif(self.motif, width - corner, height),
            Group(14, pad, words.marks),
        ]
        if self.large:
            marks += _hazard_stripes(height, width)
            height += 6
        return [Slice(height, marks, gap=16, keep=True)]

    def _words(self, width: float) -> Slice:
        title, strap = _clipped(self.title), _clipped(self.strap)
        kicker = Text(_clipped(self.kicker), style=_KICKER).slices(width)
        if self.large:
            lines = Text(title, style=fitted(title, TITLE, width, 19), gap=4).slices(width)
            return stacked(kicker + lines + Text(strap, style=_STRAP, gap=3).slices(width))
        aside = Text(strap, style=_STRAP.sized(9), align="right")
        room = width - min(aside.widths()[1], width * 0.5)
        style = fitted(title, TITLE.sized(17), room - 12, 11)
        kicker = Text(_clipped(self.kicker), style=_KICKER.sized(6.4)).slices(room - 12)
        left = kicker + Text(title, style=style, gap=1).slices(room - 12)
        return stacked(beside([(0, left), (room + 6, aside.slices(width - room))], middle=True))


def _motif(squares: Collection[tuple[int, int]], right: float, height: float) -> list[Mark]:
    """The busiest band of the plan that the banner's height can hold, set against its right."""
    if not squares:
        return []
    rows = round(height / _MOTIF_SQUARE)
    size = height / rows
    in_row = Counter(y for _, y in squares)
    top = max(sorted(in_row), key=lambda first: sum(in_row[first + n] for n in range(rows - 2))) - 1
    band = sorted((x, y - top) for x, y in squares if top <= y < top + rows)
    lefts = [(right - (band[-1][0] + 1 - x) * size, y * size) for x, y in band]
    return [box(x, y + 0.4, size - 0.8, size - 0.8, "ghost") for x, y in lefts if x > 0]


def _hazard_stripes(top: float, width: float) -> list[Mark]:
    marks: list[Mark] = [box(0, top, width, 6, "gold", "edge", 1.2)]
    step = (width - 6) / (width // 16 + 0.5)
    for number in range(int(width // 16) + 1):
        x, half = number * step, step / 2
        corners = ((x + 6, top), (x + 6 + half, top), (x + half, top + 6), (x, top + 6))
        marks.append(Outline(corners, "band", "edge", 0.4))
    return marks


class Heading(Struct, frozen=True):
    """A heading over a rule, with an optional note at the right."""

    title: str
    note: str = ""
    tone: Tone = "red"
    gap: float = 12
    name: str = ""
    """Follows the title, in the case in which it was typed."""

    def slices(self, width: float) -> list[Slice]:
        note = Text(self.note, style=CAPTION.sized(8), align="right", gap=0)
        room = width - min(note.widths()[1], width * 0.6)
        style = HEADING.toned(self.tone)
        name = (f"  {self.name}" if self.name else "", Style(11.5, "Black"))
        title = Text(self.title, name, style=style, gap=0)
        lines = title.slices(room - 8 if self.note else room)
        if self.note:
            lines = beside([(0, lines), (room, note.slices(width - room))], middle=True)
        under = Slice(2.5, [rule(0, 2, width, self.tone, 1)])
        return spaced(kept([*lines, under]), self.gap)


class Stat(Struct, frozen=True):
    label: str
    value: str
    note: str = ""


class Stats(Struct, frozen=True):
    """A strip of large figures, to be read at a glance."""

    stats: Sequence[Stat]
    gap: float = 8

    def slices(self, width: float) -> list[Slice]:
        if not self.stats:
            return []
        wanted = [_wanted(stat) + 18 for stat in self.stats]
        spare = width - sum(wanted)
        widths = [w + spare / len(wanted) if spare > 0 else w * width / sum(wanted) for w in wanted]
        lefts = [sum(widths[:number]) for number in range(len(widths))]
        cells = [
            (x + 9, _stat(stat, w - 18))
            for x, w, stat in zip(lefts, widths, self.stats, strict=True)
        ]
        slices = []
        for row in beside(cells):
            height = row.height + 12
            marks: list[Mark] = [box(0, 0, width, height, "tint", "edge")]
            marks += [Outline(((x, 6), (x, height - 6)), None, "rule") for x in lefts[1:]]
            slices.append(Slice(height, [*marks, Group(0, 6, row.marks)], self.gap))
        return slices


def _wanted(stat: Stat) -> float:
    label = width_of(shown(stat.label, LABEL), LABEL)
    value = width_of(shown(stat.value, FIGURE), FIGURE)
    return min(max(label, value, width_of(shown(stat.note, CAPTION), CAPTION)), 150)


def _stat(stat: Stat, width: float) -> list[Slice]:
    return [
        *Text(stat.label, style=LABEL, gap=0).slices(width),
        *Text(stat.value, style=fitted(stat.value, FIGURE, width, 9), gap=1).slices(width),
        *Text(stat.note, style=CAPTION, gap=0).slices(width),
    ]


class Divider(Struct, frozen=True):
    gap: float = 9

    def slices(self, width: float) -> list[Slice]:
        return [Slice(0.5, [rule(0, 0, width)], self.gap, keep=True)]


class CutLine(Struct, frozen=True):
    """Where to cut a page in two."""

    label: str

    def slices(self, width: float) -> list[Slice]:
        label = shown(self.label, CAPTION)
        end = width - width_of(label, CAPTION)
        line = Outline(((0, 4), (end - 6, 4)), None, "soft", dashed=True)
        return [Slice(6, [line, Run(end, 6, label, CAPTION)], gap=12, keep=True)]
