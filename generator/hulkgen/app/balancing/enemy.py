"""The points for a bought enemy that nobody has fixed.

House prices say little about how two armies meet, so a full force of the first side is played
against the enemy at a few strengths, each chosen by how the last one fared.
"""

from collections.abc import Callable, Iterator

from hulkgen.app.balancing.race import Candidate, Round, Trials, first_good

ROUNDS = (Round(5, 0.2), Round(12, 0.12))
MOST_STRENGTHS = 5
FIRST_STEP = 1.6
"""The points are multiplied or divided by this until the aim lies between two strengths."""


def enemy_points(
    trials: Trials,
    at_points: Callable[[int], Candidate[int] | None],
    usual: int,
    legal: range,
    aim: float,
) -> int:
    """`at_points` gives the games against the enemy that those points buy, if they buy one."""

    def strengths() -> Iterator[Candidate[int]]:
        points, too_weak, too_strong = usual, 0, 0
        for _ in range(MOST_STRENGTHS):
            if not (candidate := at_points(points)):
                return
            yield candidate  # It has been played by the time that the next is asked for.
            if candidate.tally.chance > aim:
                too_weak = points
            else:
                too_strong = points
            points = min(max(_between(too_weak, too_strong), legal[0]), legal[-1])
            if points in (too_weak, too_strong):
                return

    found = first_good(trials, strengths(), aim, ROUNDS)
    return found.value if found else usual


def _between(too_weak: int, too_strong: int) -> int:
    """The points to try next. A bound is 0 until it has been found."""
    if too_weak and too_strong:
        return (too_weak + too_strong) // 2
    return round(too_weak * FIRST_STEP or too_strong / FIRST_STEP)
