"""With no bid the game is even, and every footer still makes its mission again.

The games are a stand-in's, so that nothing here rests on how well the computer plays.
"""

import json
import shlex
from pathlib import Path
from statistics import fmean

import pytest

from benchmarks.survey import as_json, measures
from hulkgen.app.missions.orders import Order, Workshop
from hulkgen.board.squares import bounds
from hulkgen.files.dumping import to_json
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from reading import pdf_pages, pdf_text
from stand_in_games import by_board, by_models, play_by

SAVED = "m.mission.yaml"


@pytest.fixture(scope="module", autouse=True)
def stand_in():
    with pytest.MonkeyPatch.context() as monkeypatch:
        play_by(monkeypatch, lambda sent: by_models(sent) + (by_board(sent) - 0.5) * 0.7)
        yield


@pytest.fixture
def made(hulkgen):
    return lambda *args: json.loads(hulkgen("mission", *args, "--json").stdout)


@pytest.fixture(scope="module")
def defaults(library, stand_in):
    workshop = Workshop(Order(seed="even"), library)
    return [workshop.mission(index).value for index in range(12)]


def test_default_missions_are_even_games_for_ten_terminators_at_most(defaults):
    assert all(len(mission.sides[0].models) <= 10 for mission in defaults)
    assert sum(mission.sides[0].points >= 14 for mission in defaults) >= 9
    assert fmean(abs(mission.outlook.chance - 0.5) for mission in defaults) < 0.1
    assert {mission.outlook.games for mission in defaults} == {400}


def test_with_no_games_it_has_the_first_board_and_force_and_no_outlook(library, made):
    mission, plain = made("--seed", "even", "--games", "0"), generate(library, Options(), "even")
    assert (mission["sides"][0]["points"], "outlook" in mission) == (22, False)
    assert [mission["board"], mission["sides"]] == json.loads(to_json([plain.board, plain.sides]))
    assert made(*shlex.split(mission["command"])[2:]) == mission


def test_a_large_default_force_does_not_lengthen_its_board_past_41_by_33(library):
    workshop = Workshop(Order("defend-perimeter", "large"), library)
    boards = [workshop.mission(index).value.board for index in range(6)]
    for _, _, width, height in (bounds(board.floor) for board in boards):
        assert width <= 41
        assert height <= 33


@pytest.mark.parametrize("seed", ["1093", "8350"])
def test_a_large_default_force_does_not_lengthen_a_straight_line_past_20(library, seed):
    board = Workshop(Order(seed=seed), library).mission().value.board
    assert measures(as_json(board))["longest line"] <= 20


def test_the_tables_are_still_rolled_as_published(library, defaults):
    for mission in defaults[:8]:
        plain = generate(library, Options(), mission.seed)
        assert (mission.scenario, mission.sides[1].blips) == (plain.scenario, plain.sides[1].blips)


@pytest.mark.parametrize("asked", [{"points": 9}, {"army": "power-armour"}, {"solo": True}])
def test_the_board_depends_on_neither_the_bid_nor_the_army(library, defaults, asked):
    for mission in defaults[:3]:
        other = Workshop(Order(seed=mission.seed, asked=asked), library).mission().value
        assert (other.board.tiles, other.board.doors) == (mission.board.tiles, mission.board.doors)


def test_the_fair_bid_is_the_same_after_any_bid(made):
    bids = {made("raid", "--seed", "3", "--points", n)["outlook"]["fair_bid"] for n in (6, 22, 50)}
    assert bids == {made("raid", "--seed", "3")["outlook"]["fair_bid"]}


def test_a_published_missions_own_points_stand(made):
    mission = made("perimeter-closure", "--seed", "1")
    assert mission["sides"][0]["points"] == 13
    assert mission["outlook"]["games"] == 400


def test_a_published_missions_points_buy_the_roll_that_is_nearest_to_even(made, monkeypatch):
    def bought(*flags):
        side = made("kill-their-power", "--seed", "1", *flags)["sides"][0]
        return side["points"], [m["wargear"] for q in side["squads"] for m in q["models"]]

    def chance(sent):
        models = sent["mission"]["sides"][0]["models"]
        return 0.9 if [model["wargear"] for model in models] == first else 0.5

    _, first = bought("--games", "0")
    play_by(monkeypatch, chance)
    points, chosen = bought()
    assert points == 20
    assert chosen != first


def test_where_the_fair_bid_is_unknown_the_army_has_its_usual_points(made, fog):
    for army, points in (("terminators", 22), ("power-armour", 20)):
        mission = made("raid", "--seed", "1", "--army", army, "--pack", fog)
        assert (mission["sides"][0]["points"], "outlook" in mission) == (points, False)


@pytest.mark.parametrize("seed", ["1", "2"])
@pytest.mark.parametrize(
    "change",
    [
        "--reroll board",
        "--reroll stealers",
        "--reroll marines",
        "--cards 6",
        "--solo",
        "--terrain",
        "--games 0",
        "--games 40",
        "--reroll names",
        "search-and-destroy",
    ],
)
def test_the_footer_of_a_changed_mission_makes_it_again(made, seed, change):
    # A seed gives the same board only to scenarios with the same needs.
    first = "reconnaissance" if change == "search-and-destroy" else "establish-perimeter"
    Path(SAVED).write_text(json.dumps(made(first, "--seed", seed)))
    changed = made("--from", SAVED, *change.split())
    assert made(*shlex.split(changed["command"])[2:]) == changed


def test_the_footer_of_a_new_mission_makes_it_again(made, defaults):
    for mission in defaults[:3]:
        assert made(*shlex.split(mission.command)[2:]) == json.loads(to_json(mission))


def test_a_mission_that_was_made_with_no_games_keeps_its_pieces_when_it_is_played(made):
    before = made("raid", "--seed", "3", "--games", "0")
    Path(SAVED).write_text(json.dumps(before))
    after = made("--from", SAVED, "--games", "40")
    assert (after["board"], after["sides"]) == (before["board"], before["sides"])
    assert after["outlook"]["games"] == 40
    assert made(*shlex.split(after["command"])[2:]) == after


def test_another_board_keeps_the_force_and_gets_its_own_outlook(made):
    before, after = (made("raid", "--seed", "5", *more) for more in ([], ["--reroll", "board=9"]))
    assert after["sides"] == before["sides"]
    assert after["outlook"] != before["outlook"]


@pytest.mark.usefixtures("short_search")
def test_the_briefing_and_the_companion_give_the_outlook_and_its_games(hulkgen, made):
    outlook = made("raid", "--seed", "42", "-o", "m.pdf", "--pages", "briefing")["outlook"]
    hulkgen("render", SAVED, "-o", "m.html")
    for text in (pdf_text("m.pdf"), Path("m.html").read_text("utf-8")):
        assert "outlook (400 simulated games)" in text.lower()
        assert f"Marines win {outlook['chance']:.0%}" in text
        assert f"about {outlook['turns']} turns" in text
        assert f"fair bid about {outlook['fair_bid']} points" in text


def test_the_fair_bid_is_shown_only_once_the_bids_are_in(hulkgen, made):
    mission = made("raid", "--seed", "42")
    Path(SAVED).write_text(json.dumps(mission))
    said = hulkgen("force", "bid", SAVED, input="20\n20\n18\n25\n").stderr
    fair = f"The fair bid is about {mission['outlook']['fair_bid']} points"
    assert said.count("fair bid") == 1
    assert said.index(fair) > said.index("Player 1 bid 18")


@pytest.mark.usefixtures("short_search")
def test_a_shortlist_has_each_missions_seed_and_outlook_and_makes_itself_again(hulkgen, made):
    flags = ["--seed", "club", "--count", "13", "--pages", "shortlist", "--paper", "letter"]
    lines = hulkgen("mission", *flags, "-o", "a.pdf", "--json").stdout.splitlines()
    assert [path.name for path in Path().iterdir()] == ["a.pdf"]
    pages = pdf_pages("a.pdf")
    assert [page.count("Seed club") for page in pages] == [12, 1]
    last = json.loads(lines[-1])
    assert last == made("--seed", "club-13", "--paper", "letter")
    assert f"Marines win {last['outlook']['chance']:.0%}" in pages[1]
    footer = "mission --seed club --count 13 --paper letter --pages shortlist --no-settings"
    assert footer in pages[0]
    hulkgen(*footer.split(), "-o", "b.pdf")
    assert Path("b.pdf").read_bytes() == Path("a.pdf").read_bytes()


@pytest.mark.parametrize(
    ("flags", "code", "said"),
    [
        ("--pages shortlist,map", 2, "a sheet of its own"),
        ("--pages shortlist -o a.html", 1, "End the name in .pdf"),
        ("--pages shortlist --count 601", 1, "1 to 600"),
    ],
)
def test_a_shortlist_that_cannot_be_made_is_refused(hulkgen, flags, code, said):
    assert said in hulkgen("mission", *flags.split(), code=code).stderr
    assert list(Path().iterdir()) == []
