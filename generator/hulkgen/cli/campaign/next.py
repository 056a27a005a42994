"""`hulkgen campaign next`."""

from pathlib import Path
from typing import Literal

import click
from msgspec.structs import replace

from hulkgen.app.campaigns.advance import Briefed, next_mission
from hulkgen.campaign.definition import ChooseSquads, SecretOrders
from hulkgen.campaign.events import Orders
from hulkgen.campaign.ledger.read import read_ledger
from hulkgen.campaign.ledger.storage import keep_clear
from hulkgen.campaign.rules import next_mission as briefing
from hulkgen.campaign.rules.sending import risks, sendable, squads_sent, tidy_ids
from hulkgen.campaign.setup import AREA, Table, chosen, library_for
from hulkgen.campaign.state import State
from hulkgen.cli import flags
from hulkgen.cli.campaign import talk
from hulkgen.cli.campaign.status import show_roster
from hulkgen.cli.settings import load_settings
from hulkgen.cli.terminal import say, say_wrote, show, show_json
from hulkgen.errors import warn
from hulkgen.files.saving import file_name_part, save_outputs
from hulkgen.missions.model import Mission
from hulkgen.render.options import PAGES, Page
from hulkgen.render.outputs import check_ending, mission_files
from hulkgen.words import Words

GROUND: tuple[Page, ...] = ("briefing", "map", "setup")


@click.command("next")
@talk.ledger_argument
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
    collection: str | None,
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
      hulkgen campaign next outpost.yaml --force julinon.yaml --drop A3
    """
    if new_board + same_board + bool(board) > 1:
        raise click.UsageError("choose only one of --new-board, --same-board and --board.")
    if preview and attack:
        raise click.UsageError("--attack starts the mission, so it cannot go with --preview.")
    if output:
        keep_clear(path, [output])
        check_ending(output)
    which: Literal["new", "same"] | None = "new" if new_board else "same" if same_board else None
    orders = Orders(
        squads=flags.commas(squads),
        attack=attack,
        board=which,
        board_file=str(board) if board else None,
        deploy=flags.commas(deploy),
        force=str(force) if force else None,
        drop=flags.commas(drop),
    )
    own = Table(collection, table, allow_missing, tile_set, cards, packs)
    if talk.at_terminal() and not preview:
        orders = _asked(path, orders, own)
    written: list[Path] = []

    def deliver(briefed: Briefed) -> None:
        if (mission := briefed.mission) is None or (as_json and not output):
            return
        choices = briefed.ledger.state.choices
        wanted = GROUND if pages == PAGES and not mission.sides[0].squads else pages
        printing = load_settings().printing(paper or choices.paper, ink or choices.ink, wanted)
        to = output or _default_name(path, briefed, mission)
        keep_clear(path, [to, to.with_suffix(".mission.yaml")])
        files = mission_files(mission, to, printing, briefed.library)
        save_outputs(files)
        written.extend(files)

    briefed = next_mission(path, orders, preview=preview, table=own, deliver=deliver)
    voice = say if as_json else show
    if as_json:
        show_json(briefed.mission)
    for line in briefed.says:
        voice(line)
    if written:
        say_wrote(*written)
    talk.tell_next(path, briefed.ledger, voice)


def _default_name(path: Path, briefed: Briefed, mission: Mission) -> Path:
    stem = f"{file_name_part(path.stem)}-{briefed.number}-{file_name_part(mission.scenario)}"
    return Path("output", f"{stem}{'-preview' * briefed.is_preview}.pdf")


def _asked(path: Path, orders: Orders, table: Table) -> Orders:
    """The orders, with whatever is missing asked for."""
    state = read_ledger(path).state
    if state.ending or state.in_play or state.sealed:
        return orders
    state = replace(state, choices=chosen(path, state.choices, table))
    words = Words(library_for(path, state.choices), AREA)
    if state.rule(ChooseSquads):
        return replace(orders, squads=_squads(state, orders, words))
    state = briefing.with_force(state, orders, words)
    if orders.drop or not (count := briefing.to_drop(state)):
        return orders
    show_roster(state, words)
    drop = talk.ask(
        words("ask-drop", count=count),
        lambda answer: sorted(briefing.dropped(state, tidy_ids(talk.ids(answer)))),
    )
    return replace(orders, drop=tuple(drop))


def _squads(state: State, orders: Orders, words: Words) -> tuple[str, ...]:
    is_secret = bool(state.rule(SecretOrders) and not state.start.solo)
    ready = ", ".join(squad.id for squad in sendable(state))
    if orders.squads:
        squads = squads_sent(state, tidy_ids(orders.squads), words)
    else:
        squads = talk.ask(
            words("ask-secret" if is_secret else "ask-squads", ready=ready),
            lambda answer: squads_sent(state, tidy_ids(talk.ids(answer)), words),
            hide=is_secret,
        )
    if dangers := risks(state, squads, words):
        for danger in dangers:
            warn(danger)
        click.confirm(words("ask-go-on"), abort=True, err=True)
    if is_secret:
        click.clear()  # A warning, or --squads as typed, would tell the other player too much.
    return tuple(squad.id for squad in squads)
