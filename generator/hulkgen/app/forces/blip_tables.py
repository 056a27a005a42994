"""A table of what blips turn into, as rows that a player changes."""

from collections.abc import Mapping
from pathlib import Path
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.dice import Dice
from hulkgen.errors import Refusal
from hulkgen.files.loader import parse_document
from hulkgen.forces.armies.army_list import Book, load_book
from hulkgen.forces.armies.definition import BlipList, Group
from hulkgen.forces.armies.squad_options import describe
from hulkgen.forces.blips import EXPANDED, Groups, Reveals, cup_of, letters_in, roll_reveals
from hulkgen.forces.force_file.check import check_file
from hulkgen.forces.force_file.read import open_force
from hulkgen.forces.force_file.write import blips_file
from hulkgen.forces.model import Side
from hulkgen.forces.plan import BlipPlan, SidePlan
from hulkgen.forces.purchase.offers import Allowed
from hulkgen.library import Library

FACES = range(1, 7)
MOST_OF_A_KIND = 20


class Row(Struct, frozen=True):
    """A lettered blip, or one face of the D6 for a kind of blip."""

    blip: str
    face: int = 0

    @property
    def id(self) -> str:
        return f"{self.blip}-{self.face}" if self.face else self.blip

    @property
    def title(self) -> str:
        return f"{self.blip.title()} blip, on a {self.face}" if self.face else f"Blip {self.blip}"


class BlipTable(Struct, frozen=True):
    book: Book
    rows: dict[Row, Groups]
    """Every row that the army has. A letter with no models stays out of the cup."""

    @classmethod
    def empty(cls, library: Library, army: str) -> Self:
        book = load_book(library, army)
        blips = _blips_of(book)
        rows = [Row(letter) for letter in letters_in(blips, cup_of(book, blips, EXPANDED))]
        rows += [Row(kind, face) for kind in blips.dice for face in FACES]
        return cls(book, dict.fromkeys(rows, ()))

    @classmethod
    def from_file(cls, library: Library, path: Path) -> Self:
        army = open_force(path)[0].army or ""
        checked = check_file(library, path, SidePlan("stealers", army))
        checked.legal_side()  # A row that cannot be shown would be lost on saving.
        return cls.empty(library, checked.side.army)._with_reveals(checked.reveals)

    @classmethod
    def from_side(cls, library: Library, side: Side) -> Self:
        table = cls.empty(library, side.army)
        contents = side.blips.contents if side.blips else {}
        broods = {blip.lower(): faces for blip, faces in contents.items()}
        rows = {}
        for row in table.rows:
            if faces := broods.get(row.blip.lower()):
                models = faces[row.face - 1 if row.face else 0]
                rows[row] = tuple(Group(number, model) for model, number in models.items())
        return table.with_rows(rows)

    def rolled(self, seed: str, allowed: Allowed) -> Self:
        plan, dice = BlipPlan(cup="expanded"), Dice(seed, "force")
        return self._with_reveals(
            roll_reveals(self.book, _blips_of(self.book), plan, allowed, dice)
        )

    def with_rows(self, rows: Mapping[Row, Groups]) -> Self:
        return replace(self, rows=self.rows | dict(rows))

    @property
    def models(self) -> dict[str, str]:
        """Each kind of model that a blip can be, with its wargear in words."""
        return {id: describe(self.book, self.book.kit(id)) for id in self.book.army.models}

    def file_text(self, library: Library) -> str:
        """The force file, once the table can be played."""
        for row, groups in self.rows.items():
            if row.face and not groups:
                raise Refusal("every face of the die needs a model", about=f"model-{row.id}-0")
        letters = {row.blip: groups for row, groups in self.rows.items() if groups and not row.face}
        kinds = dict.fromkeys(row.blip for row in self.rows if row.face)
        dice = {kind: tuple(self.rows[Row(kind, face)] for face in FACES) for kind in kinds}
        if not letters and not dice:
            first = next(iter(self.rows)).id
            raise Refusal("the table needs a model in at least one blip", about=f"model-{first}-0")
        army = self.book.army.id
        text = blips_file(army, Reveals(letters, dice))
        check_file(library, parse_document(text, ""), SidePlan("stealers", army)).legal_side()
        return text

    def _with_reveals(self, reveals: Reveals) -> Self:
        rows = {Row(letter): groups for letter, groups in reveals.letters.items()}
        for kind, faces in reveals.dice.items():
            rows |= {Row(kind, face): groups for face, groups in zip(FACES, faces, strict=True)}
        return self.with_rows(rows)


def _blips_of(book: Book) -> BlipList:
    if not book.army.blips:
        raise Refusal(f"{book.army.name} never arrive as blips", about="army")
    return book.army.blips
