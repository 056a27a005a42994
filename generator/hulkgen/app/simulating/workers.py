"""What each process does: it plays a few games of the mission, or of it with another force."""

from functools import cached_property
from typing import NamedTuple

from msgspec import json, structs

from hulkgen.app.simulating.rolled_forces import RolledForces
from hulkgen.missions.model import Mission
from hulkgen.play.bidding import GAMES_A_FORCE, Trial
from hulkgen.play.findings import Players
from hulkgen.play.game import play_game
from hulkgen.play.outcome import Outcome
from hulkgen.play.series import game_seed, record_of
from hulkgen.play.setup import Setup, prepare


class Games(NamedTuple):
    """Some games of the mission as it stands."""

    numbers: range
    logged: bool


class Played(NamedTuple):
    outcomes: list[Outcome]
    log: bytes = b""


Work = Games | Trial


class Worker:
    def __init__(self, mission: Mission, seed: str, players: Players) -> None:
        self.mission, self.seed, self.players = mission, seed, players
        self.setup = prepare(mission)

    def __call__(self, work: Work) -> Played:
        return self._trial(work) if isinstance(work, Trial) else self._games(work)

    @cached_property
    def _forces(self) -> RolledForces:
        return RolledForces(self.mission)

    def _games(self, games: Games) -> Played:
        outcomes, lines = [], []
        for number in games.numbers:
            outcome = self._play(self.setup, game_seed(self.seed, number), games.logged)
            outcomes.append(structs.replace(outcome, events=[]))
            if games.logged:
                lines.append(json.encode(record_of(outcome)) + b"\n")
        return Played(outcomes, b"".join(lines))

    def _trial(self, trial: Trial) -> Played:
        seed = f"{self.seed}-bid-{trial.points}-{trial.force}"
        setup = self.setup.with_force(self._forces.mission_for(trial.points, seed))
        return Played([self._play(setup, game_seed(seed, n), False) for n in range(GAMES_A_FORCE)])

    def _play(self, setup: Setup, seed: str, record: bool) -> Outcome:
        return play_game(setup, seed, self.players.marines, self.players.stealers, record)
