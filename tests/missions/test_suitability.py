"""Boards suit their scenario, or the player is told that they do not."""

import json
from pathlib import Path

import pytest
from msgspec import structs

from benchmarks.survey import STORIES, as_json, faults, unsuited
from campaigning import Table
from hulkgen.board.layout.generate import lay_board
from hulkgen.board.loading import load_tile_set
from hulkgen.dice import Dice
from hulkgen.errors import heeding
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.missions.scenario import load_needs, load_scenario
from laying import CORE_BOX, lay, needs_of, owning

SHORT = "falls short of what"
SEALED = """map: |
  .........x.x.x.x.x.x.
  mmmmmoooooooooooooooo
"""


def rolled(library, scenario, seed, **options):
    """The board as JSON, and the cautions that came with it."""
    cautions = []
    with heeding(cautions.append):
        mission = generate(library, Options(**options), str(seed), scenario)
    return as_json(mission.board), cautions


def pack(board):
    Path("mine").mkdir()
    Path("mine/vault.yaml").write_text(f"kind: scenario\nid: vault\nlike: raid\nboard:\n{board}")
    return "mine"


@pytest.mark.parametrize("scenario", STORIES)
def test_a_default_board_gives_what_the_story_takes_for_granted(library, scenario):
    for seed in range(5):
        board, cautions = rolled(library, scenario, seed)
        assert (unsuited(board, scenario), cautions) == ([], [])


def test_the_survey_knows_every_scenario_that_has_measures(library):
    scenarios = [load_scenario(library, name) for name in library.ids("scenarios")]
    assert {s.id for s in scenarios if load_needs(library, s).measures} == set(STORIES)
    assert {s.id for s in scenarios if s.named and "lesson" not in s.id} <= set(STORIES)


def test_every_built_in_measure_names_places_that_its_board_has(library):
    for needs in map(needs_of, library.ids("needs")):
        assert all(needs.has(where) for each in needs.measures for where in each.places)


def test_too_few_cards_give_a_legal_board_and_one_warning(library):
    board, (caution,) = rolled(library, "defend-perimeter", 1, cards=2)
    assert faults(board) == [] and unsuited(board, "defend-perimeter")
    assert "Holding one square" in caution and "--cards" in caution


def test_a_measure_that_can_be_met_is_kept_when_another_gives_way(library):
    needs = needs_of("deathwing-control-room", cards=4)
    lead, route = needs.measures
    needs = structs.replace(needs, measures=(structs.replace(route, least=99), lead))
    for seed in "0123":
        board = lay_board(needs, load_tile_set(library, "deathwing"), CORE_BOX, Dice(seed))
        assert "untrue that an entry is nearer the goal" not in unsuited(as_json(board), "raid")


@pytest.mark.parametrize("supplies", [owning({"cross": 2, "tee": 5}, 8), owning(table="90x60cm")])
def test_when_every_measure_gives_way_the_board_is_the_one_laid_without_them(library, supplies):
    needs = needs_of("deathwing-defence", cards=5)
    hopeless = structs.replace(needs, measures=(structs.replace(needs.measures[0], least=99),))
    board = lay_board(hopeless, load_tile_set(library, "deathwing"), supplies, Dice("3"))
    assert board == lay("deathwing", 3, supplies, cards=5)


def test_corridors_moved_to_a_dull_place_are_warned_of_and_kept(library):
    board, (caution,) = rolled(library, "raid", 42, deploy=("D", "E"))
    assert {zone["end"] for zone in board["zones"] if zone["kind"] == "deployment"} == {"D", "E"}
    assert SHORT in caution and "--deploy" in caution


def test_a_drawn_board_that_does_not_suit_is_warned_of_and_played(hulkgen):
    Path("map.yaml").write_text(SEALED)
    result = hulkgen("mission", "defend-perimeter", "--board", "map.yaml", "--json")
    assert "Holding one square" in result.stderr
    assert len(json.loads(result.stdout)["board"]["entries"]) == 6


def test_on_a_drawn_map_the_corridors_go_where_they_suit_the_scenario(library):
    # From the east, the walk to the room passes no entry.
    Path("map.yaml").write_text(
        "map: |\n"
        "  x..x..........x.x.x...............ooo..................x..x\n"
        "  oooooooooooooooooooooooooooooooooookooooooooooooooooooooooo\n"
        "  ..................................ooo......................\n"
    )
    for seed in range(6):
        board, cautions = rolled(library, "raid", seed, board="map.yaml")
        assert unsuited(board, "raid") == [] and not any(SHORT in each for each in cautions)


def test_a_saved_board_is_kept_for_a_scenario_that_it_does_not_suit(hulkgen):
    first = hulkgen("mission", "reconnaissance", "--seed", 1, "--cards", 3, "--json").stdout
    Path("m.yaml").write_text(first)
    result = hulkgen("mission", "defend-perimeter", "--from", "m.yaml", "--json")
    assert json.loads(result.stdout)["board"]["tiles"] == json.loads(first)["board"]["tiles"]
    assert SHORT in result.stderr


@pytest.mark.parametrize("seed", "2345")
def test_a_campaigns_perimeter_suits_the_defence_that_follows(seed):
    table = Table.start(seed=seed)
    table.send("A")
    table.record("marines")
    perimeter = table.send("B")
    assert perimeter["scenario"] == "establish-perimeter"
    assert unsuited(perimeter["board"], "defend-perimeter") == []


def test_board_check_reads_a_mission_by_its_own_scenario(hulkgen):
    def needs(*args):
        Path("m.yaml").write_text(hulkgen("mission", *args, "--seed", 1, "--json").stdout)
        report = json.loads(hulkgen("board", "check", "m.yaml", "--json").stdout)
        return [(need["measure"], need["scenarios"], need["met"]) for need in report["needs"]]

    assert needs("reconnaissance") == []
    assert needs("raid") == [("head-start", ["raid"], True), ("near-route", ["raid"], True)]
    assert needs("defend-perimeter", "--cards", 2) == [
        ("past-one-square", ["defend-perimeter"], False)
    ]
    text = hulkgen("board", "check", "m.yaml").stdout
    assert "NO   Holding one square" in text and "The board is legal." in text


def test_board_check_judges_a_mission_whose_pack_has_gone(hulkgen):
    mission = hulkgen("mission", "vault", "--pack", pack("  cards: 4"), "--json").stdout
    Path("m.yaml").write_text(mission)
    Path("mine").rename("gone")
    assert json.loads(hulkgen("board", "check", "m.yaml", "--json").stdout)["needs"] == []


def test_a_pack_may_take_away_a_place_that_a_built_in_measure_names(hulkgen):
    Path("mine").mkdir()
    Path("mine/n.yaml").write_text("kind: needs\nid: denzarks-hammer\nobjectives: []\nfeatures: []")
    result = hulkgen("mission", "denzarks-hammer", "--pack", "mine", "--seed", 1, "--json")
    assert SHORT not in result.stderr


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("measure: in-reech, goal: {entries: stealers}, least: 1", "Did you mean 'in-reach'?"),
        ("measure: in-reach, goal: {entries: stealers}", "needs a range"),
        ("measure: in-reach, goal: {entries: stealers}, least: 3, most: 2", "swap them"),
        ("measure: in-reach, goal: {entries: steelers}, least: 1", "does not have"),
        ("measure: in-reach, goal: {zones: exit}, least: 1", "does not have"),
        ("measure: in-reach, goal: {}, least: 1", "name a place"),
        ("measure: in-reach, least: 1", "'goal' is missing"),
    ],
)
def test_a_faulty_measure_is_refused_at_its_line(hulkgen, keys, cause):
    folder = pack(f"  measures:\n    - {{text: Near, start: {{deployment: marines}}, {keys}}}")
    error = hulkgen("mission", "vault", "--pack", folder, "--json", code=1).stderr
    assert "vault.yaml, line 6" in error and cause in error
