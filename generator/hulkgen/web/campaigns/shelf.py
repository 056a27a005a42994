"""The campaigns in the folder: listing them, starting one, and rescuing a damaged one."""

from functools import partial
from pathlib import Path
from typing import NamedTuple, cast

from flask import render_template, request
from flask.typing import ResponseReturnValue

from hulkgen.app.campaigns.briefing import game_of
from hulkgen.app.campaigns.opening import Opened, open_campaign
from hulkgen.app.campaigns.rescue import is_damaged, rescue
from hulkgen.app.campaigns.starting import new_campaign
from hulkgen.app.home.folder import Entry
from hulkgen.app.home.names import LONGEST_NAME
from hulkgen.app.listing import list_of
from hulkgen.campaign.expedition.founding import Wishes
from hulkgen.campaign.expedition.plan import LONGEST, SHORTEST
from hulkgen.campaign.ledger.read import sound_spare
from hulkgen.campaign.loading import load_campaign
from hulkgen.campaign.views.summary import standing
from hulkgen.errors import Refusal
from hulkgen.files.editions import editions
from hulkgen.values import to_id
from hulkgen.web import menus
from hulkgen.web.campaigns import art
from hulkgen.web.campaigns.pages import area, back_to, files_to_choose, ledger_file
from hulkgen.web.campaigns.table_fields import setup_of, tile_sets
from hulkgen.web.forms import Form
from hulkgen.web.notices import tell
from hulkgen.web.site import site

CARDS_KEPT = 60


class Card(NamedTuple):
    """A ledger in brief. One that cannot be read has only its entry."""

    entry: Entry
    campaign: str = ""
    hulk: str = ""
    picture: str = ""
    standing: str = ""
    is_over: bool = False
    game: str = ""
    """The game in play, if there is one."""


def cards() -> list[Card]:
    kept = site().recent("campaign-cards", CARDS_KEPT)
    entries = site().folder.entries("ledger")
    return [cast(Card, kept.keep(entry, partial(_card, entry))) for entry in entries]


def _card(entry: Entry) -> Card:
    try:
        opened = open_campaign(entry.path)
    except Refusal:
        return Card(entry)
    state = opened.state
    return Card(
        entry,
        state.campaign.name,
        state.start.hulk,
        art.ship(state.start.hulk),
        standing(state, opened.words),
        is_over=bool(state.ending),
        game=game_of(state.in_play) if state.in_play else "",
    )


@area.get("/")
def home() -> ResponseReturnValue:
    kinds = list_of(site().library(), "campaigns").heeded()
    return render_template("campaigns/home.html", cards=cards(), kinds=kinds)


@area.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    form, folder, library = Form(), site().folder, site().library()
    rules = load_campaign(library, to_id(request.args.get("rules", "deathwing")))
    if form.sent:
        with form.refusals():
            path = folder.new_path(form.text("name", LONGEST_NAME) or rules.name, "ledger")
            opened = _started(form, path, rules.id)
            tell(opened.latest[0])
            return back_to(opened)
    usual = "The published force" if rules.force and rules.force.force else "Roll one"
    forces = files_to_choose(usual, folder.entries("force"))
    return form.page(
        "campaigns/new.html",
        rules=rules,
        editions=[
            (e.id, e.name.capitalize())
            for e in editions().values()
            if not library.under(e.id).lacks("campaigns", rules.id)
        ],
        edition=folder.settings().edition or "",
        forces=forces,
        armies=menus.armies("points"),
        enemies=menus.armies(),
        lengths=[(n, str(n)) for n in range(SHORTEST, LONGEST + 1)],
        tile_sets=tile_sets(),
    )


def _started(form: Form, path: Path, rules: str) -> Opened:
    return new_campaign(
        path,
        rules,
        points=form.number("points"),
        force=form.file("force", "force"),
        seed=form.text("seed") or None,
        solo=form.flag("solo"),
        edition=form.text("edition") or None,
        wishes=Wishes(form.text("army") or None, form.text("enemy") or None, form.number("length")),
        setup=setup_of(form, from_your_table=True),
    ).heeded()


@area.route("/damaged", methods=["GET", "POST"])
def damaged() -> ResponseReturnValue:
    form, path = Form(), ledger_file()
    if form.sent:
        with form.refusals():
            opened = rescue(site().folder, path).heeded()
            tell("The ledger is whole again. The damaged file is in the bin.")
            return back_to(opened)
    try:
        return back_to(open_campaign(path))
    except Refusal as refusal:
        spare = sound_spare(path) if is_damaged(path) else None
        return form.page("campaigns/damaged.html", path=path, fault=refusal, spare=spare)
