"""Playing a mission on the screen, and keeping its game in the player's folder."""

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from hulkgen.app.campaigns.briefing import game_in, game_of
from hulkgen.app.campaigns.recording import mission_in_play
from hulkgen.app.playing import keep_game, served_page
from hulkgen.dice import new_seed
from hulkgen.render.play.facts import Links
from hulkgen.web.campaigns.pages import campaign
from hulkgen.web.forms import Form
from hulkgen.web.missions.making import shown_in
from hulkgen.web.responses import go_to, whole_page
from hulkgen.web.site import site

area = Blueprint("playing", __name__, url_prefix="/game")


@area.get("/")
def home() -> ResponseReturnValue:
    shown = shown_in(Form())
    another = url_for("missions.roll", mission=shown.id, next=new_seed())
    links = Links(request.full_path, shown.address, another, url_for("playing.keep"))
    return whole_page(served_page(shown.mission, site().library(), links).heeded())


@area.get("/campaign")
def in_a_campaign() -> ResponseReturnValue:
    opened, game = campaign(), request.args.get("game")
    name = opened.path.as_posix()
    if not game:
        # The address names the game, so that a reload never turns into the next mission.
        return go_to("playing.in_a_campaign", file=name, game=game_of(mission_in_play(opened)))
    links = Links(
        here=request.full_path,
        back=url_for("campaigns.standing", file=name),
        keep=url_for("playing.keep"),
        debrief=url_for("sharing.debrief", file=name, game=game),
    )
    return whole_page(served_page(game_in(opened, game), opened.words.library, links).heeded())


@area.post("/keep")
def keep() -> ResponseReturnValue:
    keep_game(request.args.get("game", ""), request.get_data())
    return "", 204
