"""How far a Marine is from a goal, from each square and facing."""

from collections.abc import Iterable, Mapping
from heapq import heapify, heappop, heappush

from hulkgen.play.ground import BACK, FORWARD, OFF, bearing, each, set_of
from hulkgen.play.pieces import Kind, Piece
from hulkgen.play.setup import Setup

FAR = 500.0
BREAKING_AP, SLIPPING_AP = 5, 3
A_TURN, DOOR_AP = 4.5, 0.5
FREE_TURN = 0.1
"""A free turn still counts for a little, so that a Marine faces the way that he will go."""


def stance(square: int, facing: int) -> int:
    """A square and a facing as one number."""
    return 4 * square + facing


def stance_of(marine: Piece) -> int:
    return 4 * marine.square + marine.facing


class Bearings:
    """The AP from each stance to the nearest goal, with every door open and nobody in the way."""

    def __init__(self, setup: Setup, kind: Kind, goals: Mapping[int, float]) -> None:
        """`goals` gives each stance that will do a handicap, which is 0 for the best."""
        into = setup.of_board(("into", kind.gait), lambda: _moves_into(setup, kind))
        self.ap = ap = [FAR] * len(into)
        self._ways = setup.ground.ways
        self.next = [OFF] * len(into)
        self._routes: dict[int, int] = {}
        self._delays: dict[int, tuple[int, dict[int, float]]] = {}
        heap = [(handicap, goal) for goal, handicap in goals.items()]
        heapify(heap)
        for handicap, goal in heap:
            ap[goal] = handicap
        while heap:
            reached, here = heappop(heap)
            if reached > ap[here]:
                continue
            for before, cost in into[here]:
                if reached + cost < ap[before]:
                    ap[before], self.next[before] = reached + cost, here
                    heappush(heap, (reached + cost, before))

    def route(self, start: int) -> int:
        """The next eight squares of the way from a stance."""
        if start not in self._routes:
            squares, here = 0, self.next[start]
            while here != OFF and squares.bit_count() < 9:
                squares |= 1 << here // 4
                here = self.next[here]
            self._routes[start] = squares & ~(1 << start // 4)
        return self._routes[start]

    def after_a_turn(self, start: int) -> int:
        """The stance that a turn's march leads to."""
        here = start
        while self.next[here] != OFF and self.ap[start] - self.ap[self.next[here]] <= A_TURN:
            here = self.next[here]
        return here

    def delays(self, start: int) -> tuple[int, dict[int, float]]:
        """The squares of a turn's march, and the AP lost if somebody stands on each."""
        if start not in self._delays:
            end, here, lost = self.after_a_turn(start), start, dict[int, float]()
            while here != end:
                before, here = here, self.next[here]
                if here // 4 != start // 4:
                    lost.setdefault(here // 4, self.ap[before] - self.ap[end])
                # A Marine in the corner bars a diagonal step round it.
                way = self._ways[before // 4].get(here // 4)
                if way and way.corners.bit_count() == 1:
                    lost.setdefault(way.corners.bit_length() - 1, self.ap[before] - self.ap[end])
            self._delays[start] = set_of(lost), lost
        return self._delays[start]


def any_facing(squares: Iterable[int]) -> dict[int, float]:
    return {stance(square, facing): 0.0 for square in squares for facing in range(4)}


def _moves_into(setup: Setup, kind: Kind) -> list[list[tuple[int, float]]]:
    """For each stance, those from which one action leads to it, and its cost."""
    ground = setup.ground
    walls = setup.squares_where(lambda terrain: terrain.blocks_for_good)
    solid = setup.squares_where(lambda terrain: terrain.blocks_step)
    into: list[list[tuple[int, float]]] = [[] for _ in range(4 * len(ground.squares))]
    for square in each(ground.all & ~walls):
        for facing in range(4):
            here = stance(square, facing)
            for quarters, cost in ((1, kind.turn), (3, kind.turn), (2, kind.about)):
                into[stance(square, (facing + quarters) % 4)].append((here, cost or FREE_TURN))
            for to, direction, corners in ground.ways[square].values():
                angle = bearing(direction, facing)
                if walls >> to & 1 or (corners and corners & solid == corners):
                    continue
                if angle == 0 or (angle in FORWARD + BACK and not solid >> to & 1):
                    step = kind.forward if angle in FORWARD else kind.back
                    into[stance(to, facing)].append((here, step + _toll(setup, to)))
            if (hole := ground.holes.get(square)) and not hole.terrain.marines_fall:
                for landed in range(4):
                    into[stance(hole.to, landed)].append((here, hole.terrain.climb_ap))
    return into


def _toll(setup: Setup, square: int) -> float:
    if setup.ground.doors >> square & 1:
        return DOOR_AP
    if square not in setup.features:
        return 0
    terrain = setup.terrain(setup.features[square])
    if terrain.blocks_step:
        return BREAKING_AP
    is_top = square not in setup.ground.holes or setup.ground.holes[square].leads_down
    return SLIPPING_AP if terrain.marines_fall and is_top else terrain.extra_ap
