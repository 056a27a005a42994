"""Two sealed bids. The first stays on the server, and is in no page until the second is in."""

import secrets
from dataclasses import dataclass, field
from threading import Lock
from typing import cast

from flask.typing import ResponseReturnValue

from hulkgen.app.forces.bids import Auction, Award, open_auction
from hulkgen.errors import Refusal
from hulkgen.web import menus
from hulkgen.web.forms import Form
from hulkgen.web.missions.making import Shown, shown_if_any
from hulkgen.web.notices import tell
from hulkgen.web.responses import go_to
from hulkgen.web.site import site

REMEMBERED = 32


@dataclass
class Bidding:
    auction: Auction
    shown: Shown | None
    for_campaign: bool
    bids: list[int] = field(default_factory=list)
    """Every bid so far, ties included."""
    lock: Lock = field(default_factory=Lock)

    @property
    def player(self) -> int:
        return len(self.bids) % 2 + 1

    @property
    def award(self) -> Award | None:
        return self.auction.award(*self.bids[-2:]) if self.bids and self.player == 1 else None


def start() -> ResponseReturnValue:
    form, edition = Form(), site().folder.settings().edition
    if form.sent:
        with form.refusals():
            shown = shown_if_any(form)
            for_campaign = form.text("for") == "campaign"
            auction = open_auction(
                site().library().under(edition),
                army=form.text("army") or None,
                mission=shown.mission if shown else None,
                campaign=for_campaign,
            )
            id = secrets.token_hex(8)
            site().recent("bids", REMEMBERED).put(id, Bidding(auction, shown, for_campaign))
            return go_to("forces.bids", id=id)
    return form.page("forces/bid.html", armies=menus.armies("points", edition))


def page(id: str) -> ResponseReturnValue:
    form = Form()
    if not (bidding := cast(Bidding | None, site().recent("bids", REMEMBERED).get(id))):
        raise Refusal("these bids are no longer remembered", "Bid again.")
    with bidding.lock:
        if form.sent:
            with form.refusals():
                _take_bid(bidding, form)
                return go_to("forces.bids", id=id)
        award = bidding.award
        return form.page(
            "forces/bids.html",
            auction=bidding.auction,
            shown=bidding.shown,
            for_campaign=bidding.for_campaign,
            player=bidding.player,
            taken=len(bidding.bids),
            award=award,
            revealed=bidding.bids[-2:] if award else [],
        )


def _take_bid(bidding: Bidding, form: Form) -> None:
    if bidding.award or form.number("taken") != len(bidding.bids):
        raise Refusal("that player has already bid, so this bid was not taken")
    # A refusal must not repeat what was typed, which the other player may be looking at.
    typed = form.text("bid")
    bid = int(typed) if typed.isascii() and typed.isdigit() else None
    bidding.bids.append(bidding.auction.checked(bid))
    if bidding.player == 2:
        tell("Player 1's bid is sealed.")
    elif not bidding.award:
        tell(f"A tie at {bid}. Bid again.")
