import re
from html import unescape
from pathlib import Path

import pytest
import yaml

from hulkgen.app.boards.checking import judge_board
from hulkgen.app.boards.painting import Painted, Painting
from hulkgen.app.home.settings import load_settings
from hulkgen.board.loading import load_collection
from hulkgen.library import Library, data_folder

EXAMPLE = (data_folder("templates") / "examples" / "board.yaml").read_bytes()
MINE = "My collection.collection.yaml"


def fields_of(page):
    """What a browser would send, if nothing were touched."""
    inputs = re.findall(r'<input([^>]*) name="([^"]*)"([^>]*) value="([^"]*)"([^>]*)>', page.html)
    return {
        name: unescape(value)
        for before, name, _, value, after in inputs
        if "radio" not in before or "checked" in after
    }


def send(client, page, **typed):
    return client.post(page.path, **fields_of(page) | typed)


def owned():
    return load_collection(Library(), load_settings(Path("settings.yaml")).collection)


def corridor(length):
    return Painting(squares=tuple(Painted(x, 0, 0) for x in range(length))).packed


def test_counts_and_settings_are_files_that_new_missions_use(client):
    send(client, client.get("/table/"), **{"own-cross": "9", "own-corner": "0", "square": "1in"})
    send(client, client.get("/table/miniatures"), **{"own-terminators-flamer": "1"})
    send(client, client.get("/table/settings"), table="6x4ft", paper="letter", ink="low")
    assert (owned().sections["cross"], owned().sections["corner"]) == (9, 0)
    assert (owned().sections["tee"], owned().doors, owned().square) == (8, 19, 25.4)
    assert owned().miniatures == {"terminators-flamer": 1}
    assert yaml.safe_load(Path("settings.yaml").read_text()) == {
        "format": 1,
        "paper": "letter",
        "ink": "low",
        "collection": MINE,
        "table": "6x4ft",
    }
    assert "Straight of 5 1 4" in client.post("/table/verdict", painting=corridor(5)).text
    assert "miniatures make no legal force" in client.get("/missions/", seed="1").text
    send(client, client.get("/table/settings"), table="20x20cm")
    assert "does not fit your table" in client.post("/table/verdict", painting=corridor(9)).text


def test_a_refused_count_keeps_what_was_typed(client):
    page = send(client, client.get("/table/"), **{"own-cross": "lots", "own-tee": "3"})
    assert "whole number" in page.cause("own-cross")
    assert (page.value("own-cross"), page.value("own-tee")) == ("lots", "3")
    assert not Path(MINE).exists()
    page = send(client, client.get("/table/settings"), table="120x90")
    assert "no unit" in page.cause("table")
    assert not Path("settings.yaml").exists()


def test_a_stale_tab_undoes_no_count_and_is_told_what_changed(client):
    stale = client.get("/table/")
    send(client, client.get("/table/"), **{"own-cross": "2"})
    assert "Crossroads is now" in send(client, stale, **{"own-tee": "1"}).text
    assert (owned().sections["cross"], owned().sections["tee"]) == (2, 1)
    refused = send(client, stale, **{"own-cross": "4"})
    assert "changed elsewhere" in refused.cause("own-cross")
    assert owned().sections["cross"] == 2
    send(client, refused)
    assert (owned().sections["cross"], owned().sections["tee"]) == (4, 1)


def test_binning_the_collection_in_use_warns_and_putting_it_back_uses_it_again(client):
    send(client, client.get("/table/"), **{"own-cross": "2"})
    page = client.post("/files/discard", file=MINE)
    assert ("was the collection in use" in page.text, owned().sections["cross"]) == (True, 6)
    client.post("/files/restore", file=page.value("file"))
    assert owned().sections["cross"] == 2


def test_a_collection_that_has_gone_leads_to_the_choice_of_another(client):
    send(client, client.get("/table/"), **{"own-cross": "2"})
    Path(MINE).unlink()
    page = client.get("/table/")
    assert page.path == "/table/settings"
    send(client, page, collection="")
    assert owned().sections["cross"] == 6


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE.decode(),
        "style: hive\nmap: |\n  .oo\n  xo+o\n",
        "map: |\n  o\n  o\n",
        "legend: {e: exit, n: traitors deployment, y: [deployment, rubble]}\n"
        "decks:\n- map: ymmmmoolox\n  sections: AABBB\n- nnnooooloe\n",
    ],
)
def test_a_typed_board_is_the_same_board_once_painted(away_from_home, text):
    Path("typed.yaml").write_text(text)
    painting = Painting.from_file(Path("typed.yaml"))
    Path("painted.yaml").write_text(Painting.unpacked(painting.packed).file_text())
    assert Painting.from_file(Path("painted.yaml")) == painting
    typed, painted = (judge_board(Path(f"{name}.yaml")).value for name in ("typed", "painted"))
    assert painted.board == typed.board


def test_a_board_sent_twice_is_saved_once_and_its_name_stays_text(client):
    page = client.get("/table/draw")
    for _ in range(2):
        saved = send(client, page, name="../<b>Deck: 9", painting=corridor(4))
    assert [path.name for path in Path().glob("*.board.yaml")] == [
        "%2E.%2F%3Cb%3EDeck%3A 9.board.yaml"
    ]
    assert saved.value("name") == "../<b>Deck: 9"
    assert "<b>" not in saved.html


def test_a_board_changed_elsewhere_is_not_overwritten_and_the_drawing_is_kept(client):
    page = client.upload("/table/boards", "upload", "mine.yaml", EXAMPLE)
    send(client, page)
    assert Path("mine.board.yaml").read_bytes() == EXAMPLE
    Path("mine.board.yaml").write_text("map: ooo\n")
    refused = send(client, page, painting=corridor(4), name="Ours")
    assert "changed elsewhere" in refused.text
    assert Path("mine.board.yaml").read_text() == "map: ooo\n"
    send(client, refused, then="copy")
    assert len(Painting.from_file(Path("Ours.board.yaml")).squares) == 4


def test_an_uploaded_board_is_played_on_and_other_files_are_refused(client):
    refused = client.upload("/table/boards", "upload", "box.yaml", b"doors: 3\n")
    assert "not a drawn board" in refused.cause("upload")
    played = send(
        client, client.upload("/table/boards", "upload", "mine.yaml", EXAMPLE), then="play"
    )
    assert played.status == 200
    assert played.path.startswith("/missions")
    assert 'value="mine.board.yaml" selected' in played.html


def test_counting_by_tap_and_key_outlasts_a_reload(visit, screen):
    player = visit("/table/", screen)
    player.tap("One more: Crossroads", "One more: Crossroads")
    player.press("Crossroads", "ArrowUp")
    player.page.reload()
    player.sees("1 not saved yet")
    player.check_page()
    player.tap("Save")
    player.sees("Saved in")
    assert owned().sections["cross"] == 9
    for tab in ("Miniatures", "Set-up", "Boards"):
        player.tap(tab)
        player.check_page()


def test_a_painted_board_is_judged_undone_and_kept(visit, screen):
    player = visit("/table/draw", screen)
    page, square = player.page, 32 if screen == "phone" else 24
    page.locator("#sheet").scroll_into_view_if_needed()
    corner = page.locator("#sheet > svg").bounding_box()

    def at(x):
        return {"x": corner["x"] + (x + 0.5) * square, "y": corner["y"] + 1.5 * square}

    if screen == "phone":
        finger = page.context.new_cdp_session(page)
        for kind, points in (("Start", [at(1)]), ("Move", [at(3)]), ("Move", [at(5)]), ("End", [])):
            finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        page.touchscreen.tap(**at(8))
    else:
        page.mouse.move(**at(1))
        page.mouse.down()
        page.mouse.move(**at(5))
        page.mouse.up()
        page.mouse.click(**at(8))
    player.sees("Row 2, column 9", "#verdict")
    player.check_page()
    player.tap("All your boards")
    page.go_back()
    player.sees("Row 2, column 9", "#verdict")
    page.reload()
    player.tap("Undo")
    player.sees("No faults", "#verdict")
    player.sees("Straight of 5", "#verdict")
    player.tap("Save")
    player.sees("Saved.", "#unsaved")
    assert Path("My board.board.yaml").read_text().endswith("map: |\n  ......\n  .ooooo\n")


def test_two_decks_are_painted_by_keyboard(visit):
    player = visit("/table/draw")
    player.press("Squares", "Shift+ArrowRight")
    player.page.locator("summary").first.press("Enter")
    player.field("Ladder").press("Space")
    player.press("Squares", "Space")
    player.press("Add a deck")
    player.press("Squares", "Space")
    player.page.keyboard.press("Control+z")
    player.page.keyboard.press("Control+y")
    player.press("Save")
    player.sees("Saved.", "#unsaved")
    assert Painting.from_file(Path("My board.board.yaml")).squares == (
        Painted(2, 2, 0),
        Painted(3, 2, 0, ("ladder",)),
        Painted(3, 2, 1, ("ladder",)),
    )


def test_a_renamed_board_has_its_new_name_in_every_list(client):
    page = send(client, client.get("/table/draw"), name="Alpha", painting=corridor(4))
    send(client, page, name="Omega")
    for listing in ("/table/boards", "/printing/"):
        shown = client.get(listing).text
        assert ("Omega" in shown, "Alpha" in shown) == (True, False)


@pytest.mark.parametrize("strokes_before", [0, 1])
def test_after_a_copy_is_saved_the_original_is_left_alone(visit, strokes_before):
    original = "name: Deck\nmap: oo\n"
    Path("Deck.board.yaml").write_text(original)
    player = visit("/table/draw?file=Deck.board.yaml")
    for _ in range(strokes_before):
        player.press("Squares", "Space")
    player.tap("Save as a copy")
    player.sees("Saved a copy, Deck 2")
    player.press("Squares", "Shift+ArrowRight")
    player.field("Name").press("Enter")
    player.sees("Saved Deck 2")
    assert len(Painting.from_file(Path("Deck 2.board.yaml")).squares) == 4
    assert Path("Deck.board.yaml").read_text() == original
    player.tap("All your boards", "Open Deck")
    player.sees("Saved.", "#unsaved")


def test_printing_from_the_editor_prints_what_is_on_the_screen(client):
    page = send(client, client.get("/table/draw"), name="Deck", painting=corridor(4))
    printing = send(client, page, painting=corridor(7), then="print")
    assert printing.path == "/printing/?file=Deck.board.yaml"
    assert len(Painting.from_file(Path("Deck.board.yaml")).squares) == 7


NO_ROOMS = """map: |
  .......x...x..
  .......o...o..
  mmmmmoooooooox
  .......o...o..
  .......x...x..
"""


def test_the_editor_says_which_scenarios_fit_and_what_each_other_lacks(client):
    Path("deck.yaml").write_text(NO_ROOMS)
    shown = client.post("/table/verdict", painting=Painting.from_file(Path("deck.yaml")).packed)
    assert "No faults" in shown.text
    assert '<option value="establish-perimeter">' in shown.html
    assert re.search(r"Raid[^.]* lacks 1 room", shown.text)


def test_a_scenario_that_is_rolled_for_a_drawn_board_is_one_that_fits_it(hulkgen):
    Path("deck.yaml").write_text(NO_ROOMS)
    made = [hulkgen("mission", "--board", "deck.yaml", "--seed", n, "--json") for n in range(8)]
    assert len({yaml.safe_load(each.stdout)["scenario"] for each in made}) > 1


def test_playing_a_board_that_no_scenario_fits_leads_back_to_its_editor(client):
    page = send(client, client.get("/table/draw"), name="Deck", painting=corridor(5), then="play")
    for answer in (page, client.get("/table/play", file="Deck.board.yaml")):
        assert (answer.path[:11], "No scenario fits" in answer.text) == ("/table/draw", True)


def test_a_scenario_chosen_in_the_editor_is_played_on_the_drawing(visit):
    Path("deck.yaml").write_text(NO_ROOMS)
    player = visit("/table/draw?file=deck.yaml", "phone")
    player.page.locator("#scenario").select_option(label="Establish a Perimeter")
    player.check_page()
    player.tap("Save and play it")
    player.sees("Establish a Perimeter", ".banner")


@pytest.mark.parametrize(
    ("path", "label", "typed"),
    [
        ("/table/", "Crossroads", "3"),
        ("/table/miniatures", "Flamer", "1"),
        ("/table/settings", "Table size", "4x3ft"),
    ],
)
def test_enter_saves(visit, path, label, typed):
    player = visit(path)
    field = player.page.get_by_role("textbox", name=label).first
    field.fill(typed)
    field.press("Enter")
    player.sees("Saved")
    assert field.input_value() == typed


def test_a_board_with_no_faults_plays_in_the_app_on_every_seed(client):
    Path("deck.yaml").write_text(NO_ROOMS)
    pages = [client.get("/missions/", board="deck.yaml", seed=seed) for seed in range(8)]
    assert [page.status for page in pages] == [200] * 8


@pytest.mark.parametrize(("box", "crossroads"), [("box-2009", 8), ("box-1996", 0), ("core-box", 6)])
def test_the_first_run_asks_once_which_box_is_owned(client, monkeypatch, box, crossroads):
    monkeypatch.setattr("hulkgen.web.missions.pages.new_seed", lambda: "1")
    first = client.get("/missions/")
    assert "Which box do you own?" in first.text
    after = client.post("/table/box", once=first.value("once"), box=box)
    assert "Which box" not in after.text
    assert ("is our guess" in after.text) == (box != "core-box")
    assert owned().sections["cross"] == crossroads


def test_a_box_is_corrected_by_counting(client):
    send(client, client.get("/table/settings"), collection="box-2009")
    sections = client.get("/table/")
    assert "is our guess" in sections.text
    assert "is our guess" not in send(client, sections, **{"own-room-4": "0"}).text
    assert (owned().sections.get("room-4", 0), owned().sections["cross"]) == (0, 8)
    assert sum(owned().miniatures.values()) == 12
