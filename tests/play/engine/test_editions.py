"""Each rule in which the 2009 edition differs from the first, staged under both."""

import pytest

from staging import LIBRARY, THEM, US, WEST, at, game, refused

MISS = (1, 2)
both = pytest.mark.parametrize("is_2009", [False, True], ids=["first", "2009"])


def staged(is_2009, *rows, **staging):
    return game(*rows, library=LIBRARY.under("2009" if is_2009 else "first"), **staging)


def watching(is_2009, rows, **staging):
    play = staged(is_2009, rows, **staging)
    return play.do(play.marine, "overwatch").enemy_turn()


@both
def test_while_a_sergeant_lives_command_points_may_be_drawn_again(is_2009):
    play = staged(is_2009, "1..", marines=["sword-sergeant"])
    play.asks = ["redraw"]
    assert play.next_turn(5).ask == ("redraw" if is_2009 else "act")
    assert play.command == 5


def test_the_second_draw_stands_and_the_enemy_is_not_told_of_it():
    play = staged(True, "1..", marines=["hammer-sergeant"])
    play.asks = ["redraw"]
    assert (play.next_turn(5).choose("again", 2).command, play.ask) == (2, "act")
    seen = play._ask({"screen": {"look": {"side": THEM, "since": 0, "shared": False}}})["events"]
    assert [event["command"] for event in seen if event["do"] == "redraw"] == [None]


def test_there_is_no_second_draw_once_the_last_sergeant_is_dead():
    play = staged(True, "21G", marines=["sword-sergeant", "storm-bolter"])
    play.enemy_turn().assault(play.enemy, 1, 6, 6, 6, 1)
    play.asks = ["redraw"]
    assert play.next_turn().ask == "act"


@both
def test_any_marine_may_answer_what_another_has_seen(is_2009):
    play = staged(is_2009, "2.1...G", marines=["storm-bolter"] * 2, command=1, asks=["reply"])
    play.enemy_turn().step(play.enemy, 5)
    able = {action["who"] for action in play.actions() if "who" in action}
    assert able == {marine.id for marine in play.marines[: 2 if is_2009 else 1]}


@both
def test_the_answer_comes_before_overwatch_fires(is_2009):
    play = watching(is_2009, "1....G", command=1, asks=["reply"])
    play.set_dice(MISS).step(play.enemy, 4)
    assert (play.ask, len(play.events("shoot"))) == ("reply", 0 if is_2009 else 1)
    assert len(play.choose("pass").events("shoot")) == 1


@both
def test_guard_costs_2(is_2009):
    play = staged(is_2009, "1..")
    if is_2009:
        assert play.do(play.marine, "guard").marine.ap == 2
    else:
        with refused("no-guard"):
            play.do(play.marine, "guard")


def test_one_on_guard_may_roll_his_die_again_in_each_assault():
    play = staged(True, "1G", asks=["guard"])
    play.do(play.marine, "guard").enemy_turn()
    assert play.assault(play.enemy, 0, 4, 1, 1, 2).choose("again", 4).marine.in_play
    assert not play.assault(play.enemy, 0, 4, 1, 1, 2).choose("again", 5).enemy.in_play


def test_guard_and_overwatch_end_each_other_and_guard_ends_with_the_turn():
    play = staged(True, "1..", command=2)
    play.do(play.marine, "guard").do(play.marine, "overwatch")
    assert (play.marine.guard, play.marine.overwatch) == (False, True)
    play.do(play.marine, "guard")
    assert (play.marine.guard, play.marine.overwatch) == (True, False)
    assert not play.next_turn().marine.guard


@both
def test_overwatch_ends_with_the_turn(is_2009):
    assert watching(is_2009, "1...").next_turn().marine.overwatch is not is_2009


@both
def test_a_jam_is_gone_by_his_next_turn(is_2009):
    play = watching(is_2009, "1....G")
    assert play.step(play.enemy, 4, 0, 2, 2).next_turn().marine.jammed is not is_2009


@both
def test_clearing_a_jam_puts_him_back_on_overwatch_for_the_next_action(is_2009):
    play = watching(is_2009, "1.....G")
    play.step(play.enemy, 5, 0, 2, 2).rig(command=[US, 1])
    play.asks = ["reply"]
    play.step(play.enemy, 4).do(play.marine, "clear")
    assert (play.marine.overwatch, len(play.events("shoot"))) == (is_2009, 1)


@both
def test_sustained_fire_counts_on_overwatch(is_2009):
    play = watching(is_2009, "1....G")
    play.step(play.enemy, 4, 0, 5, 4).step(play.enemy, 3, 0, 5, 4)
    assert play.enemy.in_play is not is_2009


@both
def test_sustained_fire_does_not_build_up(is_2009):
    play = staged(is_2009, "1..G").shoot(3, *MISS).shoot(3, *MISS)
    assert play.shoot(3, 4, 1).enemy.in_play is is_2009


@both
def test_a_survivor_is_rolled_for_on_each_burning_square_that_it_enters(is_2009):
    play = staged(is_2009, "1...G", marines=["flamer"], cuts=[2]).shoot(4, 1).enemy_turn()
    play.set_dice([1, 2]).step(play.enemy, 3).step(play.enemy, 2)
    assert [burn["dice"] for burn in play.events("burn")] == ([[1], [2]] if is_2009 else [])
    assert play.enemy.in_play is not is_2009


@both
def test_a_cannon_can_explode_as_soon_as_it_is_reloaded(is_2009):
    play = staged(is_2009, "1...G", marines=["assault-cannon"], command=4)
    assert play.shoot(4, 1, 1, 1).marine.in_play
    play.do(play.marine, "reload", weapon="assault-cannon")
    assert play.shoot(4, 1, 1, 1).marine.in_play is not is_2009


@both
def test_lightning_claws_roll_two_dice_and_add_1(is_2009):
    play = staged(is_2009, "1G", marines=["lightning-claws"])
    assert play.assault(play.marine, 1, 4, 1, 5, 1, 1).enemy.in_play is is_2009


@both
def test_a_librarian_spends_psi_points_once_the_dice_are_rolled(is_2009):
    play = staged(is_2009, "1G", marines=["librarian"], asks=["psi"])
    play.set_dice([1, 6, 1, 1]).assault(play.marine, 1)
    assert (play.choice.get("dice"), play.marine.psi) == (([1], 20) if is_2009 else (None, 10))
    assert not play.choose("psi", points=5).enemy.in_play


@both
@pytest.mark.parametrize("hides", [2, 3])
def test_a_blip_of_3_may_be_the_broodlord(is_2009, hides):
    play = staged(is_2009, "1.+.B..", behind=hides, asks=["lord"]).enemy_turn()
    assert (play.do(play.enemy, "reveal").ask == "lord") is (is_2009 and hides == 3)


def test_the_broodlord_comes_alone_and_once():
    play = staged(True, "1.+.B...B.", behind=3, asks=["lord"]).enemy_turn()
    play.do(play.enemies[0], "reveal").choose("lord")
    assert (len(play.pieces("broodlord")), len(play.pieces("genestealer"))) == (1, 0)
    assert play.do(play.enemies[1], "reveal").ask == "act"


@pytest.mark.parametrize(("shots", "dies"), [((6, 5), False), ((6, 6), True), ((6, 1, 5, 5), True)])
def test_a_shot_kills_the_broodlord_only_with_two_hits_in_one_roll(shots, dies):
    play = staged(True, "1...")
    lord = play.put("broodlord", at(3))
    for first in range(0, len(shots), 2):
        play.shoot(3, *shots[first : first + 2])
    assert lord.in_play is not dies


@pytest.mark.parametrize(("dice", "he_lives"), [((3, 3, 3), True), ((4, 3, 3), False)])
def test_the_broodlord_adds_its_highest_and_lowest_dice(dice, he_lives):
    play = staged(True, "1.")
    lord = play.put("broodlord", at(1))
    assert play.assault(play.marine, 1, 6, *dice).marine.in_play is he_lives
    assert lord.in_play


@both
def test_blips_block_sight(is_2009):
    assert staged(is_2009, "1.B..").sees(4) is not is_2009


@both
def test_any_number_of_models_wait_at_an_entry_up_to_those_in_the_box(is_2009):
    play = staged(is_2009, "1" + "." * 8 + "x", keeper=False, first_dice=[1], blips={"total": 9})
    for _ in range(19):
        play.put("genestealer", None, entry="A")
    play.enemy_turn()
    play.do(play.put("blip", None, WEST, hides=3, entry="A"), "reveal")
    assert len(play.pieces("genestealer")) == (22 if is_2009 else 20)


def advised(play, side=US):
    """What a veteran does until his phase ends."""
    done = []
    while play.to_act == side and (action := play.suggest("veteran"))["do"] != "end":
        play.set_dice([1, 2, 3] * 4).play(action)
        done.append(action["do"])
    return done


def test_a_veteran_with_no_gun_waits_on_guard():
    play = staged(True, "1\n.\n....G", marines=["lightning-claws"])
    assert advised(play)[-1] == "guard"


@pytest.mark.parametrize(("die", "answer"), [(3, "again"), (4, "pass")])
def test_a_veteran_draws_again_on_less_than_the_average(die, answer):
    play = staged(True, "1..", marines=["sword-sergeant"])
    play.asks = ["redraw"]
    assert play.next_turn(die).suggest("veteran") == {"do": answer}


def test_a_veteran_spends_just_the_psi_points_that_win():
    play = staged(True, "1G", marines=["librarian"], asks=["psi"])
    assert play.assault(play.marine, 1, 2, 5, 1, 1).suggest("veteran")["points"] == 3


def test_a_veteran_takes_the_broodlord():
    play = staged(True, "1.+.B..", behind=3, asks=["lord"]).enemy_turn()
    assert play.do(play.enemy, "reveal").suggest("veteran") == {"do": "lord"}
