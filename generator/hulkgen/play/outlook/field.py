"""Measures of the board and the blips, which are the same whatever force is sent."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from math import log1p

from hulkgen.board.ground import FAR, Ground, Place, Where, nearest
from hulkgen.forces.model import Blips
from hulkgen.missions.model import Mission
from hulkgen.missions.named_rules import CallOff, StartSecured, TeleportOut
from hulkgen.missions.victory import Burn, Destroy, Gather, Leave, Reach, Secure, Slay

Measures = dict[str, float]
"""By name. Walks and counts are mostly logarithms, as a step matters less the further off it is."""

MARINE_PACE, STEALER_PACE = 4, 6
ENDLESS_BLIPS = 80
LONGEST_LANE = 12


def field_measures(mission: Mission) -> Measures | None:
    """None if the board is in pieces, or lacks a start, an open entry or a goal."""
    field = _Field(mission)
    if not (field.entries and field.homes and field.goals and mission.sides[1].blips):
        return None
    if FAR in field.ground.steps([0]):
        return None
    measures = field.floor() | field.approaches() | field.march() | _blips(mission.sides[1].blips)
    teleport = mission.named(TeleportOut)
    return measures | {
        "can-teleport": float(teleport is not None),
        "can-call-off": float(mission.named(CallOff) is not None),
        "blips-met": log1p(measures["blips-a-turn"] * field.walk / MARINE_PACE),
    }


def _blips(blips: Blips) -> Measures:
    total = ENDLESS_BLIPS if blips.total is None else min(blips.total, ENDLESS_BLIPS)
    return {
        "blips-at-start": blips.start,
        "blips-a-turn": blips.per_turn,
        "blips": log1p(total),
        "few-blips": max(15 - total, 0) / 15,
        "blips-end": float(blips.total is not None),
        "ambushes": float(blips.ambush != 0),
    }


class _Field:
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
        entries = sorted(ground.squares(Where(entries=enemy.id)), key=self.from_home.__getitem__)
        shut = mission.named(StartSecured)
        if shut and not any(entry.secured for entry in board.entries):
            entries = entries[shut.count :]  # He will usually pick the nearest.
        self.entries = entries
        self.goals = self._goals()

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

    def floor(self) -> Measures:
        ways, board = self.ground.ways, self.mission.board
        return {
            "squares": log1p(len(ways)),
            "doors": log1p(len(self.doors)),
            "junctions": log1p(sum(map(self._is_junction, range(len(ways))))),
            "dead-ends": log1p(sum(len(near) == 1 for near in ways)),
            "features": log1p(len(board.features)),
            "decks": len(board.decks),
        }

    def approaches(self) -> Measures:
        """How soon the enemy reaches the corridors, on how many fronts, and down what lanes."""
        walks = [self.from_home[entry] for entry in self.entries]
        paths = [self._path(entry, self.from_home) for entry in self.entries]
        lanes = [max(self._lanes(path)) for path in paths]
        mouths = [self._mouth_lane(home) for home in self.homes]
        fronts = [self._front(self.from_home, steps) for steps in range(1, 11)]
        forks = [self._first_fork(home) for home in self.homes]
        apart = self.ground.steps(self.homes[0])
        return {
            "entries": log1p(len(walks)),
            "nearest-entry": log1p(walks[0]),
            "second-entry": log1p(max(walks[:2])),
            "fourth-entry": log1p(max(walks[:4])),
            "furthest-entry": log1p(walks[-1]),
            "mean-entry": log1p(_mean(walks)),
            "shortest-lane": log1p(min(lanes)),
            "mean-lane": log1p(_mean(lanes)),
            "nearest-entry-lane": log1p(lanes[0]),
            "nearest-entry-doors": len(self.doors.intersection(paths[0])),
            "shortest-mouth-lane": log1p(min(mouths)),
            "longest-mouth-lane": log1p(max(mouths)),
            "nearest-fork": log1p(min(forks)),
            "furthest-fork": log1p(max(forks)),
            "first-mouth-lane": log1p(mouths[0]),
            "first-fork": log1p(forks[0]),
            "first-corridor-entry": log1p(nearest(apart, self.entries)),
            "near-fronts": log1p(_mean(fronts[:4])),
            "far-fronts": log1p(_mean(fronts[4:])),
            "narrowest-front": log1p(min(fronts[2:])),
            "corridors-apart": log1p(max(nearest(apart, home) for home in self.homes)),
        }

    def march(self) -> Measures:
        """The Marines' way to their goals, and the enemy's race to cut it."""
        ground, walk = self.ground, self.walk
        ends = [min(goal, key=self.from_home.__getitem__) for goal in self.goals]
        paths = [self._path(end, self.from_home) for end in ends]
        route = sorted({square for path in paths for square in path})
        from_route, from_goals = ground.steps(route), ground.steps(ends)
        # An entry that is itself a goal is on the route, and says nothing about its flanks.
        others = [entry for entry in self.entries if entry not in ends] or self.entries
        flanks = sorted(from_route[entry] for entry in others)
        races = sorted(from_goals[entry] for entry in others)
        from_entries = ground.steps(self.entries)
        leads = [self._lead(square, from_entries) for square in route]
        lanes = [lane for path in paths for lane in self._lanes(path)]
        last_lanes = [self._lanes(self._path(entry, from_route))[-1] for entry in others]
        return {
            "walk": log1p(walk),
            "long-walk": walk / 10,
            "mean-walk": log1p(_mean([self.from_home[end] for end in ends])),
            "first-corridor-walk": log1p(nearest(from_goals, self.homes[0])),
            "rear-walk": log1p(max(nearest(from_goals, home) for home in self.homes)),
            "route": log1p(len(route)),
            "route-doors": log1p(len(self.doors.intersection(route))),
            "route-junctions": log1p(sum(map(self._is_junction, route))),
            "route-bends": log1p(len(lanes)),
            "route-lane": log1p(sum(lane * lane for lane in lanes) / max(sum(lanes), 1)),
            "nearest-flank": log1p(flanks[0]),
            "mean-flank": log1p(_mean(flanks)),
            "close-flanks": sum(steps <= 12 for steps in flanks),
            "flank-lane": log1p(_mean(last_lanes)),
            "race": log1p(races[0]),
            "second-race": log1p(max(races[:2])),
            "mean-race": log1p(_mean(races)),
            "least-lead": min(leads),
            "contested": log1p(sum(lead < 1 for lead in leads)),
            "goal-fronts": log1p(_mean([self._front(from_goals, steps) for steps in (3, 5, 7)])),
        }

    def _lead(self, square: int, from_entries: Sequence[int]) -> float:
        """The turns by which the Marines can beat the enemy to a square."""
        return from_entries[square] / STEALER_PACE - self.from_home[square] / MARINE_PACE

    def _path(self, start: int, steps: Sequence[int]) -> list[int]:
        """A shortest way from a square to where `steps` are counted from."""
        path = [start]
        while steps[path[-1]]:
            path.append(min(self.ground.ways[path[-1]], key=steps.__getitem__))
        return path

    def _lanes(self, path: Sequence[int]) -> list[int]:
        """The length of each straight stretch of a path."""
        squares = [self.squares[square] for square in path]
        moves = [(to[0] - at[0], to[1] - at[1]) for at, to in pairwise(squares)]
        return [min(len(list(run)), LONGEST_LANE) for _, run in groupby(moves)] or [0]

    def _mouth_lane(self, home: Place) -> int:
        """The longest straight line out of a deployment area."""
        longest = 0
        for square in home:
            x, y, deck = self.squares[square]
            for near in self.ground.ways[square]:
                across, down = self.squares[near][0] - x, self.squares[near][1] - y
                line = (
                    (x + across * steps, y + down * steps, deck)
                    for steps in range(1, LONGEST_LANE + 1)
                )
                if near not in home:
                    longest = max(longest, self._open_length(line))
        return longest

    def _first_fork(self, home: Place) -> int:
        """The steps from a deployment area to the nearest square with a side opening."""
        steps, ways = self.ground.steps(home), self.ground.ways
        return min((far for far, near in zip(steps, ways, strict=True) if len(near) > 2), default=0)

    def _open_length(self, line: Iterable[tuple[int, int, int]]) -> int:
        length = 0
        for square in line:
            number = self.ground.numbers.get(square)
            if number is None or number in self.doors:
                break
            length += 1
        return length

    def _front(self, steps: Sequence[int], away: int) -> int:
        """The squares so many steps away from which the floor leads further."""
        ways = self.ground.ways
        ring = [square for square, far in enumerate(steps) if far == away]
        return sum(any(steps[near] > away for near in ways[square]) for square in ring)

    def _is_junction(self, square: int) -> bool:
        """Whether corridors meet here. The inside of a room does not count."""
        ways = self.ground.ways
        return len(ways[square]) > 2 and sum(len(ways[near]) <= 2 for near in ways[square]) >= 2


def _mean(values: Sequence[int]) -> float:
    return sum(values) / len(values)
