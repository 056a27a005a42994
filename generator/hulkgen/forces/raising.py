"""Any side of a mission: rolled, typed or published; bought with points or arriving as blips."""

from collections.abc import Mapping
from pathlib import Path

from hulkgen.dice import Dice
from hulkgen.errors import Refusal
from hulkgen.forces.blips import blip_side, numbers, roll_reveals
from hulkgen.forces.book import load_book
from hulkgen.forces.market import Allowed, Market
from hulkgen.forces.model import Side
from hulkgen.forces.mustering import muster
from hulkgen.forces.naming import rename
from hulkgen.forces.plan import SidePlan
from hulkgen.forces.rolling import Brief, roll_force
from hulkgen.library import Library
from hulkgen.words import Words

__all__ = ["raise_side", "rename"]


def raise_side(
    library: Library,
    plan: SidePlan,
    dice: Dice,
    names: Dice,
    *,
    army: str | None = None,
    points: int | None = None,
    force: Path | None = None,
    miniatures: Mapping[str, int] | None = None,
    extended: bool = False,
    psykers: bool = False,
    campaign: bool = False,
    rival: Side | SidePlan | None = None,
    roomy: bool = False,
    solo: bool = False,
) -> Side:
    book, words = load_book(library, army or plan.army), Words(library, "forces")
    allowed = Allowed(extended, psykers, roomy)
    if plan.blips and (blips := book.army.blips):
        strength = numbers(blips, plan.blips, dice)
        reveals = roll_reveals(book, blips, plan.blips, allowed, dice)
        return blip_side(book, blips, words, plan, strength, reveals)
    market = library.keep(
        ("market", book.army.id, plan.limits, allowed), lambda: Market(book, plan.limits, allowed)
    )
    bid = int(points or plan.points or book.army.points)
    if not (rolled := roll_force(market, Brief(bid, plan.favours, not solo, campaign), dice)):
        raise Refusal(f"no legal force can be bought for {bid} points", "Bid more.")
    return rename(library, muster(book, words, plan, rolled), names)
