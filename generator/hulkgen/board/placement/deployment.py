"""Deploying a force: whole squads to areas, and longer corridors for them."""

from collections.abc import Mapping, Sequence

from msgspec import structs

from hulkgen.advice import advice
from hulkgen.board.model import Board, Section, Zone
from hulkgen.board.needs import side_in_words
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.placement.candidates import ENTRY_MARK
from hulkgen.board.placement.site import OpenEnd, clear_run
from hulkgen.board.sections.spare_straights import fits_table, runs_from, spare_straights
from hulkgen.board.squares import ladders, neighbours, steps_from
from hulkgen.board.terrain import squares_where
from hulkgen.errors import Refusal


def deploy(
    board: Board, side: str, squads: Mapping[str, int], supplies: Supplies, *, whole: bool = True
) -> Board:
    """The board with room for a side's squads, given as id -> models.

    Earlier lengthening is undone first.

    A full corridor is lengthened with spare straights; the rest stand on the squares in front.
    Unless squads deploy `whole`, none is assigned and the models are shared out evenly.
    """
    board = as_laid(board, side)
    areas = [zone for zone in board.zones if zone.kind == "deployment" and zone.side == side]
    if not areas:
        return board
    sizes = [len(zone.squares) for zone in areas]
    shares = squads_by_area(sizes, squads) if whole else _by_models(sizes, sum(squads.values()))
    crowded = []
    entries = {entry.square for entry in board.entries}
    for zone, (assigned, models) in zip(areas, shares, strict=True):
        zone = structs.replace(zone, squads=assigned)
        board = with_zone(board, zone)
        # Where a corridor ends in an entry, the rest wait off the board there.
        if models > len(zone.squares) and zone.squares[0] not in entries:
            board = _lengthened(board, zone, models - len(zone.squares), supplies)
            crowded.append((zone.id, models))
    for number, models in crowded:
        zone = next(zone for zone in board.zones if zone.id == number)
        board = with_zone(board, _overflowing(board, zone, models - len(zone.squares)))
    return board


def with_zone(board: Board, zone: Zone) -> Board:
    return structs.replace(board, zones=tuple(zone if z.id == zone.id else z for z in board.zones))


def as_laid(board: Board, side: str | None = None) -> Board:
    """The board before any force of this side, or of any side, was deployed on it."""
    for zone in board.zones:
        if side in (None, zone.side) and (zone.squads or zone.overflow or zone.lengthened):
            extra, squares = set(zone.squares[: zone.lengthened]), zone.squares[zone.lengthened :]
            sections = tuple(s for s in board.sections if not extra.issuperset(s.squares))
            zone = structs.replace(zone, squares=squares, squads=(), overflow=(), lengthened=0)
            board = with_zone(structs.replace(board, sections=sections), zone)
    return board


Share = tuple[tuple[str, ...], int]
"""The squads in one area, and their models."""


def squads_by_area(sizes: Sequence[int], squads: Mapping[str, int]) -> list[Share]:
    """Each area's squads and models. The largest squad goes first, to the area with most room."""
    room = list(sizes)
    where = {}
    for squad in sorted(squads, key=lambda squad: -squads[squad]):
        unused = [at for at, size in enumerate(sizes) if room[at] == size >= squads[squad]]
        where[squad] = at = max(unused or range(len(sizes)), key=room.__getitem__)
        room[at] -= squads[squad]
    shares = [
        (tuple(squad for squad in squads if where[squad] == at), size - room[at])
        for at, size in enumerate(sizes)
    ]
    if len(set(sizes)) == 1:
        # The areas are alike, so squad A may as well have the first.
        shares.sort(key=lambda share: [*squads, ""].index((*share[0], "")[0]))
    return shares


def _by_models(sizes: Sequence[int], models: int) -> list[Share]:
    each, odd = divmod(max(0, models - sum(sizes)), len(sizes))
    extras = [each + 1 if at < odd else each for at in range(len(sizes))]
    return [((), size + extra) for size, extra in zip(sizes, extras, strict=True)]


def _lengthened(board: Board, zone: Zone, wanted: int, supplies: Supplies) -> Board:
    """The board with a corridor made longer by spare straights.

    The shortest run that is enough is added, or else the longest that fits.
    """
    tip = next(section for section in board.sections if zone.squares[0] in section.squares)
    shape = supplies.shapes.get(tip.kind)
    if zone.facing is None or (shape and len(shape.ends) == 1 and not shape.is_room):
        return board
    end = OpenEnd(zone.squares[0], zone.facing)
    spare = spare_straights(board.sections, supplies, board.style)
    runs = runs_from(spare, _room_at(end, board, wanted + max(spare, default=0), supplies))
    run = min((run for run in runs if run >= wanted), default=max(runs))
    inward, sections = end.beyond(run), list(board.sections)
    outward = inward[::-1]
    for length in runs[run]:
        number = max(section.id for section in sections) + 1
        sections.append(Section(number, spare[length].pop(), tuple(sorted(outward[:length]))))
        outward = outward[length:]
    zone = structs.replace(zone, squares=inward + zone.squares, lengthened=run)
    return with_zone(structs.replace(board, sections=tuple(sections)), zone)


def _room_at(end: OpenEnd, board: Board, most: int, supplies: Supplies) -> int:
    """How many squares can be added there, clear of floor and of entries, and on the table."""
    floor = board.floor
    room = before_any_entry(end, board, clear_run(end, floor, most))
    while room and not fits_table([*floor, *end.beyond(room)], supplies):
        room -= 1
    return room


def before_any_entry(end: OpenEnd, board: Board, most: int) -> int:
    ways = [(entry.square, entry.facing) for entry in board.entries]
    ways += [(z.squares[0], z.facing) for z in board.zones if z.kind == "exit" and z.facing]
    others = [OpenEnd(*way) for way in ways if way[0] != end.square]
    kept = {square for other in others for square in other.beyond(ENTRY_MARK)}
    kept.update(square for other in others for square in neighbours(other.beyond(1)[0]))
    return next((n for n, square in enumerate(end.beyond(most)[::-1]) if square in kept), most)


def _overflowing(board: Board, zone: Zone, models: int) -> Zone:
    """The zone with squares for so many more models: the nearest free ones, walking outward."""
    if models <= 0:
        return zone
    barred = set(squares_where(board, lambda t: t.blocks_step or t.keep_clear or t.is_model))
    barred.update(door.square for door in board.doors)
    barred.update(entry.square for entry in board.entries)
    barred.update(square for other in board.zones for square in other.squares + other.overflow)
    walk = steps_from(board.floor, zone.squares, ladders(board.features))
    free = [square for square in walk if square not in barred]
    if len(free) < models:
        whose = side_in_words(zone.side or "models")
        cause = f"the board has no room for {models - len(free)} of the {whose}"
        raise Refusal(cause, advice("Give fewer {points} or more {cards}."))
    return structs.replace(zone, overflow=tuple(free[:models]))
