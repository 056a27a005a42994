"""Two sealed bids. The first stays on the server, and is in no page until the second is in."""

import secrets
from dataclasses import dataclass, field
from threading import Lock
from typing import cast

from flask import url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from hulkgen.app.forces.bids import Auction, Award, open_auction
from hulkgen.dice import new_seed
from hulkgen.errors import Refusal
from hulkgen.missions.model import Mission
from hulkgen.web import menus, pictures
from hulkgen.web.forms import Form
from hulkgen.web.missions import making
from hulkgen.web.missions.glance import side_at_a_glance
from hulkgen.web.missions.making import Shown, shown_if_any, shown_in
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
            return _opened(shown, form.text("army") or None, for_campaign)
    return form.page("forces/bid.html", armies=menus.armies("points", edition))


def unseen() -> ResponseReturnValue:
    """Bidding for a new mission. Whoever has seen its rolled force could guess the fair bid."""
    form = Form()
    like, last = shown_in(form), form.text("from")
    back = url_for("forces.bids", id=last)
    kept = making.new_mission(like.kept.choices, form.text("next"), back)
    return _opened(making.show(kept))


def _opened(
    shown: Shown | None, army: str | None = None, for_campaign: bool = False
) -> ResponseReturnValue:
    library = site().library().under(site().folder.settings().edition)
    mission = shown.mission if shown else None
    auction = open_auction(library, army=army, mission=mission, campaign=for_campaign)
    id = secrets.token_hex(8)
    site().recent("bids", REMEMBERED).put(id, Bidding(auction, shown, for_campaign))
    return go_to("forces.bids", id=id)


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
            ground=_ground(bidding.shown.mission) if bidding.shown else None,
            another={"from": id, "next": new_seed()},
        )


def _ground(mission: Mission) -> dict[str, object]:
    """What a bidder must know of a mission, with nothing that tells the size of its force."""
    library, enemies = site().library(), mission.sides[1:]
    bare = replace(mission, sides=(replace(mission.sides[0], squads=()), *enemies))
    return {
        "plates": pictures.plates_of(bare, library),
        "key": pictures.key_to(bare, library),
        "enemies": [side_at_a_glance(side) for side in enemies if side.blips],
        "rules": [rule for rule in mission.rules if rule.topic in ("objective", "twist")],
    }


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
