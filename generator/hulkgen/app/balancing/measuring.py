"""The games behind an outlook, which had no part in choosing its mission."""

from hulkgen.app.balancing.curve import Curve
from hulkgen.app.balancing.games import Games
from hulkgen.app.balancing.race import Trials
from hulkgen.app.balancing.rolls import Rolls
from hulkgen.library import Library
from hulkgen.missions.model import Mission, Outlook
from hulkgen.play.games import in_handfuls, usual_players
from hulkgen.play.series import Tally
from hulkgen.play.setup import prepare

DIGITS = 2


def measured(mission: Mission, count: int, library: Library | None, games: Games | None) -> Outlook:
    games = games or Games()
    setup, tally = prepare(mission), Tally(mission.sides[0].id)
    played = games.play(in_handfuls(setup, f"{mission.seed}-outlook", count, usual_players(setup)))
    tally.add_all(next(played))
    # The next games have begun, so other threads play them while this one works.
    games.meanwhile()
    curve = Curve(Rolls(library, mission), Trials(games, mission.seed)) if library else None
    fair_bid = curve.fair_bid() if curve else None
    for outcomes in played:
        tally.add_all(outcomes)
    wins = tally.wins(mission.sides) if len(mission.sides) > 2 else {}
    return Outlook(round(tally.chance, DIGITS), tally.median_turns, fair_bid, tally.games, wins)
