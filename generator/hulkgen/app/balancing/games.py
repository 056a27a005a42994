"""Games of one mission after another, on every core."""

from collections.abc import Iterator
from threading import Event
from typing import NamedTuple

from hulkgen.app.pool import Pool
from hulkgen.app.simulating.series import GAMES_AT_A_TIME, Cancelled, Progress
from hulkgen.missions.model import Mission
from hulkgen.play.game import play_game
from hulkgen.play.outcome import Outcome
from hulkgen.play.series import Tally
from hulkgen.play.setup import Setup, prepare


class Handful(NamedTuple):
    mission: Mission
    numbers: range


class Table:
    """One process. It keeps its set-up for as long as the mission stays the same."""

    def __init__(self) -> None:
        self.setup: Setup | None = None

    def __call__(self, handful: Handful) -> list[Outcome]:
        mission = handful.mission
        if self.setup is None:
            self.setup = prepare(mission)
        elif self.setup.mission != mission:
            self.setup = self.setup.with_force(mission)
        stealers = "solo" if self.setup.solo else "veteran"
        seeds = [f"{mission.seed}-check-{number}" for number in handful.numbers]
        return [play_game(self.setup, seed, "veteran", stealers) for seed in seeds]


class Games:
    """Plays on to a number of games, and tells `progress` of each handful."""

    def __init__(
        self,
        pool: Pool[Handful, list[Outcome]],
        most: int,
        progress: Progress | None,
        stop: Event | None,
    ) -> None:
        self.pool, self.most, self.progress, self.stop = pool, most, progress, stop
        self.played = 0

    def play(self, mission: Mission, tally: Tally, until: int) -> None:
        for outcomes in self.pool.map(_handfuls(mission, tally.games, until)):
            if self.stop and self.stop.is_set():
                raise Cancelled
            for outcome in outcomes:
                tally.add(outcome)
            self.played += len(outcomes)
            if self.progress:
                self.progress(min(self.played, self.most), self.most)

    def finish(self) -> None:
        if self.progress and self.played < self.most:
            self.progress(self.most, self.most)


def _handfuls(mission: Mission, first: int, until: int) -> Iterator[Handful]:
    for start in range(first, until, GAMES_AT_A_TIME):
        yield Handful(mission, range(start, min(start + GAMES_AT_A_TIME, until)))
