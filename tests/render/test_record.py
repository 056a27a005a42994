import pypdfium2
import pytest

from campaigning import COMPANY, Table, read_once  # noqa: F401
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
