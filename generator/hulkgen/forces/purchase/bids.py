"""A rolled force for a bid, or the reason why there is none."""

from hulkgen.advice import Term, advice, joined
from hulkgen.dice import Dice
from hulkgen.errors import Refusal, warn
from hulkgen.forces.armies.army_list import Book
from hulkgen.forces.build_side import Force
from hulkgen.forces.plan import Limit
from hulkgen.forces.purchase.limits import limit_text
from hulkgen.forces.purchase.offers import Allowed, Market
from hulkgen.forces.purchase.random_force import MOST_UNSPENT, Brief, roll_force
from hulkgen.library import Library
from hulkgen.words import Words, counted, listed


def market_for(library: Library, book: Book, limits: tuple[Limit, ...], allowed: Allowed) -> Market:
    key = ("market", book.army.id, limits, allowed)
    return library.share(key, lambda: Market(book, limits, allowed))


def least_bid(library: Library, book: Book, limits: tuple[Limit, ...], allowed: Allowed) -> int:
    cheapest = market_for(library, book, limits, allowed).cheapest
    if cheapest and cheapest.cost <= book.army.campaign_bid:
        return cheapest.cost
    words = Words(library, "forces")
    wanted = listed(limit_text(book, words, limit) for limit in limits or book.army.limits)
    cause = f"the search found no force of {book.army.name} that has {wanted or 'a squad'}"
    raise Refusal(cause, advice("Relax the limits, or allow more with {extended} or {psykers}."))


def check_most(book: Book, bid: int, campaign: bool) -> None:
    if bid > (most := book.army.campaign_bid if campaign else book.army.max_bid):
        cause = f"a bid for {book.army.name} cannot be {bid} points"
        raise Refusal(cause, f"The most is {most}.")


def check_least(
    library: Library, book: Book, bid: int, limits: tuple[Limit, ...], allowed: Allowed
) -> None:
    if bid < (least := least_bid(library, book, limits, allowed)):
        under = " under this mission's limits" if limits else ""
        cause = f"no force of {book.army.name} can be bought for {counted(bid, 'point')}{under}"
        raise Refusal(cause, f"The least bid is {least}.")


def buy_force(
    library: Library,
    book: Book,
    brief: Brief,
    limits: tuple[Limit, ...],
    owned: tuple[Limit, ...],
    allowed: Allowed,
    dice: Dice,
) -> Force:
    """A rolled force for a bid, or a refusal that gives the least bid.

    `limits` are the mission's, and `owned` those of the player's miniatures.
    """
    market = market_for(library, book, limits + owned, allowed)
    if force := roll_force(market, brief, dice):
        if owned and brief.points - force.spent > MOST_UNSPENT:
            warn(f"your miniatures make a force of only {force.spent} of {brief.points} points.")
        return force
    check_least(library, book, brief.points, limits, allowed)
    cause = f"your miniatures make no legal force of {book.army.name}"
    if cheapest := market.cheapest:
        raise Refusal(f"{cause} for {brief.points} points", f"The least bid is {cheapest.cost}.")
    kinds = [Term.of(name) for limit in owned if not limit.most for name in limit.of]
    lacking = advice(" It lists none of: {kinds}.", kinds=joined(kinds)) if kinds else ""
    counts = Term("the collection's Miniatures", "`miniatures` in the collection")
    way_out = advice("Add to {it}, or list none at all.{lacking}", it=counts, lacking=lacking)
    raise Refusal(cause, way_out)
