"""Deploying a force: whole squads to areas, longer corridors, and corridors moved to other ends."""

from collections.abc import Mapping, Sequence

from msgspec import structs

from hulkgen.advice import advice
from hulkgen.board.model import Board, Entry, Section, Zone
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.placement.candidates import ENTRY_MARK
from hulkgen.board.placement.site import OpenEnd, clear_run
from hulkgen.board.placement.zones import by_letter
from hulkgen.board.sections.spare_straights import fits_table, runs_from, spare_straights
from hulkgen.board.squares import ahead, ladders, neighbours, steps_from
from hulkgen.board.terrain import squares_where
from hulkgen.errors import Refusal, quoted
from hulkgen.values import Square
from hulkgen.words import plural


def deploy(
    board: Board, side: str, squads: Mapping[str, int], supplies: Supplies, *, whole: bool = True
) -> Board:
    """The board with room for a side's squads, given as id -> models.

    Earlier lengthening is undone first.

    A full corridor is lengthened with spare straights; the rest stand on the squares in front.
    Unless squads deploy `whole`, none is assigned and the models are shared out evenly.
    """
    board = _as_laid(board, side)
    areas = [zone for zone in board.zones if zone.kind == "deployment" and zone.side == side]
    if not areas:
        return board
    shares = _by_squads(areas, squads) if whole else _by_models(areas, sum(squads.values()))
    crowded = []
    entries = {entry.square for entry in board.entries}
    for zone, (assigned, models) in zip(areas, shares, strict=True):
        zone = structs.replace(zone, squads=assigned)
        board = _with_zone(board, zone)
        # Where a corridor ends in an entry, the rest wait off the board there.
        if models > len(zone.squares) and zone.squares[0] not in entries:
            board = _lengthened(board, zone, models - len(zone.squares), supplies)
            crowded.append((zone.id, models))
    for number, models in crowded:
        zone = next(zone for zone in board.zones if zone.id == number)
        board = _with_zone(board, _overflowing(board, zone, models - len(zone.squares)))
    return board


def _with_zone(board: Board, zone: Zone) -> Board:
    return structs.replace(board, zones=tuple(zone if z.id == zone.id else z for z in board.zones))


def _as_laid(board: Board, side: str | None = None) -> Board:
    """The board before any force of this side, or of any side, was deployed on it."""
    for zone in board.zones:
        if side in (None, zone.side) and (zone.squads or zone.overflow or zone.lengthened):
            extra, squares = set(zone.squares[: zone.lengthened]), zone.squares[zone.lengthened :]
            sections = tuple(s for s in board.sections if not extra.issuperset(s.squares))
            zone = structs.replace(zone, squares=squares, squads=(), overflow=(), lengthened=0)
            board = _with_zone(structs.replace(board, sections=sections), zone)
    return board


Share = tuple[tuple[str, ...], int]
"""The squads in one area, and their models."""


def _by_squads(areas: Sequence[Zone], squads: Mapping[str, int]) -> list[Share]:
    """Each area's squads and models. The largest squad goes first, to the area with most room."""
    room = [len(zone.squares) for zone in areas]
    where = {}
    for squad in sorted(squads, key=lambda squad: -squads[squad]):
        unused = [at for at, z in enumerate(areas) if room[at] == len(z.squares) >= squads[squad]]
        where[squad] = at = max(unused or range(len(areas)), key=room.__getitem__)
        room[at] -= squads[squad]
    shares = [
        (tuple(squad for squad in squads if where[squad] == at), len(zone.squares) - room[at])
        for at, zone in enumerate(areas)
    ]
    if len({len(zone.squares) for zone in areas}) == 1:
        # The areas are alike, so squad A may as well have the first.
        shares.sort(key=lambda share: [*squads, ""].index((*share[0], "")[0]))
    return shares


def _by_models(areas: Sequence[Zone], models: int) -> list[Share]:
    excess = max(0, models - sum(len(zone.squares) for zone in areas))
    each, odd = divmod(excess, len(areas))
    extras = [each + 1 if at < odd else each for at in range(len(areas))]
    return [((), len(zone.squares) + extra) for zone, extra in zip(areas, extras, strict=True)]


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
    return _with_zone(structs.replace(board, sections=tuple(sections)), zone)


def _room_at(end: OpenEnd, board: Board, most: int, supplies: Supplies) -> int:
    """How many squares can be added there, clear of floor and of entries, and on the table."""
    floor = board.floor
    room = _before_any_entry(end, board, clear_run(end, floor, most))
    while room and not fits_table([*floor, *end.beyond(room)], supplies):
        room -= 1
    return room


def _before_any_entry(end: OpenEnd, board: Board, most: int) -> int:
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
        cause = f"the board has no room for {models - len(free)} of the {zone.side}' models"
        raise Refusal(cause, advice("Give fewer {points} or more {cards}."))
    return structs.replace(zone, overflow=tuple(free[:models]))


def corridors_and_ends(board: Board) -> tuple[list[Zone], list[Entry]]:
    """The deployment corridors that can be moved, and the other ends that could take one."""
    board = _as_laid(board)
    corridors = _movable(board)
    held = [zone.end for zone in corridors]
    return corridors, [e for e in board.entries if e.id not in held and not (e.group or e.secured)]


def move_corridors(board: Board, letters: Sequence[str], supplies: Supplies) -> Board:
    """The board with its deployment corridors on these ends. Those they leave become entries."""
    board = _as_laid(board)
    if len(letters) > len(_movable(board)):
        board = _cut_at_corridors(board, supplies)
    corridors, free = corridors_and_ends(board)
    asked = [letter.strip().upper() for letter in letters]
    held = [zone.end for zone in corridors]
    entries = {entry.id: entry for entry in free}
    _check_fixed(len(asked), corridors, board)
    _check_letters(asked, held, list(entries))
    leaving = [zone for zone in corridors if zone.end not in asked]
    taken = [entries[letter] for letter in asked if letter not in held]

    # Every corridor is lifted before any is put down, so that one may lie where another did.
    lifted = {square for zone in leaving for square in zone.squares}
    kept = [entry for entry in board.entries if entry not in taken and entry.square not in lifted]
    kept += [_reopened(zone, entry.side) for zone, entry in zip(leaving, taken, strict=True)]
    bare = structs.replace(
        board,
        sections=tuple(s for s in board.sections if not lifted.issuperset(s.squares)),
        entries=tuple(kept),
    )
    for zone, entry in zip(leaving, taken, strict=True):
        if fault := _fault(OpenEnd(entry.square, entry.facing), len(zone.squares), bare, supplies):
            roomy = [
                other.id
                for other in bare.entries
                if (other.id in entries or other.id in held)
                and not _fault(
                    OpenEnd(other.square, other.facing), len(zone.squares), bare, supplies
                )
            ]
            way_out = f"There is room at: {', '.join(sorted(roomy))}." if roomy else ""
            raise Refusal(
                f"a corridor at {entry.id} would {fault}", way_out or advice("Leave out {deploy}.")
            )
        bare = _put_down(bare, board, zone, entry)
    return structs.replace(
        bare,
        sections=tuple(sorted(bare.sections, key=lambda section: section.id)),
        entries=tuple(sorted(bare.entries, key=by_letter)),
    )


def _movable(board: Board) -> list[Zone]:
    """The deployment corridors that can be lifted, of the first side that has any."""
    zones = [zone for zone in board.zones if zone.kind == "deployment" and _lifts(zone, board)]
    return [zone for zone in zones if zone.side == zones[0].side]


def _cut_at_corridors(board: Board, supplies: Supplies) -> Board:
    """The board with a join wherever a drawn corridor ends part of the way along a straight."""
    held = {s for z in board.zones if z.kind == "deployment" and z.facing for s in z.squares}
    sections, last = [], max(section.id for section in board.sections)
    for section in board.sections:
        inside = tuple(square for square in section.squares if square in held)
        outside = tuple(square for square in section.squares if square not in held)
        shape = supplies.shapes.get(section.kind)
        if inside and outside and shape and shape.is_straight:
            last += 1
            sections.append(Section(section.id, f"straight-{len(outside)}", outside))
            sections.append(Section(last, f"straight-{len(inside)}", inside))
        else:
            sections.append(section)
    doors = len(board.doors) if board.style == "hulk" else 0
    return structs.replace(
        board, sections=tuple(sections), missing=supplies.lacking(sections, doors)
    )


def _check_fixed(asked: int, corridors: Sequence[Zone], board: Board) -> None:
    """Refuse more letters than there are corridors to move, if a drawn one is the reason."""
    sides = {zone.side for zone in corridors}
    for zone in board.zones:
        is_ours = zone.kind == "deployment" and zone.end and zone.side in sides
        if is_ours and asked > len(corridors) and zone not in corridors:
            cause = f"the corridor at {zone.end} bends or runs into a junction, so it cannot move"
            template = "Give {deploy} letters for the others only, or redraw its squares."
            raise Refusal(cause, advice(template))


def _lifts(zone: Zone, board: Board) -> bool:
    """Whether a zone is a straight corridor with sections of its own, as a drawn one may not be."""
    if not (zone.end and zone.facing):
        return False
    end = OpenEnd(ahead(zone.squares[-1], zone.facing, -1), zone.facing)
    own = [
        s
        for section in board.sections
        for s in section.squares
        if section.squares[0] in zone.squares
    ]
    return end.beyond(len(own)) == zone.squares and sorted(own) == sorted(zone.squares)


def _check_letters(asked: list[str], held: list[str], free: list[str]) -> None:
    if not held:
        raise Refusal(
            "this board has no corridors that can be moved", advice("Leave out {deploy}.")
        )
    if len(asked) != len(held) or len(set(asked)) < len(asked):
        wanted = plural(len(held), "one letter", f"{len(held)} different letters")
        cause = advice("{deploy} needs {wanted}, one for each corridor", wanted=wanted)
        raise Refusal(cause, f"The suggested ends are {','.join(held)}.")
    for letter in asked:
        if letter not in held + free:
            taken = f"a corridor cannot go at {quoted(letter)}: it is not a free open end"
            raise Refusal(taken, f"Choose from: {', '.join(free + held)}.", about="deploy")


def _reopened(zone: Zone, side: str) -> Entry:
    facing = zone.facing or "north"
    return Entry(zone.end, side, ahead(zone.squares[-1], facing, -1), facing, False)


def _fault(end: OpenEnd, length: int, board: Board, supplies: Supplies) -> str | None:
    if clear_run(end, board.floor, length) < length:
        return "run into other floor"
    if _before_any_entry(end, board, length) < length:
        return "block another entry"
    if not fits_table([*board.floor, *end.beyond(length)], supplies):
        return "leave the table"
    return None


def _put_down(bare: Board, before: Board, zone: Zone, entry: Entry) -> Board:
    """The board with a corridor laid at an entry, with its sections and any entry of its own."""
    squares = OpenEnd(entry.square, entry.facing).beyond(len(zone.squares))
    to: dict[Square, Square] = dict(zip(zone.squares, squares, strict=True))
    sections = tuple(
        Section(section.id, section.kind, tuple(sorted(to[s] for s in section.squares)))
        for section in before.sections
        if section.squares[0] in to
    )
    carried = tuple(
        structs.replace(own, id=entry.id, square=to[own.square], facing=entry.facing)
        for own in before.entries
        if own.square in to
    )
    bare = structs.replace(bare, sections=bare.sections + sections, entries=bare.entries + carried)
    return _with_zone(
        bare, structs.replace(zone, squares=squares, end=entry.id, facing=entry.facing)
    )
