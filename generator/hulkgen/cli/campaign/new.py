"""`hulkgen campaign new`."""

from pathlib import Path

import click

from hulkgen.app.campaigns.starting import new_campaign
from hulkgen.app.home.boxes import warn_of_guesses
from hulkgen.board.pieces.collection import Collections
from hulkgen.campaign.expedition.founding import Wishes
from hulkgen.campaign.setup import Setup
from hulkgen.cli import flags
from hulkgen.cli.campaign import talk
from hulkgen.cli.campaign.status import show_map, show_roster
from hulkgen.cli.standing import standing_settings
from hulkgen.cli.terminal import say_wrote, show
from hulkgen.files.editions import edition_named


@click.command("new")
@talk.ledger_argument
@click.option(
    "--rules",
    metavar="ID",
    default="deathwing",
    show_default=True,
    shell_complete=flags.ids_in("campaigns"),
    help="The campaign: see `hulkgen list campaigns`.",
)
@click.option("--points", metavar="N", type=int, help="The winning bid.")
@click.option("--force", type=flags.FILE, help="A force that you typed, in place of a rolled one.")
@click.option(
    "--army", metavar="ID", shell_complete=flags.ids_in("armies"), help="An expedition's company."
)
@click.option("--enemy", metavar="ID", shell_complete=flags.ids_in("armies"), help="Its enemy.")
@click.option("--length", metavar="5-9", type=int, help="Its missions on any route.  [default: 6]")
@flags.seed
@click.option("--solo", is_flag=True, help="Play alone, with no timer.")
@flags.edition
@flags.collection
@flags.table
@flags.allow_missing
@flags.tile_set
@talk.cards
@flags.pack
@flags.paper
@flags.ink
def command(
    path: Path,
    rules: str,
    points: int | None,
    force: Path | None,
    army: str | None,
    enemy: str | None,
    length: int | None,
    seed: str | None,
    solo: bool,
    edition: str | None,
    collection: Collections | None,
    table: str | None,
    allow_missing: int | None,
    tile_set: str | None,
    cards: int | None,
    packs: tuple[str, ...],
    paper: str | None,
    ink: str | None,
) -> None:
    """Start a campaign in the file LEDGER, which remembers every choice made here.

    \b
    Examples:
      hulkgen campaign new ours.yaml --points 90
      hulkgen campaign new ours.yaml --force first-company.yaml --table 120x90cm
      hulkgen campaign new deep.yaml --rules expedition --enemy orks --length 7
      hulkgen campaign new outpost.yaml --rules expunge
      hulkgen campaign new alone.yaml --rules last-stand
    """
    settings = standing_settings()
    collection, table = collection or settings.collection, table or settings.table
    if edition and not collection:
        warn_of_guesses([edition_named(edition).collection])
    done = new_campaign(
        path,
        rules,
        points=points,
        force=force,
        seed=seed,
        solo=solo,
        edition=edition or settings.edition,
        wishes=Wishes(army, enemy, length),
        setup=Setup(collection, table, allow_missing, tile_set, cards, packs),
        paper=paper,
        ink=ink,
    )
    with talk.after_saving():
        opened = done.heeded()
        say_wrote(path)
        first, *rest = opened.latest
        show(first)
        show_roster(opened.state, opened.words)
        for line in ["", *rest]:
            show(line)
        show_map(opened.state, opened.words)
        talk.tell_next(opened)
