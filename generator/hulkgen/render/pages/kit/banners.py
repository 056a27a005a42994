"""The plates that carry a title: a page's banner, a briefing's masthead and a cover."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from hulkgen.render.drawing.art.badges import BOUNDS, Badge, Livery, draw_badge
from hulkgen.render.drawing.art.vista import Vista, draw_vista
from hulkgen.render.drawing.palette import stand_out
from hulkgen.render.drawing.shapes import Box
from hulkgen.render.pages.kit.marks import (
    Bookmark,
    Group,
    Mark,
    Painting,
    Slice,
    beside,
    box,
    stacked,
)
from hulkgen.render.pages.kit.ornaments import ARCADE, arcade, brackets, flourish, inlay
from hulkgen.render.pages.kit.style import KICKER, STORY, TITLE, Dye, Style, Tone
from hulkgen.render.pages.kit.text import Text, fitted

LONGEST_TITLE = 160
"""A banner cannot run over a page, so a longer title is cut short."""

_STRAP = STORY.toned("on-band")
_MASTHEAD = 96
_SHIP_SCALE = 1.85
"""Points to each unit of a masthead's ship, which is 100 units long."""
_MOST_BADGES = 12


def _clipped(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_TITLE else f"{text[:LONGEST_TITLE]}…"


def _evenly(title: Text, room: float) -> list[Slice]:
    """A title's lines, of about one length, so that the last is not a stray word."""
    lines = title.slices(room)
    if len(lines) < 2:
        return lines
    longest_word, whole = title.widths()
    widths = (max(whole / len(lines) * slack, longest_word) for slack in (1.1, 1.2, 1.3))
    narrower = (title.slices(width) for width in widths if width < room)
    return next((each for each in narrower if len(each) == len(lines)), lines)


def badge_mark(badge: Badge, x: float, y: float, height: float) -> Painting:
    """A badge with the middle of its top at x, y."""
    width = height * BOUNDS.width / BOUNDS.height
    return Painting(x - width / 2, y, width, partial(draw_badge, badge))


def _sky(vista: Vista, width: float, height: float, x: float, y: float, scale: float) -> Painting:
    """A vista that fills a plate, with the middle of its ship at x, y."""
    view = Box(-x / scale, -y / scale, (width - x) / scale, (height - y) / scale)
    return Painting(0, 0, width, lambda ink: draw_vista(vista, ink, view))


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
    vista: Vista | None = None
    """The picture behind a large banner."""
    livery: Livery | None = None
    """The colours that a small banner wears, in place of `tone`."""
    badges: Sequence[Badge] = ()
    """They stand at the right of a small banner."""

    def slices(self, width: float) -> list[Slice]:
        plate = self._masthead(width) if self.large else self._band(width)
        marks = [Bookmark(_clipped(self.bookmark or self.title)), *plate.marks]
        return [Slice(plate.height, marks, gap=16, keep=True)]

    def _masthead(self, width: float) -> Slice:
        title, ship = _clipped(self.title), 108 * _SHIP_SCALE
        room = width - 36 - (ship if self.vista else 0)
        style = fitted(title, TITLE, room, 1)
        if style.size < 21:  # Two large lines look better than one small one.
            style = fitted(title, TITLE.sized(23), room * 1.7, 12)
        words = stacked(
            Text(_clipped(self.kicker), style=KICKER).slices(room)
            + _evenly(Text(title, style=style, gap=4), room)
            + Text(_clipped(self.strap), style=_STRAP, gap=3).slices(room)
        )
        height = max(words.height + 24, _MASTHEAD if self.vista else 0)
        marks: list[Mark] = [box(0, 0, width, height, self.tone)]
        if self.vista:
            marks.append(
                _sky(self.vista, width, height, width - ship / 2 - 9, height / 2, _SHIP_SCALE)
            )
        marks += [box(0.4, 0, width - 0.8, height, None, self.tone, 0.8), *inlay(width, height, 4)]
        marks += [
            *arcade(height, width, self.tone),
            Group(20, (height - words.height) / 2, words.marks),
        ]
        return Slice(height + ARCADE, marks)

    def _band(self, width: float) -> Slice:
        ground, lettering, accent, line = self._tones()
        badges = self.badges[:_MOST_BADGES]
        pitch = min(25, 150 / (len(badges) or 1))
        inner = width - 32 - pitch * len(badges) - (4 if badges else 0)
        aside = Text(_clipped(self.strap), style=STORY.sized(11).toned(lettering), align="right")
        room = inner - min(aside.widths()[1], inner * 0.5)
        title = _clipped(self.title)
        style = fitted(title, TITLE.sized(16).toned(lettering), room - 12, 11)
        left = Text(_clipped(self.kicker), style=KICKER.sized(6.4).toned(accent)).slices(room - 12)
        left += Text(title, style=style, gap=1).slices(room - 12)
        words = stacked(beside([(0, left), (room, aside.slices(inner - room))], middle=True))
        height = max(words.height + 14, 34)
        marks = [box(0, 0, width, height, ground, "edge", 0.7), *inlay(width, height, 3, line)]
        for place, badge in enumerate(badges):
            x = width - 12 - pitch * (len(badges) - place - 0.5)
            marks.append(badge_mark(badge, x, (height - pitch * 1.08) / 2, pitch * 1.08))
        return Slice(height, [*marks, Group(16, (height - words.height) / 2, words.marks)])

    def _tones(self) -> tuple[Tone, Tone, Tone, Tone]:
        """The tones of the ground, the title, the kicker and the inlay."""
        if not self.livery:
            return self.tone, "on-band", "gold", "brass"
        lettering = Dye(stand_out(self.livery.field))
        return Dye(self.livery.field), lettering, lettering, Dye(self.livery.trim)


class Cover(Struct, frozen=True):
    """A whole page, for a `Part` that is `bare`. `height` is its frame's `full_height`."""

    title: str
    height: float
    vista: Vista
    kicker: str = ""
    strap: str = ""
    foot: str = ""
    """A line or two at the bottom, such as how the campaign stands."""
    badges: Sequence[Badge] = ()

    def slices(self, width: float) -> list[Slice]:
        height, room, title = self.height, width - 100, _clipped(self.title)
        large = Style(46, "Display", "on-band", 1.1, tracking=2, capitals=True)
        longest = max(title.split(), key=len, default="")
        large = fitted(title, fitted(longest, large, room, 16), room * 1.7, 16)
        head = stacked(
            [
                *_centred(
                    self.kicker, Style(12, "Display", "gold", tracking=4, capitals=True), room
                ),
                *Text(title, style=large, align="centre", gap=12).slices(room),
                Slice(8, flourish(room / 2 - 110, 4, 220), gap=10),
                *_centred(self.strap, _STRAP.sized(17), room),
            ]
        )
        foot = stacked([*self._badges(room), *_centred(self.foot, _STRAP.sized(14), room)])
        marks = [
            Bookmark(title),
            _sky(self.vista, width, height, width / 2, height * 0.555, width / 122),
            box(0, 0, width, height, None, "band", 1.2),
            box(9, 9, width - 18, height - 18, None, "brass", 1.4),
            box(12.5, 12.5, width - 25, height - 25, None, "brass", 0.4),
            *brackets(12.5, 12.5, width - 25, height - 25, 70),
            Group(50, max(height * 0.185 - head.height / 2, 40), head.marks),
            Group(50, height - 52 - foot.height, foot.marks),
        ]
        return [Slice(height, marks)]

    def _badges(self, width: float) -> list[Slice]:
        badges = self.badges[:_MOST_BADGES]
        if not badges:
            return []
        pitch = min(52, width / len(badges))
        first = (width - pitch * (len(badges) - 1)) / 2
        marks = [badge_mark(b, first + n * pitch, 0, pitch) for n, b in enumerate(badges)]
        return [Slice(pitch + 6, marks)]


def _centred(text: str, style: Style, width: float) -> list[Slice]:
    return Text(_clipped(text), style=style, align="centre", gap=10).slices(width)
