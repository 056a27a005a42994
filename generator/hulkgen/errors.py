"""How the product says no, and how it warns."""

import errno
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from os import PathLike

from hulkgen.advice import choices_in

LONGEST_QUOTE = 60
MOST_CHOICES = 24

_listener: ContextVar[Callable[[str], object] | None] = ContextVar("listener", default=None)


class Refusal(Exception):
    """Something a player asked for cannot be done. The text names the cause and the way out."""

    def __init__(
        self,
        cause: str,
        way_out: str = "",
        *,
        file: str | PathLike[str] | None = None,
        line: int | None = None,
        about: str | None = None,
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.way_out = way_out
        self.file = None if file is None else str(file)
        self.line = line
        self.about = about

    @property
    def choices(self) -> list[str]:
        """The player's choices that it concerns, the likeliest to be at fault first."""
        named = choices_in(self.cause) + choices_in(self.way_out)
        return list(dict.fromkeys([self.about, *named] if self.about else named))

    def __str__(self) -> str:
        cause = self.cause if self.cause.endswith((".", "?", ":")) else f"{self.cause}."
        return f"{place(self.file, self.line)}{cause} {self.way_out}".rstrip()


class Misuse(Refusal):
    """A request that contradicts itself. The command line counts it as wrong usage."""


@contextmanager
def concerning(choice: str) -> Iterator[None]:
    """A refusal raised inside is about this choice, unless it names its own."""
    try:
        yield
    except Refusal as refusal:
        refusal.about = refusal.about or choice
        raise


@contextmanager
def refusing_bad_paths() -> Iterator[None]:
    """Whatever the system has against a file's name becomes a refusal."""
    try:
        yield
    except OSError as error:
        if not isinstance(error.filename, str | PathLike):
            raise
        way_out = path_advice(error, "Check the name, and that you may use its folder.")
        raise Refusal(f"cannot use it: {error.strerror}", way_out, file=error.filename) from None


def path_advice(error: OSError, otherwise: str) -> str:
    """The way out of a fault in a file's name."""
    if error.errno == errno.ENAMETOOLONG:
        return "Choose a shorter name."
    if error.errno == errno.ELOOP:
        return "A link leads back to itself: remove it, or choose another name."
    return otherwise


class Caution(UserWarning):
    """The work goes on, but the player should know something."""


def warn(message: str) -> None:
    """Tell this thread's listener or, with none, raise a Python warning."""
    if listener := _listener.get():
        listener(message)
    else:
        warnings.warn(message, Caution, stacklevel=2)


@contextmanager
def heeding(listener: Callable[[str], object]) -> Iterator[None]:
    """Give `listener` the cautions raised inside. Other threads keep their own."""
    earlier = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(earlier)


def place(file: str | None, line: int | None) -> str:
    """The start of a message: `force.yaml, line 9: `."""
    parts = [part for part in (file, f"line {line}" if line else None) if part]
    return f"{', '.join(parts)}: " if parts else ""


def quoted(text: str) -> str:
    """A player's text inside a one-line message."""
    flat = " ".join(text.split())
    return f"'{flat[:LONGEST_QUOTE]}…'" if len(flat) > LONGEST_QUOTE else f"'{flat}'"


def suggest(word: str, choices: Iterable[str]) -> str:
    """The way out of a misspelt name: the nearest choice, or else the choices."""
    from difflib import get_close_matches

    known = list(choices)
    if near := get_close_matches(word[:LONGEST_QUOTE].lower(), known, n=1):
        return f"Did you mean '{near[0]}'?"
    more = ", …" if len(known) > MOST_CHOICES else "."
    return f"Choose from: {', '.join(known[:MOST_CHOICES])}{more}" if known else "Remove it."
