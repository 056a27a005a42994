"""An open campaign, and the one way in which its ledger changes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from hulkgen.advice import advice
from hulkgen.campaign.events import Event
from hulkgen.campaign.ledger.codec import Ledger
from hulkgen.campaign.ledger.read import read_ledger
from hulkgen.campaign.ledger.revisions import revision_of, since
from hulkgen.campaign.ledger.storage import locked, save
from hulkgen.campaign.setup import words_for
from hulkgen.campaign.state import State
from hulkgen.campaign.views.status import Status, status_of
from hulkgen.campaign.views.steps import Step, next_steps
from hulkgen.campaign.views.summary import lines_of
from hulkgen.errors import Refusal
from hulkgen.words import Words

LONGEST_NOTE = 2_000


class Overtaken(Refusal):
    """The ledger is no longer as the player saw it, so what he asked for was not done."""


@dataclass(frozen=True)
class Opened:
    """A ledger as it stood when it was read or saved."""

    path: Path
    ledger: Ledger

    @cached_property
    def state(self) -> State:
        return self.ledger.state

    @cached_property
    def words(self) -> Words:
        return words_for(self.path, self.state.choices)

    @property
    def steps(self) -> list[Step]:
        return next_steps(self.state)

    @property
    def status(self) -> Status:
        return status_of(self.state, self.path, self.words.library)

    @property
    def latest(self) -> list[str]:
        """The consequences of the last event, in words."""
        return lines_of(self.ledger.events[-1], self.words)

    @cached_property
    def revision(self) -> str:
        return revision_of(self.ledger)

    def with_event(self, event: Event) -> "Opened":
        """The campaign after one more event, which clears whatever could have been redone."""
        return Opened(self.path, Ledger((*self.ledger.events, event)))


def open_campaign(path: Path) -> Opened:
    return Opened(path, read_ledger(path))


@contextmanager
def changing(path: Path, seen: str | None = None) -> Iterator[Opened]:
    """The campaign, which nobody else can change until the block ends.

    `seen` is the revision that the player had before him. With it, any other is refused.
    """
    if not path.is_file():
        read_ledger(path)  # Refuses, and leaves no lock beside a mistyped name.
    with locked(path):
        opened = open_campaign(path)
        check_unchanged(opened, seen)
        yield opened


def check_unchanged(opened: Opened, seen: str | None) -> None:
    """Refuse, saying what has changed, if the player saw another revision than this one."""
    if seen is None or seen == opened.revision:
        return
    change = since(opened.ledger, seen)
    if change.added:
        news = f"Added since: {_in_brief(change.added)}"
    elif change.taken_back:
        news = f"Taken back since: {_in_brief(change.taken_back)}"
    else:
        news = f"Its last event is now: {_in_brief(opened.ledger.events[-1:])}"
    raise Overtaken("the ledger changed while you were answering, so this was not done", news)


def _in_brief(events: Sequence[Event]) -> str:
    lines = [line for event in events for line in event.says[:2]]
    return " ".join(lines if len(events) == 1 else (event.says[0] for event in events))


def add_event(
    path: Path, decide: Callable[[Opened], Event], seen: str | None, rehearse: bool
) -> Opened:
    """The campaign after the event that `decide` gives. A rehearsal saves nothing."""
    with changing(path, seen) as before:
        after = before.with_event(decide(before))
        if not rehearse:
            save(path, after.ledger)
    return after


def not_now(cause: str, opened: Opened, kind: type[Refusal] = Refusal) -> Refusal:
    """A refusal that points to the step that is due."""
    state, path = opened.state, opened.path
    first, last = opened.steps[0].job(path), opened.steps[-1].job(path)
    if state.sealed:
        template = "If there is no attack, use {first}. If there is, use {last}."
        way_out = advice(template, first=first, last=last)
    else:
        # The last step of a mission in play is only another way to take the first.
        way_out = advice("The next step is {step}.", step=first if state.in_play else last)
    return kind(cause, way_out, file=path)


def check_not_over(opened: Opened) -> None:
    if opened.state.ending:
        way_out = advice(
            "{job:campaign undo} takes back a mistake, and {job:campaign print} gives the record."
        )
        raise Refusal("this campaign is over", way_out, file=opened.path)


def tidy_note(note: str) -> str:
    if len(note) > LONGEST_NOTE:
        cause = f"the note is over the limit of {LONGEST_NOTE} letters"
        raise Refusal(cause, "Shorten it.", about="note")
    return note.encode("utf-8", "replace").decode().strip()
