"""The chance at a bid, read from a line through the games at the bids around it.

Each bid has had only a few games, so one of them always looks even by luck. A line uses them all.
"""

from collections.abc import Sequence
from math import exp
from statistics import fmean

REACH = 6.0
"""In points, how far away a game counts for about a third."""


def trend_at(points: int, games: Sequence[tuple[int, bool]]) -> float:
    """Each game is its bid, and whether it was won."""
    bids = [bid for bid, _ in games]
    weights = [exp(-abs(bid - points) / REACH) for bid in bids]
    middle, chance = fmean(bids, weights), fmean([won for _, won in games], weights)
    if len(set(bids)) > 1:
        rise = fmean([(bid - middle) * (won - chance) for bid, won in games], weights)
        chance += (points - middle) * rise / fmean([(bid - middle) ** 2 for bid in bids], weights)
    return round(chance, 6)  # `exp` differs in its last digit between systems.
