"""What the app's menus offer, each as pairs of a value and its label."""

from collections.abc import Iterable
from typing import cast

from hulkgen.app.home.folder import Kind
from hulkgen.app.listing import Item, list_of
from hulkgen.files import editions as known
from hulkgen.forces.colours import PAINTS
from hulkgen.web.site import site

Menu = list[tuple[str, str]]

PAPERS: Menu = [("a4", "A4"), ("letter", "Letter"), ("a3", "A3")]
INKS: Menu = [("colour", "Colour"), ("low", "Low ink")]


def editions() -> Menu:
    return [(edition.id, edition.name.capitalize()) for edition in known.editions().values()]


def scenarios(edition: str | None = None) -> Menu:
    return [(str(item["id"]), str(item["name"])) for item in _items("scenarios", edition)]


def twists() -> Menu:
    return [(str(item["id"]), str(item["name"])) for item in _items("twists")]


def armies(plays_as: str = "", edition: str | None = None) -> Menu:
    """Every army, or those that can be played as `points` or as `blips`."""
    return [
        (str(item["id"]), str(item["name"]))
        for item in _items("armies", edition)
        if not plays_as or plays_as in cast(list[str], item["plays_as"])
    ]


def tile_sets() -> Menu:
    return [(str(item["id"]), str(item["name"])) for item in _items("tiles")]


def paints() -> Menu:
    return [(name, name.replace("-", " ").capitalize()) for name in PAINTS]


def files(kind: Kind) -> Menu:
    return [(entry.name, entry.title) for entry in site().folder.entries(kind)]


def up_to(most: int) -> Menu:
    return [(str(number), str(number)) for number in range(most + 1)]


def titled(words: Iterable[str]) -> Menu:
    return [(word, word.capitalize()) for word in words]


def holding(menu: Menu, value: str) -> Menu:
    """The menu with `value` in it, as a saved mission may name what is no longer there."""
    return menu if not value or value in dict(menu) else [*menu, (value, value)]


def _items(what: str, edition: str | None = None) -> list[Item]:
    library = site().library().under(edition)
    return library.keep(("menu", what), lambda: list_of(library, what).value)
