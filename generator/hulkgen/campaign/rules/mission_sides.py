"""The two sides of a mission, as the campaign has left them."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil
from pathlib import Path

from msgspec.structs import replace

from hulkgen.campaign.definition import BLIPS, BlipPool, TeleportIn
from hulkgen.campaign.names import used_names
from hulkgen.campaign.state import State
from hulkgen.errors import Refusal, quoted
from hulkgen.forces.force_file.read import open_force
from hulkgen.forces.generate import raise_side, rename
from hulkgen.forces.model import Model, Side, Squad, Supply
from hulkgen.forces.plan import BlipPlan, SidePlan
from hulkgen.forces.timers import turn_seconds
from hulkgen.library import Library
from hulkgen.missions.scenario import Scenario


def plan_for(state: State, scenario: Scenario, side_id: str) -> SidePlan:
    plans = {plan.id: plan for plan in scenario.sides}
    if side_id not in plans:
        raise Refusal(
            f"the scenario {quoted(scenario.id)} has no side {quoted(side_id)}",
            f"Set the campaign's `side` and `enemy` to two of: {', '.join(plans)}.",
        )
    return next((plan for plan in state.stage.sides if plan.id == side_id), plans[side_id])


def fresh_force(
    library: Library,
    state: State,
    scenario: Scenario,
    typed: str | None,
    miniatures: Mapping[str, int] | None,
) -> Side:
    plan = plan_for(state, scenario, state.campaign.side)
    if lost := sum(flag.points for flag in state.raised_flags):
        if plan.points is None:
            cause = f"the scenario {quoted(scenario.id)} states no points for a flag to change"
            raise Refusal(cause, "Give this stage `sides` with `points`.")
        plan = replace(plan, points=max(plan.points + lost, 0))
    dice = state.dice("force")
    force = raise_side(
        library,
        plan,
        dice,
        dice.branch("names"),
        force=None if typed is None else Path(typed),
        miniatures=miniatures,
        foes=[plan_for(state, scenario, state.campaign.enemy)],
    )
    if typed and plan.points is not None and (force.spent or 0) > plan.points:
        cause = f"this force costs {force.spent} points, but the mission allows {plan.points}"
        raise Refusal(cause, "Give up a squad or an option.", file=typed)
    if typed:
        force = _without_namesakes(force, Path(typed), used_names(state))
    return rename(library, force, dice.branch("names"), used_names(state))


def _without_namesakes(force: Side, typed: Path, used: Collection[str]) -> Side:
    """A typed force whose rolled names can be rolled again, where an earlier Marine had them."""
    chosen = {name.strip() for s in open_force(typed)[0].squads for name in (s.name, *s.names)}

    def freed(model: Model) -> Model:
        return replace(model, named=model.name in chosen or model.name not in used)

    squads = (replace(squad, models=tuple(map(freed, squad.models))) for squad in force.squads)
    return replace(force, squads=tuple(squads))


def teleport_rolls(state: State, models: Sequence[Model]) -> dict[str, tuple[int, ...]]:
    """Each model's 2D6. The dice are his own, so no change of company gives him another roll."""
    if not state.rule(TeleportIn):
        return {}
    dice = {model.id: state.dice("teleport", model.id) for model in models}
    return {model: (own.d6(), own.d6()) for model, own in dice.items()}


def our_side(state: State, force: Side, aboard: Collection[str]) -> Side:
    """The survivors who reach the board, with what they have left and every penalty."""
    flags = state.raised_flags

    def fielded(squad: Squad) -> Squad:
        models = (_as_he_stands(state, model) for model in squad.models if model.id in aboard)
        return replace(squad, models=tuple(models))

    squads = tuple(squad for squad in map(fielded, force.squads) if squad.models)
    side = replace(force, squads=squads)
    if state.start.force:
        side = replace(side, points=None, spent=None)  # They were bought once, for the campaign.
    if side.command is not None:
        side = replace(side, command=side.command + sum(flag.command for flag in flags))
    if side.timer:
        base = side.timer.base + sum(flag.seconds for flag in flags)
        side = replace(side, timer=replace(side.timer, base=base))
    if not squads:
        return replace(side, timer=None, timer_seconds=None)
    return replace(side, timer_seconds=turn_seconds(side))


def _as_he_stands(state: State, model: Model) -> Model:
    psi = state.psi.get(model.id, model.psi)
    for flag in state.raised_flags:
        psi = psi * flag.psi_percent // 100
    left = state.ammo.get(model.id, {})
    supplies = tuple(
        _holding(supply, left[supply.wargear]) if supply.wargear in left else supply
        for supply in model.supplies
    )
    return replace(model, psi=psi, supplies=supplies)


def _holding(supply: Supply, shots: int) -> Supply:
    reloads = max(supply.reloads, ceil(shots / max(supply.load, 1)) - 1)
    return replace(supply, reloads=reloads, spent=supply.load * (1 + reloads) - shots)


def their_side(library: Library, state: State, scenario: Scenario, ours: Side) -> Side:
    plan = plan_for(state, scenario, state.campaign.enemy)
    if pool := state.rule(BlipPool):
        plan = replace(plan, blips=_from_the_pool(plan, pool, state.resources[BLIPS]))
    dice = state.dice("enemy")
    side = raise_side(library, plan, dice, dice.branch("names"), foes=[ours])
    if not (side.blips and state.letters):
        return side
    cup = {face: n for face, n in side.blips.cup.items() if face not in state.letters}
    letters = {k: text for k, text in side.blips.letters.items() if k not in state.letters}
    return replace(side, blips=replace(side.blips, cup=cup, letters=letters))


def _from_the_pool(plan: SidePlan, pool: BlipPool, left: int) -> BlipPlan:
    """The blips that the pool allows. With it used up there are no ambushes either."""
    usual = plan.blips or BlipPlan()
    return replace(
        usual,
        rolled=False,
        start=min(usual.start, left),
        per_turn=min(pool.per_turn, left),
        total=left,
        extra=0,
        ambush=usual.ambush if left else 0,
    )
