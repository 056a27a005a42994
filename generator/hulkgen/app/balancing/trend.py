"""The chance at a bid, read from a line through the games at the bids around it.

Each bid has had only a few games, so one of them always looks even by luck. A line uses them all.
"""

from collections.abc import Iterable, Sequence
from math import exp

REACH = 6.0
"""In points, how far away a game counts for about a third."""


def trend_at(points: int, games: Sequence[tuple[int, bool]]) -> float:
    """Each game is its bid, and whether it was won."""
    weights = [exp(-abs(bid - points) / REACH) for bid, _ in games]

    def mean(values: Iterable[float]) -> float:
        return sum(w * value for w, value in zip(weights, values, strict=True)) / sum(weights)

    middle, chance = mean(bid for bid, _ in games), mean(won for _, won in games)
    if len({bid for bid, _ in games}) > 1:
        rise = mean((bid - middle) * (won - chance) for bid, won in games)
        chance += (points - middle) * rise / mean((bid - middle) ** 2 for bid, _ in games)
    return round(chance, 6)  # `exp` differs in its last digit between systems.
