"""Slips at the table: a double tap, a mistaken undo, a forgotten blip."""

import pytest

from browsing import at_one_instant


def test_a_double_tap_on_a_switch_counts_once_and_its_neighbour_still_answers(
    play, mission_of, screen
):
    player = play(mission_of("raid"), screen)
    player.end_turns()
    player.tap("Start the timer")
    player.pause_between_taps()
    player.double_tap("Pause the timer")
    assert player.text("#dial span") == "Paused"
    player.tap("Forces")
    player.double_tap("A1 is dead")
    player.tap("A1 is off the board", "A2 is dead")
    assert [player.is_pressed(f"A1 is {how}") for how in ("dead", "off the board")] == [False, True]
    player.double_tap("A3 is dead")
    assert [player.is_pressed(f"A{n} is dead") for n in (2, 3)] == [True, True]
    player.end_turns()
    player.double_tap("Take an ambush blip")
    assert player.is_pressed("Take an ambush blip")


def test_a_double_tap_on_a_door_opens_it(play, mission_of, screen):
    mission = mission_of("raid")
    player = play(mission, screen)
    player.go_to("Map")
    with at_one_instant(player.page):
        for _ in range(2):
            player.tap_square(mission.board.doors[0].square)
    assert player.is_pressed("Door 1 open")


@pytest.mark.parametrize("steps", [1, 2])
def test_undo_and_redo_never_give_back_time_that_the_clock_has_run(play, mission_of, steps):
    player = play(mission_of("raid"))
    player.end_turns()
    player.tap("Start the timer")
    player.wait(50)
    player.page.evaluate("showClock()")
    left = player.text("#dial strong")
    player.undo(steps)
    player.wait(20)
    player.page.reload()
    player.tap(*["Redo"] * steps)
    assert (player.text("#dial strong"), player.text("#dial span")) == (left, "Running")


def test_a_turn_that_is_begun_afresh_has_its_whole_time(play, mission_of):
    player = play(mission_of("raid"))
    player.end_turns()
    whole = player.text("#dial strong")
    player.tap("Start the timer")
    player.wait(50)
    player.undo(2)
    player.end_turns()
    assert (player.text("#dial strong"), player.text("#dial span")) == (whole, "Ready")


def test_a_blip_beyond_the_turns_number_is_counted_and_pointed_out(play, mission_of):
    player = play(mission_of("raid"))
    player.end_turns(2)
    counts = lambda: (player.count("Blips taken"), int(player.figure("Blips left")))  # noqa: E731
    allowed, left = counts()
    player.tap("Blips taken: one more", "Blips taken: one more")
    assert counts() == (allowed + 2, left - 2)
    assert "2 more than this turn allows" in player.text(".draw")
    player.tap(*["Blips taken: one fewer"] * 3)
    assert counts() == (allowed - 1, left + 1)
    assert "more than" not in player.text(".draw")


def test_an_extra_solo_blip_leaves_those_already_drawn_as_they_were(play, mission_of):
    player = play(mission_of("raid", solo=True))
    player.end_turns(2)
    drawn = player.page.locator(".arrivals .blip .counter")
    before = drawn.all_inner_texts()
    player.tap("Extra blips: one more")
    assert (drawn.all_inner_texts()[:-1], drawn.count()) == (before, len(before) + 1)
