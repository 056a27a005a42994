"""`hulkgen mission`."""

import os
from pathlib import Path
from typing import Any

import click

from hulkgen.cli import flags
from hulkgen.missions.making.seeds import PARTS, Reroll
from hulkgen.render.options import Page

MOST_MISSIONS = 10_000

_NAMED_FILE = click.Path(readable=False)


def _rerolls(ctx: click.Context, param: click.Parameter, typed: tuple[str, ...]) -> list[Reroll]:
    rerolls: list[Reroll] = []
    for item in typed:
        names, has_seed, seed = flags.as_text(item).partition("=")
        for name in flags.commas(names) or ("",):
            rerolls.append(
                (flags.Word(PARTS).convert(name, param, ctx), seed if has_seed else None)
            )
    return rerolls


@click.command("mission")
@click.argument("scenario", required=False, shell_complete=flags.ids_in("scenarios"))
@flags.seed
@flags.edition
@click.option("--from", "saved", metavar="FILE", type=flags.FILE, help="Start from a mission file.")
@click.option(
    "--reroll",
    "rerolls",
    metavar="PART",
    multiple=True,
    callback=_rerolls,
    shell_complete=lambda _, __, typed: [part for part in PARTS if part.startswith(typed)],
    help=f"Roll one part again: {', '.join(PARTS)}. PART=SEED picks its seed.",
)
@click.option("--twists", metavar="N", type=int, help="0 to 3 twists, rolled to suit the mission.")
@click.option(
    "--twist",
    metavar="ID",
    multiple=True,
    shell_complete=flags.ids_in("twists"),
    help="A twist that you choose. It can be repeated.",
)
@click.option("--points", metavar="N", type=int, help="The winning bid.  [default: the fair bid]")
@click.option(
    "--difficulty",
    type=flags.Word(("easy", "even", "hard")),
    help="Play games until the Marines win about 75%, 50% or 30%.",
)
@click.option("--best-of", metavar="N", type=int, help="Play N boards, and keep the best game.")
@click.option(
    "--games",
    metavar="N",
    type=int,
    help="Games for the outlook. With 0 the first board and force stand.  [default: 400]",
)
@flags.army
@click.option("--force", metavar="FILE", type=_NAMED_FILE, help="A force that you chose.")
@click.option(
    "--enemy", metavar="ID", shell_complete=flags.ids_in("armies"), help="The army that they face."
)
@click.option("--enemy-points", metavar="N", type=int, help="Points for an enemy that is bought.")
@click.option("--enemy-force", metavar="FILE", type=_NAMED_FILE, help="The enemy's chosen force.")
@flags.extended
@flags.psykers
@click.option("--solo", is_flag=True, help="Play alone, with no timer.")
@click.option("--deploy", metavar="C,F", help="Put the deployment corridors at these letters.")
@click.option("--board", metavar="FILE", type=_NAMED_FILE, help="Play on a board that you drew.")
@flags.tile_set
@click.option("--cards", metavar="N", type=int, help="How many geotiles: a shorter or longer game.")
@click.option("--terrain", is_flag=True, help="Add crates, rubble, bulkheads and the like.")
@click.option("--decks", metavar="N", type=click.IntRange(1, 3), help="2 or 3, joined by ladders.")
@flags.collection
@flags.table
@flags.allow_missing
@flags.pack
@flags.paper
@flags.ink
@flags.pages_or_shortlist
@click.option("--no-settings", is_flag=True, help="Ignore your settings file.")
@click.option("--count", metavar="N", type=int, default=1, help="Make N missions.")
@click.option(
    "-o",
    "--output",
    type=_NAMED_FILE,
    help="A .pdf, an .html page for a phone, or a folder.  [default: output/]",
)
@flags.as_json
def command(
    scenario: str | None,
    seed: str | None,
    saved: Path | None,
    rerolls: list[Reroll],
    pages: tuple[Page, ...],
    no_settings: bool,
    count: int,
    output: str | None,
    as_json: bool,
    **typed: Any,
) -> None:
    """Make a mission: a PDF to play from, and a mission file that can make it again.

    The SCENARIO `any` rolls an objective and one or two twists. With none, one of Deathwing's six
    is rolled. `hulkgen list scenarios` and `hulkgen list twists` show them all.

    \b
    Examples:
      hulkgen mission any
      hulkgen mission any --edition 2009
      hulkgen mission escape --twist failing-lights
      hulkgen mission raid --seed 42 --paper letter --ink low
      hulkgen mission --from output/raid-42.mission.yaml --points 30
      hulkgen mission --from output/raid-42.mission.yaml --reroll board
      hulkgen mission --solo -o tonight.html
      hulkgen mission --count 10 --table 120x90cm -o missions/
      hulkgen mission escape --difficulty hard --best-of 6
      hulkgen mission --count 12 --pages shortlist -o shortlist.pdf
    """
    from hulkgen.app.home.boxes import warn_of_guesses
    from hulkgen.app.home.settings import Settings
    from hulkgen.app.missions.orders import Order
    from hulkgen.cli.batch import Batch, run_batch, run_shortlist
    from hulkgen.cli.standing import standing_settings
    from hulkgen.dice import new_seed
    from hulkgen.errors import Refusal
    from hulkgen.files.editions import edition_named

    typed["deploy"] = flags.commas(typed["deploy"])
    asked = {k: v for k, v in typed.items() if v is not None and v is not False and v != ()}
    _check_usage(count, saved)
    flags.check_pages(pages, output)
    if count > MOST_MISSIONS:
        raise Refusal(f"--count is over the limit of {MOST_MISSIONS:,}", "Ask for fewer.")
    settings = Settings() if no_settings else standing_settings()
    if "edition" in asked and "collection" not in settings.under(asked):
        warn_of_guesses([edition_named(asked["edition"]).collection])
    if saved is None:
        if scenario and seed is not None:
            settings.warn_of_another_board(asked)
        seed = new_seed() if seed is None else seed
        asked = settings.under(asked)
    order = Order(scenario, seed, saved, tuple(rerolls), asked)
    if output is None and not (as_json and pages):
        output = f"output{os.sep}"
    run = run_batch if pages else run_shortlist
    run(Batch(order, count, output, as_json, settings, pages))


def _check_usage(count: int, saved: Path | None) -> None:
    if count < 1:
        raise click.UsageError("--count must be 1 or more.")
    if saved and count > 1:
        raise click.UsageError("--from gives one mission, so leave out --count.")
