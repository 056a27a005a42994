"""A force that a player is part-way through choosing."""

from collections.abc import Iterable

from msgspec import Struct, structs

from hulkgen.forces.build_side import Force, Recruits
from hulkgen.forces.purchase.limits import limit_text
from hulkgen.forces.purchase.offers import Basket, Market, Purchase
from hulkgen.words import Words


class Draft(Struct, frozen=True):
    market: Market
    points: int
    basket: Basket
    time: int = 0

    @property
    def left(self) -> int:
        return self.points - self.basket.cost - self.time

    @property
    def most_time(self) -> int:
        return min(self.market.book.army.most_time, self.left + self.time)

    @property
    def force(self) -> Force:
        squads = tuple(Recruits(offer.outfit) for offer in self.basket.squads)
        return Force(squads, self.time, self.points, self.market.allowed.extended)

    def squads_on_offer(self) -> dict[str, Purchase]:
        return {p.offer.outfit.type: p for p in self._possible(self.market.new_squads())}

    def options_on_offer(self, place: int) -> dict[str, Purchase]:
        return {p.option: p for p in self._possible(self.market.options(self.basket, place))}

    def _possible(self, purchases: Iterable[Purchase]) -> list[Purchase]:
        return [p for p in purchases if p.price <= self.left and self.market.buy(self.basket, p)]

    def after(self, purchase: Purchase) -> "Draft":
        return structs.replace(self, basket=self.market.buy(self.basket, purchase) or self.basket)

    def with_time(self, time: int) -> "Draft":
        return structs.replace(self, time=time)

    def lacking(self, words: Words) -> list[str]:
        """What the force still needs before it is legal."""
        pairs = zip(self.market.limits, self.basket.counts, strict=True)
        short = [structs.replace(limit, most=None) for limit, has in pairs if has < limit.least]
        return [limit_text(self.market.book, words, limit) for limit in short]
