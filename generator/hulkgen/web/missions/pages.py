"""The mission on the screen, and what can be done to it."""

from contextlib import nullcontext, suppress
from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, redirect
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from hulkgen.app.missions import corridors
from hulkgen.app.missions.delivery import as_file
from hulkgen.app.missions.orders import SEARCH_OPTIONS
from hulkgen.dice import new_seed
from hulkgen.errors import Refusal, concerning
from hulkgen.files.dumping import to_yaml
from hulkgen.missions.making.seeds import PARTS
from hulkgen.play.support import lacking
from hulkgen.render.outlook import outlook_words
from hulkgen.web import menus, pictures
from hulkgen.web.forms import Form, Page
from hulkgen.web.missions import making, shelf, shortlist, simulating
from hulkgen.web.missions.glance import at_a_glance
from hulkgen.web.missions.wish import LONGEST_WISH, OPTIONS, TICKS, Wish, as_typed, read_option
from hulkgen.web.notices import tell
from hulkgen.web.responses import download, whole_page
from hulkgen.web.site import site

area = Blueprint("missions", __name__, url_prefix="/missions")
area.add_url_rule("/shelf", "shelf", shelf.page)
area.add_url_rule("/shortlist", "shortlist", shortlist.page)
area.add_url_rule("/shortlist.pdf", "shortlist_pdf", shortlist.pdf)
area.add_url_rule("/simulate", "simulate", simulating.page, methods=["GET", "POST"])
area.add_url_rule("/report", "report", simulating.report)
area.add_url_rule("/replay", "replay", simulating.replay)


@area.get("/")
def home() -> ResponseReturnValue:
    form = Form()
    with form.refusals():
        wish = Wish.read(form)
        if not wish.seed and not wish.saved:
            return redirect(replace(wish, seed=new_seed()).address, 303)
        return _page(form, wish)
    return form.page("missions/none.html")


@area.get("/change")
def change() -> ResponseReturnValue:
    """Apply the fields that differ from what the page showed. A refusal leaves its mission."""
    form = Form()
    before = Wish.in_field(form)
    shown = dict(parse_qsl(form.text("shown", LONGEST_WISH), keep_blank_values=True))
    with form.refusals():
        # A box that is not ticked is not sent at all.
        sent = [name for name in OPTIONS if name in form.values or (name in TICKS and shown)]
        altered = [name for name in sent if form.text(name) != shown.get(name)]
        scenario = form.values.get("scenario")
        wish = before.changed(
            {name: read_option(form, name) for name in altered},
            None if scenario == shown.get("scenario") else scenario,
        )
        if form.text("seed") not in ("", shown.get("seed")):
            wish = replace(wish.with_another_board(), seed=form.text("seed"), seeds={})
        # With one field altered, that is the one to mark, whatever else could be relaxed.
        with concerning(altered[0]) if len(altered) == 1 else nullcontext():
            return _go_to(wish)
    return _page(form, before)


@area.get("/roll")
def roll() -> ResponseReturnValue:
    form = Form()
    before = Wish.in_field(form)
    with form.refusals():
        if part := form.one_of("part", PARTS):
            mission = making.mission_for(before).value
            return _go_to(before.straight_to(mission).rolled(part, making.next_seed(mission, part)))
        return _go_to(_following(form, before))
    return _page(form, before)


@area.get("/prepare")
def prepare() -> ResponseReturnValue:
    """Make the next new mission while the player looks at this one, unless it needs games."""
    form = Form()
    with suppress(Refusal):  # It is said if he asks for that mission.
        wish = _following(form, Wish.in_field(form))
        if not wish.searches:
            making.mission_for(wish)
    return "", 204


def _following(form: Form, before: Wish) -> Wish:
    return replace(before.afresh(), seed=form.text("next") or new_seed())


@area.post("/save")
def save() -> ResponseReturnValue:
    form = Form()
    wish = Wish.in_field(form)
    with form.refusals():
        mission = making.mission_for(wish).value
        if making.fingerprint(mission) != form.text("seen"):
            cause = "a file that this mission is made from has changed, so nothing was saved"
            raise Refusal(cause, "This is the mission as it is now.")
        path = site().folder.add_once(mission.story.title, "mission", to_yaml(mission))
        tell(f"{mission.story.title} is on the shelf.")
        return redirect(Wish(path.as_posix()).address, 303)
    return _page(form, wish)


@area.get("/pdf")
def pdf() -> ResponseReturnValue:
    mission = making.mission_for(Wish.in_field(Form())).value
    printing = site().folder.settings().printing(mission.options.paper, mission.options.ink)
    content = as_file(mission, ".pdf", printing, site().library()).heeded()
    return download(content, mission.story.title, ".pdf")


@area.get("/companion")
def companion() -> ResponseReturnValue:
    mission = making.mission_for(Wish.in_field(Form())).value
    printing = site().folder.settings().printing(None, None)
    return whole_page(as_file(mission, ".html", printing, site().library()).heeded())


def _go_to(wish: Wish) -> ResponseReturnValue:
    making.mission_for(wish)  # It is refused here, while the form can still be shown.
    return redirect(wish.address, 303)


def _page(form: Form, wish: Wish) -> Page:
    mission, library = making.mission_for(wish).heeded(), site().library()
    shown = {name: as_typed(getattr(mission.options, name)) for name in OPTIONS}
    shown["scenario"] = mission.scenario if wish.saved else wish.scenario
    # A search is asked for again with each change, so a saved mission's own is not shown.
    shown |= {name: as_typed(wish.options.get(name)) for name in SEARCH_OPTIONS}
    if wish.searches:
        shown["points"] = as_typed(wish.options.get("points"))
    shown["seed"] = mission.seed
    movable = [] if mission.debrief else corridors.movable(mission.board)
    lifted = form.values.get("lift", "")
    return form.page(
        "missions/mission.html",
        wish=wish,
        mission=mission,
        seen=making.fingerprint(mission),
        vista=pictures.vista(mission),
        badges={side.id: pictures.badges(side, mission) for side in mission.sides},
        thumbnail=pictures.plates(mission.board, library, "thumbnail")[0],
        next_seed=new_seed(),
        unplayable=lacking(mission),
        found=wish.straight_to(mission),
        outlook=outlook_words(mission, library),
        glance=at_a_glance(mission),
        plates=pictures.plates_of(mission, library),
        key=pictures.key_to(mission, library),
        movable=movable,
        lifted=lifted,
        moves=corridors.moves_of(library, mission, lifted),
        shown=shown,
        packed_shown=urlencode(shown),
        menus=menus,
    )
