"""Two players at a table."""

import pytest
from msgspec.structs import replace

from hulkgen.dice import Dice
from hulkgen.forces.timers import turn_seconds
from hulkgen.render.companion import companion_html
from hulkgen.values import clock

FORCE = """
army: terminators
squads:
  - {type: command}
  - {type: standard, options: [flamer-reload]}
"""
COUNT_SOUNDS = """
window.sounds = 0;
const sound = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { window.sounds += 1; sound.call(this, when); };
"""
REFUSE_STORAGE = """
const refuse = () => { throw new DOMException("Not here", "SecurityError"); };
Object.defineProperty(window, "localStorage", { get: refuse });
"""
PEEK = """(button) => {
    button.click();
    const points = document.querySelector(".command strong").textContent;
    button.click();
    return points;
}"""
TAP_AND_READ_TURN = """([taps, place]) => taps.map((name) => {
    document.querySelector(`[aria-label="${name}"]`).click();
    return document.querySelectorAll(".force .figure:last-child strong")[place].textContent;
})"""


@pytest.fixture
def mission(mission_of, tmp_path):
    """A Captain and a Sergeant, so a 1:00 turn; 20 blips, 2 a turn."""
    (tmp_path / "force.yaml").write_text(FORCE)
    mission = mission_of("search-and-destroy", force="force.yaml")
    marines, stealers = mission.sides
    stealers = replace(stealers, blips=replace(stealers.blips, per_turn=2, total=20))
    return replace(mission, sides=(marines, stealers))


def weapon(mission, squad, wargear):
    models = mission.sides[0].squads[squad].models
    return next(f"{m.id} {s.label}" for m in models for s in m.supplies if s.wargear == wargear)


def peek(player):
    """Look and cover in one go, since the points hide themselves after a moment."""
    return int(player.button("Peek").evaluate(PEEK))


def test_a_whole_game_with_a_reload_in_the_middle(play, mission, screen):
    player = play(mission, screen)
    flamer = weapon(mission, 1, "flamer")
    player.go_to("Briefing")
    assert mission.story.text in player.text("#briefing")

    player.tap("Start the game", "Start the timer", "Spend one", "Kills: one more")
    player.go_to("Map")
    player.tap_square(mission.board.doors[0].square)
    player.tap_square(mission.board.entries[0].square)
    player.go_to("Forces")
    player.tap(f"{flamer}: one fewer", "A2 Psi points: one fewer", "B1 is dead")
    player.wait(20)
    player.page.reload()

    assert player.text("#turn") == "Turn 1 Marines"
    assert player.text("[role=timer]") == "0:40"
    assert (player.figure("spent"), player.count("Kills")) == ("1", 1)
    player.go_to("Map")
    assert player.is_pressed("Door 1 open")
    assert player.is_pressed(f"Entry {mission.board.entries[0].id} secured")
    player.go_to("Forces")
    assert (player.count(flamer), player.count("A2 Psi points")) == (5, 9)

    player.end_turns(2)
    assert player.text("#turn") == "Turn 2 Marines"
    assert player.text("[role=timer]") == "0:30"
    assert player.figure("Blips left") == "18"
    player.go_to("Debrief")
    player.tap("Marines")
    assert "Marines lost B1 " in player.text(".tally")
    assert player.count("Blips used") == 2


def test_the_timer_pauses_and_sounds_once_at_zero(play, mission):
    player = play(mission, first=COUNT_SOUNDS)
    player.tap("Start the game", "Start the timer")
    player.wait(10)
    player.tap("Pause the timer")
    player.wait(500)
    player.tap("Start the timer")
    player.wait(49)
    player.comes_to_show("[role=timer]", "0:01")
    assert player.page.evaluate("sounds") == 0
    player.wait(1)
    player.comes_to_show("#dial", "Time is up")
    player.tap("Spend one")
    assert player.page.evaluate("[sounds, audio.state]") == [3, "running"]


def test_undo_gives_back_the_time_lost_to_a_mistake_and_no_other(play, mission):
    player = play(mission)
    player.tap("Start the game", "Start the timer", "Kills: one more")
    player.wait(15)
    player.undo()
    assert player.text("[role=timer]") == "0:45"
    player.end_turns()
    player.wait(300)
    player.undo()
    assert player.text("#dial") == "0:45 Running"


@pytest.mark.parametrize("scenario", ["denzarks-hammer", "contract-revoked"])
def test_the_page_and_python_agree_on_the_timer_as_models_fall_and_leave(
    play, mission_of, scenario
):
    mission = mission_of(scenario)
    player = play(mission)
    player.go_to("Forces")
    for place, side in enumerate(side for side in mission.sides if side.timer):
        dice, whose = Dice(scenario, side.id), f"{side.id} " * place
        waiting = [model.id for squad in side.squads if squad.reserve for model in squad.models]
        falling = dice.shuffled([model.id for model in side.models])
        taps = [f"{whose}{id} is off the board" for id in waiting]
        taps += [f"{whose}{id} is {dice.pick(['dead', 'off the board'])}" for id in falling]
        lost = [waiting[n + 1 :] for n in range(len(waiting))]
        lost += [falling[: n + 1] for n in range(len(falling))]
        shown = player.page.evaluate(TAP_AND_READ_TURN, [taps, place])
        assert shown == [clock(turn_seconds(side, ids)) for ids in lost]


def test_two_sides_each_have_a_timer_and_points_and_either_may_start(play, mission_of):
    mission = mission_of("contract-revoked")
    imperials, traitors = mission.sides
    player = play(mission)
    player.tap(traitors.name, "Start the game")
    assert player.text("[role=timer]") == clock(traitors.timer_seconds)
    player.end_turns()
    assert player.text("#turn") == f"Turn 1 {imperials.name}"
    assert player.text("[role=timer]") == clock(imperials.timer_seconds)
    assert player.button("Peek").count() == 2
    box = player.page.locator(".track button").first
    box.click()
    assert box.get_attribute("aria-pressed") == "true"


def test_a_side_that_arrives_late_has_no_turn_until_then(play, mission_of):
    mission = mission_of("show-no-mercy")
    traitors, eldar, stealers = (side.name for side in mission.sides)
    player = play(mission)
    turns = []
    for _ in range(15):
        player.page.keyboard.press("n")
        turns.append(player.text("#turn"))
    assert turns[10:] == [
        f"Turn 6 {traitors}",
        f"Turn 6 {stealers}",
        f"Turn 7 {traitors}",
        f"Turn 7 {eldar}",
        f"Turn 7 {stealers}",
    ]


def test_command_points_are_hidden_and_a_captain_adds_two_until_the_turn_he_falls_ends(
    play, mission
):
    player = play(mission)
    player.tap("Start the game")
    assert player.figure("left") == "?"
    first = peek(player)
    player.tap("Forces", "A1 is dead", "Play")
    assert peek(player) == first
    player.undo()
    player.end_turns(2)
    with_captain = peek(player)
    assert f"Last turn: had {first}, spent 0" in player.text(".command")

    player.undo()
    player.tap("Forces", "A1 is dead", "Play")
    player.end_turns()
    assert 1 <= peek(player) == with_captain - 2 <= 6


def test_a_penalty_never_takes_command_points_under_nought(play, mission):
    marines, stealers = mission.sides
    player = play(replace(mission, sides=(replace(marines, command=-9), stealers)))
    player.tap("Start the game", "Spend one")
    assert player.text("#toast") == "No command points are left."
    assert (peek(player), player.figure("spent")) == (0, "0")


def test_an_ambush_replaces_a_blip_and_is_outside_the_total(play, mission):
    player = play(mission)
    player.end_turns(2)
    player.tap("Take an ambush blip")
    assert (player.figure("Blips left"), player.figure("Ambushes left")) == ("19", "3")
    player.tap("Blips taken: one more")
    assert "1 more than this turn allows" in player.text(".draw")
    player.tap("Blips taken: one fewer", "Blips taken: one fewer")
    assert player.figure("Blips left") == "20"
    for _ in range(24):
        player.page.keyboard.press("n")
    assert (player.figure("Blips left"), player.count("Blips taken")) == ("0", 0)
    player.tap("Take an ambush blip")
    assert (player.figure("Blips left"), player.figure("Ambushes left")) == ("0", "2")


def test_a_reload_fills_the_weapon_and_wastes_what_was_in_it(play, mission):
    player = play(mission)
    flamer = weapon(mission, 1, "flamer")
    player.tap("Forces", f"{flamer}: one fewer", f"Reload {flamer} (1 left)")
    assert player.count(flamer) == 6
    assert player.button(f"Reload {flamer} (0 left)").is_disabled()


def test_every_tap_can_be_undone_even_after_a_reload(play, mission):
    player = play(mission)
    taps = ["Start the game", "Spend one", "Kills: one more", "Door 2 open", "End turn"]
    taps += ["Take an ambush blip", "Forces", "A3 is off the board", "Debrief", "Genestealers"]
    taps += ["Blips used: one more", "Start a new game"]

    def everything():
        return player.page.evaluate(
            "['turn', 'play', 'forces', 'debrief', 'marks-0'].map((id) => $(id).innerHTML)"
        )

    before = []
    for name in taps:
        if name not in ("Forces", "Debrief"):
            before.append(everything())
        if name == "End turn":
            player.pause_between_taps()
        player.tap(name)
    player.page.reload()
    for expected in reversed(before):
        player.undo()
        assert everything() == expected
    player.tap("Redo")
    assert player.text("#turn") == "Turn 1 Marines"


def test_each_mission_keeps_its_own_game(play, library, mission):
    player = play(mission)
    player.end_turns(3)
    for shown, turn in ((replace(mission, seed="2"), "Setting up"), (mission, "Turn 2 Marines")):
        player.file.write_text(companion_html(shown, library), encoding="utf-8")
        player.page.reload()
        assert player.text("#turn") == turn


def test_a_second_tab_follows_the_first(play, mission):
    player = play(mission)
    other = player.page.context.new_page()
    other.goto(player.page.url)
    other.keyboard.press("n")
    player.comes_to_show("#turn", "Turn 1")


def test_the_page_plays_on_where_storage_is_refused(play, mission):
    player = play(mission, first=REFUSE_STORAGE)
    player.end_turns(3)
    player.undo()
    assert player.text("#turn") == "Turn 1 Genestealers"
    assert "a reload will lose the game" in player.text(".warning")


def test_a_damaged_store_keeps_the_taps_before_the_damage(play, mission):
    player = play(mission)
    player.end_turns(3)
    player.page.evaluate(
        """() => {
            const [[key, text]] = Object.entries(localStorage);
            const stored = JSON.parse(text);
            stored.taps[2] = null;
            localStorage.setItem(key, JSON.stringify(stored));
        }"""
    )
    player.page.reload()
    assert player.text("#turn") == "Turn 1 Genestealers"
