"""A guess at a force's chance, from the games of forces that are like it.

Two rolls for one bid can fare very differently. Their ranks and guns tell more than their points.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from math import exp
from typing import NamedTuple

from hulkgen.app.balancing.race import Candidate
from hulkgen.app.balancing.rolls import Rolled
from hulkgen.missions.making.generate import Purchase

A_DIFFERENCE, A_POINT = 0.6, 0.15
"""The powers of e by which another force's games count less: for each rank or gun in which it
differs, and for each point."""
MOST_GAMES = 24
"""No one force counts for more games than this, since none is wholly like another."""
FIRST_ROLLS, FURTHER_ROLLS = 6, 3
NO_CONTEST, ENOUGH_TO_TELL = 0.45, 4
"""Once so many forces in a row have missed the aim by so much, no other will come near it."""


class Played(NamedTuple):
    force: Rolled
    chance: float
    games: int


def likeliest_first(
    forces: Iterator[Rolled],
    known: list[Played],
    aim: float,
    candidate_for: Callable[[Rolled], Candidate[Purchase]],
) -> Iterator[Candidate[Purchase]]:
    """Of the next few forces, the one that should come nearest the aim, and so on."""
    known, waiting = list(known), list(islice(forces, FIRST_ROLLS))
    routs = 0
    while waiting and routs < ENOUGH_TO_TELL:
        force = min(waiting, key=lambda each: abs(_hunch(each, known) - aim) if known else 0)
        waiting.remove(force)
        yield (candidate := candidate_for(force))  # It has been played when the next is asked for.
        known.append(Played(force, candidate.tally.chance, candidate.tally.games))
        routs = routs + 1 if candidate.miss(aim) >= NO_CONTEST else 0
        waiting += islice(forces, FURTHER_ROLLS)


def _hunch(force: Rolled, known: list[Played]) -> float:
    apart = [_apart(force, each.force) for each in known]
    weights = [
        exp(min(apart) - far) * min(each.games, MOST_GAMES)
        for far, each in zip(apart, known, strict=True)
    ]
    wins = sum(weight * each.chance for weight, each in zip(weights, known, strict=True))
    return round(wins / sum(weights), 6)  # `exp` differs in its last digit between systems.


def _apart(one: Rolled, other: Rolled) -> float:
    differences = (one.make_up - other.make_up) + (other.make_up - one.make_up)
    points = abs(one.purchase.points - other.purchase.points)
    return A_DIFFERENCE * differences.total() + A_POINT * points
