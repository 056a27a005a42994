"""Making and changing the mission on the screen, and the address that names it."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, cast

from flask import request, session, url_for
from msgspec.structs import replace

from hulkgen.app.balancing.outlook import with_outlook
from hulkgen.app.done import Done
from hulkgen.app.home.folder import stamp_of
from hulkgen.app.missions.changing import Change, Maker
from hulkgen.app.missions.choices import FILES, Choices
from hulkgen.app.missions.recent import Kept, keep, recall
from hulkgen.app.missions.shortfall import as_owned
from hulkgen.errors import Refusal
from hulkgen.files.dumping import to_json
from hulkgen.missions.model import Mission
from hulkgen.missions.saved.opening import load_mission, with_files_found
from hulkgen.web.forms import Form
from hulkgen.web.site import site
from hulkgen.web.wording import in_words
from hulkgen.web.work import Work

REMEMBERED = 48
TITLE = "Playing games to find the mission"


class Shown(NamedTuple):
    """A kept mission with its id, which other pages carry in the field `mission`."""

    id: str
    kept: Kept

    @property
    def mission(self) -> Mission:
        return self.kept.mission

    @property
    def address(self) -> str:
        return url_for("missions.mission", id=self.id)


def shown_in(form: Form) -> Shown:
    id = form.text("mission")
    return Shown(id, recall(id))


def shown_if_any(form: Form) -> Shown | None:
    return shown_in(form) if form.values.get("mission") else None


def last_shown() -> Shown | None:
    """The mission that this browser last had on its screen."""
    with suppress(Refusal):
        id = session.get("mission", "")
        return Shown(id, recall(id))
    return None


def show(kept: Kept) -> Shown:
    return Shown(keep(kept), kept)


def with_cautions(done: Done[Kept]) -> Kept:
    """A mission keeps its cautions, so that a reload shows them too."""
    cautions = (*done.value.cautions, *map(in_words, done.cautions))
    return replace(done.value, cautions=tuple(dict.fromkeys(cautions)))


def maker() -> Maker:
    folder = site().folder
    return Maker(site().library(), folder.settings().under({"packs": folder.packs()}))


def new_mission(choices: Choices, seed: str, back: str) -> Kept:
    make = _job(lambda maker: maker.new(choices, seed))
    work = site().works.start(key_of(choices, seed), TITLE, make, then=request.full_path, back=back)
    return with_cautions(work.awaited(is_long=choices.ask_for_a_search))


def prepare(like: Shown, seed: str) -> None:
    """Begin on the next new mission while the player looks at this one, unless it takes long."""
    choices = like.kept.choices
    if not choices.ask_for_a_search:
        make = _job(lambda maker: maker.new(choices, seed))
        then = url_for("missions.roll", mission=like.id, next=seed)
        site().works.start_ahead(key_of(choices, seed), TITLE, make, then=then, back=like.address)


def changed(before: Shown, change: Change) -> Kept:
    choices = before.kept.choices.changed(change.options)
    key = key_of(choices, before.id, to_json(change))
    make = _job(lambda maker: maker.changed(before.kept, change))
    work = site().works.start(key, TITLE, make, then=request.full_path, back=before.address)
    return with_cautions(work.awaited(is_long=choices.ask_for_a_search))


def key_of(choices: Choices, *more: str) -> Hashable:
    """A value that differs once the choices, or any file that they rest on, have changed."""
    stamps = tuple(stamp_of(Path(file)) for name, file in choices.asked.items() if name in FILES)
    return to_json(choices), more, stamps, site().folder.definitions_stamp()


def saved_mission(path: Path) -> Mission:
    key = (path, stamp_of(path))
    return cast(Mission, site().recent("saved", REMEMBERED).keep(key, partial(load_mission, path)))


def played_mission(path: Path) -> Mission:
    """A saved mission, with a new outlook if it has been edited."""
    play = partial(with_outlook, saved_mission(path), site().library())
    return cast(Mission, site().recent("played", REMEMBERED).keep((path, stamp_of(path)), play))


def from_the_shelf(path: Path) -> Kept:
    mission = with_files_found(played_mission(path), path)
    return Kept(mission, Choices.of(mission), file=path.as_posix())


def to_print(mission: Mission) -> Mission:
    return as_owned(mission, site().library(), site().folder.settings())


def _job(make: Callable[[Maker], Done[Kept]]) -> Callable[[Work], Done[Kept]]:
    plain = maker()  # The job's own thread has no request to read.
    return lambda work: make(replace(plain, progress=work.report_games))
