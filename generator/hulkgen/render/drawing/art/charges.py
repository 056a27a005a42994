"""The emblems on badges. Each fits a circle of radius 1 about the origin."""

from collections.abc import Callable

from hulkgen.render.drawing.shapes import Point, Steps, block, joined, polar, polygon, ring


def _mirrored(*right: Point) -> Steps:
    """A shape from its right half, given from the top down."""
    return polygon(*right, *((-x, y) for x, y in reversed(right)))


def _hole(*points: Point) -> Steps:
    """A clockwise shape, run backward so that it is cut out of what lies round it."""
    return polygon(*reversed(points))


def _sword() -> Steps:
    return _mirrored(
        (0.1, -1.05), (0.18, -0.92), (0.08, -0.8), (0.08, -0.52), (0.48, -0.52), (0.62, -0.64),
        (0.62, -0.22), (0.48, -0.33), (0.18, -0.33), (0.18, 0.72), (0, 1.15),
    )  # fmt: skip


def _tower() -> Steps:
    walls = _mirrored(
        (0.14, -0.9), (0.14, -0.66), (0.34, -0.66), (0.34, -0.9), (0.62, -0.9), (0.62, -0.42),
        (0.42, -0.24), (0.46, 0.6), (0.62, 0.68), (0.62, 0.86),
    )  # fmt: skip
    return walls + _hole((0, 0.02), (0.18, 0.26), (0.18, 0.7), (-0.18, 0.7), (-0.18, 0.26))


def _star() -> Steps:
    return polygon(*ring(16, 1.1, 0.3, 0.62, 0.3))


def _key() -> Steps:
    bow = polygon(*ring(4, 0.52, y=-0.55)) + _hole(*ring(4, 0.22, y=-0.55))
    teeth = block(0.28, 0.5, 0.4, 0.18) + block(0.28, 0.82, 0.4, 0.18)
    return bow + block(0, 0.42, 0.22, 1.2) + teeth


def _flame() -> Steps:
    return polygon(
        (0.08, -1.08), (0.14, -0.66), (0.36, -0.3), (0.34, -0.02), (0.6, -0.34), (0.72, 0.2),
        (0.58, 0.64), (0.22, 0.92), (0.26, 0.56), (0, 0.14), (-0.26, 0.56), (-0.22, 0.92),
        (-0.58, 0.64), (-0.72, 0.2), (-0.52, -0.48), (-0.36, -0.1), (-0.26, -0.62),
    )  # fmt: skip


def _bolt() -> Steps:
    return polygon(
        (-0.12, -0.98), (0.52, -0.98), (0.14, -0.24), (0.62, -0.24), (-0.26, 1.1), (-0.06, 0.16),
        (-0.56, 0.16),
    )  # fmt: skip


def _anvil() -> Steps:
    return polygon(
        (-0.95, -0.48), (-0.4, -0.48), (-0.4, -0.58), (0.85, -0.58), (0.85, -0.26), (0.4, -0.08),
        (0.3, 0.22), (0.62, 0.46), (0.62, 0.64), (-0.5, 0.64), (-0.5, 0.46), (-0.18, 0.22),
        (-0.26, -0.06), (-0.64, -0.16),
    )  # fmt: skip


def _hourglass() -> Steps:
    glass = _mirrored(
        (0.62, -0.9), (0.62, -0.7), (0.48, -0.7), (0.42, -0.36), (0.1, 0), (0.42, 0.36),
        (0.48, 0.7), (0.62, 0.7), (0.62, 0.9),
    )  # fmt: skip
    return glass + _hole((-0.3, -0.68), (0.3, -0.68), (0.25, -0.42), (0, -0.16), (-0.25, -0.42))


def _cog() -> Steps:
    tooth = ((0.62, -15), (0.88, -9), (0.88, 9), (0.62, 15))
    rim = [polar(radius, angle + turn) for angle in range(0, 360, 45) for radius, turn in tooth]
    return polygon(*rim) + _hole(*ring(16, 0.32))


def _hammer() -> Steps:
    return _mirrored(
        (0, -1.08), (0.16, -0.78), (0.42, -0.76), (0.72, -0.88), (0.72, -0.14), (0.42, -0.26),
        (0.12, -0.24), (0.12, 0.76), (0.2, 0.88), (0, 1.08),
    )  # fmt: skip


def _crown() -> Steps:
    points = _mirrored((0, -0.9), (0.3, -0.1), (0.84, -0.62), (0.62, 0.32))
    return points + block(0, 0.56, 1.24, 0.24)


def _bell() -> Steps:
    body = _mirrored(
        (0.12, -0.98), (0.14, -0.76), (0.36, -0.62), (0.46, -0.3), (0.52, 0.2), (0.78, 0.46),
        (0.78, 0.58),
    )  # fmt: skip
    return body + polygon(*ring(8, 0.19, y=0.82))


def _arrowhead() -> Steps:
    return _mirrored((0, -1.05), (0.76, 0.55), (0.15, 0.16), (0.15, 0.95))


def _chevrons() -> Steps:
    return joined(
        _mirrored((0, y), (0.7, y + 0.5), (0.7, y + 0.84), (0, y + 0.34))
        for y in (-1.02, -0.5, 0.02)
    )


def _anchor() -> Steps:
    arms = _mirrored(
        (0.11, -0.64), (0.11, -0.5), (0.46, -0.5), (0.46, -0.3), (0.11, -0.3), (0.11, 0.6),
        (0.38, 0.52), (0.52, 0.34), (0.38, 0.28), (0.8, -0.04), (0.8, 0.42), (0.52, 0.76),
        (0, 1.02),
    )  # fmt: skip
    return arms + polygon(*ring(8, 0.25, y=-0.82)) + _hole(*ring(8, 0.1, y=-0.82))


def claws() -> Steps:
    """Three slashes: the mark of any side that arrives as blips."""
    slash = ((0.3, -1), (0.26, -0.4), (0.08, 0.3), (-0.3, 1), (-0.17, 0.2), (-0.02, -0.42))
    return joined(
        polygon(*((shift + x * size, y * size + shift * 0.16) for x, y in slash))
        for shift, size in ((-0.52, 0.8), (0, 1.05), (0.52, 0.8))
    )


CHARGES: tuple[Callable[[], Steps], ...] = (
    _sword, _tower, _star, _key, _flame, _bolt, _anvil, _hourglass, _cog, _hammer, _crown,
    _bell, _arrowhead, _chevrons, _anchor,
)  # fmt: skip
