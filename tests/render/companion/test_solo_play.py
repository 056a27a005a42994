"""One player, on a board small enough to count on."""

from collections import Counter

import pytest
from msgspec.structs import replace

from hulkgen.board.model import Board, Door, Entry, Feature, Section

# From `m`, each 6 is six squares away, and the entries A to D are at 7, 7, 5 and 10.
MAP = """
.....B............
.....6............
.....o...C........
.....o...o........
.....o...o........
A6ooooomoo+oo6oooD
"""
MARINE, WEST, NORTH, EAST = (7, 5, 0), (1, 5, 0), (5, 1, 0), (13, 5, 0)
SQUARES = {
    (x, y, 0): mark
    for y, row in enumerate(MAP.split())
    for x, mark in enumerate(row)
    if mark != "."
}
BOARD = Board(
    tiles=(),
    sections=(Section(1, "unknown", tuple(SQUARES)),),
    doors=(Door("door", (10, 5, 0)),),
    entries=tuple(
        Entry(mark, "stealers", square, {"A": "west", "D": "east"}.get(mark, "north"), False)
        for square, mark in sorted(SQUARES.items(), key=lambda item: item[1])
        if mark.isupper()
    ),
    zones=(),
    features=(),
)
# Plays turn after turn, and reads each draw and the command points that follow it.
PLAY_TURNS = """(turns) => {
    const next = () => document.getElementById("next").click();
    const read = (selector) => [...document.querySelectorAll(selector)].map((n) => n.textContent);
    next();
    return Array.from({ length: turns }, () => {
        next();
        const turn = {
            blips: read(".blip .counter, .lost .counter"),
            real: read(".ambush").length,
            alarm: read(".false-alarm").length,
            roll: read(".draw .hint").at(-1),
        };
        next();
        return { ...turn, points: read(".command .hint")[0] };
    });
}"""


@pytest.fixture
def alone(mission_of):
    """Search and Destroy on the small board, with two plain Marines and any rules for blips."""

    def make(**blips):
        mission = mission_of("search-and-destroy", solo=True)
        marines, stealers = mission.sides
        squad = marines.squads[0]
        models = tuple(replace(model, command=0) for model in squad.models[:2])
        marines = replace(marines, squads=(replace(squad, models=models),))
        stealers = replace(stealers, blips=replace(stealers.blips, **blips))
        return replace(mission, board=BOARD, sides=(marines, stealers))

    return make


def mark(player, id, square, facing):
    player.tap(f"Mark {id}")
    player.tap_square(square)
    player.tap(f"Face {facing}", "Done")


def ambush_squares(player):
    marks = player.page.locator(".ambush-square").all()
    return {tuple(map(int, mark.get_attribute("data-square").split(","))) for mark in marks}


def destinations(player):
    return player.page.locator(".arrivals small").all_inner_texts()


def test_a_whole_solo_game_has_no_timer_and_survives_a_reload(play, mission_of, screen):
    mission = mission_of("raid", solo=True)
    player = play(mission, screen)
    player.go_to("Map")
    player.tap("Mark all as deployed", "Start the game")
    assert player.page.locator("[role=timer], .clock").count() == 0
    player.pause_between_taps()
    player.tap("End turn and draw")
    drawn = player.text(".draw")
    assert "Entry A, " in drawn or "Entry B, " in drawn

    player.page.reload()
    assert player.text(".draw") == drawn
    player.undo()
    player.tap("Kills: one more", "End turn and draw")
    assert player.text(".draw") == drawn
    player.go_to("Debrief")
    player.tap("Genestealers")
    assert player.count("Kills") == 1


def test_blips_go_one_to_an_entry_nearest_first_and_the_rest_are_lost(play, alone):
    player = play(alone(per_turn=4, ambush=0))
    mark(player, "A1", MARINE, "right")
    player.tap_square((0, 5, 0))
    player.end_turns(2)
    assert destinations(player) == [
        "Entry C, 5 squares away",
        "Entry B, 7 squares away",
        "Entry D, 10 squares away",
        "Lost: no entry is free",
    ]


def test_entries_are_measured_from_the_nearest_living_marine_and_ties_are_named(play, alone):
    player = play(alone(per_turn=2, ambush=0))
    mark(player, "A1", MARINE, "right")
    mark(player, "A2", (16, 5, 0), "right")
    player.end_turns(2)
    assert destinations(player) == ["Entry D, 1 square away", "Entry C, 5 squares away"]
    player.undo()
    player.tap("Forces", "A2 is dead")
    player.end_turns()
    assert destinations(player)[1] == "Entry A, 7 squares away (or B, as near)"


def test_an_ambush_square_is_six_from_the_nearest_marine_and_seen_by_none(play, alone):
    player = play(alone())
    mark(player, "A1", MARINE, "right")
    assert ambush_squares(player) == {WEST, NORTH, EAST}
    player.tap_square((10, 5, 0))
    assert ambush_squares(player) == {WEST, NORTH}
    mark(player, "A1", MARINE, "up")
    assert ambush_squares(player) == {NORTH}
    # A second Marine blocks the first one's view to the east, and is too near to EAST.
    mark(player, "A2", (9, 5, 0), "left")
    assert ambush_squares(player) == {NORTH, (15, 5, 0)}


def test_on_a_phone_the_first_tap_zooms_in_and_the_second_marks_the_square(play, alone):
    player = play(alone(), "phone")
    player.tap("Map", "Mark A1")
    player.tap_square(MARINE)
    assert player.page.locator(".marine").count() == 0
    player.tap_square(MARINE)
    assert player.page.locator(".marine").get_attribute("data-square") == "7,5,0"


def test_a_marine_can_be_marked_by_keyboard(play, alone):
    player = play(alone())
    player.button("Mark A1").focus()
    for key in ["Enter", *["ArrowRight"] * 7, "Enter", "Shift+ArrowLeft", "Escape"]:
        player.page.keyboard.press(key)
    assert player.button("A1, facing left").get_attribute("data-square") == "7,5,0"
    assert not player.is_pressed("Mark A1")


def test_ambushes_come_a_d6_apart_in_place_of_a_blip_and_a_false_alarm_costs_a_point(play, alone):
    turns = play(alone(per_turn=2, total=None, ambush=None)).page.evaluate(PLAY_TURNS, 100)
    ambushed = [number for number, turn in enumerate(turns, 1) if turn["real"] + turn["alarm"]]
    assert {b - a for a, b in zip([0, *ambushed], ambushed, strict=False)} == {1, 2, 3, 4, 5, 6}
    for turn in turns:
        assert len(turn["blips"]) + turn["real"] + turn["alarm"] == 2
        assert turn["points"].endswith("− 1.") == bool(turn["alarm"])
    assert 0.15 < sum(turn["real"] for turn in turns) / len(ambushed) < 0.5
    drawn = Counter(blip for turn in turns for blip in turn["blips"])
    assert min(drawn["1"], drawn["3"]) > 1.4 * drawn["2"] > 0


def test_the_draws_keep_to_the_total_and_to_four_ambushes(play, alone):
    turns = play(alone(per_turn=2, total=59, ambush=4)).page.evaluate(PLAY_TURNS, 35)
    assert sum(len(turn["blips"]) for turn in turns) == 59
    assert sum(turn["real"] + turn["alarm"] for turn in turns) == 4


def test_the_last_stands_die_sets_each_turns_reinforcements(play, mission_of):
    turns = play(mission_of("last-stand-passage")).page.evaluate(PLAY_TURNS, 40)
    seen = {(turn["roll"], len(turn["blips"]), turn["real"] + turn["alarm"]) for turn in turns}
    table = {1: (0, 0), 2: (0, 1), 3: (1, 0), 4: (1, 0), 5: (2, 0), 6: (3, 0)}
    assert seen == {(f"Rolled {roll}.", *brings) for roll, brings in table.items()}


def test_hold_tight_starts_with_three_blips_and_gets_none_after_turn_ten(play, mission_of):
    player = play(mission_of("hold-tight", solo=True))
    assert player.page.locator(".arrivals li").count() == 3
    turns = player.page.evaluate(PLAY_TURNS, 14)
    assert [len(turn["blips"]) for turn in turns] == [3] * 10 + [0] * 4
    assert player.text(".warning") == "This is the last turn."


def test_the_lairs_three_blips_are_drawn_at_the_start_and_marked_on_their_squares(play, mission_of):
    player = play(mission_of("last-stand-leader"))
    assert destinations(player) == ["On its marked square"] * 3
    assert player.page.locator(".arrival").count() == 3
    player.end_turns(2)
    assert "On its marked square" not in destinations(player)


def test_a_real_ambush_is_one_of_prolonged_stalkings_thirty(play, mission_of):
    player = play(mission_of("prolonged-stalking", solo=True))
    turns = player.page.evaluate(PLAY_TURNS, 30)
    real = sum(turn["real"] for turn in turns)
    assert real > 0
    assert 2 + sum(len(turn["blips"]) for turn in turns) + real == 30


def test_a_casualty_does_not_move_the_blips_that_have_arrived(play, alone):
    player = play(alone(per_turn=2, ambush=0))
    mark(player, "A1", MARINE, "right")
    mark(player, "A2", (16, 5, 0), "right")
    player.end_turns(2)
    arrived = destinations(player)
    player.tap("Forces", "A2 is dead", "Play")
    mark(player, "A1", WEST, "right")
    assert destinations(player) == arrived
    player.end_turns(2)
    assert destinations(player)[0] == "Entry A, 1 square away"


def test_until_the_fighting_starts_the_places_follow_a_corrected_map(play, alone):
    player = play(alone(per_turn=1, ambush=0))
    mark(player, "A1", MARINE, "right")
    player.end_turns(2)
    mark(player, "A1", WEST, "right")
    assert destinations(player) == ["Entry A, 1 square away"]


def test_with_two_decks_the_draw_names_the_deck(play, mission_of):
    mission = mission_of("raid", solo=True, decks=2)
    decks = {entry.id: entry.square[2] + 1 for entry in mission.board.entries}
    player = play(mission)
    player.tap("Mark all as deployed")
    player.end_turns(2)
    places = player.page.locator(".blip small").all_inner_texts()
    assert places
    for place in places:
        letter = place.split()[1]
        assert place.startswith(f"Entry {letter} on deck {decks[letter]}, ")


def test_the_map_says_that_doors_and_entries_can_be_tapped(play, alone):
    assert "Tap a door to open it, an entry to secure it" in play(alone()).text("#map-help")


@pytest.mark.parametrize(
    ("square", "cleared"), [((10, 5, 0), "Door 1 open"), ((3, 5, 0), "Crate 2 destroyed")]
)
def test_a_tap_on_a_shut_door_or_a_crate_clears_it_before_a_marine_can_stand_there(
    play, alone, square, cleared
):
    player = play(replace(alone(), board=replace(BOARD, features=(Feature("crate", (3, 5, 0)),))))
    marine = player.page.locator(".marine")
    player.tap("Mark A1")
    player.tap_square(MARINE)
    player.tap_square(square)
    assert player.is_pressed(cleared)
    assert marine.get_attribute("data-square") == "7,5,0"
    player.pause_between_taps()
    player.tap_square(square)
    assert marine.get_attribute("data-square") == ",".join(map(str, square))
    player.tap("Done")
    player.button(cleared).press("Enter")
    assert player.is_pressed(cleared)


def test_a_marine_keeps_his_facing_when_he_steps_back_and_turns_when_he_rounds_a_corner(
    play, alone
):
    player = play(alone())
    mark(player, "A1", MARINE, "right")
    player.tap("Mark A1")
    for square, facing in [((6, 5), "right"), ((4, 5), "right"), ((5, 4), "right"), ((5, 2), "up")]:
        player.tap_square((*square, 0))
        assert player.page.locator(".marine").get_attribute("aria-label") == f"A1, facing {facing}"


def test_a_bought_enemy_walks_on_nearest_first_and_has_orders_but_no_points(play, mission_of):
    mission = mission_of("search-and-destroy", solo=True, enemy="traitors")
    marines, traitors = mission.sides
    sides = (marines, replace(traitors, models_a_turn=5))
    player = play(replace(mission, board=BOARD, sides=sides))
    mark(player, "A1", MARINE, "right")
    player.tap_square((0, 5, 0))
    player.end_turns(2)
    assert [place.split(",")[0] for place in destinations(player)] == [
        f"Entry {letter}" for letter in "CBDCB"
    ]
    badges = player.page.locator(".arrivals .counter").all_inner_texts()
    assert badges == [model.id for model in traitors.models[:5]]
    assert "Take cover" in player.text(".orders")
    assert "Traitors" not in player.text(".command")
    player.end_turns(2)
    assert player.page.locator(".arrivals .counter").first.inner_text() == traitors.models[5].id
