"""The straights that a collection has to spare, and the room that the table has for them."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import product

from hulkgen.board.model import Section
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.pieces.shapes import HIVE, Shape
from hulkgen.board.squares import bounds
from hulkgen.values import Square

ALCOVE = "shrine"
ARTERY = f"{HIVE}artery"
LONGEST_STRAIGHT = 5
BETWEEN_DECKS = 1

Straights = dict[int, list[str]]
"""A length -> the kind of each straight of that length."""


def straights_in(stock: Mapping[str, int], shapes: Mapping[str, Shape]) -> Straights:
    """The straights among these sections, by length."""
    found: Straights = {}
    for kind, count in sorted(stock.items()):
        if count > 0 and kind in shapes and shapes[kind].is_straight:
            found.setdefault(len(shapes[kind].squares), []).extend([kind] * min(count, 100))
    return found


def spare_straights(sections: Sequence[Section], supplies: Supplies, style: str) -> Straights:
    """The straights that are left once these sections are laid. A hive ship never runs out."""
    if style == "hive":
        return {length: [ARTERY] * 100 for length in range(1, LONGEST_STRAIGHT + 1)}
    used = Counter(section.kind for section in sections)
    return straights_in(Counter(supplies.collection.sections) - used, supplies.shapes)


def runs_from(spare: Straights, longest: int) -> dict[int, list[int]]:
    """Every length up to `longest` that the straights can make, each with the fewest of them."""
    runs: dict[int, list[int]] = {0: []}
    for length in sorted(spare, reverse=True):
        for _ in spare[length][: longest // length]:
            for run, parts in list(runs.items()):
                best = runs.get(run + length)
                if run + length <= longest and (best is None or len(best) > len(parts) + 1):
                    runs[run + length] = [*parts, length]
    return runs


def cut_corridor(squares: Sequence[Square], spare: Straights) -> list[Section]:
    """A corridor's sections, which are taken out of `spare`. As few as can be are lacking."""
    runs = runs_from(spare, len(squares))
    owned = min(runs, key=lambda run: (-((run - len(squares)) // LONGEST_STRAIGHT), run))
    pieces = [(length, spare[length].pop()) for length in runs[owned]]
    for start in range(owned, len(squares), LONGEST_STRAIGHT):
        length = min(LONGEST_STRAIGHT, len(squares) - start)
        pieces.append((length, f"straight-{length}"))
    sections, rest = [], list(squares)
    for length, kind in pieces:
        sections.append(Section(0, kind, tuple(sorted(rest[-length:]))))
        del rest[-length:]
    return sections


def fits_table(floor: Collection[Square], supplies: Supplies) -> bool:
    """Whether the floor fits the table, with its decks side by side and each either way round."""
    if supplies.table is None:
        return True
    decks = sorted({square[2] for square in floor})
    sizes = [bounds([s for s in floor if s[2] == deck])[2:] for deck in decks]
    return any(
        supplies.fits_table(
            sum(width for width, _ in laid) + BETWEEN_DECKS * (len(laid) - 1),
            max(height for _, height in laid),
        )
        for laid in product(*((size, size[::-1]) for size in sizes))
    )


def table_squares(supplies: Supplies) -> tuple[int, int] | None:
    """The table's long and short sides in squares, or None if no table was given."""
    if supplies.table is None:
        return None
    short, long = (int(side / supplies.collection.square + 1e-6) for side in sorted(supplies.table))
    return long, short
