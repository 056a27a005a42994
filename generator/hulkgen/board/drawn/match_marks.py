"""Matching the marks on a drawn map to a scenario's wants."""

from collections.abc import Callable

from msgspec import structs

from hulkgen.board.drawn.reader import DrawnBoard
from hulkgen.board.model import KEY_ROOM, Zone
from hulkgen.board.needs import FAR, Area, Entries, Needs
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.placement.candidates import ANY, Spot, Want, spots_for, wants_of
from hulkgen.board.placement.site import OpenEnd, Site, is_room, room_of
from hulkgen.board.squares import has_block
from hulkgen.dice import Dice

UNSAID_SIDE = "marines"
"""The side of a plain `m`, which will serve any side that the map does not name."""
SPOTS_LOOKED_AT = 40
NEAR = (0, 10)


def site_of(drawn: DrawnBoard, needs: Needs, supplies: Supplies) -> Site:
    """A drawn map's floor, open ends and rooms, ready for a scenario to be set on."""
    board, marks = drawn.board, drawn.marks
    arrows = {s: f"{way}-arrow" for way in ("in", "out") for s in marks.get(f"arrow-{way}", ())}
    exits = {square for zone in board.zones if zone.kind == "exit" for square in zone.squares}
    facings = {e.square: e.facing for e in board.entries if not (needs.exits and e.square in exits)}
    if not needs.deployment:
        # Everyone walks on, so a corridor drawn for deployment is one more way in.
        facings |= {zone.squares[0]: zone.facing for zone in board.zones if zone.facing}
    ends = [OpenEnd(square, facing, arrows.get(square, "")) for square, facing in facings.items()]
    keys = set(marks.get(KEY_ROOM, ()))
    rooms = [room_of(set(s.squares), keys) for s in board.sections if is_room(s, supplies.shapes)]
    return Site(sorted(board.floor), ends, rooms, features=board.features)


def pinned_wants(
    drawn: DrawnBoard, needs: Needs, site: Site, roomy: bool, dice: Dice
) -> list[Want]:
    """Each want with its spots. A want that the map has marked has just those."""
    asked = wants_of(needs, (1, FAR), site)
    zones = _share_zones([want for want in asked if isinstance(want.need, Area)], drawn)
    wants = [each for want in asked for each in _pinned(want, zones, drawn, site)]
    is_settled = all(want.spots for want in wants if want.is_start)
    for want in wants:
        if want.kind == "entry" and want.count[0] != want.count[1]:
            want.count = (want.count[0] if want.takes_all else _least(want), FAR)
            want.steps = ANY if is_settled else want.steps
        if not want.spots:
            want.spots = _likely(want, dice.shuffled(spots_for(want, site, roomy)), drawn, needs)
    return wants


def _pinned(want: Want, zones: dict[Want, list[Zone]], drawn: DrawnBoard, site: Site) -> list[Want]:
    """A want tied to the zones drawn for it, and further wants for whatever is not drawn."""
    need = want.need
    if not isinstance(need, Area):
        return [want]
    spots = [_spot(zone, site) for zone in zones[want]]
    count = (len(spots), len(spots))
    pinned = (
        [structs.replace(want, count=count, steps=ANY, apart=ANY, spots=spots)] if spots else []
    )
    if need.is_room:
        # The rules count rooms, so any that the map leaves unmarked are chosen.
        more = need.count - len(spots)
        return pinned + ([structs.replace(want, count=(more, more))] if more > 0 else [])
    marked = [other.need for other in zones if zones[other] and other.kind == want.kind]
    if not any(isinstance(area, Area) and area.side == need.side for area in marked):
        return [want]
    is_named = any(entry.side == need.entry_for for entry in drawn.board.entries)
    if need.entry_for and (is_named or not (spots and all(spot.facing for spot in spots))):
        pinned = [structs.replace(w, need=structs.replace(need, entry_for=None)) for w in pinned]
        steps = ANY if is_named else NEAR
        pinned.append(Want(Entries(need.entry_for, 1), "entry", (1, 1), steps, ANY))
    return pinned


def _least(want: Want) -> int:
    """How many entries the rules need, which may be fewer than a good board has."""
    count = want.need.count
    return count[0] if isinstance(count, tuple) else want.count[0]


def _share_zones(wants: list[Want], drawn: DrawnBoard) -> dict[Want, list[Zone]]:
    """The drawn zones that serve each want.

    Rooms go to wants for rooms and corridors to wants for corridors, a side's own zones first.
    """
    shares: dict[Want, list[Zone]] = {want: [] for want in wants}
    left = list(drawn.board.zones)

    def give(fits: Callable[[Area, Zone], bool], spare: bool = False) -> None:
        for want in wants:
            area = want.need
            for zone in [zone for zone in left if zone.kind == want.kind]:
                is_due = bool(shares[want]) if spare else len(shares[want]) < want.count[0]
                if is_due and isinstance(area, Area) and fits(area, zone):
                    shares[want].append(zone)
                    left.remove(zone)

    def is_alike(area: Area, zone: Zone) -> bool:
        return zone.kind == "objective" or area.is_room == has_block(zone.squares, 2)

    def may_serve(area: Area, zone: Zone) -> bool:
        is_named = any(z.kind == zone.kind and z.side == area.side for z in drawn.board.zones)
        return zone.side in (area.side, None) or (zone.side == UNSAID_SIDE and not is_named)

    give(lambda area, zone: zone.side == area.side and is_alike(area, zone))
    give(lambda area, zone: may_serve(area, zone) and is_alike(area, zone))
    give(
        lambda area, zone: may_serve(area, zone) and (zone.side != UNSAID_SIDE or not area.is_room)
    )
    give(lambda area, zone: may_serve(area, zone) and not area.is_room, spare=True)
    return shares


def _spot(zone: Zone, site: Site) -> Spot:
    room = next(
        (room for room in site.rooms if not set(room.inside).isdisjoint(zone.squares)), None
    )
    if room:
        return Spot(room.centre, zone.squares, room=room)
    at = zone.squares[-1 if zone.kind == "deployment" else 0]
    return Spot(at, zone.squares, drawn_facing=zone.facing)


def _likely(want: Want, spots: list[Spot], drawn: DrawnBoard, needs: Needs) -> list[Spot]:
    """The spots that the map's other marks allow, those that it hints at first."""
    need, board = want.need, drawn.board
    sides = {entries.side for entries in needs.entries} | {area.entry_for for area in needs.areas}
    owners = {e.square: e.side for e in board.entries if e.side != "stealers" and e.side in sides}
    side = need.side if isinstance(need, Entries) and need.side in owners.values() else None
    if side and want.takes_all:
        want.takes_all = False
    spots = [spot for spot in spots if not spot.end or owners.get(spot.at) == side]
    if isinstance(need, Area) and need.is_room:
        kinds = {fixture.kind for fixture in needs.features if fixture.room == need.label}
        shown = {feature.square for feature in board.features if feature.kind in kinds}
        hinted = [spot for spot in spots if not shown.isdisjoint(spot.squares)]
        if len(hinted) >= want.count[0]:
            spots, want.steps = hinted, ANY
        spots.sort(key=lambda spot: -len(spot.squares) if need.card else 0)
    if want.kind == "feature":
        spots.sort(key=lambda spot: spot.end is not None)
    return spots if want.kind == "entry" else spots[:SPOTS_LOOKED_AT]
