"""The house style: a few tones and a few kinds of type."""

from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.render.canvas import Weight
from hulkgen.render.drawing import palette
from hulkgen.render.options import Ink

Tone = Literal[
    "ink", "soft", "dagger", "rule", "tint", "edge", "paper", "band", "ghost", "on-band", "gold",
    "red", "blue", "purple", "rust", "teal",
]  # fmt: skip
Align = Literal["left", "centre", "right"]

_COLOURS: dict[Tone, str] = {
    "ink": palette.DARK,
    "soft": "#59616e",
    "dagger": "#7d8590",
    "rule": "#c4c2bb",
    "tint": "#f5f2ea",
    "paper": palette.WHITE,
    "band": palette.DARK,
    "ghost": "#303b4b",
    "on-band": palette.WHITE,
    "gold": "#f7c648",
    "red": palette.RED,
    "blue": palette.BLUE,
    "purple": palette.PURPLE,
    "rust": palette.RUST,
    "teal": palette.TEAL,
}
_BLACKS: dict[Tone, str] = dict.fromkeys(get_args(Tone), palette.BLACK)

# A tone that is left out is not printed: low ink has no fills, and only low ink has edges.
FILLS: dict[Ink, dict[Tone, str]] = {"colour": _COLOURS, "low": {}}
LINES: dict[Ink, dict[Tone, str]] = {
    "colour": _COLOURS,
    "low": _BLACKS | {"soft": "#444444", "dagger": "#707070", "rule": "#aaaaaa"},
}
"""The colours of lines and of text."""


class Style(Struct, frozen=True):
    size: float = 9
    weight: Weight = "Regular"
    tone: Tone = "ink"
    spacing: float = 1.3
    """The height of a line, as a multiple of `size`."""
    tracking: float = 0
    """Extra points after each letter."""
    capitals: bool = False

    @property
    def leading(self) -> float:
        return self.size * self.spacing

    @property
    def bold(self) -> "Style":
        return replace(self, weight="Bold")

    def toned(self, tone: Tone) -> "Style":
        return replace(self, tone=tone)

    def sized(self, size: float) -> "Style":
        return replace(self, size=size)


BODY = Style()
STORY = Style(11, "Italic", spacing=1.36)
SMALL = Style(8, spacing=1.24)
CAPTION = Style(7, tone="soft", spacing=1.22)
LABEL = Style(6.4, "Bold", "soft", 1.25, tracking=0.45, capitals=True)
FIGURE = Style(15, "Black", spacing=1.15)
HEADING = Style(10.5, "Black", "red", 1.2, tracking=0.6, capitals=True)
TITLE = Style(30, "Black", "on-band", 1.05, tracking=0.4, capitals=True)
