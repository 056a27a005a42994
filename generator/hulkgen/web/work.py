"""Long jobs, done on their own threads so that every page still answers."""

import logging
import secrets
from collections.abc import Callable, Hashable
from threading import Event, Lock, Thread
from typing import Any

from hulkgen.app.home.folder import Folder
from hulkgen.errors import Refusal, heeding

MOST_AT_ONCE = 2
REMEMBERED = 12
PATIENCE_SECONDS = 1.0
"""A job that ends so soon after its first report needs no page of its own."""
PATIENCE_FOR_A_REDRAW = 10.0
"""A job that is usually short keeps the player on his page for longer."""


class Stopped(Exception):
    """The player stopped the job."""


class Work:
    """One job. `then` is the page that shows its result, and `back` the one that it came from."""

    def __init__(self, key: Hashable, title: str, then: str, back: str) -> None:
        self.id = secrets.token_hex(8)
        self.key, self.title, self.then, self.back = key, title, then, back
        self.done, self.total, self.doing = 0, 0, ""
        self.is_wanted = True
        """False for a job that was begun ahead, until a page asks for it."""
        self.result: Any = None
        self.refusal: Refusal | None = None
        self.cautions: list[str] = []
        self.begun, self.stopping, self.ended = Event(), Event(), Event()

    @property
    def succeeded(self) -> bool:
        return self.ended.is_set() and not self.refusal

    def report(self, done: int, total: int, doing: str = "") -> None:
        """Called by the job as it goes. It is also where a job that has been stopped ends."""
        if self.stopping.is_set():
            raise Stopped
        self.done, self.total, self.doing = done, total, doing
        self.begun.set()

    def awaited(self, is_long: bool = True) -> Any:
        """Its result, or else `Underway`. A refusal at its start is raised here."""
        self.begun.wait()
        if not self.ended.wait(PATIENCE_SECONDS if is_long else PATIENCE_FOR_A_REDRAW):
            raise Underway(self)
        if self.refusal:
            raise self.refusal
        return self.result

    def report_games(self, played: int, most: int) -> None:
        self.report(played, most, f"{played:,} games played")


class Underway(Exception):
    """A page needs the result of a job that has not ended, so the player is sent to wait for it."""

    def __init__(self, work: Work) -> None:
        super().__init__(work.title)
        self.work = work


class Works:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._works: list[Work] = []
        self._lock = Lock()

    @property
    def running(self) -> list[Work]:
        return [work for work in self._works if work.is_wanted and not work.ended.is_set()]

    def with_id(self, id: str) -> Work | None:
        return next((work for work in self._works if work.id == id), None)

    def with_key(self, key: Hashable) -> Work | None:
        """The job for this key that is running or has succeeded."""
        usable = (work for work in self._works if not (work.refusal or work.stopping.is_set()))
        return next((work for work in usable if work.key == key), None)

    def start(
        self, key: Hashable, title: str, do: Callable[[Work], object], *, then: str, back: str
    ) -> Work:
        """The job for `key`, begun now unless it has been already. `do` has no request to read."""
        with self._lock:
            if earlier := self.with_key(key):
                earlier.is_wanted = True
                return earlier
            if len(self.running) >= MOST_AT_ONCE:
                cause = f"{MOST_AT_ONCE} long jobs are running, which is the limit"
                raise Refusal(cause, "Wait for one of them to end, or stop it.")
            return self._begin(Work(key, title, then, back), do)

    def start_ahead(
        self, key: Hashable, title: str, do: Callable[[Work], object], *, then: str, back: str
    ) -> None:
        """Begin a job that may be asked for next. It is not shown, and gives way to any other."""
        with self._lock:
            if not self.running and not self.with_key(key):
                work = Work(key, title, then, back)
                work.is_wanted = False
                self._begin(work, do)

    def stop_all(self) -> None:
        for work in self._works:
            work.stopping.set()

    def _begin(self, work: Work, do: Callable[[Work], object]) -> Work:
        going = [each for each in self._works if not each.ended.is_set()]
        for each in going:
            if not each.is_wanted:
                each.stopping.set()
        # A guess that was not taken up must not push out a result that a page shows.
        ended = [each for each in self._works if each.is_wanted and each not in going]
        self._works = [*ended[-REMEMBERED:], *going, work]
        Thread(target=self._run, args=(work, do), daemon=True).start()
        return work

    def _run(self, work: Work, do: Callable[[Work], object]) -> None:
        try:
            with self._folder.fence(), heeding(work.cautions.append):
                work.result = do(work)
        except Stopped:
            work.refusal = Refusal("it was stopped before it ended")
        except Refusal as refusal:
            work.refusal = refusal
        except Exception as error:
            logging.getLogger(__name__).exception("A long job failed")
            work.refusal = Refusal(f"hulkgen met a fault of its own ({type(error).__name__})")
        finally:
            work.ended.set()
            work.begun.set()
