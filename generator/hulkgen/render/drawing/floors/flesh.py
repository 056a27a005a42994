"""A hive ship at true scale: ribbed arteries, veined cells and walls of muscle.

Each function draws one square about the origin, turned as in `plates`.
"""

from hulkgen.render.drawing.floors.skin import HAIR, INNER_WALL, LOW_WALL, PENCIL, Skin
from hulkgen.render.drawing.palette import BLACK, WHITE, Pen, mix
from hulkgen.render.drawing.shapes import (
    Box,
    Colour,
    Path,
    Steps,
    blob,
    curve,
    joined,
    line,
    oval,
    polar,
    polygon,
    rectangle,
    ring,
)

ARTERY = "#dca3a6"
CELL = "#c3aed2"
SINEW = "#5e2440"
MUSCLE = "#8c3654"
GORE = "#3a1228"
BONE = "#efe2c4"
BILE = "#b9cf62"

_PAD = [(-0.47, -0.49), (-0.1, -0.47), (0.2, -0.5), (0.5, -0.47), (0.49, -0.15), (0.47, 0.15)]


def _pad(pen: Pen, colour: Colour = ARTERY) -> list[Path]:
    """The swelling that makes one square."""
    rim = [*_PAD, *((-x, -y) for x, y in _PAD)]
    if pen.low:
        return []
    layers = ((1, mix(colour, SINEW, 0.35)), (0.93, mix(colour, SINEW, 0.12)), (0.82, colour))
    return [Path(blob(*((x * size, y * size) for x, y in rim)), tone) for size, tone in layers]


def _stroke(pen: Pen, steps: Steps, colour: Colour, width: float) -> Path:
    return Path(steps, None, PENCIL if pen.low else colour, HAIR if pen.low else width, soft=True)


def _lump(pen: Pen, steps: Steps, colour: Colour) -> Path:
    if pen.low:
        return Path(steps, None, PENCIL, HAIR)
    return Path(steps, colour, mix(colour, GORE, 0.5), 0.012, soft=True)


def _ribs(pen: Pen) -> list[Path]:
    ribs = joined(
        blob(
            (s * 0.02, y + 0.04),
            (s * 0.2, y + 0.03),
            (s * 0.42, y - 0.1),
            (s * 0.2, y - 0.07),
            (s * 0.02, y - 0.05),
        )
        for y in (-0.22, 0.02, 0.26)
        for s in (-1, 1)
    )
    spine = joined(oval(0, y, 0.06, 0.085) for y in (-0.22, 0.02, 0.26))
    return [*_pad(pen, ARTERY), _lump(pen, ribs, mix(ARTERY, BONE, 0.6)), _lump(pen, spine, BONE)]


def _veins(pen: Pen, colour: Colour = ARTERY) -> list[Path]:
    trunk = curve((-0.06, -0.4), (0.12, -0.2), (0, 0)) + curve((0, 0), (-0.12, 0.2), (0.05, 0.4))
    twigs = joined(
        [
            curve((0.04, -0.2), (0.2, -0.14), (0.31, -0.27)),
            curve((0.02, -0.05), (-0.2, -0.08), (-0.29, -0.26)),
            curve((-0.16, -0.11), (-0.24, -0.02), (-0.35, -0.03)),
            curve((-0.04, 0.12), (0.18, 0.08), (0.29, 0.27)),
            curve((0.14, 0.13), (0.24, 0.02), (0.35, 0.04)),
            curve((-0.03, 0.25), (-0.16, 0.2), (-0.27, 0.3)),
        ]
    )
    vein = mix(colour, "#7b2350", 0.6)
    return [*_pad(pen, colour), _stroke(pen, twigs, vein, 0.014), _stroke(pen, trunk, vein, 0.028)]


def _pores(pen: Pen, colour: Colour = ARTERY) -> list[Path]:
    spots = (
        (-0.14, -0.15, 0.12),
        (0.17, 0.02, 0.09),
        (-0.07, 0.2, 0.075),
        (0.13, -0.23, 0.045),
        (0.2, 0.25, 0.04),
        (-0.27, 0.08, 0.035),
    )
    blisters = _lump(
        pen, joined(oval(x, y, r, r * 0.9) for x, y, r in spots), mix(colour, BILE, 0.65)
    )
    shine = joined(oval(x - r * 0.3, y - r * 0.3, r * 0.28) for x, y, r in spots)
    paths = [*_pad(pen, colour), blisters]
    if not pen.low:
        paths.append(Path(shine, mix(BILE, WHITE, 0.75)))
    return paths


def _valve(pen: Pen, colour: Colour = ARTERY) -> list[Path]:
    teeth = joined(
        polygon(polar(0.24, a - 13), polar(0.11, a), polar(0.24, a + 13)) for a in range(0, 360, 40)
    )
    return [
        *_pad(pen, colour),
        _lump(pen, blob(*ring(18, 0.37, 0.29)), mix(colour, MUSCLE, 0.3)),
        _lump(pen, oval(0, 0, 0.23), MUSCLE),
        _lump(pen, teeth, BONE),
    ]


def _honeycomb(pen: Pen) -> list[Path]:
    cells = joined(blob(*ring(6, 0.125, start=30, x=x, y=y)) for x, y in [(0, 0), *ring(6, 0.235)])
    if pen.low:
        return [_lump(pen, blob(*ring(6, 0.4, start=30)), CELL)]
    return [*_pad(pen, CELL), Path(cells, mix(CELL, WHITE, 0.3), mix(CELL, SINEW, 0.3), 0.012)]


def _egg_bed(pen: Pen) -> list[Path]:
    return _pores(pen, CELL)


def _heart(pen: Pen) -> list[Path]:
    return _valve(pen, CELL)


def _wall(pen: Pen) -> list[Path]:
    if pen.low:
        return [Path(rectangle(Box(-0.5, -0.5, 0.5, LOW_WALL - 0.5)), BLACK)]
    depth = INNER_WALL - 0.5
    folds = joined(oval(x, depth - 0.025, 0.125, 0.045) for x in (-0.375, -0.125, 0.125, 0.375))
    return [Path(folds, GORE), Path(rectangle(Box(-0.5, -0.5, 0.5, depth - 0.015)), GORE)]


def _join(pen: Pen) -> list[Path]:
    """A ring of gristle."""
    knuckles = joined(oval(x / 7, -0.458, 0.068, 0.036) for x in range(-3, 4))
    if pen.low:
        return [Path(knuckles, None, BLACK, 0.008)]
    return [Path(line((-0.5, -0.47), (0.5, -0.47)), None, GORE, 0.06), _lump(pen, knuckles, BONE)]


def _hull(pen: Pen) -> list[Path]:
    fibres = joined(oval(x, -0.575, 0.22, 0.06) for x in (-0.25, 0.25))
    if pen.low:
        return [_lump(pen, fibres, MUSCLE)]
    shine = joined(curve((x - 0.13, -0.58), (x, -0.62), (x + 0.13, -0.58)) for x in (-0.25, 0.25))
    spur = blob((-0.07, -0.5), (-0.03, -0.6), (0, -0.67), (0.03, -0.6), (0.07, -0.5))
    return [
        _lump(pen, fibres, MUSCLE),
        _stroke(pen, shine, "#c9738c", 0.014),
        _lump(pen, spur, BONE),
    ]


def _post(pen: Pen) -> list[Path]:
    return [] if pen.low else [_lump(pen, oval(-0.55, -0.55, 0.06), BONE)]


HIVE = Skin(
    name="hive",
    seam=SINEW,
    hull_colour=GORE,
    wall_colour=GORE,
    passages=(_ribs, _veins, _ribs, _pores, _veins),
    bare=_pad,
    junction=_valve,
    rooms=(_honeycomb, _honeycomb, _egg_bed, _honeycomb, _honeycomb),
    centre=_heart,
    wall=_wall,
    join=_join,
    hull=_hull,
    post=_post,
    soft=True,
)
