"""Where a campaign stands, with its next step as the obvious button, and its papers."""

from typing import cast

from flask import render_template, request
from flask.typing import ResponseReturnValue

from hulkgen.app.campaigns import printing
from hulkgen.app.campaigns.advance import next_mission
from hulkgen.app.campaigns.briefing import game_in, game_in_play, game_of
from hulkgen.app.campaigns.opening import Opened
from hulkgen.app.home.folder import stamp_of
from hulkgen.app.home.names import title_of
from hulkgen.app.missions.delivery import as_file
from hulkgen.campaign.rules.sending import regroupings
from hulkgen.campaign.views import summary
from hulkgen.errors import Refusal, heeding
from hulkgen.missions.model import Mission
from hulkgen.render.options import PAGES
from hulkgen.web import pictures
from hulkgen.web.campaigns.chart import chart_of
from hulkgen.web.campaigns.pages import area, campaign, ledger_file
from hulkgen.web.responses import download
from hulkgen.web.site import site

PREVIEWS_KEPT = 8


@area.get("/campaign")
def standing() -> ResponseReturnValue:
    stamp = stamp_of(ledger_file())
    opened = campaign()
    state, words, mission = opened.state, opened.words, mission_in_view(opened)
    return render_template(
        "campaigns/standing.html",
        opened=opened,
        stamp=stamp,
        step=opened.steps[-1].name,
        heading=summary.heading(state, words),
        ending=summary.what_follows(state, words) if state.ending else "",
        penalties=[] if state.start.expedition else summary.penalties(state, words),
        game=game_of(state.in_play) if state.in_play else "",
        mission=mission,
        plates=pictures.plates_of(mission, words.library) if mission else [],
        key=pictures.key_to(mission, words.library) if mission else [],
        chart=chart_of(opened),
        can_regroup=bool(regroupings(state)),
    )


def mission_in_view(opened: Opened) -> Mission | None:
    """The mission in play, or else a preview of the next, if it is settled and can be laid."""
    if mission := game_in_play(opened):
        return mission
    if opened.state.ending or opened.state.start.expedition:
        return None
    key = opened.path, opened.revision, site().folder.definitions_stamp()
    try:
        # The page that sends the squads gives any caution or refusal, beside its cure.
        with heeding(lambda caution: None):
            kept = site().recent("campaign-previews", PREVIEWS_KEPT)
            return cast(Mission | None, kept.keep(key, lambda: _preview(opened)))
    except Refusal:
        return None


def _preview(opened: Opened) -> Mission | None:
    return next_mission(opened.path, preview=True, seen=opened.revision).heeded().mission


@area.get("/stamp")
def stamp() -> ResponseReturnValue:
    """A value that changes with the ledger, so that a page can notice a change made elsewhere."""
    return {"stamp": "-".join(map(str, stamp_of(ledger_file())))}


@area.get("/mission.pdf")
def mission_pdf() -> ResponseReturnValue:
    """The sheets of one game or, with none named, of the ground ahead."""
    opened, game = campaign(), request.args.get("game")
    mission = game_in(opened, game) if game else _preview(opened)
    if not mission:
        raise Refusal("there is no mission to print")
    how = _output().printing(opened, PAGES if mission.sides[0].squads else printing.GROUND)
    number = mission.debrief.mission if mission.debrief else "preview"
    title = f"{title_of(opened.path)} {number} {mission.story.scenario}"
    return download(as_file(mission, ".pdf", how, opened.words.library).heeded(), title, ".pdf")


@area.get("/record.pdf")
def record_pdf() -> ResponseReturnValue:
    opened = campaign()
    return download(
        printing.record_pdf(opened, _output()), f"{title_of(opened.path)} record", ".pdf"
    )


@area.get("/booklet.pdf")
def booklet_pdf() -> ResponseReturnValue:
    opened = campaign()
    return download(
        printing.booklet_pdf(opened, _output()), f"{title_of(opened.path)} boards", ".pdf"
    )


def _output() -> printing.Output:
    return printing.Output(settings=site().folder.settings())
