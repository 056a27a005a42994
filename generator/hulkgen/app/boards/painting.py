"""A board that is painted square by square, and the drawn board's file that holds it."""

from collections.abc import Mapping
from itertools import chain, count
from pathlib import Path
from textwrap import indent
from typing import Annotated, Literal, Self

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from hulkgen.app.boards.checking import Verdict, judge_document
from hulkgen.app.done import job
from hulkgen.app.home.folder import Folder, Stamp, stamp_of
from hulkgen.board.drawn.opening import drawn_board
from hulkgen.board.drawn.reader import MOST_DECKS, TypedBoard, TypedDeck
from hulkgen.board.letters.grid import LONGEST_SIDE, NOTHING, read_grid
from hulkgen.board.letters.legend import LETTERS, Mark, read_legend, read_map
from hulkgen.board.loading import load_supplies
from hulkgen.board.squares import Cell
from hulkgen.errors import Refusal, heeding, warn
from hulkgen.files.dumping import to_json, to_yaml
from hulkgen.files.loader import Document, open_document, parse_document, without
from hulkgen.library import Library
from hulkgen.missions.making.drawn import obstacle
from hulkgen.missions.scenario import rolled_scenarios
from hulkgen.version import FORMAT

MOST_SQUARES = 2000
SPARE_LETTERS = "efghijnqsuvwy123456789αβγδεζηθικλμνξπρστυφχψω"

Line = Annotated[int, Meta(ge=0, lt=LONGEST_SIDE)]


class Painted(Struct, frozen=True, array_like=True):
    """A square of floor."""

    x: Line
    y: Line
    deck: Annotated[int, Meta(ge=0, lt=MOST_DECKS)]
    marks: tuple[Annotated[str, Meta(max_length=80)], ...] = ()
    """As a legend names them, such as `door` or `traitors deployment`."""
    section: Annotated[str, Meta(pattern=r"\A\S?\Z")] = ""
    """Its letter in the file's `sections`."""


class Painting(Struct, frozen=True):
    name: str = ""
    style: Literal["hulk", "hive"] = "hulk"
    squares: tuple[Painted, ...] = ()

    @classmethod
    def unpacked(cls, packed: str) -> Self:
        try:
            return msgspec.json.decode(packed, type=cls)
        except msgspec.DecodeError:
            raise Refusal("the drawing could not be read", "Reload the page.") from None

    @classmethod
    def from_file(cls, path: Path) -> Self:
        return cls.from_document(open_document(path))

    @classmethod
    def from_document(cls, document: Document) -> Self:
        typed = Document(without(document.root, "kind", "id")).value(TypedBoard)
        legend = read_legend(typed.legend)
        decks = [deck if isinstance(deck, TypedDeck) else TypedDeck(deck) for deck in typed.decks]
        if typed.map is not None:
            decks = [TypedDeck(typed.map, typed.sections)]
        squares = []
        for number, deck in enumerate(decks):
            drawn = read_map(deck.map, legend)
            if drawn.strangers:
                letters = " ".join(sorted(set(drawn.strangers.values())))
                warn(f"deck {number + 1} has letters that mean nothing, shown as floor: {letters}")
            joins = read_grid(deck.sections).letters() if deck.sections else ()
            fixed = {(x, y): letter for x, y, letter in joins}
            squares += [
                Painted(*cell, number, _names(marks), fixed.get(cell, ""))
                for cell, marks in drawn.floor.items()
            ]
        return cls(typed.name, typed.style, tuple(squares))

    @property
    def packed(self) -> str:
        return to_json(self)

    def file_text(self) -> str:
        """The board's file. Its rows and columns are those of the painting."""
        decks, letters = self._decks(), self._letters()
        keys: dict[str, object] = {"format": FORMAT, "name": self.name}
        if self.style != "hulk":
            keys["style"] = self.style
        if legend := {letter: marks for marks, letter in letters.items() if letter not in LETTERS}:
            keys["legend"] = legend
        maps = [_deck_text(deck, letters) for deck in decks]
        if len(maps) == 1:
            return to_yaml(keys) + maps[0]
        listed = (f"  - {indent(text, '    ').lstrip()}" for text in maps)
        return f"{to_yaml(keys)}decks:\n{''.join(listed)}"

    def _decks(self) -> list[list[Painted]]:
        if not self.squares:
            raise Refusal("the board has no floor yet", "Paint some squares.")
        if len(self.squares) > MOST_SQUARES:
            raise Refusal(f"a board painted here has at most {MOST_SQUARES:,} squares")
        top = max(square.deck for square in self.squares)
        decks = [[s for s in self.squares if s.deck == deck] for deck in range(top + 1)]
        if [] in decks:
            raise Refusal(f"deck {decks.index([]) + 1} has no floor", "Paint some, or remove it.")
        return decks

    def _letters(self) -> dict[tuple[str, ...], str]:
        letters = {_names(marks): letter for letter, marks in LETTERS.items()}
        others = sorted({square.marks for square in self.squares} - letters.keys())
        if len(others) > len(SPARE_LETTERS):
            raise Refusal("the board has too many different mixtures of marks", "Remove some.")
        return letters | dict(zip(others, SPARE_LETTERS, strict=False))


@job
def judge_painting(folder: Folder, library: Library, painting: Painting) -> Verdict:
    """The verdict, with the folder's collection and table."""
    settings = folder.settings()
    document = parse_document(painting.file_text(), "")
    return judge_document(document, library, settings.collection, settings.table)


def obstacles(folder: Folder, library: Library, painting: Painting) -> dict[str, Refusal | None]:
    """For each scenario's id, why it cannot be played on the painting, if it cannot."""
    settings = folder.settings()
    supplies = load_supplies(library, settings.collection, settings.table)
    with heeding(lambda caution: None):
        drawn = drawn_board(parse_document(painting.file_text(), ""), supplies)
    names = dict.fromkeys([*rolled_scenarios(library), *library.ids("scenarios")])
    return {name: obstacle(library, name, drawn, supplies) for name in names}


def save_painting(folder: Folder, painting: Painting, over: Path | None, seen: Stamp) -> Path:
    """Save a board, faults and all: as a new file, or over one that is still as it was seen."""
    text = _text_to_save(painting)
    if over is None:
        return folder.add_once(painting.name, "board", text)
    # A typed file that has not been repainted keeps its comments.
    if Painting.from_file(over).file_text() != text:
        if stamp_of(over) != seen:
            cause = "this board was changed elsewhere after you opened it, so nothing was saved"
            way_out = "Save yours as a copy, or go back to the saved board to see the change."
            raise Refusal(cause, way_out)
        folder.rewrite(over, text, seen)
    return over


def save_copy(folder: Folder, painting: Painting) -> Path:
    """Save a board as a new file, under a name that no other board has."""
    taken = {entry.title for entry in folder.entries("board")}
    names = chain([painting.name], (f"{painting.name} {n}" for n in count(2)))
    name = next(name for name in names if name not in taken)
    return folder.add(name, "board", _text_to_save(replace(painting, name=name)))


def _text_to_save(painting: Painting) -> str:
    if not painting.name:
        raise Refusal("the board has no name", "Give it one.", about="name")
    text = painting.file_text()
    # A file that could not be opened again is never written.
    read_legend(parse_document(text, "").value(TypedBoard).legend)
    return text


def _names(marks: tuple[Mark, ...]) -> tuple[str, ...]:
    return tuple(f"{mark.side} {mark.kind}".strip() for mark in marks)


def _deck_text(squares: list[Painted], letters: Mapping[tuple[str, ...], str]) -> str:
    text = f"map: |\n{_rows({(s.x, s.y): letters[s.marks] for s in squares})}"
    if fixed := {(s.x, s.y): s.section for s in squares if s.section}:
        text += f"sections: |\n{_rows(fixed)}"
    return text


def _rows(letters: Mapping[Cell, str]) -> str:
    width, height = (max(cell[axis] for cell in letters) + 1 for axis in (0, 1))
    rows = ("".join(letters.get((x, y), NOTHING) for x in range(width)) for y in range(height))
    return "".join(f"  {row}\n" for row in rows)
