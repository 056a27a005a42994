"""A hulk against its sun: the picture on a cover and at the head of a briefing."""

from msgspec import Struct

from hulkgen.render.drawing.art.grain import Grain
from hulkgen.render.drawing.art.silhouettes import Kind, Part, Silhouette, silhouette
from hulkgen.render.drawing.palette import BLACK, BONE, VOID, WHITE, mix
from hulkgen.render.drawing.shapes import (
    Box,
    Colour,
    Drawing,
    Path,
    Shape,
    Steps,
    block,
    joined,
    line,
    oval,
    polygon,
    ring,
)
from hulkgen.render.options import Ink

CLOSE = Box(-60, -30, 60, 30)
"""Bounds that hold the ship and its sun, and little else."""

_SUNS = (
    ("#f2c46d", "#b5401f"),
    ("#f3dca0", "#a8651c"),
    ("#f0a071", "#931f22"),
    ("#cfe6e2", "#2b7480"),
    ("#dfe3f2", "#44589c"),
)
"""Each sun's heart and its glow."""
_HIVE_SUN = ("#e4e0a4", "#7c3566")
_HULL = "#07090d"
_GLOW_RINGS, _SUN_RINGS = 22, 12
_FAINT_STARS = 130


class Vista(Struct, frozen=True):
    name: str
    kind: Kind = "hulk"


def draw_vista(vista: Vista, ink: Ink = "colour", box: Box = CLOSE) -> Drawing:
    """The scene, with as much sky as fills `box`. Whoever paints it clips it to that."""
    grain, shape = Grain("sky", vista.name), silhouette(vista.name, vista.kind)
    heart, glow = _HIVE_SUN if vista.kind == "hive" else grain.pick(_SUNS)
    x, y, radius = grain.between(-8, 14), grain.between(-2, 0), grain.between(23, 26)
    if ink == "low":
        sun = [Path(oval(x, y, radius + out), None, "#8c8c8c", 0.12) for out in (0, 1.2)]
        return Drawing.of([*sun, *_in_line(shape)], box)
    shapes: list[Shape] = [Path(block(*box.centre, box.width, box.height), VOID)]
    for step in range(1, _GLOW_RINGS + 1):
        share = step / _GLOW_RINGS
        colour = mix(VOID, glow, 0.72 * share**2.4)
        shapes.append(Path(oval(x, y, radius * (2.7 - 1.7 * share)), colour))
    shapes += _stars(grain)
    for step in range(_SUN_RINGS):
        share = step / _SUN_RINGS
        colour = mix(glow, heart, 0.5 + 0.5 * share)
        shapes.append(Path(oval(x, y, radius * (1 - 0.5 * share**1.7)), colour))
    return Drawing.of([*shapes, *_in_shadow(shape, heart, glow)], box)


def _stars(grain: Grain) -> list[Path]:
    """Stars round the ship, and none further out, where they would speckle a title."""
    places = [(grain.about(58), grain.about(44)) for _ in range(_FAINT_STARS)]
    faint = joined(block(x, y, grain.between(0.1, 0.26)) for x, y in places)
    bright = joined(
        polygon(*ring(8, grain.between(0.7, 1.3), 0.16, x=grain.about(52), y=grain.about(34)))
        for _ in range(7)
    )
    return [Path(faint, mix(VOID, BONE, 0.6)), Path(bright, BONE)]


def _mass(parts: list[Part]) -> Steps:
    """The parts as one shape. All must run the same way round, or an overlap would be a hole."""
    return joined(polygon(*(part if _is_clockwise(part) else part[::-1])) for part in parts)


def _is_clockwise(part: Part) -> bool:
    sides = zip(part, [*part[1:], part[0]], strict=True)
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in sides) > 0


def _edged(parts: list[Part], fill: Colour, edge: Colour, width: float) -> list[Path]:
    """The fill hides the lines where parts overlap, and leaves only the outline of the whole."""
    steps = _mass(parts)
    return [Path(steps, None, edge, 2 * width, soft=True), Path(steps, fill)]


def _seams(shape: Silhouette) -> Steps:
    return joined(line(*seam) for seam in shape.seams)


def _in_shadow(shape: Silhouette, heart: Colour, glow: Colour) -> list[Path]:
    return [
        Path(_mass(shape.far), mix(_HULL, glow, 0.3)),
        *_edged(shape.near, _HULL, mix(glow, heart, 0.3), 0.13),
        Path(_seams(shape), None, mix(_HULL, glow, 0.42), 0.2),
        Path(joined(block(x, y, 0.36, 0.6) for x, y in shape.lights), heart),
    ]


def _in_line(shape: Silhouette) -> list[Path]:
    return [
        *_edged(shape.far, WHITE, "#8c8c8c", 0.14),
        *_edged(shape.near, WHITE, BLACK, 0.26),
        Path(_seams(shape), None, BLACK, 0.12),
    ]
