"""`hulkgen simulate`."""

import gc
from pathlib import Path
from typing import get_args

import click

from hulkgen.app.missions.delivery import library_for
from hulkgen.app.missions.orders import MOST_GAMES
from hulkgen.app.simulating.files import mission_in, simulate_to_files
from hulkgen.app.simulating.series import USUAL_GAMES, Series
from hulkgen.cli import flags
from hulkgen.cli.progress import games_bar
from hulkgen.cli.standing import standing_settings
from hulkgen.cli.terminal import say_wrote, show, show_json, show_rows
from hulkgen.dice import new_seed
from hulkgen.play.games import MarinePlayer, StealerPlayer
from hulkgen.render.simulation.summary import Summary


@click.command("simulate")
@click.argument("mission_file", type=flags.FILE)
@click.option(
    "--games",
    metavar="N",
    type=click.IntRange(1, MOST_GAMES),
    default=USUAL_GAMES,
    show_default=True,
    help="How many games to play.",
)
@flags.seed
@click.option(
    "--marines",
    type=flags.Word(get_args(MarinePlayer)),
    help="Who plays the Marines. A master takes seconds a game.  [default: veteran]",
)
@click.option(
    "--stealers",
    type=flags.Word(get_args(StealerPlayer)),
    help="Who plays the Genestealers.  [default: veteran, or solo in a solo mission]",
)
@click.option("--fair-bid", is_flag=True, help="Also find the bid that makes an even game.")
@click.option("--log", type=flags.FILE, help="Write each game's record as a line of JSON.")
@flags.output("A .pdf report, which includes --fair-bid, or an .html replay of a typical game.")
@flags.paper
@flags.ink
@flags.as_json
def command(
    mission_file: Path,
    games: int,
    seed: str | None,
    marines: str | None,
    stealers: str | None,
    fair_bid: bool,
    log: Path | None,
    output: Path | None,
    paper: str | None,
    ink: str | None,
    as_json: bool,
) -> None:
    """Let the computer play a mission many times, and see how it goes.

    MISSION_FILE is a .mission.yaml, or a campaign's ledger for its current mission.

    \b
    Examples:
      hulkgen simulate output/raid-42.mission.yaml --fair-bid
      hulkgen simulate output/raid-42.mission.yaml -o report.pdf
      hulkgen simulate ours.yaml --games 1 -o replay.html
    """
    gc.enable()
    mission = mission_in(mission_file).heeded()
    series = Series(new_seed() if seed is None else seed, games, marines, stealers, fair_bid)
    printing = standing_settings().printing(
        paper or mission.options.paper, ink or mission.options.ink
    )
    with games_bar() as progress:
        done = simulate_to_files(
            mission, series, printing, log=log, output=output, progress=progress
        )
    findings = done.heeded()
    if as_json:
        show_json(findings.as_data())
    else:
        _show(Summary(findings, library_for(mission)))
    if written := [path for path in (output, log) if path]:
        say_wrote(*written)


def _show(summary: Summary) -> None:
    show(summary.headline)
    show(summary.method)
    show()
    show_rows([(figure.label, figure.value, figure.note) for figure in summary.figures], "  ")
    show()
    show(summary.words("endings"))
    show_rows([(share.rjust(4), text) for share, text in summary.endings], "  ")
    show()
    show(summary.liveliness)
    if summary.dull:
        show(summary.dull)
    show()
    show(summary.words("caveat"))
