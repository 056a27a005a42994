"""Exact chances, worked out from the dice rules."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from hulkgen.forces.armies.figures import AUTOMATIC, NO_EFFECT

FACES = range(1, 7)
GENESTEALER_DICE = 3


def kill_chance(dice: int, score: int) -> Fraction:
    """Any die that reaches the score kills. Needing 1, roll one more die, and only all 1s miss."""
    if score == AUTOMATIC:
        return Fraction(1)
    if score == 1:
        dice, score = dice + 1, 2
    return 1 - Fraction(min(score, NO_EFFECT) - 1, 6) ** dice


@cache
def assault_ways(dice: int, bonus: int, parries: int) -> tuple[int, int, int]:
    """Face to face with a Genestealer: the ways to win, to lose, and in all. Highest die wins."""
    wins = losses = 0
    for best in FACES:
        own_ways = best**dice - (best - 1) ** dice
        for roll, ways in _genestealer_rolls():
            won, lost = _after_parries(best + bonus, roll, parries)
            wins += own_ways * ways * won
            losses += own_ways * ways * lost
    return wins, losses, 6 ** (dice + GENESTEALER_DICE + parries)


@cache
def _genestealer_rolls() -> list[tuple[tuple[int, ...], int]]:
    """Each roll, lowest die first, and the number of ways to make it."""
    return [
        (roll, factorial(len(roll)) // prod(map(factorial, Counter(roll).values())))
        for roll in combinations_with_replacement(FACES, GENESTEALER_DICE)
    ]


@cache
def _after_parries(total: int, roll: tuple[int, ...], parries: int) -> tuple[int, int]:
    """Wins and losses out of 6 ** parries. He parries when it gains more than it risks."""
    outcomes: int = 6**parries
    as_it_is = (total > roll[-1]) * outcomes, (total < roll[-1]) * outcomes
    if not parries or total > roll[-1]:
        return as_it_is
    rerolls = [
        _after_parries(total, tuple(sorted((*roll[:-1], face))), parries - 1) for face in FACES
    ]
    parried = sum(won for won, _ in rerolls), sum(lost for _, lost in rerolls)
    return max(as_it_is, parried, key=lambda ways: ways[0] - ways[1])
