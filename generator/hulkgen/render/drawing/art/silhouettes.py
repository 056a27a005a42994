"""The outline of the place in which a mission is fought, worked out from its name.

Each is about 100 long and lies round the origin. Its parts overlap, and are painted as one mass.
"""

from math import cos, pi, radians, sin
from typing import Literal

from msgspec import Struct

from hulkgen.render.drawing.art.grain import Grain
from hulkgen.render.drawing.shapes import Point, polar

Kind = Literal["hulk", "hive", "citadel"]
Part = list[Point]

GROUND = 17
"""How far below the origin a citadel stands."""


class Silhouette(Struct):
    far: list[Part] = []
    """What lies behind, and so looks paler."""
    near: list[Part] = []
    seams: list[Part] = []
    """Open lines on the near mass."""
    lights: list[Point] = []


def silhouette(name: str, kind: Kind) -> Silhouette:
    grain = Grain(kind, name)
    return {"hulk": _hulk, "hive": _hive, "citadel": _citadel}[kind](grain)


def _turned(part: Part, degrees: float, x: float, y: float) -> Part:
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return [(x + a * c - b * s, y + a * s + b * c) for a, b in part]


def _slab(left: float, top: float, right: float, bottom: float) -> Part:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _tower(x: float, foot: float, width: float, height: float) -> Part:
    """A stepped tower with two pinnacles and a needle. One of negative height hangs down."""
    profile = (
        (0.62, 0), (0.5, 0.22), (0.5, 0.44), (0.56, 0.45), (0.45, 0.68), (0.36, 0.47),
        (0.27, 0.5), (0.27, 0.64), (0.06, 0.84), (0.015, 1.12),
    )  # fmt: skip
    right = [(x + across * width, foot - up * height) for across, up in profile]
    return right + [(2 * x - a, b) for a, b in reversed(right)]


def _rock(grain: Grain, x: float, y: float, across: float, down: float, corners: int = 22) -> Part:
    angles = (360 * (n + grain.about(0.35)) / corners for n in range(corners))
    rim = (polar(grain.between(0.82, 1.08), angle) for angle in angles)
    return [(x + a * across, y + b * down) for a, b in rim]


def _ship(grain: Grain, length: float) -> Silhouette:
    """One wreck, with its bow to the left."""
    half, beam = length / 2, length * grain.between(0.036, 0.046)
    bows: list[Part] = [
        [(-7, 0.9), (-2.5, -0.9), (0, -1.5), (0.6, -1), (0.6, 1), (-1, 1.7)],
        [(-8, 0), (-4, -0.3), (-3, -1.2), (0.4, -1.5), (0.4, 1.5), (-3, 1.2), (-4, 0.3)],
        [(-6, -1), (0.4, -1.2), (0.4, 1.9), (-2.5, 1.9), (-3, 0.9), (-7.5, 0.6), (-4, 0)],
    ]  # fmt: skip
    neck, stern = -half + 7 * beam, half - 2 * beam
    parts = [
        [(neck + a * beam, b * beam) for a, b in grain.pick(bows)],
        _slab(neck, -beam * 0.8, stern, beam * 0.8),
        _slab(stern - 5 * beam, -beam * 1.45, stern, beam * 1.3),
    ]
    for row in (-0.95, 0, 0.9):
        y, end = row * beam, half - abs(row) * beam * 0.7
        bell = [(stern, 0.18), (end - beam * 0.7, 0.26), (end, 0.42)]
        parts.append(
            [(x, y - r * beam) for x, r in bell] + [(x, y + r * beam) for x, r in bell[::-1]]
        )
    for place, rise in ((1, 2.4), (2.5, 4.2), (4, 3.1), (5.4, 2.2)):
        height = beam * rise * grain.between(0.75, 1.15)
        parts.append(_tower(stern - place * beam, -beam * 0.8, beam * 1.35, height))
    x = neck + beam * 1.4
    while x < stern - 6 * beam:
        parts.append(_tower(x, -beam * 0.5, beam * 0.8, beam * grain.between(0.8, 2.2)))
        parts.append(_slab(x, 0, x + beam * 0.6, beam * grain.between(0.9, 1.4)))
        x += beam * grain.between(0.9, 1.7)
    parts.append(_tower(stern - 3 * beam, beam, beam * 1.2, -beam * grain.between(1.6, 3)))
    ribs = [neck + beam * 1.1 * n for n in range(1, int((stern - neck) / beam / 1.1))]
    seams = [[(x, beam * 0.15), (x, beam * 0.6)] for x in ribs]
    seams += [[(x - beam * 1.1, -beam * 0.1), (x, -beam * 0.1)] for x in ribs]
    lights = [(x, -beam * 0.45) for x in ribs if grain.between(0, 1) < 0.45]
    return Silhouette([], parts, seams, lights)


def _hulk(grain: Grain) -> Silhouette:
    """Wrecks, driven through a core of rock and ice."""
    hulk, core = Silhouette(), grain.between(-6, 4)
    for slant in grain.shuffled([-58, -30, 24, 48, 152, 205])[:3]:
        wreck = _ship(grain, grain.between(44, 58))
        at = core + grain.about(18), grain.about(3)
        angle = slant + grain.about(9)
        hulk.far += [_turned(part, angle, *at) for part in wreck.near]
    hulk.far.append(_rock(grain, core + grain.about(10), grain.about(3), 21, 13))
    for x, y, length, angle in (
        (core + grain.about(12), 8, grain.between(40, 54), grain.pick((-24, 21, 162, 200))),
        (-17, grain.about(4), grain.between(60, 70), grain.between(-14, 12)),
        (13, grain.about(3), grain.between(68, 78), grain.between(-12, 10)),
    ):
        wreck = _ship(grain, length)
        hulk.near += [_turned(part, angle, x, y) for part in wreck.near]
        hulk.lights += _turned(wreck.lights, angle, x, y)
        seams = [_turned(seam, angle, x, y) for seam in wreck.seams]
        hulk.seams += [seam for seam in seams if all(abs(a - core) > 17 for a, _ in seam)]
    for shift in (-8, 0, 9):
        x, y = core + shift + grain.about(3), grain.between(0, 7)
        across, down = grain.between(8, 13), grain.between(6, 10)
        hulk.near.append(_rock(grain, x, y, across, down))
        hulk.seams.append(_rock(grain, x, y + 2, across * 0.62, down * 0.5, 14)[4:9])
        hulk.near.append(_tower(x + grain.about(4), y + 3, 2.2, -down - grain.between(0, 5)))
    for _ in range(16):
        size = grain.between(0.25, 1.1)
        x, y = polar(1, grain.between(0, 360))
        reach = grain.between(0.8, 1.2)
        hulk.near.append(_rock(grain, x * 42 * reach, y * 19 * reach, size * 1.3, size, 6))
    return hulk


def _limb(start: Point, heading: float, length: float, width: float, curl: float) -> Part:
    """A tapering horn or tendril. `curl` is how many degrees it bends, most of them at its tip."""
    steps, at = 14, start
    left: Part = []
    right: Part = []
    for step in range(steps + 1):
        share = step / steps
        angle = heading + curl * (share**2 * 1.5 - 0.5 * sin(share * pi))
        left.append(polar(width * (1 - share) / 2, angle - 90, *at))
        right.append(polar(width * (1 - share) / 2, angle + 90, *at))
        at = polar(length / steps, angle, *at)
    return left + right[::-1]


def _hive(grain: Grain) -> Silhouette:
    """A living ship: a plated back, spines, and feelers round its mouth."""
    hive, count = Silhouette(), grain.pick((11, 12, 14))
    arch, girth = grain.between(4, 8), grain.between(8, 10.5)
    for number in range(count):
        share = number / (count - 1)
        x, y = -22 + 60 * share, 2 - arch * sin(share * pi)
        size = girth * (0.2 + 0.8 * sin((0.22 + 0.76 * share) * pi))
        rim = (polar(1, angle) for angle in range(0, 360, 18))
        plate = [(x + a * 5.2 - b * size * 0.25, y + b * size) for a, b in rim]
        hive.near.append(plate)
        hive.seams.append([(a - 2, y + (b - y) * 0.85) for a, b in plate[1:10]])
        hive.near.append(_limb((x, y - size * 0.7), 20, size * grain.between(0.9, 1.6), 3.2, 55))
        hive.far.append(_limb((x + 2, y), 12, size * grain.between(1.7, 2.5), 4, 45))
        layer = hive.near if number % 2 else hive.far
        layer.append(_limb((x, y + size * 0.6), 175, size * grain.between(1, 2), 2, -90))
        hive.lights.append((x, y + size * 0.3))
    hive.near.append(_limb((36, 1), 110, 17, 4.4, grain.pick((-130, 90))))
    for heading in (236, 252, 266, 280, 296):
        for layer in (hive.far, hive.near):
            length, curl = grain.between(17, 30), grain.about(150)
            layer.append(_limb((-23, 2 + (270 - heading) / 9), heading, length, 2.6, curl))
    return hive


def _citadel(grain: Grain) -> Silhouette:
    """Towers on a crag, for a mission that names no ship."""
    place = Silhouette()
    for layer, reach, tallest in ((place.far, 52, 30), (place.near, 40, 36)):
        x = -reach + grain.between(0, 3)
        while x < reach:
            height = 6 + (tallest - 6) * (1 - abs(x) / reach) ** 1.5 * grain.between(0.55, 1.1)
            width = 2.6 + height * 0.14
            layer.append(_tower(x, GROUND, width, height))
            layer.append(_slab(x, GROUND - height * 0.3, x + width * 1.3, GROUND))
            if layer is place.near:
                place.seams.append([(x, GROUND - height * 0.08), (x, GROUND - height * 0.3)])
                place.lights.append((x, GROUND - height * grain.pick((0.4, 0.55))))
            x += width * grain.between(0.9, 1.35)
    crest = [(x, GROUND - 2 + abs(x) / 24 + grain.about(0.9)) for x in range(-240, 241, 4)]
    place.near.append([*crest, (240, 400), (-240, 400)])
    return place
