import pypdfium2
import pytest

from campaigning import COMPANY, Table, at, read_once  # noqa: F401
from hulkgen.missions.saved.opening import load_mission
from hulkgen.render.heraldry import vista_of
from proofing import layout_faults
from reading import pdf_pages, pdf_text


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def record(table, *flags):
    table.run("print", "-o", "record.pdf", *flags)
    return table.path.with_name("record.pdf")


@pytest.mark.parametrize(("paper", "ink"), [("a4", "colour"), ("letter", "low")])
def test_a_record_has_a_cover_with_its_hulk_its_chapter_and_its_tally(paper, ink):
    table = Table.start(force=COMPANY + "chapter: Ashen Wardens\ncolours: [bone, red]\n")
    mission = table.send("B")
    assert mission["sides"][0]["chapter"] == "Ashen Wardens"
    table.record("marines", "--kills", "B1=3,B2=1", dead="B2")
    pdf = record(table, "--paper", paper, "--ink", ink)
    cover = pdf_pages(pdf)[0]
    assert f"Aboard the space hulk {mission['story']['hulk']}" in cover
    assert cover.endswith("Ashen Wardens · 1 mission · 4 kills · 1 fallen")
    assert "B2 Terminator Killed in action, mission 1 1 1" in pdf_text(pdf)
    assert layout_faults(pdf) == []
    titles = [mark.get_title() for mark in pypdfium2.PdfDocument(pdf).get_toc()]
    assert titles[1:] == ["Chronicle", "Roster", "Roll of the dead"]


@pytest.mark.parametrize("campaign", ["deathwing", "expunge", "last-stand"])
def test_a_record_names_a_hulk_only_if_its_missions_do(campaign):
    table = Table.start("--rules", campaign)
    before = pdf_pages(record(table))[0]
    mission = table.send("A") if campaign == "deathwing" else table.next()
    assert ("Aboard" in before) == bool(mission["story"]["hulk"])
    assert pdf_pages(record(table))[0] == before


def test_a_roster_closes_up_to_save_a_page_for_one_dead_marine():
    table = Table.start(force=None)
    table.send("A,B")
    table.record("marines", "--kills", "A1=7,B2=5", dead="A3")
    pdf = record(table, "--paper", "letter")
    pages = pdf_pages(pdf)
    assert len(pages) == 3
    assert "ROLL OF THE DEAD" in pages[2]
    assert layout_faults(pdf) == []


def test_a_mission_with_no_enemy_asks_for_no_losses_and_is_recorded_without_them():
    table = Table.start()
    table.send("A")
    table.record("marines", "--blips", 125)
    table.run("next", "--squads", "B", "-o", "empty.pdf")
    (page,) = pdf_pages(table.path.with_name("empty.pdf"))
    assert "--secured" in page
    assert not any(words in page for words in ("--dead", "--blips", "--kills", "clear the table"))
    table.run("record", "--winner", "marines", "--mission", 2, "--secured", "A,B,C,D")
    assert table.status["stage"] == "defend-perimeter"


def test_the_record_names_the_squads_that_were_sent():
    table = Table.start(force=COMPANY)
    (squad,) = table.send("B")["sides"][0]["squads"]
    assert f"Sent: Squad {squad['name']} (B)." in pdf_text(record(table))


def test_the_preview_of_the_defence_marks_the_enemys_goal_as_the_mission_will():
    at("defend-perimeter").run("next", "--squads", "D", "-o", "preview.pdf")
    assert "Goal of the Genestealers" in pdf_pages("preview.pdf")[1]


def test_a_preview_with_no_enemy_is_one_page():
    table = Table.start()
    table.send("A")
    table.record("marines", "--blips", 125)
    table.run("next", "--preview", "-o", "preview.pdf")
    (page,) = pdf_pages("preview.pdf")
    assert "need not be set up" in page


def test_a_campaign_with_no_hulk_shows_one_place_throughout():
    table = Table.start("--rules", "expunge")
    table.run("next", "-o", "first.pdf")
    table.record("marines")
    table.run("next", "--preview", "-o", "preview.pdf")
    table.run("next", "-o", "second.pdf")
    files = [
        table.path.with_name(f"{name}.mission.yaml") for name in ("first", "preview", "second")
    ]
    assert len({vista_of(load_mission(file)) for file in files}) == 1


def test_a_roll_of_the_dead_closes_up_to_save_a_page():
    table = Table.start("--rules", "last-stand", "--seed", 4, force=None)
    table.next()
    table.record("marines", "--kills", "A1=4,A3=5", "--ammo", "A3=14", "--psi", "A5=6", dead="A2")
    table.next()
    table.record("stealers", "--kills", "A1=4", dead="A1,A3,A4,A5")
    pdf = record(table)
    assert len(pdf_pages(pdf)) == 2
    assert layout_faults(pdf) == []
