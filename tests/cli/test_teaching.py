"""`hulkgen book --teaching`: three games for a newcomer, each of which says only what is new."""

import shlex
from pathlib import Path

import pytest

from reading import pdf_pages

NEW_IN = {
    "first": (
        ["A turn.", "Shooting.", "Close assault.", "Blips.", "Turning a blip over."],
        ["Overwatch.", "Command points.", "Flames."],
        ["Out of time.", "Securing entries."],
    ),
    "2009": (
        ["A turn.", "Shooting.", "Sustained fire.", "Blips.", "Turning a blip over."],
        ["Overwatch.", "Command points.", "Second draw.", "Flames."],
        ["Out of time.", "Guard.", "Broodlord. Once", "Securing entries."],
    ),
}


def teaching(hulkgen, *flags):
    hulkgen("book", "--teaching", "--seed", "1", *flags)
    return pdf_pages("output/teaching.pdf")


@pytest.mark.parametrize(("edition", "paper"), [("first", "a4"), ("2009", "letter")])
def test_each_game_has_three_pages_and_each_rule_is_taught_once(hulkgen, edition, paper):
    cover, _, *games, reference = teaching(hulkgen, "--edition", edition, "--paper", paper)
    assert f"for the {edition} edition" in cover
    assert len(games) == 9
    assert all(f"For the {edition} " in page for page in (*games, reference))
    sheets = games[1::3]
    for place, rules in enumerate(NEW_IN[edition]):
        for rule in rules:
            assert [n for n, sheet in enumerate(sheets) if rule in sheet] == [place], rule
            assert rule in reference
        assert "PARTS LIST" in " ".join(games[3 * place : 3 * place + 3])


def test_the_command_under_a_game_makes_that_game(hulkgen):
    briefing = teaching(hulkgen, "--edition", "2014")[5]
    command = "mission lesson-2 --seed 1 --edition 2009"
    assert f"hulkgen {command}" in briefing
    hulkgen(*shlex.split(command), "--pages", "briefing", "-o", "again.pdf")
    assert pdf_pages("again.pdf")[0].split("TABLE SPACE")[1][:400] in briefing


def test_the_settings_give_the_edition(hulkgen, own_settings):
    Path("settings.yaml").write_text("edition: 2009")
    assert "for the 2009 edition" in teaching(hulkgen, "--pages", "briefing")[0]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["a.yaml", "--teaching"], "leave out the files"),
        (["a.yaml", "--edition", "2009"], "--edition is only for --teaching"),
        (["a.yaml", "--seed", "1"], "--seed is only for --teaching"),
    ],
)
def test_a_book_is_of_saved_missions_or_for_teaching(hulkgen, arguments, words):
    Path("a.yaml").touch()
    assert words in hulkgen("book", *arguments, code=2).output
