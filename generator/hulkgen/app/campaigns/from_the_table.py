"""A debrief sent by the page that the game was played on, perhaps late, and perhaps twice."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.advice import advice
from hulkgen.app.campaigns.briefing import game_of
from hulkgen.app.campaigns.opening import Opened, Overtaken, changing, tidy_note
from hulkgen.app.done import job
from hulkgen.campaign.events import Event, Launch, Result
from hulkgen.campaign.ledger.storage import save
from hulkgen.campaign.rules.results import Report, result
from hulkgen.campaign.state import fold
from hulkgen.campaign.views.summary import lines_of
from hulkgen.errors import Refusal


class Receipt(Struct, frozen=True):
    lines: tuple[str, ...]
    """The debrief's consequences."""
    is_recorded: bool
    """False for the rehearsal of one that is not in the ledger yet."""


@job
def record_game(path: Path, game: str, report: Report, *, rehearse: bool = False) -> Receipt:
    """What follows from this report of one game. However often it is sent, it counts once."""
    report = replace(report, note=tidy_note(report.note))
    with changing(path) as opened:
        launch = opened.state.in_play
        if not launch or game_of(launch) != game:
            return Receipt(_lines(opened, _recorded_before(opened, game, report)), True)
        event = result(opened.state, launch, report, opened.words)
        if event in opened.ledger.undone:
            way_out = advice("If that was a mistake, {job:campaign redo} restores it.")
            raise Overtaken("this very result was recorded, and then taken back", way_out)
        if not rehearse:
            save(path, opened.with_event(event).ledger)
        return Receipt(_lines(opened, event), not rehearse)


def _lines(opened: Opened, event: Event) -> tuple[str, ...]:
    return tuple(lines_of(event, opened.words))


def _recorded_before(opened: Opened, game: str, report: Report) -> Result:
    """The game's result, if this report gave it. Otherwise a refusal says what has happened."""
    start, events = opened.ledger.start, opened.ledger.events
    launch: Launch | None = None
    for place, event in enumerate(events):
        if isinstance(event, Launch):
            launch = event
        elif isinstance(event, Result) and launch and game_of(launch) == game:
            try:
                if result(fold(start, events[1:place]), launch, report, opened.words) == event:
                    return event
            except Refusal:
                pass  # A report that would be refused is certainly another one.
            cause = f"this game already has another debrief. {event.says[0]}"
            raise Overtaken(cause, advice("To change it, use {job:campaign undo} first."))
    way_out = "Open the mission that is in play now, or restore this one."
    raise Overtaken("this mission has been taken back in the ledger", way_out)
