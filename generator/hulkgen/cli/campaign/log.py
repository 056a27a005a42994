"""`hulkgen campaign log`."""

from pathlib import Path

import click

from hulkgen.app.campaigns.history import log
from hulkgen.app.campaigns.opening import open_campaign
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
    opened = open_campaign(path)
    for event in log(opened):
        first, *rest = "\n".join(event.lines).split("\n")
        show(f"{event.number}.".ljust(3) + f" {first}")
        for line in rest:
            show(f"    {line}")
    if undone := opened.ledger.undone:
        show(opened.words("log-undone", count=len(undone)))
    talk.tell_next(opened)
