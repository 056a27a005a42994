"""The force builder keeps the bid, the names and every tap."""

import html
import re
from pathlib import Path

import pytest

from on_screen import cards_of, fields_of, id_of, link, mission_of, squads_of

RAID = "/missions/?scenario=raid&seed=23&points=22"
FORCE = "points: 22\nsquads: [{type: standard}]\n"


def tap(client, page, *taps, **fields):
    for do in taps or [""]:
        page = client.get("/forces/build", **fields_of(page) | fields, do=do)
        fields = {}
    return page


def save(client, page, **fields):
    return client.post("/forces/build", **fields_of(page) | fields)


def crew(page):
    """Each Marine's field, name and gear."""
    row = r'name="(name-\d+)" value="([^"]*)" placeholder="([^"]*)".*?<small>(.*?)</small>'
    rows = re.findall(row, page.html, re.DOTALL)
    return [(field, html.unescape(typed or usual), gear) for field, typed, usual, gear in rows]


def names(page):
    return [name for _, name, _ in crew(page)]


@pytest.fixture
def one_squad(client):
    return tap(client, client.get("/forces/build", points="30"), "clear", "add standard")


def test_the_builder_opens_on_the_missions_force_and_saving_it_changes_nothing(client):
    mission = client.get(RAID)
    page = client.get(link(mission, "build"))
    assert names(page) == [model.name for model in mission_of(mission).sides[0].models]
    after = save(client, page)
    assert (squads_of(after), cards_of(after)) == (squads_of(mission), cards_of(mission))


def test_after_a_bid_the_builder_opens_on_a_force_rolled_for_it(client):
    page = client.get("/forces/build", mission=id_of(client.get(RAID)), points="31")
    assert (page.value("points"), "The force is legal" in page.text) == ("31", True)


@pytest.mark.parametrize("scenario", ["hold-tight", "denzarks-hammer", "last-stand-passage"])
def test_a_force_can_be_built_for_the_points_of_a_published_mission(client, scenario):
    mission = client.get("/missions/", scenario=scenario, seed="1")
    page = client.get(link(mission, "build"))
    assert "not a whole number from 1 to" in tap(client, page, points="49").cause("points")
    assert mission_of(save(client, page)).options.force


def test_an_army_that_the_mission_forbids_is_not_offered(client):
    page = client.get(link(client.get("/missions/", scenario="denzarks-hammer", seed="1"), "build"))
    assert ('value="power-armour"' in page.html, 'value="orks"' in page.html) == (True, False)
    refused = tap(client, page, army="orks")
    assert ("cannot be built here" in refused.cause("army"), crew(refused)) == (True, crew(page))


def test_another_army_keeps_the_bid_and_the_names(client, one_squad):
    (leader, *_), (trooper, *_) = crew(one_squad)[:2]
    page = tap(client, one_squad, army="orks", **{leader: "Amael", trooper: "Enoch"})
    assert (page.value("points"), names(page)[0], "Enoch" in names(page)) == ("30", "Amael", True)
    assert (fields_of(page)["army"], "The force is legal" in page.text) == ("orks", True)


@pytest.mark.parametrize(
    ("option", "weapon"), [("chain-fist", "chain"), ("thunder-hammer", "hammer")]
)
def test_a_name_follows_its_marine_when_his_squad_changes(client, one_squad, option, weapon):
    page = tap(client, one_squad, f"take 0 {option}")
    (field,) = [field for field, _, gear in crew(page) if weapon in gear.lower()]
    page = tap(client, page, **{field: "Amael"})
    offers = re.findall(r'value="(take 0 [^"]+)"', page.html)
    assert len(offers) > 4
    for offer in offers:
        after = tap(client, page, offer)
        assert set(names(page)) <= set(names(after))
        assert "Amael" in [name for _, name, gear in crew(after) if weapon in gear.lower()]


def test_suggested_names_stay_when_other_squads_come_and_go(client, one_squad):
    two = tap(client, one_squad, "add standard")
    assert names(two)[:5] == names(one_squad)
    assert len(set(names(two))) == 10
    assert names(tap(client, two, "dismiss 0")) == names(two)[5:]


def test_a_named_marine_whose_squad_is_removed_takes_the_next_place(client, one_squad):
    page = tap(client, one_squad, "dismiss 0", **{crew(one_squad)[0][0]: "Amael"})
    assert "Waiting for a place: Amael" in page.text
    assert names(tap(client, page, "add standard"))[0] == "Amael"


def test_giving_up_a_weapon_gives_up_its_reloads(client, one_squad):
    page = tap(client, one_squad, "take 0 assault-cannon", "take 0 cannon-reload")
    page = tap(client, page, "drop 0 assault-cannon")
    assert ("The force is legal" in page.text, "Give up" in page.text) == (True, False)


def test_a_broken_rule_is_told_in_the_apps_words(client, one_squad):
    page = tap(client, one_squad, extended="1")
    extra = set(re.findall(r'value="((?:add|take 0) [^"]+)"', page.html))
    extra -= set(re.findall(r'value="((?:add|take 0) [^"]+)"', one_squad.html))
    page = tap(client, tap(client, page, min(extra)), extended="")
    assert ("Tick “Extended lists”" in page.text, "`" in page.text) == (True, False)


def test_a_name_that_cannot_be_printed_is_warned_of_and_kept(client, one_squad):
    field = crew(one_squad)[0][0]
    assert "printed pages" not in tap(client, one_squad, **{field: "Ян Jörg"}).text
    page = tap(client, one_squad, **{field: "武 Amael"})
    assert "will show '? Amael'" in page.text
    assert "will show '? Amael'" in save(client, page, title="ours").text
    assert "武 Amael" in Path("ours.force.yaml").read_text(encoding="utf-8")


def test_a_force_that_breaks_a_rule_is_not_saved_and_not_lost(client, one_squad):
    field = crew(one_squad)[0][0]
    answer = save(client, one_squad, points="5", title="Ours", **{field: "Amael"})
    assert "breaks a rule" in answer.cause("save")
    assert (answer.value("title"), names(answer)[0]) == ("Ours", "Amael")
    assert list(Path().iterdir()) == []


def test_a_force_keeps_its_chapter_and_colours(client, one_squad):
    page = tap(client, one_squad, chapter="Night Wardens", armour="bone", trim="dark-green")
    save(client, page, title="ours")
    text = Path("ours.force.yaml").read_text()
    assert "chapter: Night Wardens\ncolours: [bone, dark-green]" in text


def test_changing_a_force_keeps_the_old_one_in_the_bin(client):
    Path("ours.yaml").write_text(FORCE)
    save(client, tap(client, client.get("/forces/build", file="ours.yaml"), "add standard"))
    assert Path("ours.yaml").read_text().count("standard") == 2
    assert [path.read_text() for path in Path("bin").rglob("ours.yaml")] == [FORCE]


def test_a_force_that_was_changed_elsewhere_is_not_overwritten(client):
    Path("ours.yaml").write_text(FORCE)
    page = tap(client, client.get("/forces/build", file="ours.yaml"), "add standard")
    Path("ours.yaml").write_text(f"# mine\n{FORCE}")
    assert "changed elsewhere" in save(client, page).cause("title")
    assert Path("ours.yaml").read_text() == f"# mine\n{FORCE}"


@pytest.mark.parametrize("army", ["terminators", "power-armour", "orks", "necrons"])
def test_a_rolled_force_can_be_saved_under_any_name(client, hulkgen, army):
    save(client, client.get("/forces/build", army=army), title="../<CON>/\x00")
    (path,) = Path().glob("*.force.yaml")
    assert "legal" in hulkgen("force", "check", path).stdout


def test_typed_names_outlast_undo_and_a_reload(visit, screen):
    visitor = visit("/forces/build?points=40", screen)
    assert visitor.control("Undo").is_disabled()
    visitor.tap("Start empty", "Standard squad 10 points", "Standard squad 10 points")
    visitor.field("Name of A1").fill("Amael")
    visitor.field("Name of the force").fill("Ours")
    visitor.tap("Undo")
    visitor.sees("Points left30", ".tally")
    visitor.field("Name of A2").fill("Enoch")
    visitor.page.reload()
    typed = [visitor.field(f"Name of {who}").input_value() for who in ("A1", "A2", "the force")]
    assert typed == ["Amael", "Enoch", "Ours"]


def test_taps_and_typing_that_outrun_the_server_are_all_kept(visit, screen):
    visitor = visit("/forces/build?points=40", screen)
    visitor.tap("Start empty", "Standard squad 10 points")
    held = []
    visitor.page.route("**/forces/build?*", lambda route: held.append(route), times=1)
    for _ in range(3):
        visitor.control("Standard squad 10 points").click()
    visitor.field("Name of A1").fill("Amael")
    visitor.field("Points").fill("45")
    visitor.control("Remove squad A").focus()
    visitor.let_go(held)
    visitor.sees("Points left5 Turn", ".tally dl")
    assert visitor.page.locator(".squad").count() == 4
    assert visitor.field("Name of A1").input_value() == "Amael"


def test_a_refused_save_can_be_reloaded_and_undone(visit):
    visitor = visit("/forces/build?points=10")
    visitor.tap("Start empty", *["Standard squad 10 points"] * 2, "Save")
    visitor.sees("breaks a rule", "#save-cause")
    visitor.page.reload()
    visitor.sees("Points left-10", ".tally")
    for _ in range(2):
        with visitor.page.expect_response("**/forces/build?*"):
            visitor.control("Undo").click()
        visitor.settle()
    visitor.sees("The force is legal", ".tally")


def test_a_button_stays_under_the_finger_when_the_force_grows(visit, screen):
    visitor = visit("/forces/build?points=40", screen)
    visitor.tap("Standard squad 10 points")
    before = visitor.control("Standard squad 10 points").bounding_box()["y"]
    visitor.tap("Standard squad 10 points")
    after = visitor.control("Standard squad 10 points").bounding_box()["y"]
    assert after == pytest.approx(before, abs=2)


def test_a_double_tap_on_remove_removes_one_squad(visit):
    visitor = visit("/forces/build?points=40")
    visitor.tap("Start empty", *["Standard squad 10 points"] * 3)
    visitor.control("Remove squad A").dblclick()
    visitor.settle()
    visitor.control("Remove squad A").dispatch_event("click", {"detail": 2})
    visitor.settle()
    assert visitor.page.locator(".squad").count() == 2


def test_a_table_of_blips_is_changed_and_played(visit, screen):
    visitor = visit(f"{RAID}&enemy=tyranids", screen)
    force = visitor.text(".roster")
    visitor.tap("Edit the blips")
    visitor.choose("Blip A: how many of model 1", "7")
    visitor.check_page()
    model = visitor.field("Blip A: model 1").input_value()
    visitor.tap("Save and play")
    visitor.sees("is saved")
    assert f"A: [7 {model}" in Path("Tyranids blips.force.yaml").read_text().replace('"', "")
    assert visitor.text(".roster") == force


@pytest.mark.parametrize("army", ["hybrids", "mutants", "orks", "tyranids"])
def test_a_missions_blips_are_the_same_once_saved_unchanged(client, army):
    mission = client.get(f"{RAID}&enemy={army}")
    after = client.post("/forces/blips", **fields_of(client.get(link(mission, "blips"))))
    assert mission_of(after).sides == mission_of(mission).sides
    again = client.get("/forces/blips", file=mission_of(after).options.enemy_force)
    assert "is saved" in client.post("/forces/blips", **fields_of(again)).text


def test_an_empty_face_of_a_blips_die_is_refused_beside_it(client):
    page = client.get("/forces/blips", **fields_of(client.get("/forces/blips")) | {"army": "orks"})
    sent = fields_of(page)
    first = next(name for name in sent if re.fullmatch(r"model-.*-3-0", name))
    sent |= {name: "" for name in sent if name.startswith(first[:-1])}
    assert "needs a model" in client.post("/forces/blips", **sent).cause(first)
