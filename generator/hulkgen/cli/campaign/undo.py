"""`hulkgen campaign undo`."""

from pathlib import Path

import click

from hulkgen.app.campaigns.play import undo
from hulkgen.campaign.setup import words_for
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
    ledger = undo(path, steps)
    words = words_for(path, ledger.state.choices)
    for number, event in reversed(list(enumerate(ledger.undone[:steps], len(ledger.events) + 1))):
        show(words("undone", number=number, says=event.says[0]))
    show(words("log-undone", count=len(ledger.undone)))
    talk.tell_next(path, ledger)
