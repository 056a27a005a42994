"""Exact chances, worked out from the dice rules."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from hulkgen.forces.armies.figures import AUTOMATIC, NO_EFFECT
from hulkgen.forces.profiles import Roll

FACES = range(1, 7)
GENESTEALER_ROLL = Roll(3)

Throw = tuple[int, ...]
"""Some dice, lowest first."""


def kill_chance(dice: int, score: int) -> Fraction:
    """The chance that one shot kills.

    Any die that reaches the score kills. Needing 1, roll one more die, and only all 1s miss.
    """
    if score == AUTOMATIC:
        return Fraction(1)
    if score == 1:
        dice, score = dice + 1, 2
    return 1 - Fraction(min(score, NO_EFFECT) - 1, 6) ** dice


@cache
def assault_ways(
    dice: int, bonus: int, parries: int, foe: Roll = GENESTEALER_ROLL, guard: bool = False
) -> tuple[int, int, int]:
    """The ways to win a close assault face to face, to lose it, and in all. Highest die wins."""
    wins = losses = 0
    for ours, our_ways in _best_dice(dice, foe.parries + 1 + guard).items():
        for theirs, their_ways in _best_dice(foe.dice, parries + 1).items():
            won, lost = _after_parries(ours, theirs, bonus - foe.bonus, parries, foe.parries, guard)
            wins += our_ways * their_ways * won
            losses += our_ways * their_ways * lost
    return wins, losses, 6 ** (dice + foe.dice + parries + foe.parries + guard)


@cache
def _best_dice(dice: int, kept: int) -> dict[Throw, int]:
    """The highest dice of each throw, and the ways to make it. No parry reaches the others."""
    ways: Counter[Throw] = Counter()
    for throw in combinations_with_replacement(FACES, dice):
        ways[throw[-kept:]] += factorial(dice) // prod(map(factorial, Counter(throw).values()))
    return ways


@cache
def _after_parries(
    ours: Throw, theirs: Throw, lead: int, our_parries: int, their_parries: int, guard: bool = False
) -> tuple[int, int]:
    """Wins and losses, out of 6 ** all the second rolls. Each is taken when it pays, ours first."""
    margin = ours[-1] + lead - theirs[-1]
    outcomes: int = 6 ** (our_parries + their_parries)
    best = (outcomes if margin > 0 else 0, outcomes if margin < 0 else 0)
    if guard:  # He rolls his lowest die again, once the parries are over.
        margins = [max((*ours[1:], face)) + lead - theirs[-1] for face in FACES]
        second = _total([(outcomes * (each > 0), outcomes * (each < 0)) for each in margins])
        best = max(_total([best] * len(FACES)), second, key=_gain)
    if their_parries and margin >= 0:
        after = [
            _after_parries(again, theirs, lead, our_parries, their_parries - 1, guard)
            for again in _rolled_again(ours)
        ]
        best = min(best, _total(after), key=_gain)
    if our_parries and margin <= 0:
        after = [
            _after_parries(ours, again, lead, our_parries - 1, their_parries, guard)
            for again in _rolled_again(theirs)
        ]
        best = max(best, _total(after), key=_gain)
    return best


def _rolled_again(throw: Throw) -> list[Throw]:
    return [tuple(sorted((*throw[:-1], face))) for face in FACES]


def _total(outcomes: list[tuple[int, int]]) -> tuple[int, int]:
    return sum(wins for wins, _ in outcomes), sum(losses for _, losses in outcomes)


def _gain(outcome: tuple[int, int]) -> int:
    return outcome[0] - outcome[1]
