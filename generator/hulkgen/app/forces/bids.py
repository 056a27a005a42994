"""Bidding: the lower bid plays the bought side, with that many points."""

from pathlib import Path

from msgspec import Struct

from hulkgen.advice import advice
from hulkgen.app.balancing.outlook import with_outlook
from hulkgen.app.forces.armies import is_bid_for, side_plan
from hulkgen.errors import Refusal
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.purchase.bids import least_bid
from hulkgen.forces.purchase.offers import Allowed
from hulkgen.library import Library
from hulkgen.missions.model import Mission, Outlook


class Award(Struct, frozen=True):
    player: int
    """1 or 2."""
    points: int


class Auction(Struct, frozen=True):
    army: str
    side: str
    """The side in print, such as `Marines`."""
    least: int
    most: int
    outlook: Outlook | None = None
    """The mission's, if it is for this army. Show its fair bid only once the bids are in."""

    @property
    def fair_bid(self) -> int | None:
        return self.outlook.fair_bid if self.outlook else None

    def checked(self, bid: int | None) -> int:
        if bid is None or not self.least <= bid <= self.most:
            cause = f"A bid is a whole number from {self.least} to {self.most}."
            raise Refusal(cause, about="bid")
        return bid

    def award(self, first: int, second: int) -> Award | None:
        """Who plays the side, or None for a tie, after which both bid again."""
        if self.checked(first) == self.checked(second):
            return None
        return Award(1, first) if first < second else Award(2, second)


def open_auction(
    library: Library,
    *,
    army: str | None = None,
    mission: Mission | None = None,
    file: Path | None = None,
    campaign: bool = False,
) -> Auction:
    """What may be bid for an army, in a campaign or in a mission that was read from `file`."""
    scenario, allowed = None, Allowed()
    if mission:
        if mission.debrief:
            cause = "this mission belongs to a campaign, whose force is not bid for again"
            raise Refusal(cause, advice("See {job:campaign status}."), file=file)
        library = library.under(mission.edition)
        scenario, army = mission.scenario, army or mission.sides[0].army
        allowed = Allowed(mission.options.extended, mission.options.psykers)
    plan = side_plan(library, army, scenario)
    book = load_book(library, plan.army)
    if not book.army.bought:
        cause = f"{book.army.name} arrive as blips, and are not bid for"
        raise Refusal(cause, "Name an army that is bought with points.", about="army")
    if not is_bid_for(plan):
        cause = f"this scenario gives the {book.army.side} {plan.points} points, with no bidding"
        raise Refusal(
            cause, "Build a force for those points, or choose another mission.", file=file
        )
    most = book.army.campaign_bid if campaign else book.army.max_bid
    least, outlook = least_bid(library, book, plan.limits, allowed), None
    if mission and mission.sides[0].army == plan.army:
        outlook = with_outlook(mission, library).outlook
    return Auction(plan.army, book.army.side, least, most, outlook)
