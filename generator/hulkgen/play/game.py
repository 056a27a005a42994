"""One whole game, from a seed."""

from collections.abc import Callable

from hulkgen.play.engine.match import GameOver, Match
from hulkgen.play.engine.turns import deploy, play_turn
from hulkgen.play.outcome import MOST_TURNS, Ending, Outcome
from hulkgen.play.players.marines.novice import NoviceMarines
from hulkgen.play.players.marines.veteran import VeteranMarines
from hulkgen.play.players.stealers.novice import NoviceStealers
from hulkgen.play.players.stealers.solo import SoloStealers
from hulkgen.play.players.stealers.veteran import VeteranStealers
from hulkgen.play.setup import Setup
from hulkgen.play.view import MarinePlayer, StealerPlayer, View

MARINE_PLAYERS: dict[str, Callable[[View], MarinePlayer]] = {
    "veteran": VeteranMarines,
    "novice": NoviceMarines,
}
STEALER_PLAYERS: dict[str, Callable[[View], StealerPlayer]] = {
    "veteran": VeteranStealers,
    "novice": NoviceStealers,
    "solo": SoloStealers,
}


def play_game(
    setup: Setup,
    seed: str,
    marines: str = "veteran",
    stealers: str = "veteran",
    record: bool = False,
) -> Outcome:
    """The outcome of one game. The same seed and players always give the same one."""
    match = Match(setup, seed, record, solo=setup.solo or stealers == "solo")
    match.marine_player = MARINE_PLAYERS[marines](match.marine_view)
    match.stealer_player = STEALER_PLAYERS[stealers](match.stealer_view)
    winner, condition = None, None
    ending: Ending = "unfinished"
    try:
        deploy(match)
        while match.position.turn < MOST_TURNS:
            play_turn(match)
    except GameOver as over:
        winner, ending, condition = over.winner, over.ending, over.condition
    match.log("end", winner=winner, why=ending)
    turns, kills = match.position.turn, match.position.kills
    return Outcome(seed, winner, ending, condition, turns, tuple(match.deaths), kills, match.events)
