"""The first event of a campaign: its rules, its force and the players' table, fixed for good."""

from contextlib import suppress
from pathlib import Path
from typing import cast

from msgspec.structs import replace

from hulkgen.advice import advice
from hulkgen.board.loading import load_tile_set
from hulkgen.campaign.definition import BoardsInAdvance, Campaign, Rest
from hulkgen.campaign.events import Choices, Orders, Start
from hulkgen.campaign.expedition.founding import NO_WISHES, Wishes, founded
from hulkgen.campaign.expedition.plan import CampaignPlan
from hulkgen.campaign.expedition.story import prologue
from hulkgen.campaign.expedition.wording import Terms
from hulkgen.campaign.loading import check_scenarios
from hulkgen.campaign.rules.boards import supplies_of
from hulkgen.campaign.rules.next_mission import preview
from hulkgen.campaign.state import fold
from hulkgen.campaign.views.summary import what_follows
from hulkgen.dice import Dice
from hulkgen.errors import Refusal, concerning, warn
from hulkgen.files.dumping import to_yaml
from hulkgen.forces.armies.definition import load_army
from hulkgen.forces.generate import raise_side
from hulkgen.forces.model import Side
from hulkgen.forces.plan import SidePlan, plan_for
from hulkgen.library import Library
from hulkgen.missions.stories.story import hulk_name
from hulkgen.version import VERSION
from hulkgen.words import Words, listed


def founding(
    plan: CampaignPlan,
    seed: str,
    points: int | None,
    typed: Path | None,
    solo: bool,
    choices: Choices,
    words: Words,
    wishes: Wishes = NO_WISHES,
) -> Start:
    library, campaign, expedition = words.library, plan.played, None
    check_scenarios(library, campaign)
    if choices.tile_set:
        load_tile_set(library, choices.tile_set)
    force: Side | None
    if plan.expedition:
        force = _company(
            library, campaign, Dice(seed, "force"), points, typed, choices, wishes.army
        )
        campaign, expedition = founded(
            library, campaign, plan.expedition, wishes, force, choices, Dice(seed, "expedition")
        )
    elif wishes != NO_WISHES:
        cause = "this campaign has its own armies and its own length"
        way_out = "Leave out {army}, {enemy} and {length}, or use {rules:expedition}."
        raise Refusal(cause, advice(way_out))
    else:
        force = _force(library, campaign, Dice(seed, "force"), points, typed, choices)
    says = [words("started", campaign=campaign.name, seed=seed)]
    if force:
        squads = listed(squad.id for squad in force.squads)
        says.append(words("force", squads=squads, models=len(force.models)))
    start = Start(
        says=(),
        version=VERSION,
        seed=seed,
        hulk=hulk_name(library, Dice(seed, "hulk")),
        solo=solo or campaign.solo,
        choices=choices,
        campaign=campaign,
        force=force,
        expedition=expedition,
    )
    state = fold(start)
    if force and len(force.squads) < 2 and state.rule(Rest):
        warn(words("risk-one-squad"))
    # A table too small for the first board is better heard of now than on the night.
    mission = preview(state, Orders(), words)
    if expedition:
        told = replace(expedition, prologue=prologue(library, state, mission))
        start = replace(start, expedition=told)
        sizes = {"length": told.length, "least": told.least, "party": told.party}
        says.append(Terms(library, state)("begun", hulk=start.hulk, **sizes))
    return replace(start, says=(*says, what_follows(state, words)), boards=_boards(start, words))


def _company(
    library: Library,
    campaign: Campaign,
    dice: Dice,
    points: int | None,
    typed: Path | None,
    choices: Choices,
    army: str | None,
) -> Side:
    """An expedition's force. Its limits shape a rolled one, where the points and the army allow."""
    plan = cast(SidePlan, campaign.force)
    if army:
        with concerning("army"):
            plan = plan_for(plan, load_army(library, army).id)
    general = tuple(limit for limit in plan.limits if not limit.of)
    for limits in () if typed else filter(None, (plan.limits, general)):
        with suppress(Refusal):
            shaped = replace(campaign, force=replace(plan, limits=limits))
            return cast(Side, _force(library, shaped, dice, points, None, choices))
    free = replace(campaign, force=replace(plan, limits=()))
    return cast(Side, _force(library, free, dice, points, typed, choices, army))


def _force(
    library: Library,
    campaign: Campaign,
    dice: Dice,
    points: int | None,
    typed: Path | None,
    choices: Choices,
    army: str | None = None,
) -> Side | None:
    plan, most = campaign.force, campaign.max_bid
    if plan is None:
        if points is not None or typed:
            cause = "this campaign takes a fresh force for each mission"
            way_out = advice("Leave out {points} and {force}; {job:campaign next} takes a force.")
            raise Refusal(cause, way_out)
        return None
    if points is not None and most is not None and points > most:
        cause = f"{points} points is over this campaign's limit of {most}"
        raise Refusal(cause, "Bid less.", about="points")
    if points is not None or typed:
        plan = replace(plan, force="", points=None)
    # An expedition has no stages yet, and its squads take turns as those that must rest do.
    takes_turns = not campaign.stages or any(campaign.rules_of(s, Rest) for s in campaign.stages)
    owned = supplies_of(library, choices).collection.miniatures or {}
    force = raise_side(
        library,
        plan,
        dice,
        dice.branch("names"),
        army=army,
        points=points,
        force=typed,
        miniatures={kind: count * campaign.to_a_miniature for kind, count in owned.items()},
        campaign=takes_turns,
    )
    if typed and most is not None and (force.spent or 0) > most:
        cause = f"this force costs {force.spent} points, over this campaign's limit of {most}"
        raise Refusal(cause, "Give up a squad or an option.", file=typed)
    return force


def _boards(start: Start, words: Words) -> dict[str, str]:
    """The boards laid in advance, so that today's booklet matches next year's games."""
    return {
        state.slot: to_yaml(preview(state, Orders(), words).board)
        for state in fold(start).every_mission()
        if state.rule(BoardsInAdvance)
    }
