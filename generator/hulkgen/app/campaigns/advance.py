"""Starting a campaign's next mission, or showing it before squads are committed."""

from contextlib import ExitStack
from pathlib import Path

from msgspec import Struct, structs
from msgspec.structs import replace

from hulkgen.advice import Choice, advice
from hulkgen.app.balancing.outlook import with_outlook
from hulkgen.app.campaigns.briefing import addressed
from hulkgen.app.campaigns.long_odds import warn_of_long_odds
from hulkgen.app.campaigns.mustering import NO_ORDERS
from hulkgen.app.campaigns.opening import Opened, changing, check_not_over, not_now
from hulkgen.app.campaigns.printing import (
    Output,
    mission_targets,
    page_name,
    with_mission_files,
    write_mission,
)
from hulkgen.app.campaigns.tuning import tune
from hulkgen.app.done import job
from hulkgen.campaign.commands import command_for, job_for
from hulkgen.campaign.definition import ChooseSquads, SecretOrders
from hulkgen.campaign.events import Choices, Event, Launch, NoAttack, Orders, Sealed
from hulkgen.campaign.expedition.route import sector_meant
from hulkgen.campaign.ledger.codec import Ledger
from hulkgen.campaign.ledger.read import mission_of
from hulkgen.campaign.ledger.storage import keep_clear, put_back_on_failure, saving
from hulkgen.campaign.rules import next_mission as briefing
from hulkgen.campaign.rules import secret_orders
from hulkgen.campaign.rules.risks import risks
from hulkgen.campaign.rules.sending import squads_sent, tidy_ids
from hulkgen.campaign.setup import AREA, AS_REMEMBERED, Setup, chosen, library_for, words_for
from hulkgen.campaign.state import State
from hulkgen.campaign.views.steps import is_secret
from hulkgen.errors import Misuse, Refusal, heeding, warn
from hulkgen.missions.making.command import shell_word
from hulkgen.missions.model import Mission
from hulkgen.render.outlook import outlook_line
from hulkgen.render.outputs import check_ending
from hulkgen.words import Words, listed


class Briefed(Struct, frozen=True):
    """The result of `next_mission`."""

    campaign: Opened
    mission: Mission | None
    """None if a solo die has called the attack off. A preview has no debrief."""
    says: tuple[str, ...]
    files: tuple[Path, ...] = ()


def check_request(path: Path, asked: Orders, preview: bool, output: Output | None) -> None:
    """Refuse what no state of the campaign would allow, before anyone is asked anything."""
    if asked.board and asked.board_file:
        raise Misuse(advice("choose only one of {new_board}, {same_board} and {board}"))
    if preview and asked.attack:
        raise Misuse(advice("{attack} starts the mission, so it cannot go with {preview}"))
    if output and output.file:
        keep_clear(path, [output.file])
        check_ending(output.file)


@job
def next_mission(
    path: Path,
    asked: Orders = NO_ORDERS,
    *,
    preview: bool = False,
    setup: Setup = AS_REMEMBERED,
    output: Output | None = None,
    seen: str | None = None,
) -> Briefed:
    """The next mission, now started, or the one in play again.

    With `output` its files are written. If they cannot be, the ledger stays as it was.
    """
    check_request(path, asked, preview, output)
    ids = {key: tidy_ids(getattr(asked, key)) for key in ("squads", "deploy", "drop")}
    asked = replace(asked, **ids | {"squads": tuple(sorted(ids["squads"]))})
    with changing(path, seen) as before:
        check_not_over(before)
        asked = replace(asked, choose=sector_meant(before.state, asked.choose))
        state = replace(before.state, choices=chosen(path, before.state.choices, setup))
        if state.in_play:
            words = words_for(path, state.choices)
            briefed = _again(before, state.in_play, asked, state.choices, words)
        else:
            words = Words(library_for(path, state.choices), AREA)
            briefed = _afresh(before, state, asked, preview, output, words)
        return _delivered(before, briefed, output, words)


def _delivered(before: Opened, briefed: Briefed, output: Output | None, words: Words) -> Briefed:
    """The briefing, once its files and any new event are saved: all of them, or none."""
    after, mission = briefed.campaign, briefed.mission
    if mission and not mission.debrief and after.state.rule(ChooseSquads):
        # A preview's pages name no squads, and are for both players: a chance would hint at them.
        mission = replace(mission, outlook=None, outlook_of="")
    targets = mission_targets(after, mission, output) if output and mission else []
    written: list[Path] = []
    with ExitStack() as stack:
        if after is not before:
            stack.enter_context(put_back_on_failure(with_mission_files(targets)))
            stack.enter_context(saving(after.path, after.ledger))
        if output and mission:
            for target in targets:
                written += write_mission(after, mission, target, output, words)
    return replace(briefed, files=tuple(dict.fromkeys(written)))


def _again(
    opened: Opened, launch: Launch, asked: Orders, choices: Choices, words: Words
) -> Briefed:
    """The mission in play, if the orders are the same. Others need the first ones taken back."""
    path, squads = opened.path, tuple(sorted(launch.squads))
    given = replace(launch.orders, squads=squads, board=launch.orders.board or "new")
    pairs = zip(structs.astuple(asked), structs.astuple(given), strict=True)
    is_new_table = choices.layout != opened.state.choices.layout
    if is_new_table or any(now and now != then for now, then in pairs):
        template = "Leave them out to print it again, or take it back first with {undo}."
        way_out = advice(template, undo=job_for("undo", path))
        raise Refusal("a mission is already in play, with other orders", way_out, file=path)
    mission = addressed(opened, mission_of(launch))
    return Briefed(opened, mission, (words("reprinted"), *launch.says))


def _afresh(
    opened: Opened, state: State, asked: Orders, preview: bool, output: Output | None, words: Words
) -> Briefed:
    event, mission = _decide(opened, state, asked, preview, words)
    if isinstance(event, Sealed) and output:
        event = replace(event, page=page_name(opened, output))
    if event:
        event = _annotated(event, opened.ledger, state.choices, words)
        opened = opened.with_event(event)
    says = event.says if event else (words("previewed"),)
    briefed = Briefed(opened, _addressed(opened, mission, asked) if mission else None, says)
    if preview:
        return _with_chance(briefed, state, asked, words)
    # Once secret squads are revealed it is too late, and their enemy is reading.
    if isinstance(event, Launch) and briefed.mission and not is_secret(state):
        warn_of_long_odds(state, asked, briefed.mission, words, is_sent=True)
    return briefed


def _with_chance(briefed: Briefed, state: State, asked: Orders, words: Words) -> Briefed:
    """A preview with the outlook of the squads named, or of a force that goes whole."""
    has_party = asked.squads or state.start.expedition
    if not briefed.mission or (state.rule(ChooseSquads) and not has_party):
        return briefed
    with heeding(lambda _: None):  # The preview has given the same cautions.
        sent = briefing.as_sent(state, asked, words, tune)
    sent = with_outlook(sent)
    warn_of_long_odds(state, asked, sent, words, is_sent=False)
    said, mission = Words(words.library, "outlook"), briefed.mission
    says = briefed.says
    if line := outlook_line(sent, words.library):
        squads = listed(squad.id for squad in sent.sides[0].squads)
        says += (said("of-squads", squads=squads, line=line),)
    elif asked.squads:
        says += (said("none-for-squads"),)
    return replace(briefed, mission=replace(mission, outlook=sent.outlook), says=says)


def _decide(
    opened: Opened, state: State, asked: Orders, preview: bool, words: Words
) -> tuple[Event | None, Mission | None]:
    secret = state.rule(SecretOrders)
    if asked.attack and (not secret or state.start.solo):
        cause = "a die decides the attack" if secret else "there is no attack to declare here"
        raise Refusal(cause, advice("Leave out {attack}."))
    if state.sealed and asked.squads:
        way_out = advice("Leave out {squads}, or take the choice back with {job:campaign undo}.")
        raise Refusal("the squads have already been chosen in secret", way_out, file=opened.path)
    if state.force and asked.squads:
        for risk in risks(state, squads_sent(state, asked.squads, words), words):
            warn(risk)
    if preview or (state.sealed and not asked.attack):
        return None, briefing.preview(state, asked, words, tune)
    if state.sealed:
        return briefing.launch(state, replace(asked, squads=state.sealed), words)
    if asked.attack and not asked.squads:
        raise not_now("the squads must be chosen before the attack", opened)
    if not secret or asked.attack:
        return briefing.launch(state, asked, words, tune)
    if state.start.solo:
        return _alone(state, secret, asked, words)
    return secret_orders.seal(state, asked.squads, words), briefing.preview(state, asked, words)


def _alone(
    state: State, rule: SecretOrders, asked: Orders, words: Words
) -> tuple[Launch | NoAttack, Mission | None]:
    event: Launch | NoAttack
    roll, attacks, said = secret_orders.solo_attack(state, rule, words)
    event, mission = briefing.launch(state, asked, words)
    if not attacks:
        event = secret_orders.no_attack(state, event.squads, words)
    says = (event.says[0], said, *event.says[1:])
    event = replace(event, says=says, rolls=event.rolls | {"attack": (roll,)})
    return event, mission if attacks else None


def _annotated(event: Event, ledger: Ledger, choices: Choices, words: Words) -> Event:
    """The event with any new choices, and a trace if dice were seen before a change of squads."""
    if choices != ledger.state.choices:
        event = replace(event, choices=choices)
    seen = next(iter(ledger.undone), None)
    if (
        isinstance(seen, Launch | NoAttack)
        and isinstance(event, Launch | NoAttack)
        and seen.rolls
        and seen.squads != event.squads
    ):
        event = replace(event, says=(*event.says, words("second-thoughts")))
    return event


def _addressed(opened: Opened, mission: Mission, asked: Orders) -> Mission:
    """The mission with its ledger named. A stored one names no file, since the ledger may move."""
    if mission.debrief:
        return addressed(opened, mission)
    choices = [Choice("preview")]
    if asked.choose:
        choices.append(Choice("choose", asked.choose))
    if asked.board == "same":
        choices.append(Choice("same_board"))
    named = {"board": asked.board_file, "deploy": ",".join(asked.deploy), "force": asked.force}
    choices += [Choice(name, shell_word(value)) for name, value in named.items() if value]
    return replace(mission, command=command_for("next", opened.path, *choices))
