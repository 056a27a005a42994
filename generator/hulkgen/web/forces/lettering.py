"""Telling a player, while he can still change it, that a name will not print."""

from collections.abc import Iterable

from hulkgen.errors import heeding, quoted, warn
from hulkgen.render.canvas import printable


def unprintable(name: str) -> str:
    """A caution, or nothing if the font has every letter of the name."""
    lacks: list[str] = []
    with heeding(lacks.append):
        printed = printable(name)
    if not lacks:
        return ""
    return (
        f"The printed pages lack some letters of {quoted(name)}, and will show {quoted(printed)}."
    )


def warn_of_unprintable(names: Iterable[str]) -> None:
    for caution in filter(None, map(unprintable, names)):
        warn(caution)
