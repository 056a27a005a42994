"""What many simulated games add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from typing import Any, NamedTuple

from msgspec.structs import replace

from hulkgen.board.model import Board
from hulkgen.forces.model import Side
from hulkgen.forces.plan import allies_of
from hulkgen.play.outcome import Ending, Outcome
from hulkgen.values import Square

Z_95 = 1.959964
EARLY_TURNS = 3


class Result(NamedTuple):
    """Who won a game, and how."""

    winner: str | None
    ending: Ending
    condition: int | None


def game_seed(seed: str, number: int) -> str:
    """The seed of one game of a series. The first is the series' own, so any can be run alone."""
    return f"{seed}-{number + 1}" if number else seed


def record_of(outcome: Outcome) -> dict[str, Any]:
    """A game as one line of a log."""
    return {
        "seed": outcome.seed,
        "winner": outcome.winner,
        "turns": outcome.turns,
        "events": outcome.events,
    }


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a chance, which holds even with no wins or no losses."""
    middle = wins + Z_95**2 / 2
    spread = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    scale = games + Z_95**2
    # Rounding makes the ends exactly 0 and 1 where they should be.
    return abs(round((middle - spread) / scale, 12)), round((middle + spread) / scale, 12)


def quantile(counts: Counter[int], share: float) -> int:
    """The least value that at least this share of those counted do not exceed."""
    passed = 0
    for value in sorted(counts):
        passed += counts[value]
        if passed >= share * counts.total():
            return value
    return 0


class Tally:
    """Counts, whose size depends on the board and not on how many games were played."""

    def __init__(self, side: str) -> None:
        self.side = side
        """The side whose chance is asked for."""
        self.results: Counter[Result] = Counter()
        self.turns: Counter[int] = Counter()
        self.losses: Counter[int] = Counter()
        self.kills: Counter[int] = Counter()
        self.deaths_by_square: Counter[Square] = Counter()
        self.deaths_by_entry: Counter[str] = Counter()
        self.early_wins: Counter[Ending] = Counter()
        self.early_shut_outs = 0
        self.early_deaths_by_entry: Counter[str] = Counter()
        """These three count only the games that ended early."""
        self._picked: Counter[str] = Counter()
        self._first_seeds: dict[tuple[str | None, int], str] = {}
        self._model_turns = self._idle_turns = 0
        self._used = 0.0

    def add(self, outcome: Outcome) -> None:
        self.results[Result(outcome.winner, outcome.ending, outcome.condition)] += 1
        self.turns[outcome.turns] += 1
        self.losses[len(outcome.deaths)] += 1
        self.kills[outcome.kills] += 1
        self.deaths_by_square.update(death.square for death in outcome.deaths)
        self.deaths_by_entry.update(death.entry for death in outcome.deaths)
        self._picked.update(outcome.picked)
        self._first_seeds.setdefault((outcome.winner, outcome.turns), outcome.seed)
        if outcome.turns <= EARLY_TURNS:
            self.early_wins[outcome.ending] += outcome.winner == self.side
            self.early_shut_outs += outcome.shut_out
            self.early_deaths_by_entry.update(death.entry for death in outcome.deaths)
        self._model_turns += outcome.model_turns
        self._idle_turns += outcome.idle_turns
        self._used += outcome.used

    def add_all(self, outcomes: Iterable[Outcome]) -> None:
        for outcome in outcomes:
            self.add(outcome)

    @property
    def games(self) -> int:
        return self.results.total()

    def won_by(self, winner: str | None) -> int:
        return sum(games for result, games in self.results.items() if result.winner == winner)

    def wins(self, sides: Sequence[Side]) -> dict[str, int]:
        """The games that each side won, by itself or through an ally."""
        return {
            side.id: sum(self.won_by(each.id) for each in (side, *allies_of(side, sides)))
            for side in sides
        }

    def as_played(self, board: Board) -> Board:
        """The board, with each entry secured that was picked for that in every game."""
        entries = (
            replace(entry, secured=True) if self._picked[entry.id] == self.games else entry
            for entry in board.entries
        )
        return replace(board, entries=tuple(entries))

    @property
    def chance(self) -> float:
        """The share of all games that the side won. Draws and unfinished games are not wins."""
        return self.won_by(self.side) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.won_by(self.side), self.games)

    @property
    def median_turns(self) -> int:
        return quantile(self.turns, 0.5)

    @property
    def early(self) -> float:
        """The share of the games that ended in the first three turns."""
        return sum(n for turns, n in self.turns.items() if turns <= EARLY_TURNS) / self.games

    @property
    def idle(self) -> float:
        """The share of its models' turns in which one did not change square, shoot or fight."""
        return self._idle_turns / max(self._model_turns, 1)

    @property
    def used(self) -> float:
        """The mean share of the floor on which some model or blip stood."""
        return self._used / self.games

    @property
    def typical_seed(self) -> str:
        """The seed of a game with the usual winner, and as near as any to the usual length."""
        median = self.median_turns
        typical = min(
            self._first_seeds, key=lambda game: (-self.won_by(game[0]), abs(game[1] - median))
        )
        return self._first_seeds[typical]
