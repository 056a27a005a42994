"""The figures by which a board is compared with the published missions."""

from collections import Counter
from collections.abc import Collection

from msgspec import Struct

from hulkgen.board.model import Board, Zone
from hulkgen.board.squares import bounds, has_block, ladders, patches, steps_from
from hulkgen.board.terrain import squares_where
from hulkgen.values import Square


class Measures(Struct, frozen=True):
    """A board's size, shape and distances.

    Steps are counted from the nearest deployment square, and are None with nowhere to go.
    """

    squares: int
    sections: dict[str, int]
    doors: int
    loops: int
    rooms: int
    entries: int
    steps_to_entry: int | None
    steps_to_objective: int | None
    longest_line: int
    """With the doors shut."""
    width: int
    height: int
    """Of the floor as it lies, with every deck over the others."""


def measure(board: Board) -> Measures:
    floor = board.floor
    corridors = [zone for zone in board.zones if zone.kind == "deployment"]
    ours = [zone for zone in corridors if zone.side == corridors[0].side]
    starts = [square for zone in ours for square in zone.squares if square in floor]
    steps = steps_from(floor, starts, ladders(board.features, pitfalls=True))
    sides = {zone.side for zone in ours}
    entries = [entry.square for entry in board.entries if entry.side not in sides]
    centres = [centre(zone) for zone in board.zones if zone.kind == "objective" and zone.squares]
    shut = {door.square for door in board.doors}
    shut |= squares_where(board, lambda terrain: terrain.is_door)
    width, height = bounds(floor)[2:] if floor else (0, 0)
    return Measures(
        squares=len(floor),
        sections=dict(sorted(Counter(section.kind for section in board.sections).items())),
        doors=len(board.doors),
        loops=_loops(board, floor),
        rooms=sum(has_block(section.squares, 3) for section in board.sections),
        entries=len(board.entries),
        steps_to_entry=min((steps[at] for at in entries if at in steps), default=None),
        steps_to_objective=min((steps[at] for at in centres if at in steps), default=None),
        longest_line=longest_line(floor - shut),
        width=width,
        height=height,
    )


def centre(zone: Zone) -> Square:
    """The zone's square nearest its middle."""
    count = len(zone.squares)
    xs, ys, _ = map(sum, zip(*zone.squares, strict=True))
    return min(zone.squares, key=lambda s: abs(s[0] * count - xs) + abs(s[1] * count - ys))


def longest_line(floor: Collection[Square]) -> int:
    longest = 0
    for across, down in ((1, 0), (0, 1)):
        for x, y, deck in floor:
            if (x - across, y - down, deck) not in floor:
                length = 1
                while (x + across * length, y + down * length, deck) in floor:
                    length += 1
                longest = max(longest, length)
    return longest


def _loops(board: Board, floor: frozenset[Square]) -> int:
    """How many ways round the floor has.

    Each edge beyond those that connect the floor closes one, but for a 2×2 block.
    """
    east = {(x, y, deck) for x, y, deck in floor if (x + 1, y, deck) in floor}
    south = sum((x, y + 1, deck) in floor for x, y, deck in floor)
    blocks = sum((x, y + 1, deck) in east for x, y, deck in east)
    links = ladders(board.features)
    climbs = {frozenset((one, other)) for one, others in links.items() for other in others}
    edges = len(east) + south + sum(climb <= floor for climb in climbs)
    return edges - len(floor) + len(patches(floor, links)) - blocks
