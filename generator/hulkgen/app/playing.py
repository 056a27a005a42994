"""Playing a mission on the screen: its page, and the games that the app keeps for it."""

import re
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, Struct, json

from hulkgen.app.campaigns.briefing import game_in_play
from hulkgen.app.campaigns.opening import open_campaign
from hulkgen.app.done import job
from hulkgen.app.home.folder import stamp_of
from hulkgen.app.missions.delivery import destination, library_for
from hulkgen.app.simulating.files import mission_in
from hulkgen.campaign.ledger.read import is_ledger_file
from hulkgen.errors import Refusal, quoted
from hulkgen.files.fence import is_in_reach
from hulkgen.files.saving import save_output
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.render.play.facts import Links, game_key
from hulkgen.render.play.page import play_html

GAMES = Path(".hulkgen-games")
MOST_KEPT = 100

_KEY = re.compile(r"[0-9a-f]{20}")


class KeptGame(Struct, frozen=True):
    """The first line of a game, as its page wrote it."""

    title: str
    address: str
    turn: int
    over: bool


@job
def write_page(file: Path, output: Path | None) -> Path:
    """Write the page for a mission file, or for a ledger's current mission."""
    if output is not None and output.suffix.lower() != ".html":
        cause = f"a game cannot be written with the ending {quoted(output.suffix)}"
        raise Refusal(cause, "End the name in .html.", file=output, about="output")
    mission = mission_in(file).heeded()
    if is_ledger_file(file):
        mission = game_in_play(open_campaign(file)) or mission
    path = output or destination("output", mission).with_suffix(".game.html")
    save_output(path, play_html(mission, library_for(mission), Links()).encode())
    return path


@job
def served_page(mission: Mission, library: Library, links: Links) -> str:
    """The page as the app serves it, with the game that was last kept for it."""
    saved = ""
    with suppress(OSError):
        saved = _path_of(game_key(mission, links.debrief)).read_text("utf-8", "replace")
    return play_html(mission, library, links, saved)


def keep_game(key: str, content: bytes) -> None:
    """Keep what a page sends, which only the page can judge. The oldest games make room."""
    save_output(_path_of(key), content)
    for path in _newest_first()[MOST_KEPT:]:
        with suppress(OSError):  # Another request may have dropped it first.
            path.unlink()


def unfinished_games(most: int) -> list[KeptGame]:
    """Those played last. A mission that was never saved can be found again only by these."""
    games: list[KeptGame] = []
    for path in _newest_first():
        with suppress(OSError, DecodeError, UnicodeDecodeError), path.open("rb") as file:
            game = json.decode(file.readline(), type=KeptGame)
            if game.turn and not game.over and game.address.startswith("/game/"):
                games.append(game)
        if len(games) == most:
            break
    return games


def _newest_first() -> list[Path]:
    ours = (path for path in GAMES.glob("*.json") if _KEY.fullmatch(path.stem))
    return sorted(filter(is_in_reach, ours), key=stamp_of, reverse=True)


def _path_of(key: str) -> Path:
    if not _KEY.fullmatch(key):
        raise Refusal("there is no such game", "Open the page again.")
    path = GAMES / f"{key}.json"
    if not is_in_reach(path):
        raise Refusal("this link leads out of the app's folder", "Remove it.", file=GAMES)
    return path
