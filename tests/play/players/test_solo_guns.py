"""The `solo` player does what the solo sheet's table says of an enemy with guns."""

import pytest

from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.play.games import Players, play_game
from hulkgen.play.series import record_of
from hulkgen.play.setup import prepare
from play.players.positions import TIES, staged, stealers_move, watching
from staging import LIBRARY, NORTH, THEM, at

ONES = [1] * 120


def against(rows, kind, enemy="hybrids", **staging):
    foes = {"T": kind, "G": "genestealer"}
    return staged(rows, enemy=enemy, foes=foes, **staging).set_dice([1])  # Its command points.


def deeds(play):
    """What the enemy's models did in their first phase."""
    events = stealers_move(play, "solo", ONES).record()["events"]
    return [
        event["do"] for event in events if event.get("who", "").startswith("g") and "ap" in event
    ]


def test_one_that_is_better_in_assault_charges_and_takes_the_shot_that_comes_with_a_step():
    play = against("1..T", "warrior-devourer", "tyranids")
    assert deeds(play)[:5] == ["move", "shoot", "move", "shoot", "assault"]


def test_one_that_is_no_better_in_assault_shoots_and_spends_no_command_points():
    play = against("1..T", "hybrid-bolter")
    assert deeds(play) == ["shoot"] * 4
    assert play.view(THEM)["command"] == 1


def test_it_turns_on_the_spot_to_get_a_shot():
    assert deeds(against("1..T", "hybrid-bolter", enemy_facing=NORTH))[:2] == ["move", "shoot"]


def test_it_fires_at_the_nearest():
    play = against("1....\n..2.T", "hybrid-bolter", marines=["storm-bolter"] * 2)
    assert stealers_move(play, "solo", ONES).events("shoot")[0]["at"] == at(2, 1)


@pytest.mark.parametrize(("rows", "shots"), [("1.......T\n.", 1), ("1.......T\nG", 0)])
def test_it_fires_no_blast_that_could_harm_a_friend(rows, shots):
    play = against(rows, "hybrid-conversion-beamer", cuts=[3])
    assert len(stealers_move(play, "solo", TIES).events("shoot")) == shots


def test_it_stops_short_of_an_overwatch_arc_that_it_would_enter_with_no_ap_left():
    play = watching(
        against("1......\n      .\n      .\n      .\n      T", "hybrid-bolter", enemy_facing=NORTH)
    )
    assert stealers_move(play, "solo").enemy.at == at(6, 1)
    assert not play.events("shoot")


def test_with_nothing_to_shoot_at_it_advances_with_all_its_ap():
    play = against("1+.......T", "hybrid-bolter")
    assert stealers_move(play, "solo").enemy.at == at(5)


def test_a_bought_enemy_comes_on_in_the_order_of_its_sheet_and_shoots():
    options = Options(enemy="traitors", solo=True, points=20)
    mission = generate(LIBRARY, options, "1", "search-and-destroy")
    outcome = play_game(prepare(mission), "1", Players("novice", "solo"), record=True)
    events = [it for it in record_of(outcome)["events"] if it.get("who", "").startswith(THEM)]
    placed = [event["who"] for event in events if event["do"] == "place"]
    assert placed == [f"{THEM}-{model.id}" for model in mission.sides[1].models][: len(placed)]
    assert any(event["do"] == "shoot" for event in events)
