"""What the commands do about files that are in the way, out of reach or on another computer."""

import json
import os
import re
import shlex
from pathlib import Path

import pytest

from hulkgen.missions.making import command
from hulkgen.missions.making.command import shell_word
from reading import pdf_text

SAVED = Path("output/raid-42.mission.yaml")
ASIDE = Path("output/raid-42.old-1.mission.yaml")


@pytest.fixture
def raid(hulkgen):
    def make(*flags):
        return hulkgen("mission", "raid", "--seed", 42, "--pages", "briefing", *flags)

    return make


def mission_files():
    return sorted(Path("output").glob("*.yaml"))


def test_a_reroll_keeps_the_mission_that_it_started_from(hulkgen, raid):
    raid()
    first = SAVED.read_bytes()
    assert str(ASIDE) in hulkgen("mission", "--from", SAVED, "--reroll", "board").stderr
    second = SAVED.read_bytes()
    assert ASIDE.read_bytes() == first != second
    raid()
    assert [file.read_bytes() for file in mission_files()] == [first, first, second]


def test_render_keeps_a_different_mission_of_the_same_seed(hulkgen, raid):
    raid("--points", 30, "-o", "other.pdf")
    raid()
    first = SAVED.read_bytes()
    assert str(ASIDE) in hulkgen("render", "other.mission.yaml", "--pages", "briefing").stderr
    assert ASIDE.read_bytes() == first


def test_the_same_mission_printed_another_way_is_not_moved_aside(raid):
    raid()
    raid("--paper", "letter")
    assert mission_files() == [SAVED]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"format: 1\n", b"# Won by a whisker\nformat: 1\n"),
        (b"format: 1\n", b"format: 1  # Won by a whisker\n"),
        (b"\nrules:", b"\n\nrules:"),
        (b"command: hulkgen", b"command: py -m hulkgen"),
    ],
)
def test_a_mission_file_that_a_player_has_touched_is_kept(raid, old, new):
    raid()
    edited = SAVED.read_bytes().replace(old, new)
    SAVED.write_bytes(edited)
    raid()
    assert ASIDE.read_bytes() == edited


def test_a_mission_that_is_moved_aside_takes_its_pdf_and_its_page(hulkgen, raid):
    raid()
    hulkgen("render", SAVED, "-o", "output/raid-42.html")
    printed = {end: Path(f"output/raid-42.{end}").read_bytes() for end in ("pdf", "html")}
    raid("--points", 30)
    assert {end: Path(f"output/raid-42.old-1.{end}").read_bytes() for end in printed} == printed
    assert not Path("output/raid-42.html").exists()


def test_seeds_that_differ_only_in_case_never_share_a_file(hulkgen):
    for seed in ("club", "Club", "CLUB"):
        hulkgen("mission", "raid", "--seed", seed, "--pages", "briefing")
    assert len({file.name.lower() for file in mission_files()}) == 3
    assert Path("output/raid-club.pdf").exists()


@pytest.mark.parametrize("line", ["mission", f"render {SAVED}", "campaign next ours.yaml"])
def test_pages_cannot_be_chosen_for_a_phone(hulkgen, line):
    assert "--pages" in hulkgen(*line.split(), "--pages", "map", "-o", "a.HTML", code=2).stderr


def test_a_mission_is_changed_alike_from_any_folder_and_without_its_collection(
    hulkgen, raid, monkeypatch
):
    def changed(file):
        said = hulkgen("mission", "--from", file, "--reroll", "board,marines", "--json").stdout
        return [json.loads(said)[key] for key in ("board", "sides")]

    owned = "miniatures: {sergeant: 2, flamer: 2, storm-bolter: 6}\nsections: {cross: 3}\n"
    Path("box.yaml").write_text(owned)
    raid("--collection", "box.yaml")
    at_home = changed(SAVED)
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert changed(".." / SAVED) == at_home
    Path("../box.yaml").unlink()
    assert changed(".." / SAVED) == at_home


def test_a_drawn_board_is_found_from_another_folder(hulkgen, raid, monkeypatch):
    hulkgen("init", "board", "mine.yaml")
    raid("--board", "mine.yaml")
    monkeypatch.chdir("output")
    said = hulkgen("mission", "--from", SAVED.name, "--reroll", "board", "--json").stdout
    assert json.loads(said)["board"]["tiles"] == []


@pytest.mark.usefixtures("own_settings")
def test_a_footer_gives_its_mission_whatever_the_settings(hulkgen, raid):
    raid("-o", "first.pdf")
    footer = re.search(r"hulkgen (mission .*?) 1 / ", pdf_text("first.pdf"))[1]
    Path("settings.yaml").write_text("table: 120x90cm\npaper: letter\nink: low\n")
    hulkgen(*shlex.split(footer), "-o", "again.pdf")
    assert Path("again.pdf").read_bytes() == Path("first.pdf").read_bytes()
    assert "the table in your settings" in raid("--json").stderr


@pytest.mark.usefixtures("own_settings")
def test_a_bad_table_in_the_settings_is_named_with_its_line(hulkgen):
    Path("settings.yaml").write_text("paper: a4\ntable: large\n")
    assert "settings.yaml, line 2: " in hulkgen("mission", "--json", code=1).stderr


@pytest.mark.usefixtures("own_settings")
def test_a_settings_file_that_is_named_but_missing_is_mentioned(raid):
    assert "settings.yaml, which is not there" in raid("--json").stderr
    Path("settings.yaml").touch()
    assert raid("--json").stderr == ""


@pytest.mark.parametrize(
    "line",
    [
        f"render {SAVED} --pages briefing",
        f"book {SAVED} --pages briefing -o book.pdf",
        f"simulate {SAVED} --games 2",
        f"board check {SAVED}",
        "force roll --points 20",
        "list sections",
        "campaign new ours.yaml",
    ],
)
@pytest.mark.usefixtures("own_settings")
def test_each_command_that_reads_the_settings_says_once_that_they_are_missing(hulkgen, raid, line):
    raid()
    assert hulkgen(*line.split()).stderr.count("settings.yaml, which is not there") == 1


@pytest.mark.usefixtures("own_settings")
def test_a_command_that_reads_no_settings_does_not_miss_them(hulkgen, raid):
    assert "not there" not in raid("--json", "--no-settings").stderr
    assert "not there" not in hulkgen("force", "bid", "--help").stderr


USES = [
    "mission raid --seed 1 --pages briefing -o {}/a.pdf",
    "mission raid --seed 1 --pages briefing -o {}.pdf",
    "mission --json --pack {}",
    "mission --json --collection {}",
    "mission --json --force {}",
    "mission --json --from {}",
    "render {}",
    "board check {}",
    "board export board.yaml -o {}/a.svg",
    "force roll --points 20 -o {}/a.yaml",
    "init force {}/a.yaml",
    "campaign new {}/a.yaml",
    "campaign status {}",
]


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize("name", ["loop/a", "n" * 300, "shut/a"], ids=["loop", "long", "shut"])
def test_a_name_that_the_system_will_not_have_is_refused_by_name(hulkgen, use, name):
    Path("loop").symlink_to("loop")
    Path("shut").mkdir(mode=0)
    Path("board.yaml").write_text("map: xooox\n")
    try:
        if name == "shut/a" and os.access("shut", os.X_OK):
            pytest.skip("root enters any folder")
        assert name in hulkgen(*use.format(name).split(), code=1).stderr
    finally:
        Path("shut").rmdir()


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("raid.yaml", "raid.yaml"),
        (r"My games\raid.yaml", r'"My games\raid.yaml"'),
        ("My packs\\", '"My packs\\\\"'),
        ("Charge!.yaml", '"Charge!.yaml"'),
        ('48x36"', '"48x36"""'),
    ],
)
def test_a_command_for_windows_has_no_single_quotes(monkeypatch, text, word):
    monkeypatch.setattr(command, "ON_WINDOWS", True)
    assert shell_word(text) == word
