"""Printing in the browser: every export, with its sheets counted and shown."""

import re
from pathlib import Path

import pypdfium2
import pytest

from campaigning import Table
from on_screen import id_of
from reading import pdf_text

RAID = "scenario=raid&seed=23&points=22"


def test_a_poster_is_previewed_counted_and_downloaded(visit, screen):
    visitor = visit(f"/missions/?{RAID}", screen)
    visitor.tap("Print more")
    visitor.choose("Make", "Poster: the whole board, to glue")
    visitor.press("A4", "ArrowRight")
    visitor.sees("sheets of Letter")
    visitor.check_page()
    first = visitor.page.get_by_alt_text("Sheet 1", exact=True)
    first.scroll_into_view_if_needed()
    assert first.evaluate("picture => picture.decode().then(() => picture.naturalWidth)") > 400
    name, content = visitor.download("Download")
    poster = pypdfium2.PdfDocument(content)
    assert name.endswith("poster.pdf")
    assert f"{len(poster)} sheets" in visitor.text()
    assert sorted(map(round, poster[0].get_size())) == [612, 792]


@pytest.mark.parametrize(
    ("asked", "start"),
    [
        ({"mission": RAID, "what": "briefing", "pages": "map"}, b"%PDF"),
        ({"mission": RAID, "what": "companion"}, b"<!doctype"),
        ({"file": "board.yaml", "what": "pieces"}, b"%PDF"),
        ({"file": "board.yaml", "what": "png"}, b"\x89PNG"),
        ({"file": "board.yaml", "what": "svg"}, b"<"),
        ({"file": "board.yaml", "what": "dd2vtt"}, b"{"),
        ({"file": "force.yaml"}, b"%PDF"),
        ({"what": "army", "army": "orks"}, b"%PDF"),
        ({"what": "cards"}, b"%PDF"),
        ({"what": "sections"}, b"%PDF"),
    ],
    ids=str,
)
def test_every_export_is_shown_and_given_and_leaves_no_file(client, hulkgen, asked, start):
    for kind in ("board", "force"):
        hulkgen("init", kind)
    if "mission" in asked:
        asked = asked | {"mission": id_of(client.get(f"/missions/?{RAID}"))}
    page, file = client.get("/printing/", **asked), client.get("/printing/file", **asked)
    assert (page.status, file.content.startswith(start)) == (200, True)
    if start == b"%PDF":
        assert re.search(rf"\b{len(pypdfium2.PdfDocument(file.content))} sheets? of A4", page.text)
    assert len(list(Path().glob("[!.]*"))) == 2


def test_a_campaigns_mission_is_printed_with_chosen_pages_once_it_is_in_play(client):
    table, asked = Table.start(), {"file": "ours.yaml", "what": "briefing", "pages": "briefing"}
    assert "no mission in play" in client.get("/printing/", **asked).text
    table.send("A,B")
    sheets = pypdfium2.PdfDocument(client.get("/printing/file", paper="letter", **asked).content)
    # A campaign's briefing comes with its debrief.
    assert [sorted(map(round, sheet.get_size())) for sheet in sheets] == [[612, 792]] * 2


def test_a_book_binds_the_missions_that_are_ticked(client, hulkgen):
    for scenario in ("raid", "escape"):
        hulkgen("mission", scenario, "--seed", "1", "-o", f"{scenario}.html")
    asked = {"file": "", "what": "book", "title": "Club night"}
    assert "Tick the saved missions" in client.get("/printing/", **asked).text
    book = client.get("/printing/file", missions="raid.mission.yaml", **asked)
    Path("book.pdf").write_bytes(book.content)
    text = pdf_text("book.pdf").lower()
    assert ("club night" in text, "cryogenic" in text, "mission escape" in text) == (
        True,
        True,
        False,
    )


def test_a_square_too_large_is_refused_beside_its_field_and_the_choices_stay(client):
    raid = id_of(client.get(f"/missions/?{RAID}"))
    page = client.get("/printing/", mission=raid, what="pieces", square="900mm", paper="letter")
    assert ("a square of" in page.cause("square"), "--" in page.text) == (True, False)
    assert page.value("square") == "900mm"
    assert 'value="letter" checked' in page.html


@pytest.mark.parametrize("refused", [{"what": "missing"}, {"file": "gone.yaml"}], ids=str)
def test_the_paper_of_the_settings_is_still_chosen_after_a_refusal(client, refused):
    Path("settings.yaml").write_text("paper: letter\n")
    page = client.get("/printing/", mission=id_of(client.get(f"/missions/?{RAID}")), **refused)
    assert (page.status, 'value="letter" checked' in page.html) == (422, True)


def test_the_paper_stays_chosen_through_an_export_that_has_none(client):
    raid = id_of(client.get(f"/missions/?{RAID}"))
    assert client.get("/printing/", mission=raid, what="svg", paper="a3").value("paper") == "a3"


def test_download_just_after_typing_gives_what_was_typed(visit):
    Path("deck.yaml").write_text("map: oooo\n")
    visitor = visit("/printing/?file=deck.yaml&what=svg")
    visitor.field("Size of a square").fill("50mm")
    with visitor.page.expect_download() as started:
        visitor.control("Download").click()
    assert "square=50mm" in started.value.url
