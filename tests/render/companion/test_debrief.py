"""The command that the page offers, given through a shell to a real ledger."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from hulkgen.app.campaigns.recording import record as record_result
from hulkgen.campaign.ledger.read import current_mission
from hulkgen.campaign.rules.results import Report
from hulkgen.errors import Refusal
from hulkgen.missions.rules.named import SecureNearest
from hulkgen.values import clock

NOTES = ["Brother Leon's last stand", '--it\'s "$(echo lost)" `x` \\ 100% done! <b> Жуков;']


def words_of(command):
    """What a shell makes of a command, which here only prints its words."""
    if not (shell := shutil.which("sh")):
        pytest.skip("there is no shell to read the command")
    printed = subprocess.run(
        [shell, "-c", f"printf '%s\\n' {command}"], capture_output=True, check=True
    )
    return printed.stdout.decode().splitlines()


@pytest.fixture
def record(hulkgen):
    def run(player, code=0):
        program, *words = words_of(player.page.locator("#command").inner_text())
        assert program == "hulkgen"
        hulkgen(*words, code=code)
        return words

    return run


def status(hulkgen, ledger):
    return json.loads(hulkgen("campaign", "status", ledger, "--json").stdout)


def test_the_ledger_accepts_a_game_and_its_note_as_typed(hulkgen, play, record, screen):
    ledger, note = "Tom's $war.yaml", NOTES[screen == "phone"]
    hulkgen("campaign", "new", ledger, "--seed", "1")
    hulkgen("campaign", "next", ledger, "--squads", "A", "-o", "game.html")
    dead = current_mission(Path(ledger)).sides[0].models[1].id
    player = play(Path("game.html"), screen, permissions=["clipboard-read", "clipboard-write"])
    player.end_turns(4)
    player.tap("Kills: one more", "Forces", f"{dead} is dead", "Debrief")
    assert "Say who won" in player.text("#record")
    player.tap("Marines")
    player.page.get_by_role("textbox").fill(note)
    player.page.reload()
    player.tap("Debrief", "Copy the command")
    player.comes_to_show("#toast", "Copied")
    assert player.page.evaluate("navigator.clipboard.readText()") == player.text("#command")

    assert record(player)[-2:] == ["--note", note]
    after = status(hulkgen, ledger)
    assert (after["stage"], after["resources"]["blips"]) == ("establish-perimeter", 121)
    assert {m["id"]: m["alive"] for s in after["squads"] for m in s["models"]}[dead] is False


def test_the_perimeters_entries_and_a_forfeit_reach_the_ledger(hulkgen, play, record):
    for seed in range(30):  # until the fourth entry is tied
        ledger = f"war-{seed}.yaml"
        hulkgen("campaign", "new", ledger, "--seed", seed)
        hulkgen("campaign", "next", ledger, "--squads", "A", "--json")
        hulkgen("campaign", "record", ledger, "--winner", "marines", "--blips", "0")
        hulkgen("campaign", "next", ledger, "--squads", "B", "-o", "second.html")
        if (nearest := current_mission(Path(ledger)).rule("secure-nearest").params)["tied"]:
            break
    picked = nearest["tied"][len(nearest["entries"]) - 4 :]
    player = play(Path("second.html"))
    player.tap("Debrief", "Marines")
    assert "Pick the entries" in player.text("#record")
    player.tap(*nearest["tied"])
    record(player)

    hulkgen("campaign", "next", ledger, "--squads", "A")
    hulkgen("campaign", "next", ledger, "--attack", "-o", "third.html")
    player = play(Path("third.html"))
    for letter in (*nearest["entries"], *picked):
        assert player.is_pressed(f"Entry {letter} secured")
        assert player.button(f"Entry {letter} secured").is_disabled()
    player.tap("Debrief", "Genestealers", "Squad C")
    record(player)
    assert {s["id"]: s["state"] for s in status(hulkgen, ledger)["squads"]}["C"] == "lost"


def test_ammunition_and_psi_carry_to_the_last_stands_next_board(hulkgen, play, record):
    for seed in range(30):  # until the first board has a cache
        ledger = f"run-{seed}.yaml"
        hulkgen("campaign", "new", ledger, "--rules", "last-stand", "--seed", seed)
        hulkgen("campaign", "next", ledger, "-o", "first.html")
        if (mission := current_mission(Path(ledger))).rule("cache"):
            break
    held = {s.wargear: f"{m.id} {s.label}" for m in mission.sides[0].models for s in m.supplies}
    cannon, flamer = held["assault-cannon"], held["flamer"]
    player = play(Path("first.html"))
    player.tap("Forces", f"{cannon}: one fewer", "A5 Psi points: one fewer", f"{flamer}: one fewer")
    player.tap(f"Reload {flamer} (1 left)", f"{flamer} reloads: one more", f"{flamer}: one fewer")
    assert player.button(f"{flamer} reloads: one more").is_disabled()
    player.tap("Debrief", "Marines")
    record(player)

    hulkgen("campaign", "next", ledger, "-o", "second.html")
    player = play(Path("second.html"))
    player.tap("Forces")
    assert [player.count(name) for name in (cannon, flamer, "A5 Psi points")] == [9, 5, 9]
    assert player.button(f"Reload {flamer} (1 left)").is_enabled()


def to_the_perimeter(hulkgen, ledger="war.yaml"):
    hulkgen("campaign", "new", ledger, "--seed", "1")
    hulkgen("campaign", "next", ledger, "--squads", "A", "--json")
    hulkgen("campaign", "record", ledger, "--winner", "marines", "--blips", "4")
    hulkgen("campaign", "next", ledger, "--squads", "B", "-o", "game.html")
    return current_mission(Path(ledger))


def test_the_command_of_one_mission_is_refused_in_the_next(hulkgen, play, record):
    hulkgen("campaign", "new", "war.yaml", "--seed", "1")
    hulkgen("campaign", "next", "war.yaml", "--squads", "A", "-o", "game.html")
    player = play(Path("game.html"))
    player.tap("Debrief", "Marines")
    record(player)
    hulkgen("campaign", "next", "war.yaml", "--squads", "B", "--json")
    before = Path("war.yaml").read_bytes()
    record(player, code=1)
    assert Path("war.yaml").read_bytes() == before


def test_the_entries_secured_on_the_map_are_the_ones_recorded(hulkgen, play, record):
    mission = to_the_perimeter(hulkgen)
    nearest = mission.named(SecureNearest)
    near = [*nearest.entries, *nearest.tied]
    far = next(entry.id for entry in mission.board.entries if entry.id not in near)
    squares = {entry.id: entry.square for entry in mission.board.entries}
    player = play(Path("game.html"))
    player.tap("Debrief", "Marines")
    for letter in (far, *near[:2]):
        player.tap_square(squares[letter])
    assert "Pick the entries" in player.text("#record")
    player.tap_square(squares[near[2]])
    assert "not the 4 nearest" in player.text(".result")
    assert record(player)[-2:] == ["--secured", ",".join(sorted([*near[:3], far]))]


def test_kills_reach_the_ledger_by_marine_and_in_all(hulkgen, play, record):
    to_the_perimeter(hulkgen)
    player = play(Path("game.html"), "phone")
    player.end_turns()
    for model in ("B1", "B2", "B1"):
        player.page.get_by_role("button", name=f"A kill by {model} ").tap()
    assert player.button("Kills: one fewer").is_disabled()
    player.tap("Kills: one more", "Kills: one more", "Debrief", "Change who made them")
    player.tap("B3 kills: one more", "Marines")
    assert (player.count("Kills"), player.count("B1 kills")) == (5, 2)
    for letter in current_mission(Path("war.yaml")).named(SecureNearest).tied:
        player.tap(letter)
    assert "5,B1=2,B2=1,B3=1" in record(player)
    models = [model for squad in status(hulkgen, "war.yaml")["squads"] for model in squad["models"]]
    assert {m["id"]: m["kills"] for m in models if m["kills"]} == {"B1": 2, "B2": 1, "B3": 1}


@pytest.mark.parametrize(
    ("rules", "orders"), [("deathwing", ["--squads", "A"]), ("expunge", []), ("last-stand", [])]
)
def test_the_page_offers_just_the_results_that_the_ledger_accepts(hulkgen, play, rules, orders):
    hulkgen("campaign", "new", "war.yaml", "--rules", rules, "--seed", "1")
    hulkgen("campaign", "next", "war.yaml", *orders, "-o", "game.html")
    mission = current_mission(Path("war.yaml"))
    names = {side.id: side.label for side in mission.sides} | {"draw": "A draw"}
    models = [model.id for model in mission.sides[0].models]
    player, answers = play(Path("game.html")), set()
    dead = []
    for count in sorted({0, 1, 2, len(models) - 4, len(models) - 3, len(models) - 1, len(models)}):
        player.tap("Forces", *(f"{id} is dead" for id in models[len(dead) : count]), "Debrief")
        dead = models[:count]
        for winner in mission.debrief.winners:
            try:
                accepted = bool(
                    record_result(Path("war.yaml"), Report(winner, dead), rehearse=True)
                )
            except Refusal:
                accepted = False
            assert player.button(names[winner]).is_enabled() == accepted, (winner, dead)
            answers.add(accepted)
    assert answers == {True, False}


def test_a_casualty_marked_after_the_result_takes_the_command_away(hulkgen, play):
    hulkgen("campaign", "new", "war.yaml", "--seed", "1")
    hulkgen("campaign", "next", "war.yaml", "--squads", "A", "-o", "game.html")
    dead = current_mission(Path("war.yaml")).sides[0].models[:2]
    player = play(Path("game.html"))
    player.tap("Debrief", "Marines", "Forces", *(f"{m.id} is dead" for m in dead), "Debrief")
    assert player.page.locator("#command").count() == 0
    assert "Marines? Not with these casualties: two Marines killed" in player.text(".result")


def test_the_page_of_secret_orders_is_a_briefing_and_a_map_until_the_attack(hulkgen, play, screen):
    to_the_perimeter(hulkgen)
    hulkgen("campaign", "record", "war.yaml", "--winner", "marines", "--blips", "4")
    hulkgen("campaign", "next", "war.yaml", "--squads", "A", "-o", "game.html")
    player = play(Path("game.html"), screen)
    player.page.keyboard.press("n")
    assert "This mission has not begun" in player.text("#briefing")
    assert set(player.page.locator("#tabs button").all_text_contents()) == {"Briefing", "Map"}
    assert player.page.locator("#next, #undo, [role=timer]").count() == 0
    player.go_to("Map")
    assert player.page.locator("#sheet-0").is_visible()

    hulkgen("campaign", "next", "war.yaml", "--attack")
    player.page.reload()
    player.end_turns()
    seconds = current_mission(Path("war.yaml")).sides[0].timer_seconds
    assert player.text("[role=timer]") == clock(seconds)


def test_the_last_stand_shows_its_board_and_the_kills_of_the_whole_run(hulkgen, play):
    hulkgen("campaign", "new", "run.yaml", "--rules", "last-stand", "--seed", "1")
    hulkgen("campaign", "next", "run.yaml", "--json")
    hulkgen("campaign", "record", "run.yaml", "--winner", "marines", "--kills", "9")
    hulkgen("campaign", "next", "run.yaml", "-o", "game.html")
    player = play(Path("game.html"))
    player.tap("Start the game", "Kills: one more")
    assert player.text("h1").startswith("Board 2 of 10")
    assert "Kills in the whole run: 10" in player.text(".kills")


def test_an_expeditions_leader_who_was_killed_reaches_the_ledger(hulkgen, play, record):
    hulkgen("campaign", "new", "deep.yaml", "--rules", "expedition", "--seed", 1)
    hulkgen("campaign", "next", "deep.yaml", "--json")
    hulkgen("campaign", "record", "deep.yaml", "--winner", "marines")
    hulkgen("campaign", "next", "deep.yaml", "-o", "second.html")
    player = play(Path("second.html"))
    player.tap("Debrief", "Marines", "Killed in play")
    record(player)
    assert "is hurt, and will come back" in hulkgen("campaign", "log", "deep.yaml").output
