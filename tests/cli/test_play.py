"""`hulkgen play`."""

import webbrowser
from pathlib import Path

import pytest


@pytest.fixture
def opened(monkeypatch, hulkgen):
    hulkgen("mission", "raid", "--seed", 1, "-o", "raid.pdf")
    addresses = []
    monkeypatch.setattr(webbrowser, "open", addresses.append)
    return addresses


def test_it_writes_one_page_under_2_mb_and_opens_it_only_with_no_output(hulkgen, opened):
    hulkgen("play", "raid.mission.yaml", "-o", "game.html")
    assert (Path("game.html").stat().st_size < 2_000_000, opened) == (True, [])
    hulkgen("play", "raid.mission.yaml")
    (page,) = Path("output").glob("*.html")
    assert (opened, page.read_bytes()) == (
        [page.resolve().as_uri()],
        Path("game.html").read_bytes(),
    )


def test_it_writes_nothing_but_a_page(hulkgen, opened):
    before = Path("raid.mission.yaml").read_bytes()
    result = hulkgen("play", "raid.mission.yaml", "-o", "raid.mission.yaml", code=1)
    assert "End the name in .html" in result.output
    assert Path("raid.mission.yaml").read_bytes() == before
