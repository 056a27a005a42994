"""A game outlasts its tab, and one that cannot be trusted is refused."""

import pytest

from tapping import Player


@pytest.fixture
def player(sit, raid):
    player = sit(raid).start()
    for _ in range(3):
        player.make_a_move()
    return player


def test_a_game_goes_on_in_a_new_tab_and_the_old_tab_stops(player):
    page = player.page.context.new_page()
    page.goto(player.page.url)
    second = Player(page)
    assert second.read("record()") == player.read("record()")
    assert second.text("#roster") == player.text("#roster")
    second.make_a_move()
    player.page.get_by_text("gone on in another tab").wait_for()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        ("text.slice(0, -40)", "damaged"),
        ("text.replace('deploy', 'deplore')", "damaged"),
        ("'null'", "damaged"),
        (
            "packed({ ...match, actions: [match.actions[0], ...match.actions] }, table.look)",
            "damaged",
        ),
        ("text.replace(GAME.release, 'older')", "another release"),
    ],
)
def test_a_spoilt_game_is_refused_in_words_and_the_mission_starts_afresh(player, spoil, cause):
    player.read(f"{{ const text = localStorage[GAME_KEY]; localStorage[GAME_KEY] = {spoil}; }}")
    player.reload()
    assert cause in player.text("#trouble")
    player.start().choose("Deploy for me")
    assert player.read("view().turn") == 1
