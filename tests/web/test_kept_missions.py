"""The mission on the screen is a kept value: a control changes its own part, and nothing else."""

import html
import re
from pathlib import Path
from random import Random

import pytest

from hulkgen.app.missions import recent
from hulkgen.app.missions.recent import recall
from hulkgen.web.serving.server import serving
from on_screen import (
    cards_of,
    change,
    fields_of,
    id_of,
    link,
    mission_of,
    roll,
    save,
    squads_of,
    waited,
)

RAID = "/missions/?scenario=raid&seed=23&points=22"
FORCE = "points: 22\nsquads: [{type: standard, names: [NAME]}, {type: standard}]\n"
SMALL_BOX = """\
sections: {straight-2: 3, straight-3: 5, straight-4: 3, straight-5: 3, corner: 4, tee: 6, cross: 4,
  room-1: 1, room-2: 2, room-3: 1, room-long: 1}
doors: 19
"""


def own(collection):
    Path("box.yaml").write_text(collection)
    Path("settings.yaml").write_text("collection: box.yaml\n")


def first_link(page, start):
    return html.unescape(re.search(rf'href="({re.escape(start)}[^"]+)"', page.html)[1])


def test_an_address_shows_the_same_mission_whatever_has_changed_since(client):
    Path("ours.yaml").write_text(FORCE.replace("NAME", "Amael"))
    page = client.get("/missions/", scenario="raid", seed="1", force="ours.yaml")
    Path("ours.yaml").write_text(FORCE.replace("NAME", "Zachariel"))
    Path("settings.yaml").write_text("table: 90x60cm\n")
    assert mission_of(client.get(page.path)) == mission_of(page)
    save(client, page)
    assert "Amael" in next(Path().glob("*.mission.yaml")).read_text()


def test_an_address_outlasts_the_app(client):
    page = client.get(RAID)
    with serving(0) as again:
        other = type(client)(again.listeners.own)
        assert mission_of(page).story.title in other.get(f"{page.path}?key={again.key}").text


def test_only_the_missions_seen_last_are_kept(client, monkeypatch):
    monkeypatch.setattr(recent, "MOST_KEPT", 2)
    first = client.get(RAID)
    second = roll(client, first, "names")
    client.get(first.path)
    roll(client, first, "stealers")
    assert len(list(recent.RECENT.iterdir())) == 2
    assert client.get(first.path).status == 200
    gone = client.get(second.path)
    assert ("no longer kept" in gone.text, "New mission" in gone.text) == (True, True)


def test_a_damaged_recent_mission_is_not_shown(client):
    page = client.get(RAID)
    (path,) = recent.RECENT.iterdir()
    path.write_text(path.read_text().replace("22", "23"))
    assert "no longer kept" in client.get(page.path).text


@pytest.mark.parametrize("seed", ["4", "5"])
def test_moving_a_corridor_keeps_the_force_and_the_board(client, seed):
    page = client.get("/missions/", seed=seed, scenario="raid")
    lifted = client.get(first_link(page, f"{page.path}?lift"))
    moved = client.get(first_link(lifted, "/missions/change?deploy"))
    assert mission_of(moved).board != mission_of(page).board
    assert (squads_of(moved), cards_of(moved)) == (squads_of(page), cards_of(page))


@pytest.mark.parametrize(
    ("fields", "keeps_board", "keeps_force"),
    [
        ({"points": "30"}, True, False),
        ({"army": "power-armour"}, True, False),
        ({"enemy": "hybrids"}, True, True),
        ({"solo": "1"}, True, True),
        ({"terrain": "1"}, True, True),
        ({"scenario": ""}, True, True),
        ({"cards": "6"}, False, True),
    ],
    ids=str,
)
def test_a_field_changes_only_its_own_part(client, fields, keeps_board, keeps_force):
    page = client.get("/missions/", scenario="raid", seed="4")
    after = change(client, page, **fields)
    assert after.status == 200
    assert (cards_of(after) == cards_of(page)) == keeps_board
    assert (squads_of(after) == squads_of(page)) == keeps_force


def test_a_bid_is_played_on_the_board_that_was_bid_on(client, few_games):
    asked = {"scenario": "raid", "seed": "469452", "difficulty": "even", "table": "120x90cm"}
    page = waited(client, client.get("/missions/", **asked))
    bidding = client.post("/forces/bid", mission=id_of(page)).path
    client.post(bidding, taken=0, bid="31")
    award = client.post(bidding, taken=1, bid="27")
    played = waited(client, client.get(first_link(award, "/missions/change")))
    assert (cards_of(played), mission_of(played).sides[0].points) == (cards_of(page), 27)
    assert (fields_of(played)["difficulty"], "no longer checked" in played.text) == ("", True)


@pytest.mark.parametrize("part", ["board", "marines", "stealers", "names"])
def test_a_difficulty_still_holds_after_a_part_is_rolled_again(client, few_games, part):
    page = change(client, client.get("/missions/", scenario="raid", seed="23"), difficulty="hard")
    after = roll(client, page, part)
    assert (fields_of(after)["difficulty"], fields_of(after)["points"]) == ("hard", "")
    assert mission_of(after).outlook.games > 0
    assert (cards_of(after) == cards_of(page)) == (part != "board")


def test_a_difficulty_keeps_the_players_own_force(client, few_games):
    Path("ours.yaml").write_text(FORCE.replace("NAME", "Amael"))
    page = client.get("/missions/", scenario="raid", seed="1", force="ours.yaml")
    hard = change(client, page, difficulty="hard")
    for after in (hard, roll(client, hard, "board")):
        assert (squads_of(after), mission_of(after).options.force) == (squads_of(page), "ours.yaml")


def test_the_choices_stay_for_every_way_to_another_mission(client, few_games):
    page = change(client, client.get(RAID), terrain="1", difficulty="easy")
    chosen = recall(id_of(page)).choices
    saved = save(client, page)
    shortlist = waited(client, client.get(link(saved, "shortlist")))
    others = [roll(client, saved, "all"), waited(client, client.get("/missions/new"))]
    listed = [recall(id) for id in shortlist.path.rpartition("of=")[2].split("-")]
    for kept in [*listed, *(recall(id_of(other)) for other in others)]:
        assert (kept.choices, kept.mission.options.difficulty) == (chosen, "easy")


def test_the_missions_tab_comes_back_to_the_last_mission_until_the_table_changes(client):
    page = client.get(RAID)
    assert client.get("/missions/").path == page.path
    Path("settings.yaml").write_text("table: 120x90cm\n")
    after = mission_of(client.get("/missions/"))
    assert (after.scenario, after.options.points, after.options.table) == ("raid", 22, "120x90cm")


def test_a_published_scenario_takes_the_place_of_the_choices_that_it_forbids(client):
    page = change(client, change(client, client.get(RAID), army="orks"), scenario="hold-tight")
    assert (mission_of(page).sides[0].points, "forces of its own" in page.text) == (15, True)
    assert "army" not in fields_of(page)


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_text("squads: [{")])
def test_a_saved_mission_does_not_need_its_forces_file(client, spoil):
    Path("ours.yaml").write_text(FORCE.replace("NAME", "Amael"))
    before = save(client, client.get("/missions/", scenario="raid", seed="1", force="ours.yaml"))
    spoil(Path("ours.yaml"))
    page = client.get(first_link(client.get("/missions/shelf"), "/missions/open"))
    assert "On the shelf" in page.text
    changes = [change(client, page, **{name: "1"}) for name in ("solo", "terrain")]
    changes += [change(client, page, enemy="hybrids")]
    for after in (*changes, *(roll(client, page, part) for part in ("board", "stealers", "names"))):
        assert (after.status, squads_of(after)) == (200, squads_of(before))


def test_dice_that_take_the_place_of_a_saved_force_roll_the_same_army(client, hulkgen):
    hulkgen("force", "roll", "--army", "orks", "--seed", "1", "-o", "ours.yaml")
    page = client.get("/missions/", scenario="escape", seed="1", force="ours.yaml")
    after = roll(client, page, "marines")
    assert (mission_of(after).sides[0].army, fields_of(after)["force"]) == ("orks", "")


@pytest.mark.parametrize("seed", ["1", "2"])
@pytest.mark.parametrize("cramped", ["table", "collection"])
def test_a_small_table_or_collection_gets_a_smaller_board(client, cramped, seed):
    if cramped == "table":
        Path("settings.yaml").write_text("table: 60x60cm\n")
    else:
        own(SMALL_BOX)
    page = client.get("/missions/", seed=seed)
    assert ("a smaller board" in page.text, len(cards_of(page)) < 8) == (True, True)
    assert (mission_of(page).board.missing, "does not fit" in page.text) == ({}, False)
    Path("settings.yaml").unlink()
    assert len(cards_of(roll(client, page, "board"))) == 8


def test_where_no_board_can_be_laid_a_button_allows_printed_sections(client):
    own("sections: {straight-3: 2}\ndoors: 19\nunlisted: none\n")
    page = client.get("/missions/", scenario="raid", seed="1")
    assert (page.status, "Your table" in page.text) == (422, True)
    address = re.search(r'href="([^"]+)">Allow \d+ to print', page.html)[1]
    assert "Print what is missing" in client.get(html.unescape(address)).text


def test_a_saved_mission_says_what_is_missing_from_the_collection_as_it_is_now(client):
    own(SMALL_BOX)
    page = save(client, client.get(RAID))
    assert "Missing from" not in page.text
    doors = len(mission_of(page).board.doors)
    own(SMALL_BOX.replace("doors: 19", f"doors: {doors - 2}"))
    assert "your collection: Door × 2" in client.get(page.path).text
    name = next(Path().glob("*.mission.yaml")).name
    for source in ({"file": name}, {"mission": id_of(page)}):
        assert "1 sheet of A4" in client.get("/printing/", what="missing", **source).text


def test_a_mission_says_when_it_outgrows_the_table(client):
    page = client.get(RAID)
    Path("settings.yaml").write_text("table: 40x40cm\n")
    assert "does not fit your table of 40x40cm" in client.get(page.path).text


def test_without_a_table_of_its_own_a_mission_has_that_of_the_settings(client):
    Path("settings.yaml").write_text("table: 120x90cm\n")
    page = change(client, client.get(f"{RAID}&table=120x90cm"), table="")
    assert (mission_of(page).options.table, fields_of(page)["table"]) == ("120x90cm", "")


STEPS = [
    *({"points": points} for points in ("", "12", "30")),
    *({"army": army} for army in ("", "orks", "power-armour")),
    *({"enemy": enemy} for enemy in ("", "orks", "hybrids", "terminators")),
    *({"scenario": name} for name in ("", "escape", "hold-tight", "contract-revoked", "raid")),
    *({name: tick} for name in ("solo", "terrain", "extended", "psykers") for tick in ("", "1")),
    *({"table": table} for table in ("", "70x70cm")),
    *({"force": file} for file in ("", "ours.yaml")),
    *({"board": file} for file in ("", "board.yaml")),
    *({"cards": cards} for cards in ("", "6")),
    {"decks": "2"},
    *("board", "marines", "stealers", "names", "all"),
]
LAYING = {"scenario", "table", "board", "cards", "decks", "terrain", "all"}
ROLLING = {"scenario", "points", "army", "force", "marines", "extended", "psykers", "all", "names"}


@pytest.mark.parametrize("seed", range(2))
def test_any_run_of_controls_changes_only_their_parts_and_can_be_gone_back_through(
    client, hulkgen, seed
):
    hulkgen("init", "board")
    Path("ours.yaml").write_text(FORCE.replace("NAME", "Amael"))
    page, seen = client.get("/missions/", seed=seed), []
    for step in Random(seed).choices(STEPS, k=10):
        names = {step} if isinstance(step, str) else step.keys()
        if isinstance(step, str) and f'id="roll-{step}"' not in page.html:
            continue
        after = roll(client, page, step) if isinstance(step, str) else change(client, page, **step)
        assert after.status in (200, 422), step
        assert not re.search(r"\s--[a-z]|`", after.text), (step, after.text[:600])
        if after.status == 200:
            assert names & LAYING or cards_of(after) == cards_of(page), step
            assert names & ROLLING or squads_of(after) == squads_of(page), step
            page = after
            seen.append((page.path, page.text))
    assert [client.get(path).text for path, _ in seen] == [text for _, text in seen]


def test_a_mission_that_was_saved_with_no_games_passes_that_on_to_no_other(client, hulkgen):
    hulkgen("mission", "raid", "--seed", "1", "--games", "0", "-o", "m.html")
    page = client.get("/missions/open", file="m.mission.yaml")
    assert mission_of(roll(client, page, "all")).options.games is None


def test_a_mission_with_no_difficulty_is_not_called_unchecked(client):
    menu = client.get(RAID).html.split('name="difficulty"')[1].split("</select>")[0]
    assert "As dealt" in menu
