"""What is slow to work out and never changes, kept in the player's cache folder between runs."""

import pickle
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

from platformdirs import user_cache_path

T = TypeVar("T")


def cache_folder(*parts: str) -> Path:
    return user_cache_path("hulkgen", appauthor=False).joinpath(*parts)


def cached(file: Path, make: Callable[[], T]) -> T:
    """The file's name must change with all that the value follows from. It may be lost at will."""
    with suppress(Exception):  # A damaged file can raise anything.
        return cast(T, pickle.loads(file.read_bytes()))
    value = make()
    with suppress(Exception):  # So can pickling what a library made.
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(value))
    return value
