"""`hulkgen campaign regroup`."""

import re
from pathlib import Path

import click

from hulkgen.app.campaigns.roster import regroup
from hulkgen.cli import flags
from hulkgen.cli.campaign import talk
from hulkgen.errors import quoted

_MOVE = re.compile(r"([^:=]+)[:=]([^:=]+)")


@click.command("regroup")
@talk.ledger_argument
@click.option("--move", metavar="A1:B", multiple=True, required=True, help="A Marine's new squad.")
@click.argument("more", metavar="", nargs=-1)
def command(path: Path, move: tuple[str, ...], more: tuple[str, ...]) -> None:
    """Disband a squad, and share all its survivors among squads that have taken losses.

    No squad may go over five. A Marine who has just fought makes his new squad rest too.

    \b
    Example:
      hulkgen campaign regroup ours.yaml --move A1:B --move A4:C
    """
    moves = []
    for item in flags.commas(move + more):
        if not (match := _MOVE.fullmatch(item)):
            raise click.UsageError(f"{quoted(item)} should be a Marine and a squad, as in A1:B.")
        moves.append((match[1], match[2]))
    talk.tell_event(regroup(path, moves))
