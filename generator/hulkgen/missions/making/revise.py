"""A saved mission, with only what the player asks for changed."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import structs

from hulkgen.advice import advice
from hulkgen.board.loading import load_supplies
from hulkgen.board.pieces.collection import Supplies
from hulkgen.dice import Dice
from hulkgen.errors import Refusal, quoted
from hulkgen.forces.generate import rename
from hulkgen.library import Library
from hulkgen.missions.making.generate import Given, Settle, generate, names_dice
from hulkgen.missions.making.seeds import Reroll, rerolled, seeds_from
from hulkgen.missions.making.suitability import KEPT, is_marked_alike, warn_if_unsuited
from hulkgen.missions.model import Mission, Options
from hulkgen.missions.saved.stand_in import stand_in
from hulkgen.missions.scenario import Scenario, load_needs, load_scenario
from hulkgen.values import to_id

# What each part depends on. A part is kept as saved while none of these changes.
EVERY_SIDE = {"scenario", "army", "enemy", "extended", "psykers"}
FIRST_SIDE = EVERY_SIDE | {"marines", "points", "force", "enemy_force", "collection", "solo"}
OTHER_SIDES = EVERY_SIDE | {"stealers", "enemy_points", "enemy_force"}
BOARD = {"board", "tile_set", "cards", "terrain", "decks", "collection", "table", "allow_missing"}
# What can change when the scenario's own pack has gone.
WITHOUT_PACK = {"points", "force", "marines", "deploy", "paper", "ink", "packs"}
# A search has done its work once the mission is made, and says nothing of a changed one.
SEARCHES = ("difficulty", "best_of")

# A new choice ends the saved ones that it contradicts.
ENDS = {
    "points": ("force",),
    "army": ("force",),
    "marines": ("force",),
    "force": ("points", "army"),
    "enemy_points": ("enemy_force",),
    "enemy": ("enemy_force", "enemy_points"),
    "enemy_force": ("enemy_points", "enemy"),
    "board": ("tile_set", "cards", "decks"),
    "tile_set": ("board",),
    "cards": ("board",),
    "decks": ("board",),
}


def revise(
    library: Library,
    saved: Mission,
    asked: Mapping[str, Any],
    scenario: str | None = None,
    seed: str | None = None,
    rerolls: Sequence[Reroll] = (),
    settle: Settle | None = None,
) -> Mission:
    """A new `seed` rolls the parts in `rerolls` from it or, with none named, every part."""
    seeds = seeds_from(saved.seed) | saved.seeds
    if seed is not None and not rerolls:
        seeds = seeds_from(seed)
    seeds = rerolled(seeds, [(part, seed if own is None else own) for part, own in rerolls])
    scenario = saved.scenario if scenario is None else to_id(scenario)

    changed = {name for name in asked if asked[name] != getattr(saved.options, name)}
    # A file of the same name may have been edited since.
    changed |= {"force", "enemy_force", "board", "collection"} & asked.keys()
    changed |= {part for part in seeds if seeds[part] != saved.seeds.get(part, saved.seed)}
    changed.discard("scenario")
    changed |= {"scenario"} if scenario != saved.scenario else set()
    if changed <= {"paper", "ink", "packs"}:
        return structs.replace(saved, options=structs.replace(saved.options, **asked))
    if saved.debrief:
        raise Refusal(
            "this mission belongs to a campaign, and its ledger decides what is in it",
            advice("Use {job:campaign next} to change it, or {job:render} to print it again."),
        )

    same_board = not changed & BOARD and _same_needs(library, saved.scenario, scenario)
    ending = [*asked, *({"marines"} & {part for part, _ in rerolls})]
    ended = [name for choice in ending for name in ENDS.get(choice, ())]
    # The letters of the corridors mean nothing on another board.
    ended += [] if same_board else ["deploy"]
    values = {name: getattr(Options(), name) for name in (*ended, *SEARCHES)} | dict(asked)
    options = structs.replace(saved.options, **values)

    sides = [
        side
        for place, side in enumerate(saved.sides)
        if not changed & (OTHER_SIDES if place else FIRST_SIDE)
    ]
    if "names" in changed:
        names = Dice(seeds["names"], "names")
        sides = [rename(library, side, names_dice(names, side.id)) for side in sides]
    given = Given(
        seeds=seeds,
        board=saved.board if same_board else None,
        supplies=None if "collection" in asked else _saved_supplies(library, saved, options),
        sides=tuple(sides),
        hulk="" if "names" in changed else saved.story.hulk,
    )
    played: str | Scenario = scenario
    if scenario == saved.scenario and scenario not in library.ids("scenarios"):
        if changed - WITHOUT_PACK:
            cause = f"this change needs the pack that defines the scenario {quoted(scenario)}"
            raise Refusal(cause, advice("Say where it is now with {pack}."))
        played, kept = stand_in(library, saved)
        given = structs.replace(given, rules=kept)
    mission = generate(library, options, seeds["scenario"], played, given, settle)
    if same_board and "scenario" in changed and not options.deploy:
        warn_if_unsuited(library, [load_scenario(library, scenario)], mission.board, KEPT)
    armies = [side.army for side in mission.sides] == [side.army for side in saved.sides]
    same_ship = mission.board.style == saved.board.style
    same_story = armies and same_ship and not changed & {"names", "scenario"}
    return structs.replace(mission, story=saved.story) if same_story else mission


def _saved_supplies(library: Library, saved: Mission, options: Options) -> Supplies | None:
    """The supplies with the mission's own copy of its collection, if the file is not here."""
    name = options.collection
    if not name or os.path.lexists(name) or to_id(name) in library.ids("collections"):
        return None
    if saved.collection is None:
        cause = f"this mission was made with the collection {quoted(name)}, which is not here"
        raise Refusal(cause, advice("Say where it is now with {collection}."))
    return load_supplies(library, saved.collection, options.table, options.allow_missing)


def _same_needs(library: Library, first: str, second: str) -> bool:
    if first == second:
        return True
    if first not in library.ids("scenarios"):
        return False
    old, new = (load_needs(library, load_scenario(library, name)) for name in (first, second))
    return is_marked_alike(old, new)
