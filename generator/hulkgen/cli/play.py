"""`hulkgen play`."""

import webbrowser
from pathlib import Path

import click

from hulkgen.app.playing import write_page
from hulkgen.cli import flags
from hulkgen.cli.terminal import say_wrote


@click.command("play")
@click.argument("mission_file", type=flags.FILE)
@flags.output("The .html page to write, and not open.  [default: one in output/, which is opened]")
def command(mission_file: Path, output: Path | None) -> None:
    """Play a mission on the screen, against the computer or a friend.

    MISSION_FILE is a .mission.yaml, or a campaign's ledger for its current mission.
    The page works offline, and keeps your game when you close it.

    \b
    Examples:
      hulkgen play output/raid-42.mission.yaml
      hulkgen play output/raid-42.mission.yaml -o raid.html
    """
    path = write_page(mission_file, output).heeded()
    say_wrote(path)
    if output is None:
        webbrowser.open(path.resolve().as_uri())
