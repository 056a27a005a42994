"""Turning sharing on and off, and the QR code that opens a game on a phone."""

from typing import NamedTuple

import segno
from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from hulkgen.app.playing import unfinished_games
from hulkgen.web.campaigns.shelf import cards
from hulkgen.web.forms import Form
from hulkgen.web.missions.making import last_shown
from hulkgen.web.notices import tell
from hulkgen.web.responses import go_to
from hulkgen.web.serving.guards import is_at_the_computer, require_the_computer
from hulkgen.web.site import site

MOST_MISSIONS = 12
MOST_UNFINISHED = 3

area = Blueprint("sharing", __name__, url_prefix="/sharing")


class Game(NamedTuple):
    file: str
    """What names it in an address. One that has no file goes by its page."""
    title: str
    note: str
    page: str


@area.route("/", methods=["GET", "POST"])
def home() -> ResponseReturnValue:
    form, listeners, asked = Form(), site().listeners, request.args.get("file")
    if form.sent:
        require_the_computer()
        with form.refusals():
            if form.flag("share"):
                listeners.share()
            else:
                listeners.stop_sharing()
            tell("Sharing is on." if listeners.shared else "Sharing is off.")
            return go_to("sharing.home", file=asked)
    games = _games(asked)
    chosen = next((game for game in games if asked in (None, game.file)), None)
    host = request.args.get("host", "")
    if host not in listeners.shared:
        host = next(iter(listeners.shared), "")
    address = code = ""
    if host and is_at_the_computer():
        address = site().address(host, chosen.page if chosen else url_for("first"))
        code = segno.make(address, error="l").svg_data_uri(light="white", omitsize=True)
    return form.page(
        "sharing.html", games=games, chosen=chosen, host=host, address=address, code=code
    )


def _games(asked: str | None) -> list[Game]:
    """Campaigns' missions in play, the one on the screen, games begun, and the newest saved."""
    games = [
        Game(
            c.entry.name,
            c.entry.title,
            c.standing,
            url_for("sharing.play", file=c.entry.name, game=c.game),
        )
        for c in cards()
        if c.game
    ]
    if (shown := last_shown()) and not shown.kept.file:
        page = url_for("missions.companion", mission=shown.id)
        games.append(Game(page, shown.mission.story.title, "The mission on your screen.", page))
    games += [
        Game(game.address, game.title, f"On the screen, in turn {game.turn}.", game.address)
        for game in unfinished_games(MOST_UNFINISHED)
    ]
    for place, entry in enumerate(site().folder.entries("mission")):
        if place < MOST_MISSIONS or entry.name == asked:
            page = url_for("sharing.play", file=entry.name)
            games.append(Game(entry.name, entry.title, "A saved mission.", page))
    return games
