"""What a pack's scenario can say of its sides: who are allies, their cup, and their time."""

import pytest

from hulkgen.errors import Refusal, heeding
from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.play.series import Result
from hulkgen.render.pages.measures import turn_limit
from hulkgen.render.simulation.summary import ending_in_words

SCENARIO = """\
kind: scenario
id: together
name: Together
board:
  cards: 6
  deployment: [{{side: marines, place: corridor}}, {{side: friends, place: corridor}}]
  entries: [{{side: stealers}}]
sides:
  - {{id: marines, army: terminators, points: 10, team: {ours}}}
  - {{id: friends, army: terminators, points: 10, team: {friends}}}
  - {{id: stealers, army: genestealers, team: {theirs}, blips: {{per_turn: 2, cup: {cup}}}}}
rules:
  - {{name: deploy-corridors}}
  - {{name: deploy-corridors, with: {{side: friends}}}}
  - {{name: enter}}
victory: [{{side: marines, when: wipe-out}}]
"""


@pytest.fixture
def made(tmp_path):
    def make(ours="loyal", friends="loyal", theirs="brood", cup="standard", **asked):
        path = tmp_path / "together.yaml"
        path.write_text(SCENARIO.format(ours=ours, friends=friends, theirs=theirs, cup=cup))
        return generate(Library([tmp_path]), Options(**asked), "1", "together")

    return make


def duel_notes(mission):
    return [note.id for note in mission.reference.notes if note.id.startswith("duel-")]


def test_allied_marines_get_no_rules_for_fighting_each_other(made):
    mission = made()
    assert [side.team for side in mission.sides] == ["loyal", "loyal", "brood"]
    assert [side.name for side in mission.sides] == ["Marines", "Allied Marines", "Genestealers"]
    assert [side.timer.rule for side in mission.sides[:2]] == ["leaders", "leaders"]
    assert not duel_notes(mission)


def test_only_one_of_two_allies_is_told_to_move_first(made):
    rules = [rule for rule in made().rules if rule.name == "deploy-corridors"]
    assert [rule.title for rule in rules] == ["Marines", "Allied Marines"]
    assert ["move first" in rule.text for rule in rules] == [True, False]


def test_a_goal_is_told_as_that_of_the_ally_who_reached_it(made, library):
    ending = ending_in_words(made(), Result("marines", "goal", 0), library)
    assert ending.startswith("Marines win, and the Allied Marines with them: ")


def test_marines_of_different_teams_fight_each_other(made):
    mission = made(friends="rebels")
    assert mission.sides[1].name == "Rival Marines"
    assert duel_notes(mission)


def test_allies_win_together_and_need_not_kill_each_other(made):
    assert made().rule("victory").text == (
        "The Marines and Allied Marines are allies: they never fight each other, and win together. "
        "Each has its own turn, and they share no command points. "
        "The Marines win as soon as the Genestealers have nothing left on the board or still to "
        "come. The Allied Marines win if the Marines do. The Genestealers win if they prevent it."
    )


def test_the_enemy_that_a_player_chooses_is_never_his_ally(made):
    armies = [side.army for side in made(enemy="traitors").sides]
    assert armies == ["terminators", "terminators", "traitors"]


def test_a_scenario_with_no_foes_is_refused(made):
    with pytest.raises(Refusal, match="every side is in the same team"):
        made(theirs="loyal")


def test_a_scenario_can_fill_the_cup(made):
    blips = made(cup="{1: 9, 3: 9}").sides[-1].blips
    assert blips.cup == {"1": 9, "3": 9}
    assert blips.contents == {"1": ({"genestealer": 1},), "3": ({"genestealer": 3},)}


def test_another_enemy_keeps_the_blips_that_make_it_what_it_is(made):
    hybrids = made(cup="{1: 9, 3: 9}", enemy="hybrids").sides[-1].blips
    assert hybrids.cup == {"1": 9, "3": 9} | dict.fromkeys("ABCDEFGHIJ", 1)
    assert made(cup="{1: 9}", enemy="orks").sides[-1].blips.cup == {"Ork": 8, "Gretchin": 14}


@pytest.mark.parametrize(
    ("cup", "cause"), [("{1: 9, 30: 9}", "there is no blip '30'"), ("{1: 0}", "is empty")]
)
def test_a_cup_that_cannot_be_drawn_from_is_refused_at_its_line(made, cup, cause):
    with pytest.raises(Refusal, match=f"line 11.*{cause}"):
        made(cup=cup)


def test_a_turn_limit_that_the_victory_list_lacks_is_warned_of_and_not_printed(tmp_path):
    text = SCENARIO.format(ours="a", friends="a", theirs="b", cup="standard")
    limited = text.replace("victory:", "  - {name: turn-limit, with: {turns: 6}}\nvictory:")
    (tmp_path / "together.yaml").write_text(limited)
    with heeding((cautions := []).append):
        mission = generate(Library([tmp_path]), Options(), "1", "together")
    assert turn_limit(mission) is None
    assert "Add a `last` to that list" in cautions[-1]
