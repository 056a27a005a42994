"""A board as a tactician reads it: who starts where, and the ways between those places."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Literal, Self

from msgspec import Struct

from hulkgen.board.model import Board, Entry, Feature, Zone
from hulkgen.board.squares import ladders
from hulkgen.values import Id, Square

FAR = 10_000
"""The steps to a square that cannot be reached."""

Place = tuple[int, ...]
"""One zone, entry or feature, as the numbers of its squares."""


class Where(Struct, frozen=True):
    """Some places on a board, such as `{entries: stealers}`."""

    deployment: Id | None = None
    entries: Id | None = None
    """A side's entries, less any that are secured."""
    zones: Literal["objective", "exit"] | None = None
    features: Id | None = None

    def __post_init__(self) -> None:
        given = (self.deployment, self.entries, self.zones, self.features)
        if sum(each is not None for each in given) != 1:
            raise ValueError("name a place by one of 'deployment', 'entries', 'zones', 'features'")


class Ground:
    """Doors and terrain are left out, as they only delay. Ladders and pitfalls lead both ways."""

    def __init__(
        self,
        floor: Iterable[Square],
        entries: Sequence[Entry],
        zones: Sequence[Zone],
        features: Sequence[Feature],
    ) -> None:
        self.entries, self.zones, self.features = entries, zones, features
        self.numbers = numbers = {square: number for number, square in enumerate(floor)}
        self.ways: list[list[int]] = [[] for _ in numbers]
        for (x, y, deck), here in numbers.items():
            for near in (numbers.get((x + 1, y, deck)), numbers.get((x, y + 1, deck))):
                if near is not None:
                    self.ways[here].append(near)
                    self.ways[near].append(here)
        for square, others in ladders(features, pitfalls=True).items():
            for other in others:
                if square in numbers and other in numbers:
                    self.ways[numbers[square]].append(numbers[other])
                    self.ways[numbers[other]].append(numbers[square])

    @classmethod
    def of(cls, board: Board) -> Self:
        return cls(board.floor, board.entries, board.zones, board.features)

    @cached_property
    def _ways_cutting_corners(self) -> list[list[int]]:
        """The ways with diagonal steps too, which are barred only between two walls."""
        numbers, ways = self.numbers, [list(near) for near in self.ways]
        for (x, y, deck), here in numbers.items():
            for across in (x - 1, x + 1):
                near = numbers.get((across, y + 1, deck))
                if near is not None and (
                    (across, y, deck) in numbers or (x, y + 1, deck) in numbers
                ):
                    ways[here].append(near)
                    ways[near].append(here)
        return ways

    def places(self, where: Where) -> list[Place]:
        found: list[Sequence[Square]] = [
            zone.squares
            for zone in self.zones
            if zone.kind == where.zones
            or (zone.kind == "deployment" and where.deployment and zone.side == where.deployment)
        ]
        found += [[e.square] for e in self.entries if e.side == where.entries and not e.secured]
        found += [[feature.square] for feature in self.features if feature.kind == where.features]
        return [place for place in map(self.place, found) if place]

    def place(self, squares: Iterable[Square]) -> Place:
        return tuple(self.numbers[square] for square in squares if square in self.numbers)

    def squares(self, where: Where) -> list[int]:
        return [square for place in self.places(where) for square in place]

    def steps(
        self, starts: Iterable[int], shut: Collection[int] = (), cutting_corners: bool = False
    ) -> list[int]:
        """The steps to each square from the nearest start, never through one that is `shut`."""
        ways = self._ways_cutting_corners if cutting_corners else self.ways
        steps = [FAR] * len(ways)
        queue = [square for square in starts if square not in shut]
        for here in queue:
            steps[here] = 0
        for here in queue:
            for near in ways[here]:
                if steps[near] == FAR and near not in shut:
                    steps[near] = steps[here] + 1
                    queue.append(near)
        return steps

    def most_cut_off(self, sources: Collection[int], goals: Sequence[int]) -> int:
        """The most sources that one held square can keep from every goal.

        A diagonal step never slips past that square, as it is barred between a model and a wall.
        This is Hopcroft and Tarjan's walk for cut vertices, from a root beside all the goals.
        """
        root = len(self.ways)
        ways, beside_root = [*self.ways, goals], set(goals)
        order, lowest = {root: 0}, {root: 0}
        beyond, cut_off = {root: 0}, {root: 0}
        path = [(root, iter(goals))]
        while path:
            here, onward = path[-1]
            near = next(onward, None)
            if near is None:
                path.pop()
                if path:
                    back = path[-1][0]
                    lowest[back] = min(lowest[back], lowest[here])
                    beyond[back] += beyond[here]
                    if back != root and lowest[here] >= order[back]:
                        cut_off[back] += beyond[here]
            elif near in order:
                lowest[here] = min(lowest[here], order[near])
            else:
                order[near] = len(order)
                lowest[near] = 0 if near in beside_root else order[near]
                beyond[near] = cut_off[near] = int(near in sources)
                path.append((near, iter(ways[near])))
        return max(cut_off.values()) + len(sources) - beyond[root]


def nearest(steps: Sequence[int], squares: Iterable[int]) -> int:
    return min(steps[square] for square in squares)
