"""Many games of one mission, on every core."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from threading import Event

from msgspec import Struct

from hulkgen.advice import advice
from hulkgen.app.done import job
from hulkgen.app.missions.orders import one_of
from hulkgen.app.pool import Pool
from hulkgen.app.simulating.rolled_forces import RolledForces
from hulkgen.app.simulating.workers import Games, Played, Work, Worker
from hulkgen.errors import Misuse
from hulkgen.missions.model import Mission
from hulkgen.play.bidding import Bidding, Trial, find_fair_bid, most_games
from hulkgen.play.findings import Findings, MarinePlayer, Players, StealerPlayer
from hulkgen.play.series import Tally
from hulkgen.play.setup import prepare

USUAL_GAMES = 400
MOST_GAMES = 100_000
GAMES_AT_A_TIME = 5

Progress = Callable[[int, int], object]
"""Is told the games played so far, and the most that will be."""


class Series(Struct, frozen=True):
    """The games that a player asks for."""

    seed: str
    games: int = USUAL_GAMES
    marines: str | None = None
    stealers: str | None = None
    """None: `solo` in a solo mission, and otherwise `veteran`."""
    fair_bid: bool = False


class Cancelled(Exception):
    """The caller's `stop` was set."""


@job
def simulate(
    mission: Mission,
    series: Series,
    *,
    log: Callable[[bytes], object] | None = None,
    progress: Progress | None = None,
    stop: Event | None = None,
) -> Findings:
    """What the games come to. `log` is given their records in order, a few lines at a time."""
    if type(series.games) is not int or not 1 <= series.games <= MOST_GAMES:
        raise Misuse(advice("{games} must be 1 to {most}", most=MOST_GAMES))
    players = players_for(mission, series)
    legal = RolledForces(mission).legal_bids() if series.fair_bid else range(0)
    count = _Count(series.games + most_games(legal, series.games), progress, stop)
    tally, bidding = Tally(mission.sides[0].id), None
    most_workers = None if legal else ceil(series.games / GAMES_AT_A_TIME)
    pool: Pool[Work, Played] = Pool(
        Worker, mission, series.seed, players, most_workers=most_workers
    )

    def wins_in(trials: Sequence[Trial]) -> Iterator[int]:
        for played in map(count, pool.map(trials)):
            yield sum(outcome.winner == tally.side for outcome in played.outcomes)

    with pool:
        for played in map(count, pool.map(_in_handfuls(series.games, log is not None))):
            for outcome in played.outcomes:
                tally.add(outcome)
            if log:
                log(played.log)
        if series.fair_bid:
            bidding = find_fair_bid(legal, series.games, wins_in) if legal else Bidding()
    count.finish()
    return Findings(mission, series.seed, players, tally, bidding)


def players_for(mission: Mission, series: Series) -> Players:
    """Who plays each side, or a refusal that names what cannot be simulated."""
    marines = one_of(series.marines, MarinePlayer, "marines")
    stealers = one_of(series.stealers, StealerPlayer, "stealers")
    usual: StealerPlayer = "solo" if prepare(mission).solo else "veteran"
    return Players(marines or "veteran", stealers or usual)


def _in_handfuls(games: int, logged: bool) -> Iterator[Games]:
    for first in range(0, games, GAMES_AT_A_TIME):
        yield Games(range(first, min(first + GAMES_AT_A_TIME, games)), logged)


class _Count:
    """Reports each handful of games as it passes, and stops the work when asked to."""

    def __init__(self, most: int, progress: Progress | None, stop: Event | None) -> None:
        self.played, self.most, self.progress, self.stop = 0, most, progress, stop

    def __call__(self, handful: Played) -> Played:
        if self.stop and self.stop.is_set():
            raise Cancelled
        self.played += len(handful.outcomes)
        if self.progress:
            self.progress(self.played, self.most)
        return handful

    def finish(self) -> None:
        if self.progress and self.played < self.most:
            self.progress(self.most, self.most)
