"""The default is an even game: a board that makes a full one, and a force at its fair bid.

Each choice rests only on what a change to another part leaves alone. So the board is chosen for
the default mission of the board's own seed, whatever the bid or the army. The force is chosen for
the mission as it was before its board or its blips were rolled again.
"""

from contextlib import suppress
from math import inf
from typing import NamedTuple

from msgspec import structs

from hulkgen.app.balancing.bids import Bids, bids_in, is_published, outgrows, rolled, supplies_of
from hulkgen.board.model import Board
from hulkgen.board.pieces.collection import Supplies
from hulkgen.errors import Refusal, heeding, warn
from hulkgen.library import Library
from hulkgen.missions.making.command import made_by
from hulkgen.missions.making.generate import Given, Purchase, board_for, generate
from hulkgen.missions.making.seeds import is_pinned, pinned_board
from hulkgen.missions.making.suitability import readings_for
from hulkgen.missions.model import Mission, Options, Story
from hulkgen.missions.scenario import Scenario, load_scenario
from hulkgen.play.outlook.estimate import EVEN, Estimate, estimate_for, on_board

USUAL_BOARDS, MOST_BOARDS = 5, 12
"""More than the usual number are laid only while the force would outgrow them all."""
MOST_FORCES = 12
NEAR_ENOUGH, EVEN_ENOUGH = 0.04, 0.01
"""No further board is laid, or force rolled, once one is so near to even."""
WEIGHT_OF_DOUBT = 2
"""A board's doubt counts for more than its miss, which the choice of a force can mend."""
TOO_LARGE = 0.15
"""A force of more than the usual models must be this much nearer to even."""
OUTGROWN = 1.0
"""What counts against a board or a force whose corridors would grow too long."""
NO_STORY = Story("", "", "", "")
"""A draft is only estimated, and never read."""


class Preferred(NamedTuple):
    number: int
    board: Board


def settle(
    library: Library, scenario: Scenario, options: Options, seed: str, given: Given
) -> Given:
    """What is given, with the board and the force that make an even game where those are open."""
    assert given.seeds
    assert given.supplies
    plan = scenario.sides[0]
    if is_published(plan):
        return given
    if not given.board and not options.board:
        best = preferred_board(library, scenario, options, given.supplies, given.seeds["board"])
        given = structs.replace(given, laid=best.board)
    is_settled = any(side.id == plan.id for side in given.sides)
    if is_settled or options.points is not None or options.force:
        return given
    with heeding(lambda _: None), suppress(Refusal):  # The mission itself will say what is wrong.
        draft = _before_rerolls(library, scenario, options, seed, given)
        given = structs.replace(given, purchase=_even_purchase(library, draft))
    return given


def preferred_board(
    library: Library, scenario: Scenario, options: Options, supplies: Supplies, seed: str
) -> Preferred:
    """The first of a few boards on which the fair bid makes a full game, or else the nearest."""
    cautions: list[str] = []
    try:
        with heeding(cautions.append):
            first = Preferred(0, board_for(library, [scenario], options, supplies, seed))
    finally:
        for caution in cautions:
            warn(caution)
    # Where the table or the collection is cramped, others would be no better and slow to lay.
    if cautions or is_pinned(seed) or not _suits(library, scenario, first.board):
        return first
    draft = _usual_mission(library, scenario, supplies, seed, first.board)
    if draft is None or (estimate := estimate_for(draft)) is None:
        return first
    bids = bids_in(library, draft)
    best, least = first, _shortfall(estimate, bids) + _growth(library, draft, estimate, bids)
    for number in range(1, MOST_BOARDS):
        if not least or (number >= USUAL_BOARDS and least < OUTGROWN):
            break
        board = _sound_board(library, scenario, options, supplies, pinned_board(seed, number))
        if board is None:
            break
        draft = structs.replace(draft, board=board)
        other = on_board(draft, estimate.kind)
        if other and (shortfall := _shortfall(other, bids)) < least:
            shortfall += _growth(library, draft, other, bids)
            if shortfall < least:
                best, least = Preferred(number, board), shortfall
    return best


def _shortfall(estimate: Estimate, bids: Bids) -> float:
    """How far from even the best full game may be. It is 0 if that is near enough, and sure."""
    miss = min((abs(estimate.chance_at(points) - EVEN) for points in bids.full), default=0)
    if not bids.full or (
        miss <= NEAR_ENOUGH and estimate.fair_bid(bids.legal, bids.full) in bids.full
    ):
        miss = 0
    return miss + WEIGHT_OF_DOUBT * estimate.doubt_of_board()


def _growth(library: Library, draft: Mission, estimate: Estimate, bids: Bids) -> float:
    """What counts against a board that the first force for its default bid would outgrow."""
    points = _default_bid(draft, estimate, bids)
    forces = rolled(library, draft, points, 1) if points else ()
    return OUTGROWN if any(outgrows(library, draft, force) for _, force in forces) else 0


def _default_bid(draft: Mission, estimate: Estimate, bids: Bids) -> int | None:
    """The fair bid or, if there is none, the usual one."""
    return estimate.fair_bid(bids.legal, bids.full) or draft.sides[0].points


def _suits(library: Library, scenario: Scenario, board: Board) -> bool:
    return all(reading.is_met for reading in readings_for(library, scenario, board))


def _sound_board(
    library: Library, scenario: Scenario, options: Options, supplies: Supplies, seed: str
) -> Board | None:
    """A board, if it can be laid with nothing to warn of."""
    cautions: list[str] = []
    try:
        with heeding(cautions.append):
            board = board_for(library, [scenario], options, supplies, seed)
    except Refusal:
        return None
    return board if not cautions and _suits(library, scenario, board) else None


def _usual_mission(
    library: Library, scenario: Scenario, supplies: Supplies, seed: str, board: Board
) -> Mission | None:
    """The scenario on a board, with nothing asked for, for a player who has every miniature."""
    supplies = structs.replace(
        supplies, collection=structs.replace(supplies.collection, miniatures=None)
    )
    given = Given(board=board, supplies=supplies, story=NO_STORY)
    with heeding(lambda _: None), suppress(Refusal):
        return generate(library, Options(), seed, scenario, given)
    return None


def _before_rerolls(
    library: Library, scenario: Scenario, options: Options, seed: str, given: Given
) -> Mission:
    """The mission for which the force is chosen. A board or blips that are given stay."""
    assert given.seeds
    assert given.supplies
    seeds = given.seeds | {"board": seed, "stealers": seed}
    if given.laid and given.seeds["board"] != seed:
        laid = preferred_board(library, scenario, options, given.supplies, seed).board
        given = structs.replace(given, laid=laid)
        options = structs.replace(options, deploy=())  # Its letters are another board's.
    given = structs.replace(given, seeds=seeds, story=NO_STORY)
    return generate(library, options, seed, scenario, given)


def _even_purchase(library: Library, draft: Mission) -> Purchase | None:
    """The force likeliest to make an even game, of a few that are rolled for the default bid."""
    estimate, bids = estimate_for(draft), bids_in(library, draft)
    points = estimate and _default_bid(draft, estimate, bids)
    if not (estimate and points):
        return None
    best, least = None, inf
    for purchase, force in rolled(library, draft, points, MOST_FORCES):
        if not estimate.knows(force):
            continue
        miss = estimate.unevenness(force) + (TOO_LARGE if bids.is_too_large(force) else 0)
        if miss < least and outgrows(library, draft, force):
            miss += OUTGROWN
        if miss < least:
            best, least = purchase, miss
        if least <= EVEN_ENOUGH:
            break
    return best


def with_true_command(library: Library, before: Mission, after: Mission) -> Mission:
    """A changed mission, whose command names any kept board or force that it would not choose."""
    with heeding(lambda _: None), suppress(Refusal):
        was, now = ((each.scenario, each.options.terrain) for each in (before, after))
        if was != now and after.board.tiles == before.board.tiles:
            after = _naming_the_board(library, before, after)
        after = _naming_the_force(library, before, after)
    return after


def _naming_the_board(library: Library, before: Mission, after: Mission) -> Mission:
    was, would_be = (
        board_pin(library, structs.replace(mission, seeds=after.seeds))
        for mission in (before, after)
    )
    return after if was == would_be else made_by(after, after.options, after.seeds | {"board": was})


def board_pin(library: Library, mission: Mission) -> str:
    """The seed that gives exactly the board which a mission's own seed chooses."""
    seed, options = mission.seeds["board"], mission.options
    if options.board or is_pinned(seed):
        return seed
    number = 0
    with heeding(lambda _: None), suppress(Refusal):
        scenario = load_scenario(library, mission.scenario)
        if not is_published(scenario.sides[0]):
            supplies = supplies_of(library, mission)
            number = preferred_board(library, scenario, options, supplies, seed).number
    return pinned_board(seed, number)


def _naming_the_force(library: Library, before: Mission, mission: Mission) -> Mission:
    options, force = mission.options, mission.sides[0]
    scenario = load_scenario(library, mission.scenario)
    is_named = options.points is not None or options.force or is_published(scenario.sides[0])
    if is_named or force.points is None:
        return mission
    given = Given(mission.seeds, supplies=supplies_of(library, mission))
    afresh = generate(library, options, mission.seed, scenario, given, settle)
    if afresh.sides[0] == force:
        return mission
    # A kept force was rolled for the mission as it was before the change.
    rolled_for = (mission, structs.replace(before, seeds=mission.seeds))
    rolls = (roll for m in rolled_for for roll in rolled(library, m, force.points, MOST_FORCES))
    gear = [(squad.type, squad.options) for squad in force.squads]
    same = (
        purchase.seed
        for purchase, side in rolls
        if [(squad.type, squad.options) for squad in side.squads] == gear
    )
    seeds = mission.seeds | {"marines": next(same, mission.seeds["marines"])}
    return made_by(mission, structs.replace(options, points=force.points), seeds)
