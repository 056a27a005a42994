"""The page reminds the table of a twist, and counts what it changes."""


def test_a_wave_is_announced_in_its_turn_and_adds_to_the_draw_and_the_total(play, mission_of):
    mission = mission_of("raid", twist=("second-wave",))
    blips, player = mission.sides[1].blips, play(mission)
    player.end_turns(3)
    assert "Now:" not in player.text(".twist")
    player.end_turns(2)
    assert "Now: the Genestealers get 4 more" in player.text(".twist")
    player.end_turns()
    assert player.count("Blips taken") == blips.per_turn + 4
    assert player.figure("Blips left") == str(blips.total - 3 * blips.per_turn)


def test_a_twist_that_the_page_cannot_see_begins_with_a_tap_and_lasts_its_turns(play, mission_of):
    player = play(mission_of("raid", twist=("blood-scent",)), "phone")
    player.end_turns(3)
    player.tap("It happens in this turn")
    assert "Now: the Genestealers and their blips have 2 AP more" in player.text(".twist")
    player.end_turns(4)
    assert "Still in force" in player.text(".twist")
    player.end_turns(2)
    assert "Still in force" not in player.text(".twist")
