"""The next mission, as the campaign changes it."""

from collections.abc import Iterator, Sequence
from typing import Any, cast

from msgspec.structs import replace

from hulkgen.advice import advice
from hulkgen.campaign.definition import (
    BLIPS,
    Alarm,
    BlipPool,
    CarrySupplies,
    ChooseSquads,
    Remark,
    SecretOrders,
    TeleportIn,
    Transport,
    Withdrawal,
)
from hulkgen.campaign.events import Changes, Launch, Orders
from hulkgen.campaign.expedition import route
from hulkgen.campaign.expedition.missions import Tuner, sector_mission
from hulkgen.campaign.expedition.parts import Progress
from hulkgen.campaign.expedition.story import briefing
from hulkgen.campaign.expedition.wording import Terms
from hulkgen.campaign.rules.boards import sequels, settled_board, supplies_of
from hulkgen.campaign.rules.mission_sides import fresh_force, our_side, teleport_rolls, their_side
from hulkgen.campaign.rules.sending import craft_needed, named, squads_sent
from hulkgen.campaign.state import State
from hulkgen.campaign.story import campaign_story
from hulkgen.campaign.views.steps import asks, is_secret
from hulkgen.campaign.views.summary import heading, resource_left
from hulkgen.errors import Refusal, quoted
from hulkgen.files.dumping import to_yaml
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.model import Model, Side
from hulkgen.forces.purchase.limits import miniature_limits, warn_of_missing_miniatures
from hulkgen.library import Library
from hulkgen.missions.making.generate import Given, generate
from hulkgen.missions.model import Debrief, Mission, Options, Rule, Topic
from hulkgen.missions.rules.named import CallOff, Preview
from hulkgen.missions.scenario import load_scenario
from hulkgen.words import Words, listed


def with_force(state: State, orders: Orders, words: Words) -> State:
    """The state with this mission's fresh force on its roster, if the campaign takes one."""
    if state.start.force:
        if orders.force or orders.drop:
            cause = "this campaign keeps one force from start to end"
            raise Refusal(cause, advice("Leave out {force} and {drop}."))
        return state
    library = words.library
    scenario = load_scenario(library, state.stage.scenario_id)
    miniatures = supplies_of(library, state.choices).collection.miniatures
    return replace(state, force=fresh_force(library, state, scenario, orders.force, miniatures))


def to_drop(state: State) -> int:
    """How many models the fresh force must give up. One always stays."""
    wanted = 0 if state.start.force else sum(flag.drop for flag in state.raised_flags)
    return min(wanted, max(len(state.models) - 1, 0))


def dropped(state: State, asked: Sequence[str]) -> frozenset[str]:
    count, models = to_drop(state), state.models
    if asked and not count:
        raise Refusal("nobody has to be removed from this force", advice("Leave out {drop}."))
    choice = ", ".join(f"{model.id} ({model.gear or model.title})" for model in models.values())
    way_out = advice("Choose with {drop} from: {models}.", models=choice)
    for model in asked:
        if model not in models:
            raise Refusal(f"there is no model {quoted(model)} in this force", way_out)
    if len(asked) != count:
        raise Refusal(f"the last result removes {count} of this force's models", way_out)
    return frozenset(asked)


def preview(state: State, orders: Orders, words: Words, tuner: Tuner | None = None) -> Mission:
    """The mission before anything is committed: no squads chosen, and no dice shown."""
    state = in_hand(state, orders, words)
    squads = [] if state.rule(ChooseSquads) else state.squads_that_are("ready")
    aboard = [model.id for squad in squads for model in state.survivors(squad)]
    text = words("preview-secret" if is_secret(state) else "preview")
    note = _rule(Preview.name(), "forces", words("preview-title"), text)
    rules = [note, *_rules(state, words, len(squads))]
    return _mission(state, orders, words, aboard, rules, None, tuner)


def as_sent(state: State, orders: Orders, words: Words, tuner: Tuner | None = None) -> Mission:
    """The mission if these squads are sent and all arrive. No die of theirs is rolled."""
    state = in_hand(state, orders, words)
    squads = squads_sent(state, orders.squads, words)
    aboard = [model.id for squad in squads for model in state.survivors(squad)]
    rules = list(_rules(state, words, len(squads)))
    return _mission(state, orders, words, aboard, rules, None, tuner)


def _warn_of_shared_miniatures(state: State, sent: Side, library: Library) -> None:
    book, owned = load_book(library, sent.army), supplies_of(library, state.choices).collection
    warn_of_missing_miniatures(book, sent, miniature_limits(library, book, owned.miniatures))


def launch(
    state: State, orders: Orders, words: Words, tuner: Tuner | None = None
) -> tuple[Launch, Mission]:
    state = in_hand(state, orders, words)
    state = replace(state, dropped=dropped(state, orders.drop))
    squads = squads_sent(state, orders.squads, words)
    sent = [model for squad in squads for model in state.survivors(squad)]
    rolls = teleport_rolls(state, sent)
    teleport = state.rule(TeleportIn)
    lost = [model for model in sent if teleport and sum(rolls[model.id]) <= teleport.dies_on]
    aboard = tuple(model.id for model in sent if model not in lost)
    craft = state.rule(Transport)
    used = {craft.resource: craft_needed(state, squads, craft)} if craft else {}

    arrival = list(_arrival(state, words, lost, used))
    rules = [*arrival, *_rules(state, words, len(squads))]
    ids = tuple(squad.id for squad in squads)
    mission = _mission(state, orders, words, aboard, rules, _debrief(state, words, ids), tuner)
    if state.campaign.to_a_miniature > 1:
        _warn_of_shared_miniatures(
            state, our_side(state, cast(Side, state.force), aboard), words.library
        )
    event = Launch(
        says=(
            words("launched", heading=heading(state, words), squads=listed(ids), models=len(sent)),
            *(rule.text for rule in arrival),
        ),
        changes=Changes(
            dead={model.id: "teleport" for model in lost},
            dropped=tuple(sorted(state.dropped)),
            resources={name: -count for name, count in used.items()},
        ),
        orders=orders,
        squads=ids,
        models=aboard,
        rolls=rolls,
        force=None if state.start.force else state.force,
        mission=to_yaml(mission),
    )
    return _with_prices(state, event, words) if state.start.expedition else event, mission


def in_hand(state: State, orders: Orders, words: Words) -> State:
    """The state with this mission's force and, in an expedition, its sector."""
    state = with_force(state, orders, words)
    return route.entered(state, orders.choose) if state.start.expedition else state


def prices(state: State, words: Words) -> list[str]:
    """A line for each sector that an expedition passes by for the one in hand."""
    if not state.start.expedition:
        return []
    terms, passed = Terms(words.library, state), route.passed_by(state, state.stage.id)
    return [terms("passed", sector=s.name, price=terms.fortune(price)) for s, price in passed]


def _with_prices(state: State, event: Launch, words: Words) -> Launch:
    """An expedition's launch, with the sector chosen and the price of those passed by."""
    passed = route.passed_by(state, state.stage.id)
    progress = Progress(fortunes=tuple(price for _, price in passed))
    return replace(
        event,
        says=(*event.says, *prices(state, words)),
        changes=replace(event.changes, stage=state.stage.id, progress=progress),
        orders=replace(event.orders, choose=state.stage.id),
    )


def _mission(
    state: State,
    orders: Orders,
    words: Words,
    aboard: Sequence[str],
    rules: Sequence[Rule],
    debrief: Debrief | None,
    tuner: Tuner | None,
) -> Mission:
    library, choices = words.library, state.choices
    scenario = load_scenario(library, state.stage.scenario_id)
    supplies = supplies_of(library, choices)
    ours = our_side(state, cast(Side, state.force), aboard)
    options = Options(
        edition=choices.edition,
        solo=state.start.solo,
        deploy=orders.deploy,
        board=orders.board_file,
        tile_set=choices.tile_set,
        cards=choices.cards,
        table=choices.table,
        allow_missing=choices.allow_missing,
    )
    given = Given(
        board=settled_board(library, state, scenario, orders, supplies),
        sequels=sequels(library, state),
        sides=(ours,),
        supplies=supplies,
        rules=tuple(rules),
        without=("reinforcements",) if state.rule(BlipPool) and not state.resources[BLIPS] else (),
        hulk=state.start.hulk,
        command="hulkgen campaign next",
        debrief=debrief,
    )
    if state.start.expedition:
        mission = sector_mission(library, state, options, given, tuner)
        return replace(mission, story=briefing(library, state, mission))
    given = replace(given, sides=(ours, their_side(library, state, scenario, ours)))
    mission = generate(library, options, f"{state.start.seed}-{state.slot}", scenario.id, given)
    return replace(mission, story=campaign_story(library, state, mission))


def _rule(name: str, topic: Topic, title: str, text: str, **params: Any) -> Rule:
    return Rule(name, params, topic, text, title)


def _arrival(
    state: State, words: Words, lost: Sequence[Model], used: dict[str, int]
) -> Iterator[Rule]:
    """What befell the force on its way to the board."""
    if gone := [model for model in state.models.values() if model.id in state.dropped]:
        text = words("dropped", models=named(gone))
        yield _rule("dropped", "forces", words("dropped-title"), text, models=[m.id for m in gone])
    if state.rule(TeleportIn):
        text = words("teleport-deaths", models=named(lost)) if lost else words("teleport-safe")
        dead = [model.id for model in lost]
        yield _rule("teleport-in", "forces", words("teleport-title"), text, dead=dead)
    for name, count in used.items():
        text = resource_left(words, name, count, state.resources[name] - count)
        yield _rule(
            "transport", "forces", words("transport-title"), text, resource=name, used=count
        )


def _rules(state: State, words: Words, squads: int) -> Iterator[Rule]:
    """The campaign's own rules for this mission."""
    if state.rule(BlipPool):
        left = state.resources[BLIPS]
        text = words("pool" if left else "pool-empty", left=left)
        yield _rule("blip-pool", "special", words("pool-title"), text, left=left)
    if alarm := state.rule(Alarm):
        text = alarm_text(alarm, squads, words)
        yield _rule("alarm", "victory", alarm.title, text, squads=squads)
    if (orders := state.rule(SecretOrders)) and orders.call_off and not state.start.solo:
        campaign = state.campaign
        text = words(
            "call-off", them=campaign.name_of(campaign.enemy), us=campaign.name_of(campaign.side)
        )
        yield _rule(CallOff.name(), "victory", words("call-off-title"), text)
    if state.rule(Withdrawal):
        text, params = words("withdrawal"), {"after_models": 0, "from": "deployment"}
        yield _rule("teleport-out", "special", words("withdrawal-title"), text, **params)
    if state.rule(CarrySupplies):
        text = words("carried", kills=state.kills)
        yield _rule("carry-supplies", "special", words("carried-title"), text, kills=state.kills)
    for remark in state.campaign.rules_of(state.stage, Remark):
        yield _rule("remark", "special", remark.title, remark.text)
    for flag in state.raised_flags:
        letters = list(state.letters) if flag.letters else []
        drawn = words("letters-lost", letters=listed(letters)) if letters else ""
        figures = {"command": flag.command, "seconds": flag.seconds, "points": flag.points}
        text = f"{flag.text} {drawn}".strip()
        yield _rule(flag.id, "special", flag.name, text, letters=letters, **figures)


def _debrief(state: State, words: Words, sent: Sequence[str]) -> Debrief:
    spare = [s.id for s in state.squads_that_are("ready", "resting") if s.id not in sent]
    is_namesake = load_scenario(words.library, state.stage.scenario_id).name == state.campaign.name
    key = "debrief-number" if is_namesake else "debrief-heading"
    return Debrief(
        ledger="",
        heading=words(key, campaign=state.campaign.name, number=state.number),
        winners=tuple(state.stage.outcomes),
        asks=tuple(ask for ask in asks(state) if ask != "forfeit" or spare),
        forfeits=tuple(spare) if "forfeit" in asks(state) else (),
    )


def alarm_text(alarm: Alarm, squads: int, words: Words) -> str:
    """The alarm's rule for this many squads. With none, it is the rule for any number."""
    risk = min(max(squads - 1, 0), 6)
    key = {0: "alarm-safe", 6: "alarm-sure"}.get(risk, "alarm") if squads else "alarm-unknown"
    return words(key, when=alarm.when, loss=alarm.loss, squads=squads, risk=risk)
