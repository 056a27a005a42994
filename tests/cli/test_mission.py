"""`hulkgen mission` and `hulkgen render`, as a player uses them."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from reading import pdf_pages, pdf_text

SAVED = "m.mission.yaml"


@pytest.fixture
def made(hulkgen):
    return lambda *args: json.loads(hulkgen("mission", *args, "--json").stdout)


@pytest.fixture
def saved(made):
    return made("raid", "--seed", "42", "--pages", "map", "-o", "m.pdf")


def files():
    return sorted(str(path) for path in Path().rglob("*") if path.is_file())


def parts(mission):
    marines, stealers = mission["sides"]
    squads = [(squad["type"], squad["options"]) for squad in marines["squads"]]
    return {
        "board": [mission["board"][key] for key in ("tiles", "doors", "entries")],
        "stealers": stealers["blips"],
        "marines": squads,
        "names": mission["story"],
    }


def changed(before, after):
    return {part for part, value in parts(after).items() if value != parts(before)[part]}


def test_with_no_arguments_it_writes_a_pdf_and_its_mission_file(hulkgen):
    result = hulkgen("mission")
    mission_file, pdf = map(Path, files())
    mission = yaml.safe_load(mission_file.read_text("utf-8"))
    assert pdf == Path("output", f"{mission['scenario']}-{mission['seed']}.pdf")
    assert len(pdf_pages(pdf)) <= 6
    assert result.stdout == ""
    assert str(pdf) in result.stderr


def test_json_has_the_promised_keys_and_writes_nothing(made):
    mission = made("--seed", "1")
    assert files() == []
    assert set(mission) >= {"version", "seed", "seeds", "options", "scenario", "rules"}
    assert mission["format"] == 1
    assert set(mission["board"]) >= {"tiles", "sections", "doors", "entries", "zones", "features"}
    assert set(mission["board"]["entries"][0]) >= {"id", "side", "square", "facing", "secured"}
    marines, stealers = mission["sides"]
    assert set(marines) >= {"id", "army", "points", "spent", "timer_seconds", "squads"}
    assert set(stealers["blips"]) >= {"start", "per_turn", "total", "ambush"}
    assert all({"name", "params"} <= set(rule) for rule in mission["rules"])


def test_the_mission_file_holds_what_json_prints(saved):
    assert yaml.safe_load(Path(SAVED).read_text("utf-8")) == saved


def run_alone(*args, **env):
    command = [sys.executable, "-m", "hulkgen", *args]
    return subprocess.run(command, env=os.environ | env, capture_output=True, check=True)


def test_one_seed_gives_the_same_bytes_whatever_the_hash_seed():
    for hash_seed in "01":
        flags = ["--seed", "same", "--terrain", "--decks", "2", "-o", f"{hash_seed}.pdf"]
        run_alone("mission", *flags, PYTHONHASHSEED=hash_seed)
    for ending in ("pdf", "mission.yaml"):
        assert Path(f"0.{ending}").read_bytes() == Path(f"1.{ending}").read_bytes()


def test_a_whole_process_passes_on_warnings_and_refusals():
    Path("few.yaml").write_text("miniatures: {sergeant: 1, storm-bolter: 2}")
    flags = ["--seed", "1", "--games", "0", "--json"]
    assert b"Warning: " in run_alone("mission", "--collection", "few.yaml", *flags).stderr
    Path("force.yaml").write_text("squads:\n  - type: scuot\n")
    with pytest.raises(subprocess.CalledProcessError) as caught:
        run_alone("mission", "--force", "force.yaml", *flags)
    assert caught.value.returncode == 1
    assert caught.value.stderr.startswith(b"force.yaml, line 2: ")


def test_a_batch_on_every_core_gives_the_bytes_of_each_mission_alone(hulkgen):
    flags = ["--points", "20", "--games", "0"]
    lines = run_alone(
        "mission", "--seed", "b", "--count", "4", *flags, "-o", "all", "--json"
    ).stdout
    missions = [json.loads(line) for line in lines.splitlines()]
    assert len({mission["seed"] for mission in missions}) == 4
    for mission in missions:
        hulkgen("mission", "--seed", mission["seed"], *flags, "-o", "alone.pdf")
        in_batch = Path("all", f"{mission['scenario']}-{mission['seed']}.pdf")
        assert in_batch.read_bytes() == Path("alone.pdf").read_bytes()


@pytest.mark.parametrize("seed", ["", "a b", "it's $HOME", "../x", "Жуков", "010", "-1"])
def test_a_seed_is_any_text_and_the_command_makes_it_again(made, seed):
    mission = made("--seed", seed, "--points", "30")
    assert mission["seed"] == seed
    assert made(*shlex.split(mission["command"])[2:]) == mission


def test_the_footer_prints_the_command(hulkgen):
    hulkgen("mission", "raid", "--seed", "7", "--paper", "letter", "-o", "a.pdf")
    assert "hulkgen mission raid --seed 7 --paper letter" in pdf_text("a.pdf")


def test_render_gives_the_same_pdf(hulkgen):
    hulkgen("mission", "--seed", "7", "--paper", "letter", "-o", "m.pdf")
    hulkgen("render", SAVED, "-o", "again.pdf")
    assert Path("again.pdf").read_bytes() == Path("m.pdf").read_bytes()


def test_from_alone_changes_nothing(made, saved):
    assert made("--from", SAVED) == saved


def test_a_bid_keeps_the_board_the_genestealers_and_the_story(made, saved):
    after = made("--from", SAVED, "--points", "45")
    assert changed(saved, after) == {"marines"}
    assert after == made("raid", "--seed", "42", "--points", "45")


def test_from_keeps_the_saved_board_even_if_the_seed_would_now_give_another(made, saved):
    Path(SAVED).write_text(Path(SAVED).read_text().replace('board: "42"', 'board: "other"'))
    assert "board" not in changed(saved, made("--from", SAVED, "--points", "30"))


@pytest.mark.parametrize("part", ["board", "marines", "names", "stealers"])
def test_a_reroll_changes_one_part_and_its_command_repeats_it(made, saved, part):
    for times in (1, 2, 3):
        after = made("--from", SAVED, *["--reroll", part] * times)
        assert changed(saved, after) == {part}
        assert made(*shlex.split(after["command"])[2:]) == after
        assert made("raid", "--seed", "42", *["--reroll", part] * times) == after


def test_deploy_moves_the_corridors_and_keeps_the_letters(made, saved):
    ends = {entry["id"]: entry["square"] for entry in saved["board"]["entries"]}
    moved = made("--from", SAVED, "--deploy", "a, b")["board"]
    assert [zone["end"] for zone in moved["zones"] if zone["kind"] == "deployment"] == ["A", "B"]
    assert all(ends.get(e["id"], e["square"]) == e["square"] for e in moved["entries"])
    assert len(moved["entries"]) == len(ends)


def test_a_mission_opens_without_the_pack_that_made_it(hulkgen, made):
    hulkgen("init", "scenario", "pack")
    mission = made("black-box", "--pack", "pack", "--seed", "1", "-o", "m.pdf")
    shutil.rmtree("pack")
    hulkgen("render", SAVED, "-o", "again.pdf")
    assert Path("again.pdf").read_bytes() == Path("m.pdf").read_bytes()
    assert made("--from", SAVED) == mission
    after = made("--from", SAVED, "--points", "12")
    assert changed(mission, after) == {"marines"}
    assert [rule["name"] for rule in after["rules"]] == [rule["name"] for rule in mission["rules"]]
    [force] = [rule for rule in after["rules"] if rule["name"] == "force"]
    assert "12 points" in force["text"]
    assert "--pack" in hulkgen("mission", "--from", SAVED, "--reroll", "board", code=1).stderr


@pytest.mark.usefixtures("own_settings")
def test_settings_are_used_unless_a_flag_says_otherwise(made):
    Path("settings.yaml").write_text("Table: 120x90cm\npaper: Letter\nink: color\n")
    assert made("--seed", "1", "-o", "a.pdf")["options"] == {"table": "120x90cm"}
    assert "--table 120x90cm --paper letter" in pdf_text("a.pdf")
    assert made("--seed", "1", "--table", "6x4ft")["options"] == {"table": "6x4ft"}


@pytest.mark.parametrize(
    ("args", "code", "words"),
    [
        (["riad"], 1, "Did you mean 'raid'?"),
        (["--points", "3"], 1, "4"),
        (["--points", "51"], 1, "50"),
        (["--points", "many"], 2, "--points"),
        (["--army", "terminater"], 1, "Did you mean 'terminators'?"),
        (["--enemy-points", "20"], 1, "arrive as blips"),
        (["--count", "10001"], 1, "10,000"),
        (["--count", "0"], 2, "--count"),
        (["--reroll", "dice"], 2, "board"),
        (["--pages", "maps"], 2, "Did you mean 'map'?"),
        (["--deploy", "A,Z"], 1, "Z"),
        (["--from", "absent.yaml"], 1, "no such file"),
        (["--pack", "absent"], 1, "no such folder"),
        (["-o", "m.docx"], 1, ".pdf or .html"),
        (["-o", f"{os.devnull}/m.pdf"], 1, "m.pdf"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_no_file(hulkgen, args, code, words):
    result = hulkgen("mission", "--seed", "1", *args, code=code)
    assert words in result.stderr
    assert (result.stdout, result.stderr.count("\n"), files()) == ("", 1, [])


def test_a_typed_file_is_not_replaced_by_a_mission_file(hulkgen):
    Path(SAVED).write_text("army: terminators\n")
    assert "not replaced" in hulkgen("mission", "-o", "m.pdf", code=1).stderr
    assert (files(), Path(SAVED).read_text()) == ([SAVED], "army: terminators\n")


def test_a_mission_file_cut_short_anywhere_is_refused(hulkgen, saved):
    lines = Path(SAVED).read_text("utf-8").splitlines(keepends=True)
    for keep in [*range(0, len(lines), 23), len(lines) - 1]:
        Path("cut.yaml").write_text("".join(lines[:keep]), "utf-8")
        assert "cut.yaml" in hulkgen("render", "cut.yaml", "-o", "cut.pdf", code=1).stderr
    assert not Path("cut.pdf").exists()


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda m: m.update(format=2), "newer hulkgen"),
        (lambda m: m["board"].update(sections=[]), "no floor"),
        (lambda m: m["board"]["doors"][0].update(square=[400, 400, 0]), "not on the floor"),
        (lambda m: m["board"]["sections"][0]["squares"].append([10**9, 0, 0]), "far away"),
        (lambda m: m["board"]["entries"][0].update(facing="up"), "'facing' cannot be 'up'"),
        (lambda m: m.update(sides=[]), "two sides"),
        (lambda m: m["reference"]["tables"][0]["rows"][0].pop(), "cells"),
    ],
)
def test_a_damaged_mission_file_is_named_as_such(hulkgen, saved, damage, words):
    damage(saved)
    Path(SAVED).write_text(json.dumps(saved, indent=1))
    message = hulkgen("render", SAVED, "-o", "x.pdf", code=1).stderr
    assert message.startswith(f"{SAVED}, line ")
    assert words in message


def test_control_codes_in_a_seed_do_not_reach_the_terminal(hulkgen):
    result = hulkgen(
        "mission", "--seed", "\x1b]0;x\x07\x9b", "--pages", "map", "--json", "-o", "out"
    )
    assert not set(result.output) & set("\x1b\x07\x9b")
