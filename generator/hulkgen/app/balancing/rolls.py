"""The bids that a mission allows, and the mission as it would be with a force rolled for one."""

from collections import Counter
from functools import cached_property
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
from hulkgen.forces.plan import SidePlan, plan_for
from hulkgen.forces.profiles import Troops
from hulkgen.forces.purchase.bids import least_bid
from hulkgen.forces.purchase.offers import Allowed
from hulkgen.library import Library
from hulkgen.missions.making.edits import troops_after
from hulkgen.missions.making.facts import with_facts
from hulkgen.missions.making.generate import Given, Purchase, deployed, sides_for
from hulkgen.missions.model import Mission, Options
from hulkgen.missions.rules.victory import for_forces
from hulkgen.missions.saved.stand_in import stand_in
from hulkgen.missions.scenario import Scenario, load_scenario
from hulkgen.play.setup import Setup, prepare

LEAST_FULL_BID = 14
CORRIDORS = 2
MOST_ROLLS = 8
"""A roll that cannot be fielded or played is made again, so many times."""


class Bids(NamedTuple):
    legal: range = range(0)
    """Empty for a force that is not bid for."""
    full: range = range(0)
    """Those that make a full game, and no more than a default force."""


class Rolled(NamedTuple):
    purchase: Purchase
    mission: Mission
    """To be played, and never printed: its words are those of the force that it replaces."""
    setup: Setup
    make_up: Counter[str]
    """How many of the force have each rank, and each main weapon."""


def legal_bids(library: Library, plan: SidePlan, army: str, options: Options) -> range:
    """The bids that a side may make. A side whose force is published has none."""
    book, plan = load_book(library, army), plan_for(plan, army)
    if plan.force and plan.points is None:
        return range(0)
    least = least_bid(library, book, plan.limits, Allowed(options.extended, options.psykers))
    return range(least, int(book.army.max_bid) + 1)


def supplies_of(library: Library, mission: Mission) -> Supplies:
    """What a mission was made with. Its collection's file may not be at hand."""
    options = mission.options
    return load_supplies(library, mission.collection, options.table, options.allow_missing)


class Rolls:
    def __init__(self, library: Library, mission: Mission) -> None:
        self.library, self.mission = library.under(mission.edition), mission
        self._dice = {part: Dice(seed, part) for part, seed in mission.seeds.items()}
        self._options = structs.replace(mission.options, force=None, army=mission.sides[0].army)

    @cached_property
    def scenario(self) -> Scenario:
        if self.mission.scenario in self.library.ids("scenarios"):
            return load_scenario(self.library, self.mission.scenario)
        return stand_in(self.library, self.mission)[0]

    @cached_property
    def supplies(self) -> Supplies:
        return supplies_of(self.library, self.mission)

    @cached_property
    def bids(self) -> Bids:
        library, side, options = self.library, self.mission.sides[0], self.mission.options
        if self.mission.debrief:
            return Bids()
        try:
            legal = legal_bids(library, self.scenario.sides[0], side.army, options)
        except Refusal:  # The pack that defined the army is not here.
            return Bids()
        if not legal:
            return Bids()
        usual = int(load_army(library, side.army).points)
        return Bids(legal, range(max(legal[0], LEAST_FULL_BID), usual + 1) or legal[:1])

    def roll(self, purchase: Purchase) -> Rolled | None:
        """None if the player's miniatures cannot field it in full, or it cannot be played."""
        cautions: list[str] = []
        try:
            with heeding(cautions.append):
                mission = self._with_force(purchase)
            models = mission.sides[0].models
            make_up = Counter(each for model in models for each in (model.rank, *model.wargear[:1]))
            return None if cautions else Rolled(purchase, mission, prepare(mission), make_up)
        except Refusal:
            return None

    def sample(self, points: int, seed: str) -> Rolled | None:
        """A rolled force for a bid, or None if several rolls give none that can be played."""
        rolls = (self.roll(Purchase(points, f"{seed}-{again}")) for again in range(MOST_ROLLS))
        return next(filter(None, rolls), None)

    def is_usual(self, rolled: Rolled) -> bool:
        """Whether it fits two corridors, and does not lengthen them past a usual board's size."""
        force, board = rolled.mission.sides[0], rolled.mission.board
        corridor = load_army(self.library, force.army).corridor
        if corridor and len(force.models) > CORRIDORS * corridor:
            return False
        is_lengthened = any(zone.lengthened for zone in board.zones)
        return not is_lengthened or is_of_usual_size(board) or not is_of_usual_size(as_laid(board))

    def _with_force(self, purchase: Purchase) -> Mission:
        library, scenario, old = self.library, self.scenario, self.mission
        given = Given(sides=old.sides[1:], purchase=purchase)
        sides = sides_for(
            library, scenario, self._options, given, self.supplies, old.board, self._dice
        )
        # Shortages of sections are no fault of one force.
        with heeding(lambda _: None):
            board = deployed(old.board, scenario, sides[0], self.supplies)
        is_edited = old.victory != for_forces(scenario.victory, old.sides)
        victory = old.victory if is_edited else for_forces(scenario.victory, sides)
        new = with_facts(library, structs.replace(old, board=board, sides=sides, victory=victory))
        edited = {id: troops_after(new.troops[id], *both) for id, both in self._edited.items()}
        return structs.replace(new, terrain=old.terrain, troops=new.troops | edited)

    @cached_property
    def _edited(self) -> dict[str, tuple[Troops, Troops]]:
        """The other sides' figures that a player has changed, and what they were before."""
        own, usual = self.mission.troops, with_facts(self.library, self.mission).troops
        others = (side.id for side in self.mission.sides[1:])
        return {id: (own[id], usual[id]) for id in others if own[id] != usual[id]}
