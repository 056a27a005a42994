"""Whether a mission gets an outlook. All that plays games is imported only when it does."""

from typing import TYPE_CHECKING

from msgspec import structs

from hulkgen.errors import Refusal, warn
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.saved.seal import sealed
from hulkgen.play.support import lacking
from hulkgen.play.wasm import NoEngine

if TYPE_CHECKING:
    from hulkgen.app.balancing.games import Games

USUAL_GAMES = 400


def games_for(asked: int | None) -> int:
    return USUAL_GAMES if asked is None else asked


def with_outlook(
    mission: Mission, library: Library | None = None, games: "Games | None" = None
) -> Mission:
    """The mission with its outlook, if it can have one. With no `library` there is no fair bid.

    A caller who gives its own `games` also answers for a computer that cannot play them.
    """
    count = games_for(mission.options.games)
    if mission.outlook or not count or lacking(mission):
        return mission
    from hulkgen.app.balancing.measuring import measured

    try:
        outlook = measured(mission, count, library, games)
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
    from hulkgen.play.setup import prepare

    if lacking(after) or prepare(before) != prepare(after):
        return after
    return sealed(structs.replace(after, outlook=before.outlook))


def warn_of_no_outlook(refusal: Refusal) -> None:
    warn(f"there is no outlook: {refusal.cause}.")
