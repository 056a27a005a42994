"""How strong the enemy is in a sector: a ladder of strengths, for games to choose from.

Its rungs are about one blip apart, so a fortune's blips are steps on it.
"""

from msgspec.structs import replace

from hulkgen.campaign.expedition.route import expedition_of
from hulkgen.campaign.expedition.wording import POINTS_A_BLIP
from hulkgen.campaign.state import State
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.generate import raise_side, told_apart
from hulkgen.forces.model import BlipChange, Side
from hulkgen.forces.plan import BlipPlan, plan_for
from hulkgen.forces.purchase.bids import least_bid
from hulkgen.forces.purchase.offers import Allowed
from hulkgen.library import Library
from hulkgen.missions.scenario import Scenario

TOTALS = (3, 4, 5, 6, 7, 9, 11, 14)
"""The blips of the lowest rungs, which run out."""
WORTH_A_GAME = 9
MOST_FLOW = 4
BOUGHT_RUNGS = 24


def _steady(flow: int) -> BlipPlan:
    return BlipPlan(start=flow, per_turn=flow)


def _rungs() -> list[BlipPlan]:
    """From a trickle that stops to a flood."""
    rungs = [BlipPlan(start=0, per_turn=1, total=total) for total in (*TOTALS, None)]
    for flow in range(1, MOST_FLOW + 1):
        swelling = ((BlipChange(turn, flow + 1),) for turn in (9, 7, 6, 5, 4, 3, 2))
        rungs += [_steady(flow), *(replace(_steady(flow), schedule=each) for each in swelling)]
        rungs.append(BlipPlan(start=flow, per_turn=flow + 1))
    return rungs


RUNGS = _rungs()


def rungs(state: State) -> int:
    return BOUGHT_RUNGS if expedition_of(state).enemy_is_bought else len(RUNGS)


def moved(state: State, rung: int, blips: int) -> int:
    return min(max(rung + blips, 0), rungs(state) - 1)


def has_headroom(state: State, rung: int) -> bool:
    """Whether the enemy could be made stronger, and is more than a handful."""
    lowest = 1 if expedition_of(state).enemy_is_bought else TOTALS.index(WORTH_A_GAME)
    return lowest <= rung < rungs(state) - 1


def usual_rung(library: Library, state: State, scenario: Scenario, ours: Side) -> int:
    """Where no games are played: the scenario's own flow, or a share of the army's usual bid."""
    expedition = expedition_of(state)
    if not expedition.enemy_is_bought:
        flow = (scenario.sides[1].blips or BlipPlan()).per_turn or 2
        return RUNGS.index(_steady(min(flow, MOST_FLOW)))
    usual = int(load_book(library, expedition.enemy).army.points)
    points = usual * len(ours.models) // expedition.party
    return moved(state, 0, (points - _least_bid(library, state)) // POINTS_A_BLIP)


def enemy(library: Library, state: State, scenario: Scenario, ours: Side, rung: int) -> Side:
    expedition = expedition_of(state)
    plan = plan_for(replace(scenario.sides[1], only=False), expedition.enemy)
    usual = plan.blips or BlipPlan()
    if expedition.enemy_is_bought:
        points = _least_bid(library, state) + POINTS_A_BLIP * rung
        blips = replace(usual, per_turn=usual.per_turn or 2, total=points, extra=0)
    else:
        blips = replace(RUNGS[rung], ambush=usual.ambush, cup=usual.cup)
    dice = state.dice("enemy")
    plan = replace(plan, blips=blips)
    side = raise_side(library, plan, dice, dice.branch("names"), foes=[ours], solo=state.start.solo)
    return told_apart(library, side, [ours])


def _least_bid(library: Library, state: State) -> int:
    book = load_book(library, expedition_of(state).enemy)
    return least_bid(library, book, (), Allowed(False, False, False))
