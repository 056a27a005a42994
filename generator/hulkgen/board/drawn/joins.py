"""Where sections join, as a map in which touching squares of one letter are one section."""

from collections.abc import Container, Sequence

from hulkgen.board.letters.grid import NOTHING, Grid
from hulkgen.board.model import Section
from hulkgen.board.squares import bounds, neighbours, patches
from hulkgen.values import Square

FREE = "o"
"""Plain floor, like a dot, is left to the cutter."""

_LETTERS = "ABCDEFGHIJKLMNPQRSTUVWXYZ"


def read_joins(grid: Grid, deck: int, floor: Container[Square]) -> list[tuple[Square, ...]]:
    """The squares of each section that a player has fixed."""
    lettered: dict[str, list[Square]] = {}
    for x, y, letter in grid.letters():
        if (x, y, deck) not in floor:
            way = "Line it up with the map, and use . for squares that you leave to hulkgen."
            raise grid.refusal(x, y, "`sections` has a letter where the map has no floor", way)
        if letter != FREE:
            lettered.setdefault(letter, []).append((x, y, deck))
    return [tuple(patch) for squares in lettered.values() for patch in patches(squares)]


def letter_sections(sections: Sequence[Section]) -> dict[int, list[str]]:
    """The rows of each deck."""
    letters: dict[Square, str] = {}
    for at, section in enumerate(sections):
        beside = {letters.get(other) for square in section.squares for other in neighbours(square)}
        start = at % len(_LETTERS)
        letter = next((n for n in _LETTERS[start:] + _LETTERS if n not in beside), _LETTERS[0])
        letters |= dict.fromkeys(section.squares, letter)
    left, top, width, height = bounds(letters)
    # A drawn map's blank first rows and columns are kept, so that this lines up with it.
    columns = range(0 if 0 < left < 10 else left, left + width)
    rows = range(0 if 0 < top < 10 else top, top + height)
    return {
        deck: ["".join(letters.get((x, y, deck), NOTHING) for x in columns) for y in rows]
        for deck in sorted({square[2] for square in letters})
    }
