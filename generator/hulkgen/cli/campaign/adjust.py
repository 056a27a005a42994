"""`hulkgen campaign adjust`."""

from pathlib import Path

import click

from hulkgen.app.campaigns.roster import adjust
from hulkgen.campaign.rules.sending import ids_in
from hulkgen.cli.campaign import talk


@click.command("adjust")
@talk.ledger_argument
@click.option("--kill", metavar="A3", multiple=True, help="Who is dead after all.")
@click.option("--revive", metavar="A4", multiple=True, help="Who is alive after all.")
@click.option("--blips", metavar="+N|-N", type=int, default=0, help="Added to the blips left.")
@click.option("--note", metavar="TEXT", required=True, help="What was wrong.")
def command(
    path: Path, kill: tuple[str, ...], revive: tuple[str, ...], blips: int, note: str
) -> None:
    """Correct a mistake found later. It is a new event, and the games played since are kept.

    \b
    Examples:
      hulkgen campaign adjust ours.yaml --kill A3 --revive A4 --note "Wrong Marine in game 1"
      hulkgen campaign adjust ours.yaml --blips +5 --note "We counted the ambushes"
    """
    talk.tell_event(adjust(path, note, ids_in(*kill), ids_in(*revive), blips))
