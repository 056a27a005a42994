"""Rolling a force that a player might really choose."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hulkgen.dice import Dice
from hulkgen.forces.armies.squad_options import Outfit
from hulkgen.forces.build_side import Force, Recruits
from hulkgen.forces.purchase.offers import Basket, Market, Purchase
from hulkgen.forces.timers import SECONDS_A_POINT

TRIES = 40
MOST_UNSPENT = 2
SHORTEST_GOOD_TURN = 90
LEAST_SECONDS_A_MODEL, EASY_SECONDS_A_MODEL = 8, 12
USUAL_WEIGHT = 10
FAVOURED = 3
FULL_SQUAD = 10


class Brief(NamedTuple):
    points: int
    favours: tuple[str, ...] = ()
    buys_time: bool = True
    campaign: bool = False


def roll_force(market: Market, brief: Brief, dice: Dice) -> Force | None:
    """The first try that pleases, or else the best. None if no legal force can be had."""
    roller = _Roller(market, brief, dice)
    tries: list[tuple[tuple[bool, int, int], Force]] = []
    start = market.empty
    # With too few miniatures no try can please, and each is slow.
    short = any(limit.count == "miniature" for limit in market.limits)
    for attempt in range(TRIES // 2 if short else TRIES):
        if attempt == TRIES // 4 and not tries:
            # Chance keeps missing the limits, so build on the cheapest force that meets them.
            if (cheapest := market.cheapest) is None or cheapest.cost > brief.points:
                return None
            start = cheapest
        if force := roller.roll(start):
            wasteful, flaws = brief.points - force.spent > MOST_UNSPENT, roller.flaws(force)
            if not wasteful and not flaws:
                return force
            tries.append(((wasteful, -force.spent if wasteful else 0, flaws), force))
    return min(tries, key=lambda pair: pair[0])[1]


def fits_two_corridors(sizes: Sequence[int], length: int) -> bool:
    """Whether whole squads can be shared between two corridors."""
    if sum(sizes) <= length:
        return True
    if sum(sizes) > 2 * length:
        return False
    loads = {0}
    for size in sizes:
        loads |= {load + size for load in loads if load + size <= length}
    return sum(sizes) - max(loads) <= length


class _Roller:
    def __init__(self, market: Market, brief: Brief, dice: Dice) -> None:
        self.market, self.brief, self.dice = market, brief, dice
        self.army = army = market.book.army
        self.most_time = int(army.most_time) if brief.buys_time and army.timer else 0
        self.corridor = army.corridor if brief.points <= army.points else None
        self.led = any(profile.leader for profile in army.models.values())

    def roll(self, basket: Basket) -> Force | None:
        points, dice = self.brief.points, self.dice
        while self.market.shortfall(basket):
            remedies = [purchase for purchase, _ in self.market.remedies(basket)]
            remedies = list(self._wanted(remedies)) or remedies
            bare = [purchase for purchase in remedies if not purchase.option]
            # An option that meets a limit gets its turn, but does not crowd out plain squads.
            choices = bare if bare and dice.chance(0.7) else remedies
            if not (bought := self._buy_one(basket, choices, points)):
                return None
            basket = bought
        for_squads = points - dice.below(points // 4 + 2)
        basket = self._fill(basket, for_squads)
        basket = self._free_options(basket)
        time = min(self._time_wanted(basket), points - basket.cost)
        basket = self._paid_options(basket, points - time)
        if points - basket.cost - self.most_time > 0:
            basket = self._paid_options(self._fill(basket, points - time), points - time)
        time = min(self.most_time, points - basket.cost)
        squads = sorted((offer.outfit for offer in basket.squads), key=self._seniority)
        return Force(tuple(map(Recruits, squads)), time, points, self.market.allowed.extended)

    def _seniority(self, squad: Outfit) -> tuple[bool, int]:
        led = self.army.models[squad.kits[0].model].leader
        return not led, list(self.army.squads).index(squad.type)

    def flaws(self, force: Force) -> int:
        """How many things a thoughtful player would hold against it."""
        squads = [squad.outfit.kits for squad in force.squads]
        leaders = sum(self.army.models[kit.model].leader for kits in squads for kit in kits)
        needed = max(SHORTEST_GOOD_TURN, LEAST_SECONDS_A_MODEL * sum(map(len, squads)))
        hurried = force.time < self.most_time and self._seconds(leaders, force.time) < needed
        # In a campaign a squad rests after each mission, so others must be there to take a turn.
        too_few = self.brief.campaign and len(squads) < min(max(self.brief.points // 15 + 1, 2), 5)
        weights = (
            (2, not self._fits([len(kits) for kits in squads])),
            (2, too_few),
            (1, hurried and self.brief.points >= 8),
            (1, self.led and leaders * 3 < len(squads) and self.brief.points >= 6),
        )
        return sum(weight for weight, is_flaw in weights if is_flaw)

    def _fits(self, sizes: Sequence[int]) -> bool:
        return not self.corridor or self.brief.campaign or fits_two_corridors(sizes, self.corridor)

    def _seconds(self, leaders: int, time: int) -> int:
        timer = self.army.timer
        return timer.base + timer.per_leader * leaders + SECONDS_A_POINT * time if timer else 0

    def _time_wanted(self, basket: Basket) -> int:
        kits = [kit for offer in basket.squads for kit in offer.outfit.kits]
        leaders = sum(self.army.models[kit.model].leader for kit in kits)
        wanted = max(SHORTEST_GOOD_TURN, EASY_SECONDS_A_MODEL * len(kits))
        if "speed" in self.brief.favours:
            wanted += SECONDS_A_POINT
        time = -((self._seconds(leaders, 0) - wanted) // SECONDS_A_POINT)
        # Time bought for a campaign serves in every mission, however few leaders are sent.
        least = 3 if self.brief.campaign else 0
        return min(max(time, least), self.most_time)

    def _fill(self, basket: Basket, budget: int) -> Basket:
        while True:
            sizes = [len(offer.outfit.kits) for offer in basket.squads]
            for with_an_option in (False, True):
                # A squad that the limits bar as it stands may pass with an option.
                squads = self._wanted(self.market.new_squads(with_an_option))
                fitting = (p for p in squads if self._fits([*sizes, len(p.offer.outfit.kits)]))
                if bought := self._buy_one(basket, fitting, budget):
                    basket = bought
                    break
            else:
                return basket

    def _free_options(self, basket: Basket) -> Basket:
        for place in range(len(basket.squads)):
            offered = self.market.upgrades(basket.squads[place].outfit)
            for name in self.dice.shuffled([o for o in offered if self.army.options[o].weight]):
                purchase = next(
                    (p for p in self.market.options(basket, place) if p.option == name), None
                )
                if purchase and not purchase.price:
                    weight = self._weight(basket, purchase) / FULL_SQUAD
                    if self.dice.chance(weight / (weight + 2 * USUAL_WEIGHT)):
                        basket = self.market.buy(basket, purchase) or basket
        return basket

    def _paid_options(self, basket: Basket, budget: int) -> Basket:
        while basket.cost < budget:
            places = range(len(basket.squads))
            paid = (p for place in places for p in self.market.options(basket, place) if p.price)
            if not (bought := self._buy_one(basket, self._wanted(paid), budget)):
                break
            basket = bought
        return basket

    def _wanted(self, offered: Iterable[Purchase]) -> Iterator[Purchase]:
        """An option with no weight is bought only if a limit calls for it."""
        return (p for p in offered if not p.option or self.army.options[p.option].weight)

    def _buy_one(self, basket: Basket, offered: Iterable[Purchase], budget: int) -> Basket | None:
        choices = [purchase for purchase in offered if basket.cost + purchase.price <= budget]
        weights = [self._weight(basket, purchase) for purchase in choices]
        while choices:
            place = self.dice.weighted(range(len(choices)), weights)
            if bought := self.market.buy(basket, choices[place]):
                return bought
            del choices[place], weights[place]
        return None

    def _weight(self, basket: Basket, purchase: Purchase) -> float:
        squad = purchase.offer.outfit
        if purchase.place is None:
            kind = self.army.squads[squad.type]
            # Players spend on full squads first, and on small ones with what is left.
            weight, suits = kind.weight * min(kind.cost, FULL_SQUAD), kind.suits
            repeats = sum(offer.outfit.type == squad.type for offer in basket.squads)
        else:
            option = self.army.options[purchase.option]
            weight, suits = option.weight * FULL_SQUAD, option.suits
            repeats = squad.options.count(purchase.option) - 1
        favoured = any(favour in suits for favour in self.brief.favours)
        return weight * (FAVOURED if favoured else 1) / (1 + repeats / 2)
