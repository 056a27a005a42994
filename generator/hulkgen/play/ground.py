"""A board as tables for quick play. A square is its number, and a set of squares is an integer."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from hulkgen.board.model import Board
from hulkgen.board.squares import reading_order
from hulkgen.board.terrain import Terrain
from hulkgen.values import Square

OFF = -1
"""In place of a square: off the board."""

OFFSETS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""The eight directions, clockwise from north. Facing `f`, from 0 to 3, is direction `2 * f`."""

FORWARD = (7, 0, 1)
BACK = (3, 4, 5)
"""Directions, counted clockwise from the one that a model faces."""


class Way(NamedTuple):
    """A step to a neighbouring square."""

    to: int
    direction: int
    corners: int
    """For a diagonal, the floor beside the corner. The step is barred when all of it is filled."""


class Hole(NamedTuple):
    """One end of a ladder or a pitfall."""

    to: int
    leads_down: bool
    top: int
    """The square of the feature that makes it."""
    terrain: Terrain


def each(squares: int) -> Iterator[int]:
    """The squares of a set, lowest first."""
    while squares:
        lowest = squares & -squares
        yield lowest.bit_length() - 1
        squares ^= lowest


def set_of(squares: Iterable[int]) -> int:
    found = 0
    for square in squares:
        found |= 1 << square
    return found


def bearing(direction: int, facing: int) -> int:
    """A direction as a model sees it: 0 is straight ahead, and 4 straight behind."""
    return (direction - 2 * facing) % 8


class Ground:
    """What never changes in a game."""

    def __init__(self, board: Board, terrain: Mapping[str, Terrain]) -> None:
        self.squares: list[Square] = sorted(board.floor, key=reading_order)
        self.number = {square: number for number, square in enumerate(self.squares)}
        self.bit = [1 << number for number in range(len(self.squares))]
        self.all = (1 << len(self.squares)) - 1
        self.beside = [self._beside(square) for square in self.squares]
        """Each square's neighbour in each direction, or `OFF`."""
        self.around = [set_of(n for n in beside if n != OFF) for beside in self.beside]
        self.ways = [self._ways(beside) for beside in self.beside]
        self.section = [0] * len(self.squares)
        for section in board.sections:
            squares = self.set_of(section.squares)
            for square in each(squares):
                self.section[square] = squares
        self.doors = self.set_of(door.square for door in board.doors)
        self.holes = self._holes(board, terrain)
        self._within: dict[tuple[int, int], int] = {}

    def set_of(self, squares: Iterable[Square]) -> int:
        return set_of(self.number[square] for square in squares)

    def range(self, one: int, other: int) -> int:
        """The larger of the two offsets, and at least 1 between decks."""
        (x, y, deck), (other_x, other_y, other_deck) = self.squares[one], self.squares[other]
        return max(abs(x - other_x), abs(y - other_y), abs(deck - other_deck))

    def within(self, square: int, reach: int) -> int:
        """The squares at a range of `reach` or less."""
        found = self._within.get((square, reach))
        if found is None:
            near = (n for n in range(len(self.squares)) if self.range(square, n) <= reach)
            found = self._within[square, reach] = set_of(near)
        return found

    def adjoining(self, square: int) -> int:
        """The squares of the sections that touch this square's section."""
        own, touching = self.section[square], 0
        for inside in each(own):
            for neighbour in self.beside[inside][::2]:
                if neighbour != OFF:
                    touching |= self.section[neighbour]
        return touching & ~own

    def below(self, square: int) -> int:
        """Where a fall from a square ends, or `OFF` if there is no floor there."""
        if (hole := self.holes.get(square)) and hole.leads_down:
            return hole.to
        x, y, deck = self.squares[square]
        return self.number.get((x, y, deck + 1), OFF)

    def _beside(self, square: Square) -> tuple[int, ...]:
        x, y, deck = square
        return tuple(self.number.get((x + dx, y + dy, deck), OFF) for dx, dy in OFFSETS)

    @staticmethod
    def _ways(beside: tuple[int, ...]) -> dict[int, Way]:
        """Straight steps first, so that a search prefers them."""
        ways = {}
        for direction in (0, 2, 4, 6, 1, 3, 5, 7):
            to, is_diagonal = beside[direction], direction % 2 == 1
            flanks = (beside[direction - 1], beside[(direction + 1) % 8]) if is_diagonal else ()
            corners = set_of(flank for flank in flanks if flank != OFF)
            if to != OFF and (corners or not is_diagonal):
                ways[to] = Way(to, direction, corners)
        return ways

    def _holes(self, board: Board, terrain: Mapping[str, Terrain]) -> dict[int, Hole]:
        holes = {}
        for feature in board.features:
            if feature.to in self.number and feature.to[2] > feature.square[2]:
                top, foot = self.number[feature.square], self.number[feature.to]
                kind = terrain.get(feature.kind, Terrain())
                holes[top] = Hole(foot, True, top, kind)
                holes.setdefault(foot, Hole(top, False, top, kind))
        return holes
