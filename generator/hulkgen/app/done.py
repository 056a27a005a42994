"""What a job gives back: its result, with its cautions as data."""

from collections.abc import Callable
from functools import wraps
from typing import Generic, ParamSpec, TypeVar

from msgspec import Struct

from hulkgen.errors import Refusal, heeding, refusing_bad_paths, warn

T = TypeVar("T")
P = ParamSpec("P")


class Done(Struct, Generic[T], frozen=True):
    value: T
    cautions: tuple[str, ...] = ()

    def heeded(self) -> T:
        """The result, once its cautions have been passed on to whoever is listening."""
        for caution in self.cautions:
            warn(caution)
        return self.value


def job(work: Callable[P, T]) -> Callable[P, Done[T]]:
    """`work`, made to return each of its cautions once. A refusal passes them on as it goes."""

    @wraps(work)
    def run(*args: P.args, **kwargs: P.kwargs) -> Done[T]:
        cautions: list[str] = []
        try:
            with heeding(cautions.append), refusing_bad_paths():
                value = work(*args, **kwargs)
        except Refusal:
            for caution in dict.fromkeys(cautions):
                warn(caution)
            raise
        return Done(value, tuple(dict.fromkeys(cautions)))

    return run
