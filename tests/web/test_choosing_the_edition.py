"""The edition in the app: chosen for one mission, for all of them, or by the first question."""

from hulkgen.app.home.folder import SETTINGS
from on_screen import change, fields_of, link, mission_of, roll, waited
from reading import pdf_pages

RAID = {"scenario": "raid", "seed": "23", "points": "18"}


def test_a_mission_changes_edition_and_gives_up_the_forces_that_the_new_one_lacks(client):
    first = waited(client, client.get("/missions/", **RAID, army="power-armour", extended="1"))
    later = change(client, first, edition="2009")
    assert (mission_of(later).edition, mission_of(later).sides[0].army) == ("2009", "terminators")
    assert "has forces of its own" in later.text
    assert ("Power armour" in later.text, "Extended lists" in later.text) == (False, False)
    assert mission_of(roll(client, later, "all")).edition == "2009"
    assert mission_of(change(client, later, edition="first")).edition == "first"


def test_the_2009_box_brings_its_rules_to_missions_and_to_the_builder(client):
    client.post("/table/box", box="box-2009")
    assert mission_of(waited(client, client.get("/missions/", **RAID))).edition == "2009"
    builder = client.get("/forces/build")
    assert ("2009 edition" in builder.text, "Command squad" in builder.text) == (True, False)
    client.post("/forces/build", **fields_of(builder) | {"title": "Ours"})
    client.post("/table/box", box="core-box")
    assert "edition" not in SETTINGS.read_text()
    assert "2009 edition" in client.get("/forces/").text


def test_a_missions_page_leads_to_the_teaching_book_of_its_edition(client):
    page = waited(client, client.get("/missions/", **RAID, edition="2009"))
    preview = client.get(link(page, "teach"))
    assert "12 sheets of A4" in preview.text
    assert "for the 2009 edition" in pdf_pages(client.get(link(preview, "download")).content)[0]
