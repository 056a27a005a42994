"""The Deathwing campaign: the rules of every stage, and the ways in which it ends."""

import pytest

from campaigning import COMPANY, ROUTE, Table, at, layout_of, models_of, rule_of, standard_squads


def test_a_campaign_starts_with_125_blips_four_torpedoes_and_every_squad_ready():
    status = at("reconnaissance").status
    assert (status["stage"], status["winner"], status["flags"]) == ("reconnaissance", None, [])
    assert status["resources"] == {"blips": 125, "torpedoes": 4}
    assert [(s["id"], s["state"]) for s in status["squads"]] == [(s, "ready") for s in "ABCDE"]


@pytest.mark.parametrize(("points", "squads"), [(20, 2), (125, 5)])
def test_a_rolled_force_has_enough_squads_to_rotate(points, squads):
    assert len(Table.start("--points", points).states) >= squads


def test_a_bid_over_125_is_refused():
    table = Table()
    assert "125" in table.run("new", "--points", 126, code=1).stderr
    table.path.with_name("big.yaml").write_text(standard_squads(13))
    assert "125" in table.run("new", "--force", "big.yaml", code=1).stderr
    assert not table.path.exists()


def test_the_marines_win_by_winning_search_and_destroy():
    table = at("reconnaissance")
    for stage, (orders, debrief) in ROUTE.items():
        assert table.status["stage"] == table.next(*orders)["scenario"] == stage
        table.record("marines", *debrief)
    assert (table.status["stage"], table.status["winner"]) == (None, "marines")
    assert "over" in table.refused("next", "--squads", "B")


def test_at_least_one_squad_must_be_sent():
    assert "A, B, C, D, E" in at("reconnaissance").refused("next")


def test_a_squad_that_fought_in_the_last_scenario_cannot_be_sent():
    table = at("establish-perimeter")
    assert table.states["B"] == "resting"
    assert "fought in the last scenario" in table.refused("next", "--squads", "A,B")
    assert at("defend-perimeter").states["B"] == "ready"


def test_the_dead_stay_dead_but_ammunition_and_psi_refill():
    table = at("reconnaissance")
    first = models_of(table.send("A")["sides"][0])
    assert "refill" in table.refused("record", "--winner", "marines", "--psi", "A2=3")
    table.record("marines", dead="A5")
    table.send("B")
    table.record("stealers")
    del first["A5"]
    assert models_of(table.send("A")["sides"][0]) == first


def test_the_timer_counts_the_leaders_sent_and_the_time_bought():
    table = at("reconnaissance")
    assert table.send("A,B,E")["sides"][0]["timer_seconds"] == 30 * (2 + 2)
    table.record("marines")
    assert table.send("C")["sides"][0]["timer_seconds"] == 30 * (1 + 2)


def test_the_genestealers_have_two_blips_a_turn_from_what_is_left_of_125():
    table = at("reconnaissance")
    table.send("A")
    assert "125" in table.refused("record", "--winner", "marines", "--blips", 126)
    table.record("marines", "--blips", 17)
    blips = table.send("B")["sides"][1]["blips"]
    assert (blips["start"], blips["per_turn"], blips["total"], blips["ambush"]) == (0, 2, 108, 4)
    assert "108" in table.refused("record", "--winner", "stealers", "--blips", 109)


def test_with_the_blips_used_up_there_are_no_ambushes_and_the_scenario_is_still_recorded():
    table = at("reconnaissance")
    table.send("A")
    table.record("marines", "--blips", 125)
    mission = table.send("B")
    assert (mission["sides"][1]["blips"]["total"], mission["sides"][1]["blips"]["ambush"]) == (0, 0)
    assert rule_of(mission, "ambush") is None
    assert "need not be set up" in rule_of(mission, "blip-pool")["text"]
    table.record("marines", "--secured", "A,B,C,D")
    assert table.status["stage"] == "defend-perimeter"


def test_the_genestealers_win_when_every_marine_is_dead():
    table = at("reconnaissance")
    table.send("A,B,C,D,E")
    assert "left alive" in table.record("stealers", dead=",".join(table.alive()))
    assert (table.status["stage"], table.status["winner"]) == (None, "stealers")


def test_the_genestealers_win_when_every_squad_must_rest_and_that_choice_is_warned_of():
    table = at("reconnaissance")
    assert "Warning" not in table.run("next", "--json", "--squads", "A,B,C,D").stderr
    table.run("undo")
    for flags in (["--preview"], []):
        warned = table.run("next", "--json", "--squads", "A,B,C,D,E", *flags).stderr
        assert "leaves no squad" in warned
    assert "broken" in table.record("marines")
    assert table.status["winner"] == "stealers"


def test_the_genestealers_win_when_the_forfeit_takes_the_last_squad():
    table = at("defend-perimeter")
    assert "if this mission is lost" in table.run("next", "--json", "--squads", "A,B,D,E").stderr
    table.next("--attack")
    table.record("stealers")
    assert (table.states["C"], table.status["winner"]) == ("lost", "stealers")


def test_a_preview_shows_the_board_that_will_be_played_and_commits_nothing():
    table = Table.start(force=COMPANY, seed="1")
    before = table.path.read_bytes()
    preview = table.next("--preview", "--squads", "A")
    assert table.path.read_bytes() == before
    assert not models_of(preview["sides"][0])
    assert rule_of(preview, "teleport-in") is None
    assert layout_of(table.send("A,B,C,D")) == layout_of(preview)


def test_last_weeks_board_can_be_left_standing_for_the_whole_campaign():
    table = at("reconnaissance")
    assert "no earlier board" in table.refused("next", "--squads", "B", "--same-board")
    played = []
    for orders, debrief in ROUTE.values():
        played.append(table.next(*orders, *["--same-board"] * bool(played)))
        table.record("marines", *debrief)
    assert all(layout_of(mission) == layout_of(played[0]) for mission in played)
    raid, sweep = (mission["board"] for mission in played[3:])
    assert {feature["kind"] for feature in raid["features"]} == {"cryo-tank"}
    assert not sweep["features"]
    assert {zone["kind"] for zone in sweep["zones"]} == {"deployment"}
    assert not any(entry["secured"] for entry in raid["entries"] + sweep["entries"])


@pytest.mark.parametrize(("seed", "roll", "state"), [("4", 4, "deployed"), ("5", 2, "garrison")])
def test_alone_there_is_no_timer_and_a_die_decides_the_attack(seed, roll, state):
    table = Table.start("--solo", force=COMPANY, seed=seed)
    mission = table.send("A")
    assert (mission["options"]["solo"], mission["sides"][0]["timer_seconds"]) == (True, None)
    table.record("marines")
    table.send("B")
    table.record("marines", "--secured", "A,B,C,D")
    assert "a die decides" in table.refused("next", "--squads", "C", "--attack")
    for squad in "CD":
        assert f"shows {roll}" in table.run("next", "--json", "--squads", squad).stderr
        assert table.states[squad] == state
        table.run("undo")
