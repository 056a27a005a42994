"""What filling in one template may cost. The unit is a character of text that it makes."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import chain
from time import thread_time

from jinja2 import Undefined
from jinja2.exceptions import SecurityError

STEP = 40
"""The cost of one operation, or of one item of a list."""
MOST = 4_000_000
PASSINGS = 4
LARGEST_NUMBER = 10**18
MOST_SECONDS = 0.6
"""Of processor time. It stops what the count cannot see, such as endless long comparisons."""


class _Budget:
    def __init__(self, left: int, timed: bool) -> None:
        self.left = left
        self.deadline = thread_time() + MOST_SECONDS if timed else None


_current: ContextVar[_Budget | None] = ContextVar("budget", default=None)


@contextmanager
def budget(values: Iterable[object], timed: bool) -> Iterator[None]:
    """A fresh budget for the block. A template filled from within another shares that one's.

    It has room to pass on the text that it is given, such as the picture of a large board.
    """
    left = MOST + PASSINGS * _text_in(values)
    earlier = _current.set(_current.get() or _Budget(left, timed))
    try:
        yield
    finally:
        _current.reset(earlier)


def _text_in(values: Iterable[object]) -> int:
    length = 0
    for value in values:
        if isinstance(value, str):
            length += len(value)
        elif isinstance(value, list | tuple):
            length += _text_in(value)
    return length


def spend(cost: int) -> None:
    if current := _current.get():
        current.left -= abs(cost)
        if current.left < 0 or (current.deadline and thread_time() > current.deadline):
            raise SecurityError("it takes more steps or text than the limit")


def spend_on(value: object) -> int:
    """Pay for all the text that a value could be written as, and give the price."""
    parts: Iterator[object] = iter(())
    if isinstance(value, Undefined):
        cost = 0
    elif isinstance(value, str):
        cost = len(value)
    elif isinstance(value, int):
        if abs(value) > LARGEST_NUMBER:
            raise SecurityError("a number is over the limit")
        cost = len(str(value))
    elif isinstance(value, list | tuple):
        cost, parts = STEP * len(value), iter(value)
    elif isinstance(value, Mapping):
        cost, parts = STEP * len(value), chain(value, value.values())
    else:
        cost = len(repr(value))
    spend(cost)
    return cost + sum(map(spend_on, parts))
