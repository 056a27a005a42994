"""The page's counts, against what each mission's briefing says."""

import pytest
from msgspec.structs import replace

from hulkgen.values import clock

AMBUSH = "Take an ambush blip"


@pytest.fixture
def raid(mission_of):
    def make(**blips):
        mission = mission_of("raid")
        marines, stealers = mission.sides
        stealers = replace(stealers, blips=replace(stealers.blips, **blips))
        return replace(mission, sides=(marines, stealers))

    return make


def test_an_ambush_taken_and_put_back_leaves_the_number_of_blips_as_it_was(play, raid):
    player = play(raid(per_turn=2, total=20))
    player.end_turns(2)
    for wanted, with_ambush in ((2, 1), (1, 1), (0, 0)):
        player.tap(AMBUSH)
        assert player.count("Blips taken") == with_ambush
        player.tap(AMBUSH)
        assert (player.count("Blips taken"), player.figure("Blips left")) == (
            wanted,
            f"{20 - wanted}",
        )
        player.tap("Blips taken: one fewer")


def test_an_ambush_does_not_displace_the_last_blip(play, raid):
    player = play(raid(per_turn=2, total=3))
    player.end_turns(4)
    player.tap(AMBUSH)
    assert (player.count("Blips taken"), player.figure("Blips left")) == (1, "0")


def test_with_every_entry_secured_no_blip_is_charged_but_an_ambush_can_come(play, raid):
    mission = raid(total=20)
    player = play(mission)
    for entry in mission.board.entries:
        player.button(f"Entry {entry.id} secured").press("Enter")
    player.end_turns(4)
    player.tap(AMBUSH)
    assert "Every entry is secured" in player.text(".draw")
    assert (player.figure("Blips left"), player.figure("Ambushes left")) == ("20", "3")


@pytest.mark.parametrize("solo", [False, True])
def test_no_blip_comes_after_the_jettison(play, mission_of, solo):
    player = play(mission_of("denzarks-hammer", solo=solo))
    player.end_turns(3)
    player.tap("Jettison (4 AP)")
    player.end_turns(5)
    assert player.figure("Blips used") == "3"
    assert "The jettison has stopped the blips" in player.text(".draw")


def test_an_ambush_that_proves_real_comes_out_of_prolonged_stalkings_thirty(play, mission_of):
    player = play(mission_of("prolonged-stalking"))
    player.end_turns(2)
    player.tap(AMBUSH)
    player.end_turns()
    assert player.figure("Blips left") == "27"
    player.tap("Real ambushes: one more", "Real ambushes: one more")
    assert player.figure("Blips left") == "26"


PEEK = "peek.side = 'stealers'; redraw()"
"""The Peek button would cover the points again after three seconds."""


def test_hybrids_have_a_d6_of_command_points_while_one_is_on_the_board(play, mission_of):
    player = play(mission_of("hold-tight"))
    player.end_turns(2)
    theirs = player.page.get_by_role("region", name="Command points: Genestealers")
    assert theirs.get_by_role("button", name="Spend one").count() == 0
    player.tap("Hybrid")
    player.page.evaluate(PEEK)
    points = int(theirs.locator(".figure strong").first.inner_text())
    assert f"Rolled {points}." in theirs.inner_text()
    player.end_turns()
    theirs.get_by_role("button", name="Spend one").click()
    player.page.evaluate(PEEK)
    assert theirs.locator(".figure strong").all_inner_texts() == [str(points - 1), "1"]


def test_hybrids_whom_the_solo_rules_run_have_no_command_points(play, mission_of):
    player = play(mission_of("hold-tight", solo=True))
    player.end_turns(2)
    assert player.page.get_by_role("region", name="Command points: Genestealers").count() == 0


def test_a_hive_tyrant_gives_his_side_two_more_than_a_d6(play, mission_of):
    missions = (mission_of("raid", str(seed), enemy="tyranids") for seed in range(40))
    player = play(next(each for each in missions if "hive-tyrant" in each.sides[1].profiles))
    player.end_turns(2)
    player.tap("Hive Tyrant")
    assert "A secret D6 + 2." in player.text(".command >> nth=0")


def test_a_reload_found_in_every_last_ones_stores_can_be_carried(play, mission_of, tmp_path):
    squads = "[{type: standard, options: [captain]}, {type: standard, options: [assault-cannon]}]"
    (tmp_path / "force.yaml").write_text(f"army: terminators\nsquads: {squads}")
    mission = mission_of("every-last-one", force="force.yaml")
    held = {s.wargear: f"{m.id} {s.label}" for m in mission.sides[0].models for s in m.supplies}
    player = play(mission)
    player.tap("Forces")
    for wargear, most in (("flamer", 1), ("assault-cannon", 2)):
        player.tap(*[f"{held[wargear]} reloads: one more"] * 3)
        assert player.count(f"{held[wargear]} reloads") == most


def test_traitors_count_for_the_timer_from_the_turn_after_they_come_on(play, mission_of):
    mission = mission_of("raid", "5", enemy="traitors")
    player = play(mission)
    player.end_turns(2)
    assert player.text("[role=timer]") == "2:00"
    player.tap(*(f"stealers {model.id} has come on" for model in mission.sides[1].models))
    assert player.text("[role=timer]") == "2:00"
    player.end_turns(2)
    assert player.text("[role=timer]") == clock(mission.sides[1].timer_seconds)
    assert player.page.locator(".waiting").count() == 0


def test_a_relief_squad_adds_nothing_to_the_turn_in_which_it_arrives(play, mission_of):
    player = play(mission_of("contract-revoked"))
    player.end_turns(7)
    assert player.page.locator(".waiting").count() == 0
    player.end_turns(2)
    assert player.page.locator(".waiting").count() == 1
    player.tap("Forces", "Bring squad C onto the board", "Play")
    assert player.text("[role=timer]") == "2:00"
    player.end_turns(2)
    assert player.text("[role=timer]") == "3:00"


def test_a_force_timed_by_its_leaders_has_not_lost_those_still_to_walk_on(play, mission_of):
    mission = mission_of("raid")
    ours, theirs = mission.arrivals
    player = play(replace(mission, arrivals=(replace(ours, at="entries"), theirs)))
    player.end_turns()
    assert player.text("[role=timer]") == clock(mission.sides[0].timer_seconds)


def test_a_reserve_marked_dead_and_alive_again_is_still_off_the_board(play, mission_of):
    player = play(mission_of("contract-revoked"))
    player.tap("Forces", "B1 is dead", "B1 is dead", "A1 is dead", "A1 is dead")
    assert player.is_pressed("B1 is off the board")
    assert not player.is_pressed("A1 is off the board")


def test_slow_the_swarm_has_one_count_of_kills(play, mission_of):
    player = play(mission_of("slow-the-swarm"))
    player.tap("Start the game", "Kills: one more")
    assert player.page.locator(".track").count() == 0
    assert "40 win the game: 39 to go" in player.text(".kills")


@pytest.mark.parametrize(
    ("scenario", "ticked"), [("hold-tight", 2), ("contract-revoked", 3), ("show-no-mercy", 3)]
)
def test_a_track_of_turns_follows_the_turn(play, mission_of, scenario, ticked):
    player = play(mission_of(scenario))
    player.end_turns(5)
    assert player.text("#turn").startswith("Turn 3")
    assert player.page.locator(".boxes .ticked").count() == ticked


def test_the_track_of_marines_out_follows_those_off_the_board(play, mission_of):
    player = play(mission_of("rapid-penetration"))
    player.tap("Start the game", "Forces", "A1 is off the board", "A2 is off the board", "Play")
    assert player.page.locator(".ticked").all_inner_texts() == ["1", "2 draw"]


@pytest.mark.parametrize(
    ("scenario", "rule"),
    [
        ("hold-tight", "takes 0:30 off the turn, down to 2:00."),
        ("contract-revoked", "2:00 for up to 5, 3:00 for up to 10, 4:00 for up to 15, and 5:00"),
    ],
)
def test_the_rule_that_shortens_the_timer_is_on_the_page(play, mission_of, scenario, rule):
    player = play(mission_of(scenario))
    for panel in ("Briefing", "Forces"):
        player.tap(panel)
        assert rule in player.text(f"#{panel.lower()}")
