"""What the page adds under the 2009 edition."""

import pytest

from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options

AGAIN = "Draw again"


@pytest.fixture(scope="module")
def raid(library):
    return generate(library.under("2009"), Options(edition="2009", points=11), "1", "raid")


def test_command_points_are_drawn_again_once_before_any_is_spent_and_never_in_the_first_edition(
    play, raid, mission_of
):
    player = play(raid)
    player.end_turns()
    player.tap(AGAIN)
    assert (player.button(AGAIN).count(), "second draw" in player.text(".command")) == (0, True)
    player.end_turns(2)
    assert player.button(AGAIN).count() == 1
    player.tap("Spend one")
    assert player.button(AGAIN).count() == 0
    first = play(mission_of("raid"))
    first.end_turns()
    assert first.button(AGAIN).count() == 0


def test_without_a_sergeant_there_is_no_second_draw_and_the_turn_is_as_long(play, raid):
    player = play(raid)
    leaders = [model.id for model in raid.sides[0].models if model.leader]
    player.page.evaluate("(ids) => tap('status', { ids, status: 'dead' })", leaders)
    player.end_turns()
    assert (player.button(AGAIN).count(), "3:00" in player.text(".clock")) == (0, True)


def test_the_page_remembers_that_the_broodlord_has_come(play, raid):
    player = play(raid)
    player.end_turns(2)
    player.tap("The Broodlord has come")
    player.page.reload()
    assert player.is_pressed("The Broodlord has come")
