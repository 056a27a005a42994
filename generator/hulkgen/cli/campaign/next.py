"""`hulkgen campaign next`."""

import sys
from pathlib import Path
from typing import Literal

import click
from msgspec.structs import replace

from hulkgen.app.campaigns.advance import Briefed, check_request, next_mission
from hulkgen.app.campaigns.mustering import Muster, muster
from hulkgen.app.campaigns.opening import not_now, open_campaign
from hulkgen.app.campaigns.printing import Output
from hulkgen.board.pieces.collection import Collections
from hulkgen.campaign.events import Orders
from hulkgen.campaign.rules.sending import ids_in
from hulkgen.campaign.setup import Setup
from hulkgen.cli import flags
from hulkgen.cli.campaign import talk
from hulkgen.cli.campaign.status import show_roster
from hulkgen.cli.standing import standing_settings
from hulkgen.cli.terminal import say, say_wrote, show, show_json
from hulkgen.errors import warn
from hulkgen.render.options import Page


@click.command("next")
@talk.ledger_argument
@click.option("--choose", metavar="ID", help="An expedition's next sector.  [default: the first]")
@click.option("--squads", metavar="A,B", multiple=True, help="The squads to send.")
@click.option("--preview", is_flag=True, help="Show the board, and commit nothing.")
@click.option("--attack", is_flag=True, help="Reveal the squads chosen in secret, and play.")
@click.option("--new-board", is_flag=True, help="Lay a new board.  [default]")
@click.option("--same-board", is_flag=True, help="Leave the last board standing (a house rule).")
@click.option("--board", type=flags.FILE, help="Play on a board that you drew.")
@click.option("--deploy", metavar="C,F", multiple=True, help="The ends that hold the corridors.")
@click.option("--force", type=flags.FILE, help="A typed force, where each mission takes a new one.")
@click.option("--drop", metavar="A3", multiple=True, help="The Marine that a draw has cost.")
@flags.output("A .pdf, or an .html page for a phone.  [default: a PDF in output/]")
@flags.as_json
@flags.paper
@flags.ink
@flags.pages
@flags.collection
@flags.table
@flags.allow_missing
@flags.tile_set
@talk.cards
@flags.pack
def command(
    path: Path,
    choose: str | None,
    squads: tuple[str, ...],
    preview: bool,
    attack: bool,
    new_board: bool,
    same_board: bool,
    board: Path | None,
    deploy: tuple[str, ...],
    force: Path | None,
    drop: tuple[str, ...],
    output: Path | None,
    as_json: bool,
    paper: str | None,
    ink: str | None,
    pages: tuple[Page, ...],
    collection: Collections | None,
    table: str | None,
    allow_missing: int | None,
    tile_set: str | None,
    cards: int | None,
    packs: tuple[str, ...],
) -> None:
    """Send squads and print the next mission. Run it again to print the same one.

    A collection, table, tile set or pack given here is remembered from this mission on.

    \b
    Examples:
      hulkgen campaign next ours.yaml --preview
      hulkgen campaign next ours.yaml --squads A,B
      hulkgen campaign next ours.yaml -o tonight.html
      hulkgen campaign next deep.yaml --choose reliquary
      hulkgen campaign next outpost.yaml --force julinon.yaml --drop A3
    """
    flags.check_pages(pages, output)
    if new_board and same_board:
        raise click.UsageError("choose only one of --new-board, --same-board and --board.")
    which: Literal["new", "same"] | None = "new" if new_board else "same" if same_board else None
    orders = Orders(
        squads=flags.commas(squads),
        attack=attack,
        board=which,
        board_file=str(board) if board else None,
        deploy=flags.commas(deploy),
        force=str(force) if force else None,
        drop=flags.commas(drop),
        choose=choose,
    )
    setup = Setup(collection, table, allow_missing, tile_set, cards, packs)
    wanted = None
    if output or not as_json:
        wanted = Output(output, paper, ink, pages, standing_settings())
    if talk.at_terminal() and not preview:
        check_request(path, orders, preview, wanted)
        if mustered := muster(open_campaign(path), orders, setup):
            orders = _asked(mustered, orders)
    done = next_mission(path, orders, preview=preview, setup=setup, output=wanted)
    if as_json:
        _show_mission(done.value)
    with talk.after_saving():
        briefed, voice = done.heeded(), say if as_json else show
        for line in briefed.says:
            voice(line)
        if briefed.files:
            say_wrote(*briefed.files)
        talk.tell_next(briefed.campaign, voice)


def _show_mission(briefed: Briefed) -> None:
    """Here the output is what was asked for, so to lose it is a failure."""
    try:
        show_json(briefed.mission)
    except OSError as error:
        talk.give_up_on(sys.stdout)
        cause = f"the ledger is up to date, but the mission cannot be shown: {error.strerror}"
        raise not_now(cause, briefed.campaign) from None


def _asked(mustered: Muster, orders: Orders) -> Orders:
    """The orders, with whatever is missing asked for."""
    if mustered.state.start.expedition:
        return orders
    if mustered.ready:
        return replace(orders, squads=_squads(mustered, orders))
    if orders.drop or not mustered.to_drop:
        return orders
    show_roster(mustered.state, mustered.words)
    question = mustered.words("ask-drop", count=mustered.to_drop)
    return replace(orders, drop=talk.ask(question, lambda typed: mustered.dropped(ids_in(typed))))


def _squads(mustered: Muster, orders: Orders) -> tuple[str, ...]:
    words, is_secret = mustered.words, mustered.is_secret
    if orders.squads:
        squads = mustered.squads(orders.squads)
    else:
        squads = talk.ask(
            words("ask-secret" if is_secret else "ask-squads", ready=", ".join(mustered.ready)),
            lambda typed: mustered.squads(ids_in(typed)),
            hide=is_secret,
        )
    if dangers := mustered.risks(squads):
        for danger in dangers:
            warn(danger)
        click.confirm(words("ask-go-on"), abort=True, err=True)
    if is_secret:
        click.clear()  # A warning, or --squads as typed, would tell the other player too much.
    return squads
