"""The bids that a mission allows, and the forces that they buy."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from hulkgen.board.loading import load_supplies
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.placement.deployment import as_laid
from hulkgen.board.quality import is_of_usual_size
from hulkgen.dice import Dice
from hulkgen.errors import Refusal, heeding
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.armies.definition import load_army
from hulkgen.forces.model import Side
from hulkgen.forces.plan import SidePlan, plan_for
from hulkgen.forces.purchase.bids import least_bid
from hulkgen.forces.purchase.offers import Allowed
from hulkgen.library import Library
from hulkgen.missions.making.generate import Given, Purchase, deployed, sides_for, supplies_for
from hulkgen.missions.making.seeds import force_seed
from hulkgen.missions.model import Mission
from hulkgen.missions.scenario import load_scenario

LEAST_FULL_BID = 14
CORRIDORS = 2


class Bids(NamedTuple):
    legal: range = range(0)
    """Empty for a force that is not bid for."""
    full: range = range(0)
    """Those that make a full game, and no more than a default force."""
    most_models: int | None = None
    """The models in a default force, if its army has such a limit."""

    def is_too_large(self, force: Side) -> bool:
        return self.most_models is not None and len(force.models) > self.most_models


def bids_in(library: Library, mission: Mission) -> Bids:
    marines = mission.sides[0]
    if marines.points is None or mission.debrief:
        return Bids()
    try:
        plan = plan_for(load_scenario(library, mission.scenario).sides[0], marines.army)
        if plan.force and plan.points is None:
            return Bids()
        allowed = Allowed(mission.options.extended, mission.options.psykers)
        least = least_bid(library, load_book(library, marines.army), plan.limits, allowed)
    except Refusal:  # The pack that defined it is not here.
        return Bids()
    army = load_army(library, marines.army)
    return Bids(
        range(least, int(army.max_bid) + 1),
        range(max(least, LEAST_FULL_BID), int(army.points) + 1),
        CORRIDORS * army.corridor if army.corridor else None,
    )


def is_published(plan: SidePlan) -> bool:
    """Whether the scenario itself states a side's points or its force."""
    return plan.points is not None or bool(plan.force)


def supplies_of(library: Library, mission: Mission) -> Supplies:
    """What a mission was made with. Its collection's file may not be at hand."""
    options = mission.options
    if mission.collection is None:
        return supplies_for(library, options)
    return load_supplies(library, mission.collection, options.table, options.allow_missing)


def outgrows(library: Library, mission: Mission, force: Side) -> bool:
    """Whether a force's corridors would be lengthened until the board is larger than usual."""
    board, scenario = as_laid(mission.board), load_scenario(library, mission.scenario)
    grown = deployed(board, scenario, force, supplies_of(library, mission))
    is_lengthened = any(zone.lengthened for zone in grown.zones)
    return is_lengthened and is_of_usual_size(board) and not is_of_usual_size(grown)


def rolled(
    library: Library, mission: Mission, points: int, rolls: int
) -> Iterator[tuple[Purchase, Side]]:
    """Forces for a bid. They end at the first that the player's miniatures cannot field in full."""
    scenario, options = load_scenario(library, mission.scenario), mission.options
    dice = {part: Dice(seed, part) for part, seed in mission.seeds.items()}
    given, supplies = Given(sides=mission.sides[1:]), supplies_of(library, mission)
    for number in range(rolls):
        purchase = Purchase(points, force_seed(mission.seeds["marines"], number))
        given = structs.replace(given, purchase=purchase)
        cautions: list[str] = []
        try:
            with heeding(cautions.append):
                sides = sides_for(library, scenario, options, given, supplies, mission.board, dice)
        except Refusal:
            return
        if cautions:
            return
        yield purchase, sides[0]
