"""Headings, dividers and the strip of figures under a banner."""

from collections.abc import Sequence

from msgspec import Struct

from hulkgen.render.drawing.art.badges import Badge
from hulkgen.render.pages.kit.banners import badge_mark
from hulkgen.render.pages.kit.marks import (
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
)
from hulkgen.render.pages.kit.ornaments import flourish, stud
from hulkgen.render.pages.kit.style import CAPTION, FIGURE, HEADING, LABEL, NAME, Tone
from hulkgen.render.pages.kit.text import Text, fitted, shown, width_of

_BADGE = 23


class Heading(Struct, frozen=True):
    """A heading over a rule, with an optional note at the right."""

    title: str
    note: str = ""
    tone: Tone = "red"
    gap: float = 12
    name: str = ""
    """Follows the title, in the case in which it was typed."""
    badge: Badge | None = None

    def slices(self, width: float) -> list[Slice]:
        indent = _BADGE + 2 if self.badge else 0
        inner = width - indent
        note = Text(self.note, style=CAPTION.sized(8), align="right", gap=0)
        room = inner - min(note.widths()[1], inner * 0.6)
        name = (f"  {self.name}" if self.name else "", NAME)
        title = Text(self.title, name, style=HEADING.toned(self.tone), gap=0)
        columns = [(indent, title.slices(room - 8 if self.note else room))]
        lines = beside([*columns, (indent + room, note.slices(inner - room))], middle=True)
        under: list[Mark] = [rule(indent, 1.3, inner - 5, "brass", 0.7)]
        under.append(stud(width - 3, 1.3, 1.6, stretch=1.8))
        if self.badge:
            under.append(badge_mark(self.badge, _BADGE / 2, 7 - _BADGE, _BADGE))
            return spaced(kept([Slice(2), *lines, Slice(3.2, under)]), self.gap)
        return spaced(kept([*lines, Slice(3.2, under)]), self.gap)


class Stat(Struct, frozen=True):
    label: str
    value: str
    note: str = ""


class Stats(Struct, frozen=True):
    """A strip of large figures, to be read at a glance."""

    stats: Sequence[Stat]
    gap: float = 8
    slim: bool = False
    """Whether each figure is smaller, and shares a line with its label."""

    def slices(self, width: float) -> list[Slice]:
        if not self.stats:
            return []
        wanted = [_wanted(stat, self.slim) + 18 for stat in self.stats]
        spare = width - sum(wanted)
        widths = [w + spare / len(wanted) if spare > 0 else w * width / sum(wanted) for w in wanted]
        lefts = [sum(widths[:number]) for number in range(len(widths))]
        cells = [
            (x + 9, _slim_stat(stat, w - 18) if self.slim else _stat(stat, w - 18))
            for x, w, stat in zip(lefts, widths, self.stats, strict=True)
        ]
        pad = 3 if self.slim else 6
        slices = []
        for row in beside(cells):
            height = row.height + 2 * pad
            marks: list[Mark] = [box(0, 0, width, height, "tint", "edge")]
            marks += [rule(0, y, width, "brass") for y in (0, height)]
            marks += [Outline(((x, 0), (x, height)), None, "rule") for x in lefts[1:]]
            marks += [stud(x, y, 1.8) for x in lefts[1:] for y in (0, height)]
            slices.append(Slice(height, [*marks, Group(0, pad, row.marks)], self.gap))
        return slices


def _wanted(stat: Stat, slim: bool) -> float:
    note = width_of(shown(stat.note, CAPTION), CAPTION)
    if slim:
        return min(max(_run_in(stat).widths()[1], note), 150)
    label = width_of(shown(stat.label, LABEL), LABEL)
    value = width_of(shown(stat.value, FIGURE), FIGURE)
    return min(max(label, value, note), 150)


def _stat(stat: Stat, width: float) -> list[Slice]:
    return [
        *Text(stat.label, style=LABEL, gap=0).slices(width),
        *Text(stat.value, style=fitted(stat.value, FIGURE, width, 9), gap=1).slices(width),
        *Text(stat.note, style=CAPTION, gap=0).slices(width),
    ]


def _slim_stat(stat: Stat, width: float) -> list[Slice]:
    return [*_run_in(stat).slices(width), *Text(stat.note, style=CAPTION, gap=0).slices(width)]


def _run_in(stat: Stat) -> Text:
    return Text((f"{stat.label}  ", LABEL), stat.value, style=FIGURE.sized(10.5), gap=0)


class Divider(Struct, frozen=True):
    gap: float = 9

    def slices(self, width: float) -> list[Slice]:
        return [Slice(0.5, [rule(0, 0, width)], self.gap, keep=True)]


class Flourish(Struct, frozen=True):
    """An ornament between two passages, or after the last."""

    gap: float = 10

    def slices(self, width: float) -> list[Slice]:
        length = min(width, 180)
        return [Slice(7, flourish((width - length) / 2, 3.5, length), self.gap)]


class CutLine(Struct, frozen=True):
    """Where to cut a page in two."""

    label: str

    def slices(self, width: float) -> list[Slice]:
        label = shown(self.label, CAPTION)
        end = width - width_of(label, CAPTION)
        line = Outline(((0, 4), (end - 6, 4)), None, "soft", dashed=True)
        return [Slice(6, [line, Run(end, 6, label, CAPTION)], gap=12, keep=True)]
