"""A scenario from a pack: its rules are worded for the board, and its faults named by line."""

from pathlib import Path

import pytest

from hulkgen.errors import Refusal
from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.words import lettered

SCENARIO = """\
name: Dig In
board: {cards: 6}
sides:
  - {id: marines, army: power-armour, points: 16}
  - {id: stealers, army: genestealers, blips: {per_turn: 2}}
rules:
  - name: Secure Nearest
    with: {Count: "3"}
  - name: lights-out
    with: {squares: 8}
    text: The {{ us }} see {{ squares }} squares.
    track: {label: Flares, boxes: 2}
  - {name: never, text: "{% if decks > 1 %}Mind the gap.{% endif %}"}
"""


def play(text):
    Path("pack/scenarios").mkdir(parents=True, exist_ok=True)
    Path("pack/scenarios/dig-in.yaml").write_text(text)
    return generate(Library(["pack"]), Options(), "1", "dig-in")


def test_a_new_scenario_takes_no_python():
    mission = play(SCENARIO)
    assert len(mission.board.tiles) == 6
    assert mission.rule("secure-nearest").params["count"] == 3
    own = mission.rule("lights-out")
    assert (own.params, own.text) == ({"squares": 8}, "The Marines see 8 squares.")
    assert own.track.boxes == ("1", "2")
    assert mission.rule("never") is None


@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    [
        ("Secure Nearest", "secure-nearst", 7, "Did you mean 'secure-nearest'?"),
        ("Count", "cuont", 7, "Did you mean 'count'?"),
        ('"3"', "few", 7, "whole number"),
        ("{{ squares }}", "{{ sqares }}", 11, "sqares"),
        ("power-armour", "power-amour", 4, "Did you mean 'power-armour'?"),
        ("id: stealers", "id: bugs", 2, "no side has that id"),
        ("id: stealers", "id: marines", 1, "same id"),
        ("{cards: 6}", "deathwnig", 2, "Did you mean 'deathwing'?"),
        ("{squares: 8}", "{squares: 8, side: orks}", 9, "no side 'orks'"),
    ],
)
def test_a_fault_in_a_scenario_is_named_with_its_line(right, wrong, line, words):
    with pytest.raises(Refusal) as caught:
        play(SCENARIO.replace(right, wrong))
    assert (Path(caught.value.file).name, caught.value.line) == ("dig-in.yaml", line)
    assert words in str(caught.value)


def test_only_a_long_run_of_letters_with_no_gap_is_shortened():
    assert lettered(list("ABCDE")) == "A to E"
    assert lettered(list("ABCD")) == "A, B, C and D"
    assert lettered(list("ABDEF")) == "A, B, D, E and F"
