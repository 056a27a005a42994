"""From a wish to its mission, remembering the last few."""

from collections.abc import Hashable
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import cast

from hulkgen.app.done import Done
from hulkgen.app.home.folder import stamp_of
from hulkgen.app.missions.orders import Order, Workshop
from hulkgen.board.pieces.collection import parse_table
from hulkgen.errors import Refusal, concerning
from hulkgen.files.dumping import to_json
from hulkgen.missions.model import Mission
from hulkgen.missions.saved.opening import load_mission
from hulkgen.play.support import lacking
from hulkgen.web.missions.wish import FILES, Wish
from hulkgen.web.site import site
from hulkgen.web.work import Underway, Work

REMEMBERED = 48
MOST_BOARDS = 20


def mission_for(wish: Wish) -> Done[Mission]:
    """The mission or, while games are being played to find it, `Underway`."""
    if wish.is_on_the_shelf:
        return Done(saved_mission(Path(wish.saved)))
    made = site().recent("missions", REMEMBERED).keep(key_of(wish), lambda: _make(wish))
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


def _make(wish: Wish) -> Done[Mission]:
    order, library = _order(wish), site().library()
    if not wish.searches:
        return Workshop(order, library).mission()
    if (wish.options.get("best_of") or 0) > MOST_BOARDS:
        raise Refusal(f"the app compares up to {MOST_BOARDS} boards", about="best_of")
    # What can be refused at once is refused here, while the form can still be shown.
    plain = wish.unsearched()
    if lack := lacking(mission_for(plain).value):
        cause = f"no games can be played to choose by: the simulator does not have {lack}"
        raise Refusal(cause, about="difficulty" if wish.options.get("difficulty") else "best_of")

    def search(work: Work) -> Done[Mission]:
        return Workshop(order, library, work.report_games).mission()

    title = "Playing games to find the mission"
    work = site().works.start(key_of(wish), title, search, then=wish.address, back=plain.address)
    if not work.succeeded:
        raise Underway(work)
    return cast(Done[Mission], work.result)


def _order(wish: Wish) -> Order:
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
    return order
