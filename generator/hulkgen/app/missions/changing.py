"""From one mission to the next. A change touches only its own part."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.advice import Choice, parts_of
from hulkgen.app.done import job
from hulkgen.app.missions.choices import USUAL, Choices
from hulkgen.app.missions.orders import Order, Workshop
from hulkgen.app.missions.recent import Kept
from hulkgen.errors import Refusal, warn
from hulkgen.library import Library
from hulkgen.missions.making.dealing import ANY
from hulkgen.missions.making.revise import SEARCHES
from hulkgen.missions.model import Mission
from hulkgen.missions.scenario import load_scenario

LAYS_A_BOARD = {"board", "tile_set", "cards", "decks", "table", "allow_missing", "best_of"}


class Change(Struct, frozen=True):
    options: dict[str, Any] = {}
    """The options that were altered."""
    part: str | None = None
    """The part to roll again."""
    scenario: str | None = None
    seed: str | None = None
    """With a seed, or another scenario, the mission is a new one."""


class Maker(Struct, frozen=True):
    library: Library
    standing: Mapping[str, Any]
    """The options that the player's settings and packs give every mission."""
    progress: Callable[[int, int], object] | None = None

    @job
    def new(self, choices: Choices, seed: str) -> Kept:
        choices = choices.at_hand()
        order = Order(choices.scenario or None, seed, asked={**self.standing, **choices.asked})
        return Kept(self._fitting(order, choices), choices)

    @job
    def changed(self, before: Kept, change: Change) -> Kept:
        mission, choices = before.mission, before.choices
        library = self.library.under(change.options.get("edition") or mission.edition)
        if library.edition.id != mission.edition:
            dropped = choices.asked.keys() - choices.for_edition(library).asked.keys()
            usual = {name: getattr(USUAL, name) for name in dropped}
            change = replace(change, options=usual | change.options)
        if change.scenario == ANY:
            choices = replace(choices, scenario=ANY)
        elif change.scenario:
            choices = choices.for_scenario(load_scenario(library, change.scenario))
        elif change.scenario is not None:
            choices = replace(choices, scenario="")
        if change.seed or change.scenario not in (None, "", mission.scenario):
            return self.new(choices.changed(change.options), change.seed or mission.seed).heeded()

        altered = _with_what_it_ends(before, change)
        choices = choices.changed(altered)
        if change.part == "twists" and choices.options.twist:
            choices = choices.changed({"twists": len(mission.twists)})
        if _sets_the_force(change) and choices.options.difficulty:
            choices = choices.without(["difficulty"])
            warn("the difficulty is no longer checked, since you have set the force yourself.")
        asked = {name: value for name, value in altered.items() if name not in SEARCHES}
        if _lays_a_board(change):
            asked.pop("table", None)  # Without a table of its own, it has that of the settings.
            asked |= self._for_another_board(mission, choices)
        asked |= _searches(mission, choices, change)
        if not asked and not change.part:
            return replace(before, choices=choices)

        if (packs := self.standing.get("packs", ())) != mission.options.packs:
            asked["packs"] = packs
        rerolls = ((change.part, None),) if change.part else ()
        after = self._fitting(Order(saved=mission, rerolls=rerolls, asked=asked), choices)
        _say_what_else_happened(mission, after, change, asked.get("difficulty"))
        return Kept(after, choices)

    def _for_another_board(self, mission: Mission, choices: Choices) -> dict[str, Any]:
        """A board is laid for the table and collection of today, and at full size if it fits."""
        wanted = {**self.standing, **choices.asked}
        names = ["collection", "table"]
        if not choices.options.board:
            names += ["cards"]
        if choices.options.best_of:
            names += ["board", "deploy"]
        now = {name: wanted.get(name, getattr(USUAL, name)) for name in names}
        return {name: now[name] for name in names if now[name] != getattr(mission.options, name)}

    def _fitting(self, order: Order, choices: Choices) -> Mission:
        """The mission, on a smaller board if the usual one cannot be laid."""
        try:
            return Workshop(order, self.library, self.progress).mission().heeded()
        except Refusal as refusal:
            cards = _advised_cards(refusal)
            if choices.options.cards or not cards:
                raise
        smaller = replace(order, asked=order.asked | {"cards": cards})
        mission = Workshop(smaller, self.library, self.progress).mission().heeded()
        warn(f"this is a smaller board, of {cards} geotiles, to suit your table and collection.")
        return mission


def _advised_cards(refusal: Refusal) -> int | None:
    """The number of cards with which the refusal says that a board can be laid."""
    for part in parts_of(refusal.way_out):
        if isinstance(part, Choice) and part.name == "cards" and part.value.isdecimal():
            return int(part.value)
    return None


def _sets_the_force(change: Change) -> bool:
    is_set = change.options.get("points") is not None or change.options.get("force")
    return bool(is_set) and "difficulty" not in change.options


def _lays_a_board(change: Change) -> bool:
    altered = {name for name, value in change.options.items() if value or name != "best_of"}
    return change.part == "board" or bool(altered & LAYS_A_BOARD)


def _with_what_it_ends(before: Kept, change: Change) -> dict[str, Any]:
    """The altered options. Dice that take the place of a saved force roll the same army."""
    options, (ours, theirs) = before.mission.options, before.mission.sides[:2]
    ended: dict[str, Any] = {}
    rolls_ours = change.part == "marines" or change.options.keys() & {"points", "army"}
    if rolls_ours and options.points is not None and before.choices.options.points is None:
        ended["points"] = None  # It was found for the last force, and not chosen.
    if rolls_ours and options.force and not change.options.get("force"):
        ended["army"] = ours.army
    if change.part == "stealers" and options.enemy_force:
        ended["enemy"] = theirs.army
    return ended | change.options


def _searches(mission: Mission, choices: Choices, change: Change) -> dict[str, Any]:
    """The searches that a change asks for again, so that the choices still hold after it."""
    options, asked = choices.options, dict[str, Any]()
    altered = {name for name, value in change.options.items() if value or name != "best_of"}
    alters_the_game = change.part not in (None, "names") or altered - {"deploy"}
    if options.difficulty and alters_the_game:
        asked["difficulty"] = options.difficulty
    if options.best_of and _lays_a_board(change):
        asked["best_of"] = options.best_of
    if asked and not options.force:
        # A search chooses the bid unless it is given one. Only a difficulty may do so here.
        points = options.points or (None if options.difficulty else mission.sides[0].points)
        if points:
            asked["points"] = points
    return asked


def _say_what_else_happened(
    before: Mission, after: Mission, change: Change, difficulty: str | None
) -> None:
    same_force = _squads(after) == _squads(before)
    if difficulty and "difficulty" not in change.options:
        if not same_force and change.part != "marines" and "army" not in change.options:
            warn(f"the force has changed too, so that the mission stays {difficulty}.")
        if after.board.tiles != before.board.tiles and not _lays_a_board(change):
            warn(f"the board has changed too, so that the mission stays {difficulty}.")
    elif change.part == "marines" and same_force:
        warn("the dice can give no other force here.")
    elif change.part == "stealers" and after.sides[1:] == before.sides[1:]:
        warn("the dice can give no other enemy here.")


def _squads(mission: Mission) -> list[tuple[str, tuple[str, ...]]]:
    return [(squad.type, squad.options) for squad in mission.sides[0].squads]
