from pathlib import Path
from textwrap import indent

import pytest

from hulkgen.board.check.checker import check_board
from hulkgen.board.drawn.fit_scenario import fit_board
from hulkgen.board.drawn.opening import load_drawn_board
from hulkgen.board.placement.corridors import move_corridors
from hulkgen.board.placement.deployment import deploy
from hulkgen.dice import Dice
from hulkgen.errors import Caution, Refusal
from laying import CORE_BOX, LIBRARY, needs_of, owning

MAP = """\
.......x...........x.......
.......o...........o.......
.......o....ooo....o....ooo
mmmmmoooooo+ooo+ooooooo+oko
.......o....ooo....o....ooo
.......o...........o.......
.......o...........o.......
mmmmmooooooooooooooooooox..
.......o...........o.......
.......o...........o.......
.......x...........x.......
"""
BARE = MAP.replace("mmmmmo", ".....x").replace("k", "o").replace("+", "o")


def fit(text, needs="deathwing", supplies=CORE_BOX, legend="", **options):
    Path("map.yaml").write_text(f"{legend}\nmap: |\n{indent(text, '  ')}")
    drawn = load_drawn_board(Path("map.yaml"), supplies)
    return fit_board(drawn, needs_of(needs, **options), supplies, Dice("1"))


def drawn_as(text, letter):
    rows = enumerate(text.splitlines())
    return {(x, y, 0) for y, row in rows for x, mark in enumerate(row) if mark == letter}


def test_the_marks_of_a_map_are_used_as_drawn():
    board = fit(MAP, "deathwing-cryo-tanks")
    first, second, room = board.zones
    assert set(first.squares + second.squares) == drawn_as(MAP, "m")
    assert (room.label, len(room.squares)) == ("Control room", 9)
    assert drawn_as(MAP, "k") | {f.square for f in board.features} < set(room.squares)
    assert {door.square for door in board.doors} == drawn_as(MAP, "+")
    assert {entry.square for entry in board.entries} == drawn_as(MAP, "x")
    assert len(board.floor) == sum(letter.isalpha() or letter == "+" for letter in MAP)


def test_a_map_of_floor_alone_is_given_corridors_and_a_key_room():
    board = fit(BARE, "deathwing-control-room")
    assert [len(zone.squares) for zone in board.zones] == [5, 5, 9]
    assert len(board.entries) == len(drawn_as(BARE, "x")) - 2
    assert board.doors == ()
    held = [zone.end for zone in board.zones[:2]]
    assert move_corridors(board, ["A", held[0]], CORE_BOX).floor != board.floor


def test_a_board_that_is_not_legal_is_played_with_a_warning():
    with pytest.warns(Caution, match="map.yaml, line .*not legal"):
        fit(MAP.replace(".......o...........o.......", ".......oo..........o.......", 1))


@pytest.mark.parametrize("squares", [2, 3, 4, 5])
def test_both_drawn_corridors_can_be_moved_wherever_their_straights_join(squares):
    board = fit(MAP.replace("mmmmm", "m" * squares + "o" * (5 - squares)))
    moved = move_corridors(board, ["A", "B"], CORE_BOX)
    assert [zone.end for zone in moved.zones if zone.kind == "deployment"] == ["A", "B"]
    assert len(moved.floor) == len(board.floor)
    assert check_board(moved, CORE_BOX.shapes) == []
    assert moved.missing == CORE_BOX.lacking(moved.sections, len(moved.doors))


def test_a_corridor_drawn_into_a_junction_says_why_it_stays():
    board = fit(MAP.replace("mmmmmoooooo+", "mmmmmmmoooo+"))
    with pytest.raises(Refusal, match="runs into a junction"):
        move_corridors(board, ["A", "B"], CORE_BOX)


def test_drawn_tanks_show_which_room_is_the_target():
    text = MAP.replace("k", "o").replace("....ooo....o....ooo", "....too....o....ooo", 1)
    board = fit(text, "deathwing-cryo-tanks")
    assert [feature.square for feature in board.features] == [(12, 2, 0)]
    assert (12, 2, 0) in board.zones[-1].squares


def test_tanks_outside_the_key_room_are_only_terrain():
    text = MAP.replace("....ooo....o....ooo", "....too....o....ooo", 1)
    board = fit(text, "deathwing-cryo-tanks")
    assert [f.square in board.zones[-1].squares for f in board.features] == [False, True, True]


def test_a_drawn_corridor_is_lengthened_for_a_large_force():
    supplies = owning({"straight-5": 20})
    board = deploy(fit(MAP, supplies=supplies), "marines", {"A": 10, "B": 5}, supplies)
    assert board.zones[0].squares[0] == (-5, 3, 0)


def test_a_legend_gives_entries_and_exits_to_their_sides():
    text = MAP.replace("ooox..", "oooe..").replace("x", "u", 2)
    needs = "{exits: [{place: end, side: marines}], entries: [{side: orks, count: 2}, {}]}"
    board = fit(text, needs, legend="legend: {e: exit, u: orks entry}")
    assert board.zones[-1].squares == ((24, 7, 0),)
    assert {e.square for e in board.entries if e.side == "orks"} == drawn_as(text, "u")
    assert {e.square for e in board.entries if e.side == "stealers"} == drawn_as(text, "x")


def test_plain_deployment_serves_a_side_that_is_not_marines():
    board = fit(MAP, "show-no-mercy")
    assert {zone.side for zone in board.zones[:2]} == {"traitors"}
    assert {e.square for e in board.entries if e.side == "dark-eldar"} == {(0, 3, 0), (0, 7, 0)}


def test_terrain_can_be_scattered_on_a_drawn_map():
    assert {"crate", "rubble"} <= {feature.kind for feature in fit(MAP, terrain=True).features}


@pytest.mark.parametrize(
    ("text", "needs", "lack"),
    [
        ("mmmmmooox", "deathwing-cryo-tanks", r"1 room for the objective \(Control room\)"),
        ("mmmmmoooo", "deathwing", "1 entry for the Genestealers"),
        ("xoooooooo", "deathwing", "2 open ends with space for a corridor"),
        (MAP, "every-last-one", "8 rooms"),
        (MAP, "prolonged-stalking", "1 room with 4 doorways"),
    ],
)
def test_a_refusal_says_what_the_map_lacks(text, needs, lack):
    with pytest.raises(Refusal, match=f"map.yaml: for this scenario the map lacks {lack}"):
        fit(text, needs)


def test_a_map_must_be_legal_and_fit_the_table():
    with pytest.raises(Refusal, match="cut off"):
        fit("mmmmmoox..ooo")
    with pytest.raises(Refusal, match="does not fit the table"):
        fit(MAP, supplies=owning(table="60x60cm"))


@pytest.mark.parametrize("needs", LIBRARY.ids("needs"))
@pytest.mark.parametrize("text", [MAP, BARE], ids=["marked", "bare"])
def test_every_scenario_is_fitted_or_told_what_the_map_lacks(text, needs):
    try:
        board = fit(text, needs)
    except Refusal as refusal:
        assert "the map lacks" in refusal.cause
    else:
        sides = {zone.side for zone in board.zones} | {entry.side for entry in board.entries}
        assert sides >= {need.side for need in needs_of(needs).deployment + needs_of(needs).entries}
