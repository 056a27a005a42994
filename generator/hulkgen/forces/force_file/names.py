"""What players call squads and options, besides their ids."""

from collections.abc import Iterable

from hulkgen.forces.armies.army_list import Book, Kit
from hulkgen.values import id_meant, to_id


def squad_named(book: Book, typed: str) -> str:
    """The id of a type of squad, from that or its printed title. An unknown one stays as it is."""
    squads = book.army.squads
    names = {to_id(squad.title): kind for kind, squad in squads.items()} | {k: k for k in squads}
    bare = {name.removesuffix("-squad"): kind for name, kind in names.items()}
    return id_meant(typed, {f"{name}-squad": kind for name, kind in bare.items()} | bare | names)


def gear_named(book: Book, typed: str) -> str:
    """The id or the tidied title of an option, a model or wargear, however it is spaced."""
    army, items = book.army, book.armoury.items
    titles = [to_id(option.title) for option in army.options.values()]
    names = [*army.options, *titles, *army.models, *sorted(_names(book, items))]
    singular = {f"{name}s": name for name in names} | {name: name for name in names}
    return id_meant(typed, singular)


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
