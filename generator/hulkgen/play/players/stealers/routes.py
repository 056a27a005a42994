"""The Genestealers' best way from every square, and how much fire it draws."""

from collections.abc import Mapping
from heapq import heappop, heappush

from hulkgen.play.ground import OFF, each, set_of
from hulkgen.play.position import Position

FAR = 1 << 20
STEP = 10
"""The cost of one AP. Fire and fights are weighed against it."""
BREAKING_AP = 3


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
    position: Position, marines: Mapping[int, int], danger: Mapping[int, int], goal: int = 0
) -> Routes:
    """Routes to the Marines or, given `goal` squares, through them.

    `marines` gives the cost of the fight on each of their squares, and `danger` that of their fire.
    """
    ground = position.ground
    routes = Routes(len(ground.squares), danger)
    cost, after, ap, fire, prey = routes.cost, routes.next, routes.ap, routes.fire, routes.prey
    tolls = _tolls(position)
    head_on = {*marines, *each(position.solid)}  # Attacked only from straight ahead.

    blocked = set_of(marines) | position.shut | position.solid
    ways, holes, size = ground.ways, ground.holes, len(cost)
    heap = []
    for square in each(goal) if goal else sorted(marines):
        cost[square], ap[square], prey[square] = 0, 0, square
        heap.append(square)
    while heap:
        reached, square = divmod(heappop(heap), size)
        if reached > cost[square]:
            continue
        toll = tolls.get(square, 1)
        if toll is None:
            continue
        if square in marines:
            ahead, onward_ap, onward_fire, quarry = reached + marines[square], 1, 0, square
        else:
            shots = danger.get(square, 0)
            ahead, onward_ap, onward_fire = reached + shots, ap[square] + toll, fire[square] + shots
            quarry = prey[square]
        ahead += STEP * toll
        straight_only = square in head_on
        for other, _, corners in ways[square].values():
            if corners and (straight_only or corners & blocked == corners):
                continue
            if ahead < cost[other]:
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


def _tolls(position: Position) -> dict[int, int | None]:
    """The AP to step onto each square that costs more than 1. None: it never can be done."""
    tolls: dict[int, int | None] = dict.fromkeys(each(position.shut), 2)
    for square in each(position.rubble):
        tolls[square] = 1 + position.extra_ap(square)
    for square in each(position.flames | position.melt):
        tolls[square] = 2
    for square in each(position.solid):
        kind = position.features.get(square)
        clears = kind and position.setup.terrain(kind).can_be_cleared
        tolls[square] = 1 + BREAKING_AP if clears else None
    return tolls
