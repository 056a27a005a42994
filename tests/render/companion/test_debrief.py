"""The command that the page offers, given through a shell to a real ledger."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from hulkgen.campaign.ledger.read import current_mission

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
    def run(player):
        program, *words = words_of(player.page.locator("#command").inner_text())
        assert program == "hulkgen"
        hulkgen(*words)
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
