"""Slips of the finger, and a phone's own ways, which stand-ins for its interfaces play here."""

WAKE_LOCKS = """
window.locks = [];
window.refusing = false;
window.away = false;
Object.defineProperty(document, "hidden", { get: () => away });
const request = async () => {
    if (refusing) throw new DOMException("Saving the battery", "NotAllowedError");
    const lock = Object.assign(new EventTarget(), { released: false });
    lock.release = async () => {
        lock.released = true;
        lock.dispatchEvent(new Event("release"));
    };
    locks.push(lock);
    return lock;
};
Object.defineProperty(navigator, "wakeLock", { value: { request } });
window.look = (isAway) => {
    away = isAway;
    document.dispatchEvent(new Event("visibilitychange"));
};
"""
NO_WAKE_LOCK = "delete Navigator.prototype.wakeLock;"
AUDIO_SESSION = "navigator.audioSession = { type: 'auto' };"
HELD = "locks.map((lock) => !lock.released)"


def test_a_double_tap_ends_one_turn_and_presses_nothing_that_appears_under_it(
    play, mission_of, screen
):
    player = play(mission_of("raid"), screen)
    player.double_tap("Start the game", across=0.2)
    assert (player.text("#turn"), player.text("#dial span")) == ("Turn 1 Marines", "Ready")
    player.pause_between_taps()
    player.double_tap("End turn")
    assert player.text("#turn") == "Turn 1 Genestealers"
    assert "Last turn" not in player.text(".command")


def test_a_held_enter_ends_one_turn(play, mission_of):
    player = play(mission_of("raid"))
    player.button("Start the game").focus()
    for _ in range(3):
        player.page.keyboard.down("Enter")
    assert player.text("#turn") == "Turn 1 Marines"


def test_every_undo_can_be_redone_by_finger_even_after_a_reload(play, mission_of):
    player = play(mission_of("raid"), "phone")
    player.end_turns(4)
    player.undo(3)
    player.page.reload()
    player.tap("Redo", "Redo", "Redo")
    assert player.text("#turn") == "Turn 2 Genestealers"
    assert player.button("Redo").is_disabled()


def test_back_brings_the_game_back_with_its_clock_run_on(play, mission_of):
    player = play(mission_of("denzarks-hammer"), "phone")
    player.tap("Start the game", "Start the timer")
    player.page.goto("about:blank")
    player.wait(20)
    player.page.go_back()
    assert player.text("#dial") == "3:10 Running"


def test_the_top_card_is_the_moving_sides_and_no_peek_outlasts_its_turn(play, mission_of):
    mission = mission_of("contract-revoked")
    player = play(mission, "phone")
    for side in mission.sides:
        player.end_turns()
        top = player.page.locator(".command").first
        assert top.get_attribute("aria-label") == f"Command points: {side.label}"
    player.button("Peek").last.tap()
    player.undo()
    assert player.figure("left") == "?"


def test_the_wake_lock_is_taken_again_whenever_it_is_lost_while_the_clock_runs(play, mission_of):
    player = play(mission_of("raid"), "phone", first=WAKE_LOCKS)
    player.tap("Start the game", "Start the timer")
    player.page.evaluate("locks[0].release()")
    player.tap("Spend one")
    assert player.page.evaluate(HELD) == [False, True]
    player.page.evaluate("look(true)")
    assert player.page.evaluate(HELD) == [False, False]
    player.page.evaluate("look(false)")
    assert player.page.evaluate(HELD) == [False, False, True]
    player.tap("Pause the timer")
    assert not any(player.page.evaluate(HELD))


def test_a_refused_wake_lock_is_said_and_asked_for_again_later(play, mission_of):
    player = play(mission_of("raid"), "phone", first=WAKE_LOCKS + "refusing = true;")
    player.tap("Start the game", "Start the timer")
    player.comes_to_show("#play", "cannot keep the screen awake")
    player.page.evaluate("refusing = false; look(true); look(false)")
    assert player.page.evaluate(HELD) == [True]
    assert "cannot keep the screen awake" not in player.text("#play")


def test_with_no_wake_lock_the_clock_runs_and_the_page_says_that_it_may_sleep(play, mission_of):
    player = play(mission_of("raid"), "phone", first=NO_WAKE_LOCK)
    player.tap("Start the game", "Start the timer")
    assert player.text("#dial span") == "Running"
    assert "cannot keep the screen awake" in player.text("#play")


def test_the_alarm_is_played_as_media_which_the_mute_switch_leaves_alone(play, mission_of):
    player = play(mission_of("raid"), "phone", first=AUDIO_SESSION)
    player.tap("Start the game", "Start the timer")
    assert player.page.evaluate("navigator.audioSession.type") == "playback"
