import json
from pathlib import Path

import pytest

from hulkgen.board.check.checker import check_board
from hulkgen.board.layout.generate import lay_board
from hulkgen.board.loading import load_supplies, load_tile_set
from hulkgen.board.measures import measure
from hulkgen.board.needs import Needs
from hulkgen.board.sections.of_cards import tile_board
from hulkgen.dice import Dice
from hulkgen.errors import Refusal
from hulkgen.library import Library


def card_boards(library, name):
    cards, supplies = load_tile_set(library, name), load_supplies(library)
    return [tile_board(tile, cards, supplies) for tile in cards.tiles]


def pack_with(text):
    Path("pack").mkdir()
    Path("pack/mine.yaml").write_text(text)
    return Library(["pack"])


def one_card(rows):
    text = "tiles:\n- id: 1\n  map: |\n" + "".join(f"    {row}\n" for row in rows.split())
    return load_tile_set(pack_with(text), "mine").tiles[0]


@pytest.mark.parametrize("name", ["extended", "hive"])
def test_every_card_is_a_legal_board_by_itself(library, name):
    shapes = load_supplies(library).shapes
    assert [check_board(board, shapes) for board in card_boards(library, name)] == [
        [] for _ in load_tile_set(library, name).tiles
    ]


def test_no_two_cards_have_the_same_floor_however_they_are_turned(library):
    tiles = [t for n in ("deathwing", "extended", "hive") for t in load_tile_set(library, n).tiles]
    plans = {min(tuple(sorted(tile.turned(n).floor)) for n in range(4)) for tile in tiles}
    assert len(plans) == len(tiles)


def test_the_extended_set_has_thirty_cards_and_some_go_beyond_the_core_box(library):
    boards = card_boards(library, "extended")
    assert len(boards) >= 30
    assert [bool(board.missing) for board in boards] == [False] * 26 + [True] * 12
    beyond = {kind for board in boards for kind in board.missing}
    assert beyond >= {"room-2-through", "room-4", "hall-4", "wide-5"}
    assert sum(measure(board).loops > 0 for board in boards) >= 7


def test_a_hive_ship_has_sphincters_and_acid_cells(library):
    boards = card_boards(library, "hive")
    assert {door.kind for board in boards for door in board.doors} == {"sphincter"}
    assert "acid-cell" in {feature.kind for board in boards for feature in board.features}


@pytest.mark.parametrize("name", ["extended", "hive"])
def test_each_set_lays_boards_with_a_key_room_from_the_core_box(library, name):
    cards, supplies = load_tile_set(library, name), load_supplies(library)
    needs = library.load("needs", "deathwing-control-room", Needs)
    for seed in range(12):
        board = lay_board(needs, cards, supplies, Dice(str(seed)))
        assert (len(board.tiles), board.missing) == (8, {})
        assert check_board(board, supplies.shapes, cards) == []


def test_a_card_keeps_its_doors_and_arrows_when_it_turns():
    card = one_card("ao+oo. ....o. ....z.")
    turned = card.turned(1)
    assert (card.size, turned.size) == ((6, 3), (3, 6))
    assert turned.marks == {"door": ((2, 2),)}
    assert turned.arrows == {"in": (2, 0, "north"), "out": (0, 4, "west")}
    assert turned.turned(3) == card


def test_a_players_own_deathwing_cards_replace_ours_and_keep_their_doors():
    rows = [".....X.", "AO+OOOZ", ".....X."]
    card = "tiles:\n- id: 3\n  map: |\n" + "".join(f"    {row}\n" for row in rows)
    library = pack_with(f"id: deathwing\n{card}")
    cards, supplies = load_tile_set(library, "deathwing"), load_supplies(library)
    assert [tile.id for tile in cards.tiles] == [str(n) for n in range(1, 11)]
    boards = (lay_board(Needs(), cards, supplies, Dice(str(seed))) for seed in range(20))
    board, laid = next((b, tile) for b in boards for tile in b.tiles if tile.id == "3")
    ((x, y),) = cards.tiles[2].turned(laid.turns).marks["door"]
    assert (laid.x + x, laid.y + y, 0) in {door.square for door in board.doors}


def test_the_example_geotile_is_built_from_the_core_box(library):
    boards = card_boards(pack_with(library.template("examples/tiles.yaml")), "my-tiles")
    assert (len(boards), boards[-1].missing) == (11, {})


@pytest.mark.parametrize(
    ("rows", "where", "words"),
    [
        ("xoo ..q", "line 5: row 2, column 3", "'q' is not a map letter"),
        ("xoo.oo", "line 4: row 1, column 5", "cut off"),
        ("xoxoo", "line 4: row 1, column 3", "last square of a corridor"),
        ("xoox.", "line 4: row 1, column 4", "short of the edge"),
        ("xo+ ..o", "line 4: row 1, column 3", "wall on each side"),
        ("xok", "line 4: row 1, column 3", "centre of a room"),
        ("aooa", "line 4: row 1, column 4", "second arrow-in"),
        ("xomm", "line 4: row 1, column 3", "cannot be on a card"),
        ("xooo. ..ooo", "line 4: row 1, column 3", "no known section"),
        ("oooo", "line 4: row 1, column 1", "no end is open"),
        ("x" + "o" * 40, "line 4: row 1, column 1", "limit of 40"),
    ],
)
def test_a_faulty_geotile_is_refused_by_row_and_column(rows, where, words):
    with pytest.raises(Refusal, match=f"mine.yaml, {where}: on geotile '1', .*{words}"):
        one_card(rows)


def test_two_geotiles_cannot_share_an_id():
    library = pack_with("tiles:\n- {id: a, map: xox}\n- {id: A, map: xoox}\n")
    with pytest.raises(Refusal, match="line 3: two geotiles"):
        load_tile_set(library, "mine")


def test_our_own_cards_pass_the_check_that_a_pack_brings(hulkgen):
    hulkgen("init", "scenario", "pack")
    made = hulkgen("mission", "any", "--seed", 1, "--pack", "pack", "--json")
    assert json.loads(made.stdout)["options"]["tile_set"] == "wide"
