"""The ornaments: frames, studs and arcades. Low ink outlines them, or leaves them out."""

from collections.abc import Iterator
from math import cos, radians, sin

from hulkgen.render.pages.kit.marks import Mark, Outline, box
from hulkgen.render.pages.kit.style import Tone

Points = tuple[tuple[float, float], ...]

ARCADE = 11
"""The height of an arcade."""

_ARCH_WIDTH = 7.2
_ARCH = tuple((cos(radians(angle)), sin(radians(angle)) / 0.866) for angle in (0, 20, 40, 60))
"""One side of a pointed arch of width 1, from its spring to its point."""


def _metal(points: Points, tone: Tone) -> Outline:
    return Outline(points, tone, None if tone == "gilt" else "edge", 0.3)


def stud(x: float, y: float, radius: float, tone: Tone = "brass", stretch: float = 1) -> Outline:
    """A small diamond, `stretch` times as wide as it is high."""
    across = radius * stretch
    corners = ((x - across, y), (x, y - radius), (x + across, y), (x, y + radius))
    return _metal(corners, tone)


def _corners(x: float, y: float, width: float, height: float, shape: Points) -> Iterator[Points]:
    """A shape drawn for the top left corner, mirrored into each corner in clockwise order."""
    for right, low in ((False, False), (True, False), (True, True), (False, True)):
        points = tuple(
            (x + width - a if right else x + a, y + height - b if low else y + b) for a, b in shape
        )
        yield points if right == low else points[::-1]


def notched(x: float, y: float, width: float, height: float, notch: float) -> Points:
    """A rectangle with a square step cut from each corner."""
    step = ((0, notch), (notch, notch), (notch, 0))
    return tuple(point for corner in _corners(x, y, width, height, step) for point in corner)


def brackets(
    x: float, y: float, width: float, height: float, size: float, tone: Tone = "brass"
) -> list[Mark]:
    """A barbed clasp in each corner, like the metal on a book's boards."""
    arm = ((0.13, 0.07), (0.2, 0.045), (0.3, 0.05), (0.37, 0.13), (0.44, 0.05), (1, 0))
    spear = ((0.17, 0.14), (0.26, 0.16), (0.33, 0.33))
    half = (*reversed(arm), *spear)
    shape = ((0, 0), *half, *((b, a) for a, b in reversed(half[:-1])))
    scaled = tuple((a * size, b * size) for a, b in shape)
    return [_metal(points, tone) for points in _corners(x, y, width, height, scaled)]


def page_frame(x: float, y: float, width: float, height: float) -> list[Mark]:
    """A fine line round a page, clasped at its corners and studded halfway along its sides."""
    middles = ((x, y + height / 2), (x + width, y + height / 2))
    return [
        box(x, y, width, height, None, "gilt", 0.6),
        *brackets(x, y, width, height, 28, "gilt"),
        *(stud(a, b, 7, "gilt", stretch=0.3) for a, b in middles),
        *(stud(a, b + way * 11, 1.5, "gilt") for a, b in middles for way in (-1, 1)),
    ]


def inlay(width: float, height: float, inset: float, tone: Tone = "brass") -> list[Mark]:
    """A fine line let into a plate, stepped round a stud at each corner."""
    inner = (inset, inset, width - 2 * inset, height - 2 * inset)
    spots = [corner[0] for corner in _corners(*inner, ((inset * 0.3, inset * 0.3),))]
    line = Outline(notched(*inner, inset * 1.2), None, tone, 0.4)
    return [line, *(stud(x, y, inset * 0.36, tone) for x, y in spots)]


def arcade(y: float, width: float, ground: Tone = "band") -> list[Mark]:
    """A frieze of pointed arches, for the foot of a plate."""
    count = round(width / _ARCH_WIDTH)
    pitch, floor = (width - 8) / count, y + ARCADE
    side = [(1 - across, up) for across, up in _ARCH]
    arch = side + [(1 - across, up) for across, up in reversed(side[:-1])]
    marks: list[Mark] = [box(0, y - 0.3, width, ARCADE + 0.3, ground)]
    for left in (5 + number * pitch for number in range(count)):
        points = [(left + across * (pitch - 2), floor - 3.4 - up * 4.6) for across, up in arch]
        lancet = ((left, floor), *points, (left + pitch - 2, floor))
        marks.append(Outline(lancet, None, "gilt", 0.6, closed=False))
        marks.append(stud(left + pitch / 2 - 1, floor - 3.4, 1.3, "gilt", stretch=0.6))
    return marks


def flourish(x: float, y: float, width: float, tone: Tone = "brass") -> list[Mark]:
    """A rule that swells toward three studs at its middle."""
    middle = x + width / 2
    marks: list[Mark] = [stud(middle, y, 3.2, tone)]
    for way in (-1, 1):
        inner, tip = middle + way * 13, middle + way * width / 2
        marks.append(stud(middle + way * 8, y, 1.6, tone))
        marks.append(_metal(((inner, y - 0.7), (tip, y), (inner, y + 0.7)), tone))
    return marks
