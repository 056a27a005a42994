"""Sharing work among processes that give their results in order and never outlive their parent.

The standard pools wait for their workers through threads and locks, which a second Ctrl-C leaves
held for ever. This one has only a pipe to each worker, and kills them when it is done.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Generic, NamedTuple, Self, TypeVar, cast

from hulkgen.cores import cores
from hulkgen.errors import Refusal, heeding, warn

Item = TypeVar("Item")
Result = TypeVar("Result")

AHEAD = 4
"""The results that may wait for each worker, so that memory does not grow with the work."""


class _Answer(NamedTuple):
    value: Any
    error: Exception | None
    cautions: list[str]


class Pool(Generic[Item, Result]):
    """Workers that each call `start(*setup)` once, for the function that they apply to each item.

    Use it in a `with`, from one thread. `start`, `setup`, the items and the results must pickle.
    With one worker, or one core, the work is done in this process.
    """

    def __init__(
        self,
        start: Callable[..., Callable[[Item], Result]],
        *setup: object,
        most_workers: int | None = None,
    ) -> None:
        self._start, self._setup = start, setup
        self._size = cores() if most_workers is None else min(most_workers, cores())
        self._workers: dict[Connection, BaseProcess] = {}
        self._busy: dict[Connection, int] = {}
        self._work_here: Callable[[Item], Result] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def map(self, items: Iterable[Item]) -> Iterator[Result]:
        """Each item's result in turn, with its cautions and errors as if it were made here."""
        if self._size < 2:
            self._work_here = self._work_here or self._start(*self._setup)
            yield from map(self._work_here, items)
            return
        if self._busy:  # An earlier map was left unfinished.
            self._stop()
        if not self._workers:
            self._launch()
        for answer in self._answers(enumerate(items)):
            for caution in answer.cautions:
                warn(caution)
            if answer.error:
                raise answer.error
            yield answer.value

    def _answers(self, numbered: Iterator[tuple[int, Item]]) -> Iterator[_Answer]:
        early: dict[int, _Answer] = {}
        due = 0
        while True:
            idle = [pipe for pipe in self._workers if pipe not in self._busy]
            room = max(0, AHEAD * self._size - len(early))
            for pipe, (number, item) in zip(idle, islice(numbered, room), strict=False):
                self._busy[pipe] = number
                with _noticing_a_dead_worker():
                    pipe.send(item)
            if due in early:
                yield early.pop(due)
                due += 1
            elif self._busy:
                for pipe in cast(list[Connection], wait(list(self._busy))):
                    with _noticing_a_dead_worker():
                        early[self._busy[pipe]] = pipe.recv()
                    del self._busy[pipe]
            else:
                return

    def _launch(self) -> None:
        # A fork starts warm, but could copy a lock that another thread holds.
        can_fork = sys.platform == "linux" and threading.active_count() == 1
        context: Any = multiprocessing.get_context("fork" if can_fork else "spawn")
        for _ in range(self._size):
            ours, theirs = context.Pipe()
            arguments = (theirs, self._start, self._setup)
            worker = context.Process(target=_serve, args=arguments, daemon=True)
            with _ctrl_c_held(), theirs:
                worker.start()
                self._workers[ours] = worker

    def _stop(self) -> None:
        with _ctrl_c_held():
            for pipe, worker in self._workers.items():
                worker.kill()
                worker.join()
                pipe.close()
            self._workers.clear()
            self._busy.clear()


@contextmanager
def _noticing_a_dead_worker() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        cause = "one of the processes that share the work was stopped"
        raise Refusal(cause, "The computer may be short of memory. Try again.") from None


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Put off Ctrl-C until the block ends. A worker started inside is born deaf to it."""
    if sys.platform == "win32":
        yield
        return
    earlier = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, earlier)


def _serve(pipe: Connection, start: Callable[..., Any], setup: tuple[object, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.
    threading.Thread(target=_die_with_parent, daemon=True).start()
    work = None
    with suppress(EOFError, OSError):
        while True:
            item = pipe.recv()
            cautions: list[str] = []
            try:
                with heeding(cautions.append):
                    work = work or start(*setup)
                    answer = _Answer(work(item), None, cautions)
            except Exception as error:
                error.add_note(f"In a worker:\n{traceback.format_exc()}")
                answer = _Answer(None, error, cautions)
            pipe.send(answer)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
