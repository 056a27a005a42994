"""The boxes that a player can name in place of counting what he owns."""

from collections.abc import Iterable
from typing import NamedTuple

from hulkgen.advice import advice
from hulkgen.board.loading import described, is_an_id
from hulkgen.board.pieces.collection_file import BOXES
from hulkgen.errors import warn
from hulkgen.library import Library


class Box(NamedTuple):
    id: str
    name: str
    guessed: str


def boxes(library: Library) -> list[Box]:
    typed = {id: described(library, id) for id in BOXES}
    return [Box(id, box.name, box.guessed) for id, box in typed.items()]


def warn_of_guesses(names: Iterable[str]) -> None:
    library = Library()
    for name in names:
        if is_an_id(library, name) and (box := described(library, name)).guessed:
            text = (
                "boards are built from the {box}. {guess} "
                "To count your own, begin with {job:init collection}."
            )
            warn(advice(text, box=box.name, guess=box.guessed))
