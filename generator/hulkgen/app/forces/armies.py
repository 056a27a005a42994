"""Matching an army to its place in a scenario, and to the miniatures that a player owns."""

from pathlib import Path

from hulkgen.board.pieces.collection import Collections
from hulkgen.errors import Refusal
from hulkgen.files.editions import edition_named
from hulkgen.forces.armies.definition import load_army
from hulkgen.forces.plan import SidePlan, plan_for
from hulkgen.library import Library
from hulkgen.values import FIRST_EDITION

USUAL_ARMY = "terminators"


def side_plan(library: Library, army_id: str | None, scenario_id: str | None) -> SidePlan:
    """The army's place in a scenario or, with none, a place that asks nothing of it."""
    if scenario_id is None:
        chosen = load_army(library, army_id or USUAL_ARMY)
        return SidePlan("marines" if chosen.bought else "stealers", chosen.id)
    from hulkgen.missions.scenario import load_scenario

    mission = load_scenario(library, scenario_id)
    chosen = load_army(library, army_id or mission.sides[0].army)
    same_kind = [p for p in mission.sides if not p.only and chosen.bought != bool(p.blips)]
    plans = [plan for plan in mission.sides if plan.army == chosen.id] + same_kind
    if not plans:
        cause = f"{mission.name} has no place for {chosen.name}"
        armies = ", ".join(plan.army for plan in mission.sides)
        raise Refusal(cause, f"It has: {armies}.", about="army")
    if plans[0].force and plans[0].points is None:
        cause = f"{mission.name} is played with its published forces"
        raise Refusal(cause, "Choose another mission.", about="scenario")
    return plan_for(plans[0], chosen.id)


def is_bid_for(plan: SidePlan) -> bool:
    """Whether the scenario leaves both the points and the force open."""
    return plan.points is None and not plan.force


def can_be_built(plan: SidePlan) -> bool:
    """Whether a player may choose the force, even if not its points."""
    return plan.points is not None or not plan.force


def edition_of(file: Path) -> str | None:
    """The one that a force file names, if any."""
    from hulkgen.forces.force_file.read import typed_edition

    return typed_edition(file)


def may_take_place(library: Library, file: Path, plan: SidePlan) -> bool:
    """Whether a force file is of the edition, army and kind for a side. It may break a rule."""
    from hulkgen.forces.force_file.read import open_force

    try:
        typed = open_force(file)[0]
        if edition_named(typed.edition) != library.edition:
            return False
        army = load_army(library, typed.army or plan.army)
    except Refusal:
        return True  # Choosing it will say what is wrong.
    if plan.only and army.id != plan.army:
        return False
    return army.bought if typed.squads else bool(plan.blips and army.blips)


def usual_points(library: Library, plan: SidePlan) -> int:
    """The points for a game with no bid."""
    return int(load_army(library, plan.army).points) if plan.points is None else plan.points


def owned_miniatures(library: Library, collection: Collections | None) -> dict[str, int] | None:
    """How many of each miniature a collection lists. None: any may be used."""
    if not collection and library.edition.id == FIRST_EDITION:
        return None  # Its box lists none, and loading that takes time.
    from hulkgen.board.loading import load_supplies

    return load_supplies(library, collection).collection.miniatures
