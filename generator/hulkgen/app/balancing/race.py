"""Choosing by games: few for each of many candidates, and more for those that do well."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import sqrt
from typing import Generic, NamedTuple, TypeVar

from hulkgen.app.balancing.games import Games, Key
from hulkgen.play.games import Handful, usual_players
from hulkgen.play.outcome import Outcome
from hulkgen.play.series import Tally
from hulkgen.play.setup import Setup

T = TypeVar("T")
Dullness = Callable[[Tally], float]

HANDFUL = 6
LARGE_FORCE = 12
"""The games of more models than this are slow, so their handfuls are half the size."""
USUAL_EFFORT = 900_000
FINALISTS = 3
MOST_DULL = 3
"""Once so many candidates have been even but dull, the next is likely to be so too."""
EASING, MOST_EASING = 0.005, 0.025
"""Each candidate that fails makes it less likely that a perfect one is to be had."""
HOPELESS = 0.35
"""So far from the aim, more games would tell nothing worth their time."""
LIVELY = 0.1
"""What a game gains, among the best of several, if its whole floor is used and nobody idles."""


class Round(NamedTuple):
    handfuls: int
    """In all, by the end of the round."""
    allowed: float
    """How far short of the aim a candidate may then be, and still go on."""
    enough: float = -1
    """How near it must be to pass with no further round."""


class Trials:
    """Numbered handfuls of games. Each number has its own dice, whatever is played with them."""

    def __init__(self, games: Games, seed: str, effort: int = USUAL_EFFORT) -> None:
        self.games, self.seed, self._effort = games, seed, effort
        self._counted: set[Key] = set()
        self.meanwhile: Callable[[], object] = lambda: None
        """Other work, which is done once some games have begun."""

    @property
    def are_spent(self) -> bool:
        """Whether they have cost so much that no further candidate should be tried."""
        return self._effort <= 0

    def play(self, wanted: Iterable[tuple[Setup, int]]) -> list[list[Outcome]]:
        """No handful is played twice, so the games that chose a board also find its fair bid."""
        known, keys, new = self.games.trials, list[Key](), list[Key]()

        def unplayed() -> Iterator[Handful]:
            for setup, number in wanted:
                size = HANDFUL if setup.models <= LARGE_FORCE else HANDFUL // 2
                seeds = [f"{self.seed}-trial-{number}-{game}" for game in range(size)]
                keys.append((bytes(setup.sent), seeds[0]))
                if keys[-1] not in known:
                    new.append(keys[-1])
                    yield Handful(setup, seeds, usual_players(setup))
            self.meanwhile()

        played = list(self.games.play(unplayed()))
        known.update(zip(new, played, strict=True))
        # Those that were known count too, so that the result does not depend on what came before.
        self._effort -= sum(game.effort for key in {*keys} - self._counted for game in known[key])
        self._counted.update(keys)
        return [known[key] for key in keys]


class Candidate(Generic[T]):
    def __init__(
        self, value: T, side: str, setup_for: Callable[[int], Setup], dullness: Dullness
    ) -> None:
        """`setup_for` gives what plays each handful: a board is tried with many forces."""
        self.value, self.tally, self._setup_for = value, Tally(side), setup_for
        self._dullness, self.handfuls = dullness, 0

    def play(self, trials: Trials, handfuls: int) -> None:
        numbers = range(self.handfuls, handfuls)
        self.handfuls += len(numbers)
        for outcomes in trials.play((self._setup_for(number), number) for number in numbers):
            self.tally.add_all(outcomes)

    def miss(self, aim: float) -> float:
        return abs(self.tally.chance - aim)

    def shortfall(self, aim: float) -> float:
        return self.miss(aim) + self._dullness(self.tally)


def first_good(
    trials: Trials, candidates: Iterable[Candidate[T]], aim: float, rounds: Sequence[Round]
) -> Candidate[T] | None:
    """The first candidate to pass every round, or else the best of them all."""
    tried: list[Candidate[T]] = []
    dull = 0
    for candidate in candidates:
        easing = min(EASING * len(tried), MOST_EASING)
        tried.append(candidate)
        for handfuls, allowed, enough in rounds:
            candidate.play(trials, handfuls)
            if candidate.shortfall(aim) <= enough:
                return candidate
            if candidate.shortfall(aim) > allowed + easing:
                dull += candidate.miss(aim) < allowed / 2
                break
        else:
            return candidate
        if trials.are_spent or dull == MOST_DULL:
            break
    return _played_on(trials, tried, aim, rounds) if len(tried) > 1 else next(iter(tried), None)


def _played_on(
    trials: Trials, tried: list[Candidate[T]], aim: float, rounds: Sequence[Round]
) -> Candidate[T]:
    """A few games may have come near by luck, so whichever leads plays another round."""
    while True:
        best = min(tried, key=lambda each: each.shortfall(aim) + 0.25 / sqrt(each.tally.games))
        further = [each.handfuls for each in rounds if each.handfuls > best.handfuls]
        if not further or trials.are_spent or best.miss(aim) >= HOPELESS:
            return best
        best.play(trials, further[0])


def best_of(
    trials: Trials, candidates: Iterable[Candidate[T]], aim: float, rounds: Sequence[Round]
) -> Candidate[T]:
    """The closest and liveliest. All play the first round, and the finalists the last."""

    def faults(each: Candidate[T]) -> float:
        return each.shortfall(aim) + LIVELY * (each.tally.idle - each.tally.used)

    field = list(candidates)
    for stage, kept in ((rounds[0], FINALISTS), (rounds[-1], 1)):
        for candidate in field:
            candidate.play(trials, stage.handfuls)
        field = sorted(field, key=faults)[:kept]
    return field[0]
