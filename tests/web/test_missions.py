"""Missions in the browser: rolled, changed, moved about, kept and taken away."""

import html
import json
import re
from pathlib import Path

import pytest

from hulkgen.app.home import folder
from on_screen import change, fields_of, id_of, mission_of, roll, save, waited
from reading import pdf_text

RAID = "/missions/?scenario=raid&seed=23&points=22"
FORCE = "points: 22\nsquads: [{type: standard, names: [NAME]}, {type: standard}]\n"


def floor_of(visitor):
    return visitor.page.evaluate(
        "[...document.querySelectorAll('.plate svg > path')].map(p => p.getAttribute('d')).join()"
    )


def test_the_first_screen_shows_a_mission_that_redraws_and_goes_back(visit, screen):
    visitor = visit("/", screen)
    assert visitor.page.get_by_role("img", name=re.compile("^Map of")).first.is_visible()
    visitor.choose("Scenario", "Raid")
    visitor.sees("cryogenic")
    assert visitor.page.locator("main").evaluate("e => getComputedStyle(e).outlineStyle") == "none"
    visitor.check_page()
    first, title = floor_of(visitor), visitor.text("h1")
    visitor.tap("Board")
    assert (floor_of(visitor) != first, visitor.text("h1")) == (True, title)
    with visitor.page.expect_response("**/missions/m/*"):
        visitor.tap("Go back")
    visitor.settle()
    assert floor_of(visitor) == first
    visitor.fill("Points", 30)
    visitor.sees("30 points", ".stats")
    shown = floor_of(visitor)
    visitor.page.reload()
    assert (floor_of(visitor), visitor.field("Points").input_value()) == (shown, "30")


def test_a_corridor_is_moved_by_tapping_the_map(visit, screen):
    visitor = visit(RAID, screen)
    visitor.page.get_by_role("link", name=re.compile("^Move the corridor")).first.click()
    visitor.sees("Now tap a ringed end")
    visitor.check_page()
    offer = visitor.page.get_by_role("link", name=re.compile("^Put it at")).first
    end = offer.get_attribute("aria-label").split()[-1]
    visitor.tap(f"Put it at {end}")
    assert visitor.control(f"Move the corridor at {end}").is_visible()


def test_a_mission_is_rolled_saved_and_opened_by_keyboard_alone(visit):
    visitor = visit(RAID)
    visitor.press("Names")
    title = visitor.text("h1")
    assert visitor.page.evaluate("document.activeElement.textContent") == "Names"
    visitor.press("Save")
    visitor.sees("is on the shelf")
    visitor.press("Shelf")
    visitor.check_page()
    visitor.press(title)
    visitor.sees("On the shelf")


def test_the_pdf_downloads_and_the_companion_opens(visit):
    visitor = visit(RAID)
    title = visitor.text("h1")
    name, content = visitor.download("Download PDF")
    Path("got.pdf").write_bytes(content)
    assert (name, title.lower() in pdf_text("got.pdf").lower()) == (f"{title}.pdf", True)
    visitor.control("Companion").click()
    visitor.page.locator("#next").wait_for()


def test_a_saved_mission_is_the_one_that_its_command_makes(client, hulkgen):
    page = roll(client, client.get(RAID), "board")
    save(client, change(client, page, enemy="tyranids", terrain="1"))
    (path,) = Path().glob("*.mission.yaml")
    saved = json.loads(hulkgen("mission", "--from", path, "--json").stdout)
    assert saved["options"] == {"points": 22, "enemy": "tyranids", "terrain": True}
    assert json.loads(hulkgen(*saved["command"].split()[1:], "--json").stdout) == saved


def test_a_shortlist_keeps_the_choices_and_opens_the_mission_that_was_tapped(visit, screen):
    visitor = visit(RAID, screen)
    visitor.tap("Shortlist")
    visitor.sees("Show others")
    visitor.check_page()
    assert visitor.page.locator(".card .kicker").all_text_contents() == ["Raid"] * 8
    third = visitor.page.locator(".card").nth(2)
    title = third.locator("h2").text_content()
    third.click()
    visitor.sees("Change it")
    assert visitor.text("h1") == title


def test_the_mission_that_is_made_ahead_is_the_one_that_a_tap_gives(client):
    asked = {"mission": id_of(client.get(RAID)), "next": "ahead"}
    assert client.get("/missions/prepare", **asked).status == 204
    assert mission_of(client.get("/missions/roll", **asked)).seed == "ahead"


def test_a_shortlist_prints_the_missions_that_it_shows(client):
    like = id_of(client.get(RAID))
    page = waited(client, client.get("/missions/shortlist/make", mission=like, seed="club"))
    address = re.search(r'href="(/missions/shortlist\.pdf[^"]+)"', page.content.decode())[1]
    sheet = pdf_text(client.get(html.unescape(address)).content)
    assert "club-8" in sheet
    assert "club-9" not in sheet
    assert "command" not in sheet


def test_saving_twice_leaves_one_file_and_a_change_leaves_the_first_alone(client):
    page = client.get(RAID)
    save(client, page)
    kept = save(client, page)
    (path,) = Path().glob("*.mission.yaml")
    before = path.read_bytes()
    save(client, change(client, kept, points="30"))
    assert (len(list(Path().glob("*.mission.yaml"))), path.read_bytes()) == (2, before)


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("points", "500", "The most is 50"),
        ("points", "many", "not a whole number"),
        ("table", "huge", "120x90cm"),
        ("table", "20x20cm", "larger table"),
        ("cards", "99", "geotiles"),
        ("enemy_points", "20", "Leave out the enemy's points"),
    ],
)
def test_a_refused_change_keeps_the_mission_and_what_was_typed(client, name, typed, words):
    page = client.get(RAID)
    answer = change(client, page, **{name: typed})
    assert (answer.status, answer.value(name)) == (422, typed)
    assert words in answer.cause(name)
    assert "--" not in answer.text
    assert id_of(answer) == id_of(page)


@pytest.mark.parametrize(
    ("choices", "name"),
    [
        ("scenario=hold-out&twist=sleepers", "Second Wave"),
        ("scenario=denzarks-hammer&army=orks", "Power armour"),
        ("scenario=raid&points=1", "for 1 point."),
        ("scenario=denzarks-hammer&edition=2009", "no scenario Denzark's Hammer."),
        ("scenario=raid&psykers=1&edition=2009", "Card psykers"),
        ("scenario=raid&cards=20", "can lay 10 geotiles"),
    ],
)
def test_a_refusal_calls_things_what_the_menus_call_them(client, choices, name):
    answer = client.get(f"/missions/?seed=1&{choices}")
    assert name in answer.text
    assert not re.search(r"second-wave|power-armour|'sleepers'", answer.text)


def test_miniatures_that_are_lacking_are_called_what_your_table_calls_them(client):
    page = client.get(RAID)
    Path("few.yaml").write_text("unlisted: core-box\nminiatures: {sergeant: 1}\n")
    Path("settings.yaml").write_text("collection: few.yaml\n")
    for answer in client.get(page.path), client.get(RAID):
        assert "storm bolter" in answer.text.partition("miniatures")[2][:200], answer.text[:600]
        assert "storm-bolter" not in answer.text


def test_the_cause_of_a_refusal_is_brought_into_view(visit):
    visitor = visit(RAID, "phone")
    visitor.fill("Table", "20x20cm")
    visitor.sees("larger table", "#table-cause")
    assert 0 < visitor.page.locator("#table-cause").bounding_box()["y"] < 580
    assert visitor.field("Table").input_value() == "20x20cm"


def test_a_new_choice_ends_the_one_that_it_contradicts(client):
    Path("ours.yaml").write_text(FORCE.replace("NAME", "Amael"))
    page = change(client, client.get(RAID), force="ours.yaml")
    assert ("Amael" in page.text, page.value("points")) == (True, "")
    assert fields_of(change(client, page, points="30"))["force"] == ""


def test_the_folders_settings_and_packs_are_used(client, hulkgen):
    Path("settings.yaml").write_text("table: 150x120cm\n")
    hulkgen("init", "scenario", "packs/mine")
    page = waited(client, client.get("/missions/", scenario="black-box", seed="1"))
    assert (page.status, mission_of(page).options.table) == (200, "150x120cm")


def test_a_name_stays_text(client):
    name = "<img src=x>{{ 7*7 }}"
    Path("ours.yaml").write_text(FORCE.replace("NAME", json.dumps(name)))
    page = client.get("/missions/", scenario="raid", seed=name, force="ours.yaml")
    assert (name in html.unescape(page.html), "<img src=x" in page.html) == (True, False)


def test_a_mission_file_cannot_make_the_app_read_outside_its_folder(
    client, hulkgen, tmp_path_factory
):
    outside = tmp_path_factory.mktemp("outside") / "force.yaml"
    outside.write_text(FORCE.replace("NAME", "Amael"))
    hulkgen("mission", "raid", "--seed", "1", "--force", outside, "-o", "m.html")
    outside.write_text(FORCE.replace("NAME", "Private"))
    page = client.get("/missions/open", file="m.mission.yaml")
    answer = change(client, page, scenario="escape")
    assert ("outside the app's folder" in answer.text, "Private" in answer.text) == (True, False)
    assert "Private" not in client.get("/missions/", seed="1", force=str(outside)).text


def test_the_shelf_has_the_command_lines_missions_and_names_a_damaged_one(client, hulkgen):
    hulkgen("mission", "raid", "--seed", "1", "-o", "output/m.html")
    Path("cut.mission.yaml").write_text(Path("output/m.mission.yaml").read_text()[:900])
    shelf = client.get("/missions/shelf")
    assert (shelf.html.count('class="thumbnail"'), "cut.mission.yaml" in shelf.text) == (1, True)


def test_a_long_shelf_reads_each_file_once_to_list_it(client, monkeypatch):
    for number in range(2100):
        Path(f"{number}.mission.yaml").write_text("seeds: {}\n")
    assert "Page 1 of 88" in client.get("/missions/shelf").text
    read = []
    monkeypatch.setattr(folder, "read_text", lambda path: read.append(path.name) or "seeds: {}")
    Path("7.mission.yaml").write_text("seeds: {board: 1}\n")
    client.get("/missions/shelf", page=2)
    assert read == ["7.mission.yaml"]


def test_missions_of_one_title_are_told_apart_on_the_shelf(client):
    page = client.get(RAID)
    title = mission_of(page).story.title
    save(client, page)
    assert f"It is saved as {title} 2" in save(client, change(client, page, points="30")).text
    shelf = client.get("/missions/shelf").text
    assert re.search(rf"{title} 2 [^.]* 30 points.* {title} [^.]* 22 points", shelf)


def test_a_refusal_stands_once_beside_its_field_with_a_button_that_mends_it(visit, screen):
    visitor = visit(f"{RAID}&cards=8", screen)
    visitor.fill("Table", "60x60cm")
    visitor.sees("smaller board", "#table-cause")
    assert visitor.page.locator(".notice.refused").count() == 0
    visitor.page.get_by_role("button", name=re.compile(r"^Use \d geotiles")).click()
    visitor.page.wait_for_url("**/missions/m/*")
    assert visitor.field("Table").input_value() == "60x60cm"


def test_a_tap_made_during_a_redraw_acts_on_the_redrawn_mission(visit):
    visitor, held = visit(RAID), []
    visitor.page.route("**/missions/change?*", lambda route: held.append(route), times=1)
    visitor.field("Points").fill("30")
    visitor.control("Save").click()
    visitor.let_go(held)
    visitor.sees("is on the shelf")
    assert "points: 30" in next(Path().glob("*.mission.yaml")).read_text()


@pytest.mark.parametrize(
    ("scenario", "ours", "theirs"),
    [("raid", {"orks"}, {"orks", "tyranids", "hybrids"}), ("hold-tight", set(), {"hybrids"})],
)
def test_only_the_saved_forces_that_a_side_can_take_are_offered(
    client, hulkgen, scenario, ours, theirs
):
    for army in ("orks", "tyranids", "hybrids"):
        hulkgen("force", "roll", "--army", army, "--seed", "1", "-o", f"{army}.yaml")
    page = client.get("/missions/", scenario=scenario, seed="1")
    for name, armies in (("force", ours), ("enemy_force", theirs)):
        menu = re.search(rf'<select id="{name}".*?</select>', page.html, re.DOTALL)[0]
        assert set(re.findall(r'value="(\w+)\.yaml"', menu)) == armies
    assert "enemy_points" not in fields_of(page)
