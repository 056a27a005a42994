"""How veterans play a mission in which the Marines must see five models, and then leave."""

from math import dist

import pytest

from hulkgen import Game, make_mission
from hulkgen.missions.rules import victory as goals
from play.players.positions import marines_move, staged, stealers_move, watching
from staging import THEM, US, game


def reconnaissance(after_models=5):
    return {
        "victory": [goals.Withdraw(side=US), goals.Kill(side=THEM, count=2)],
        "rules": {"teleport-out": {"after_models": after_models}},
    }


def scouts(seed):
    """The kinds of those who walk off while the enemy does not show itself."""
    play = Game(make_mission("reconnaissance", seed=seed, games=0), seed=1)

    def marines_in(turn):
        while play.view(US)["turn"] < turn:
            is_waiting = play.to_act == THEM and {"do": "end"} in play.actions()
            play.play({"do": "end"} if is_waiting else play.suggest())
        return [piece for piece in play.view(US)["pieces"] if piece["side"] == US]

    pairs = zip(marines_in(1), marines_in(5), strict=True)
    return [before["kind"] for before, after in pairs if dist(before["at"], after["at"]) > 2]


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_if_the_enemy_will_not_show_itself_one_veteran_with_the_best_gun_goes_to_look(seed):
    assert scouts(seed) == ["assault-cannon"]


def test_a_veteran_who_takes_over_sends_no_second_scout_after_the_first():
    marines = ["assault-cannon", "storm-bolter"]
    play = marines_move(staged("d1.......2....", marines=marines, **reconnaissance()))
    cannon, scout = play.marines
    assert cannon.at[0] <= 1
    assert scout.at[0] > 9


ROUND_A_CORNER = "d21...\n" + "     .\n" * 4 + "     B\n     x"


def test_a_marine_steps_round_a_corner_to_show_the_last_models_and_leaves_at_once():
    two = ["storm-bolter"] * 2
    play = game(ROUND_A_CORNER, marines=two, command=4, behind=3, keeper=False, **reconnaissance(3))
    scout, other = marines_move(play).marines
    assert (scout.in_play, other.in_play, play.shown["sides"][US]["out"]) == (False, True, 1)


def test_if_the_scout_has_no_points_left_to_leave_with_another_leaves_in_that_turn():
    rows, two = "d21.+..B\n       x", ["storm-bolter"] * 2
    play = game(rows, marines=two, behind=3, **reconnaissance(3))
    scout, other = play.marines
    play.step(scout, 3).do(scout, "door", at=[4, 0, 0])
    marines_move(play)
    assert (scout.in_play, other.in_play) == (True, False)


@pytest.mark.parametrize(("front", "stays"), [("assault-cannon", True), ("thunder-hammer", False)])
def test_a_file_leaves_from_the_back_unless_its_second_is_the_better_guard(front, stays):
    marines = [front, "assault-cannon"]
    play = marines_move(staged("d21.........", marines=marines, **reconnaissance(0)))
    assert [marine.in_play for marine in play.marines] == [stays, not stays]


@pytest.mark.parametrize(("marine", "pounces"), [("flamer", True), ("assault-cannon", False)])
def test_before_they_have_massed_genestealers_go_in_only_for_a_likely_kill(marine, pounces):
    play = staged("d1...\n    .\n    G", marines=[marine], **reconnaissance())
    stealers_move(watching(play) if marine != "flamer" else play)
    assert bool(play.events("assault") or play.events("shoot")) == pounces


def test_the_blips_are_shared_between_the_fronts_and_not_by_the_same_entries_in_every_game():
    rows, openings = "x........1d2" + "." * 13 + "x\n .\n x", set()  # C is beside A.
    staging = {"marines": ["storm-bolter"] * 2, "blips": {"per_turn": 5}, **reconnaissance()}
    for seed in "123456":
        play = game(rows, asks=["reinforce"], seed=seed, **staging).enemy_turn()
        while play.ask == "reinforce":
            play.play(play.suggest())
        openings.add("".join(blip.entry for blip in play.pieces("blip")))
    assert len(openings) > 1
    assert all(1 <= opening.count("B") <= 3 for opening in openings)


@pytest.mark.parametrize(("squares", "shoots"), [(8, True), (16, False)])
def test_a_guard_shoots_away_a_door_only_if_overwatch_would_reach_it(squares, shoots):
    rows, two = "d21" + "." * squares + "+....x", ["storm-bolter"] * 2
    play = marines_move(game(rows, marines=two, **reconnaissance(0)))
    assert bool(play.events("shoot")) == shoots
