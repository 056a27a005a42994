"""Changing a campaign's roster between games."""

from collections.abc import Sequence
from pathlib import Path

from hulkgen.advice import advice
from hulkgen.app.campaigns.opening import Opened, add_event, check_not_over, tidy_note
from hulkgen.app.done import job
from hulkgen.campaign.events import Event
from hulkgen.campaign.rules import roster
from hulkgen.campaign.rules.renaming import renaming
from hulkgen.errors import Refusal


@job
def regroup(
    path: Path, moves: Sequence[tuple[str, str]], *, seen: str | None = None, rehearse: bool = False
) -> Opened:
    """The campaign with a squad disbanded. Each move is a model and his new squad."""

    def decide(opened: Opened) -> Event:
        check_not_over(opened)
        if opened.state.in_play or opened.state.sealed:
            way_out = advice("Finish this one, or take it back with {job:campaign undo}.")
            raise Refusal("squads regroup only between missions", way_out, file=path)
        return roster.regrouping(opened.state, moves, opened.words)

    return add_event(path, decide, seen, rehearse)


@job
def adjust(
    path: Path,
    note: str,
    kill: Sequence[str] = (),
    revive: Sequence[str] = (),
    blips: int = 0,
    *,
    seen: str | None = None,
    rehearse: bool = False,
) -> Opened:
    """The campaign with an old mistake corrected, and every game since kept."""
    if not (note := tidy_note(note)):
        raise Refusal("a correction needs a note", advice("Say what was wrong, in a {note}."))

    def decide(opened: Opened) -> Event:
        return roster.correction(opened.state, kill, revive, blips, note, opened.words)

    return add_event(path, decide, seen, rehearse)


@job
def rename(
    path: Path, who: str, name: str, *, seen: str | None = None, rehearse: bool = False
) -> Opened:
    """The campaign with a new name for one model or squad."""

    def decide(opened: Opened) -> Event:
        return renaming(opened.state, who, name, opened.words)

    return add_event(path, decide, seen, rehearse)
