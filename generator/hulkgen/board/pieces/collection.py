"""What a player has to build with: his sections, his doors and his table."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from hulkgen.board.model import Section
from hulkgen.board.pieces.shapes import HIVE, Shape
from hulkgen.errors import Refusal, quoted
from hulkgen.values import Count, Id

SMALLEST_SQUARE, LARGEST_SQUARE = 10.0, 100.0
SMALLEST_TABLE, LARGEST_TABLE = 100.0, 100_000.0

_MILLIMETRES = {
    r"mm|millimet(?:re|er)s?": 1.0,
    r"cms?|centimet(?:re|er)s?": 10.0,
    r"m|met(?:re|er)s?": 1000.0,
    r"in|ins|inch|inches|\"|''|”|″": 25.4,
    r"ft|foot|feet|'|’|′": 304.8,
}
_LENGTH = re.compile(r"([0-9]{1,7}(?:[.,][0-9]{1,6})?|[.,][0-9]{1,6}) *([^0-9 .,]*)\.?")
_FEET_AND_INCHES = re.compile(r"([0-9]{1,3}) *(?:ft|['’′]) *([0-9]{1,2}) *(?:in|[\"”″]|'')?")


class Collection(Struct, frozen=True):
    """Everything stated in full, so that it means the same wherever it is stored."""

    sections: dict[Id, Count]
    doors: Count
    square: Annotated[float, Meta(ge=SMALLEST_SQUARE, le=LARGEST_SQUARE)] = 30.0
    """The side of a square, in millimetres."""
    miniatures: dict[Id, Count] | None = None
    """None sets no limit."""


Collections = str | tuple[str, ...]
"""A collection's file or id, or several that add up."""


def names_in(collections: Collections | None) -> tuple[str, ...]:
    return (collections,) if isinstance(collections, str) else collections or ()


def as_collections(names: Sequence[str]) -> Collections | None:
    """The names as a mission stores them: a single name is text, and not a list."""
    return names[0] if len(names) == 1 else tuple(names) or None


def added_up(parts: Sequence[Collection]) -> Collection:
    """The sum of several collections. The first gives the size of a square."""
    sections, miniatures = Counter[str](), Counter[str]()
    for part in parts:
        sections.update(part.sections)
        # One list may say `flamer` and the next `flamers`.
        earlier = {kind.removesuffix("s"): kind for kind in miniatures}
        for kind, count in (part.miniatures or {}).items():
            miniatures[earlier.get(kind.removesuffix("s"), kind)] += count
    doors = sum(part.doors for part in parts)
    return Collection(dict(sections), doors, parts[0].square, dict(miniatures) or None)


class Supplies(Struct, frozen=True):
    shapes: dict[str, Shape]
    collection: Collection
    table: tuple[float, float] | None = None
    """Its two sides, in millimetres."""
    allow_missing: int = 0

    def fits_table(self, width: int, height: int) -> bool:
        """Whether so many squares fit, either way round."""
        if self.table is None:
            return True
        short, long = (int(side / self.collection.square + 1e-6) for side in sorted(self.table))
        return min(width, height) <= short and max(width, height) <= long

    def lacking(self, sections: Iterable[Section], doors: int = 0) -> dict[str, int]:
        """What a board needs beyond the collection. A hive ship's cells are always printed."""
        needed = Counter(s.kind for s in sections if not s.kind.startswith(HIVE))
        short = needed - Counter(self.collection.sections)
        if doors > self.collection.doors:
            short["door"] = doors - self.collection.doors
        return dict(sorted(short.items()))


def _measure(text: str) -> tuple[float, float | None] | None:
    """A number, and the millimetres in its unit if it has one."""
    text = text.strip().lower()
    if both := _FEET_AND_INCHES.fullmatch(text):
        return int(both[1]) * 12 + int(both[2]), 25.4
    if not (match := _LENGTH.fullmatch(text)):
        return None
    number = float(match[1].replace(",", "."))
    if not match[2]:
        return number, None
    units = (size for names, size in _MILLIMETRES.items() if re.fullmatch(names, match[2]))
    return next(((number, size) for size in units), None)


def parse_length(text: str, largest: float = LARGEST_SQUARE) -> float:
    """The side of a square in millimetres, from `30mm`, `3 cm`, `1.25in` or a bare `30`."""
    where = {"file": getattr(text, "file", None), "line": getattr(text, "line", None)}
    if not (measure := _measure(text)):
        raise Refusal(f"{quoted(text)} is not a length", "Write it like 30mm or 1.25in.", **where)
    length = round(measure[0] * (measure[1] or 1), 3)
    if not SMALLEST_SQUARE <= length <= largest:
        way_out = f"Give {SMALLEST_SQUARE:g}mm to {largest:g}mm, such as 30mm or 1.25in."
        raise Refusal(f"a square cannot be {length:g} mm wide", way_out, **where)
    return length


def parse_table(text: str) -> tuple[float, float]:
    """Two sides in millimetres. A unit given once serves both."""
    where = {"file": getattr(text, "file", None), "line": getattr(text, "line", None)}
    way_out = "Write it like 120x90cm, 4x3ft or 48x36in."
    sides = [_measure(part) for part in re.split(r"[x×*х]|by", text.lower())]
    if len(sides) != 2 or not sides[0] or not sides[1]:
        raise Refusal(f"{quoted(text)} is not the size of a table", way_out, **where)
    (first, first_unit), (second, second_unit) = sides[0], sides[1]
    if not (unit := first_unit or second_unit):
        raise Refusal(f"the table size {quoted(text)} has no unit", way_out, **where)
    table = round(first * unit, 3), round(second * (second_unit or unit), 3)
    if min(table) < SMALLEST_TABLE or max(table) > LARGEST_TABLE:
        cause = f"a table cannot be {table[0] / 10:g} by {table[1] / 10:g} cm"
        raise Refusal(cause, f"Check the unit. {way_out}", **where)
    return table
