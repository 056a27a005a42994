"""Moving the deployment corridors to other open ends."""

from collections.abc import Sequence

from msgspec import structs

from hulkgen.advice import advice
from hulkgen.board.model import Board, Entry, Section, Zone
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.placement.deployment import as_laid, before_any_entry, with_zone
from hulkgen.board.placement.site import OpenEnd, clear_run
from hulkgen.board.placement.zones import by_letter
from hulkgen.board.sections.spare_straights import fits_table
from hulkgen.board.squares import ahead
from hulkgen.errors import Refusal, quoted
from hulkgen.values import Square
from hulkgen.words import plural


def corridors_and_ends(board: Board) -> tuple[list[Zone], list[Entry]]:
    """The deployment corridors that can be moved, and the other ends that could take one."""
    board = as_laid(board)
    corridors = _movable(board)
    held = [zone.end for zone in corridors]
    return corridors, [e for e in board.entries if e.id not in held and not (e.group or e.secured)]


def move_corridors(board: Board, letters: Sequence[str], supplies: Supplies) -> Board:
    """The board with its deployment corridors on these ends. Those they leave become entries."""
    board = as_laid(board)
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
    if before_any_entry(end, board, length) < length:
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
    return with_zone(
        bare, structs.replace(zone, squares=squares, end=entry.id, facing=entry.facing)
    )
