"""The mission on the screen, and what can be done to it."""

from contextlib import nullcontext, suppress
from hashlib import sha256

from flask import Blueprint, redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from hulkgen.app.home.names import title_of
from hulkgen.app.missions.changing import Change
from hulkgen.app.missions.choices import Choices
from hulkgen.app.missions.delivery import as_file
from hulkgen.app.missions.recent import Kept, recall
from hulkgen.dice import new_seed
from hulkgen.errors import Refusal, concerning
from hulkgen.files.dumping import to_yaml
from hulkgen.missions.making.dealing import ANY
from hulkgen.missions.making.seeds import PARTS
from hulkgen.web.forms import Form
from hulkgen.web.missions import fields, making, screen, shelf, shortlist, simulating
from hulkgen.web.missions.making import Shown, last_shown, show, shown_in
from hulkgen.web.notices import tell
from hulkgen.web.responses import download, go_to, whole_page
from hulkgen.web.site import site

area = Blueprint("missions", __name__, url_prefix="/missions")
area.add_url_rule("/shelf", "shelf", shelf.page)
area.add_url_rule("/shortlist/make", "make_shortlist", shortlist.make)
area.add_url_rule("/shortlist", "shortlist", shortlist.page)
area.add_url_rule("/shortlist.pdf", "shortlist_pdf", shortlist.pdf)
area.add_url_rule("/simulate", "simulate", simulating.page, methods=["GET", "POST"])
area.add_url_rule("/report", "report", simulating.report)
area.add_url_rule("/replay", "replay", simulating.replay)


@area.get("/")
def home() -> ResponseReturnValue:
    """The last mission that this browser showed, or a new one with the choices in the address."""
    form, last = Form(), last_shown()
    if form.values:
        return _new(form, Choices())
    if last and session.get("made_for") == _table_and_collection():
        return redirect(last.address, 303)
    return go_to("missions.new")


@area.get("/new")
def new() -> ResponseReturnValue:
    """A new mission with the choices of the last."""
    last = last_shown()
    return _new(Form(), last.kept.choices if last else Choices(ANY))


@area.get("/m/<id>")
def mission(id: str) -> ResponseReturnValue:
    form = Form()
    with form.refusals():
        shown = Shown(id, recall(id))
        session.update(mission=id, made_for=_table_and_collection())
        return screen.page(form, shown)
    return screen.without_mission(form, None)


@area.get("/open")
def open_saved() -> ResponseReturnValue:
    path = site().folder.file(Form().text("file"), "mission")
    return _go_to(making.from_the_shelf(path))


@area.get("/change")
def change() -> ResponseReturnValue:
    """A refusal leaves the mission as it was."""
    form = Form()
    before = shown_in(form)
    with form.refusals():
        asked = fields.read_change(form, before.kept)
        altered = [*asked.options, *(["scenario"] if asked.scenario else [])]
        # With one field altered, that is the one to mark, whatever else could be relaxed.
        with concerning(altered[0]) if len(altered) == 1 else nullcontext():
            return _go_to(making.changed(before, asked))
    return screen.page(form, before)


@area.get("/roll")
def roll() -> ResponseReturnValue:
    form = Form()
    before = shown_in(form)
    with form.refusals():
        if part := form.one_of("part", PARTS):
            return _go_to(making.changed(before, Change(part=part)))
        return _go_to(making.new_mission(before.kept.choices, form.text("next"), before.address))
    return screen.page(form, before)


@area.get("/prepare")
def prepare() -> ResponseReturnValue:
    form = Form()
    with suppress(Refusal):  # It is said if he asks for that mission.
        making.prepare(shown_in(form), form.text("next"))
    return "", 204


@area.post("/save")
def save() -> ResponseReturnValue:
    form = Form()
    shown = shown_in(form)
    with form.refusals():
        path = site().folder.add_once(shown.mission.story.title, "mission", to_yaml(shown.mission))
        tell(f"{title_of(path, 'mission')} is on the shelf.")
        return _go_to(replace(shown.kept, file=path.as_posix()))
    return screen.page(form, shown)


@area.get("/pdf")
def pdf() -> ResponseReturnValue:
    mission = making.to_print(shown_in(Form()).mission)
    printing = site().folder.settings().printing(mission.options.paper, mission.options.ink)
    content = as_file(mission, ".pdf", printing, site().library()).value
    return download(content, mission.story.title, ".pdf")


@area.get("/companion")
def companion() -> ResponseReturnValue:
    mission = making.to_print(shown_in(Form()).mission)
    printing = site().folder.settings().printing(None, None)
    return whole_page(as_file(mission, ".html", printing, site().library()).value)


def _new(form: Form, usual: Choices) -> ResponseReturnValue:
    if not form.values.get("seed"):
        # A search comes back to its address, which must then mean the same mission.
        return go_to(str(request.endpoint), **form.values.to_dict() | {"seed": new_seed()})
    choices = None
    with form.refusals():
        choices = fields.read_choices(form, usual)
        back = last.address if (last := last_shown()) else url_for("missions.shelf")
        return _go_to(making.new_mission(choices, form.text("seed"), back))
    return screen.without_mission(form, choices)


def _go_to(kept: Kept) -> ResponseReturnValue:
    return redirect(show(kept).address, 303)


def _table_and_collection() -> str:
    """It differs once either has changed, and the last mission may no longer suit them."""
    return sha256(repr(site().folder.definitions_stamp()).encode()).hexdigest()[:8]
