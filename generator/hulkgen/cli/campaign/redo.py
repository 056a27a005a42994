"""`hulkgen campaign redo`."""

from pathlib import Path

import click

from hulkgen.app.campaigns.history import redo
from hulkgen.cli.campaign import talk
from hulkgen.cli.terminal import show


@click.command("redo")
@talk.ledger_argument
@talk.steps_argument
def command(path: Path, steps: int) -> None:
    """Restore the last event that was taken back, or STEPS of them, exactly as they were.

    \b
    Examples:
      hulkgen campaign redo ours.yaml
      hulkgen campaign redo ours.yaml 3
    """
    done = redo(path, steps)
    with talk.after_saving():
        moved = done.heeded()
        for event in moved.events:
            show(moved.campaign.words("redone", number=event.number, says=event.lines[0]))
        talk.tell_next(moved.campaign)
