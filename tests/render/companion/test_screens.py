"""The map, and using the page by finger, by keyboard and with no script."""

import pytest
from msgspec.structs import replace

AWKWARD = "</script><img src=x> R&D {{ 7*7 }} ${x} $body <!-- Жуков"
TOO_SMALL_OR_WIDE = """() => [
    ...[...document.querySelectorAll("button, summary, input")].filter((control) => {
        const { width, height } = control.getBoundingClientRect();
        return width > 0 && Math.min(width, height) < 44;
    }),
    ...[...document.querySelectorAll("html, .panel, button")].filter(
        (part) => part.scrollWidth > part.clientWidth,
    ),
].map((part) => part.outerHTML.slice(0, 100))"""
BROKEN_WORDS = """() => {
    const broken = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const node = texts.currentNode;
        if (node.parentElement.closest("svg, script")) continue;
        for (const word of node.data.matchAll(/[\\p{L}\\d:]+/gu)) {
            const range = new Range();
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            if (range.getClientRects().length > 1) broken.push(word[0]);
        }
    }
    return broken;
}"""
NARROW = {"width": 320, "height": 568}


def overlap(player, one, other):
    a, b = (player.page.locator(selector).bounding_box() for selector in (one, other))
    return all(
        a[start] < b[start] + b[size] and b[start] < a[start] + a[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def square_size(player, square):
    x, y, deck = square
    return player.pixel((x + 1, y, deck))[0] - player.pixel(square)[0]


def secured(player):
    marks = player.page.locator(".entry[aria-pressed=true]").all()
    return [mark.get_attribute("aria-label").split()[1] for mark in marks]


def test_every_control_is_a_finger_wide_and_nothing_spills_sideways(play, mission_of, screen):
    player = play(mission_of("raid", solo=True, points=50, decks=2), screen)
    player.end_turns(2)
    player.page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    for panel in ("Play", "Forces", "Briefing", "Debrief", "Map"):
        player.go_to(panel)
        assert player.page.evaluate(TOO_SMALL_OR_WIDE) == []
    player.tap("Mark A1")
    assert player.page.evaluate(TOO_SMALL_OR_WIDE) == []


@pytest.mark.parametrize("scenario", ["every-last-one", "hold-tight", "last-stand-leader"])
def test_on_the_narrowest_phone_no_word_breaks(play, mission_of, scenario):
    player = play(mission_of(scenario), "phone", viewport=NARROW)
    player.end_turns(2)
    player.page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    for panel in ("Play", "Forces", "Briefing", "Debrief", "Map"):
        player.go_to(panel)
        assert player.page.evaluate(BROKEN_WORDS) == []
        assert player.page.evaluate(TOO_SMALL_OR_WIDE) == []


@pytest.mark.parametrize("viewport", [NARROW, {"width": 667, "height": 375}])
def test_no_button_covers_the_map_and_no_message_covers_its_buttons(play, mission_of, viewport):
    player = play(mission_of("raid", solo=True, decks=3), "phone", viewport=viewport)
    player.tap("Map", "Mark all as deployed", "Zoom in")
    player.undo()
    assert player.text("#toast") == "Undone: deployment"
    assert not overlap(player, "#map-tools", "#viewport")
    assert not overlap(player, "#toast", "#map-tools")
    assert not overlap(player, "#toast", "#map-help")


def test_a_tap_within_half_a_finger_of_a_door_opens_it_and_another_shuts_it(play, mission_of):
    mission = mission_of("raid")
    door = mission.board.doors[0]
    player = play(
        replace(mission, board=replace(mission.board, doors=(door,), entries=())), "phone"
    )
    player.go_to("Map")
    assert square_size(player, door.square) < 20
    for off, is_open in (((0, 21), True), ((0, -30), True), ((0, -21), False)):
        player.tap_square(door.square, off)
        assert player.is_pressed("Door 1 open") == is_open


def test_the_map_zooms_and_pans_and_a_drag_is_not_a_tap(play, mission_of):
    mission = mission_of("raid")
    door = mission.board.doors[0].square
    player = play(mission)
    whole, (x, y) = square_size(player, door), player.pixel(door)
    player.tap("Zoom in")
    assert square_size(player, door) == pytest.approx(1.5 * whole, rel=0.01)
    player.tap("Show the whole map")

    mouse = player.page.mouse
    mouse.move(x, y)
    mouse.wheel(0, -100)
    player.page.evaluate("new Promise((done) => setTimeout(done, 100))")
    assert square_size(player, door) > whole
    mouse.down()
    mouse.move(x + 30, y + 20)
    mouse.up()
    assert player.pixel(door) == pytest.approx([x + 30, y + 20], abs=1.5)
    assert not player.is_pressed("Door 1 open")


def test_a_pinch_zooms_the_map(play, mission_of):
    player = play(mission_of("raid"), "phone")
    player.go_to("Map")
    whole = square_size(player, (0, 0, 0))
    screen = player.page.context.new_cdp_session(player.page)
    for kind, reach in (("touchStart", 30), ("touchMove", 90), ("touchEnd", 90)):
        fingers = [{"x": 180 + side * reach, "y": 250, "id": side + 1} for side in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert square_size(player, (0, 0, 0)) == pytest.approx(3 * whole, rel=0.05)


def test_each_deck_has_its_own_map(play, mission_of):
    mission = mission_of("raid", decks=2)
    number, door = next((n, d) for n, d in enumerate(mission.board.doors, 1) if d.square[2] == 1)
    player = play(mission)
    [start, *_] = (zone for zone in mission.board.zones if zone.kind == "deployment")
    assert player.is_pressed(f"Deck {start.squares[0][2] + 1}")
    player.tap("Deck 1")
    assert player.button(f"Door {number} open").count() == 0
    player.tap("Deck 2")
    player.tap_square(door.square)
    assert player.is_pressed(f"Door {number} open")


@pytest.mark.parametrize(
    ("scenario", "count"), [("reconnaissance", 0), ("defend-perimeter", 4), ("raid", 5)]
)
def test_entries_are_secured_only_as_the_mission_allows(play, mission_of, scenario, count):
    mission = mission_of(scenario)
    player = play(mission)
    for entry in mission.board.entries[:5]:
        player.tap_square(entry.square)
    assert secured(player) == [entry.id for entry in mission.board.entries[:count]]


def test_a_game_can_be_played_by_keyboard_with_the_focus_always_in_sight(play, mission_of):
    player = play(mission_of("raid"))
    keys, focused = player.page.keyboard, player.page.locator(":focus")

    def tab_to(name):
        for _ in range(80):
            keys.press("Tab")
            if name == player.page.evaluate(
                "(n => n.ariaLabel ?? n.textContent)(document.activeElement)"
            ):
                return
        pytest.fail(f"Tab never reaches {name}")

    tab_to("Start the game")
    keys.press("Enter")
    assert focused.inner_text() == "End turn"
    assert focused.evaluate("(node) => getComputedStyle(node).outlineStyle") == "solid"
    keys.press("t")
    assert "Running" in player.text("#dial")
    for _ in range(4):
        keys.press("+")
    tab_to("Door 1 open")
    keys.press("Space")
    assert focused.get_attribute("aria-pressed") == "true"
    assert focused.locator(".halo").evaluate("(node) => getComputedStyle(node).stroke") != "none"
    mark, window = focused.bounding_box(), player.page.locator("#viewport").bounding_box()
    assert 0 < mark["x"] - window["x"] < window["width"]
    assert 0 < mark["y"] - window["y"] < window["height"]
    keys.press("u")
    assert focused.get_attribute("aria-pressed") == "false"


def test_a_players_text_stays_text(play, mission_of):
    mission = mission_of("raid", seed=AWKWARD)
    marines, stealers = mission.sides
    squad = marines.squads[0]
    squad = replace(squad, name=AWKWARD, models=(replace(squad.models[0], name=AWKWARD),))
    sides = (replace(marines, name=AWKWARD, squads=(squad,)), stealers)
    story = replace(mission.story, title=AWKWARD, text=AWKWARD)
    player = play(replace(mission, story=story, sides=sides))
    player.tap("Start the game", "Forces", "A1 is dead", "Debrief")
    assert player.page.title() == player.text("h1") == AWKWARD
    assert player.text("#turn") == f"Turn 1 {AWKWARD}"
    assert f"{AWKWARD} lost A1 {AWKWARD}." in player.text(".tally")
    assert player.page.locator("img").count() == 0


def test_without_scripts_the_briefing_and_the_map_can_still_be_read(play, mission_of):
    mission = mission_of("raid")
    page = play(mission, "phone", java_script_enabled=False).page
    assert page.get_by_text(mission.story.text).is_visible()
    assert page.locator("#sheet-0 > svg").first.bounding_box()["width"] > 300
