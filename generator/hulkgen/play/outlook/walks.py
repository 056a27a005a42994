"""Who starts where on a mission's board, what the Marines must reach, and the ways between."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby, pairwise

from hulkgen.board.ground import Ground, Place, Where, nearest
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.named import StartSecured, TeleportOut
from hulkgen.missions.rules.victory import Burn, Destroy, Gather, Leave, Reach, Secure, Slay

Measures = dict[str, float]
"""By name. Walks and counts are mostly logarithms, as a step matters less the further off it is."""

LONGEST_LANE = 12


class Walks:
    """Walks are counted from the mouths of the corridors, which a large force only lengthens."""

    def __init__(self, mission: Mission) -> None:
        self.mission, board = mission, mission.board
        marines, enemy = mission.sides
        added = {square for zone in board.zones for square in zone.squares[: zone.lengthened]}
        self.squares = sorted(board.floor - added)
        self.ground = ground = Ground(self.squares, board.entries, board.zones, board.features)
        self.doors = set(ground.place(door.square for door in board.doors))
        self.homes = ground.places(Where(deployment=marines.id))
        self.from_home = ground.steps(square for home in self.homes for square in home)
        self.from_each_home = [ground.steps(home) for home in self.homes]
        entries = sorted(ground.squares(Where(entries=enemy.id)), key=self.from_home.__getitem__)
        shut = mission.named(StartSecured)
        if shut and not any(entry.secured for entry in board.entries):
            entries = entries[shut.count :]  # He will usually pick the nearest.
        self.entries = entries
        self.goals = self._goals()
        places = tuple(self.homes), tuple(self.entries), tuple(self.goals)
        self._layout = tuple(self.squares), places, board.doors, board.features

    def __eq__(self, other: object) -> bool:
        """Walks are alike whatever the force and the blips, and so are their measures."""
        return isinstance(other, Walks) and self._layout == other._layout

    def __hash__(self) -> int:
        return hash(self._layout)

    def _goals(self) -> list[Place]:
        """The places that the Marines must reach or hold."""
        mission, ground, marines = self.mission, self.ground, self.mission.sides[0].id
        teleport = mission.named(TeleportOut)
        for goal in mission.victory:
            if isinstance(goal, Destroy | Slay):
                return ground.places(Where(features=goal.features))
            if isinstance(goal, Secure):
                return [(square,) for square in self.entries[: goal.count]]
            if isinstance(goal, Leave) and teleport and teleport.where == "objective":
                return ground.places(Where(zones="objective"))
            if isinstance(goal, Leave):
                return ground.places(Where(zones="exit"))
            if isinstance(goal, Burn | Gather | Reach) and goal.zones != "deployment":
                return ground.places(Where(zones=goal.zones))
            if goal.side == marines:
                break
        return self.homes

    @property
    def walk(self) -> int:
        """The steps to the furthest goal."""
        return max(nearest(self.from_home, goal) for goal in self.goals)

    def path(self, start: int, steps: Sequence[int]) -> list[int]:
        """A shortest way from a square to where `steps` are counted from."""
        path = [start]
        while steps[path[-1]]:
            path.append(min(self.ground.ways[path[-1]], key=steps.__getitem__))
        return path

    def lanes(self, path: Sequence[int]) -> list[int]:
        """The length of each straight stretch of a path."""
        moves = [self.heading(*step) for step in pairwise(path)]
        return [min(len(list(run)), LONGEST_LANE) for _, run in groupby(moves)] or [0]

    def heading(self, square: int, toward: int) -> tuple[int, int]:
        (x, y, _), (to_x, to_y, _) = self.squares[square], self.squares[toward]
        return to_x - x, to_y - y

    def line(self, square: int, toward: int) -> list[int]:
        """The floor in a straight line from a square, through its neighbour."""
        (x, y, deck), (across, down) = self.squares[square], self.heading(square, toward)
        line = []
        for far in range(1, LONGEST_LANE + 1):
            number = self.ground.numbers.get((x + across * far, y + down * far, deck))
            if number is None:
                break
            line.append(number)
        return line

    def front(self, steps: Sequence[int], away: int) -> int:
        """The squares so many steps away from which the floor leads further."""
        ways = self.ground.ways
        ring = [square for square, far in enumerate(steps) if far == away]
        return sum(any(steps[near] > away for near in ways[square]) for square in ring)

    @cached_property
    def rooms(self) -> set[int]:
        """The squares that are part of a block of four, where Marines can stand abreast."""
        blocks = (
            self.ground.place(
                [(x, y, deck), (x + 1, y, deck), (x, y + 1, deck), (x + 1, y + 1, deck)]
            )
            for (x, y, deck), near in zip(self.squares, self.ground.ways, strict=True)
            if len(near) > 1
        )
        return {square for block in blocks if len(block) == 4 for square in block}

    @cached_property
    def junctions(self) -> set[int]:
        """The squares where corridors meet. The inside of a room does not count."""
        ways = self.ground.ways
        return {
            square
            for square, around in enumerate(ways)
            if len(around) > 2 and sum(len(ways[near]) <= 2 for near in around) >= 2
        }


def mean(values: Sequence[int]) -> float:
    return sum(values) / len(values)
