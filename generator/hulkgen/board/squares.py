"""Squares: their neighbours, the steps between them, and how they turn."""

from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from hulkgen.board.model import STEP, Facing, Feature
from hulkgen.values import Square

Cell = tuple[int, int]
"""x, y on a card or a section, which has no deck."""

Links = Mapping[Square, Sequence[Square]]
"""Ways between decks: a square -> the squares that it leads to."""

FACINGS: tuple[Facing, ...] = ("north", "east", "south", "west")


class End(NamedTuple):
    """The last square of a corridor, and the way out of it."""

    x: int
    y: int
    facing: Facing


class Bounds(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def neighbours(square: Square) -> tuple[Square, Square, Square, Square]:
    """The squares to the north, east, south and west, in the order of `FACINGS`."""
    x, y, deck = square
    return (x, y - 1, deck), (x + 1, y, deck), (x, y + 1, deck), (x - 1, y, deck)


def ahead(square: Square, facing: Facing, steps: int = 1) -> Square:
    across, down = STEP[facing]
    return square[0] + across * steps, square[1] + down * steps, square[2]


def reading_order(square: Square) -> tuple[int, int, int]:
    return square[2], square[1], square[0]


def ladders(features: Iterable[Feature], pitfalls: bool = False) -> dict[Square, list[Square]]:
    """The ways between decks, for `steps_from`. A pitfall leads down only."""
    links: dict[Square, list[Square]] = {}
    for feature in features:
        if feature.to is not None and (pitfalls or feature.kind == "ladder"):
            links.setdefault(feature.square, []).append(feature.to)
    return links


def steps_from(
    floor: Container[Square],
    starts: Iterable[Square],
    links: Links | None = None,
    limit: int | None = None,
) -> dict[Square, int]:
    """Orthogonal steps to each square in reach, nearest first. A ladder is one step."""
    steps = dict.fromkeys(starts, 0)
    edge, taken = list(steps), 0
    while edge and taken != limit:
        taken += 1
        reached = []
        for square in edge:
            beside: Sequence[Square] = neighbours(square)
            if links and square in links:
                beside = (*beside, *links[square])
            for other in beside:
                if other in floor and other not in steps:
                    steps[other] = taken
                    reached.append(other)
        edge = reached
    return steps


def patches(squares: Iterable[Square], links: Links | None = None) -> list[list[Square]]:
    """The squares in connected groups. The groups come in the reading order of their firsts."""
    left = set(squares)
    found = []
    for square in sorted(left, key=reading_order):
        if square in left:
            found.append(list(steps_from(left, [square], links)))
            left.difference_update(found[-1])
    return found


def has_block(squares: Collection[Square], side: int) -> bool:
    """Whether the squares hold a full block of `side` by `side`."""
    held = set(squares)
    return len(held) >= side * side and any(
        all((x + across, y + down, deck) in held for across in range(side) for down in range(side))
        for x, y, deck in held
    )


def way_out(floor: Container[Square], square: Square) -> Facing | None:
    """The way a corridor points at its last square, or None if this is no such square."""
    beside = [other in floor for other in neighbours(square)]
    return FACINGS[beside.index(True) - 2] if sum(beside) == 1 else None


def bounds(squares: Iterable[Square] | Iterable[Cell]) -> Bounds:
    xs, ys, *_ = zip(*squares, strict=True)
    return Bounds(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def turn_facing(facing: Facing, turns: int) -> Facing:
    """A facing after clockwise quarter turns. Two give the opposite way."""
    return FACINGS[(FACINGS.index(facing) + turns) % 4]


def turn_cell(cell: Cell, size: tuple[int, int], turns: int) -> Cell:
    """Where a cell of a card lies once the card has turned clockwise, with its top left at 0, 0."""
    (x, y), (width, height) = cell, size
    right, below = width - 1 - x, height - 1 - y
    return ((x, y), (below, x), (right, below), (y, right))[turns % 4]


def turn_end(end: End, size: tuple[int, int], turns: int) -> End:
    return End(*turn_cell((end.x, end.y), size, turns), turn_facing(end.facing, turns))
