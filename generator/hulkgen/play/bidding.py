"""The search for the fair bid: the points at which rolled forces win their even share of games.

More points do not always help, so it does not bisect. It samples the whole range of bids, and then
spends each further round on those that look nearest to even.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from msgspec import Struct

from hulkgen.play.series import wilson

FAIR = 0.15
"""The furthest from even that a fair bid may be."""
GAMES_A_FORCE = 4
FEWEST_FORCES = 2


class Round(NamedTuple):
    bids: int
    share: float
    """The games at each bid, as a share of those asked for the mission itself."""


SURVEY = Round(12, 1 / 10)
CLOSER = (Round(6, 1 / 8), Round(4, 1 / 5), Round(3, 1 / 4))


class Trial(NamedTuple):
    """`GAMES_A_FORCE` games with one rolled force."""

    points: int
    force: int


class Bid(Struct, frozen=True):
    """How the forces rolled for some points have fared."""

    points: int
    forces: int = 0
    wins: int = 0

    @property
    def games(self) -> int:
        return self.forces * GAMES_A_FORCE

    @property
    def chance(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.wins, self.games)


class Bidding(Struct, frozen=True):
    fair: int | None = None
    """None if no legal bid is within `FAIR` of even."""
    bids: tuple[Bid, ...] = ()
    """Those that were tried, from the least. Empty for a force that is not bid for."""


Play = Callable[[Sequence[Trial]], Iterable[int]]
"""Gives the games won in each trial."""


def most_games(legal: Sequence[int], games: int) -> int:
    """The games that a search plays, unless it ends early."""
    forces = sum(min(r.bids, len(legal)) * _forces(r, games) for r in (SURVEY, *CLOSER))
    return forces * GAMES_A_FORCE


def find_fair_bid(legal: Sequence[int], games: int, play: Play, even: float = 0.5) -> Bidding:
    tried: dict[int, Bid] = {}

    def play_round(bids: Sequence[int], forces: int) -> None:
        trials = list(_trials([tried.get(points, Bid(points)) for points in bids], forces))
        for trial, wins in zip(trials, play(trials), strict=True):
            bid = tried.get(trial.points, Bid(trial.points))
            tried[bid.points] = Bid(bid.points, bid.forces + 1, bid.wins + wins)

    def unevenness(points: int) -> float:
        return abs(_likely_chance(points, tried.values()) - even)

    play_round(_spread(legal, SURVEY.bids), _forces(SURVEY, games))
    for closer in CLOSER:
        if _all_lopsided(list(tried.values()), even):
            break
        play_round(sorted(legal, key=unevenness)[: closer.bids], _forces(closer, games))
    # A bid that was only surveyed may look even by luck.
    enough = _forces(CLOSER[-1], games)
    fair = [b.points for b in tried.values() if b.forces >= enough and is_fair(b.chance, even)]
    bids = tuple(tried[points] for points in sorted(tried))
    return Bidding(min(fair, key=unevenness, default=None), bids)


def is_fair(chance: float, even: float) -> bool:
    return round(abs(chance - even), 6) <= FAIR


def _forces(stage: Round, games: int) -> int:
    return max(FEWEST_FORCES, ceil(games * stage.share / GAMES_A_FORCE))


def _trials(bids: Sequence[Bid], forces: int) -> Iterator[Trial]:
    for bid in bids:
        for force in range(bid.forces, bid.forces + forces):
            yield Trial(bid.points, force)


def _spread(legal: Sequence[int], count: int) -> list[int]:
    """Bids at even steps, from the least to the most."""
    last = len(legal) - 1
    return sorted({legal[round(last * step / (count - 1))] for step in range(count)})


def _likely_chance(points: int, tried: Iterable[Bid]) -> float:
    """A bid's chance, from its own games and, with far less weight, those of the bids near it."""
    wins = games = 0.0
    for bid in tried:
        weight = 1 / (1 + 3 * abs(bid.points - points) ** 3)
        wins += weight * bid.wins
        games += weight * bid.games
    return wins / games


def _all_lopsided(tried: Sequence[Bid], even: float) -> bool:
    """Whether every bid is surely too weak, or every bid surely too strong."""
    too_weak = all(bid.interval[1] < even - FAIR for bid in tried)
    return too_weak or all(bid.interval[0] > even + FAIR for bid in tried)
