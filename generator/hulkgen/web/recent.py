"""A memory of the last few results, so that a server that runs for days does not grow."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")


class Recent(Generic[T]):
    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: OrderedDict[Hashable, T] = OrderedDict()
        self._lock = Lock()
        self._making: WeakValueDictionary[Hashable, Lock] = WeakValueDictionary()

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
            return self._kept.get(key)

    def put(self, key: Hashable, value: T) -> T:
        """The value now kept: the earlier one, if another thread was first."""
        with self._lock:
            kept = self._kept.setdefault(key, value)
            if len(self._kept) > self._most:
                self._kept.popitem(last=False)
            return kept

    def keep(self, key: Hashable, make: Callable[[], T]) -> T:
        """The value, made if need be. A thread that asks while it is being made waits for it."""
        with self._lock:
            making = self._making.setdefault(key, Lock())
        with making:
            kept = self.get(key)
            return self.put(key, make()) if kept is None else kept
