"""Setting a scenario on a board drawn by hand: its marks are used, and what it lacks is chosen."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import structs

from hulkgen import errors
from hulkgen.advice import advice
from hulkgen.board.check.checker import check_board
from hulkgen.board.drawn.match_marks import pinned_wants, site_of
from hulkgen.board.drawn.reader import UNKNOWN_FLOOR, DrawnBoard
from hulkgen.board.layout.terrain import add_terrain
from hulkgen.board.model import Board, Door, Feature, Section
from hulkgen.board.needs import FAR, Area, Fixture, Needs
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.placement.candidates import Span, Want
from hulkgen.board.placement.search import Placed, place
from hulkgen.board.placement.site import Site
from hulkgen.board.placement.suiting import Suiting
from hulkgen.board.placement.zones import added_sections, mark
from hulkgen.board.quality import Unmet
from hulkgen.board.sections.cutting import cut_sections
from hulkgen.board.sections.spare_straights import fits_table
from hulkgen.dice import Dice
from hulkgen.errors import Refusal, warn
from hulkgen.words import counted

EASINGS = ((1.0, True), (1.0, False), (0.6, False), (0.3, False), (0.0, False))
"""A drawn map need not be good. For each try: the share of each distance kept, and `roomy`."""
PLACINGS_TRIED = 150
PLACINGS_MEASURED = 20


def fit_board(drawn: DrawnBoard, needs: Needs, supplies: Supplies, dice: Dice) -> Board:
    drawn.require_usable()
    if unknown := [problem for problem in drawn.problems if problem.code == UNKNOWN_FLOOR]:
        _warn_of_unknown_floor(drawn, unknown[0].line)
    board = drawn.board
    if needs.decks > len(board.decks):
        cause = f"the map has fewer decks than the {needs.decks} asked for"
        raise Refusal(
            cause, advice("Draw them under `decks`, or leave out {decks}."), file=drawn.file
        )
    if not fits_table(board.floor, supplies):
        raise Refusal(
            "the map does not fit the table", advice("Give a larger {table}."), file=drawn.file
        )
    site = site_of(drawn, needs, supplies)
    needs, features = _with_drawn_features(needs, drawn, site)
    placed = _placed(drawn, needs, site, supplies, dice.branch("spots"))
    entries, zones, features = mark(needs, placed, site, features)
    sections = _sections(board, placed, site, supplies)
    doors = tuple(Door(needs.doors, d.square) if d.kind == "door" else d for d in board.doors)
    board = structs.replace(
        board,
        sections=sections,
        doors=doors,
        entries=entries,
        zones=zones,
        features=features,
        missing=supplies.lacking(sections, 0 if board.style == "hive" else len(doors)),
    )
    if needs.terrain:
        board = add_terrain(board, supplies.shapes, dice.branch("terrain"))
    for problem in check_board(board, supplies.shapes):
        if problem.code not in drawn.tolerated:
            cause = f"this scenario cannot be set on the map. {problem.message}"
            raise Refusal(cause, "Mark its deployment and objectives yourself.", file=drawn.file)
    return board


def _warn_of_unknown_floor(drawn: DrawnBoard, line: int | None) -> None:
    template = (
        "{where}this board is not legal: no known section covers some of its floor, so it can be "
        "played only as a poster from {job:board export}. {job:board check} shows where."
    )
    warn(advice(template, where=errors.place(drawn.file, line)))


def _with_drawn_features(
    needs: Needs, drawn: DrawnBoard, site: Site
) -> tuple[Needs, tuple[Feature, ...]]:
    """The needs less the features that the map shows, and the map's features, numbered for them."""
    features = list(drawn.board.features)
    rooms = [room for room in site.rooms if room.is_key] or site.rooms
    in_rooms = {square for room in rooms for square in room.inside}
    fixtures = []
    for fixture in needs.features:
        shown = [at for at, feature in enumerate(features) if feature.kind == fixture.kind]
        if fixture.in_room and not fixture.numbered:
            # Tanks elsewhere are terrain: the key room still needs its own.
            shown = [at for at in shown if features[at].square in in_rooms]
        if shown and fixture.numbered:
            if len(shown) != (count := _how_many(fixture, needs)):
                kind = counted(count, fixture.kind.replace("-", " "))
                cause = f"the scenario needs {kind}; the map has {len(shown)}"
                raise Refusal(cause, "Mark all of them, or none.", file=drawn.file)
            for number, at in enumerate(shown, 1):
                features[at] = structs.replace(features[at], label=str(number))
        fixtures.append(structs.replace(fixture, count=0) if shown else fixture)
    return structs.replace(needs, features=tuple(fixtures)), tuple(features)


def _how_many(fixture: Fixture, needs: Needs) -> int:
    rooms = sum(area.count for area in needs.areas if area.label == fixture.room)
    return fixture.count * (rooms if fixture.in_room else 1)


def _placed(drawn: DrawnBoard, needs: Needs, site: Site, supplies: Supplies, dice: Dice) -> Placed:
    def off_the_table(placed: Placed) -> Unmet | None:
        floor = [*site.floor, *(square for _, spot in placed for square in spot.added)]
        if fits_table(floor, supplies):
            return None
        return Unmet("room on the table for its corridors", advice("Give a larger {table}."))

    suiting = Suiting(needs, site, drawn.board.features, PLACINGS_MEASURED)

    def unsuited(placed: Placed) -> Unmet | None:
        return off_the_table(placed) or suiting.fault(placed)

    failure = Unmet("", "")
    for share, roomy in EASINGS:
        wants = pinned_wants(drawn, needs, site, roomy, dice)
        for want in wants:
            want.steps, want.apart = _eased(want.steps, share), _eased(want.apart, share)
            want.from_exits = int(want.from_exits * share)
        try:
            placed = place(wants, site, off_the_table, PLACINGS_TRIED, _lack)
        except Unmet as unmet:
            failure = unmet
            continue
        # Where the map leaves a choice, one that meets the scenario's measures is better.
        with suppress(Unmet, Refusal):
            return place(wants, site, unsuited, PLACINGS_TRIED)
        return placed
    demand, way_out = failure.args
    raise Refusal(f"for this scenario the map lacks {demand}", way_out, file=drawn.file)


def _eased(span: Span, share: float) -> Span:
    return int(span[0] * share), span[1] if share == 1 else FAR


def _lack(want: Want) -> Unmet:
    demand = want.in_words()
    if 0 < len(want.spots) < want.count[0]:
        demand += f": it has only {len(want.spots)}"
    if isinstance(want.need, Area) and want.need.is_room:
        mend = "Draw more rooms" if want.count[0] > 1 else "Draw such a room"
    elif want.kind == "deployment":
        mend = "Mark the deployment squares (m)"
    else:
        mend = "Mark more open ends as entries (x)"
    return Unmet(demand, f"{mend}, or choose another scenario.")


def _sections(board: Board, placed: Placed, site: Site, supplies: Supplies) -> tuple[Section, ...]:
    """The map's own sections and any that were added; or all cut afresh, if that lacks fewer."""
    added = added_sections(placed, board.sections, supplies, board.style)
    last = max(section.id for section in board.sections)
    sections = board.sections + tuple(
        structs.replace(section, id=number) for number, section in enumerate(added, last + 1)
    )
    if _lacking(sections, supplies) > _lacking(board.sections, supplies):
        floor = [square for section in sections for square in section.squares]
        fixed = added_sections(placed, (), supplies, board.style)
        afresh, _ = cut_sections(floor, [end.square for end in site.ends], supplies, fixed)
        return min(sections, afresh, key=lambda cut: _lacking(cut, supplies))
    return sections


def _lacking(sections: Sequence[Section], supplies: Supplies) -> int:
    return sum(supplies.lacking(sections).values())
