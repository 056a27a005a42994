"""Keeping a thread's reading inside some folders, whatever the files in them point to."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from hulkgen.errors import Refusal

_allowed: ContextVar[tuple[Path, ...]] = ContextVar("allowed", default=())


@contextmanager
def fenced(*folders: Path) -> Iterator[None]:
    earlier = _allowed.set(tuple(folder.resolve() for folder in folders))
    try:
        yield
    finally:
        _allowed.reset(earlier)


def is_in_reach(path: Path) -> bool:
    """Whether the path, with its links followed, is inside the fence. With no fence, all are."""
    allowed = _allowed.get()
    return not allowed or any(Path(os.path.realpath(path)).is_relative_to(a) for a in allowed)


def check_in_reach(path: Path) -> None:
    if not is_in_reach(path):
        cause = "this is outside the app's folder, so it is not read"
        raise Refusal(cause, "Copy it into the folder.", file=path)
