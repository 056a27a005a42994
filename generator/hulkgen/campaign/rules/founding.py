"""The first event of a campaign: its rules, its force and the players' table, fixed for good."""

from pathlib import Path

from msgspec.structs import replace

from hulkgen.advice import advice
from hulkgen.board.loading import load_tile_set
from hulkgen.campaign.definition import BoardsInAdvance, Campaign, Rest
from hulkgen.campaign.events import Choices, Orders, Start
from hulkgen.campaign.loading import check_scenarios
from hulkgen.campaign.rules.boards import supplies_of
from hulkgen.campaign.rules.next_mission import preview
from hulkgen.campaign.state import fold
from hulkgen.campaign.views.summary import what_follows
from hulkgen.dice import Dice
from hulkgen.errors import Refusal, warn
from hulkgen.files.dumping import to_yaml
from hulkgen.forces.generate import raise_side
from hulkgen.forces.model import Side
from hulkgen.library import Library
from hulkgen.missions.stories.story import hulk_name
from hulkgen.version import VERSION
from hulkgen.words import Words, listed


def founding(
    campaign: Campaign,
    seed: str,
    points: int | None,
    typed: Path | None,
    solo: bool,
    choices: Choices,
    words: Words,
) -> Start:
    library = words.library
    check_scenarios(library, campaign)
    if choices.tile_set:
        load_tile_set(library, choices.tile_set)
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
    )
    state = fold(start)
    if force and len(force.squads) < 2 and state.rule(Rest):
        warn(words("risk-one-squad"))
    # A table too small for the first board is better heard of now than on the night.
    preview(state, Orders(), words)
    return replace(start, says=(*says, what_follows(state, words)), boards=_boards(start, words))


def _force(
    library: Library,
    campaign: Campaign,
    dice: Dice,
    points: int | None,
    typed: Path | None,
    choices: Choices,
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
    force = raise_side(
        library,
        plan,
        dice,
        dice.branch("names"),
        points=points,
        force=typed,
        miniatures=supplies_of(library, choices).collection.miniatures,
        campaign=any(campaign.rules_of(stage, Rest) for stage in campaign.stages),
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
