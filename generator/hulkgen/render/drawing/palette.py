"""The colours. Shapes tell every mark apart, so colour only ever says it a second time."""

from colorsys import rgb_to_hsv

from msgspec import Struct

from hulkgen.render.drawing.shapes import Colour
from hulkgen.render.options import Ink

WHITE = "#ffffff"
BLACK = "#000000"

DARK = "#1b222c"
STEEL = "#8794a1"
AMBER = "#f4b71e"
RED = "#b3261e"
GREEN = "#1d7044"
BLUE = "#1d549c"
PURPLE = "#6a2c8c"
RUST = "#a5480f"
TEAL = "#0f6b72"

VOID = "#11151c"
BRASS = "#b08d3f"
GOLD = "#e6c673"
BONE = "#f3ead3"
BLOOD = "#8f1d18"


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _luminance(colour: Colour) -> float:
    red, green, blue = ((part / 255) ** 2.2 for part in bytes.fromhex(colour[1:]))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(colour: Colour, other: Colour) -> float:
    """From 1, for colours that are the same in grey, to 21 for black on white."""
    darker, lighter = sorted(map(_luminance, (colour, other)))
    return (lighter + 0.05) / (darker + 0.05)


def same_hue(colour: Colour, other: Colour) -> bool:
    """Whether they would go by one name, as two greens do. A grey has no hue."""
    (hue, depth, _), (other_hue, other_depth, _) = (
        rgb_to_hsv(*bytes.fromhex(each[1:])) for each in (colour, other)
    )
    apart = abs(hue - other_hue) * 360
    return min(depth, other_depth) > 0.3 and min(apart, 360 - apart) < 30


def stand_out(ground: Colour) -> Colour:
    """The colour of lettering on this ground."""
    return max((BONE, VOID), key=lambda colour: contrast(colour, ground))


def legible(colour: Colour) -> Colour:
    """The colour, darkened until small type in it can be read on white paper."""
    while contrast(colour, WHITE) < 5.5:
        colour = mix(colour, BLACK, 0.1)
    return colour


class Pen(Struct, frozen=True):
    """How marks are drawn: in which ink, and whether large enough for fine lines."""

    ink: Ink
    fine: bool = False
    night: bool = False
    """Whether what lies off the floor is on a dark plate."""

    @property
    def name(self) -> str:
        return f"{self.ink}-fine" if self.fine else self.ink

    @property
    def low(self) -> bool:
        return self.ink == "low"

    @property
    def line(self) -> float:
        return (0.014 if self.low else 0.022) if self.fine else 0.055

    @property
    def dark(self) -> Colour:
        return self.stroke(DARK)

    def fill(self, colour: Colour) -> Colour:
        """The colour of an area: white when ink is low."""
        return WHITE if self.low else colour

    def stroke(self, colour: Colour) -> Colour:
        return BLACK if self.low else colour

    def tint(self, colour: Colour, paleness: float = 0.75) -> Colour:
        return self.fill(mix(colour, WHITE, paleness))

    def off_floor(self, colour: Colour) -> Colour:
        """The colour of a line or an arrow beside the floor."""
        return mix(colour, WHITE, 0.62) if self.night else self.stroke(colour)

    def on(self, colour: Colour = WHITE) -> Colour:
        """The colour of what is written on a filled area: black when ink is low."""
        return BLACK if self.low else colour
