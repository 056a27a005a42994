"""`hulkgen campaign rename`."""

from pathlib import Path

import click

from hulkgen.app.campaigns.roster import rename
from hulkgen.cli.campaign import talk


@click.command("rename")
@talk.ledger_argument
@click.argument("who", metavar="ID")
@click.argument("name", nargs=-1, required=True)
def command(path: Path, who: str, name: tuple[str, ...]) -> None:
    """Give a Marine or a squad a new name. A squad named after a Marine takes his new one.

    \b
    Examples:
      hulkgen campaign rename ours.yaml A1 "Old Gideon"
      hulkgen campaign rename ours.yaml B "The Anvil"
    """
    talk.tell_event(rename(path, who, " ".join(name)))
