"""A bare floor before any scenario is set on it: its rooms, its open ends and its distances."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from math import dist

from msgspec import Struct

from hulkgen.board.model import STEP, Facing, Feature, LaidTile, Section
from hulkgen.board.needs import FAR
from hulkgen.board.pieces.shapes import Shape
from hulkgen.board.squares import Bounds, bounds, has_block, ladders, neighbours
from hulkgen.values import Square

MOST_CENTRES = 50


def gap(one: Square, other: Square) -> int:
    """How many squares apart two places are, if walls are ignored."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) if one[2] == other[2] else FAR


def is_passage(square: Square, floor: Collection[Square]) -> bool:
    """Whether the floor runs straight through a square, between two walls."""
    north, east, south, west = neighbours(square)
    return (north in floor) == (south in floor) != (east in floor) == (west in floor)


class OpenEnd(Struct, frozen=True):
    square: Square
    facing: Facing
    arrow: str = ""
    """`in-arrow` or `out-arrow`."""

    def beyond(self, length: int) -> tuple[Square, ...]:
        """The squares that a corridor would take, from the far end inward."""
        (x, y, deck), (dx, dy) = self.square, STEP[self.facing]
        return tuple([(x + dx * n, y + dy * n, deck) for n in range(length, 0, -1)])


class Room(Struct, frozen=True):
    inside: tuple[Square, ...]
    doorways: tuple[Square, ...]
    centre: Square
    is_key: bool = False
    card: str = ""

    def moved(self, across: int, down: int, deck: int) -> "Room":
        inside, doorways, (centre,) = (
            tuple((x + across, y + down, deck) for x, y, _ in squares)
            for squares in (self.inside, self.doorways, [self.centre])
        )
        return Room(inside, doorways, centre, self.is_key, self.card)

    @property
    def corners(self) -> list[Square]:
        """The corners, those furthest from a doorway first."""
        inside = set(self.inside)
        found = [s for s in self.inside if sum(n in inside for n in neighbours(s)) == 2]
        by_wall = [s for s in found if not any(n in self.doorways for n in neighbours(s))]
        return sorted(by_wall, key=lambda s: -sum(gap(s, way) for way in self.doorways))

    @property
    def far_wall(self) -> list[Square]:
        """The squares opposite the first doorway, the one in line with it first."""
        x, y, _ = door = (*self.doorways, self.inside[0])[0]
        in_line = [s for s in self.inside if s[0] == x or s[1] == y] or self.inside
        middle = max(in_line, key=lambda s: gap(s, door))
        clear = [s for s in self.inside if not any(n in self.doorways for n in neighbours(s))]
        return sorted(clear, key=lambda s: (gap(s, middle), -gap(s, door)))


def room_of(squares: Collection[Square], key: Collection[Square] = (), card: str = "") -> Room:
    """A room's section, told apart into the room proper and the doorways that jut from it."""
    doorways = sorted(s for s in squares if sum(n in squares for n in neighbours(s)) == 1)
    inside = sorted(s for s in squares if s not in doorways) or doorways
    marked = [square for square in inside if square in key]
    centre = _centre(marked or inside, inside)
    return Room(tuple(inside), tuple(doorways), centre, bool(marked), card)


def _centre(candidates: Sequence[Square], inside: Sequence[Square]) -> Square:
    """The candidate that is nearest to the whole of a room."""
    # Weighing every square of a vast hall against every other would take many seconds.
    middle = [sum(s[axis] for s in inside) / len(inside) for axis in (0, 1)]
    likeliest = sorted(candidates, key=lambda s: dist(s[:2], middle))[:MOST_CENTRES]
    return min(sorted(likeliest), key=lambda s: sum(gap(s, other) ** 2 for other in inside))


def is_room(section: Section, shapes: Mapping[str, Shape]) -> bool:
    shape = shapes.get(section.kind)
    return shape.is_room if shape else has_block(section.squares, 3)


class Site:
    def __init__(
        self,
        floor: Iterable[Square],
        ends: Sequence[OpenEnd],
        rooms: Sequence[Room],
        tiles: Sequence[LaidTile] = (),
        features: Iterable[Feature] = (),
    ) -> None:
        self.ends, self.rooms, self.tiles = ends, rooms, tiles
        self.floor = {square: number for number, square in enumerate(floor)}
        """Each square's number. Walking by numbers is several times faster."""
        numbers = self.floor
        self._links: list[list[int]] = [[] for _ in numbers]
        for (x, y, deck), here in numbers.items():
            for near in (numbers.get((x + 1, y, deck)), numbers.get((x, y + 1, deck))):
                if near is not None:
                    self._links[here].append(near)
                    self._links[near].append(here)
        for square, others in ladders(features, pitfalls=True).items():
            self._links[numbers[square]] += [numbers[other] for other in others]
        self._walks: dict[tuple[Square, ...], list[int]] = {}

    @cached_property
    def bounds(self) -> Bounds:
        return bounds(self.floor)

    def steps(self, starts: tuple[Square, ...], goal: Square) -> int:
        walk = self._walks.get(starts) or self._walks.setdefault(starts, self._walk(starts))
        return walk[self.floor[goal]]

    def _walk(self, starts: tuple[Square, ...]) -> list[int]:
        steps, links = [FAR] * len(self._links), self._links
        queue = [self.floor[square] for square in starts]
        for here in queue:
            steps[here] = 0
        for here in queue:
            for near in links[here]:
                if steps[near] == FAR:
                    steps[near] = steps[here] + 1
                    queue.append(near)
        return steps

    def dead_ends(self) -> list[Square]:
        """The last square of each corridor that leads nowhere."""
        others = {end.square for end in self.ends}.union(*(room.inside for room in self.rooms))
        return [s for s, n in self.floor.items() if len(self._links[n]) == 1 and s not in others]

    def clear_ahead(self, end: OpenEnd, most: int) -> int:
        """How long a corridor can be at this end before it meets a card or touches floor."""
        clear = clear_run(end, self.floor, most)
        (x, y, deck), (dx, dy) = end.square, STEP[end.facing]
        for tile in self.tiles:
            left, top = tile.x - x, tile.y - y
            right, bottom = left + tile.width - 1, top + tile.height - 1
            if tile.deck == deck and (top <= 0 <= bottom if dx else left <= 0 <= right):
                distance = min(left * dx + top * dy, right * dx + bottom * dy)
                if distance > 0:
                    clear = min(clear, distance - 1)
        return clear


def clear_run(end: OpenEnd, floor: Collection[Square], most: int) -> int:
    """How many squares can be added to an end without touching other floor."""
    (x, y, deck), (dx, dy) = end.square, STEP[end.facing]
    for length in range(most):
        x, y = x + dx, y + dy
        if (
            (x, y, deck) in floor
            or (x + dx, y + dy, deck) in floor
            or (x + dy, y + dx, deck) in floor
            or (x - dy, y - dx, deck) in floor
        ):
            return length
    return most
