"""Playing a campaign. Each function reads a ledger, adds one event to it and saves it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from hulkgen.campaign.definition import SecretOrders
from hulkgen.campaign.events import Event, Launch
from hulkgen.campaign.ledger.codec import Ledger
from hulkgen.campaign.ledger.read import read_ledger
from hulkgen.campaign.ledger.storage import locked, save
from hulkgen.campaign.rules import results, roster, secret_orders
from hulkgen.campaign.setup import words_for
from hulkgen.campaign.state import State
from hulkgen.campaign.views.status import Status, status_of
from hulkgen.campaign.views.steps import next_steps
from hulkgen.errors import Refusal
from hulkgen.words import Words

LONGEST_NOTE = 2_000


@contextmanager
def changing(path: Path) -> Iterator[Ledger]:
    """The ledger, which nobody else can change until the block ends."""
    if not path.is_file():
        read_ledger(path)  # Refuses, and leaves no lock beside a mistyped name.
    with locked(path):
        yield read_ledger(path)


def with_event(ledger: Ledger, event: Event) -> Ledger:
    """What was undone cannot be redone once the campaign has taken another course."""
    return Ledger((*ledger.events, event))


def _add(path: Path, decide: Callable[[State, Words], Event]) -> Ledger:
    with changing(path) as ledger:
        state = ledger.state
        ledger = with_event(ledger, decide(state, words_for(path, state.choices)))
        save(path, ledger)
    return ledger


def not_now(cause: str, state: State, path: Path, words: Words) -> Refusal:
    # The last step of a mission in play is only another way to take the first.
    step = next_steps(state, path, words)[0 if state.in_play else -1]
    return Refusal(cause, f"{step.text} {step.command}", file=path)


def check_not_over(state: State, path: Path) -> None:
    if state.ending:
        way_out = "`campaign undo` takes back a mistake, and `campaign print` gives the record."
        raise Refusal("this campaign is over", way_out, file=path)


def _tidy_note(note: str) -> str:
    if len(note) > LONGEST_NOTE:
        raise Refusal(f"the note is over the limit of {LONGEST_NOTE} letters", "Shorten it.")
    return note.encode("utf-8", "replace").decode().strip()


def status(path: Path) -> Status:
    state = read_ledger(path).state
    return status_of(state, path, words_for(path, state.choices))


def check_can_record(state: State, path: Path, words: Words) -> Launch:
    check_not_over(state, path)
    if state.sealed:
        way_out = "; ".join(f"{s.text} {s.command}" for s in next_steps(state, path, words))
        raise Refusal("it is not yet known whether there is an attack", way_out, file=path)
    if not state.in_play:
        raise not_now("no mission is in play", state, path, words)
    return state.in_play


def record(path: Path, report: results.Report, expected: Launch | None = None) -> Ledger:
    """Record the mission in play. With `expected`, only if it is still that one."""

    def decide(state: State, words: Words) -> Event:
        launch = check_can_record(state, path, words)
        if expected and expected != launch:
            raise not_now("the ledger changed while you were answering", state, path, words)
        return results.result(state, launch, replace(report, note=_tidy_note(report.note)), words)

    return _add(path, decide)


def record_no_attack(path: Path, note: str = "") -> Ledger:
    def decide(state: State, words: Words) -> Event:
        check_not_over(state, path)
        if not state.rule(SecretOrders):
            raise not_now(f"no attack can be declined in {state.stage.name}", state, path, words)
        if not state.sealed:
            cause = "the attack has begun" if state.in_play else "no squads stand guard yet"
            raise not_now(cause, state, path, words)
        return secret_orders.no_attack(state, state.sealed, words, _tidy_note(note))

    return _add(path, decide)


def regroup(path: Path, moves: Sequence[tuple[str, str]]) -> Ledger:
    """Each move is a model and his new squad."""

    def decide(state: State, words: Words) -> Event:
        check_not_over(state, path)
        if state.in_play or state.sealed:
            way_out = "Finish this one, or take it back with `campaign undo`."
            raise Refusal("squads regroup only between missions", way_out, file=path)
        return roster.regrouping(state, moves, words)

    return _add(path, decide)


def adjust(
    path: Path, note: str, kill: Sequence[str] = (), revive: Sequence[str] = (), blips: int = 0
) -> Ledger:
    if not (note := _tidy_note(note)):
        raise Refusal("a correction needs a note", "Say what was wrong, with --note.")
    return _add(
        path, lambda state, words: roster.correction(state, kill, revive, blips, note, words)
    )


def undo(path: Path, steps: int = 1) -> Ledger:
    """Take back the last events. They are kept, dice and all, for `redo`."""
    with changing(path) as ledger:
        kept = len(ledger.events) - steps
        if not 1 <= kept < len(ledger.events):
            most = len(ledger.events) - 1
            cause = f"only {most} can be undone" if most else "there is nothing to undo"
            raise Refusal(cause, "`campaign log` lists the events; the first stays.", file=path)
        ledger = Ledger(ledger.events[:kept], ledger.events[kept:] + ledger.undone)
        save(path, ledger)
    return ledger


def redo(path: Path, steps: int = 1) -> Ledger:
    with changing(path) as ledger:
        if not 1 <= steps <= (most := len(ledger.undone)):
            cause = f"only {most} can be redone" if most else "there is nothing to redo"
            raise Refusal(cause, "A new event clears those that were undone.", file=path)
        ledger = Ledger(ledger.events + ledger.undone[:steps], ledger.undone[steps:])
        save(path, ledger)
    return ledger
