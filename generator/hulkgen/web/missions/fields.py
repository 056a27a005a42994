"""A mission's options as the fields of a form."""

from typing import Any

from hulkgen.app.home.folder import Kind
from hulkgen.app.missions.changing import Change
from hulkgen.app.missions.choices import USUAL, Choices
from hulkgen.app.missions.recent import Kept
from hulkgen.board.pieces.collection import parse_table
from hulkgen.errors import Refusal, concerning
from hulkgen.missions.making.dealing import ANY
from hulkgen.web.forms import Form
from hulkgen.web.site import site

TEXTS = ("edition", "army", "enemy", "tile_set", "table", "difficulty")
NUMBERS = ("points", "enemy_points", "cards", "decks", "allow_missing", "best_of", "twists")
TICKS = ("solo", "terrain", "extended", "psykers")
FILES: dict[str, Kind] = {"force": "force", "enemy_force": "force", "board": "board"}
OPTIONS = (*TEXTS, *NUMBERS, *TICKS, *FILES, "deploy", "twist")
MOST_BOARDS = 20


def shown_for(kept: Kept) -> dict[str, str]:
    """What each field holds on a mission's page."""
    mission = kept.mission
    own = {"solo": as_typed(mission.options.solo), "seed": mission.seed, "edition": mission.edition}
    return typed_choices(kept.choices) | own


def typed_choices(choices: Choices) -> dict[str, str]:
    options = {name: as_typed(getattr(choices.options, name)) for name in OPTIONS}
    if choices.options.twists == 0:  # For `any`, none is a choice.
        options["twists"] = "0" if choices.scenario == ANY else ""
    return {"scenario": choices.scenario, **options}


def read_choices(form: Form, usual: Choices) -> Choices:
    """The usual choices, with those that an address names in their place."""
    options = {name: _read_option(form, name) for name in OPTIONS if name in form.values}
    scenario = form.text("scenario") if "scenario" in form.values else usual.scenario
    return Choices(scenario, usual.changed(options).options)


def read_change(form: Form, kept: Kept) -> Change:
    """The page's whole form asks for what differs from the page. A link asks for all it names."""
    names = [name for name in (*OPTIONS, "scenario", "seed") if name in form.values]
    if form.flag("whole"):
        shown = shown_for(kept)
        # A box that is not ticked is not sent at all.
        names = [name for name in dict.fromkeys((*names, *TICKS)) if form.text(name) != shown[name]]
    return Change(
        {name: _read_option(form, name) for name in names if name in OPTIONS},
        scenario=form.text("scenario") if "scenario" in names else None,
        seed=form.text("seed") if "seed" in names else None,
    )


def as_typed(value: object) -> str:
    if not value:
        return ""
    if isinstance(value, tuple):
        return ",".join(value)
    return "1" if value is True else str(value)


def _read_option(form: Form, name: str) -> Any:
    """One option, or its usual value if the field is empty."""
    if name in TICKS:
        return form.flag(name)
    if not (typed := form.text(name)):
        return getattr(USUAL, name)
    if name in NUMBERS:
        number = form.number(name)
        if name == "best_of" and not 1 <= (number or 0) <= MOST_BOARDS:
            raise Refusal(f"the app compares 1 to {MOST_BOARDS} boards", about=name)
        return number
    with concerning(name):
        if name in FILES:
            return site().folder.file(typed, FILES[name]).as_posix()
        if name == "table":
            parse_table(typed)
    return tuple(typed.split(",")) if name in ("deploy", "twist") else typed
