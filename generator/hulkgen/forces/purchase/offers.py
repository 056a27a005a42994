"""What a force may buy under one mission's limits, and the least that a legal force costs."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from hulkgen.forces.armies.army_list import Book
from hulkgen.forces.armies.squad_options import Outfit, outfit, tally
from hulkgen.forces.plan import Limit

MOST_SQUADS = 100
MOST_STEPS = 15_000


class Allowed(NamedTuple):
    """What is on offer only when asked for, or where the board has room."""

    extended: bool = False
    psykers: bool = False
    roomy: bool = False


class Offer(NamedTuple):
    """A legal squad, and how much it adds toward each limit."""

    outfit: Outfit
    counts: tuple[int, ...]


class Purchase(NamedTuple):
    """A new squad or, with `place`, an option for the squad in that place."""

    offer: Offer
    price: int
    place: int | None = None
    option: str = ""


class Basket(NamedTuple):
    squads: tuple[Offer, ...]
    counts: tuple[int, ...]
    cost: int


class Market:
    def __init__(self, book: Book, limits: tuple[Limit, ...], allowed: Allowed) -> None:
        self.book, self.allowed = book, allowed
        self.limits = (Limit("squad", least=1, most=MOST_SQUADS), *book.army.limits, *limits)
        self.empty = Basket((), (0,) * len(self.limits), 0)
        self._upgrades: dict[tuple[str, tuple[str, ...]], dict[str, Offer]] = {}
        kinds = book.army.squads.items()
        offers = [self.offer(name, ()) for name, kind in kinds if self._sells(kind.extended)]
        self.squads = [offer for offer in offers if offer]

    def _sells(self, extended: bool) -> bool:
        return self.allowed.extended or not extended

    def offer(self, squad_type: str, options: tuple[str, ...]) -> Offer | None:
        squad = outfit(self.book, squad_type, options)
        profiles = [self.book.army.models[kit.model] for kit in squad.kits]
        if (
            squad.faults
            or (not self.allowed.psykers and any(profile.cards for profile in profiles))
            or (not self.allowed.roomy and any(profile.large for profile in profiles))
        ):
            return None
        return Offer(squad, tuple(tally(self.book, squad, limit) for limit in self.limits))

    def upgrades(self, squad: Outfit) -> dict[str, Offer]:
        """Each option that the squad can still take, and the squad that results."""
        key = squad.type, squad.options
        if key not in self._upgrades:
            army = self.book.army
            offers = {
                name: self.offer(squad.type, (*squad.options, name))
                for name in army.squads[squad.type].options
                if self._sells(army.options[name].extended)
            }
            self._upgrades[key] = {name: offer for name, offer in offers.items() if offer}
        return self._upgrades[key]

    def new_squads(self, with_an_option: bool = False) -> Iterator[Purchase]:
        for offer in self.squads:
            yield Purchase(offer, offer.outfit.cost)
            for name, better in self.upgrades(offer.outfit).items() if with_an_option else ():
                yield Purchase(better, better.outfit.cost, None, name)

    def options(self, basket: Basket, place: int) -> Iterator[Purchase]:
        squad = basket.squads[place].outfit
        for name, offer in self.upgrades(squad).items():
            yield Purchase(offer, offer.outfit.cost - squad.cost, place, name)

    def buy(self, basket: Basket, purchase: Purchase) -> Basket | None:
        """The basket after a purchase, or None if it passes a limit or moves further from one."""
        squads, given_up = list(basket.squads), self.empty.counts
        if purchase.place is None:
            squads.append(purchase.offer)
        else:
            given_up, squads[purchase.place] = squads[purchase.place].counts, purchase.offer
        counts = []
        for limit, had, lost, gained in zip(
            self.limits, basket.counts, given_up, purchase.offer.counts, strict=True
        ):
            has = had - lost + gained
            if (limit.most is not None and has > limit.most) or has < min(had, limit.least):
                return None
            counts.append(has)
        return Basket(tuple(squads), tuple(counts), basket.cost + purchase.price)

    def shortfall(self, basket: Basket) -> int:
        pairs = zip(self.limits, basket.counts, strict=True)
        return sum(limit.least - has for limit, has in pairs if has < limit.least)

    def remedies(self, basket: Basket) -> Iterable[tuple[Purchase, Basket]]:
        """Each purchase that brings the force nearer to what it must have."""
        return self._remedies(basket) if basket.squads else self._first_purchases

    @cached_property
    def _first_purchases(self) -> list[tuple[Purchase, Basket]]:
        """Every rolled force starts with one of these."""
        return list(self._remedies(self.empty))

    def _remedies(self, basket: Basket) -> Iterator[tuple[Purchase, Basket]]:
        options = (p for place in range(len(basket.squads)) for p in self.options(basket, place))
        short = self.shortfall(basket)
        for purchase in (*self.new_squads(with_an_option=True), *options):
            if (after := self.buy(basket, purchase)) and self.shortfall(after) < short:
                yield purchase, after

    @cached_property
    def cheapest(self) -> Basket | None:
        """The cheapest legal force, by a search that gives up on limits out of all reason."""
        queue, steps = [(0, 0, self.empty)], 0
        seen: set[tuple[tuple[int, ...], tuple[str, ...]]] = set()
        while queue and steps < MOST_STEPS:
            *_, basket = heappop(queue)
            if not self.shortfall(basket):
                return basket
            state = basket.counts, tuple(sorted(squad.outfit.type for squad in basket.squads))
            if state not in seen:
                seen.add(state)
                for _, after in self.remedies(basket):
                    steps += 1
                    heappush(queue, (after.cost, steps, after))
        return None
