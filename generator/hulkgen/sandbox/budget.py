"""What filling in one template may cost. The unit is a character of text that it handles."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from jinja2 import Undefined
from jinja2.exceptions import SecurityError

T = TypeVar("T")

STEP = 40
"""The cost of one operation, or of one item of a list."""
MOST = 4_000_000
PASSINGS = 4
LARGEST_NUMBER = 10**18

_left: ContextVar[list[int] | None] = ContextVar("budget", default=None)


@contextmanager
def budget(values: Iterable[object]) -> Iterator[None]:
    """A fresh budget for the block. A template filled from within another shares that one's.

    It has room to pass on the text that it is given, such as the picture of a large board.
    """
    earlier = _left.set(_left.get() or [MOST + PASSINGS * _text_in(list(values))])
    try:
        yield
    finally:
        _left.reset(earlier)


def _text_in(value: object) -> int:
    if isinstance(value, list | tuple):
        return sum(map(_text_in, value))
    return len(value) if isinstance(value, str) else 0


def spend(cost: int) -> None:
    if left := _left.get():
        left[0] -= cost
        if left[0] < 0:
            raise SecurityError("it takes more steps or text than the limit")


def spend_on(value: object) -> int:
    """Pay for all the text that a value could be written as, and give the price."""
    if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
        raise SecurityError("a number is over the limit")
    if isinstance(value, Mapping):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple | range):
        spend(STEP * len(value))
        return STEP * len(value) + sum(map(spend_on, value))
    cost = 0 if isinstance(value, Undefined) else len(str(value))
    spend(cost)
    return cost


def paid_for(value: T) -> T:
    spend_on(value)
    return value
