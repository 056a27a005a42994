import json
import re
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
from hulkgen.missions.scenario import load_scenario
from hulkgen.play.games import Players, play_game
from hulkgen.play.setup import prepare
from hulkgen.play.support import ARMY_RULES, CARD_RULES, lacking
from reading import pdf_text
from staging_missions import rolled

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


def unplayed(library):
    editions = [library.under(edition) for edition in library.ids("editions")]
    books = [load_book(each, army) for each in editions for army in each.ids("armies")]
    return set().union(*map(rules_of, books)) - ARMY_RULES


def test_every_rule_of_every_army_is_played_or_named_as_needing_psychic_cards(library):
    assert unplayed(library) == CARD_RULES


@pytest.mark.parametrize(
    "text",
    [
        "rules: [fog]\narmoury: {rules: {fog: {title: Fog, text: Nobody sees.}}}",
        "models: {boy: {rules: [fog]}}\narmoury: {rules: {fog: {title: Fog, text: Nobody sees.}}}",
        "armoury: {items: {fog: {name: Fog, text: Nobody sees.}}}",
    ],
)
def test_that_walk_finds_a_new_rule_of_an_army_a_model_or_wargear(text):
    Path("pack/armies").mkdir(parents=True)
    Path("pack/armies/orks.yaml").write_text(text)
    assert unplayed(Library(["pack"])) - CARD_RULES == {"fog"}


def test_a_trait_that_the_engine_lacks_is_refused_where_it_is_written():
    text = "items: {storm-bolter: {shots: {shot: {traits: [ricochets]}}}}"
    with pytest.raises(Refusal, match="ricochets"):
        with_pack("wargear/terminator.yaml", text)


def test_every_rule_of_every_named_mission_is_played(library):
    named = [name for name in library.ids("scenarios") if load_scenario(library, name).named]
    assert len(named) > 7
    assert {name: lacking(rolled(name)) for name in named} == dict.fromkeys(named)


def test_the_engine_reads_every_rule_and_effect_that_is_said_to_be_played():
    """In the rules themselves: a name that only a comment or a player has is not played."""
    paths = (path for path in (ENGINE / "src").rglob("*.rs") if "players" not in path.parts)
    source = re.sub("//.*", "", "".join(path.read_text() for path in paths))
    in_the_figures = {"command-points", "light-footed", "crack-terminus", "flanked", "fire"}
    in_the_figures |= {"broodlord", "hybrid-brood", "hive-tyrant"}
    for name in {*ARMY_RULES, *get_args(Effect), *get_args(Trait)} - in_the_figures:
        assert f'"{name}"' in source or f"Special::{name.title().replace('-', '')}" in source, name


def test_a_psykers_cards_are_named_and_the_rest_is_played(hulkgen):
    force = Path("knights.yaml")
    force.write_text("squads: [{type: grey-knights}]")
    hulkgen(
        "mission", "raid", "--force", force, "--extended", "--games", 4, "--seed", 1, "-o", "m.pdf"
    )
    assert "without psychic cards" in " ".join(pdf_text("m.pdf").lower().split())
    played = hulkgen("simulate", "m.mission.yaml", "--games", 4, "--seed", 1, "--json")
    assert "Psychic Attack Cards are not played" in played.stderr
    figures = json.loads(played.stdout)
    assert (figures["unplayed"], sum(figures["wins"].values())) == (["psychic-cards"], 4)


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
