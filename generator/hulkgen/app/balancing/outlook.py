"""A mission's outlook: estimated, or from games that were played."""

from msgspec import structs

from hulkgen.app.balancing.bids import bids_in
from hulkgen.library import Library
from hulkgen.missions.model import Mission, Outlook
from hulkgen.play.outlook.estimate import Estimate, estimate_for
from hulkgen.play.series import Tally

DIGITS = 2


def with_outlook(library: Library, mission: Mission) -> Mission:
    """The mission with an estimated outlook, or with none if it is unlike those fitted on."""
    return structs.replace(mission, outlook=estimated(mission, library))


def estimated(mission: Mission, library: Library | None = None) -> Outlook | None:
    """Without a `library` there is no fair bid, as in a campaign."""
    estimate, force = estimate_for(mission), mission.sides[0]
    if not (estimate and estimate.knows(force)):
        return None
    fair_bid = _fair_bid(library, mission, estimate) if library else None
    return Outlook(round(estimate.chance(force), DIGITS), estimate.turns(force), fair_bid, games=0)


def measured(library: Library, mission: Mission, tally: Tally) -> Outlook:
    """Its fair bid is still an estimate, but one that the games have corrected."""
    estimate, force, fair_bid = estimate_for(mission), mission.sides[0], None
    if estimate and estimate.knows(force):
        estimate = estimate.corrected(force, tally.won_by(force.id), tally.games)
        fair_bid = _fair_bid(library, mission, estimate)
    return Outlook(round(tally.chance, DIGITS), tally.median_turns, fair_bid, tally.games)


def _fair_bid(library: Library, mission: Mission, estimate: Estimate) -> int | None:
    bids = bids_in(library, mission)
    return estimate.fair_bid(bids.legal, bids.full)
