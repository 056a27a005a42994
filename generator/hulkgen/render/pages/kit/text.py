"""Plain text, measured and broken into lines. Nothing here reads markup, so none needs escaping."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace
from reportlab.pdfbase.pdfmetrics import getFont

from hulkgen.render.canvas import Weight, font, printable, with_fallback
from hulkgen.render.pages.kit.marks import Run, Slice
from hulkgen.render.pages.kit.style import BODY, STORY, Align, Style

Span = tuple[str, Style]

SHORT_PARAGRAPH = 6
"""A paragraph of no more lines than this is never split."""

DAGGER_RISE = 0.2
"""How far a dagger stands above the line, as a share of the type size."""

_TIE = r" (?=[+−][0-9]|×|\([A-Z][0-9])|(?<=×) |(?<=[0-9]) (?=AP\b)"
"""A space at which no line ends: `sustained +2`, `2 × Marine`, `Lucan (A3)` and `4 AP`."""
_WORDS = re.compile(rf"[^ ]+(?:(?:{_TIE})[^ ]+)* *| +")
_SHARE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_TAILED = "JQ"
"""As raised capitals, these would reach into the line below."""
_CAPITAL_HEIGHT = 0.69


@lru_cache(maxsize=8192)
def _ems(text: str, weight: Weight) -> float:
    pieces = with_fallback(text, weight)
    return sum(float(getFont(font(face)).stringWidth(piece, 1)) for piece, face in pieces)


def width_of(text: str, style: Style) -> float:
    return _ems(text, style.weight) * style.size + style.tracking * len(text)


def shown(text: str, style: Style) -> str:
    """The one way in for text: as it will be printed, in glyphs that the font has."""
    return printable(text.upper() if style.capitals else text)


def baseline(style: Style, height: float) -> float:
    """Where text stands so that its capitals are centred in this height."""
    return (height + style.size * _CAPITAL_HEIGHT) / 2


def fitted(text: str, style: Style, width: float, smallest: float) -> Style:
    """The style, made smaller if that keeps the text on one line."""
    text = shown(text, style)
    room = width - style.tracking * len(text) - 0.1
    size = room / (_ems(text, style.weight) or 1)
    return style.sized(min(style.size, max(size, smallest)))


class Text:
    """A paragraph. Each part is a string in `style`, or a (string, style) pair."""

    def __init__(
        self, *parts: str | Span, style: Style = BODY, align: Align = "left", gap: float = 4
    ) -> None:
        self.style, self.align, self.gap = style, align, gap
        self.paragraphs: list[list[Span]] = [[]]
        for part in parts:
            text, look = (part, style) if isinstance(part, str) else part
            for number, line in enumerate(text.split("\n")):
                if number:
                    self.paragraphs.append([])
                self.paragraphs[-1] += [(w, look) for w in _WORDS.findall(shown(line, look))]

    def widths(self) -> tuple[float, float]:
        """The width of its longest word, and its width if no line were broken."""
        words = [width_of(w.rstrip(" "), look) for line in self.paragraphs for w, look in line]
        lines = [sum(width_of(*word) for word in line) for line in self.paragraphs]
        return max(words, default=0), max(lines)

    def slices(self, width: float) -> list[Slice]:
        slices: list[Slice] = []
        for words in filter(None, self.paragraphs):
            lines = list(_lines(words, width))
            gap = min(self.gap, self.style.size / 3) if slices else self.gap
            for number, line in enumerate(lines):
                # No line is left alone at the foot or the head of a page.
                keep = number < len(lines) - 1 and (
                    len(lines) <= SHORT_PARAGRAPH or number in (0, len(lines) - 2)
                )
                runs = self._runs(line, width)
                slices.append(Slice(self.style.leading, runs, 0 if number else gap, keep))
        return slices

    def _runs(self, line: list[Span], width: float) -> list[Run]:
        starts: list[tuple[float, str, Style]] = []
        x = 0.0
        for word, style in line:
            if starts and starts[-1][2] is style:
                starts[-1] = (starts[-1][0], starts[-1][1] + word, style)
            else:
                starts.append((x, word, style))
            x += width_of(word, style)
        indent = (width - x) * _SHARE[self.align]
        y = baseline(self.style, self.style.leading)
        return [run for left, text, style in starts for run in _run(indent + left, y, text, style)]


class Tale(Struct, frozen=True):
    """A story, which opens with a raised red capital."""

    text: str
    size: float = STORY.size
    gap: float = 4

    def slices(self, width: float) -> list[Slice]:
        style, text = STORY.sized(self.size), unicodedata.normalize("NFC", self.text)
        if not text[:1].isupper() or text[0] in _TAILED:
            return Text(text, style=style, gap=self.gap).slices(width)
        large = Style(self.size * 1.9, "Display", "red")
        # Serifs and an italic f overhang. A wider gap would be read as a space in a search.
        gap = (
            self.size * 0.17 if text[1:2] == "f" else width_of(shown(text[0], large), large) * 0.07
        )
        capital = (text[0], replace(large, tracking=gap))
        lines = Text(capital, text[1:], style=style, gap=0).slices(width)
        return [Slice(self.size * 0.45, gap=self.gap, keep=True), *lines]


class Fitted(Struct, frozen=True):
    """Text that shrinks, as far as `smallest`, before it takes a second line."""

    text: str
    style: Style = BODY
    align: Align = "left"
    smallest: float = 5
    gap: float = 0

    def slices(self, width: float) -> list[Slice]:
        style = fitted(self.text, self.style, width, self.smallest)
        return Text(self.text, style=style, align=self.align, gap=self.gap).slices(width)


def _run(x: float, y: float, text: str, style: Style) -> Iterator[Run]:
    """Text as runs. A dagger is pale and raised, so that `2†` and `5+†` are not `21` and `5++`."""
    if "†" not in text or style.tone != "ink":
        yield Run(x, y, text, style)
        return
    for part in re.split("(†)", text):
        if part == "†":
            yield Run(x, y - style.size * DAGGER_RISE, part, style.toned("dagger"))
        else:
            yield Run(x, y, part, style)
        x += width_of(part, style)


def _lines(words: list[Span], width: float) -> Iterator[list[Span]]:
    line: list[Span] = []
    x = 0.0
    for whole, style in words:
        if (end := x + width_of(whole, style)) <= width:
            line.append((whole, style))
            x = end
            continue
        for word in _pieces(whole, style, width):
            if line and x + width_of(word.rstrip(" "), style) > width + 0.01:
                yield _trimmed(line)
                line, x = [], 0
            line.append((word, style))
            x += width_of(word, style)
    yield _trimmed(line)


def _trimmed(line: list[Span]) -> list[Span]:
    word, style = line[-1]
    return [*line[:-1], (word.rstrip(" "), style)]


def _pieces(word: str, style: Style, width: float) -> list[str]:
    """A word, cut up if it is longer than a whole line: at a space or hyphen, or else anywhere."""
    if width_of(word.rstrip(" "), style) <= width + 0.01:
        return [word]
    for pattern in (r"[^ ]+ *", r"-*[^-]+-?|-+"):
        if len(parts := re.findall(pattern, word)) > 1:
            return [piece for part in parts for piece in _pieces(part, style, width)]
    pieces, x = [""], 0.0
    for letter in word:
        step = width_of(letter, style)
        if pieces[-1] and x + step > width:
            pieces.append("")
            x = 0
        pieces[-1] += letter
        x += step
    return pieces
