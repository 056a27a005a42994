"""A scenario as its YAML states it: what the board needs, who fights, and by which rules."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field, structs

from hulkgen.board.needs import Needs
from hulkgen.dice import Dice
from hulkgen.errors import Refusal, quoted, suggest
from hulkgen.forces.plan import SidePlan, foes_of
from hulkgen.forces.purchase.limits import check_plan
from hulkgen.library import Library, is_built_in
from hulkgen.missions.model import Topic
from hulkgen.missions.rules.victory import AnyCondition
from hulkgen.values import Id, Located, Table
from hulkgen.words import listed


class TrackPlan(Struct, frozen=True):
    label: str
    boxes: Annotated[int, Meta(ge=1, le=200)] | tuple[str, ...]
    """How many numbered boxes, or a caption for each."""


class RuleUse(Struct, frozen=True):
    """A rule by name, with its figures. With `text`, it is the scenario's own."""

    name: Located
    params: dict[str, Any] = field(default={}, name="with")
    topic: Topic | None = None
    title: Located | None = None
    text: Located | None = None
    table: Table | None = None
    track: TrackPlan | None = None


class Deployment(Struct, frozen=True):
    split: bool = False
    """Whether a squad may be shared among several areas."""
    squads: tuple[str, ...] | None = None
    """The squads that start on the board, if not all of them."""


class Scenario(Struct, frozen=True):
    id: Id
    name: str
    board: Located | Needs
    sides: Annotated[tuple[SidePlan, ...], Meta(min_length=2, max_length=4)]
    """`--army` and `--points` choose the first side, and `--enemy` its first foe."""
    rules: tuple[RuleUse, ...]
    victory: tuple[AnyCondition, ...] = ()
    deployment: dict[Id, Deployment] = {}
    summary: str = ""
    titles: tuple[Located, ...] = ()
    story: tuple[Located, ...] = ()
    """One of these tells why the mission is fought."""
    named: bool = False
    """A published mission, whose story stands without a rolled opening and close."""
    aboard_hulk: bool = True
    finds: tuple[Id, ...] = ()
    """Wargear that can turn up in play, and so belongs in the reference."""
    draws: bool = False
    solo: bool = False

    def __post_init__(self) -> None:
        if len({side.id for side in self.sides}) < len(self.sides):
            raise ValueError("two sides have the same id. Give each its own.")
        if not foes_of(self.sides[0], self.sides):
            raise ValueError("every side is in the same team. Give one of them another 'team'.")

    @property
    def enemy(self) -> SidePlan:
        """The side that `--enemy` chooses."""
        return foes_of(self.sides[0], self.sides)[0]


class ScenarioTable(Struct, frozen=True):
    faces: Annotated[tuple[Located, ...], Meta(min_length=1)]


def load_scenario(library: Library, name: str) -> Scenario:
    """A scenario whose victory list and victory rules agree, whatever was laid over it."""
    scenario = library.load("scenarios", name, Scenario)
    source = library.document("scenarios", name)
    if not scenario.victory or source.node("victory").file == source.node("rules").file:
        return scenario
    if is_built_in(source.node("victory").file):
        # A pack has rewritten the rules, so nothing says that the old list still holds.
        return structs.replace(scenario, victory=())
    # A pack has given a new list, from which the sentence must now be made.
    rules = tuple(use for use in scenario.rules if use.topic != "victory")
    return structs.replace(scenario, rules=rules)


def check_sides(library: Library, scenario: Scenario) -> None:
    """Refuse, at its line, an id that no army has, or a board laid out for other sides."""
    source = library.document("scenarios", scenario.id)
    for place, plan in enumerate(scenario.sides):
        check_plan(library, plan, source, ("sides", place))
    ids = [plan.id for plan in scenario.sides]
    for place, condition in enumerate(scenario.victory):
        if condition.side not in ids:
            cause = f"there is no side {quoted(condition.side)}"
            raise source.refusal(("victory", place), cause, suggest(condition.side, ids))
    needs = load_needs(library, scenario)
    on_board = [area.side for area in needs.areas if area.side] + [e.side for e in needs.entries]
    on_board += [area.entry_for for area in needs.areas if area.entry_for]
    for key, named in (("board", on_board), ("deployment", list(scenario.deployment))):
        if stranger := next((side for side in named if side not in ids), None):
            cause = f"'{key}' has a place for side {quoted(stranger)}, but no side has that id"
            raise source.refusal((key,), cause, f"Use the same ids as in 'sides': {listed(ids)}.")
    if homeless := next((side for side in ids if side not in on_board), None):
        cause = f"side {quoted(homeless)} has no way onto the board"
        raise source.refusal(("board",), cause, "Give it a 'deployment' or 'entries' here.")
    _check_measures(needs)


def _check_measures(needs: Needs) -> None:
    """Refuse a pack's measure of a place that the board lacks. A built-in one just lapses."""
    for measure in needs.measures:
        text = measure.text
        if not is_built_in(text.file or "") and not all(map(needs.has, measure.places)):
            cause = f"the measure {quoted(text)} names a place that this board does not have"
            way_out = "Use the same sides and kinds as the board's areas, entries and features."
            raise Refusal(cause, way_out, file=text.file, line=text.line)


def load_needs(library: Library, scenario: Scenario) -> Needs:
    if isinstance(scenario.board, Needs):
        return scenario.board
    return library.load("needs", scenario.board, Needs)


def rolled_scenarios(library: Library, table: str = "scenarios") -> tuple[Located, ...]:
    return library.load("tables", table, ScenarioTable).faces


def roll_scenario(library: Library, dice: Dice) -> Scenario:
    return load_scenario(library, dice.pick(rolled_scenarios(library)))
