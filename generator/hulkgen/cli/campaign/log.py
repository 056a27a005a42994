"""`hulkgen campaign log`."""

from pathlib import Path

import click

from hulkgen.campaign.ledger.read import read_ledger
from hulkgen.campaign.setup import words_for
from hulkgen.campaign.views.summary import lines_of
from hulkgen.cli.campaign import talk
from hulkgen.cli.terminal import show


@click.command("log")
@talk.ledger_argument
def command(path: Path) -> None:
    """List every event by number, with its consequences. Secret orders stay secret.

    \b
    Example:
      hulkgen campaign log ours.yaml
    """
    ledger = read_ledger(path)
    words = words_for(path, ledger.state.choices)
    for number, event in enumerate(ledger.events, 1):
        first, *rest = "\n".join(lines_of(event, words)).split("\n")
        show(f"{number}.".ljust(3) + f" {first}")
        for line in rest:
            show(f"    {line}")
    if ledger.undone:
        show(words("log-undone", count=len(ledger.undone)))
    talk.tell_next(path, ledger)
