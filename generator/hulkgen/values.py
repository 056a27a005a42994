"""Small value types that every part shares."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Self, TypeVar
from unicodedata import normalize

from msgspec import Meta, Struct, field

T = TypeVar("T")

Square = tuple[int, int, int]
"""x, y, deck. y grows downward, and deck 0 is the top."""

Id = Annotated[str, "id"]
"""Text that the loader tidies with `to_id`, so that `Assault Cannon` is `assault-cannon`."""

MOST_COUNTED = 10_000
Count = Annotated[int, Meta(ge=0, le=MOST_COUNTED)]

FIRST_EDITION = "first"

_GAPS = re.compile(r"[\s_\-‐-―]+")
_QUOTES = str.maketrans("", "", "'\"‘’“”")
_SPELLINGS = {
    "armor": "armour",
    "color": "colour",
    "colors": "colours",
    "gray": "grey",
    "center": "centre",
}


@lru_cache(maxsize=1024)
def to_id(text: str) -> str:
    words = _GAPS.split(text.lower().translate(_QUOTES))
    return "-".join(_SPELLINGS.get(word, word) for word in words if word)


def id_meant(typed: str, known: Iterable[str] | Mapping[str, str]) -> str:
    """The known id that a player means, whatever the case, the spaces and the hyphens.

    `known` is the ids, or each name with its id. A name that fits none comes back as an id.
    """
    word = to_id(typed)
    ids = known if isinstance(known, Mapping) else {name: name for name in known}
    if word in ids:
        return ids[word]
    letters = _run_together(word)
    return next((ids[name] for name in ids if _run_together(name) == letters), word)


@lru_cache(maxsize=1024)
def _run_together(name: str) -> str:
    letters = re.sub(r"[\W_]", "", normalize("NFKC", name).lower())
    for american, british in _SPELLINGS.items():
        letters = letters.replace(american, british)
    return letters


def always_written(default: T) -> T:
    """A field's default that is saved like any other value.

    `omit_defaults` compares by identity, so it leaves out a word or a float only until the value
    has been read from a file or sent to another process.
    """
    return field(default_factory=lambda: default)


class Located(str):
    """Text that remembers where it was typed. For a block, `line` is that of its first row."""

    file: str | None = None
    line: int | None = None

    @classmethod
    def at(cls, text: str, file: str | None, line: int | None) -> Self:
        located = cls(text)
        located.file, located.line = file, line
        return located


class Problem(Struct, frozen=True):
    """One broken rule, found by a check that goes on to look for the others."""

    code: str
    message: str
    line: int | None = None
    square: Square | None = None


class Table(Struct, frozen=True):
    """A table ready to print. Every cell is plain text; a † marks an unpublished figure."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    def __post_init__(self) -> None:
        if not self.columns or any(len(row) != len(self.columns) for row in self.rows):
            raise ValueError("a table's rows need as many cells as it has columns. Even them up.")


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02d}"
