import json
from pathlib import Path

import pytest
import yaml


@pytest.fixture
def example(library):
    Path("board.yaml").write_text(library.template("examples/board.yaml"))
    return "board.yaml"


def write(name, text):
    Path(name).write_text(text)
    return name


def test_the_measures_of_a_small_board_are_as_counted_by_hand(hulkgen):
    rows = [
        "......x..........",
        "mmo+oooooo.......",
        "......o..o.......",
        "......o..o....ooo",
        "......ooooooo+oko",
        ".........x....ooo",
    ]
    write("board.yaml", "map: |\n" + "".join(f"  {row}\n" for row in rows))
    report = json.loads(hulkgen("board", "check", "board.yaml", "--json").stdout)
    needs = {need["measure"]: (need["figure"], need["met"]) for need in report.pop("needs")}
    # Cutting corners, the Marines are 14 steps from the room and the lower entry is 5.
    assert needs == {
        "in-reach": (2, False),
        "past-one-square": (0, False),
        "head-start": (9, True),
        "near-route": (2, False),
    }
    assert report == {
        "legal": True,
        "problems": [],
        "missing": {},
        "fits_table": None,
        "squares": 33,
        "doors": 2,
        "loops": 1,
        "rooms": 1,
        "entries": 2,
        "sections": {"corner": 2, "cross": 2, "room-1": 1, "straight-2": 1, "straight-5": 1},
        "steps_to_entry": 6,
        "steps_to_objective": 17,
        "longest_line": 7,
        "width": 17,
        "height": 6,
    }


def test_the_example_board_is_legal_and_inside_the_core_box(hulkgen, example):
    report = json.loads(hulkgen("board", "check", example, "--json").stdout)
    assert (report["legal"], report["missing"]) == (True, {})


def test_lacking_sections_or_table_space_is_reported_but_legal(hulkgen, example):
    flags = [
        "--collection",
        write("box.yaml", "sections: {cross: 1}\ndoors: 2"),
        "--table",
        "2x2ft",
    ]
    report = json.loads(hulkgen("board", "check", example, "--json", *flags).stdout)
    assert (report["legal"], report["fits_table"]) == (True, False)
    assert report["missing"] == {"cross": 3, "door": 7}
    text = hulkgen("board", "check", example, *flags).stdout
    assert "--missing" in text and "does not fit" in text


@pytest.mark.usefixtures("own_settings")
def test_the_settings_give_the_collection_and_table(hulkgen, example):
    write("box.yaml", "doors: 8")
    write("settings.yaml", "collection: box.yaml\ntable: 4x3ft")
    report = json.loads(hulkgen("board", "check", example, "--json").stdout)
    assert (report["missing"], report["fits_table"]) == ({"door": 1}, True)


def test_an_illegal_board_exits_with_1_and_names_every_fault(hulkgen):
    write("bad.yaml", "map: |\n  xoq..\n  ...oo\n")
    text = hulkgen("board", "check", "bad.yaml", code=1).stdout
    assert "bad.yaml, line 2: row 1, column 3: 'q'" in text
    assert "bad.yaml, line 3: row 2, column 4: these 2 squares are cut off" in text
    report = json.loads(hulkgen("board", "check", "bad.yaml", "--json", code=1).stdout)
    assert report["legal"] is False
    assert set(report["problems"][0]) == {"code", "message", "line", "square"}


def test_the_picture_of_the_sections_can_be_pasted_back_to_fix_them(hulkgen, example):
    before = hulkgen("board", "check", example).stdout
    picture = before.split("a letter for each:\n")[1].split("\n\n")[0]
    write(example, f"{Path(example).read_text()}\nsections: |\n{picture}\n")
    few = write("box.yaml", "sections: {straight-3: 0, straight-2: 20}")
    assert picture in hulkgen("board", "check", example, "--collection", few).stdout


def test_a_saved_mission_is_checked_and_its_damage_reported(hulkgen):
    mission = json.loads(hulkgen("mission", "raid", "--seed", "1", "--json").stdout)
    assert "is legal" in hulkgen("board", "check", write("m.yaml", json.dumps(mission))).stdout
    mission["board"]["doors"][0]["square"] = [99, 99, 0]
    mission["board"]["sections"].append(mission["board"]["sections"][0])
    write("m.yaml", yaml.safe_dump(json.loads(json.dumps(mission))))
    report = json.loads(hulkgen("board", "check", "m.yaml", "--json", code=1).stdout)
    codes = {problem["code"] for problem in report["problems"]}
    assert codes == {"door-off-floor", "section-repeated", "sections-overlap"}


@pytest.mark.parametrize("text", ["events: []", "board: 3", "[1, 2]", "army: terminators"])
def test_a_file_that_is_no_board_gets_a_one_line_refusal(hulkgen, text):
    result = hulkgen("board", "check", write("other.yaml", text), code=1)
    assert result.stderr.startswith("other.yaml") and result.stderr.count("\n") == 1
