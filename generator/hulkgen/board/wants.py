"""A scenario's needs turned into wants, each with the spots on one floor that could meet it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal

from hulkgen.board.demands import Unmet, in_words, steps_to_entry
from hulkgen.board.model import Facing, ZoneKind
from hulkgen.board.needs import FAR, Area, Entries, Fixture, Needs, least_and_most
from hulkgen.board.site import OpenEnd, Room, Site
from hulkgen.board.squares import neighbours
from hulkgen.values import Square

ROOM_TO_GROW = 5
"""Squares kept clear beyond a suggested corridor, so that ten models can deploy there."""
ENTRY_MARK = 2
"""Squares kept clear in front of an entry, where its blips wait."""

Span = tuple[int, int]
ANY: Span = (0, FAR)


@dataclass(frozen=True, eq=False, slots=True)
class Spot:
    """Somewhere to put one zone, entry or feature."""

    at: Square
    """Walks are measured to here: the centre of a room, or the last square of a corridor."""
    squares: tuple[Square, ...]
    end: OpenEnd | None = None
    room: Room | None = None
    added: tuple[Square, ...] = ()
    """Floor that it adds beyond its end, from the far end inward."""
    clear: frozenset[Square] = frozenset()
    """Squares that it needs to itself."""
    beside: frozenset[Square] = frozenset()
    """Squares that would touch those."""

    def steps_to(self, other: "Spot", site: Site) -> int:
        if self.added:
            return site.steps((self.at,), other.at) + 1
        return site.steps(self.squares + (self.room.doorways if self.room else ()), other.at)


@dataclass(eq=False, slots=True)
class Want:
    need: Area | Entries | Fixture
    kind: ZoneKind | Literal["entry", "feature"]
    count: Span
    steps: Span
    apart: Span
    is_start: bool = False
    """The first side starts here, so other wants measure their steps from it."""
    takes_all: bool = False
    spots: list[Spot] = field(default_factory=list)

    @property
    def from_exits(self) -> int:
        return self.need.from_exits if isinstance(self.need, Entries) else 0

    @property
    def map_sides(self) -> int | None:
        return self.need.map_sides if isinstance(self.need, Entries) else None

    def in_words(self) -> str:
        need = self.need
        count = f"{in_words(self.count) if self.takes_all else self.count[0]} "
        if isinstance(need, Entries):
            what = f"{count}{'entry' if count == '1 ' else 'entries'} for the {need.side}"
            what += f" on each of {need.map_sides} sides of the map" if need.map_sides else ""
        elif isinstance(need, Fixture):
            what = f"{count}dead or open end{'s' * (need.count > 1)} for the {need.kind}"
        else:
            noun = _NOUNS[need.place].format("s" * (need.count > 1))
            noun += (
                f" with {need.doorways} doorway{'s' * (need.doorways > 1)}" if need.doorways else ""
            )
            whose = f"the {need.side}' {self.kind}" if need.side else f"the {self.kind}"
            what = f"{count}{noun} for {whose}" + (f" ({need.label})" if need.label else "")
        if self.steps != ANY:
            what += f", {in_words(self.steps)} steps from the start"
        return what + (f", {in_words(self.apart)} steps apart" if self.apart != ANY else "")

    def unmet(self) -> Unmet:
        way_out = "Change --cards or --tile-set, or relax the scenario's `board` needs."
        return Unmet(self.in_words(), way_out)


_NOUNS = {
    "corridor": "open end{} with room for a corridor",
    "room": "room{}",
    "key-room": "key room",
    "end": "open end{}",
    "in-arrow": "in-arrow with room for a corridor",
    "out-arrow": "out-arrow with room for a corridor",
}


def wants_of(needs: Needs, entries: Span) -> list[Want]:
    """In the order in which zones are numbered. `entries` is how many a good board has."""
    listed: list[tuple[ZoneKind, Sequence[Area]]] = [
        ("deployment", needs.deployment),
        ("objective", needs.objectives),
        ("exit", needs.exits),
    ]
    wants = [
        Want(area, kind, (area.count, area.count), *map(least_and_most, (area.steps, area.apart)))
        for kind, areas in listed
        for area in areas
    ]
    for want in wants[: len(needs.deployment)]:
        want.is_start = isinstance(want.need, Area) and want.need.side == needs.deployment[0].side
    for need in needs.entries:
        is_start = not needs.deployment and need is needs.entries[0]
        usual = 0 if is_start else steps_to_entry(needs.cards)
        steps = least_and_most(usual if need.steps is None else need.steps)
        count = (need.count, need.count) if isinstance(need.count, int) else need.count or entries
        groups = need.map_sides or 1
        share, apart = (count[0] // groups, count[1] // groups), least_and_most(need.apart)
        wants += [
            Want(need, "entry", share, steps, apart, is_start, takes_all=need.count is None)
            for _ in range(groups)
        ]
    wants += [
        Want(f, "feature", (f.count, f.count), least_and_most(f.steps), least_and_most(f.apart))
        for f in needs.features
        if not f.in_room
    ]
    return wants


def spots_for(want: Want, site: Site, roomy: bool = True) -> list[Spot]:
    """Unless `roomy`, a spot needs only the squares that it stands on."""
    need = want.need
    if isinstance(need, Entries):
        return end_spots(site, site.ends, 0, ENTRY_MARK if roomy else 0)
    if isinstance(need, Fixture):
        dead_ends = [Spot(square, (square,)) for square in site.dead_ends()]
        if need.place == "dead-end":
            return dead_ends + end_spots(site, site.ends, 0, 0)
        return end_spots(site, site.ends, 1, 0) + ([] if roomy else dead_ends)
    if need.is_room:
        has_key = need.place == "key-room" and any(room.is_key for room in site.rooms)
        return [
            Spot(room.centre, room.inside, room=room)
            for room in site.rooms
            if (room.is_key or not has_key)
            and need.doorways in (None, len(room.doorways))
            and (not roomy or (need.card in (None, room.card) and _holds(room, need.holds)))
        ]
    ends = [end for end in site.ends if end.arrow == need.place] or site.ends
    if need.place.endswith("arrow") and roomy and ends is site.ends:
        return []
    if not need.is_corridor:
        return end_spots(site, ends, 0, ENTRY_MARK if roomy else 0)
    grows = want.kind == "deployment" and not need.entry_for
    return end_spots(site, ends, need.length, (ROOM_TO_GROW if grows else ENTRY_MARK) * roomy)


def _holds(room: Room, models: int) -> bool:
    return len(room.inside) + len(room.doorways) >= models


def end_spots(site: Site, ends: Collection[OpenEnd], length: int, margin: int) -> list[Spot]:
    """The ends with room for so many squares of new floor, and a margin beyond them."""
    spots = []
    for end in ends:
        beyond = end.beyond(length + margin)
        if length:
            if site.clear_ahead(end, len(beyond)) < len(beyond):
                continue
        elif any(square in site.floor for square in beyond):
            continue
        added = beyond[margin:]
        # Even with no margin, the square in front of an entry stays open.
        clear = frozenset(beyond or end.beyond(1))
        beside = clear.union(*map(neighbours, beyond if length else ()))
        spots.append(Spot(end.square, added or (end.square,), end, None, added, clear, beside))
    return spots


def map_side(square: Square, site: Site) -> Facing:
    """The side of the map that a square is nearest to, for its shape."""
    left, top, width, height = site.bounds
    across = (2 * (square[0] - left) + 1 - width) * height
    down = (2 * (square[1] - top) + 1 - height) * width
    if abs(across) > abs(down):
        return "east" if across > 0 else "west"
    return "south" if down > 0 else "north"
