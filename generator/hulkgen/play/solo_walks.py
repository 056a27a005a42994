"""The distances of solo play, which are counted in straight steps from the nearest Marine."""

from hulkgen.play.ground import OFF, set_of
from hulkgen.play.position import Position

AMBUSH_STEPS = 6
NO_WAY = 10_000


def walk_from_marines(position: Position, limit: int = NO_WAY) -> dict[int, int]:
    """Square -> steps, through doors, bulkheads and holes, and round what is solid."""
    ground, setup = position.ground, position.setup
    doors = setup.of_board("doorlike", lambda: setup.squares_where(lambda t: t.is_door))
    solid = position.solid & ~doors
    steps = {marine.square: 0 for marine in position.marines}
    edge, taken = list(steps), 0
    while edge and taken < limit:
        taken += 1
        reached = []
        for square in edge:
            hole = ground.holes.get(square)
            for other in (*ground.beside[square][::2], hole.to if hole else OFF):
                if other != OFF and other not in steps and not solid >> other & 1:
                    steps[other] = taken
                    reached.append(other)
        edge = reached
    return steps


def entries_by_distance(position: Position) -> list[str]:
    """The open entries, nearest first. Ties go by letter."""
    steps, entries = walk_from_marines(position), position.setup.entries
    return sorted(position.open_entries(), key=lambda e: steps.get(entries[e].square, NO_WAY))


def ambush_squares(position: Position) -> int:
    """The free squares that are just six steps from the nearest Marine, and out of sight."""
    steps = walk_from_marines(position, AMBUSH_STEPS)
    ring = set_of(square for square in steps if steps[square] == AMBUSH_STEPS)
    return ring & ~(position.filled | position.flames | position.seen())
