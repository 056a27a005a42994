"""Squares, facings and straight lines."""

from functools import cache
from itertools import pairwise

COMPASS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def offset(square, facing, other):
    """How far another square lies ahead, and how far to the right."""
    (x, y), dx, dy = COMPASS[facing], other[0] - square[0], other[1] - square[1]
    return dx * x + dy * y, dy * x - dx * y


def distance(square, other):
    return max(abs(square[0] - other[0]), abs(square[1] - other[1]))


def is_within(squares, square, other):
    return square[2] == other[2] and distance(square, other) <= squares


def quarter_turns(facing, other):
    order = list(COMPASS)
    return (0, 1, 2, 1)[(order.index(other) - order.index(facing)) % 4]


def turned(facing, quarters):
    """Clockwise."""
    order = list(COMPASS)
    return order[(order.index(facing) + quarters) % 4]


def step_from(square, facing):
    return square[0] + COMPASS[facing][0], square[1] + COMPASS[facing][1], square[2]


def reading_order(square):
    return square[::-1]


def block(square):
    """Two by two, from the one to the north-west."""
    return [(square[0] + x, square[1] + y, square[2]) for y in (0, 1) for x in (0, 1)]


def beside(square):
    return [(square[0] + x, square[1] + y, square[2]) for x, y in COMPASS.values()]


def around(square):
    x, y, deck = square
    return [(x + i, y + j, deck) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]


def corner_squares(square, other):
    """The two squares between which a diagonal step passes."""
    return (square[0], other[1], square[2]), (other[0], square[1], square[2])


def gates(square, other):
    """What a line between two centres must pass: squares, and pairs that meet at a corner."""
    x, y, deck = square
    for gate in _gates(other[0] - x, other[1] - y):
        yield [(x + i, y + j, deck) for i, j in gate]


@cache
def _gates(dx, dy):
    # The line is cut wherever it crosses the grid, and the middle of each piece names a square.
    whole = 4 * max(abs(dx), 1) * max(abs(dy), 1)  # Its length, in parts that leave no fractions.
    cuts = {0, whole}
    for length in (abs(dx), abs(dy)):
        cuts |= {(2 * n + 1) * whole // (2 * length) for n in range(length)}
    middles = [(a + b) // 2 for a, b in pairwise(sorted(cuts))]
    cells = [tuple((d * t + whole // 2) // whole for d in (dx, dy)) for t in middles]
    found = [[cell] for cell in cells[1:-1]]
    for a, b in pairwise(cells):
        if a[0] != b[0] and a[1] != b[1]:
            found.append([(a[0], b[1]), (b[0], a[1])])
    return found
