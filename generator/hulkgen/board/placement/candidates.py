"""A scenario's needs turned into wants, each with the spots on one floor that could meet it."""

from collections.abc import Collection, Sequence
from typing import Literal

from msgspec import Struct, field

from hulkgen.advice import advice
from hulkgen.board.model import Facing, ZoneKind
from hulkgen.board.needs import FAR, Area, Entries, Fixture, Needs, least_and_most, side_in_words
from hulkgen.board.placement.site import OpenEnd, Room, Site
from hulkgen.board.quality import Unmet, in_words, steps_to_entry
from hulkgen.board.squares import neighbours
from hulkgen.values import Square
from hulkgen.words import counted

ROOM_TO_GROW = 5
"""Squares kept clear beyond a suggested corridor, so that ten models can deploy there."""
ENTRY_MARK = 2
"""Squares kept clear in front of an entry, where its blips wait."""
OUTSKIRTS = 0.5
"""How far out from the middle an end must be to count as on a side of the map."""

Span = tuple[int, int]
ANY: Span = (0, FAR)


class Spot(Struct, frozen=True, eq=False):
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
    drawn_facing: Facing | None = None
    """The way off the board, for a zone that a player drew at the end of a corridor."""

    @property
    def facing(self) -> Facing | None:
        return self.end.facing if self.end else self.drawn_facing

    def steps_to(self, other: "Spot", site: Site) -> int:
        if self.added:
            return site.steps((self.at,), other.at) + 1
        return site.steps(self.squares + (self.room.doorways if self.room else ()), other.at)


class Want(Struct, eq=False):
    need: Area | Entries | Fixture
    kind: ZoneKind | Literal["entry", "feature"]
    count: Span
    steps: Span
    apart: Span
    is_start: bool = False
    """The first side starts here, so other wants measure their steps from it."""
    takes_all: bool = False
    from_exits: int = 0
    spots: list[Spot] = field(default_factory=list)

    @property
    def map_sides(self) -> int | None:
        return self.need.map_sides if isinstance(self.need, Entries) else None

    def in_words(self) -> str:
        need = self.need
        if isinstance(need, Entries):
            what = f"{counted(self.count[0], 'entry')} for the {side_in_words(need.side)}"
            what += f" on each of {need.map_sides} sides of the map" if need.map_sides else ""
        elif isinstance(need, Fixture):
            what = f"{counted(need.count, 'spare end')} for the {need.kind.replace('-', ' ')}"
        else:
            what = counted(need.count, "room" if need.is_room else "open end")
            what += f" with {counted(need.doorways, 'doorway')}" if need.doorways else ""
            what += " with space for a corridor" if need.is_corridor else ""
            what += f" for the {self.kind}"
            what += f" of the {side_in_words(need.side)}" if need.side else ""
            what += f" ({need.label})" if need.label else ""
        if self.steps != ANY:
            what += f", {in_words(self.steps)} steps from the start"
        return what + (f", {in_words(self.apart)} steps apart" if self.apart != ANY else "")

    def unmet(self) -> Unmet:
        way_out = advice("Change {cards} or {tile_set}, or use a scenario that asks less.")
        return Unmet(self.in_words(), way_out)


def wants_of(needs: Needs, entries: Span, site: Site) -> list[Want]:
    """Everything to be placed, in the order in which zones are numbered.

    `entries` is how many a good board has.
    """
    has_key = any(room.is_key for room in site.rooms)
    listed: list[tuple[ZoneKind, Sequence[Area]]] = [
        ("deployment", needs.deployment),
        ("objective", needs.objectives),
        ("exit", needs.exits),
    ]
    wants = [
        Want(a, kind, (a.count, a.count), least_and_most(a.steps), least_and_most(a.apart))
        for kind, areas in listed
        for a in areas
        if has_key or a.place != "key-room" or needs.key_card != "extra"
    ]
    for want in [want for want in wants if want.kind == "deployment"]:
        want.is_start = isinstance(want.need, Area) and want.need.side == needs.deployment[0].side
    for need in needs.entries:
        is_start = not needs.deployment and need is needs.entries[0]
        usual = 0 if is_start else steps_to_entry(needs.cards)
        steps = least_and_most(usual if need.steps is None else need.steps)
        count = entries_wanted(need, needs, entries)
        groups = need.map_sides or 1
        share, apart = (count[0] // groups, count[1] // groups), least_and_most(need.apart)
        wants += [
            Want(need, "entry", share, steps, apart, is_start, need.count is None, need.from_exits)
            for _ in range(groups)
        ]
    wants += [
        Want(f, "feature", (f.count, f.count), least_and_most(f.steps), least_and_most(f.apart))
        for f in needs.features
        if f.count and not f.in_room
    ]
    return wants


def entries_wanted(need: Entries, needs: Needs, good: Span) -> Span:
    if isinstance(need.count, int):
        return need.count, need.count
    if need.count and needs.limits.entries is not None:
        return min(max(need.count[0], good[0]), need.count[1]), need.count[1]
    return need.count or good


def spots_for(want: Want, site: Site, roomy: bool = True) -> list[Spot]:
    """The spots that could meet a want. If `roomy`, each has a margin for its mark or to grow."""
    need = want.need
    if isinstance(need, Entries):
        ends = [e for e in site.ends if not (need.map_sides and roomy) or _is_outlying(e, site)]
        return end_spots(site, ends, 0, ENTRY_MARK if roomy else 0)
    if isinstance(need, Fixture):
        dead_ends = [Spot(square, (square,)) for square in site.dead_ends()]
        if need.place == "dead-end":
            return dead_ends + end_spots(site, site.ends, 0, 0)
        # On a drawn map, which has no cards, any dead end will do for an alcove.
        return end_spots(site, site.ends, 1, 0) + ([] if site.tiles else dead_ends)
    if need.is_room:
        has_key = need.place == "key-room" and any(room.is_key for room in site.rooms)
        return [
            Spot(room.centre, room.inside, room=room)
            for room in site.rooms
            if (room.is_key or not has_key)
            and need.doorways in (None, len(room.doorways))
            and (not room.card or need.card in (None, room.card))
            and (not roomy or _holds(room, need.holds))
        ]
    ends = [end for end in site.ends if end.arrow == need.place]
    if not ends and not (need.place.endswith("arrow") and site.tiles):
        ends = list(site.ends)
    if not need.is_corridor:
        return end_spots(site, ends, 0, ENTRY_MARK if roomy else 0)
    grows = want.kind == "deployment" and not need.entry_for
    margin = ROOM_TO_GROW if grows else ENTRY_MARK
    return end_spots(site, ends, need.length, margin if roomy else 0)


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
        beside = frozenset(beyond).union(*map(neighbours, beyond if length else ()))
        spots.append(Spot(end.square, added or (end.square,), end, None, added, clear, beside))
    return spots


def _off_centre(square: Square, site: Site) -> tuple[float, float]:
    """How far across and down the floor a square is, from -1 to 1."""
    left, top, width, height = site.bounds
    return (2 * (square[0] - left) + 1) / width - 1, (2 * (square[1] - top) + 1) / height - 1


def _is_outlying(end: OpenEnd, site: Site) -> bool:
    return max(map(abs, _off_centre(end.square, site))) >= OUTSKIRTS


def map_side(square: Square, site: Site) -> Facing:
    """The side of the map that a square is nearest to, for the map's shape."""
    across, down = _off_centre(square, site)
    if abs(across) > abs(down):
        return "east" if across > 0 else "west"
    return "south" if down > 0 else "north"
