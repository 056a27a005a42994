"""Starting a campaign's next mission, or showing it before squads are committed."""

from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec import Struct, structs
from msgspec.structs import replace

from hulkgen.app.campaigns.play import changing, check_not_over, not_now, with_event
from hulkgen.campaign.definition import BoardsInAdvance, SecretOrders
from hulkgen.campaign.events import Choices, Event, Launch, NoAttack, Orders
from hulkgen.campaign.ledger.codec import Ledger
from hulkgen.campaign.ledger.read import (
    command_for,
    mission_of,
    read_ledger,
)
from hulkgen.campaign.ledger.storage import saving
from hulkgen.campaign.rules import next_mission as briefing
from hulkgen.campaign.rules import secret_orders
from hulkgen.campaign.rules.sending import risks, squads_sent, tidy_ids
from hulkgen.campaign.setup import AREA, AS_REMEMBERED, Table, chosen, library_for, words_for
from hulkgen.campaign.state import State, fold
from hulkgen.errors import Refusal, warn
from hulkgen.library import Library
from hulkgen.missions.command import as_argument, shell_word
from hulkgen.missions.model import Mission
from hulkgen.words import Words

NO_ORDERS = Orders()


class Briefed(Struct, frozen=True):
    """What `next_mission` gave."""

    mission: Mission | None
    """None if a solo die has called the attack off."""
    is_preview: bool
    number: int
    says: tuple[str, ...]
    ledger: Ledger
    library: Library


def next_mission(
    path: Path,
    asked: Orders = NO_ORDERS,
    *,
    preview: bool = False,
    table: Table = AS_REMEMBERED,
    deliver: Callable[[Briefed], None] = lambda _: None,
) -> Briefed:
    """Start the next mission, or give the one in play again.

    `deliver` writes its files. If it fails, the ledger stays as it was.
    """
    ids = {key: tidy_ids(getattr(asked, key)) for key in ("squads", "deploy", "drop")}
    asked = replace(asked, **ids | {"squads": tuple(sorted(ids["squads"]))})
    with changing(path) as ledger:
        before = ledger.state
        check_not_over(before, path)
        state = replace(before, choices=chosen(path, before.choices, table))
        mission: Mission | None
        event: Event | None = None
        if state.in_play:
            words = words_for(path, state.choices)
            _check_same(path, state.in_play, asked, state.choices.layout != before.choices.layout)
            mission, says = mission_of(state.in_play), (words("reprinted"), *state.in_play.says)
        else:
            words = Words(library_for(path, state.choices), AREA)
            event, mission = _decide(state, path, asked, preview, words)
            if event:
                event = _annotated(event, ledger, state.choices, words)
            says = event.says if event else (words("previewed"),)
            ledger = with_event(ledger, event) if event else ledger
        is_preview = bool(mission and not mission.debrief)
        mission = mission and _addressed(mission, path, asked)
        briefed = Briefed(mission, is_preview, state.number, says, ledger, words.library)
        if event:
            with saving(path, ledger):
                deliver(briefed)
        else:
            deliver(briefed)
    return briefed


def _check_same(path: Path, launch: Launch, asked: Orders, new_table: bool) -> None:
    """The same command again is a reprint. Other orders need the first ones taken back."""
    squads = tuple(sorted(launch.squads))
    given = replace(launch.orders, squads=squads, board=launch.orders.board or "new")
    pairs = zip(structs.astuple(asked), structs.astuple(given), strict=True)
    if new_table or any(now and now != then for now, then in pairs):
        raise Refusal(
            "a mission is already in play, with other orders",
            "Leave them out to print it again, or take it back first: " + command_for("undo", path),
            file=path,
        )


def _decide(
    state: State, path: Path, asked: Orders, preview: bool, words: Words
) -> tuple[Event | None, Mission | None]:
    secret = state.rule(SecretOrders)
    if asked.attack and (not secret or state.start.solo):
        cause = "a die decides the attack" if secret else "there is no attack to declare here"
        raise Refusal(cause, "Leave out --attack.")
    if state.sealed and asked.squads:
        way_out = "Leave out --squads, or take the choice back with `campaign undo`."
        raise Refusal("the squads have already been chosen in secret", way_out, file=path)
    if state.force and asked.squads:
        for risk in risks(state, squads_sent(state, asked.squads, words), words):
            warn(risk)
    if preview or (state.sealed and not asked.attack):
        return None, briefing.preview(state, asked, words)
    if state.sealed:
        return briefing.launch(state, replace(asked, squads=state.sealed), words)
    if asked.attack and not asked.squads:
        raise not_now("the squads must be chosen before the attack", state, path, words)
    if not secret or asked.attack:
        return briefing.launch(state, asked, words)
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
    """Keep any new choices, and leave a trace if dice were seen before the squads were changed."""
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


def _addressed(mission: Mission, path: Path, asked: Orders) -> Mission:
    """A stored mission names no file, since the ledger may move. A printed one does."""
    if not mission.debrief:
        flags = ["--preview", *["--same-board"] * (asked.board == "same")]
        named = {"board": asked.board_file, "deploy": ",".join(asked.deploy), "force": asked.force}
        flags += [f"--{flag} {shell_word(value)}" for flag, value in named.items() if value]
        return replace(mission, command=command_for("next", path, " ".join(flags)))
    debrief = replace(mission.debrief, ledger=as_argument(path))
    return replace(mission, command=command_for("next", path), debrief=debrief)


def all_boards(path: Path) -> Iterator[Mission]:
    """Each board that was laid in advance, as a mission for the force at its full strength."""
    start = read_ledger(path).start
    if not start.boards:
        cause = "this campaign's boards depend on how it goes, so they cannot be printed ahead"
        raise Refusal(cause, "Leave out --booklet.", file=path)
    words = Words(library_for(path, fold(start).choices), AREA)
    for state in fold(start).every_mission():
        if state.rule(BoardsInAdvance):
            mission = briefing.preview(state, NO_ORDERS, words)
            rules = tuple(rule for rule in mission.rules if rule.name != "preview")
            title = words("booklet-board", number=state.number, count=len(start.boards))
            command = command_for("print", path, "--booklet")
            story = replace(mission.story, title=title)
            yield replace(mission, rules=rules, story=story, command=command)
