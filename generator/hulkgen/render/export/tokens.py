"""The pictures on counters that stand for no feature of the board. Each is about one unit wide."""

from collections.abc import Callable
from typing import Literal

from hulkgen.render.drawing.palette import AMBER, BLUE, GREEN, PURPLE, RED, STEEL, WHITE, Pen
from hulkgen.render.drawing.shapes import (
    Path,
    blob,
    block,
    joined,
    line,
    oval,
    polar,
    polygon,
    ring,
)

Picture = Literal["sight", "jam", "flame", "cloud", "swirl", "blast", "shield", "drop", "star"]


def _sight(pen: Pen) -> list[Path]:
    hairs = joined(line(polar(0.14, a), polar(0.46, a)) for a in range(0, 360, 90))
    colour = pen.stroke(BLUE)
    return [
        Path(oval(0, 0, 0.32) + hairs, None, colour, pen.line * 3),
        Path(oval(0, 0, 0.04), colour),
    ]


def _jam(pen: Pen) -> list[Path]:
    return [
        Path(polygon(*ring(3, 0.52, y=0.1)), pen.fill(AMBER), pen.dark, pen.line * 1.5, soft=True),
        Path(block(0, -0.01, 0.08, 0.28) + oval(0, 0.23, 0.05), pen.dark),
    ]


def _flame(pen: Pen) -> list[Path]:
    tongues = [
        (0.04, -0.48),
        (0.04, -0.48),
        (0.1, -0.2),
        (0.2, -0.08),
        (0.27, -0.26),
        (0.27, -0.26),
    ]
    tongues += [(0.46, 0.2), (0.2, 0.46), (-0.2, 0.46), (-0.46, 0.16), (-0.25, -0.2), (-0.25, -0.2)]
    tongues += [(-0.16, 0), (-0.16, -0.3)]
    heart = blob((0, -0.04), (0, -0.04), (0.24, 0.3), (0, 0.44), (-0.24, 0.3))
    return [
        Path(blob(*tongues), pen.fill("#e8591c"), pen.dark, pen.line, soft=True),
        Path(heart, pen.fill("#ffd957"), pen.stroke("#ffd957"), pen.line),
    ]


def _cloud(pen: Pen) -> list[Path]:
    puffs = [(-0.24, 0.08, 0.2), (0.25, 0.1, 0.19), (0.05, -0.12, 0.25), (0, 0.14, 0.21)]
    return [Path(oval(*puff), pen.tint(STEEL, 0.4), pen.dark, pen.line) for puff in puffs]


def _swirl(pen: Pen) -> list[Path]:
    coil = line(*(polar(0.45 * step / 90, step * 10) for step in range(91)))
    return [Path(coil, None, pen.stroke(PURPLE), pen.line * 3, soft=True)]


def _blast(pen: Pen) -> list[Path]:
    return [
        Path(polygon(*ring(18, 0.48, 0.26)), pen.fill(RED), pen.dark, pen.line),
        Path(oval(0, 0, 0.16), pen.fill(AMBER), pen.dark, pen.line),
    ]


def _shield(pen: Pen) -> list[Path]:
    outline = polygon((-0.34, -0.4), (0.34, -0.4), (0.34, 0.14), (0, 0.45), (-0.34, 0.14))
    tick = line((-0.17, -0.04), (-0.04, 0.11), (0.19, -0.2))
    return [
        Path(outline, pen.fill(BLUE), pen.dark, pen.line),
        Path(tick, None, pen.on(), pen.line * 4),
    ]


def _drop(pen: Pen) -> list[Path]:
    return [
        Path(blob(*ring(12, 0.52, 0.33, 0.45, 0.36)), pen.fill("#c5e04a"), pen.dark, pen.line),
        Path(oval(-0.1, -0.08, 0.09) + oval(0.13, 0.1, 0.06), WHITE, pen.stroke(GREEN), pen.line),
    ]


def _star(pen: Pen) -> list[Path]:
    return [Path(polygon(*ring(8, 0.47, 0.17)), pen.fill(AMBER), pen.dark, pen.line)]


PICTURES: dict[Picture, Callable[[Pen], list[Path]]] = {
    "sight": _sight,
    "jam": _jam,
    "flame": _flame,
    "cloud": _cloud,
    "swirl": _swirl,
    "blast": _blast,
    "shield": _shield,
    "drop": _drop,
    "star": _star,
}


def scanner(pen: Pen) -> list[Path]:
    """The face of a blip: an echo on a motion tracker."""
    rings = joined(oval(0, 0, radius) for radius in (0.17, 0.31))
    hairs = line((-0.44, 0), (0.44, 0)) + line((0, -0.44), (0, 0.44))
    glow = "#7be39b"
    sweep = Path(polygon((0, 0), *(polar(0.43, a) for a in range(15, 76, 12))), GREEN)
    return [
        Path(oval(0, 0, 0.44), pen.fill("#12402a"), pen.dark, pen.line),
        *([] if pen.low else [sweep]),
        Path(rings + hairs, None, pen.on(glow), 0.012),
        Path(oval(*polar(0.25, 48), 0.07), pen.on("#e4ffea")),
    ]
