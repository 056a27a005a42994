"""The board's one drawing, made ready to stand in a dark page."""

import colorsys
import re
from functools import cache

from hulkgen.render.drawing.shapes import Drawing
from hulkgen.render.drawing.svg import to_svg

DARKEST, LIGHTEST = 0.14, 0.9
TINT = 0.75

_COLOUR = re.compile(r'(?<=fill=")#\w{6}|(?<=stroke=")#\w{6}')
_NAME = re.compile(r'(?<= id=")|(?<= href="#)')


def night_svg(drawing: Drawing, name: str) -> str:
    """As `inline_svg`, in dark colours."""
    return _COLOUR.sub(lambda found: _by_night(found[0]), inline_svg(drawing, name))


def inline_svg(drawing: Drawing, name: str) -> str:
    """The drawing as SVG for inside a page.

    `name` keeps this picture's symbols apart from those of the others in the page.
    """
    picture = to_svg(drawing).replace(' xmlns="http://www.w3.org/2000/svg"', ' aria-hidden="true"')
    return _NAME.sub(f"{name}-", picture)


@cache
def _by_night(colour: str) -> str:
    """The colour with light and dark exchanged. Its hue stays, so marks match the printed map."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(n / 255 for n in bytes.fromhex(colour[1:])))
    if lightness > TINT:
        saturation *= 0.4  # A tint that is faint on paper would be muddy at full strength.
    turned = colorsys.hls_to_rgb(hue, LIGHTEST - lightness * (LIGHTEST - DARKEST), saturation)
    return "#" + bytes(round(part * 255) for part in turned).hex()
