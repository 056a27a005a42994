from pathlib import Path
from typing import get_args

import pytest

from hulkgen.errors import Refusal
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.profiles import Effect, Trait
from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.missions.saved.opening import load_mission
from hulkgen.play.games import Players, play_game
from hulkgen.play.setup import prepare
from hulkgen.play.support import ARMY_RULES, CARD_RULES, needs_cards

ENGINE = Path(__file__).parents[2] / "generator/engine"
FROZEN = Path(__file__).parents[1] / "frozen"


def rules_of(book):
    """Every rule that a side of an army can have, by the id that its figures carry."""
    army, items = book.army, book.armoury.items
    own = [name for name, item in items.items() if item.text and not item.text_is_data]
    of_models = [rule for model in army.models.values() for rule in model.rules]
    carried = [rule for item in items.values() for rule in item.rules]
    of_blips = army.blips.rules if army.blips else ()
    return {*army.rules, *army.extended_rules, *of_blips, *of_models, *carried, *own}


def test_every_rule_of_every_army_is_played_or_named_as_needing_psychic_cards(library):
    rules = set().union(*(rules_of(load_book(library, army)) for army in library.ids("armies")))
    assert rules - ARMY_RULES == CARD_RULES


def test_the_engine_reads_every_rule_and_effect_that_is_said_to_be_played():
    source = "".join(path.read_text() for path in (ENGINE / "src").rglob("*.rs"))
    in_the_figures = {"command-points", "light-footed", "crack-terminus", "flanked", "fire"}
    in_the_figures |= {"broodlord", "hybrid-brood", "hive-tyrant"}
    for name in {*ARMY_RULES, *get_args(Effect), *get_args(Trait)} - in_the_figures:
        assert f'"{name}"' in source or f"Special::{name.title().replace('-', '')}" in source, name


def test_a_psykers_cards_are_named_and_the_rest_is_played(library):
    force = Path("knights.yaml")
    force.write_text("squads: [{type: grey-knights}]")
    mission = generate(library, Options(force=str(force), extended=True), "1", "raid")
    assert needs_cards(mission)
    assert play_game(prepare(mission), "1", Players()).winner


def with_pack(name, text):
    path = Path("pack", name)
    path.parent.mkdir(parents=True)
    path.write_text(text)
    return generate(Library(["pack"]), Options(points=10), "1", "raid")


def test_a_packs_own_rule_is_never_ignored():
    text = "rules: [{name: fog, text: Nobody sees.}]\nvictory: [{side: marines, when: wipe-out}]"
    with pytest.raises(Refusal, match="the rule 'fog'"):
        prepare(with_pack("scenarios/raid.yaml", text))


def test_a_scenario_with_no_victory_list_is_not_simulated():
    with pytest.raises(Refusal, match="no `victory` list"):
        prepare(with_pack("scenarios/raid.yaml", "rules: [{name: goal-or-loss}]"))


def test_wargear_whose_rule_is_only_in_words_is_refused():
    text = "items: {power-glove: {text: It crushes anything.}}"
    with pytest.raises(Refusal, match="the wargear 'Power glove'"):
        prepare(with_pack("wargear/terminator.yaml", text))


def test_a_released_mission_can_be_played():
    outcome = play_game(prepare(load_mission(FROZEN / "mission-raid.yaml")), "1", Players())
    assert outcome.winner in ("marines", "stealers")
