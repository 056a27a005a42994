from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from benchmarks.survey import as_json, faults, measures
from hulkgen.board.check.checker import check_board
from hulkgen.board.placement.corridors import move_corridors
from hulkgen.board.placement.deployment import deploy
from hulkgen.errors import Refusal
from laying import CORE_BOX, lay, owning

BOARDS = [lay(seed=seed) for seed in range(6)]
PLENTY = owning({"straight-5": 30})


def squads(*sizes):
    return dict(zip("ABCDEFGHIJKLMNOPQRST", sizes, strict=False))


def test_a_force_that_fits_changes_no_floor():
    board = deploy(BOARDS[0], "marines", squads(3, 5, 2), CORE_BOX)
    assert board.sections == BOARDS[0].sections
    assert [zone.squads for zone in board.zones] == [("A", "C"), ("B",)]


def test_two_squads_of_ten_get_corridors_of_ten_if_there_are_straights():
    for laid in BOARDS:
        board = deploy(laid, "marines", squads(10, 10), PLENTY)
        assert [(len(zone.squares), zone.overflow) for zone in board.zones] == [(10, ())] * 2
        assert [zone.squares[5:] for zone in board.zones] == [zone.squares for zone in laid.zones]


def test_with_no_straight_to_spare_the_rest_stand_in_front():
    used = Counter(section.kind for section in BOARDS[0].sections)
    exact = owning(dict.fromkeys(CORE_BOX.collection.sections, 0) | used)
    board = deploy(BOARDS[0], "marines", squads(8, 5), exact)
    full, other = board.zones
    assert board.sections == BOARDS[0].sections
    assert (len(full.overflow), other.overflow) == (3, ())
    assert sum(abs(a - b) for a, b in zip(full.overflow[0], full.squares[-1], strict=True)) <= 2


@settings(max_examples=40)
@given(st.sampled_from(BOARDS), st.lists(st.integers(1, 10), max_size=9), st.booleans())
def test_any_force_deploys_in_whole_squads_on_a_legal_board(laid, sizes, has_plenty):
    supplies, force = PLENTY if has_plenty else CORE_BOX, squads(*sizes)
    board = deploy(laid, "marines", force, supplies)
    standing = [square for zone in board.zones for square in zone.squares + zone.overflow]
    assert sorted(squad for zone in board.zones for squad in zone.squads) == list(force)
    for zone in board.zones:
        assert len(zone.squares + zone.overflow) >= sum(force[squad] for squad in zone.squads)
    assert len(set(standing)) == len(standing)
    assert {door.square for door in board.doors}.isdisjoint(standing)
    assert (board.tiles, board.doors, board.entries) == (laid.tiles, laid.doors, laid.entries)
    assert supplies.lacking(board.sections) == {}
    assert check_board(board, supplies.shapes) == faults(as_json(board)) == []
    assert deploy(board, "marines", {}, supplies) == laid


def test_lengthened_corridors_stay_on_the_table():
    supplies = owning({"straight-5": 30}, table="90x100cm")
    for seed in range(4):
        board = deploy(lay(seed=seed, supplies=supplies), "marines", squads(20, 20), supplies)
        short, long = sorted(measures(as_json(board))[side] for side in ("width", "height"))
        assert short <= 30 and long <= 33
        assert sum(len(zone.squares + zone.overflow) for zone in board.zones) >= 40


def test_a_force_too_large_for_the_whole_board_is_refused():
    with pytest.raises(Refusal, match=r"no room for .* fewer --points"):
        deploy(lay(cards=1), "marines", squads(*[10] * 12), CORE_BOX)


def test_squads_that_may_split_need_only_enough_squares_in_all():
    laid = lay("contract-revoked")
    assert deploy(laid, "traitors", squads(1, 7, 7), CORE_BOX, whole=False) == laid


def test_a_corridor_that_ends_in_an_entry_is_never_lengthened():
    board = deploy(lay("show-no-mercy"), "traitors", squads(10, 10, 5), PLENTY)
    assert [len(zone.squares + zone.overflow) for zone in board.zones[:2]] == [9, 8]


def test_moving_the_corridors_keeps_the_letters_and_can_be_undone():
    moves = 0
    for laid in BOARDS[:3]:
        held = [zone.end for zone in laid.zones]
        letters = [entry.id for entry in laid.entries] + held
        for asked in combinations(letters, 2):
            try:
                board = move_corridors(laid, asked, CORE_BOX)
            except Refusal as refusal:
                assert "would" in refusal.cause and "There is room at" in refusal.way_out
                continue
            moves += 1
            assert sorted(zone.end for zone in board.zones) == list(asked)
            assert [e.id for e in board.entries] == [x for x in letters if x not in asked]
            assert set(board.entries) >= {e for e in laid.entries if e.id not in asked}
            assert (board.tiles, board.doors) == (laid.tiles, laid.doors)
            assert check_board(board, CORE_BOX.shapes) == []
            assert move_corridors(board, held, CORE_BOX).floor == laid.floor
    assert moves > 40


@pytest.mark.parametrize(
    ("letters", "cause"),
    [(["A"], "2 different letters"), (["a", "A"], "2 different"), (["A", "ZZ"], "'ZZ'.*Choose")],
)
def test_letters_that_make_no_sense_are_refused(letters, cause):
    with pytest.raises(Refusal, match=cause):
        move_corridors(BOARDS[0], letters, CORE_BOX)


def test_rooms_cannot_be_moved_and_a_secured_entry_takes_no_corridor():
    with pytest.raises(Refusal, match="no corridors that can be moved"):
        move_corridors(lay("hold-tight"), ["A", "B"], CORE_BOX)
    first, *others = BOARDS[0].entries
    board = structs.replace(BOARDS[0], entries=(structs.replace(first, secured=True), *others))
    with pytest.raises(Refusal, match="'A': it is not a free open end"):
        move_corridors(board, ["A", "B"], CORE_BOX)
