"""A player sees only what a person would."""

import gc
from types import FunctionType, ModuleType

import pytest

from hulkgen.dice import Dice
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.play.engine.cup import Cup
from hulkgen.play.engine.match import Match
from hulkgen.play.game import play_game
from hulkgen.play.setup import prepare


@pytest.fixture(scope="module")
def setup(library):
    return prepare(generate(library, Options(points=22), "secrets", "establish-perimeter"))


@pytest.mark.parametrize("marines", ["veteran", "novice"])
@pytest.mark.parametrize("blip", ["b1", "b2", "b4"])
def test_a_hidden_blips_value_changes_no_decision_before_it_turns_over(
    setup, monkeypatch, marines, blip
):
    def record(value):
        def draw(cup, drawn):
            cup.hidden[drawn] = [setup.ambusher] * (value if drawn.id == blip else 2)

        monkeypatch.setattr(Cup, "draw", draw)
        events = play_game(setup, "1", marines, record=True).events
        turned = next(n for n, e in enumerate(events) if e["do"] == "remove" and e["who"] == blip)
        return events[:turned]

    before = record(1)
    assert before == record(3)
    assert sum(event["do"] == "move" for event in before) > 10


def reachable(start):
    found, edge = {}, [start]
    while edge:
        held = edge.pop()
        if id(held) not in found and not isinstance(held, type | ModuleType | FunctionType):
            found[id(held)] = held
            edge += gc.get_referents(held)
    return found.values()


def test_no_view_leads_to_the_cup_the_dice_or_the_other_sides_command_points(library):
    match = Match(prepare(generate(library, Options(points=10), "1", "raid")), "1")
    for view, other in [
        (match.marine_view, match.stealer_view),
        (match.stealer_view, match.marine_view),
    ]:
        held = reachable(view)
        assert not any(isinstance(each, Match | Cup | Dice) or each is other for each in held)


def test_a_game_does_not_depend_on_those_played_before_it(setup):
    for seed in "abc":
        play_game(setup, seed)
    assert play_game(setup, "d", record=True) == play_game(prepare(setup.mission), "d", record=True)
