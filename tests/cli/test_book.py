"""`hulkgen book`: missions bound with a cover, contents, one reference and a results page."""

import re
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace
from pypdfium2 import PdfDocument

from hulkgen.files.dumping import to_yaml
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from reading import pdf_pages, pdf_text

FROZEN = Path(__file__).parents[1] / "frozen"


@pytest.fixture
def save(library):
    def saved(name, scenario, seed, text=None, **options):
        mission = generate(library, Options(**options), seed, scenario)
        if text:
            mission = replace(mission, story=replace(mission.story, text=text))
        Path(name).write_text(to_yaml(mission), "utf-8")
        return mission

    return saved


def bookmarks(path):
    marks = PdfDocument(path).get_toc()
    return [(mark.level, mark.get_title(), mark.get_dest().get_index() + 1) for mark in marks]


@pytest.mark.parametrize("printing", [[], ["--paper", "letter", "--ink", "low"]])
def test_a_book_has_a_cover_true_contents_one_reference_and_results(hulkgen, save, printing):
    missions = [save("a.yaml", "raid", "1"), save("b.yaml", "escape", "2", solo=True)]
    hulkgen("book", "a.yaml", "b.yaml", "-o", "book.pdf", "--title", "<Friday> Night", *printing)
    cover, contents, *_, results = pages = pdf_pages("book.pdf")
    assert "<FRIDAY> NIGHT" in cover
    assert "Two missions" in cover
    marks = bookmarks("book.pdf")
    for number, mission in enumerate(missions, 1):
        title = mission.story.title
        (page,) = [at for level, name, at in marks if (level, name) == (0, f"{number}. {title}")]
        assert title.upper() in pages[page - 1]
        assert f"MISSION {number}" in pages[page - 1]
        assert re.search(rf"{title}.*?Briefing\s{page} ", contents)
        assert f"{number}. {title}" in results
    for name in ("Reference", "Playing alone", "Results"):
        (page,) = [at for _, title, at in marks if title == name]
        assert name.upper() in pages[page - 1]
        assert f"{name} {page}" in contents
    assert Counter(title for _, title, _ in marks)["Map"] == 2
    assert " ".join(pages).count("Shooting. ") == 1


def test_contents_that_run_on_still_give_true_pages(hulkgen, save):
    save("a.yaml", "last-stand-passage", "1")
    hulkgen("book", *["a.yaml"] * 13, "--pages", "briefing")
    pages = pdf_pages("output/book.pdf")
    first = next(at for _, title, at in bookmarks("output/book.pdf") if title == "Briefing")
    assert first == 4
    assert re.search(r"Briefing\s4 ", pages[1])
    assert f"Results {first + 13}" in pages[2]
    assert "RESULTS" in pages[first + 12]


def test_a_sentence_is_printed_once_in_a_book(hulkgen, save):
    save("a.yaml", "raid", "1", text="Mind the gap. It is very wide.")
    save("b.yaml", "raid", "2", text="Bring a ladder. It is very wide.")
    hulkgen("book", "a.yaml", "b.yaml", "--pages", "briefing")
    text = pdf_text("output/book.pdf")
    assert text.count("It is very wide.") == 1
    assert "ring a ladder." in text


def test_released_missions_can_be_bound(hulkgen):
    missions = sorted(FROZEN.glob("mission-*.yaml"))
    hulkgen("book", *missions, "-o", "old.pdf")
    chapters = [title for level, title, _ in bookmarks("old.pdf") if level == 0]
    assert sum(title[0].isdigit() for title in chapters) == len(missions) >= 3


@pytest.mark.parametrize(
    ("args", "code", "cause"),
    [
        ([], 2, "name the mission files to bind, or give --teaching"),
        (["a.yaml", "-o", "a.yaml"], 1, "End the name in .pdf"),
        (["a.yaml", "gone.yaml"], 1, "gone.yaml"),
        (["a.yaml", FROZEN / "ledger-expunge.yaml"], 1, "not a mission file"),
    ],
)
def test_a_bad_request_is_refused_and_writes_nothing(hulkgen, save, args, code, cause):
    save("a.yaml", "raid", "1")
    before = Path("a.yaml").read_bytes()
    assert cause in hulkgen("book", *args, code=code).stderr
    assert Path("a.yaml").read_bytes() == before
    assert not list(Path().rglob("*.pdf"))
