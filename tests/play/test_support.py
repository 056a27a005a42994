from pathlib import Path

import pytest

from hulkgen.errors import Refusal
from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.missions.saved.opening import load_mission
from hulkgen.play.games import Players, play_game
from hulkgen.play.setup import prepare

FROZEN = Path(__file__).parents[1] / "frozen"


@pytest.mark.parametrize(
    ("scenario", "options", "named"),
    [
        ("contract-revoked", {}, "the army Traitor"),
        ("hold-tight", {}, "Hybrids"),
        ("show-no-mercy", {}, "a third side"),
        ("raid", {"enemy": "orks"}, "Orks"),
        ("raid", {"army": "necrons"}, "Necrons"),
        ("raid", {"extended": True, "points": 4}, "the rule 'surrounded'"),
        ("raid", {"tile_set": "hive"}, "'hive'|'sphincter'|'acid-cell'"),
    ],
)
def test_a_mission_with_something_that_the_engine_lacks_is_refused_by_name(
    library, scenario, options, named
):
    with pytest.raises(Refusal, match=named):
        prepare(generate(library, Options(**options), "1", scenario))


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
