"""A picture for each kind of feature and door: the same on a map, on the floor and on a counter."""

from collections.abc import Callable
from functools import cache

from hulkgen.render.drawing.palette import AMBER, GREEN, PURPLE, RED, STEEL, WHITE, Pen
from hulkgen.render.drawing.shapes import (
    Box,
    Colour,
    Path,
    Shape,
    Stamp,
    Steps,
    Symbol,
    blob,
    block,
    curve,
    joined,
    lettering,
    line,
    oval,
    polar,
    polygon,
    ring,
    rounded,
)

ICE = "#bfe8f2"
WOOD = "#d2a566"
STONE = "#b5aea3"
BONE = "#f3ead2"
FLESH = "#e58f9b"
ACID = "#c5e04a"
LAMP = "#ffee8c"
LANDING = "landing"
"""Not a feature: the square under a pitfall."""

FIXED = frozenset(
    {
        "rubble",
        "chute",
        "ladder",
        "pitfall",
        LANDING,
        "controls",
        "console",
        "acid-cell",
        "arrow-in",
        "arrow-out",
    }
)
"""The features that stay as they are all game. A poster shows the others with counters."""


def _solid(pen: Pen, steps: Steps, colour: Colour) -> Path:
    return Path(steps, pen.fill(colour), pen.dark, pen.line, soft=True)


def _lines(pen: Pen, steps: Steps, weight: float = 1) -> Path:
    return Path(steps, None, pen.dark, pen.line * weight, soft=True)


def _black(pen: Pen, steps: Steps) -> Path:
    """A solid black shape, or its outline where that would be a lot of ink."""
    return _solid(pen, steps, WHITE) if pen.low and pen.fine else Path(steps, pen.dark)


def _cryo_tank(pen: Pen) -> list[Path]:
    flake = joined(line(polar(0.2, a), polar(0.2, a + 180)) for a in (0, 60, 120))
    paths = [_solid(pen, oval(0, 0, 0.41), STEEL), _solid(pen, oval(0, 0, 0.31), ICE)]
    if pen.fine:
        flake += joined(
            line(polar(0.19, a - 20), polar(0.12, a), polar(0.19, a + 20))
            for a in range(0, 360, 60)
        )
        paths.append(Path(joined(oval(x, y, 0.018) for x, y in ring(12, 0.36)), pen.dark))
    return [*paths, _lines(pen, flake)]


def _crate(pen: Pen) -> list[Path]:
    inner = 0.26 if pen.fine else 0.34
    cross = line((-inner, -inner), (inner, inner)) + line((inner, -inner), (-inner, inner))
    paths = [_solid(pen, block(0, 0, 0.68), WOOD), _lines(pen, cross + block(0, 0, 2 * inner))]
    nails = joined(oval(x, y, 0.016) for x, y in ring(4, 0.425, start=45))
    if pen.fine:
        paths.append(Path(nails, pen.dark))
    return paths


def _rubble(pen: Pen) -> list[Path]:
    rocks = [(-0.16, -0.15, 0.22, 10), (0.2, 0.02, 0.19, 50), (-0.1, 0.24, 0.16, 100)]
    if pen.fine:
        rocks += [(0.19, -0.29, 0.09, 0), (0.22, 0.32, 0.07, 30), (-0.34, 0.12, 0.06, 70)]
    return [
        _solid(pen, polygon(*ring(5, r, r * 0.8, r * 1.05, start=start, x=x, y=y)), STONE)
        for x, y, r, start in rocks
    ]


def _bulkhead(pen: Pen) -> list[Path]:
    bolts = joined(oval(x, y, 0.045) for x, y in ring(4, 0.39, start=45))
    bars = block(0, 0, 0.8, 0.16) + block(0, 0, 0.16, 0.8)
    return [_solid(pen, block(0, 0, 0.8), STEEL), _black(pen, bars + bolts)]


def _chute(pen: Pen) -> list[Path]:
    funnel = polygon((-0.25, -0.19), (0.25, -0.19), (0, 0.26))
    return [_solid(pen, polygon(*ring(8, 0.44, start=22.5)), AMBER), _black(pen, funnel)]


def _ladder(pen: Pen) -> list[Path]:
    rails = joined(line((x, -0.31), (x, 0.31)) for x in (-0.17, 0.17))
    rungs = joined(line((-0.17, y), (0.17, y)) for y in (-0.19, 0, 0.19))
    hatch = rounded(Box.about(0, 0, 0.7, 0.84), 0.1)
    return [_solid(pen, hatch, "#ffe9a8"), _lines(pen, rails + rungs, 1.8 if pen.fine else 1.2)]


def _pitfall(pen: Pen) -> list[Path]:
    torn = polygon(*ring(14, 0.45, 0.33, 0.41, 0.3, 0.44, 0.35, 0.39, start=8))
    return [_solid(pen, torn, STONE), _black(pen, oval(0, 0, 0.25))]


def _landing(pen: Pen) -> list[Path]:
    cross = line((-0.12, -0.12), (0.12, 0.12)) + line((0.12, -0.12), (-0.12, 0.12))
    circle = Path(oval(0, 0, 0.33), pen.fill(BONE), pen.dark, pen.line, dash=(0.13, 0.077))
    return [circle, _lines(pen, cross)]


def _idol(pen: Pen) -> list[Path]:
    half = [(0.12, -0.16), (0.34, -0.42), (0.33, 0), (0.13, 0.4)]
    head = polygon(*half, *((-x, y) for x, y in reversed(half)))
    eyes = joined(polygon((s * 0.23, -0.05), (s * 0.04, 0.05), (s * 0.17, 0.13)) for s in (-1, 1))
    return [_solid(pen, head, "#e2705f"), Path(eyes, pen.dark)]


def _generator(pen: Pen) -> list[Path]:
    bolt = polygon(
        (0.1, -0.3), (-0.18, 0.06), (-0.02, 0.06), (-0.1, 0.3), (0.18, -0.07), (0.02, -0.07)
    )
    return [_solid(pen, polygon(*ring(6, 0.44)), "#8fe0a2"), Path(bolt, pen.dark)]


def _relic(pen: Pen) -> list[Path]:
    return [_solid(pen, polygon(*ring(10, 0.46, 0.21, y=0.03)), AMBER)]


def _cache(pen: Pen) -> list[Path]:
    shells = joined(
        polygon((x - 0.06, 0.18), (x - 0.06, -0.07), (x, -0.2), (x + 0.06, -0.07), (x + 0.06, 0.18))
        for x in (-0.2, 0, 0.2)
    )
    return [
        _solid(pen, rounded(Box.about(0, 0, 0.8, 0.62), 0.06), "#b9c48a"),
        Path(shells, pen.dark),
    ]


def _console(pen: Pen) -> list[Path]:
    stand = polygon((-0.08, 0.05), (0.08, 0.05), (0.3, 0.42), (-0.3, 0.42))
    prompt = polygon((-0.22, -0.3), (0.02, -0.17), (-0.22, -0.04))
    return [
        Path(stand, pen.dark),
        _solid(pen, rounded(Box.about(0, -0.17, 0.8, 0.5), 0.06), "#8fe0a2"),
        Path(joined([prompt, block(0.17, -0.07, 0.2, 0.06)]), pen.dark),
    ]


def _controls(pen: Pen) -> list[Path]:
    buttons = joined(oval(x, 0.19, 0.055) for x in (-0.2, 0, 0.2))
    trace = line(
        (-0.22, -0.1), (-0.1, -0.1), (-0.04, -0.19), (0.04, -0.02), (0.1, -0.1), (0.22, -0.1)
    )
    paths = [
        _solid(pen, rounded(Box.about(0, 0, 0.8, 0.72), 0.06), "#c3ccd4"),
        _solid(pen, block(0, -0.1, 0.56, 0.3), "#8fe0a2"),
        Path(buttons, pen.dark),
    ]
    if pen.fine:
        paths.append(_lines(pen, trace))
    return paths


def _acid_cell(pen: Pen) -> list[Path]:
    drop = blob((0, -0.3), (0, -0.3), (0.28, 0.2), (0, 0.27), (-0.28, 0.2))
    return [_solid(pen, blob(*ring(10, 0.52, 0.38)), "#d9483b"), _solid(pen, drop, ACID)]


def _leader(pen: Pen) -> list[Path]:
    points = [(-0.22, 0.18), (-0.27, -0.15), (-0.11, -0.02), (0, -0.25), (0.11, -0.02)]
    crown = polygon(*points, (0.27, -0.15), (0.22, 0.18))
    return [_solid(pen, oval(0, 0, 0.42), PURPLE), Path(crown, pen.on())]


def _blip(pen: Pen) -> list[Path]:
    return [
        _solid(pen, oval(0, 0, 0.38), GREEN),
        Path(oval(0, 0, 0.23), None, pen.on(), pen.line),
        Path(oval(0, 0, 0.09), pen.on()),
    ]


def _vent(pen: Pen) -> list[Path]:
    slats = joined(line((-0.22, y), (0.22, y)) for y in (-0.17, 0, 0.17))
    grille = rounded(Box.about(0, 0, 0.78, 0.78), 0.14)
    return [_solid(pen, grille, "#d9b8f0"), _lines(pen, slats, 1.8)]


def _hazard(pen: Pen) -> list[Path]:
    sign = polygon((0, -0.45), (0.47, 0.38), (-0.47, 0.38))
    warning = polygon((-0.07, -0.17), (0.07, -0.17), (0.03, 0.12), (-0.03, 0.12))
    return [_solid(pen, sign, LAMP), Path(warning + oval(0, 0.24, 0.06), pen.dark)]


def _switch(pen: Pen) -> list[Path]:
    lever = _lines(pen, line((-0.06, 0.18), (0.14, -0.14)), 2)
    ends = Path(oval(0.15, -0.16, 0.1) + block(-0.04, 0.2, 0.4, 0.1), pen.dark)
    return [_solid(pen, oval(0, 0, 0.43), ICE), lever, ends]


def _charge(pen: Pen) -> list[Path]:
    fuse = curve((0.1, -0.15), (0.2, -0.42), (0.4, -0.32))
    return [_lines(pen, fuse, 1.6), _solid(pen, oval(-0.04, 0.1, 0.33), "#e2705f")]


def _seal(pen: Pen) -> list[Path]:
    spokes = joined(line(polar(0.28, a), polar(0.28, a + 180)) for a in (30, 90, 150))
    return [_solid(pen, oval(0, 0, 0.43), AMBER), _lines(pen, spokes + oval(0, 0, 0.28), 1.3)]


def _casualty(pen: Pen) -> list[Path]:
    cross = block(0, 0, 0.54, 0.18) + block(0, 0, 0.18, 0.54)
    return [_solid(pen, oval(0, 0, 0.43), WHITE), Path(cross, pen.stroke(RED))]


_ARROW = polygon(
    (0, -0.4), (0.33, 0), (0.13, 0), (0.13, 0.36), (-0.13, 0.36), (-0.13, 0), (-0.33, 0)
)


def _arrow_in(pen: Pen) -> list[Path]:
    return [Path(_ARROW, pen.stroke(GREEN), pen.dark, pen.line, soft=True)]


def _arrow_out(pen: Pen) -> list[Path]:
    return [_solid(pen, _ARROW, WHITE)]


def _other(pen: Pen) -> list[Path]:
    return [_solid(pen, polygon(*ring(4, 0.48)), BONE)]


FEATURES: dict[str, Callable[[Pen], list[Path]]] = {
    "cryo-tank": _cryo_tank,
    "crate": _crate,
    "rubble": _rubble,
    "bulkhead": _bulkhead,
    "chute": _chute,
    "ladder": _ladder,
    "pitfall": _pitfall,
    LANDING: _landing,
    "idol": _idol,
    "generator": _generator,
    "relic": _relic,
    "cache": _cache,
    "controls": _controls,
    "acid-cell": _acid_cell,
    "leader": _leader,
    "blip": _blip,
    "twist-vent": _vent,
    "twist-hazard": _hazard,
    "twist-switch": _switch,
    "console": _console,
    "charge": _charge,
    "seal": _seal,
    "casualty": _casualty,
    "arrow-in": _arrow_in,
    "arrow-out": _arrow_out,
}


@cache
def _symbol(art: Callable[[Pen], list[Path]], pen: Pen) -> Symbol:
    return Symbol(f"icon{art.__name__.replace('_', '-')}-{pen.name}", art(pen))


def feature_icon(
    kind: str, x: float, y: float, pen: Pen, turns: int = 0, scale: float = 1
) -> list[Shape]:
    """A feature's picture. A kind that has none gets a diamond with its initial."""
    if kind in FEATURES:
        return [Stamp(_symbol(FEATURES[kind], pen), x, y, turns, scale)]
    initial = lettering(x, y, kind[:1].upper(), 0.48 * scale, pen.dark, 0.5)
    return [Stamp(_symbol(_other, pen), x, y, 0, scale), initial]


def _door(pen: Pen) -> list[Path]:
    if not pen.fine:
        return [Path(block(0, 0, 1.3, 0.36), pen.fill(AMBER), pen.dark, 0.08)]
    # Plain amber, so that it is never taken for the stripes of a join.
    leaves = block(-0.2, 0, 0.4, 0.38) + block(0.2, 0, 0.4, 0.38)
    ribs = joined(line((s * 0.2, y), (s * 0.34, y)) for s in (-1, 1) for y in (-0.1, 0, 0.1))
    spokes = joined(line(polar(0.12, a), polar(0.12, a + 180)) for a in (45, 135))
    return [
        _solid(pen, leaves, AMBER),
        _solid(pen, block(-0.44, 0, 0.1, 0.52) + block(0.44, 0, 0.1, 0.52), "#39424d"),
        _solid(pen, oval(0, 0, 0.12), "#c3ccd4"),
        _lines(pen, ribs + spokes),
    ]


def _lit_door(pen: Pen) -> list[Path]:
    """On a dark plate. Amber is the floor's own shade in grey, so this is paler and juts out."""
    return [Path(block(0, 0, 1.5, 0.42), LAMP, pen.dark, 0.08)]


def _locked(pen: Pen) -> list[Path]:
    bar = Path(block(0, 0, 1.3, 0.36), pen.stroke(RED), pen.dark, 0.08)
    return _door(pen) if pen.fine else [bar]


def _lock(pen: Pen) -> list[Path]:
    keyhole = oval(0, -0.06, 0.085) + polygon((0, -0.08), (0.08, 0.17), (-0.08, 0.17))
    plate = _solid(pen, oval(0, 0, 0.26 if pen.fine else 0.31), WHITE)
    return [plate, Path(keyhole, pen.stroke(RED))]


def _sphincter(pen: Pen) -> list[Path]:
    count = 12 if pen.fine else 6
    folds = joined(
        curve(polar(0.05, a), polar(0.26, a - 12), polar(0.4, a + 22))
        for a in range(0, 360, 360 // count)
    )
    if pen.fine:
        lips = _solid(pen, blob(*ring(24, 0.5, 0.43)), "#b8506a")
        flesh = [lips, _solid(pen, oval(0, 0, 0.38), FLESH)]
    else:
        flesh = [_solid(pen, oval(0, 0, 0.46), FLESH)]
    return [*flesh, _lines(pen, folds), Path(oval(0, 0, 0.07), pen.dark)]


DOORS = {"door": _door, "locked": _locked, "sphincter": _sphincter}


def door_symbol(kind: str, pen: Pen) -> Symbol:
    art = DOORS.get(kind, _door)
    return _symbol(_lit_door if art is _door and pen.night else art, pen)


def door_icon(
    kind: str, x: float, y: float, pen: Pen, turns: int = 0, scale: float = 1
) -> list[Shape]:
    """A door's picture. Unturned, it stands across a passage that runs north and south."""
    shapes: list[Shape] = [Stamp(door_symbol(kind, pen), x, y, turns, scale)]
    if kind == "locked":
        shapes.append(Stamp(_symbol(_lock, pen), x, y, 0, scale))
    return shapes
