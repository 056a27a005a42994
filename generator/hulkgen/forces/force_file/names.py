"""What players call squads and options, besides their ids."""

from collections.abc import Iterable

from hulkgen.forces.armies.army_list import Book, Kit
from hulkgen.values import to_id


def squad_named(book: Book, typed: str) -> str:
    """The id of a type of squad, from that or its printed title. An unknown one stays as it is."""
    word, squads = to_id(typed), book.army.squads
    if word in squads:
        return word
    known = {to_id(squad.title).removesuffix("-squad"): kind for kind, squad in squads.items()}
    word = word.removesuffix("-squad")
    return word if word in squads else known.get(word, word)


def carried(book: Book, kits: Iterable[Kit], name: str) -> int:
    """How many of these models are, or carry, what a player calls `name`."""
    return sum(name == kit.model or name in _names(book, kit.wargear) for kit in kits)


def options_giving(book: Book, kind: str, name: str) -> list[str]:
    """The options of a type of squad that have this title, or bring the wargear of this name."""
    found = []
    for key in book.army.squads[kind].options:
        option = book.army.options[key]
        brings = option.gives + (book.kit(option.becomes).wargear if option.becomes else ())
        if name in (to_id(option.title), option.becomes, *_names(book, brings)):
            found.append(key)
    return found


def _names(book: Book, wargear: Iterable[str]) -> set[str]:
    return {name for key in wargear for name in (key, to_id(book.armoury.items[key].name))}
