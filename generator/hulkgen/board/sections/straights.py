"""Which straights make up each run of corridor, so that as few as possible are lacking.

The search keeps every possible use of the stock at once, as the bits of one large number. Its
work grows in step with the length of the corridors.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil, prod

Stock = Mapping[int, int]
"""The length of a straight -> how many are owned."""

QUICK, THOROUGH = 2**21, 2**29
"""Limits on the work of a search: its bits times the squares of corridor."""


def cut_runs(runs: Sequence[int], stock: Stock, longest: int) -> list[list[int]]:
    """The lengths that make each run. What is lacking is made of lengths up to `longest`."""
    hopeless = sum(run < min((n for n in stock if stock[n]), default=run + 1) for run in runs)
    tries = []
    for limit in (QUICK, THOROUGH):
        owned, was_exact = _within(limit, runs, stock, longest)
        lacking = [_evenly(run - sum(own), longest) for run, own in zip(runs, owned, strict=True)]
        count = sum(map(len, lacking))
        tries.append((count, [own + lack for own, lack in zip(owned, lacking, strict=True)]))
        if was_exact or count <= hopeless:
            break
    return min(tries, key=lambda attempt: attempt[0])[1]


def _evenly(length: int, longest: int) -> list[int]:
    count = ceil(length / longest)
    return [(length + at) // count for at in reversed(range(count))]


def _within(
    limit: int, runs: Sequence[int], stock: Stock, longest: int
) -> tuple[list[list[int]], bool]:
    """The owned straights of each run. While the search is too big, some are placed by rule."""
    left = {length: count for length, count in sorted(stock.items()) if count > 0}
    owned: list[list[int]] = [[] for _ in runs]
    waiting: dict[int, list[int]] = {}
    for at, run in enumerate(runs):
        waiting.setdefault(run, []).append(at)
    was_exact = True
    while (search := _Search(waiting, left, longest)).work > limit:
        length, run = _safest_move(waiting, search.stock, left)
        was_exact &= length == run
        at = waiting[run].pop()
        if not waiting[run]:
            del waiting[run]
        if run > length:
            waiting.setdefault(run - length, []).append(at)
        owned[at].append(length)
        left[length] -= 1
    for at, lengths in search.best().items():
        owned[at] += lengths
    return owned, was_exact


def _safest_move(waiting: Mapping[int, list[int]], usable: Stock, left: Stock) -> tuple[int, int]:
    """A straight, and the length of the run to lay it in."""
    if exact := [length for length in usable if length in waiting]:
        # Any other way to build such a run uses shorter straights, which serve wherever this would.
        return exact[-1], exact[-1]
    can_build = 1
    for length in usable:
        for _ in range(max(waiting) // length):
            can_build |= can_build << length
    moves = [(length, run) for length in usable for run in waiting if run > length]
    return max(moves, key=lambda m: (can_build >> (m[1] - m[0]) & 1, left[m[0]] * m[0], m[0], m[1]))


class _Search:
    """A bit's place is a number whose digits are the straights used, then the lacks avoided."""

    def __init__(self, waiting: Mapping[int, list[int]], stock: Stock, longest: int) -> None:
        self.waiting, self.longest = waiting, longest
        sizes = Counter({run: len(places) for run, places in waiting.items()})
        room = {n: sum(run // n * count for run, count in sizes.items()) for n in stock}
        self.stock = {n: min(stock[n], room[n]) for n in stock if min(stock[n], room[n])}
        # Each straight reaches one run at most, so further runs of one length are left alone.
        self.pieces = sum(self.stock.values())
        counts = {run: min(count, self.pieces) for run, count in sizes.items()}
        self.layer = prod(count + 1 for count in self.stock.values())
        most_avoided = min(self.pieces, sum(ceil(run / longest) * n for run, n in counts.items()))
        self.bits = self.layer * (most_avoided + 1)
        self.work = self.bits * sum(run * count for run, count in counts.items())

    def best(self) -> dict[int, list[int]]:
        """The owned straights of each run: fewest lacking, and then fewest short ones used."""
        runs = [(at, run) for run, ats in sorted(self.waiting.items()) for at in ats[: self.pieces]]
        moves = self._moves()
        history, states = [], 1
        for _, run in runs:
            history.append(states)
            filled, states = self._filled(states, run, moves), 0
            for covered, reached in enumerate(filled):
                states |= reached << self._avoided(run, covered)
        floor = (states.bit_length() - 1) // self.layer * self.layer
        top = states >> floor
        state = floor + (top & -top).bit_length() - 1
        chosen = {}
        for (at, run), before in zip(reversed(runs), reversed(history), strict=True):
            chosen[at], state = self._traced(state, run, self._filled(before, run, moves), moves)
        return chosen

    def _moves(self) -> list[tuple[int, int, int]]:
        """For each length: how far using one moves a state, and the states that have one left."""
        moves, stride = [], 1
        for length, count in reversed(self.stock.items()):
            spare, period = (1 << stride * count) - 1, stride * (count + 1)
            while period < self.bits:
                spare |= spare << period
                period *= 2
            moves.append((length, stride, spare))
            stride *= count + 1
        return moves

    def _avoided(self, run: int, covered: int) -> int:
        return (ceil(run / self.longest) - ceil((run - covered) / self.longest)) * self.layer

    @staticmethod
    def _filled(states: int, run: int, moves: list[tuple[int, int, int]]) -> list[int]:
        """The states in which owned straights cover 0, 1, 2, ... squares of a run."""
        filled = [states]
        for covered in range(1, run + 1):
            reached = 0
            for length, stride, spare in moves:
                if length <= covered:
                    reached |= (filled[covered - length] & spare) << stride
            filled.append(reached)
        return filled

    def _traced(
        self, state: int, run: int, filled: list[int], moves: list[tuple[int, int, int]]
    ) -> tuple[list[int], int]:
        """The straights of one run that lead to a state, and the state before it."""
        covered = next(
            n for n in range(run, -1, -1) if _has(filled[n], state - self._avoided(run, n))
        )
        state -= self._avoided(run, covered)
        lengths = []
        while covered:
            length, stride = next(
                (length, stride)
                for length, stride, spare in moves
                if length <= covered and _has(filled[covered - length] & spare, state - stride)
            )
            lengths.append(length)
            covered, state = covered - length, state - stride
        return lengths, state


def _has(states: int, state: int) -> bool:
    return state >= 0 and bool(states >> state & 1)
