"""Files of each released format still open, whole. The samples are never edited.

The frozen ledgers are opened in `campaign/ledger/test_ledger.py`.
"""

import json
from pathlib import Path

import pytest
import yaml

from reading import pdf_text

FROZEN = Path(__file__).parent / "frozen"
PACK = ["--pack", FROZEN / "pack"]


def holds(loaded, saved):
    """A later release may add keys, but may lose nothing."""
    if isinstance(saved, dict):
        return all(key in loaded and holds(loaded[key], saved[key]) for key in saved)
    if isinstance(saved, list):
        return len(loaded) == len(saved) and all(map(holds, loaded, saved))
    return loaded == saved


@pytest.fixture
def as_json(hulkgen):
    return lambda *args: json.loads(hulkgen(*args, "--json").stdout)


@pytest.mark.parametrize("name", ["raid", "solo", "three-sides"])
def test_a_mission_of_format_1_opens_whole_and_prints(hulkgen, as_json, name):
    path = FROZEN / f"mission-{name}.yaml"
    saved = yaml.safe_load(path.read_text("utf-8"))
    assert saved["format"] == 1
    assert holds(as_json("mission", "--from", path), saved)
    hulkgen("render", path, "-o", "again.pdf")
    assert saved["sides"][0]["squads"][0]["models"][0]["name"] in pdf_text("again.pdf")
    hulkgen("render", path, "-o", "again.html")
    hulkgen("board", "export", path, "-o", "again.svg")


def test_a_typed_force_of_format_1_costs_the_same(as_json):
    force = as_json("force", "check", FROZEN / "force.yaml")
    assert (force["legal"], force["spent"], force["timer_seconds"]) == (True, 29, 120)


def test_a_drawn_board_and_a_collection_of_format_1_mean_the_same(as_json):
    owned = ["--collection", FROZEN / "collection.yaml"]
    board = as_json("board", "check", FROZEN / "board.yaml", *owned)
    assert holds(board, {"legal": True, "squares": 118, "doors": 9, "entries": 6})
    assert board["missing"] == {}
    assert sum(item["owned"] for item in as_json("list", "sections", *owned)) == 44


def test_settings_of_format_1_are_read(as_json, monkeypatch):
    monkeypatch.setenv("HULKGEN_SETTINGS", str(FROZEN / "settings.yaml"))
    assert as_json("mission", "--seed", "1")["options"] == {}


def test_every_setting_of_format_1_takes_effect(hulkgen, monkeypatch):
    """The first sample holds only the defaults, so it cannot show that it was read."""
    monkeypatch.setenv("HULKGEN_SETTINGS", str(FROZEN / "settings-chosen.yaml"))
    mission = json.loads(hulkgen("mission", "--seed", "1", "-o", "m.pdf", "--json").stdout)
    owned = str(FROZEN / "collection.yaml")
    assert mission["options"] == {"collection": owned, "table": "150x120cm"}
    assert "--paper letter --ink low" in " ".join(pdf_text("m.pdf").split())


def test_a_pack_of_format_1_still_plays(hulkgen, as_json):
    mission = as_json("mission", "black-box", "--seed", "1", "--tile-set", "my-tiles", *PACK)
    assert [feature["kind"] for feature in mission["board"]["features"]] == ["relic"]
    assert "drew the short straw" in mission["story"]["text"]
    assert "They come from the dark" in [rule.get("title") for rule in mission["rules"]]
    Path("ours.yaml").write_text("squads: [{type: standard}, {type: breachers}]")
    assert as_json("force", "check", "ours.yaml", *PACK)["spent"] == 11 + 7
    hulkgen("campaign", "new", "run.yaml", "--rules", "salvage-run", *PACK)
    assert as_json("campaign", "status", "run.yaml")["campaign"] == "salvage-run"


BARRED = """
legend: {q: %s}
map: |
  ...x...........x...
  mmmoooooqooooooooox
  ...x...........x...
"""


@pytest.mark.parametrize("piece", ["cache", "idol", "generator"])
def test_a_map_that_the_first_release_took_is_played_though_a_piece_bars_it(hulkgen, piece):
    Path("map.yaml").write_text(BARRED % piece)
    hulkgen("board", "check", "map.yaml", code=1)
    assert "bars a route" in hulkgen("board", "export", "map.yaml", "-o", "map.svg").stderr
    made = hulkgen("mission", "search-and-destroy", "--board", "map.yaml", "--points", 4, "--json")
    assert "bars a route" in made.stderr
    assert [each["kind"] for each in json.loads(made.stdout)["board"]["features"]] == [piece]


def test_a_map_that_a_tank_bars_is_refused_as_it_always_was(hulkgen):
    Path("map.yaml").write_text(BARRED % "cryo-tank")
    assert "cannot be reached" in hulkgen("mission", "--board", "map.yaml", code=1).stderr
