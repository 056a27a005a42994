"""The games that one job plays: counted for its progress bar, and stopped when it is."""

from collections.abc import Callable, Iterable, Iterator
from threading import Event
from typing import TYPE_CHECKING

from hulkgen.play.games import Handful, play_all
from hulkgen.play.outcome import Outcome

if TYPE_CHECKING:
    from hulkgen.app.balancing.rolls import Rolled

Progress = Callable[[int, int], object]
"""Is told the games played so far, and the most that will be."""


Key = tuple[bytes, str]
"""What tells one handful from another: its set-up, and its first seed."""


class Cancelled(Exception):
    """The caller's `stop` was set."""


class Games:
    def __init__(
        self, most: int = 0, progress: Progress | None = None, stop: Event | None = None
    ) -> None:
        self.most, self._progress, self._stop = most, progress, stop
        self.played = 0
        self.meanwhile: Callable[[], object] = lambda: None
        """Other work, which is done while the outlook's games are played."""
        self.trials: dict[Key, list[Outcome]] = {}
        self.forces: dict[object, dict[tuple[int, int], Rolled | None]] = {}
        """What each `Curve` has rolled."""

    def play(self, handfuls: Iterable[Handful]) -> Iterator[list[Outcome]]:
        for outcomes in play_all(handfuls):
            if self._stop and self._stop.is_set():
                raise Cancelled
            self.played += len(outcomes)
            if self._progress and self.played < self.most:
                self._progress(self.played, self.most)
            yield outcomes

    def finish(self) -> None:
        if self._progress and self.played:
            self._progress(self.most, self.most)
