"""A mission's outlook, from games that had no part in choosing it."""

from msgspec import structs

from hulkgen.app.balancing.curve import Curve
from hulkgen.app.balancing.games import Games
from hulkgen.app.balancing.race import Trials
from hulkgen.app.balancing.rolls import Rolls
from hulkgen.errors import Refusal, warn
from hulkgen.library import Library
from hulkgen.missions.model import Mission, Outlook
from hulkgen.missions.saved.seal import sealed
from hulkgen.play.games import in_handfuls, usual_players
from hulkgen.play.series import Tally
from hulkgen.play.setup import prepare
from hulkgen.play.support import lacking
from hulkgen.play.wasm import NoEngine

USUAL_GAMES = 400
DIGITS = 2


def games_for(asked: int | None) -> int:
    return USUAL_GAMES if asked is None else asked


def with_outlook(
    mission: Mission, library: Library | None = None, games: Games | None = None
) -> Mission:
    """The mission with its outlook, if it can have one. With no `library` there is no fair bid.

    A caller who gives its own `games` also answers for a computer that cannot play them.
    """
    count = games_for(mission.options.games)
    if mission.outlook or not count or lacking(mission):
        return mission
    try:
        outlook = _outlook(mission, count, library, games or Games())
    except Refusal as refusal:
        if games and isinstance(refusal, NoEngine):
            raise
        warn_of_no_outlook(refusal)
        return mission
    return sealed(structs.replace(mission, outlook=outlook))


def with_the_outlook_of(before: Mission, after: Mission) -> Mission:
    """A change that plays no differently, such as new names, keeps the outlook."""
    if not before.outlook or (before.seed, before.options) != (after.seed, after.options):
        return after
    if lacking(after) or prepare(before) != prepare(after):
        return after
    return sealed(structs.replace(after, outlook=before.outlook))


def _outlook(mission: Mission, count: int, library: Library | None, games: Games) -> Outlook:
    setup, tally = prepare(mission), Tally(mission.sides[0].id)
    handfuls = in_handfuls(setup, f"{mission.seed}-outlook", count, usual_players(setup))
    for outcomes in games.play(handfuls):
        tally.add_all(outcomes)
    curve = Curve(Rolls(library, mission), Trials(games, mission.seed)) if library else None
    fair_bid = curve.fair_bid() if curve else None
    wins = tally.wins(mission.sides) if len(mission.sides) > 2 else {}
    return Outlook(round(tally.chance, DIGITS), tally.median_turns, fair_bid, tally.games, wins)


def warn_of_no_outlook(refusal: Refusal) -> None:
    warn(f"there is no outlook: {refusal.cause}.")
