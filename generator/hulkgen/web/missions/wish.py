"""A mission, as the address that asks for it.

The address holds every choice and seed, so Back, a reload and a second tab each get their own
mission, and the server need remember none.
"""

from collections.abc import Mapping
from typing import Any, Self
from urllib.parse import parse_qsl, urlencode

from flask import url_for
from msgspec import Struct
from msgspec.structs import replace
from werkzeug.datastructures import MultiDict

from hulkgen.app.home.folder import Kind
from hulkgen.app.missions.orders import SEARCH_OPTIONS, ended_by
from hulkgen.errors import concerning
from hulkgen.missions.making.seeds import PARTS
from hulkgen.missions.model import Mission, Options
from hulkgen.web.forms import Form
from hulkgen.web.site import site

TEXTS = ("army", "enemy", "tile_set", "table", "difficulty")
NUMBERS = ("points", "enemy_points", "cards", "decks", "allow_missing", "best_of")
TICKS = ("solo", "terrain", "extended", "psykers")
FILES: dict[str, Kind] = {"force": "force", "enemy_force": "force", "board": "board"}
OPTIONS = (*TEXTS, *NUMBERS, *TICKS, *FILES, "deploy")

USUAL = Options()
LONGEST_WISH = 4000


class Wish(Struct, frozen=True):
    saved: str = ""
    """The mission file that it starts from, if any. `options` are then the changes to that."""
    scenario: str = ""
    seed: str = ""
    seeds: dict[str, str] = {}
    """For each part that has been rolled again."""
    options: dict[str, Any] = {}

    @classmethod
    def read(cls, form: Form) -> Self:
        saved = form.file("from", "mission")
        seeds = {part: form.text(f"{part}_seed") for part in PARTS if form.text(f"{part}_seed")}
        options = {name: read_option(form, name) for name in OPTIONS if name in form.values}
        name = saved.as_posix() if saved else ""
        return cls(name, form.text("scenario"), form.text("seed"), seeds, options)

    @classmethod
    def in_field(cls, form: Form, name: str = "mission") -> Self:
        """The wish that another page carries in one field, as `packed`."""
        pairs = parse_qsl(form.text(name, LONGEST_WISH), keep_blank_values=True)
        with concerning(name):
            return cls.read(Form(MultiDict(pairs)))

    @property
    def packed(self) -> str:
        start = {"from": self.saved, "scenario": self.scenario, "seed": self.seed}
        seeds = {f"{part}_seed": seed for part, seed in sorted(self.seeds.items())}
        options = {name: as_typed(value) for name, value in sorted(self.options.items())}
        return urlencode({name: value for name, value in start.items() if value} | seeds | options)

    @property
    def address(self) -> str:
        return f"{url_for('missions.home')}?{self.packed}"

    @property
    def is_on_the_shelf(self) -> bool:
        return bool(self.saved) and self == Wish(self.saved)

    @property
    def searches(self) -> bool:
        """Whether games must be played to make its mission."""
        return any(self.options.get(name) for name in SEARCH_OPTIONS)

    def unsearched(self) -> Self:
        return replace(
            self, options={k: v for k, v in self.options.items() if k not in SEARCH_OPTIONS}
        )

    def straight_to(self, mission: Mission) -> Self:
        """The wish for the very mission that this one led to, with nothing left to choose among."""
        seeds = {part: mission.seeds[part] for part in PARTS if mission.seeds[part] != mission.seed}
        if self.is_on_the_shelf:
            return self
        plain = replace(self.unsearched(), seeds=self.seeds | seeds)
        if self.searches and not mission.options.force and mission.sides[0].points:
            return replace(plain, options=plain.options | {"points": mission.sides[0].points})
        return plain

    def changed(self, options: Mapping[str, Any], scenario: str | None = None) -> Self:
        """With new choices, and without the old ones that they contradict."""
        made = [name for name, value in options.items() if value != getattr(USUAL, name)]
        ended = ended_by(made, options.keys() if scenario is None else ["board"])
        kept = {name: value for name, value in self.options.items() if name not in ended}
        merged = kept | dict(options)
        if not self.saved:
            merged = {
                name: value for name, value in merged.items() if value != getattr(USUAL, name)
            }
        return replace(
            self, options=merged, scenario=self.scenario if scenario is None else scenario
        )

    def with_another_board(self) -> Self:
        """Without the choices that only make sense on this board."""
        return replace(self, options={k: v for k, v in self.options.items() if k != "deploy"})

    def afresh(self) -> Self:
        """The choices that another mission would share. A saved one passes none on."""
        return type(self)() if self.saved else replace(self.with_another_board(), seed="", seeds={})

    def rolled(self, part: str, seed: str) -> Self:
        ended = ended_by([part] if part == "marines" else [], [part])
        kept = {name: value for name, value in self.options.items() if name not in ended}
        return replace(self, seeds=self.seeds | {part: seed}, options=kept)


def read_option(form: Form, name: str) -> Any:
    """One option, or its usual value if the field is empty."""
    if name in TICKS:
        return form.flag(name)
    if not (typed := form.text(name)):
        return getattr(USUAL, name)
    if name in NUMBERS:
        return form.number(name)
    if name in FILES:
        with concerning(name):
            return site().folder.file(typed, FILES[name]).as_posix()
    return tuple(typed.split(",")) if name == "deploy" else typed


def as_typed(value: object) -> str:
    if value is None or value is False:
        return ""
    if isinstance(value, tuple):
        return ",".join(value)
    return "1" if value is True else str(value)
