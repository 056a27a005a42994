"""Loading a campaign's definition, and checking that its parts refer to one another."""

from collections.abc import Iterable, Iterator

from hulkgen.campaign.definition import (
    BLIPS,
    DRAW,
    AnyRule,
    BlipPool,
    Campaign,
    CarrySupplies,
    ChooseSquads,
    Regroup,
    Remark,
    Rest,
    RuledOut,
    SameBoard,
    SecretOrders,
    Stage,
    Transport,
)
from hulkgen.campaign.expedition.plan import HEART, CampaignPlan
from hulkgen.errors import quoted, suggest
from hulkgen.library import Library

Place = tuple[str | int, ...]
Fault = tuple[Place, str, str]
"""Where in the file, the cause, and the way out."""

MOST_MISSIONS = 100
NOUNS = {"armies": "army", "twists": "twist", "scenarios": "scenario"}
NEED_A_ROSTER = (ChooseSquads, Rest, Regroup, SecretOrders, CarrySupplies)


def load_campaign(library: Library, campaign_id: str) -> CampaignPlan:
    campaign = library.load("campaigns", campaign_id, CampaignPlan)
    for fault in _faults(library, campaign):
        raise library.document("campaigns", campaign_id).refusal(*fault)
    return campaign


def check_scenarios(library: Library, campaign: Campaign) -> None:
    """Refuse a stage whose scenario these two sides cannot play."""
    from hulkgen.missions.scenario import load_scenario

    for number, stage in enumerate(campaign.stages):
        sides = [plan.id for plan in load_scenario(library, stage.scenario_id).sides]
        for side in (side for side in (campaign.side, campaign.enemy) if side not in sides):
            raise library.document("campaigns", campaign.id).refusal(
                ("stages", number, "scenario"),
                f"the scenario {quoted(stage.scenario_id)} has no side {quoted(side)}",
                f"Its sides are {', '.join(sides)}: set `side` and `enemy`, or use another.",
            )


def _unknown(path: Place, noun: str, name: str, known: Iterable[str]) -> Iterator[Fault]:
    if name not in (choices := list(known)):
        yield path, f"there is no {noun} {quoted(name)}", suggest(name, choices)


def _faults(library: Library, campaign: CampaignPlan) -> Iterator[Fault]:
    if bool(campaign.stages) == bool(campaign.expedition):
        yield (
            ("stages",),
            "a campaign has either `stages` or an `expedition`",
            "Give it one of them.",
        )
    yield from _expedition_faults(library, campaign)
    if sum(stage.repeat for stage in campaign.stages) > MOST_MISSIONS:
        yield ("stages",), f"there are more missions than the limit of {MOST_MISSIONS}", "Cut some."
    if plan := campaign.force:
        yield from _unknown(("force", "id"), "side", plan.id, [campaign.side])
        yield from _unknown(("force", "army"), "army", plan.army, library.ids("armies"))
    for number, flag in enumerate(campaign.flags):
        if flag.letters > len(flag.letters_from):
            cause = f"{flag.letters} letters cannot be drawn from {len(flag.letters_from)}"
            yield ("flags", number, "letters"), cause, "List more under `letters_from`."
    for number, rule in enumerate(campaign.rules):
        yield from _rule_faults(campaign, None, rule, ("rules", number))
    for number, stage in enumerate(campaign.stages):
        yield from _stage_faults(library, campaign, stage, ("stages", number))


def _expedition_faults(library: Library, campaign: CampaignPlan) -> Iterator[Fault]:
    if not (plan := campaign.expedition):
        return
    if campaign.force is None:
        yield ("expedition",), "an expedition needs one force", "Give the campaign a `force`."
    for number, rule in enumerate(campaign.rules):
        if not isinstance(rule, ChooseSquads | Regroup | Remark):
            way_out = "Keep to `choose-squads`, `regroup` and `remark`."
            yield ("rules", number), "an expedition cannot have this rule", way_out
    if ChooseSquads() not in campaign.rules:
        yield ("rules",), "an expedition sends a party", "Add `{rule: choose-squads}`."
    for path, folder, name in plan.references():
        yield from _unknown(
            ("expedition", *path), NOUNS[folder], name, library.under(None).ids(folder)
        )
    for key, place in plan.sectors.items():
        at = ("expedition", "sectors", key)
        yield from _unknown((*at, "prize"), "prize", place.prize, plan.prizes)
        if key == HEART:
            yield at, f"the id {quoted(HEART)} is the last sector's", "Give this one another."


def _stage_faults(library: Library, campaign: Campaign, stage: Stage, at: Place) -> Iterator[Fault]:
    sides = [campaign.side, campaign.enemy]
    stages = [each.id for each in campaign.stages]
    if stages.count(stage.id) > 1:
        yield at, f"two stages have the id {quoted(stage.id)}", "Rename one of them."
    scenarios = library.ids("scenarios")
    yield from _unknown((*at, "scenario"), "scenario", stage.scenario_id, scenarios)
    for number, plan in enumerate(stage.sides):
        yield from _unknown((*at, "sides", number), "side", plan.id, sides)
        yield from _unknown((*at, "sides", number), "army", plan.army, library.ids("armies"))
    for number, rule in enumerate(stage.rules):
        yield from _rule_faults(campaign, stage, rule, (*at, "rules", number))
    for winner, outcome in stage.outcomes.items():
        path = (*at, "outcomes", winner)
        yield from _unknown(path, "result", winner, [*sides, DRAW])
        for flag in outcome.flags:
            yield from _unknown(path, "flag", flag, [each.id for each in campaign.flags])
        if outcome.then and outcome.ends:
            yield path, "a result cannot have both `then` and `ends`", "Keep one of them."
        elif outcome.then:
            yield from _unknown(path, "stage", outcome.then, stages)
        elif outcome.ends:
            yield from _unknown(path, "side", outcome.ends, [*sides, DRAW])
        elif stage.id == stages[-1]:
            yield path, "no stage follows the last one", "Give this result `ends` or `then`."
    for side in sides:
        if side not in stage.outcomes:
            yield (*at, "outcomes"), f"nothing follows a win for {quoted(side)}", "Add that result."


def _rule_faults(
    campaign: Campaign, stage: Stage | None, rule: AnyRule, at: Place
) -> Iterator[Fault]:
    if isinstance(rule, NEED_A_ROSTER) and campaign.force is None:
        yield at, "this rule needs one force for the whole campaign", "Give the campaign a `force`."
    if isinstance(rule, BlipPool) and BLIPS not in campaign.resources:
        yield at, "there is no pool of blips", "Add `resources: {blips: 60}` or the like."
    if isinstance(rule, Transport):
        yield from _unknown(at, "resource", rule.resource, campaign.resources)
    if isinstance(rule, RuledOut):
        yield from _unknown(at, "result", rule.winner, [campaign.side, campaign.enemy, DRAW])
    if isinstance(rule, SameBoard) and stage in (None, campaign.stages[0]):
        yield at, "the first stage has no board before it", "Give this rule to a later stage."
