"""How the product says no, and how it warns."""

import warnings
from collections.abc import Iterable
from os import PathLike

LONGEST_QUOTE = 60
MOST_CHOICES = 24


class Refusal(Exception):
    """Something a player asked for cannot be done. The text names the cause and the way out."""

    def __init__(
        self,
        cause: str,
        way_out: str = "",
        *,
        file: str | PathLike[str] | None = None,
        line: int | None = None,
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.way_out = way_out
        self.file = None if file is None else str(file)
        self.line = line

    def __str__(self) -> str:
        cause = self.cause if self.cause.endswith((".", "?", ":")) else f"{self.cause}."
        return f"{place(self.file, self.line)}{cause} {self.way_out}".rstrip()


class Caution(UserWarning):
    """The work goes on, but the player should know something."""


def warn(message: str) -> None:
    warnings.warn(message, Caution, stacklevel=2)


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
