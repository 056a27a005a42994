import os
import subprocess
import sys
from pathlib import Path

import pytest

from hulkgen.board.loading import load_shapes, load_tile_set
from hulkgen.missions.saved.opening import load_mission
from measuring import rolled, saved, sheets, typed
from reading import pdf_text


@pytest.mark.parametrize("name", ["out.jpg", "out", "out.pdf.txt"])
def test_an_unknown_ending_is_refused_with_the_known_ones(hulkgen, name):
    refusal = hulkgen("board", "export", typed("xoox"), "-o", name, code=1).stderr
    assert ".pdf, .svg, .png or .dd2vtt" in refusal
    assert refusal.count("\n") == 1
    assert not Path(name).exists()


@pytest.mark.parametrize(
    ("flags", "code", "cause"),
    [
        (("--square", "wide"), 1, "is not a length"),
        (("--square", "0mm"), 1, "cannot be 0 mm"),
        (("--missing", "--layout", "poster"), 2, "--missing prints pieces"),
        (("--layout", "pieces", "-o", "out.png"), 1, "the whole board"),
    ],
)
def test_choices_that_make_no_sense_are_refused(hulkgen, flags, code, cause):
    assert cause in hulkgen("board", "export", typed("xoox"), *flags, code=code).stderr
    assert [path.name for path in Path().iterdir()] == ["typed.yaml"]


def test_a_file_with_no_board_is_refused(hulkgen):
    Path("force.yaml").write_text("army: terminators\n")
    assert "no board in this file" in hulkgen("board", "export", "force.yaml", code=1).stderr


def test_a_faulty_map_is_refused_before_it_wastes_paper(hulkgen):
    assert "typed.yaml, line " in hulkgen("board", "export", typed("xoo..oox"), code=1).stderr


def test_the_file_that_is_read_is_never_replaced(hulkgen):
    Path(typed("xoox")).rename("map.svg")
    hulkgen("board", "export", "map.svg", "-o", "map.svg", code=1)
    assert "xoox" in Path("map.svg").read_text()


def test_with_no_name_a_poster_goes_in_output(hulkgen):
    hulkgen("board", "export", saved(rolled(1)))
    assert rolled(1).story.title in pdf_text("output/game-poster.pdf")


def test_a_ledger_gives_the_board_of_its_current_mission(hulkgen):
    hulkgen("campaign", "new", "ours.yaml", "--seed", 1, "--points", 40)
    assert "no mission yet" in hulkgen("board", "export", "ours.yaml", code=1).stderr
    hulkgen("campaign", "next", "ours.yaml", "--squads", "A", "-o", "first.pdf")
    hulkgen("board", "export", "ours.yaml", "-o", "out.pdf")
    printed = sum(len(sheet.floor(30)) for sheet in sheets("out.pdf", "print at 100%"))
    printed += sheets("out.pdf")[0].patched(30)
    assert printed == len(load_mission(Path("first.mission.yaml")).board.floor)


@pytest.mark.usefixtures("own_settings")
def test_settings_give_the_paper_and_a_collection_the_square(hulkgen):
    Path("settings.yaml").write_text("paper: letter\ncollection: mine.yaml\n")
    Path("mine.yaml").write_text("square: 25mm\n")
    said = hulkgen("board", "export", typed("xoox")).stderr
    assert "on Letter" in said
    assert "25 mm squares" in said


def test_an_export_has_the_same_bytes_in_another_process(hulkgen):
    flags = ["board", "export", saved(rolled(3, "raid", decks=2, terrain=True)), "-o"]
    hulkgen(*flags, "here.pdf")
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    subprocess.run(
        [sys.executable, "-m", "hulkgen", *flags, "there.pdf"], env=environment, check=True
    )
    assert Path("here.pdf").read_bytes() == Path("there.pdf").read_bytes()


@pytest.mark.parametrize("tile_set", ["deathwing", "extended", "hive"])
def test_every_geotile_gets_a_card_in_low_ink_inside_the_margins(hulkgen, library, tile_set):
    hulkgen(
        "board",
        "cards",
        "--tile-set",
        tile_set,
        "-o",
        "out.pdf",
        "--ink",
        "low",
        "--paper",
        "letter",
    )
    printed = sheets("out.pdf", dots=4)
    words = {word for sheet in printed for word in sheet.text.split()}
    assert words >= {tile.id for tile in load_tile_set(library, tile_set).tiles}
    assert max(sheet.ink for sheet in printed) <= 0.10
    assert min(sheet.margin for sheet in printed) >= 6


def test_cards_are_only_a_pdf(hulkgen):
    assert "End the name in .pdf" in hulkgen("board", "cards", "-o", "out.png", code=1).stderr


def test_the_sheet_of_sections_shows_every_key_that_a_collection_can_have(hulkgen, library):
    hulkgen("list", "sections", "-o", "out.pdf")
    text = pdf_text("out.pdf")
    assert set(text.split()) >= {*load_shapes(library), "doors"}
    assert "tee Listed now: 8" in text
