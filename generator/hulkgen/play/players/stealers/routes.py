"""The Genestealers' best way from every square, and how much fire it draws."""

from collections.abc import Mapping
from heapq import heappop, heappush

from hulkgen.play.ground import OFF, Ground, each, set_of
from hulkgen.play.position import Position

FAR = 1 << 20
STEP = 10
"""The cost of one AP. Fire and fights are weighed against it."""
BREAKING_AP = 3

Steps = list[list[tuple[int, int]]]
"""For each square, its neighbours, each with the corners that can bar the step."""


class Routes:
    """For each square, the cheapest way to a fight or to the goal."""

    __slots__ = ("ap", "cost", "danger", "fire", "next", "prey")

    def __init__(self, squares: int, danger: Mapping[int, int]) -> None:
        self.danger = danger
        """Square -> what the fire on it costs."""
        self.cost = [FAR] * squares
        self.next = [OFF] * squares
        self.ap = [FAR] * squares
        """To get there and strike once."""
        self.fire = [0] * squares
        """The cost of the fire on the way."""
        self.prey = [OFF] * squares
        """The square of the first Marine on the way, or else of the goal."""


def find_routes(
    position: Position,
    marines: Mapping[int, int],
    danger: Mapping[int, int],
    goal: int = 0,
    detour: int | None = None,
) -> Routes:
    """Routes to the Marines or, given `goal` squares, through them.

    `marines` gives the cost of the fight on each of their squares, and `danger` that of their fire.
    With a `detour`, a route ends at a Marine if that is so much cheaper than going on to the goal.
    """
    ground = position.ground
    routes = Routes(len(ground.squares), danger)
    cost, after, ap, fire, prey = routes.cost, routes.next, routes.ap, routes.fire, routes.prey
    tolls, size = _tolls(position), len(cost)
    steps, straight = position.setup.of_board("steps", lambda: _steps(ground))
    steps = list(steps)
    for square in (*marines, *each(position.solid)):
        steps[square] = straight[square]  # These are attacked only from straight ahead.

    blocked, holes = set_of(marines) | position.shut | position.solid, ground.holes
    ends = dict.fromkeys(each(goal) if goal else marines, 0)
    if detour is not None:
        ends = dict.fromkeys(marines, detour) | ends
    for square, handicap in ends.items():
        cost[square], ap[square], prey[square] = handicap, 0, square
    # One number is quicker to sort than a cost and a square.
    heap = sorted(handicap * size + square for square, handicap in ends.items())
    while heap:
        nearest = heappop(heap)
        square = nearest % size
        reached, toll = cost[square], tolls[square]
        if nearest // size > reached or not toll:
            continue
        if square in marines:
            ahead, onward_ap, onward_fire, quarry = reached + marines[square], 1, 0, square
        else:
            shots = danger.get(square, 0)
            ahead, onward_ap, onward_fire = reached + shots, ap[square] + toll, fire[square] + shots
            quarry = prey[square]
        ahead += STEP * toll
        for other, corners in steps[square]:
            if ahead < cost[other] and not (corners and corners & blocked == corners):
                cost[other], after[other], prey[other] = ahead, square, quarry
                ap[other], fire[other] = onward_ap, onward_fire
                heappush(heap, ahead * size + other)
        if holes and (hole := holes.get(square)):
            climb = 0 if square in marines or not hole.leads_down else hole.terrain.climb_ap - 1
            other, ahead = hole.to, ahead + STEP * climb
            if ahead < cost[other] and (hole.top in position.features or not hole.leads_down):
                cost[other], after[other], prey[other] = ahead, square, quarry
                ap[other], fire[other] = onward_ap + climb, onward_fire
                heappush(heap, ahead * size + other)
    return routes


def _steps(ground: Ground) -> tuple[Steps, Steps]:
    """All the steps from each square, and the straight ones alone."""
    steps = [[(way.to, way.corners) for way in ways.values()] for ways in ground.ways]
    return steps, [[step for step in own if not step[1]] for own in steps]


def _tolls(position: Position) -> list[int]:
    """The AP to step onto each square, or 0 if it never can be done."""
    tolls = [1] * len(position.at)
    for square in each(position.shut):
        tolls[square] = 2
    for square in each(position.rubble):
        tolls[square] = 1 + position.extra_ap(square)
    for square in each(position.flames | position.melt):
        tolls[square] = 2
    for square in each(position.solid):
        kind = position.features.get(square)
        clears = kind and position.setup.terrain(kind).can_be_cleared
        tolls[square] = 1 + BREAKING_AP if clears else 0
    return tolls
