"""Whole games, played by tapping."""

import json

import pytest

from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.play.game import Game

NOTE_THE_PANEL_AS_THE_MASTER_IS_ASKED = """() => {
    const usual = askAll;
    askAll = (requests) => {
        const panel = [$("question").textContent, $("end").ariaDisabled];
        if (JSON.stringify(requests).includes("master")) window.shown ??= panel;
        return usual(requests);
    };
}"""


def in_python(mission, seed, actions):
    game = Game(mission, seed)
    for action in actions:
        game.play(action)
    return game


@pytest.mark.parametrize(
    ("screen", "seats"),
    [
        ("phone", {"marines": "person", "stealers": "veteran"}),
        ("laptop", {"marines": "novice", "stealers": "person"}),
    ],
)
def test_a_game_of_taps_has_the_record_that_its_actions_give_in_python(sit, raid, screen, seats):
    player = sit(raid, screen).start("7", **seats)
    player.play_to_the_end()
    game = in_python(raid, "7", player.actions)
    with player.page.expect_download() as download:
        player.tap("#download")
    assert json.loads(download.value.path().read_text()) == game.record()
    assert player.text("#verdict") == ("Victory" if seats[game.winner] == "person" else "Defeat")
    assert " win: " in player.text("#why")
    kills = player.page.locator("#tally td:last-child").all_text_contents()
    assert len(kills) == len(raid.sides[0].models)
    assert sum(map(int, kills)) == game.view("marines")["sides"]["marines"]["kills"]


def test_the_computer_alone_plays_as_it_does_in_python_and_the_end_offers_more(sit, library):
    options = Options(army="power-armour", decks=2, terrain=True)
    mission = generate(library, options, "2", "raid")
    player = sit(mission).start("3", marines="veteran", stealers="veteran")
    player.page.locator("#ending").wait_for()
    game = Game(mission, "3")
    while game.to_act:
        game.play(game.suggest("veteran"))
    assert player.read("record()") == game.record()

    player.tap("#watch")
    player.press("Home", "PageDown")
    assert player.text("#log [aria-current]").startswith("Turn 1: Marines")
    player.tap("#leave-replay")
    player.tap("#again")
    player.page.wait_for_function("() => match.seed !== '3' && $('ending').open")


def test_a_new_game_can_be_begun_while_the_master_is_moving(sit, raid):
    player = sit(raid, pace="0.5")
    player.page.locator("#seat-marines").select_option("master")
    player.page.locator("#begin").click()
    player.page.wait_for_function("() => match?.actions.length > 0")
    player.page.locator("#open-menu").click()
    player.tap("#new-game")
    player.start("2", marines="person")
    assert (player.actions, player.read("asked().ask")) == ([], "deploy")


def test_a_persons_buttons_are_put_away_before_the_master_thinks(sit, raid):
    player = sit(raid).start(marines="person", stealers="master")
    player.choose("Deploy for me")
    player.page.evaluate(NOTE_THE_PANEL_AS_THE_MASTER_IS_ASKED)
    player.end_turn()
    assert player.read("window.shown") == ["The Genestealers are thinking…", "true"]


def test_two_people_see_no_secret_of_the_other(sit, raid):
    player = sit(raid, "phone").start(marines="person", stealers="person")
    seen = set()
    while player.read("view().turn") < 3:
        viewer = player.read("table.viewer")
        blips, figures = player.page.locator(".tag.secret").count(), player.text("#figures")
        assert player.read("$('cover').open") == (viewer is None)
        assert "command point" not in player.text("#log")
        if viewer != "stealers":
            assert blips == 0
            assert "×" not in player.text("#roster")
        if viewer != "marines":
            assert "Command" not in figures or "Command?" in figures
        seen.add((viewer, "×" in player.text("#roster")))
        player.make_a_move()
    assert {(None, False), ("marines", False), ("stealers", True)} <= seen


def test_whoever_is_handed_the_screen_is_shown_what_was_done_meanwhile(sit, raid):
    player = sit(raid).start(marines="person", stealers="person")
    while not player.read("$('cover').open && view().turn === 2"):
        if player.read("asked().ask") == "act":
            player.tap("#open-menu")
            player.tap("#finish")
        else:
            player.make_a_move()
    player.read("""{
        settings.pace = "4";
        window.told = "";
        const watcher = new MutationObserver(() => (told += $("ticker").textContent));
        watcher.observe($("ticker"), { childList: true });
    }""")
    player.tap("#uncover")
    assert "Blip 1 " in player.read("told")
    assert "A1 " not in player.read("told")


def test_the_start_tells_each_sides_goal_and_the_twists_and_play_counts_toward_them(sit, library):
    mission = generate(library, Options(points=10, twist=("head-start",)), "1", "breakthrough")
    player = sit(mission, "phone")
    goals = player.page.locator("#seats small").all_text_contents()
    assert [goal.split(" win ")[0] for goal in goals] == ["The Marines", "The Genestealers"]
    assert "Head Start." in player.text("#setup")
    player.start().choose("Deploy for me")
    models = len(mission.sides[0].models)
    half = (models + 1) // 2
    assert f"Lost0/{models - half + 1}Out0/{half}" in player.text("#figures")


def test_a_reconnaissance_counts_the_five_models_that_let_the_marines_leave(sit, library):
    player = sit(generate(library, Options(points=10), "1", "reconnaissance"), "phone")
    player.start().choose("Deploy for me")
    assert "Seen0/5" in player.text("#figures")


def test_twists_are_in_view_and_an_objective_of_its_own_is_played(sit, library):
    mission = generate(library, Options(twist=("second-wave",)), "2", "download")
    player = sit(mission, "phone").start(stealers="novice")
    assert player.text("#twists") == "◇ Second Wave"
    player.leave_it_to_the_computer()
    assert player.text("#twists") == "◆ Second Wave"
    assert "Twist: Second Wave." in player.text("#log")
    assert player.read("record()") == in_python(mission, "1", player.actions).record()
