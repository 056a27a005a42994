"""From a wish to its mission, remembering the last few."""

from collections.abc import Callable, Hashable
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import cast

from hulkgen.app.done import Done
from hulkgen.app.folder import stamp_of
from hulkgen.app.missions import Order, Workshop
from hulkgen.board.pieces.collection import parse_table
from hulkgen.errors import concerning
from hulkgen.files.dumping import to_json
from hulkgen.missions.model import Mission
from hulkgen.missions.saved import load_mission
from hulkgen.web.missions.wish import FILES, Wish
from hulkgen.web.site import site

REMEMBERED = 48


def mission_for(wish: Wish) -> Done[Mission]:
    if wish.is_on_the_shelf:
        return Done(saved_mission(Path(wish.saved)))
    made = site().recent("missions", REMEMBERED).keep(key_of(wish), lambda: _maker(wish)())
    return cast(Done[Mission], made)


def saved_mission(path: Path) -> Mission:
    key = (path, stamp_of(path))
    return cast(Mission, site().recent("saved", REMEMBERED).keep(key, partial(load_mission, path)))


def key_of(wish: Wish) -> Hashable:
    """A value that differs once the wish, or any file that it rests on, has changed."""
    files = [wish.saved, *(wish.options.get(name) for name in FILES)]
    stamps = tuple(stamp_of(Path(file)) for file in files if file)
    return wish.packed, stamps, site().folder.definitions_stamp()


def next_seed(mission: Mission, part: str) -> str:
    """The seed with which one part comes out differently, if any does."""
    order = Order(saved=mission, rerolls=((part, None),))
    return Workshop(order, site().library()).mission().value.seeds[part]


def fingerprint(mission: Mission) -> str:
    return sha256(to_json(mission).encode()).hexdigest()[:16]


def _maker(wish: Wish) -> Callable[[], Done[Mission]]:
    folder, asked = site().folder, wish.options
    if asked.get("table"):
        with concerning("table"):
            parse_table(asked["table"])
    rerolls, scenario = tuple(wish.seeds.items()), wish.scenario or None
    if wish.saved:
        order = Order(scenario, wish.seed or None, Path(wish.saved), rerolls, asked)
    else:
        asked = folder.settings().under(asked | {"packs": folder.packs()})
        order = Order(scenario, wish.seed, None, rerolls, asked)
    return Workshop(order, site().library()).mission
