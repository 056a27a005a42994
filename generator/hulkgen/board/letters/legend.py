"""What the letters of a map mean."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from hulkgen.board.letters.grid import NOTHING, Grid, read_grid, row_and_column
from hulkgen.board.model import KEY_ROOM
from hulkgen.board.squares import Cell
from hulkgen.errors import Refusal, quoted, suggest
from hulkgen.values import Located, to_id

MOST_NAMED = 8
WALL = "#"
"""Maps from elsewhere draw walls with it. A lone one is more likely the start of a note."""

DOORS = {"door": "door", "locked-door": "locked", "sphincter": "sphincter"}
"""A mark -> the kind of door."""

ENDS = ("entry", "arrow-in", "arrow-out")
ZONES = ("deployment", "objective", "exit")
FEATURES = (
    *("crate", "rubble", "bulkhead", "cryo-tank", "ladder", "pitfall", "chute", "acid-cell"),
    *("idol", "generator", "relic", "cache", "controls", "leader", "blip"),
)

_KINDS = ("floor", KEY_ROOM, *DOORS, *ENDS, *ZONES, *FEATURES)
_SIDED = ("entry", "deployment", "exit")
_ALSO = {
    "open-end": "entry",
    "locked": "locked-door",
    "cryogenic-tank": "cryo-tank",
    "disposal-chute": "chute",
    "in-arrow": "arrow-in",
    "out-arrow": "arrow-out",
}
_SIDES = {"marine": "marines", "stealer": "stealers", "genestealer": "stealers"}
_SIDES |= {"genestealers": "stealers", "traitor": "traitors"}


class Mark(NamedTuple):
    """Something on a square. `side` is empty unless the legend names one."""

    kind: str
    side: str = ""


Legend = Mapping[str, tuple[Mark, ...]]
TypedLegend = dict[Located, tuple[Located, ...]]

LETTERS: Legend = {"o": ()} | {
    letter: (Mark(kind),)
    for letter, kind in {
        "+": "door",
        "x": "entry",
        "m": "deployment",
        "k": KEY_ROOM,
        "a": "arrow-in",
        "z": "arrow-out",
        "c": "crate",
        "r": "rubble",
        "b": "bulkhead",
        "t": "cryo-tank",
        "l": "ladder",
        "p": "pitfall",
        "d": "chute",
    }.items()
}


class LetterMap(Struct, frozen=True):
    """One deck or card as typed. `floor` gives the marks of each square, in reading order."""

    grid: Grid
    floor: dict[Cell, tuple[Mark, ...]]
    strangers: dict[Cell, str]
    """Letters that mean nothing. Their squares count as floor, so that one slip is one fault."""

    def check_letters(self, whose: str = "") -> None:
        if not self.strangers:
            return
        (x, y), *others = self.strangers
        cause = f"{whose}{stranger(self.strangers[x, y])}"
        if others:
            places = "; ".join(row_and_column(*cell) for cell in others[:MOST_NAMED])
            if len(others) > MOST_NAMED:
                places += "; …"
            cause += f" (more at {places})"
        raise self.grid.refusal(x, y, cause, letter_advice(self.strangers[x, y]))


def stranger(letter: str) -> str:
    return f"{quoted(letter)} is not a map letter"


def letter_advice(letter: str) -> str:
    if letter in "0оο":
        return "Did you mean the letter o, for floor?"
    if letter in "#-_":
        return "Use . for nothing and o for floor."
    return f"Use one of . {' '.join(LETTERS)}, or add it to the `legend`."


def read_map(text: Located, legend: Legend = LETTERS) -> LetterMap:
    grid = read_grid(text)
    letters = {(x, y): letter for x, y, letter in grid.letters()}
    if any(WALL * 2 in row for row in grid.rows):
        letters = {cell: letter for cell, letter in letters.items() if letter != WALL}
        if "o" not in letters.values():
            cause = "the map has walls drawn with #, but no floor drawn with o"
            way_out = "Draw the floor with o: both # and . stand for nothing."
            raise Refusal(cause, way_out, file=text.file, line=text.line)
    if not letters:
        raise Refusal("the map has no floor", "Use o for floor.", file=text.file, line=text.line)
    return LetterMap(
        grid,
        {cell: legend.get(letter, ()) for cell, letter in letters.items()},
        {cell: letter for cell, letter in letters.items() if letter not in legend},
    )


def read_legend(typed: TypedLegend, under: Legend = LETTERS) -> Legend:
    """The legend `under`, with the typed letters added. A typed letter replaces a known one."""
    legend: dict[str, tuple[Mark, ...]] = {}
    for key, names in typed.items():
        letter = key.lower()
        if len(letter) != 1 or letter in f"{NOTHING}# …·":
            cause, way_out = f"{quoted(key)} cannot be a map letter", "Use one letter or digit."
            raise Refusal(cause, way_out, file=key.file, line=key.line)
        if letter in legend:
            cause, way_out = f"{quoted(key)} is in the legend twice", "Case does not count."
            raise Refusal(cause, way_out, file=key.file, line=key.line)
        if not names:
            cause, way_out = f"{quoted(key)} has no meaning", suggest("", _KINDS)
            raise Refusal(cause, way_out, file=key.file, line=key.line)
        marks = dict.fromkeys(map(_mark, names))
        legend[letter] = tuple(mark for mark in marks if mark.kind != "floor")
    return {**under, **legend}


def _mark(name: Located) -> Mark:
    """The mark named, with any side before or after it: `exit`, `traitors deployment`."""
    words = _ALSO.get(to_id(name), to_id(name))
    if words in _KINDS:
        return Mark(words)
    for kind in _SIDED:
        for side in (words.removeprefix(f"{kind}-"), words.removesuffix(f"-{kind}")):
            if side != words:
                return Mark(kind, _SIDES.get(side, side))
    cause = f"there is no mark {quoted(name)}"
    raise Refusal(cause, suggest(words, _KINDS), file=name.file, line=name.line)
