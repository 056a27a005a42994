"""A saved mission, with only what the player asks for changed."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import structs

from hulkgen.advice import advice
from hulkgen.board.layout.terrain import add_terrain
from hulkgen.board.loading import is_an_id, load_supplies
from hulkgen.board.pieces.collection import Supplies, names_in
from hulkgen.board.placement.deployment import as_laid
from hulkgen.dice import Dice
from hulkgen.errors import Refusal, heeding, quoted
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.model import Side
from hulkgen.forces.naming import renamed_apart
from hulkgen.forces.purchase.limits import (
    miniature_limits,
    missing_miniatures,
    warn_of_missing_miniatures,
)
from hulkgen.library import Library
from hulkgen.missions.making.edits import story_after, with_edits
from hulkgen.missions.making.generate import (
    Given,
    Settle,
    checked_scenario,
    generate,
    supplies_for,
)
from hulkgen.missions.making.seeds import PARTS, Reroll, board_dice, rerolled, seeds_from
from hulkgen.missions.making.suitability import SAVED, is_marked_alike, warn_if_unsuited
from hulkgen.missions.model import Mission, Options, Rule
from hulkgen.missions.saved.stand_in import stand_in
from hulkgen.missions.scenario import Scenario, load_needs, load_scenario
from hulkgen.values import to_id

# A side is bought or rolled again only if one of these changes.
FIRST_SIDE = {"edition", "scenario", "marines", "army", "points", "force"}
SECOND_SIDE = {"edition", "scenario", "stealers", "enemy", "enemy_points", "enemy_force"}
FURTHER_SIDES = {"edition", "scenario", "stealers"}
# These change what dice can choose, so they roll a rolled side again.
LISTS = {"extended", "psykers"}
BOARD = {"board", "tile_set", "cards", "terrain", "decks", "collection", "table", "allow_missing"}
# What can change when the scenario's own pack has gone.
WITHOUT_PACK = {"points", "force", "marines", "deploy", "games", "paper", "ink", "packs"}
# A search has done its work once the mission is made, and says nothing of a changed one.
SEARCHES = ("difficulty", "best_of")
# The twists are chosen and placed again if one of these changes, or the board.
TWISTS = {"twists", "twist", "scenario", "deploy", "army", "force", "enemy", "enemy_force"}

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
    "twist": ("twists",),
    "twists": ("twist",),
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

    asked = _without_what_it_has(saved, asked, seeds, scenario)
    changed = _changes(saved, asked, seeds, scenario)
    if changed <= {"paper", "ink", "packs"}:
        return structs.replace(saved, options=structs.replace(saved.options, **asked))
    if saved.debrief:
        raise Refusal(
            "this mission belongs to a campaign, and its ledger decides what is in it",
            advice("Use {job:campaign next} to change it, or {job:render} to print it again."),
        )

    if "edition" in changed and not saved.options.collection:
        changed.add("collection")  # Each edition has its own box.
    adds_terrain = changed & BOARD == {"terrain"} and asked["terrain"]
    same_cards = adds_terrain or not changed & BOARD
    same_board = same_cards and _same_needs(library, saved.scenario, scenario)
    ending = [*asked, *({"marines"} & {part for part, _ in rerolls})]
    ended = [name for choice in ending for name in ENDS.get(choice, ())]
    # The letters of the corridors mean nothing on another board.
    ended += [] if same_board else ["deploy"]
    values = {name: getattr(Options(), name) for name in (*ended, *SEARCHES)} | dict(asked)
    if seeds["twists"] != saved.seeds.get("twists", saved.seed) and rerolls:
        values = _to_roll_twists(saved, asked) | values
    options = structs.replace(saved.options, **values)
    supplies = _supplies(library, saved, options, asked)
    played, rules = _scenario(library, saved, scenario, changed)

    board = saved.board if same_board else None
    if board and adds_terrain and not load_needs(library, played).terrain:
        dice = board_dice(seeds["board"]).branch("terrain")
        board = add_terrain(as_laid(board), supplies.shapes, dice)
    named = saved
    if "names" in changed:
        named = structs.replace(
            saved, sides=renamed_apart(library, saved.sides, Dice(seeds["names"], "names"))
        )
    sides = _kept_sides(library, named, changed, options, supplies)
    is_kept = {"board": board is not None, "marines": saved.sides[0].id in {s.id for s in sides}}
    given = Given(
        seeds=seeds,
        chosen={part: exact for part, exact in saved.chosen.items() if is_kept.get(part)},
        board=board,
        supplies=supplies,
        sides=tuple(sides),
        refit=bool(changed & {"solo", "army", "force", "enemy", "enemy_force"})
        and scenario in library.ids("scenarios"),
        rules=rules,
        twists=saved.twists if board and not changed & TWISTS else (),
        hulk="" if "names" in changed else saved.story.hulk,
    )
    mission = generate(library, options, seeds["scenario"], played, given, settle)
    if "scenario" in changed:
        if same_board and not options.deploy:
            warn_if_unsuited(library, [played], mission.board, SAVED)
        return mission
    unedited = _unedited(library.under(saved.edition), saved, played, given)
    mission = with_edits(mission, saved, unedited)
    if "names" in changed:
        return mission
    return structs.replace(mission, story=story_after(mission, saved, unedited))


def _to_roll_twists(saved: Mission, asked: Mapping[str, Any]) -> dict[str, Any]:
    """The options with which a mission gets as many twists as it had, all rolled."""
    if not (saved.twists or asked.keys() & {"twists", "twist"}):
        raise Refusal("this mission has no twists to roll again", advice("Give {twists:1}."))
    return {"twist": (), "twists": len(saved.twists)}


def _changes(
    saved: Mission, asked: Mapping[str, Any], seeds: Mapping[str, str], scenario: str
) -> set[str]:
    """The options and the parts' seeds that differ from the saved ones, and `scenario`."""
    changed = {name for name in asked if asked[name] != getattr(saved.options, name)}
    # A file of the same name may have been edited since.
    changed |= {"force", "enemy_force", "board", "collection"} & asked.keys()
    changed |= {part for part in PARTS if seeds[part] != saved.seeds.get(part, saved.seed)}
    return changed if scenario == saved.scenario else changed | {"scenario"}


def _without_what_it_has(
    saved: Mission, asked: Mapping[str, Any], seeds: Mapping[str, str], scenario: str
) -> Mapping[str, Any]:
    """To ask for the army and the bid that a rolled side has already is to ask for nothing."""
    ours, theirs = saved.sides[:2]
    for has, typed, causes in (
        ({"army": ours.army, "points": ours.points}, saved.options.force, FIRST_SIDE),
        (
            {"enemy": theirs.army, "enemy_points": theirs.points},
            saved.options.enemy_force,
            SECOND_SIDE,
        ),
    ):
        rest = {k: v for k, v in asked.items() if v is None or v != has.get(k)}
        if not typed and not _changes(saved, rest, seeds, scenario) & (causes | LISTS):
            asked = rest
    return asked


def _scenario(
    library: Library, saved: Mission, name: str, changed: set[str]
) -> tuple[Scenario, tuple[Rule, ...]]:
    """The scenario and, if its pack has gone, the rules that only the mission still holds."""
    if name != saved.scenario or name in library.ids("scenarios"):
        return checked_scenario(library, name), ()
    if changed - WITHOUT_PACK:
        cause = f"this change needs the pack that defines the scenario {quoted(name)}"
        raise Refusal(cause, advice("Say where it is now with {pack}."))
    return stand_in(library, saved)


def _kept_sides(
    library: Library, saved: Mission, changed: set[str], options: Options, supplies: Supplies
) -> list[Side]:
    """The sides that the changes leave as they are."""
    kept = []
    for place, side in enumerate(saved.sides):
        causes = (FIRST_SIDE, SECOND_SIDE, FURTHER_SIDES)[min(place, 2)]
        typed = (options.force, options.enemy_force, None)[min(place, 2)]
        if changed & causes or (changed & LISTS and not typed):
            continue
        if place == 1 and saved.options.difficulty == "easy" and options.difficulty:
            continue  # Its blips were thinned, and a new search starts from the usual ones.
        if "extended" in changed and side.squads:
            if not options.extended:
                continue  # Its file must be checked against the shorter list.
            rules = (*side.rules, *load_book(library, side.army).army.extended_rules)
            side = structs.replace(side, rules=tuple(dict.fromkeys(rules)))
        if place == 0 and "collection" in changed:
            book = load_book(library, side.army)
            owned = miniature_limits(library, book, supplies.collection.miniatures)
            if missing_miniatures(book, side, owned) and not typed:
                continue
            warn_of_missing_miniatures(book, side, owned)
        kept.append(side)
    return kept


def _unedited(library: Library, saved: Mission, scenario: Scenario, given: Given) -> Mission:
    """The saved mission as this release words it. Whatever differs in its file is an edit."""
    given = structs.replace(
        given,
        seeds=seeds_from(saved.seed) | saved.seeds,
        board=saved.board,
        sides=saved.sides,
        refit=False,
        twists=saved.twists,
        hulk=saved.story.hulk,
    )
    # Its corridors have been moved already.
    options = structs.replace(saved.options, deploy=())
    with heeding(lambda _: None):
        supplies = load_supplies(library, saved.collection, options.table, options.allow_missing)
        given = structs.replace(given, supplies=supplies)
        return generate(library, options, saved.seed, scenario, given)


def _supplies(
    library: Library, saved: Mission, options: Options, asked: Mapping[str, Any]
) -> Supplies:
    """The mission's own copy of its collection serves if the file is not here."""
    names = names_in(options.collection)
    lost = [name for name in names if not (os.path.lexists(name) or is_an_id(library, name))]
    if not lost or "collection" in asked:
        return supplies_for(library, options)
    if saved.collection is None:
        cause = f"this mission was made with the collection {quoted(lost[0])}, which is not here"
        raise Refusal(cause, advice("Say where it is now with {collection}."))
    return load_supplies(library, saved.collection, options.table, options.allow_missing)


def _same_needs(library: Library, first: str, second: str) -> bool:
    if first == second:
        return True
    if first not in library.ids("scenarios"):
        return False
    old, new = (load_needs(library, load_scenario(library, name)) for name in (first, second))
    return is_marked_alike(old, new)
