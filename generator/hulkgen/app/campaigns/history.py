"""A campaign's events: listing them, taking them back and restoring them."""

from pathlib import Path

from msgspec import Struct

from hulkgen.advice import advice
from hulkgen.app.campaigns.opening import Opened, changing
from hulkgen.app.done import job
from hulkgen.campaign.ledger.codec import Ledger
from hulkgen.campaign.ledger.storage import save
from hulkgen.campaign.views.summary import lines_of
from hulkgen.errors import Refusal


class Logged(Struct, frozen=True):
    """One event, by its number in the ledger, with its consequences. It keeps every secret."""

    number: int
    lines: tuple[str, ...]


class Moved(Struct, frozen=True):
    """A campaign after an undo or a redo, and the events that went or came, in that order."""

    campaign: Opened
    events: tuple[Logged, ...]


def log(opened: Opened) -> list[Logged]:
    events = enumerate(opened.ledger.events, 1)
    return [Logged(number, tuple(lines_of(event, opened.words))) for number, event in events]


@job
def undo(path: Path, steps: int = 1, *, seen: str | None = None) -> Moved:
    """The campaign without its last events. They are kept, dice and all, for `redo`."""
    with changing(path, seen) as before:
        events, undone = before.ledger.events, before.ledger.undone
        if not 1 <= steps <= (most := len(events) - 1):
            cause = f"only {most} can be undone" if most else "there is nothing to undo"
            way_out = advice("{job:campaign log} lists the events; the first stays.")
            raise Refusal(cause, way_out, file=path)
        after = Opened(path, Ledger(events[:-steps], events[-steps:] + undone))
        save(path, after.ledger)
    return Moved(after, tuple(reversed(log(before)[-steps:])))


@job
def redo(path: Path, steps: int = 1, *, seen: str | None = None) -> Moved:
    """The campaign with events that were taken back restored, exactly as they were."""
    with changing(path, seen) as before:
        events, undone = before.ledger.events, before.ledger.undone
        if not 1 <= steps <= (most := len(undone)):
            cause = f"only {most} can be redone" if most else "there is nothing to redo"
            raise Refusal(cause, "A new event clears those that were undone.", file=path)
        after = Opened(path, Ledger(events + undone[:steps], undone[steps:]))
        save(path, after.ledger)
    return Moved(after, tuple(log(after)[-steps:]))
