"""A badge for each squad: a shield in its force's colours, with an emblem of its own."""

from msgspec import Struct

from hulkgen.render.drawing.art.charges import CHARGES, claws
from hulkgen.render.drawing.art.grain import Grain
from hulkgen.render.drawing.palette import (
    BLACK,
    BLUE,
    BONE,
    VOID,
    WHITE,
    contrast,
    legible,
    mix,
    stand_out,
)
from hulkgen.render.drawing.shapes import (
    Box,
    Colour,
    Drawing,
    Path,
    Point,
    Steps,
    polygon,
    ring,
    transformed,
)
from hulkgen.render.options import Ink

BOUNDS = Box(-1.1, -1.25, 1.1, 1.35)

_TOPS: tuple[tuple[Point, ...], ...] = (
    ((0, -1.1), (1, -1.1)),
    ((0, -1.1), (0.72, -1.1), (1, -0.82)),
    ((0, -1.2), (0.5, -1.04), (1, -1.14)),
    ((0, -1.2), (1, -0.98)),
)
"""The right half of each shape of shield's top edge."""
_FOOT: tuple[Point, ...] = (
    (1, 0.15), (0.96, 0.38), (0.86, 0.6), (0.7, 0.8), (0.5, 0.98), (0.26, 1.14), (0, 1.27),
)  # fmt: skip
_LEAST_CONTRAST = 2.2
_LEAST_EMBLEM_CONTRAST = 3


class Livery(Struct, frozen=True):
    """A force's two colours: its armour, and the trim on that."""

    field: Colour = BLUE
    trim: Colour = BONE

    @property
    def emblem(self) -> Colour:
        """The trim, unless that would be lost on the field in grey."""
        least = min(contrast(ground, self.trim) for ground in (self.field, self.shade))
        return self.trim if least >= _LEAST_EMBLEM_CONTRAST else stand_out(self.field)

    @property
    def shade(self) -> Colour:
        """The darker part of a shield's field."""
        return mix(self.field, BLACK, 0.24)

    @property
    def lettering(self) -> Colour:
        """For type on white paper: the armour's colour, or its trim's if the armour is pale."""
        is_pale = contrast(self.field, WHITE) < _LEAST_CONTRAST
        return legible(self.trim if is_pale else self.field)


class Badge(Struct, frozen=True):
    force: str
    """Any text. It picks the shape of the force's shields, and deals out their emblems."""
    squad: str = ""
    livery: Livery = Livery()
    brood: bool = False
    """Whether it is for a side that arrives as blips."""


def draw_badge(badge: Badge, ink: Ink = "colour") -> Drawing:
    grain = Grain("badge", badge.force)
    right = [*grain.pick(_TOPS), *_FOOT]
    # Ids that follow one another get different emblems, whichever squads are on the sheet.
    place = sum(map(ord, badge.squad))
    charge = grain.shuffled(CHARGES)[place % len(CHARGES)]
    shield = polygon(*right, *((-x, y) for x, y in reversed(right)))
    emblem = transformed(charge(), 0.66, 0, -0.06)
    if badge.brood:
        shield, emblem = polygon(*ring(6, 1.22, y=0.05)), transformed(claws(), 0.74, 0, 0.05)
    inner = transformed(shield, 0.85, 0, 0)
    if ink == "low":
        paths = [Path(shield, WHITE, BLACK, 0.07), Path(inner, None, BLACK, 0.025)]
        return Drawing.of([*paths, Path(emblem, BLACK)], BOUNDS)
    livery = badge.livery
    shaded = [] if badge.brood else transformed(_division(place, right), 0.85, 0, 0)
    paths = [
        Path(shield, livery.trim, VOID, 0.07, soft=True),
        Path(inner, livery.field),
        Path(shaded, livery.shade),
        Path(inner, None, VOID, 0.025),
        Path(emblem, livery.emblem),
    ]
    return Drawing.of(paths, BOUNDS)


def _division(place: int, right: list[Point]) -> Steps:
    """The part of a shield that is shaded: its right half, its foot, or two quarters."""
    lower = [point for point in right if point in _FOOT]
    upper = [point for point in right if point not in _FOOT]
    left_foot = [(-x, y) for x, y in reversed(lower)]
    divisions = (
        polygon(*right),
        polygon((0, -0.5), *lower, *left_foot),
        polygon(*upper, lower[0], (0, lower[0][1])) + polygon((0, lower[0][1]), *left_foot),
        polygon(upper[-1], *lower, *left_foot[:-3]),
    )
    return divisions[place % len(divisions)]
