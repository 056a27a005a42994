"""The companion, served to a browser, and the debrief that it sends back."""

from pathlib import Path

import msgspec
from flask import request, url_for
from flask.typing import ResponseReturnValue

from hulkgen.app.campaigns.briefing import game_in, game_of
from hulkgen.app.campaigns.from_the_table import record_game
from hulkgen.app.campaigns.opening import Overtaken
from hulkgen.app.campaigns.recording import mission_in_play
from hulkgen.app.missions.delivery import library_for
from hulkgen.campaign.ledger.read import is_ledger_file
from hulkgen.campaign.rules.results import Report
from hulkgen.errors import Refusal
from hulkgen.missions.saved.opening import load_mission
from hulkgen.render.companion import companion_html
from hulkgen.web.campaigns.pages import campaign
from hulkgen.web.responses import go_to, whole_page
from hulkgen.web.sharing.phones import area
from hulkgen.web.site import site
from hulkgen.web.wording import in_words, refusal_in_words

KEPT_FOR_THE_EVENING = "private, max-age=43200"
"""A phone may put a tab away and bring it back while the network is down."""
LARGEST_DEBRIEF = 100_000


class Sent(msgspec.Struct, frozen=True):
    """A debrief, as the companion sends it. Until it is confirmed, it is only rehearsed."""

    winner: str
    confirm: bool = False
    dead: tuple[str, ...] = ()
    blips: int | None = None
    kills: int = 0
    kills_by: dict[str, int] = {}
    secured: tuple[str, ...] = ()
    forfeit: str | None = None
    ammo: dict[str, int] = {}
    psi: dict[str, int] = {}
    note: str = ""
    leader: str = ""

    @property
    def report(self) -> Report:
        return Report(**{name: getattr(self, name) for name in Report.__struct_fields__})


@area.get("/play")
def play() -> ResponseReturnValue:
    path = site().folder.file(request.args.get("file", ""), "ledger", "mission")
    if not is_ledger_file(path):
        mission = load_mission(path)
        return whole_page(companion_html(mission, library_for(mission)))
    opened, name, game = campaign(), path.as_posix(), request.args.get("game")
    if not game:
        # The address names the game, so that a reload never turns into the next mission.
        return go_to("sharing.play", file=name, game=game_of(mission_in_play(opened)))
    post = url_for("sharing.debrief", file=name, game=game)
    response = whole_page(companion_html(game_in(opened, game), opened.words.library, post=post))
    response.headers["Cache-Control"] = KEPT_FOR_THE_EVENING
    return response


@area.post("/debrief")
def debrief() -> ResponseReturnValue:
    name = request.args.get("file", "")
    reply = {"next": url_for("campaigns.standing", file=name)}
    try:
        return reply | _received(site().folder.file(name, "ledger"), _sent())
    except Overtaken as refusal:
        return reply | {"status": "overtaken", "lines": [refusal_in_words(refusal)]}, 409
    except Refusal as refusal:
        return reply | {"status": "refused", "lines": [refusal_in_words(refusal)]}, 400


def _sent() -> Sent:
    if len(body := request.get_data()) > LARGEST_DEBRIEF:
        raise Refusal("this debrief is over the limit of 100 kB", "Shorten its note.")
    try:
        return msgspec.json.decode(body, type=Sent)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refusal(f"this is not a debrief ({error})", "Open the page again.") from None


def _received(path: Path, sent: Sent) -> dict[str, object]:
    done = record_game(path, request.args.get("game", ""), sent.report, rehearse=not sent.confirm)
    lines = [*done.value.lines, *map(in_words, done.cautions)]
    return {"status": "recorded" if done.value.is_recorded else "preview", "lines": lines}
