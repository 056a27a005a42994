"""The forces that rulebooks give ready made, which no list binds."""

from collections.abc import Iterator

from msgspec import Struct, structs

from hulkgen.forces.armies.army_list import Book, Mention, check_mentions, load_book, stated
from hulkgen.forces.armies.definition import Group
from hulkgen.forces.armies.squad_options import Outfit, outfit
from hulkgen.forces.build_side import Force, Recruits
from hulkgen.forces.colours import PAINTS, paints_of
from hulkgen.library import Library
from hulkgen.values import Count, Id, Located


class PublishedSquad(Struct, frozen=True):
    """A squad of the list, by `type` and `options`; or any `models` at all, leaders first."""

    type: Id = ""
    options: tuple[Id, ...] = ()
    models: tuple[Group, ...] = ()
    name: str = ""
    names: tuple[str, ...] = ()
    wargear: dict[str, tuple[Id, ...]] = {}
    """By a model's name: what he carries in place of his kind's wargear."""
    reloads: dict[str, tuple[Id, ...]] = {}
    reserve: bool = False
    chapter: str = ""
    colours: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if bool(self.type) == bool(self.models):
            raise ValueError("a squad needs either `type` or `models`")
        _check_colours(self.colours)


class Published(Struct, frozen=True):
    army: Located
    squads: tuple[PublishedSquad, ...]
    points: Count | None = None
    time: Count = 0
    chapter: str = ""
    colours: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _check_colours(self.colours)


def _check_colours(colours: tuple[str, ...]) -> None:
    if len(paints_of(colours)) != len(colours):
        raise ValueError(f"`colours` takes one or two of {', '.join(PAINTS)}, or six hex digits")


def published_force(library: Library, force_id: str) -> tuple[Book, Force]:
    published = library.load("forces", force_id, Published)
    book = load_book(library, published.army)
    check_mentions(library.document("forces", force_id), _mentions(book, published))
    squads = tuple(
        Recruits(
            _outfit(book, squad),
            squad.name,
            squad.names,
            squad.reserve,
            squad.chapter,
            paints_of(squad.colours),
        )
        for squad in published.squads
    )
    return book, Force(
        squads,
        published.time,
        published.points,
        chapter=published.chapter,
        colours=paints_of(published.colours),
    )


def _outfit(book: Book, squad: PublishedSquad) -> Outfit:
    if squad.type:
        return outfit(book, squad.type, squad.options)
    kits = book.kits(squad.models)
    for place, name in enumerate(squad.names[: len(kits)]):
        wargear = squad.wargear.get(name, kits[place].wargear)
        reloads = squad.reloads.get(name, ())
        kits[place] = structs.replace(kits[place], wargear=wargear, reloads=reloads)
    return Outfit("published", (), tuple(kits), 0, house=False)


def _mentions(book: Book, published: Published) -> Iterator[Mention]:
    army = book.army
    for place, squad in enumerate(published.squads):
        at = ("squads", place)
        yield (*at, "type"), stated(squad.type), army.squads, "squad"
        offered = army.squads[squad.type].options if squad.type else ()
        yield (*at, "options"), squad.options, offered, "option"
        yield (*at, "models"), [group.model for group in squad.models], army.models, "model"
        for key, by_name in (("wargear", squad.wargear), ("reloads", squad.reloads)):
            yield (*at, key), by_name, squad.names, "model named"
            for name, items in by_name.items():
                yield (*at, key, name), items, book.armoury.items, "wargear"
