"""How strong the enemy is in a sector: a ladder of strengths, for games to choose from."""

from typing import NamedTuple

from msgspec.structs import replace

from hulkgen.campaign.expedition.route import expedition_of
from hulkgen.campaign.expedition.wording import POINTS_A_BLIP, Terms
from hulkgen.campaign.state import State
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.generate import raise_side, told_apart
from hulkgen.forces.model import BlipChange, Side
from hulkgen.forces.plan import BlipPlan, plan_for
from hulkgen.forces.purchase.bids import least_bid
from hulkgen.forces.purchase.offers import Allowed
from hulkgen.library import Library
from hulkgen.missions.scenario import Scenario
from hulkgen.missions.twists.parts import Flow, Step, Twist, When

TIDE = "tide"
TIDE_TURN, LONGEST_TIDE = 4, 6
"""A fortune's blips come, or stay away, one a turn from this turn and for no more turns than so."""
STOPS = (4, 5, 6, 7, 8, 10)
"""The turns at which the blips of the lowest rungs stop."""
BOUGHT_RUNGS = 24
POINTS_A_RUNG = 2


class Rung(NamedTuple):
    start: int
    per_turn: int
    schedule: tuple[BlipChange, ...] = ()


def _rungs() -> list[Rung]:
    """From a trickle that stops to a flood, about one early blip apart."""
    rungs = [Rung(0, 1, (BlipChange(turn, 0),)) for turn in STOPS]
    rungs.append(Rung(0, 1))
    for flow in range(1, 5):
        rungs.append(Rung(flow, flow))
        rungs += [Rung(flow, flow, (BlipChange(turn, flow + 1),)) for turn in (9, 7, 6, 5, 4, 3, 2)]
        rungs.append(Rung(flow, flow + 1))
    return rungs


RUNGS = _rungs()


def rungs(state: State) -> int:
    return BOUGHT_RUNGS if expedition_of(state).enemy_is_bought else len(RUNGS)


def has_headroom(state: State, rung: int) -> bool:
    """Whether the enemy could be made stronger, and has blips that never stop."""
    lowest = 1 if expedition_of(state).enemy_is_bought else len(STOPS)
    return lowest <= rung < rungs(state) - 1


def enemy(
    library: Library, state: State, scenario: Scenario, ours: Side, rung: int | None, blips: int = 0
) -> Side:
    """The enemy on a rung or, with none, as the scenario has it. `blips` add to a bought one."""
    expedition = expedition_of(state)
    plan = plan_for(replace(scenario.sides[1], only=False), expedition.enemy)
    usual = plan.blips or BlipPlan()
    if expedition.enemy_is_bought:
        points = _points(library, state, ours, rung, POINTS_A_BLIP * blips)
        usual = replace(usual, per_turn=usual.per_turn or 2, total=points, extra=0)
    elif rung is not None:
        usual = BlipPlan(ambush=usual.ambush, cup=usual.cup, **RUNGS[rung]._asdict())
    dice = state.dice("enemy")
    plan = replace(plan, blips=usual)
    side = raise_side(library, plan, dice, dice.branch("names"), foes=[ours], solo=state.start.solo)
    return told_apart(library, side, [ours])


def _points(library: Library, state: State, ours: Side, rung: int | None, more: int) -> int:
    """Untuned, a bought enemy has its usual bid against a full party, and less against fewer."""
    expedition = expedition_of(state)
    book = load_book(library, expedition.enemy)
    least = least_bid(library, book, (), Allowed(False, False, False))
    if rung is None:
        points = int(book.army.points) * len(ours.models) // expedition.party
    else:
        points = least + POINTS_A_RUNG * rung
    return max(points + more, least)


def tide(terms: Terms, blips: int) -> Twist:
    """The blips that the campaign has added to a mission, or taken from it."""
    flow = Flow(1 if blips > 0 else -1, turns=min(abs(blips), LONGEST_TIDE))
    name = terms("tide-more" if blips > 0 else "tide-fewer")
    return Twist(TIDE, name, When(turn=TIDE_TURN), (Step(flow=flow),))
