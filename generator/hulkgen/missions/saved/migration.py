"""A mission from an older release, which has only words for some facts, given them as data.

They come from the built-in definitions. What a pack defined stays as words alone.
"""

import re
from typing import TypeVar

from msgspec import Struct, structs

from hulkgen.dice import Dice
from hulkgen.forces.armies.army_list import Book, load_book
from hulkgen.forces.armies.squad_options import describe
from hulkgen.forces.blips import numbered_contents, numbers
from hulkgen.forces.generate import models_a_turn
from hulkgen.forces.model import Blips, Contents, Side
from hulkgen.forces.profiles import Troops
from hulkgen.library import Library
from hulkgen.missions.making.facts import with_facts
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.victory import for_forces
from hulkgen.missions.rules.wording import word_rules
from hulkgen.missions.rules.workings import Battle
from hulkgen.missions.scenario import Scenario, load_scenario

S = TypeVar("S", bound=Struct)
_GROUP = re.compile(r"(?:([0-9]{1,2}) × )?([^,(]+(?:\([^)]*\))?)(?:, |$)")


def migrated(mission: Mission) -> Mission:
    """The mission, with as many of the missing facts as can be worked out."""
    library = Library()
    if not {side.army for side in mission.sides} <= set(library.ids("armies")):
        return mission
    scenario = _built_in_scenario(library, mission)
    sides = tuple(_side(library, mission, scenario, side) for side in mission.sides)
    victory = for_forces(scenario.victory, sides) if scenario else ()
    return with_facts(library, structs.replace(mission, sides=sides, victory=victory))


def with_special_rules(mission: Mission) -> Mission:
    """Release 0.3 saved the other armies' figures, but not what their special rules do."""
    library = Library()
    if not {side.army for side in mission.sides} <= set(library.ids("armies")):
        return mission
    known = with_facts(library, mission)
    troops = {side: _filled_in(old, known.troops.get(side)) for side, old in mission.troops.items()}
    return structs.replace(mission, troops=troops, terrain=known.terrain | mission.terrain)


def _filled_in(old: Troops, new: Troops | None) -> Troops:
    """Add what is missing. Every figure that was printed stays as it is."""
    if not new:
        return old
    profiles = [
        _taking(
            it, new.profile(it.kind, it.wargear), "named_by", "repair", "repairs_alone", "fends"
        )
        for it in old.profiles
    ]
    weapons = dict(new.weapons)
    for name, weapon in old.weapons.items():
        known = new.weapons.get(name, weapon)
        modes = {
            mode: _taking(figures, known.modes.get(mode), "effects", "leaves")
            for mode, figures in weapon.modes.items()
        }
        rules = tuple(dict.fromkeys((*weapon.rules, *known.rules)))
        keys = ("named_by", "load", "hit_as", "stows", "overload", "explosion")
        weapons[name] = _taking(structs.replace(weapon, modes=modes, rules=rules), known, *keys)
    return structs.replace(old, profiles=tuple(profiles), weapons=weapons, phase_out=new.phase_out)


def _taking(old: S, new: S | None, *keys: str) -> S:
    missing = {key: getattr(new, key) for key in keys if new and not getattr(old, key)}
    return structs.replace(old, **missing)


def _built_in_scenario(library: Library, mission: Mission) -> Scenario | None:
    """The scenario that was played, unless a pack gave it other sides or another victory."""
    if mission.scenario not in library.ids("scenarios"):
        return None
    scenario = load_scenario(library, mission.scenario)
    if [plan.id for plan in scenario.sides] != [side.id for side in mission.sides]:
        return None
    if mission.options.packs:
        return scenario if _has_its_victory(library, scenario, mission) else None
    return scenario


def _has_its_victory(library: Library, scenario: Scenario, mission: Mission) -> bool:
    battle = Battle(mission.board, mission.sides, for_forces(scenario.victory, mission.sides))
    for rule in word_rules(library, scenario, battle, mission.options.solo):
        saved = mission.rule(rule.name)
        if rule.topic in ("objective", "victory") and not (saved and saved.params == rule.params):
            return False
    return True


def _side(library: Library, mission: Mission, scenario: Scenario | None, side: Side) -> Side:
    if side.blips:
        contents = _contents(load_book(library, side.army), side, side.blips)
        return structs.replace(side, blips=structs.replace(side.blips, contents=contents))
    plan = next(plan for plan in scenario.sides if plan.id == side.id) if scenario else None
    if plan and plan.blips:
        seed = mission.seeds.get("stealers", mission.seed)
        per_turn, _ = numbers(library, plan.blips, Dice(seed, "stealers").branch(side.id))
        return structs.replace(side, models_a_turn=models_a_turn(per_turn))
    return side


def _contents(book: Book, side: Side, blips: Blips) -> dict[str, tuple[Contents, ...]]:
    """What each blip turns into. That release saved a rolled table only as its printed cells."""
    kinds = [kind for kind in side.profiles if kind in book.army.models]
    by_words = {describe(book, book.kit(kind)): kind for kind in kinds}
    cells = {letter: [text] for letter, text in blips.letters.items()}
    rolled = [face for face in blips.cup if not face.isdigit() and face not in cells]
    for face, table in zip(rolled, blips.tables, strict=False):
        cells[face] = [row[-1] for row in table.rows]
    contents = numbered_contents(book, blips.cup)
    for face, texts in cells.items():
        broods = tuple(_brood(text, by_words) for text in texts)
        if all(broods):
            contents[face] = broods
    return contents


def _brood(text: str, by_words: dict[str, str]) -> Contents:
    """The models that a printed cell names, or none if any is unknown."""
    brood: Contents = {}
    for number, name in _GROUP.findall(text):
        if name not in by_words:
            return {}
        brood[by_words[name]] = brood.get(by_words[name], 0) + int(number or 1)
    return brood
