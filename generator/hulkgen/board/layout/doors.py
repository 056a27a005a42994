"""Where doors stand: in room doorways that lead somewhere, and a few in corridors."""

from collections.abc import Collection, Iterable, Sequence

from hulkgen.advice import advice
from hulkgen.board.placement.site import Room, Site, gap, is_passage
from hulkgen.board.quality import DOORS, Good, Unmet
from hulkgen.board.squares import neighbours
from hulkgen.dice import Dice
from hulkgen.values import Square

CORRIDOR_DOORS = (1, 2, 2, 3, 3, 4)
"""A D6 table for a board of the usual size."""
USUAL_SQUARES = 170
SPACING = 4


def hang_doors(
    site: Site,
    added: Collection[Square],
    drawn: Sequence[Square],
    taken: Collection[Square],
    good: Good,
    owned: int,
    dice: Dice,
) -> list[Square]:
    """The doors of a board: those `drawn` on its cards, then others, and none on a `taken` square.

    With too few doors `owned`, long corridors are broken first and the limits give way.
    """
    floor = {*site.floor, *added}
    doors = list(drawn)
    for square in _doorways(site.rooms, floor, taken):
        if square not in added and all(gap(square, door) > 1 for door in doors):
            doors.append(square)
    in_rooms = len(doors)

    unfit = {*taken, *(end.square for end in site.ends), *_blind_alleys(site, floor)}
    unfit.update(*(room.inside + room.doorways for room in site.rooms))
    passages = [square for square in site.floor if is_passage(square, floor)]
    places = dice.shuffled([square for square in passages if square not in unfit])
    # The published maps hang their corridor doors next to junctions.
    junctions = site.floor.keys() - passages
    places.sort(key=lambda square: junctions.isdisjoint(neighbours(square)))

    def hang(among: Iterable[Square], spacing: int) -> bool:
        square = next((s for s in among if all(gap(s, door) >= spacing for door in doors)), None)
        if square:
            doors.append(square)
        return square is not None

    while line := _too_long(floor.difference(doors), good.line):
        middle = line[len(line) // 2]
        on_line = sorted((s for s in places if s in line), key=lambda s: gap(s, middle) // 4)
        if not hang(on_line, 2):
            raise _long_line(good)
    on_lines = len(doors)
    extra = dice.pick(CORRIDOR_DOORS) * len(site.floor) // USUAL_SQUARES
    while len(doors) < min(owned, max(good.doors, in_rooms + extra)):
        if not hang(places, SPACING):
            break
    if len(doors) < min(good.doors, owned):
        raise Unmet(
            f"places for {good.doors} doors", advice("Give more {cards}, or another {tile_set}.")
        )
    if len(doors) > owned >= 2 * max(good.doors, DOORS):
        # With so many doors, another board will do without leaving a doorway open.
        raise Unmet("enough doors in the collection", advice("Give fewer {cards}."))
    if len(doors) > owned:
        doors = doors[in_rooms:on_lines] + dice.shuffled(doors[:in_rooms])
    return sorted(doors[:owned])


def _long_line(good: Good) -> Unmet:
    way_out = advice("Use another {tile_set}, or raise the scenario's `line` limit.")
    return Unmet(f"doors to keep every straight line within {good.line} squares", way_out)


def _doorways(rooms: Iterable[Room], floor: set[Square], taken: Collection[Square]) -> list[Square]:
    """The squares for rooms' doors. Where a model must stand in a doorway, it is the next out."""
    found = []
    for room in rooms:
        for doorway in room.doorways:
            outside = [n for n in neighbours(doorway) if n not in room.inside]
            ways = [doorway, *outside] if doorway in taken else [doorway]
            found += [s for s in ways if s in floor and s not in taken and is_passage(s, floor)]
    return found


def _blind_alleys(site: Site, floor: set[Square]) -> set[Square]:
    """The corridors that lead only to a dead end."""
    alleys: set[Square] = set()
    for square in site.dead_ends():
        onward = [square]
        while len(onward) == 1:
            alleys.add(onward[0])
            onward = [n for n in neighbours(onward[0]) if n in floor and n not in alleys]
    return alleys


def _too_long(floor: set[Square], longest: int) -> list[Square]:
    """The first straight line of floor that is over the limit, if there is one."""
    lines = []
    for dx, dy in ((1, 0), (0, 1)):
        for x, y, deck in floor:
            if (x + dx * longest, y + dy * longest, deck) in floor:
                line = [(x + dx * n, y + dy * n, deck) for n in range(longest + 1)]
                if floor.issuperset(line):
                    lines.append(line)
    return min(lines, default=[])
