"""Allies, a scenario's own cup, Orks as blips, and a campaign's withdrawal."""

from collections import Counter
from functools import cache
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from msgspec import json

import hulkgen
from campaigning import at as campaign_at
from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.missions.rules import victory as goals
from hulkgen.play.game import Game
from hulkgen.play.games import Players, play_game
from hulkgen.play.series import record_of
from hulkgen.play.setup import prepare
from play.at_random import random_game
from play.referee import check_game
from play.test_refereed_games import recorded
from staging import LIBRARY, THEM, US, WEST, at, game, refused
from staging_missions import Named

TOGETHER = """\
kind: scenario
id: together
name: Together
board:
  cards: 6
  deployment: [{side: marines, place: corridor}, {side: friends, place: corridor}]
  entries: [{side: stealers}]
sides:
  - {id: marines, army: terminators, points: 10, team: loyal}
  - {id: friends, army: terminators, points: 10, team: %s}
  - {id: stealers, army: genestealers, blips: {per_turn: 2, total: 18, cup: {1: 9, 3: 9}}}
rules: [{name: enter}]
victory: [{side: friends, when: kill, count: 2}]
"""
FRIEND = "friends-A1"


@cache
def together(team="loyal"):
    with TemporaryDirectory() as pack:
        Path(pack, "together.yaml").write_text(TOGETHER % team)
        return generate(Library([pack]), Options(), "1", "together")


def side_by_side(team="loyal", **staging):
    """They face each other."""
    squads = [["storm-bolter"]], [["storm-bolter"]]
    return Named(together(team), "m..n.+.......x", *squads, entries=[THEM], **staging)


@pytest.mark.parametrize(("team", "shots"), [("loyal", 0), ("rebels", 1)])
def test_overwatch_never_fires_at_an_ally(team, shots):
    play = side_by_side(team).do("A1", "overwatch").until("friends").walk(FRIEND, 2)
    assert len(play.events("shoot")) == shots


def test_allies_cannot_assault_each_other():
    with refused("not-a-foe"):
        side_by_side().walk("A1", 1, 2).do("A1", "assault", at=at(3))


def test_what_one_ally_achieves_wins_for_both_and_goes_by_the_first_sides_name():
    play = side_by_side().until("friends")
    for _ in range(2):
        play.put(THEM, "genestealer", 2)
        play.shoot(FRIEND, "storm-bolter", 2, 6, 6)
    assert play.winner == US


def test_the_enemy_must_kill_both_allies():
    play = side_by_side().until(THEM)
    first, second = (play.put(THEM, "genestealer", x, facing=WEST) for x in (1, 4))
    assert not play.do(first, "assault", 6, 6, 6, 1, at=at(0)).winner
    assert play.do(second, "assault", 6, 6, 6, 1, at=at(3)).winner == THEM


def test_no_action_in_a_game_of_allies_is_illegal():
    mission = json.decode(json.encode(together()))
    check_game(mission, *recorded(mission, 1))
    check_game(mission, random_game(mission, 1).record())


def test_blips_are_drawn_from_the_scenarios_own_cup():
    squads = [["storm-bolter"]], [["storm-bolter"]]
    rows = "mn+............\n    x x x x x x"
    play = Named(together(), rows, *squads, entries=[THEM] * 6, asks=["reinforce"])
    while play.shown["sides"][THEM]["blips_left"]:
        play.play(play.actions()[0] if play.ask == "reinforce" else {"do": "end"})
    blips = [piece for piece in play.view(THEM)["pieces"] if piece["kind"] == "blip"]
    assert Counter(len(blip["hides"]) for blip in blips) == {1: 9, 3: 9}


@pytest.mark.parametrize("counter", ["Ork", "Gretchin"])
def test_the_ork_player_picks_what_each_blip_is_and_keeps_it_secret(counter):
    mission = generate(LIBRARY, Options(enemy="orks", points=10), "1", "raid")
    play = Game(mission, "1")
    while not any(action["do"] == "pick" for action in play.actions()):
        play.play(play.suggest("novice"))
    assert [action["counter"] for action in play.actions()] == ["Ork", "Gretchin"]
    who = play.view(THEM)["choice"]["who"]
    assert counter not in str(play.play({"do": "pick", "counter": counter}))
    seen = [next(it for it in play.view(side)["pieces"] if it["id"] == who) for side in (THEM, US)]
    assert [blip.get("counter") for blip in seen] == [counter, None]
    while {"do": "reveal", "who": who} not in play.actions():
        play.play({"do": "pass"})
    models = Counter(event["kind"] for event in play.play({"do": "reveal", "who": who})[1:])
    assert models in map(Counter, mission.sides[1].blips.contents[counter])


def test_an_ork_ambusher_is_one_of_the_rank_and_file():
    mission = generate(LIBRARY, Options(enemy="orks", solo=True), "1", "search-and-destroy")
    setup, kinds = prepare(mission), set()
    for seed in range(12):
        outcome = play_game(setup, str(seed), Players("novice", "solo"), record=True)
        pairs = pairwise(record_of(outcome)["events"])
        kinds |= {then["kind"] for first, then in pairs if first.get("real") and then.get("at")}
    assert kinds == {"boy"}


def raid():
    """As a campaign's raid is: the survivors teleport out of their deployment area."""
    rules = {"teleport-out": {"after_models": 0, "from": "deployment", "a_turn": 1}}
    victory = [goals.Destroy(side=US, features="cryo-tank")]
    play = game("d1.t\n 2\n G", marines=["storm-bolter"] * 2, rules=rules, victory=victory)
    return play.shoot(3, 6, 6)


def test_a_campaigns_raid_is_decided_by_the_tanks_and_ends_when_nobody_is_left_aboard():
    play = raid()
    assert [event["winner"] for event in play.events("decided")] == [US]
    assert (play.winner, play.to_act) == (None, US)
    play.step(play.marine, 0).next_turn().do(play.marine, "teleport").enemy_turn()
    play.do(play.enemy, "turn", facing="north").assault(play.enemy, 1, 6, 6, 6, 1, y=1)
    assert play.ending == (US, "goal")


def test_a_withdrawal_keeps_the_rules_and_changes_no_odds():
    mission = campaign_at("raid").send("A,B")
    play = hulkgen.Game(mission, "1")
    while play.to_act:
        play.play(play.suggest())
    check_game(mission, play.record())
    assert hulkgen.simulate(mission, games=1, seed="1")["wins"][play.winner] == 1
