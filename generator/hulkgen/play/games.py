"""Whole games between the computer's players, on every core."""

import os
import threading
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Literal, NamedTuple

from msgspec import Struct, json

from hulkgen.cores import cores
from hulkgen.play.outcome import Outcome
from hulkgen.play.series import game_seed
from hulkgen.play.setup import Setup
from hulkgen.play.wasm import Engine, Fault

MarinePlayer = Literal["veteran", "novice", "master"]
StealerPlayer = Literal["veteran", "novice", "master", "solo"]

GAMES_AT_A_TIME = 20
MOST_THREADS = 8
"""Each has an instance of the engine, with its own tables."""
AHEAD = 10
"""The handfuls that may wait for each thread, so that memory does not grow with the work."""


class Players(Struct, frozen=True):
    """The levels of the first side, and of its enemies."""

    marines: MarinePlayer = "veteran"
    stealers: StealerPlayer = "veteran"

    @property
    def are_equals(self) -> bool:
        """The solo rules count as a veteran's match, since an outlook sets one against them."""
        return self.marines == ("veteran" if self.stealers == "solo" else self.stealers)


def usual_players(setup: Setup) -> Players:
    return Players(
        "novice" if setup.is_a_lesson else "veteran", "solo" if setup.solo else "veteran"
    )


class Handful(NamedTuple):
    """The games of one call. The same seed and players always give the same game."""

    setup: Setup
    seeds: Sequence[str]
    players: Players
    records: bool = False


def in_handfuls(
    setup: Setup, seed: str, games: int, players: Players, records: bool = False
) -> Iterator[Handful]:
    """A series of games, in calls that are each soon over."""
    size = GAMES_AT_A_TIME // (4 if records else 1)
    if "master" in (players.marines, players.stealers):
        size = 1
    for first in range(0, games, size):
        seeds = [game_seed(seed, number) for number in range(first, min(first + size, games))]
        yield Handful(setup, seeds, players, records)


def play_game(setup: Setup, seed: str, players: Players, record: bool = False) -> Outcome:
    return begin(Handful(setup, [seed], players, record)).result()[0]


def play_all(handfuls: Iterable[Handful]) -> Iterator[list[Outcome]]:
    """The outcomes of each handful in turn. Those not yet begun are dropped if the caller stops."""
    begun: deque[Future[list[Outcome]]] = deque()
    try:
        for handful in handfuls:
            begun.append(begin(handful))
            if len(begun) > AHEAD * len(_tables.threads):
                yield begun.popleft().result()
        while begun:
            yield begun.popleft().result()
    finally:
        for future in begun:
            future.cancel()


def begin(handful: Handful) -> Future[list[Outcome]]:
    """Have a thread play some games while the caller goes on."""
    future: Future[list[Outcome]] = Future()
    _tables.open()
    _tables.waiting.put((handful, future))
    return future


class _Tables:
    """Threads that last, so that each keeps what it has worked out about a mission.

    They are daemons, which the standard pool's are not: Ctrl-C need not wait for a game to end.
    """

    def __init__(self) -> None:
        self.waiting: SimpleQueue[tuple[Handful, Future[list[Outcome]]]] = SimpleQueue()
        self.threads: list[threading.Thread] = []
        self._opening = threading.Lock()

    def open(self) -> None:
        with self._opening:
            while len(self.threads) < min(cores(), MOST_THREADS):
                self.threads.append(threading.Thread(target=self._serve, daemon=True))
                self.threads[-1].start()

    def _serve(self) -> None:
        engines: dict[str, Engine] = {}
        while True:
            handful, future = self.waiting.get()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(_play(engines, handful))
                except Exception as error:
                    future.set_exception(error)


def _play(engines: dict[str, Engine], handful: Handful) -> list[Outcome]:
    setup, seeds, players, records = handful
    if setup.module not in engines:
        engines[setup.module] = Engine(setup.module)
    levels = [players.marines, *[players.stealers] * (len(setup.sides) - 1)]
    series = {"mission": setup.sent, "seeds": seeds, "levels": levels, "records": records}
    try:
        return json.decode(engines[setup.module].ask({"series": series}), type=list[Outcome])
    except Fault as fault:
        del engines[setup.module]
        if len(seeds) == 1:
            raise Fault(f"in the game with the seed '{seeds[0]}': {fault}") from None
    # One at a time, to find which game it was.
    return [_play(engines, handful._replace(seeds=[seed]))[0] for seed in seeds]


_tables = _Tables()
if hasattr(os, "register_at_fork"):
    # A forked child has none of its parent's threads.
    os.register_at_fork(after_in_child=lambda: _Tables.__init__(_tables))
