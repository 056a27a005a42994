"""What every PDF starts from: the fonts, and a canvas that gives the same bytes each time."""

import re
import unicodedata
import zlib
from functools import cache, partial
from io import BytesIO
from operator import mul
from pathlib import Path
from threading import Lock
from typing import Any, Literal, cast
from weakref import WeakKeyDictionary

import fontpkg_cinzel
import fontpkg_crimson_text
import fontpkg_fira_sans
import reportlab
from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from hulkgen.errors import quoted, warn
from hulkgen.files.cache import cache_folder, cached
from hulkgen.library import Library
from hulkgen.version import VERSION
from hulkgen.words import Words

Weight = Literal["Regular", "Italic", "Bold", "Black", "Display", "Story"]
"""Four weights of Fira Sans, Cinzel for titles, and Crimson Text's italic for stories."""

FONT_FILES: dict[Weight, Path] = {
    "Regular": fontpkg_fira_sans.ROOT / "files" / "FiraSans-Regular.ttf",
    "Italic": fontpkg_fira_sans.ROOT / "files" / "FiraSans-Italic.ttf",
    "Bold": fontpkg_fira_sans.ROOT / "files" / "FiraSans-Bold.ttf",
    "Black": fontpkg_fira_sans.ROOT / "files" / "FiraSans-Black.ttf",
    "Display": fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf",
    "Story": fontpkg_crimson_text.ROOT / "files" / "CrimsonText-Italic.ttf",
}
_FALLBACKS: dict[Weight, Weight] = {"Display": "Bold", "Story": "Italic"}

DISPLAY_STROKE = 0.032
"""Cinzel is a variable font, of which only the lightest weight can be embedded. A line of this
share of the type size round each letter makes it bold."""

PDF_VERSION = (1, 6)
"""The first that can ask a viewer to print at actual size."""

rl_config.useA85 = 0  # It only makes files larger and slower.

_font_files = Lock()


class _QuickZip(pdfdoc.PDFStreamFilterZCompress):
    """It takes half the time of the usual level, for a file that is 3% larger."""

    def encode(self, text: str | bytes) -> bytes:
        return zlib.compress(text.encode() if isinstance(text, str) else text, 4)


pdfdoc.PDFZCompress = _QuickZip()


class _SharedFont(TTFont):
    """reportlab keeps one place in a font's file, so threads take turns to embed from it."""

    def addObjects(self, doc: Any) -> None:  # noqa: N802
        with _font_files:
            super().addObjects(doc)


def font(weight: Weight = "Regular") -> str:
    """The name of one font, which is read on first use."""
    with _font_files:
        return _registered(weight)


@cache
def _registered(weight: Weight) -> str:
    name = FONT_FILES[weight].stem
    kept = cache_folder(VERSION, f"{name}-{reportlab.Version}")
    read = cached(kept, lambda: _read(FONT_FILES[weight]))
    read.state = WeakKeyDictionary()
    pdfmetrics.registerFont(read)
    return name


def _read(file: Path) -> Any:
    """A font without its lambda and its table of open documents, neither of which pickles."""
    read: Any = _SharedFont(file.stem, file)
    read.face._pdfScale, read.state = partial(mul, 1000 / read.face.unitsPerEm), None
    return read


def with_fallback(text: str, weight: Weight) -> list[tuple[str, Weight]]:
    """The text in pieces, each with its font. Fira Sans takes any word that another cannot show."""
    if weight not in _FALLBACKS or text.isascii():
        return [(text, weight)]
    glyphs = cast(Any, pdfmetrics.getFont(font(weight))).face.charToGlyph
    return [
        (word, weight if all(ord(letter) in glyphs for letter in word) else _FALLBACKS[weight])
        for word in re.findall(r"[^ ]+ *| +", text)
    ]


def printable(text: str) -> str:
    """Text that the font can show. A glyph that it lacks becomes `?`, with a warning."""
    if text.isascii() and text.isprintable():
        return text
    text = unicodedata.normalize("NFC", text).replace("\n", " ").replace("\t", " ")
    face = cast(Any, pdfmetrics.getFont(font())).face
    lacking = [c for c in dict.fromkeys(text) if c < " " or ord(c) not in face.charToGlyph]
    if not lacking:
        return text
    codes = ", ".join(f"U+{ord(c):04X}" for c in lacking[:5])
    warn(f"the font has no glyph for {codes} in {quoted(text)}, so ? is printed instead.")
    return "".join("?" if c in lacking else c for c in text)


def language(library: Library) -> str:
    """The language of the pages, which a pack that translates them states."""
    return Words(library, "companion")("language")


def new_canvas(size: tuple[float, float], title: str, language: str | None = None) -> Canvas:
    """A PDF in memory. `getpdfdata()` gives its bytes."""
    first_font: Any = font()  # Otherwise every PDF names Helvetica, which it does not embed.
    canvas = Canvas(
        BytesIO(),
        size,
        invariant=1,
        pageCompression=1,
        initialFontName=first_font,
        lang=language,
        pdfVersion=PDF_VERSION,
    )
    canvas.setTitle(title)
    canvas.setAuthor("hulkgen")
    canvas.setCreator("hulkgen")
    canvas.setViewerPreference("PrintScaling", "None")
    return canvas
