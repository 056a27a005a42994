"""A space hulk at true scale: deck plates, grilles, pipes and hazard stripes.

Each function draws one square about the origin. Walls and joins lie on its north side, and
passages run north and south.
"""

from hulkgen.render.drawing.floors.skin import HAIR, INNER_WALL, LOW_WALL, OUTER_WALL, PENCIL, Skin
from hulkgen.render.drawing.palette import AMBER, BLACK, DARK, WHITE, Pen, mix
from hulkgen.render.drawing.shapes import (
    Box,
    Colour,
    Path,
    Steps,
    block,
    curve,
    joined,
    line,
    oval,
    polar,
    polygon,
    rectangle,
    ring,
    rounded,
)

PLATE = "#a3aeb8"
TILE = "#cbbd9a"
SEAM = "#2c343f"
HULL = "#39434f"
COPPER = "#c07a45"
PIPE = "#93a1ae"


def _light(colour: Colour, share: float = 0.35) -> Colour:
    return mix(colour, WHITE, share)


def _shade(colour: Colour, share: float = 0.3) -> Colour:
    return mix(colour, DARK, share)


def _plate(pen: Pen, colour: Colour = PLATE) -> list[Path]:
    """A bevelled plate, riveted at its corners."""
    corners = ring(4, 0.51, start=45)
    rivets = joined(oval(x, y, 0.02) for x, y in corners)
    if pen.low:
        return [Path(rivets, None, PENCIL, HAIR)]
    return [
        Path(rounded(Box.about(0, 0, 0.968, 0.968), 0.03), _shade(colour, 0.15)),
        Path(block(0, 0, 0.9), colour, _light(colour), 0.012),
        Path(rivets, _light(colour, 0.5), _shade(colour, 0.55), 0.01),
    ]


def _sunk(pen: Pen, steps: Steps, colour: Colour) -> Path:
    """A part let into the plate."""
    if pen.low:
        return Path(steps, None, PENCIL, HAIR)
    return Path(steps, colour, _shade(colour, 0.45), 0.012)


def _grille(pen: Pen) -> list[Path]:
    rows = [0.085 * (row - 3) for row in range(7)]
    frame = _sunk(pen, rounded(Box.about(0, 0, 0.56, 0.68), 0.04), _shade(PLATE, 0.18))
    if pen.low:
        slats = joined(line((-0.2, y), (0.2, y)) for y in rows[::2])
        return [*_plate(pen), frame, Path(slats, None, PENCIL, HAIR)]

    def slots(drop: float) -> Steps:
        return joined(
            line((s * 0.05, y + drop), (s * 0.21, y + drop)) for y in rows for s in (-1, 1)
        )

    return [
        *_plate(pen),
        frame,
        Path(slots(0.01), None, _light(PLATE), 0.042, soft=True),
        Path(slots(0), None, SEAM, 0.042, soft=True),
    ]


def _tread(pen: Pen) -> list[Path]:
    def ribs(drop: float, count: int, pitch: float) -> Steps:
        steps: Steps = []
        for row in range(count):
            for column in range(count):
                x, y = (pitch * (i - (count - 1) / 2) + drop for i in (column, row))
                lean = 0.03 if (row + column) % 2 else -0.03
                steps += line((x - 0.03, y - lean), (x + 0.03, y + lean))
        return steps

    if pen.low:
        return [*_plate(pen), Path(ribs(0, 3, 0.18), None, PENCIL, HAIR)]
    return [
        *_plate(pen),
        Path(ribs(0.005, 5, 0.125), None, _shade(PLATE, 0.4), 0.026, soft=True),
        Path(ribs(-0.003, 5, 0.125), None, _light(PLATE, 0.45), 0.02, soft=True),
    ]


def _duct(pen: Pen) -> list[Path]:
    """A trench with pipes in it."""
    trench = _sunk(pen, rounded(Box.about(0, 0, 0.46, 0.7), 0.03), SEAM)
    if pen.low:
        pipes = joined(line((x, -0.35), (x, 0.35)) for x in (-0.08, 0.08))
        return [*_plate(pen), trench, Path(pipes, None, PENCIL, HAIR)]
    paths = [*_plate(pen), trench]
    for x, width, colour in ((-0.13, 0.11, PIPE), (0.01, 0.08, COPPER), (0.135, 0.09, "#5f8f86")):
        paths += _pipe(line((x, -0.345), (x, 0.345)), width, colour)
    straps = joined(block(0, y, 0.5, 0.06) for y in (-0.19, 0.19))
    return [*paths, _sunk(pen, straps, PLATE)]


def _pipe(steps: Steps, width: float, colour: Colour) -> list[Path]:
    tones = ((1, _shade(colour, 0.4)), (0.68, colour), (0.2, _light(colour, 0.55)))
    return [Path(steps, None, tone, width * share) for share, tone in tones]


def _fan(pen: Pen) -> list[Path]:
    blades = joined(
        curve(polar(0.07, a), polar(0.2, a), polar(0.27, a + 35)) for a in range(0, 360, 45)
    )
    if pen.low:
        rotor = [Path(blades, None, PENCIL, HAIR)]
    else:
        rotor = [
            Path(oval(0, 0, 0.285), SEAM),
            Path(blades, None, _shade(PLATE, 0.15), 0.06),
            Path(oval(0, 0, 0.285), None, _shade(PLATE, 0.5), 0.03),
        ]
    return [
        *_plate(pen),
        _sunk(pen, oval(0, 0, 0.34), _light(PLATE, 0.2)),
        *rotor,
        _sunk(pen, oval(0, 0, 0.08), _light(PLATE)),
    ]


def _tile(pen: Pen) -> list[Path]:
    octagon = polygon(*ring(8, 0.39, start=22.5))
    if pen.low:
        return [Path(octagon, None, PENCIL, HAIR)]
    inlay = Path(polygon(*ring(8, 0.33, start=22.5)), None, _light(TILE, 0.55), 0.012)
    return [*_plate(pen, TILE), Path(octagon, _light(TILE, 0.25), _shade(TILE, 0.25), 0.014), inlay]


def _drain(pen: Pen) -> list[Path]:
    holes = joined(oval(x, y, 0.028) for x, y in [(0, 0), *ring(6, 0.105)])
    return [*_tile(pen), _sunk(pen, oval(0, 0, 0.18), _shade(TILE, 0.12)), _sunk(pen, holes, SEAM)]


def _emblem(pen: Pen) -> list[Path]:
    teeth = [
        polar(r, a + d)
        for a in range(0, 360, 36)
        for r, d in ((0.22, -11), (0.28, -7), (0.28, 7), (0.22, 11))
    ]
    return [
        *_tile(pen),
        _sunk(pen, polygon(*teeth), "#a88c4f"),
        _sunk(pen, oval(0, 0, 0.15), _light(TILE, 0.25)),
        _sunk(pen, polygon(*ring(8, 0.13, 0.045)), "#8e3b2f"),
    ]


def _wall(pen: Pen) -> list[Path]:
    if pen.low:
        return [Path(rectangle(Box(-0.5, -0.5, 0.5, LOW_WALL - 0.5)), BLACK)]
    y = INNER_WALL * 0.65 - 0.5
    return [
        Path(rectangle(Box(-0.5, -0.5, 0.5, INNER_WALL - 0.5)), DARK),
        Path(
            joined(line((x - 0.11, y), (x + 0.11, y)) for x in (-0.28, 0.28)),
            None,
            "#5a6775",
            0.016,
            soft=True,
        ),
        Path(line((-0.06, y), (0.06, y)), None, "#ffe9a0", 0.016, soft=True),
    ]


def _hazard_stripes(box: Box, count: int) -> Steps:
    pitch = box.width / (count + 0.25)
    corners = ((0, box.bottom), (0.75, box.top), (1.25, box.top), (0.5, box.bottom))
    return joined(
        polygon(*((box.left + pitch * (i + x), y) for x, y in corners)) for i in range(count)
    )


def _join(pen: Pen) -> list[Path]:
    strip = Box(-0.5, -0.5, 0.5, -0.425)
    if pen.low:
        slants = joined(line((x / 10, -0.425), (x / 10 + 0.07, -0.5)) for x in range(-5, 5))
        return [Path(slants + line((-0.5, -0.425), (0.5, -0.425)), None, BLACK, 0.01)]
    return [
        Path(rectangle(strip), AMBER),
        Path(_hazard_stripes(strip, 7), DARK),
        Path(
            line((-0.5, -0.425), (0.5, -0.425)) + line((-0.5, -0.495), (0.5, -0.495)),
            None,
            DARK,
            0.012,
        ),
    ]


def _hull(pen: Pen) -> list[Path]:
    """Pipes on the outside of a wall."""
    y = -0.5 - OUTER_WALL / 2
    clamps = joined(block(x, y, 0.07, OUTER_WALL) for x in (-0.25, 0.25))
    if pen.low:
        hatching = (line((x / 10, -0.5), (x / 10 + 0.07, -0.59)) for x in range(-5, 5))
        return [Path(joined(hatching), None, PENCIL, HAIR)]
    return [
        *_pipe(line((-0.5, y - 0.025), (0.5, y - 0.025)), 0.062, PIPE),
        *_pipe(line((-0.5, y + 0.04), (0.5, y + 0.04)), 0.04, COPPER),
        Path(clamps, "#5a6775", DARK, 0.01),
    ]


def _post(pen: Pen) -> list[Path]:
    """Where two walls meet, outside the square's north-west corner."""
    at = -0.5 - OUTER_WALL / 2
    if pen.low:
        return []
    return [
        Path(block(at, at, OUTER_WALL), "#5a6775", DARK, 0.01),
        Path(oval(at, at, 0.03), PIPE, DARK, 0.01),
    ]


HULK = Skin(
    name="hulk",
    seam=SEAM,
    hull_colour=HULL,
    wall_colour=DARK,
    passages=(_grille, _tread, _grille, _duct, _tread),
    bare=_plate,
    junction=_fan,
    rooms=(_tile, _tile, _drain, _tile, _tile),
    centre=_emblem,
    wall=_wall,
    join=_join,
    hull=_hull,
    post=_post,
)
