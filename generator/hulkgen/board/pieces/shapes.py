"""The shapes of card sections."""

from msgspec import Struct, structs

from hulkgen.board.letters.grid import Grid, read_grid
from hulkgen.board.model import STEP, Facing
from hulkgen.board.squares import Cell, End, bounds, patches, turn_cell, turn_end
from hulkgen.errors import quoted
from hulkgen.values import Id, Located

MOST_SQUARES = 200

HIVE = "hive-"
"""Starts the kind of each cell of a hive ship, which is printed and so can have any shape."""

_ARROWS: dict[str, Facing] = {"^": "north", ">": "east", "v": "south", "<": "west"}


class Shape(Struct, frozen=True, cache_hash=True):
    """A section's squares, which start at 0, 0, and the ends at which another can join it."""

    id: str
    name: str
    squares: tuple[Cell, ...]
    ends: tuple[End, ...]
    is_room: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return bounds(self.squares)[2:]

    @property
    def is_straight(self) -> bool:
        """Whether it is one row of squares, open at both ends and nowhere else."""
        ways = sorted(end.facing for end in self.ends)
        width, height = self.size
        return (height, ways) == (1, ["east", "west"]) or (width, ways) == (1, ["north", "south"])

    def turned(self, turns: int) -> "Shape":
        size = self.size
        return structs.replace(
            self,
            squares=tuple(sorted(turn_cell(cell, size, turns) for cell in self.squares)),
            ends=tuple(sorted(turn_end(end, size, turns) for end in self.ends)),
        )


class TypedShape(Struct, frozen=True):
    id: Id
    map: Located
    name: str = ""
    room: bool = False


class ShapeFile(Struct, frozen=True):
    sections: tuple[TypedShape, ...]


def read_shape(typed: TypedShape) -> Shape:
    """The shape drawn: `o` is floor, and an arrow stands outside each end, pointing away."""
    grid = read_grid(typed.map)
    floor = [(x, y) for x, y, letter in grid.letters() if letter == "o"]
    if not 0 < len(floor) <= MOST_SQUARES:
        cause = f"section {quoted(typed.id)} has {len(floor)} squares"
        raise grid.refusal(0, 0, cause, f"Draw it with o; the limit is {MOST_SQUARES}.")
    if apart := patches((x, y, 0) for x, y in floor)[1:]:
        cause = f"section {quoted(typed.id)} is in more than one piece"
        raise grid.refusal(*apart[0][0][:2], cause, "Join the squares edge to edge.")
    ends = [_end(grid, floor, x, y, letter) for x, y, letter in grid.letters() if letter != "o"]
    if not ends:
        cause = f"section {quoted(typed.id)} has no end"
        raise grid.refusal(*floor[0], cause, "Put one of ^ > v < outside each end.")
    left, top, _, _ = bounds(floor)
    return Shape(
        typed.id,
        typed.name or typed.id,
        tuple(sorted((x - left, y - top) for x, y in floor)),
        tuple(sorted(End(x - left, y - top, facing) for x, y, facing in ends)),
        typed.room,
    )


def _end(grid: Grid, floor: list[Cell], x: int, y: int, letter: str) -> End:
    if letter not in _ARROWS:
        way_out = "Use o for floor, . for nothing, and ^ > v < outside each end."
        raise grid.refusal(x, y, f"{quoted(letter)} cannot be part of a section", way_out)
    across, down = STEP[_ARROWS[letter]]
    if (x - across, y - down) not in floor:
        raise grid.refusal(x, y, "this arrow has no floor behind it", "Point it away from an end.")
    return End(x - across, y - down, _ARROWS[letter])
