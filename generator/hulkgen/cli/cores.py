"""Using more than one core."""

import os
import pickle
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from hulkgen.errors import Refusal

T = TypeVar("T")


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def alongside(work: Callable[[], T], meanwhile: Callable[[], object]) -> T:
    """The result of `work`, done on another core while this one does `meanwhile`.

    A process pool takes longer to start than this would save, so it is a bare fork. Where that is
    unsafe or fails, the work is simply done here.
    """
    if sys.platform != "linux" or cores() < 2 or threading.active_count() > 1:
        return work()
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as answer, os.fdopen(writing, "wb") as reply:
        try:
            child = os.fork()
        except OSError:
            return work()
        if child == 0:
            try:
                answer.close()
                reply.write(pickle.dumps(_outcome(work)))
                reply.close()
            finally:
                os._exit(0)
        reply.close()
        meanwhile()
        sent = answer.read()
    with suppress(ChildProcessError):
        os.waitpid(child, 0)
    outcome = pickle.loads(sent) if sent else work()
    if isinstance(outcome, Refusal):
        raise outcome
    return cast(T, outcome)


def _outcome(work: Callable[[], T]) -> T | Refusal:
    try:
        return work()
    except Refusal as refusal:
        return refusal
