"""`hulkgen campaign undo`."""

from pathlib import Path

import click

from hulkgen.app.campaigns.history import undo
from hulkgen.cli.campaign import talk
from hulkgen.cli.terminal import show


@click.command("undo")
@talk.ledger_argument
@talk.steps_argument
def command(path: Path, steps: int) -> None:
    """Take back the last event, or the last STEPS of them. `redo` restores them.

    No dice are rolled again: the same mission has the same board and the same teleport deaths.

    \b
    Examples:
      hulkgen campaign undo ours.yaml
      hulkgen campaign undo ours.yaml 3
    """
    done = undo(path, steps)
    with talk.after_saving():
        moved = done.heeded()
        opened = moved.campaign
        for event in moved.events:
            show(opened.words("undone", number=event.number, says=event.lines[0]))
        show(opened.words("log-undone", count=len(opened.ledger.undone)))
        talk.tell_next(opened)
