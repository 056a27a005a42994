"""`hulkgen campaign redo`."""

from pathlib import Path

import click

from hulkgen.app.campaigns.play import redo
from hulkgen.campaign.setup import words_for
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
    ledger = redo(path, steps)
    words = words_for(path, ledger.state.choices)
    for number, event in list(enumerate(ledger.events, 1))[-steps:]:
        show(words("redone", number=number, says=event.says[0]))
    talk.tell_next(path, ledger)
