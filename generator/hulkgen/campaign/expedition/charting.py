"""The map of a hulk: routes that fork and meet again, and what waits in each sector."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from hulkgen.advice import advice
from hulkgen.campaign.expedition.parts import Sector, Trait
from hulkgen.campaign.expedition.plan import HEART, ExpeditionPlan
from hulkgen.dice import Dice
from hulkgen.errors import Refusal
from hulkgen.missions.scenario import Scenario
from hulkgen.missions.twists.choosing import TwistPlan, may_suit

LANES = {1: (2,), 2: (1, 3), 3: (0, 2, 4)}
"""Where the sectors of one depth lie, by how many they are."""
NEAR = 2
"""A way leads no further than this across the lanes."""
FIRST_MEETING = 2
"""The leader appears in every sector of this depth, and then in one of each later depth."""
PINCH = 0.2
"""The chance that a depth has two sectors, and not three."""
TRIES_AT_A_WIDTH = 4
DANGERS = {"low": -1, "usual": 0, "high": 1}

Spot = tuple[int, int]
"""A depth and a lane."""
Ways = dict[Spot, list[Spot]]


class Stock(NamedTuple):
    """What suits the two armies and the players' table."""

    scenarios: Mapping[str, Scenario]
    heart: Scenario
    twists: Sequence[TwistPlan]
    haunting: TwistPlan | None
    """What brings the leader, where it is not one of a bought force."""
    relics: Sequence[Trait]


def chart(plan: ExpeditionPlan, stock: Stock, length: int, dice: Dice) -> tuple[Sector, ...]:
    """The sectors, by depth and lane. With few scenarios or places, the map grows narrower."""
    for narrowing in range(2 * length):
        for attempt in range(TRIES_AT_A_WIDTH):
            own = dice.branch(narrowing, attempt)
            ways = _ways(_widths(length, narrowing, own), own)
            if len(ways) <= len(plan.sectors) + 1 and (fought := _objectives(ways, stock, own)):
                return _sectors(plan, stock, ways, fought, own)
    raise Refusal(
        f"too few sectors and objectives suit these armies and this table for {length} missions",
        advice("Give a shorter {length}, or more {cards}, sections or {table}."),
    )


def _widths(length: int, narrowing: int, dice: Dice) -> list[int]:
    widths = [dice.pick((2, 3)), *(2 if dice.chance(PINCH) else 3 for _ in range(length - 2))]
    for _ in range(narrowing):
        widest = [depth for depth, width in enumerate(widths) if width == max(widths)]
        widths[dice.pick(widest)] = max(max(widths) - 1, 1)
    return [*widths, 1]


def _ways(widths: Sequence[int], dice: Dice) -> Ways:
    """Each spot and those that it leads to. Every spot can be reached, and leads on."""
    rows = [[(depth, lane) for lane in LANES[width]] for depth, width in enumerate(widths, 1)]
    ways: Ways = {}
    for row, following in pairwise(rows):
        for spot in row:
            near = [each for each in following if abs(each[1] - spot[1]) <= NEAR]
            if len(near) == len(row) == len(LANES[3]):
                near.remove(dice.pick(near))  # Its neighbours lead to all three between them.
            ways[spot] = near
    return ways | {rows[-1][0]: []}


def _objectives(ways: Ways, stock: Stock, dice: Dice) -> dict[Spot, Scenario] | None:
    """A scenario for each spot that is on no route to it, nor beside it. None if they run out."""
    *spots, heart = ways
    fought = {heart: stock.heart}
    behind: dict[Spot, set[str]] = {spot: set() for spot in ways}
    for spot in spots:
        taken = behind[spot] | {each.id for at, each in fought.items() if at[0] == spot[0]}
        free = [each for each in stock.scenarios.values() if each.id not in taken]
        if spot[0] == FIRST_MEETING:
            free = [each for each in free if _can_be_haunted(each, stock)]
        if not free:
            return None
        # Where there are too few to go round, one that another route has is used up first.
        is_short = len(spots) > len(stock.scenarios)
        liked = [each for each in free if (each in fought.values()) == is_short]
        fought[spot] = dice.pick(liked or free)
        for later in ways[spot]:
            behind[later] |= behind[spot] | {fought[spot].id}
    return fought


def _can_be_haunted(scenario: Scenario, stock: Stock) -> bool:
    return not stock.haunting or may_suit(stock.haunting, scenario)


def _sectors(
    plan: ExpeditionPlan, stock: Stock, ways: Ways, fought: dict[Spot, Scenario], dice: Dice
) -> tuple[Sector, ...]:
    *_, (length, _) = ways
    places = _places(plan, ways, fought, dice)
    haunted = _haunted(stock, fought, length, dice)
    twists, relics = dice.shuffled(stock.twists), dice.shuffled(stock.relics)
    sectors = []
    for spot, onward in ways.items():
        depth, scenario, place = spot[0], fought[spot], plan.sectors.get(places[spot])
        prize = plan.prizes[place.prize] if place else None
        danger = prize.danger if prize else "usual"
        aim = plan.aim.first + (plan.aim.last - plan.aim.first) * (depth - 1) // (length - 1)
        sector = Sector(
            id=places[spot],
            name=(place or plan.heart).name,
            depth=depth,
            lane=spot[1],
            onward=tuple(places[each] for each in onward),
            scenario=scenario.id,
            objective=scenario.name,
            task=scenario.summary,
            prize=place.prize if place else "",
            leader=spot in haunted,
            danger=danger,
            aim=max(aim - plan.aim.danger * DANGERS[danger], 0),
            story=(place or plan.heart).story,
        )
        if twist := next((each for each in twists if may_suit(each, scenario)), None):
            twists = [*(each for each in twists if each is not twist), twist]
            sector = replace(
                sector, twist=twist.id, twist_name=twist.name, twist_text=twist.summary
            )
        if prize and prize.relic:
            relics = [*relics[1:], relics[0]]
            sector = replace(sector, relic=relics[0])
        sectors.append(sector)
    return tuple(sectors)


def _places(
    plan: ExpeditionPlan, ways: Ways, fought: dict[Spot, Scenario], dice: Dice
) -> dict[Spot, str]:
    """A place for each spot, whose prize its neighbours lack, and which suits its scenario."""
    *spots, heart = ways
    left = dice.shuffled(list(plan.sectors))
    places: dict[Spot, str] = {}
    for spot in spots:
        beside = [plan.sectors[key].prize for at, key in places.items() if at[0] == spot[0]]
        faults = {
            key: (
                plan.sectors[key].prize in beside,
                fought[spot].id not in plan.sectors[key].objectives,
            )
            for key in left
        }
        places[spot] = min(left, key=faults.__getitem__)
        left.remove(places[spot])
    return places | {heart: HEART}


def _haunted(stock: Stock, fought: dict[Spot, Scenario], length: int, dice: Dice) -> set[Spot]:
    haunted = {spot for spot in fought if spot[0] in (FIRST_MEETING, length)}
    # It is never met twice running at the start, so that its return is an event.
    for depth in range(FIRST_MEETING + 2, length):
        row = [at for at, each in fought.items() if at[0] == depth and _can_be_haunted(each, stock)]
        haunted.update(dice.shuffled(row)[:1])
    return haunted
