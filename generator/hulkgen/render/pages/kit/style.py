"""The house style: a few tones and a few kinds of type."""

from typing import Literal, NewType

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.render.canvas import Weight
from hulkgen.render.drawing import palette
from hulkgen.render.options import Ink

Dye = NewType("Dye", str)
"""A force's own colour, as `#rrggbb`."""
Tone = Dye | Literal[
    "ink", "soft", "dagger", "rule", "tint", "edge", "paper", "band", "on-band", "gold",
    "brass", "gilt", "ghost", "red", "blue", "purple", "rust", "teal",
]  # fmt: skip
Align = Literal["left", "centre", "right"]

_COLOURS: dict[Tone, str] = {
    "ink": palette.DARK,
    "soft": "#5d5b57",
    "dagger": "#7d8590",
    "rule": "#cdc3ab",
    "tint": "#f7f2e5",
    "paper": palette.WHITE,
    "band": palette.VOID,
    "on-band": palette.BONE,
    "gold": palette.GOLD,
    "brass": palette.BRASS,
    "ghost": "#1f2631",
    "gilt": palette.BRASS,
    "red": palette.BLOOD,
    "blue": palette.BLUE,
    "purple": palette.PURPLE,
    "rust": palette.RUST,
    "teal": palette.TEAL,
}
_GREYS: dict[Tone, str] = {"soft": "#444444", "dagger": "#707070", "rule": "#aaaaaa"}


def fill_colour(tone: Tone, ink: Ink) -> str | None:
    """The colour of an area. Low ink fills nothing."""
    return None if ink == "low" else _COLOURS.get(tone, tone)


def line_colour(tone: Tone, ink: Ink) -> str | None:
    """The colour of a line or of text. Only low ink has edges, and it has no gilt or ghost."""
    if ink == "low":
        return None if tone in ("gilt", "ghost") else _GREYS.get(tone, palette.BLACK)
    return None if tone == "edge" else _COLOURS.get(tone, tone)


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
STORY = Style(12.5, "Story", spacing=1.2)
SMALL = Style(8, spacing=1.24)
CAPTION = Style(7, tone="soft", spacing=1.22)
LABEL = Style(6.4, "Bold", "soft", 1.25, tracking=0.45, capitals=True)
FIGURE = Style(15, "Bold", spacing=1.15)
HEADING = Style(10.5, "Display", "red", 1.2, tracking=0.7, capitals=True)
NAME = Style(12, "Display", spacing=1.15, tracking=0.2)
KICKER = Style(7.5, "Bold", "gold", tracking=1.5, capitals=True)
TITLE = Style(28, "Display", "on-band", 1.06, tracking=0.9, capitals=True)
