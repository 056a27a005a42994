"""`hulkgen simulate`, as a player runs it."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import hulkgen as api
from campaigning import Table, at
from reading import pdf_pages

MISSION = "m.mission.yaml"
FEW = ("--games", 10, "--seed", "s")
NOVICES = ("--marines", "novice", "--stealers", "novice")


def saved(scenario="reconnaissance", **options):
    Path(MISSION).write_text(json.dumps(api.make_mission(scenario, seed=1, **options)))


def lines_of(log):
    return [json.loads(line) for line in Path(log).read_text().splitlines()]


def test_the_json_adds_up_and_agrees_with_the_log(hulkgen):
    saved()
    found = json.loads(hulkgen("simulate", MISSION, *FEW, "--log", "g.jsonl", "--json").stdout)
    games = lines_of("g.jsonl")
    winners = [game["winner"] for game in games]
    assert [list(game) for game in games] == [["seed", "winner", "turns", "events"]] * 10
    assert found["wins"] == {side: winners.count(side) for side in ("marines", "stealers")}
    assert sum(found["wins"].values()) + found["draws"] + found["unfinished"] == found["games"]
    assert found["interval"][0] <= found["chance"] <= found["interval"][1]
    assert found["chance"] == winners.count("marines") / 10
    assert found["turns"] == sorted(game["turns"] for game in games)[4]
    assert sum(ending["games"] for ending in found["endings"]) == 10
    assert "fair_bid" not in found


def test_the_api_gives_what_the_command_prints_from_a_file_or_a_mission(hulkgen):
    saved()
    printed = json.loads(hulkgen("simulate", MISSION, *FEW, "--json").stdout)
    assert api.simulate(MISSION, games=10, seed="s") == printed
    assert api.simulate(api.make_mission("reconnaissance", seed=1), games=10, seed="s") == printed
    with pytest.raises(api.Refusal, match="Did you mean 'novice'"):
        api.simulate(MISSION, marines="novise")


def test_the_summary_gives_the_figures_and_says_that_they_are_simulated(hulkgen):
    saved()
    said = hulkgen("simulate", MISSION, *FEW).stdout
    for words in ("10 games, seed s", "95% interval", "Length", "Marines lost", "not people's"):
        assert words in said


def test_any_game_of_a_log_can_be_played_again_alone(hulkgen):
    saved()
    hulkgen("simulate", MISSION, *FEW, "--log", "g.jsonl")
    game = lines_of("g.jsonl")[6]
    hulkgen("simulate", MISSION, "--games", 1, "--seed", game["seed"], "--log", "g.jsonl")
    assert lines_of("g.jsonl") == [game]


def test_a_solo_mission_is_played_against_the_solo_rules():
    saved(solo=True)
    assert api.simulate(MISSION, games=1)["players"] == {"marines": "veteran", "stealers": "solo"}


def test_a_report_is_one_page_and_includes_the_search_for_the_fair_bid(hulkgen):
    saved()
    found = hulkgen("simulate", MISSION, *FEW, *NOVICES, "-o", "r.pdf", "--json").stdout
    assert {bid["points"] for bid in json.loads(found)["bids"]} >= {4, 50}
    (page,) = pdf_pages("r.pdf")
    assert "chance against the bid" in page.lower()


def test_a_ledger_gives_its_mission_in_play_and_is_left_as_it_was(hulkgen):
    table = at("reconnaissance")
    assert "no mission yet" in hulkgen("simulate", table.path, code=1).stderr
    mission, before = table.send("B"), table.path.read_bytes()
    result = hulkgen("simulate", table.path, *FEW, "--fair-bid", "--json")
    assert json.loads(result.stdout)["wins"] == api.simulate(mission, games=10, seed="s")["wins"]
    assert json.loads(result.stdout)["fair_bid"] is None
    assert "the campaign decides" in result.stderr
    assert table.path.read_bytes() == before


def test_sealed_orders_change_nothing_that_a_simulation_shows(hulkgen):
    def shown(squads):
        at("defend-perimeter").run("next", "--squads", squads)
        result = hulkgen("simulate", Table().path, "--games", 1, "--seed", 1, "-o", "r.html")
        assert "the last one that was played" in result.stderr
        return result.output, Path("r.html").read_bytes()

    assert shown("A") == shown("B,D")


def test_a_mission_that_the_engine_cannot_play_is_refused_by_name(hulkgen, fog):
    saved("raid", packs=[fog])
    assert "'fog'" in hulkgen("simulate", MISSION, "--log", "g.jsonl", code=1).stderr
    assert sorted(path.name for path in Path().iterdir()) == [MISSION, "packs"]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["-o", "r.png"], "End the name in .pdf"),
        (["--log", MISSION], "not a log of games"),
        (["--log", "r.pdf", "-o", "r.pdf"], "the same file"),
        (["-o", f"{MISSION}/r.pdf"], "taken by a file"),
        (["--log", "."], "not an ordinary file"),
    ],
)
def test_an_output_that_cannot_be_is_refused_before_any_game(hulkgen, flags, words):
    saved()
    before = Path(MISSION).read_bytes()
    assert words in hulkgen("simulate", MISSION, "--games", 100_000, *flags, code=1).stderr
    assert [(path.name, path.read_bytes()) for path in Path().iterdir()] == [(MISSION, before)]


def test_a_file_with_no_mission_is_refused(hulkgen):
    hulkgen("init", "board", "board.yaml")
    assert "no mission in this file" in hulkgen("simulate", "board.yaml", code=1).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group")
def test_ctrl_c_stops_every_process_and_leaves_no_partial_log():
    saved()
    command = ["-m", "hulkgen", "simulate", MISSION, "--games", "100000", "--log", "g.jsonl"]
    command += ["--seed", "1"]
    running = subprocess.Popen(
        [sys.executable, *command],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    while running.poll() is None and not any(p.stat().st_size for p in Path().glob(".*.tmp")):
        time.sleep(0.05)
    os.killpg(running.pid, signal.SIGINT)
    assert b"Traceback" not in running.communicate(timeout=60)[1]
    assert running.returncode != 0
    assert [path.name for path in Path().iterdir()] == [MISSION]
    with pytest.raises(ProcessLookupError):
        os.killpg(running.pid, 0)
