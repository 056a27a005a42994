"""Typed rows of letters -> a grid, however the rows were spaced."""

from collections.abc import Iterator
from math import gcd

from msgspec import Struct

from hulkgen.errors import Refusal
from hulkgen.values import Located

LONGEST_SIDE = 200
NOTHING = "."

# Word processors turn three dots into one sign, and some people draw with a raised dot.
_DOTS = str.maketrans({"…": "...", "·": NOTHING})


class Grid(Struct, frozen=True):
    """A map's rows in lower case, with a dot for nothing, and the line of each in its file."""

    rows: tuple[str, ...]
    lines: tuple[int, ...]
    file: str | None

    @property
    def size(self) -> tuple[int, int]:
        return max(map(len, self.rows), default=0), len(self.rows)

    def letters(self) -> Iterator[tuple[int, int, str]]:
        """x, y and letter of each square that is not blank, in reading order."""
        for y, row in enumerate(self.rows):
            for x, letter in enumerate(row):
                if letter != NOTHING:
                    yield x, y, letter

    def line(self, y: int) -> int:
        return self.lines[max(0, min(y, len(self.lines) - 1))]

    def refusal(self, x: int, y: int, cause: str, way_out: str = "") -> Refusal:
        return Refusal(
            f"{row_and_column(x, y)}: {cause}", way_out, file=self.file, line=self.line(y)
        )


def row_and_column(x: int, y: int) -> str:
    return f"row {y + 1}, column {x + 1}"


def read_grid(text: Located) -> Grid:
    first = text.line or 1
    # A blank line is spacing, not a row: no floor could cross it.
    typed = {
        line: row.rstrip().translate(_DOTS)
        for line, row in enumerate(text.split("\n"), first)
        if row.strip() and not _is_comment(row)
    }
    if not typed:
        way_out = "Type its rows below `map: |`, indented, with o for floor and . for nothing."
        raise Refusal("the map is empty", way_out, file=text.file, line=first)
    rows = [
        row.split(" # ")[0].rstrip() if _ends_in_comment(row) else row for row in typed.values()
    ]
    if all(row.lstrip().startswith("- ") for row in rows):
        # The rows were typed as a YAML list.
        rows = [row.lstrip()[2:].strip("\"'") or NOTHING for row in rows]
    _check_size(rows, 8 * LONGEST_SIDE, text)
    rows = _closed_up(rows)
    _check_size(rows, LONGEST_SIDE, text)
    lowered = ["".join(letter.lower()[0] for letter in row) for row in rows]
    return Grid(tuple(row.replace(" ", NOTHING) for row in lowered), tuple(typed), text.file)


def _is_comment(row: str) -> bool:
    return row.lstrip().startswith("#") and _ends_in_comment(f" {row}")


def _ends_in_comment(row: str) -> bool:
    """Whether a row has a # before a word. Among single letters, a # was meant as a wall."""
    _, _, after = row.partition(" # ")
    return any(len(word) > 1 and word[:2].isalnum() for word in after.split())


def _check_size(rows: list[str], widest: int, text: Located) -> None:
    if len(rows) > LONGEST_SIDE or max(map(len, rows)) > widest:
        cause = f"the map is over the limit of {LONGEST_SIDE} by {LONGEST_SIDE} squares"
        raise Refusal(cause, "Draw a smaller one.", file=text.file, line=text.line)


def _closed_up(rows: list[str]) -> list[str]:
    """The rows without their shared indent, and without gaps if every letter stands alone."""
    indent = min(len(row) - len(row.lstrip()) for row in rows)
    rows = [row[indent:] for row in rows]
    words = [row.split() for row in rows]
    if any(len(word) > 1 for row in words for word in row):
        return rows
    if len({len(row) for row in words}) == 1 and any(NOTHING in row for row in words):
        return ["".join(row) for row in words]
    # Where a space also stands for nothing, only the columns tell where a letter belongs.
    pitch = gcd(*(at for row in rows for at, letter in enumerate(row) if letter != " "))
    if pitch > 1:
        return [row[::pitch] for row in rows]
    if any(NOTHING in row for row in words):
        return ["".join(row) for row in words]
    # A spreadsheet leaves one gap after each cell, and an empty cell is nothing.
    return ["".join(cell or NOTHING for cell in row.split(" ")) for row in rows]
