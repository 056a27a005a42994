"""Files of each released format still open, whole. The samples are never edited.

The ledgers of the first release are opened in `campaign/ledger/test_ledger.py`.
"""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from play.referee import check_game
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


@pytest.mark.parametrize("name", ["raid", "solo", "three-sides", "facts"])
def test_a_mission_of_format_1_opens_whole_and_prints(hulkgen, as_json, name):
    path = FROZEN / f"mission-{name}.yaml"
    saved = yaml.safe_load(path.read_text("utf-8"))
    assert saved["format"] == 1
    saved.pop("outlook", None)  # It was an estimate, and games take its place.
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


def test_a_mission_keeps_its_facts_and_colours_and_its_estimate_gives_way_to_games(
    as_json, real_games
):
    path = FROZEN / "mission-facts.yaml"
    mission = as_json("mission", "--from", path)
    assert mission["outlook"]["games"] == 400
    assert holds(mission["victory"], [{"when": "destroy", "features": "cryo-tank"}])
    assert mission["sides"][0]["chapter"] == "Ashen Wardens"
    assert as_json("simulate", path, "--games", 1, "--seed", 1)["games"] == 1


def test_a_typed_force_keeps_its_chapters_and_colours(as_json):
    force = as_json("force", "check", FROZEN / "force-painted.yaml")
    assert (force["legal"], force["chapter"], len(force["colours"])) == (True, "Ashen Wardens", 2)
    assert holds(force["squads"][1], {"chapter": "Red Lanterns", "colours": ["#7d1226", "#d9b24c"]})


def test_a_ledger_keeps_its_new_names_its_kills_by_marine_and_its_seal(hulkgen, as_json):
    ledger = shutil.copy(FROZEN / "ledger-careers.yaml", "ours.yaml")
    first, second, *_ = as_json("campaign", "status", ledger)["squads"]
    assert holds(first["models"][0], {"name": "Old Gideon", "missions": 1, "kills": 3})
    assert (second["name"], second["models"][0]["kills"]) == ("The Anvil", 4)
    defence = as_json("campaign", "next", ledger, "--attack")
    assert [squad["id"] for squad in defence["sides"][0]["squads"]] == ["A", "C"]
    hulkgen("campaign", "record", ledger, "--mission", 3, "--winner", "marines", "--blips", 5)
    assert as_json("campaign", "status", ledger)["stage"] == "raid"


def test_a_scenario_keeps_its_victory_list_its_measures_and_its_lines(as_json):
    pack = ["--pack", FROZEN / "pack-vault"]
    mission = as_json("mission", "vault", "--seed", 1, "-o", "vault.html", *pack)
    assert holds(
        mission["victory"],
        [
            {"side": "marines", "when": "reach", "zones": "objective"},
            {"side": "stealers", "when": "kill", "count": 6},
            {"side": "marines", "when": "last", "turns": 12, "draw": True},
        ],
    )
    assert "the vault before the brood nests in it." in mission["story"]["text"]
    assert "Reach the vault, past 2 entries." in [rule["text"] for rule in mission["rules"]]
    needs = as_json("board", "check", "vault.mission.yaml", *pack)["needs"]
    assert holds(needs, [{"measure": "in-reach", "least": 2, "met": True}])


THIRD = FROZEN / "0.3.0"
"""Release 0.3.0 wrote these. Each `.json` is what it printed for the `.yaml` of that name."""


def printed_then(name):
    return json.loads((THIRD / f"{name}.json").read_text("utf-8"))


@pytest.mark.parametrize("name", ["mission", "mission-typed"])
def test_a_mission_of_0_3_opens_whole_prints_and_takes_a_new_bid(hulkgen, as_json, name):
    path = shutil.copy(THIRD / f"{name}.yaml", "old.mission.yaml")
    saved = yaml.safe_load(Path(path).read_text("utf-8"))
    saved.pop("outlook", None)
    assert holds(as_json("mission", "--from", path), saved)
    hulkgen("render", path, "-o", "again.pdf")
    assert saved["sides"][0]["squads"][0]["models"][0]["name"] in pdf_text("again.pdf")
    hulkgen("render", path, "-o", "again.html")
    changed = as_json("mission", "--from", path, "--points", 18)
    assert (changed["sides"][0]["points"], changed["story"]) == (18, saved["story"])
    assert all(holds(changed["board"][key], saved["board"][key]) for key in ("doors", "features"))


@pytest.mark.parametrize("name", ["mission-armies", "mission-named"])
def test_other_armies_of_0_3_open_whole_and_are_played_by_their_rules(hulkgen, as_json, name):
    """That release printed Necrons against Orks, and Contract Revoked, but played neither."""
    path = shutil.copy(THIRD / f"{name}.yaml", "old.mission.yaml")
    mission = as_json("mission", "--from", path)
    assert holds(mission, yaml.safe_load(Path(path).read_text("utf-8")))
    hulkgen("render", path, "-o", "again.pdf")
    assert as_json("simulate", path, "--games", 2, "--seed", 1, "--log", "log.jsonl")["games"] == 2
    for line in Path("log.jsonl").read_text("utf-8").splitlines():
        check_game(mission, json.loads(line))


@pytest.mark.parametrize("kind", ["force", "board"])
def test_a_force_and_a_board_of_0_3_mean_the_same(as_json, kind):
    now, then = as_json(kind, "check", THIRD / f"{kind}.yaml"), printed_then(kind)
    if kind == "board":  # The perimeter has gained this one need since.
        assert now["needs"].pop(0)["measure"] == "in-reach"
    assert holds(now, then)


def test_a_ledger_of_0_3_opens_whole_and_goes_on(hulkgen, as_json):
    ledger = shutil.copy(THIRD / "ledger.yaml", "ledger.yaml")
    status = as_json("campaign", "status", ledger)
    assert holds(status, printed_then("ledger"))
    assert status["squads"][0]["disbanded"]
    [squad] = as_json("campaign", "next", ledger)["sides"][0]["squads"]
    assert squad["models"][0]["name"] == "Jörg; the “Bold”"
    hulkgen("campaign", "redo", ledger)
    hulkgen("campaign", "record", ledger, "--winner", "marines", "--blips", 5)
    status = as_json("campaign", "status", ledger)
    assert (status["stage"], status["resources"]["blips"]) == ("defend-perimeter", 125 - 12 + 2 - 5)
    hulkgen("campaign", "print", ledger)


FOURTH = FROZEN / "0.4.0"


def opened_whole_and_printed(hulkgen, as_json, sample):
    path = shutil.copy(sample, "old.mission.yaml")
    saved = yaml.safe_load(Path(path).read_text("utf-8"))
    # A later engine plays it again, so the odds may change.
    del saved["outlook"], saved["outlook_of"]
    assert holds(as_json("mission", "--from", path), saved)
    hulkgen("render", path, "-o", "again.pdf")
    return path


def test_a_mission_of_0_4_opens_whole_and_its_twists_are_printed_and_played(hulkgen, as_json):
    path = opened_whole_and_printed(hulkgen, as_json, FOURTH / "mission.yaml")
    assert all(name in pdf_text("again.pdf") for name in ("FROM BEHIND", "FAILING LIGHTS"))
    assert as_json("simulate", path, "--games", 10)["games"] == 10


@pytest.mark.parametrize("name", ["2009", "armies"])
def test_a_mission_of_0_4_for_another_edition_or_army_opens_whole_and_plays(hulkgen, as_json, name):
    path = shutil.copy(FOURTH / f"mission-{name}.yaml", "old.mission.yaml")
    assert holds(as_json("mission", "--from", path), yaml.safe_load(Path(path).read_text("utf-8")))
    hulkgen("render", path, "-o", "again.pdf")
    assert as_json("simulate", path, "--games", 4)["games"] == 4


def test_a_ledger_of_0_4_opens_whole_and_goes_on(hulkgen, as_json):
    ledger = shutil.copy(FOURTH / "ledger.yaml", "ledger.yaml")
    then = json.loads((FOURTH / "ledger.json").read_text("utf-8"))
    assert holds(as_json("campaign", "status", ledger), then)
    hulkgen("campaign", "record", ledger, "--winner", "marines", "--blips", 5)
    assert as_json("campaign", "status", ledger)["stage"] != then["stage"]
    hulkgen("campaign", "print", ledger)


def test_an_expedition_of_0_4_opens_whole_and_goes_on(hulkgen, as_json):
    ledger = shutil.copy(FOURTH / "expedition.yaml", "ledger.yaml")
    then = json.loads((FOURTH / "expedition.json").read_text("utf-8"))
    assert holds(as_json("campaign", "status", ledger), then)
    hulkgen("campaign", "redo", ledger)
    assert as_json("campaign", "next", ledger)["debrief"]["mission"] == 5
    while not as_json("campaign", "status", ledger)["winner"]:
        as_json("campaign", "next", ledger)
        hulkgen("campaign", "record", ledger, "--winner", "marines")
    hulkgen("campaign", "print", ledger, "-o", "book.pdf")
    assert "AFTERWARD" in pdf_text("book.pdf")


def test_a_mission_of_0_5_opens_whole_and_its_clock_is_printed_and_played(hulkgen, as_json):
    path = opened_whole_and_printed(hulkgen, as_json, FROZEN / "0.5.0/mission.yaml")
    assert "10 turns" in pdf_text("again.pdf")
    assert as_json("simulate", path, "--games", 10)["turns"] <= 10


def test_a_mission_of_0_6_opens_whole_with_its_reference_and_solo_sheet(hulkgen, as_json):
    path = opened_whole_and_printed(hulkgen, as_json, FROZEN / "0.6.0/mission.yaml")
    assert "Prone." in pdf_text("again.pdf")
    assert as_json("simulate", path, "--games", 10)["games"] == 10


@pytest.mark.parametrize(
    "release", ["0.7.0", "0.8.0", "0.9.0", "0.10.0", "0.10.1", "0.11.0", "0.12.0", "0.12.1"]
)
def test_a_default_mission_of_a_later_release_opens_whole_and_is_played(hulkgen, as_json, release):
    path = opened_whole_and_printed(hulkgen, as_json, FROZEN / release / "mission.yaml")
    assert as_json("simulate", path, "--games", 10)["games"] == 10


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
