"""Starting an expedition: its enemy, its map, and a stage for each sector."""

from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from hulkgen.advice import advice
from hulkgen.board.loading import WIDE_DECK
from hulkgen.campaign.definition import Campaign, Outcome, Stage
from hulkgen.campaign.events import Choices
from hulkgen.campaign.expedition.charting import Stock, chart
from hulkgen.campaign.expedition.parts import Expedition, Leader, Sector
from hulkgen.campaign.expedition.plan import LONGEST, SHORTEST, ExpeditionPlan
from hulkgen.campaign.expedition.traits import roles_of
from hulkgen.campaign.rules.boards import supplies_of
from hulkgen.dice import Dice
from hulkgen.errors import Refusal, concerning, heeding
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.armies.definition import load_army
from hulkgen.forces.generate import raise_side, told_apart
from hulkgen.forces.model import Side
from hulkgen.forces.naming import endless_names
from hulkgen.forces.plan import BlipPlan, SidePlan
from hulkgen.forces.purchase.limits import miniature_limits
from hulkgen.forces.troops import troops_of
from hulkgen.library import Library
from hulkgen.missions.making.dealing import can_be_laid
from hulkgen.missions.model import Options
from hulkgen.missions.rules.victory import Slay, first_of
from hulkgen.missions.scenario import Scenario, load_scenario
from hulkgen.missions.twists.choosing import TwistPlan, load_twist
from hulkgen.missions.twists.parts import WITH_BLIPS


class Wishes(NamedTuple):
    """What the players ask of an expedition. Its definition settles the rest."""

    army: str | None = None
    enemy: str | None = None
    length: int | None = None


NO_WISHES = Wishes()


def founded(
    library: Library,
    campaign: Campaign,
    plan: ExpeditionPlan,
    wishes: Wishes,
    force: Side,
    choices: Choices,
    dice: Dice,
) -> tuple[Campaign, Expedition]:
    """The campaign with its stages, and the expedition that they come from."""
    length = plan.length if wishes.length is None else wishes.length
    if not SHORTEST <= length <= LONGEST:
        cause = f"an expedition cannot be {length} missions long"
        raise Refusal(cause, f"Give {SHORTEST} to {LONGEST}.", about="length")
    if len(force.models) < plan.least:
        cause = f"a company of {len(force.models)} is too small: a party is {plan.least} or more"
        raise Refusal(cause, advice("Give more {points}, or a larger {force}."))
    with concerning("enemy"), heeding(lambda _: None):
        army = load_army(library, wishes.enemy or plan.enemy).id
        rival = SidePlan(campaign.enemy, army, blips=BlipPlan(per_turn=1))
        enemy = told_apart(library, raise_side(library, rival, dice, dice, foes=[force]), [force])
    stock = _stock(library, campaign, plan, force, enemy, choices, dice.seed)
    sectors = chart(plan, stock, length, dice.branch("map"))
    sizes = sorted((len(squad.models) for squad in force.squads), reverse=True)
    taken = {model.name for model in force.models}
    names = (n for n in endless_names(library, force.army, dice.branch("names")) if n not in taken)
    recruiting = {s.depth for s in sectors if s.prize and plan.prizes[s.prize].recruits}
    expedition = Expedition(
        sectors=sectors,
        enemy=enemy.army,
        enemy_is_bought=not enemy.blips,
        leader=_leader(plan, enemy.army, dice.branch("leader")),
        leader_twist=plan.leader_twist,
        # However the squads shrink, some of them then make a party that is large enough.
        party=max(sum(sizes[: plan.party]), 2 * (plan.least - 1)),
        least=plan.least,
        contest=(plan.aim.lowest, plan.aim.highest),
        leeway=plan.aim.leeway,
        spare_names=tuple(islice(names, sizes[0] * (len(recruiting) + 1))),
        miniatures=_miniatures(library, force, choices),
        tables=plan.tables,
    )
    stages = tuple(_stage(campaign, sector) for sector in sectors)
    sides = {campaign.side: force.label, campaign.enemy: enemy.label}
    return replace(campaign, stages=stages, names=sides), expedition


def _miniatures(library: Library, force: Side, choices: Choices) -> dict[str, int]:
    owned = supplies_of(library, choices).collection.miniatures
    with heeding(lambda _: None):  # Raising the force has given the same cautions.
        limits = miniature_limits(library, load_book(library, force.army), owned)
    return {limit.of[0]: limit.most or 0 for limit in limits}


def _stage(campaign: Campaign, sector: Sector) -> Stage:
    outcomes = {
        side: Outcome(then=sector.onward[0]) if sector.onward else Outcome(ends=side)
        for side in (campaign.side, campaign.enemy)
    }
    return Stage(sector.id, sector.name, outcomes, sector.scenario)


def _leader(plan: ExpeditionPlan, army: str, dice: Dice) -> Leader:
    leaders = list(plan.leaders.values())
    own = [leader for leader in leaders if army in leader.armies]
    anyones = [leader for leader in leaders if not leader.armies]
    return replace(dice.pick(own or anyones or leaders), armies=())


def _stock(
    library: Library,
    campaign: Campaign,
    plan: ExpeditionPlan,
    force: Side,
    enemy: Side,
    choices: Choices,
    seed: str,
) -> Stock:
    def can_be_played(name: str) -> bool:
        scenario = load_scenario(library, name)
        return _suits(scenario, campaign, enemy) and _fits(library, scenario, choices, seed)

    heart = next(filter(can_be_played, plan.heart.objectives), None)
    if heart is None:
        cause = "no last mission suits these armies and this table"
        raise Refusal(cause, advice("Give more {cards}, sections or {table}."))
    named = dict.fromkeys(name for place in plan.sectors.values() for name in place.objectives)
    scenarios = [load_scenario(library, name) for name in named if name != heart]
    twists = [load_twist(library, name) for name in library.ids("twists")]
    troops = troops_of(library, [force, enemy], ())[force.id]
    roles = {role for model in force.models for role in roles_of(model, troops)}
    relics = list(plan.relics.values())
    return Stock(
        scenarios={
            each.id: each
            for each in scenarios
            if not first_of(each.victory, Slay) and can_be_played(each.id)
        },
        heart=load_scenario(library, heart),
        twists=[twist for twist in twists if _twist_suits(twist, force, enemy)],
        haunting=load_twist(library, plan.leader_twist) if enemy.blips else None,
        relics=[relic for relic in relics if relic.role in roles] or relics,
    )


def _suits(scenario: Scenario, campaign: Campaign, enemy: Side) -> bool:
    """Whether any party can play it: none is sure to have a certain weapon left."""
    if [side.id for side in scenario.sides] != [campaign.side, campaign.enemy]:
        return False
    ours, theirs = scenario.sides
    needs_a_leader = first_of(scenario.victory, Slay)
    is_particular = ours.only or any(limit.of for limit in ours.limits)
    return bool(theirs.blips and not is_particular and (enemy.blips or not needs_a_leader))


def _fits(library: Library, scenario: Scenario, choices: Choices, seed: str) -> bool:
    if not (any(choices.layout) or choices.edition):
        return True
    options = Options(tile_set=choices.tile_set or WIDE_DECK, cards=choices.cards)
    return can_be_laid(library, scenario, options, supplies_of(library, choices), seed)


def _twist_suits(twist: TwistPlan, force: Side, enemy: Side) -> bool:
    # It has a leader of its own, and its results are those of the victory list.
    if twist.effects & {"leader", "win"} or (twist.effects & WITH_BLIPS and not enemy.blips):
        return False
    for step in twist.do:
        side = force if step.figures.get("side") == "us" else enemy
        if step.command and side.command is None:
            return False
        if (step.aim or step.no_overwatch) and side.blips:
            return False
    return True
