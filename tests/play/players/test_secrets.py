"""A player sees only what a person would."""

import pytest

from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.play.games import Players, play_game
from hulkgen.play.setup import prepare
from staging import THEM, US, game

SIDES = US, THEM
LURKING = "d12.......+.......x\n         .\n         .\n         B"


def twins(first, second, **staging):
    staging = {"marines": ["sergeant", "flamer"], "keeper": False, **staging}
    return game(LURKING, **staging, **first), game(LURKING, **staging, **second)


@pytest.mark.parametrize("level", ["veteran", "novice"])
def test_a_hidden_blips_value_changes_nothing_that_the_marines_see_or_do(level):
    one, three = twins({"behind": 1}, {"behind": 3}, command=2)
    for _ in range(2):
        while one.pieces("blip") and (action := one.suggest(level)) != {"do": "end"}:
            assert (one.view(US), one.actions()) == (three.view(US), three.actions())
            assert three.suggest(level) == action
            one.play(action)
            three.play(action)
        if one.pieces("blip"):
            one.next_turn()
            three.next_turn()
    assert len(one.record()["events"]) > 8


@pytest.mark.parametrize("level", ["veteran", "novice", "solo"])
def test_the_marines_command_points_change_nothing_that_the_enemy_sees_or_does(level):
    few, many = (play.enemy_turn() for play in twins({"command": 1}, {"command": 6}))
    while few.shown["phase"] == THEM:
        side = few.to_act
        assert few.view(THEM) == many.view(THEM)
        action = few.suggest(level) if side == THEM else few.actions()[-1]
        assert side == US or many.suggest(level) == action
        few.play(action)
        many.play(action)


def test_the_owner_of_a_blip_may_look_at_it_but_nobody_at_an_ambush_blip():
    play = game("1+?.x", asks=["reinforce"]).enemy_turn().choose("reinforce", entry="A")
    hides = {side: [p["kind"] for p in play.view(side)["pieces"] if "hides" in p] for side in SIDES}
    assert hides == {US: [], THEM: ["blip"]}


def test_a_game_does_not_depend_on_those_played_before_it(library):
    setup = prepare(generate(library, Options(points=22), "secrets", "establish-perimeter"))
    first = play_game(setup, "d", Players(), record=True)
    for seed in "abcdef":
        play_game(setup, seed, Players())
    assert play_game(setup, "d", Players(), record=True) == first
