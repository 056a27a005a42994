"""Each named mission's board has what its rulebook refers to."""

from collections import Counter

import pytest

from benchmarks.survey import as_json, faults, measures, squares_of, walk, zones
from hulkgen.board.loading import load_tile_set
from hulkgen.board.squares import ahead
from laying import LIBRARY, boards, lay

LACKING = {
    "contract-revoked": {"hall-2": 1},
    "prolonged-stalking": {"room-4": 1},
    "every-last-one": {"room-2-through": 1},
    "foul-idols": {"shrine": 5},
}


def features(board, kind):
    return [tuple(f["square"]) for f in board["features"] if f["kind"] == kind]


def entries(board, side):
    return [entry for entry in board["entries"] if entry["side"] == side]


def section_at(board, square):
    return next(s for s in board["sections"] if list(square) in s["squares"])


def labelled(board, label):
    return [zone for zone in board["zones"] if zone.get("label") == label]


@pytest.mark.parametrize("needs", LIBRARY.ids("needs"))
def test_each_board_is_legal_and_goes_past_the_core_box_no_more_than_it_must(needs):
    for board in boards(needs, 4):
        assert faults(board) == []
        assert board.get("missing", {}) == LACKING.get(needs, {})
        assert measures(board)["lacking"] == sum(LACKING.get(needs, {}).values())


@pytest.mark.parametrize("tile_set", ["extended", "hive"])
@pytest.mark.parametrize("needs", ["denzarks-hammer", "kill-their-power", "last-stand-leader"])
def test_missions_can_be_laid_with_other_tile_sets(needs, tile_set):
    assert faults(boards(needs, 1, tile_set=tile_set)[0]) == []


def test_contract_revoked_has_four_corridors_and_three_pairs_of_entries_behind_locked_doors():
    for board in boards("contract-revoked", 4):
        corridors = zones(board, "deployment", "traitors")
        assert len(corridors) == 4 and len(squares_of(corridors)) >= 15
        groups = Counter(entry["group"] for entry in entries(board, "marines"))
        assert list(groups.values()) == [2, 2, 2] and len(board["entries"]) == 6
        assert {door["kind"] for door in board["doors"]} == {"locked"}
        assert labelled(board, "Concourse") == zones(board, "deployment", "marines")
        assert labelled(board, "Librarium") == zones(board, "objective") != []


def test_denzarks_hammer_has_two_rooms_of_ten_and_a_bridge_with_one_door():
    for board in boards("denzarks-hammer"):
        doors = [tuple(door["square"]) for door in board["doors"]]
        rooms = zones(board, "deployment", "marines")
        assert [len(set(squares_of([room])) - set(doors)) for room in rooms] == [10, 10]
        (controls,) = features(board, "controls")
        (door,) = set(squares_of([section_at(board, controls)])) & set(doors)
        assert controls in squares_of(labelled(board, "Bridge"))
        assert sorted(abs(a - b) for a, b in zip(controls, door, strict=True)) == [0, 0, 4]


def test_rapid_penetration_has_a_far_exit_that_is_no_entry():
    for board in boards("rapid-penetration"):
        (way_out,) = squares_of(zones(board, "exit", "marines"))
        assert walk(board, squares_of(zones(board, "deployment")))[way_out] >= 18
        assert list(way_out) not in [entry["square"] for entry in board["entries"]]


def test_perimeter_closure_has_four_entries():
    assert {len(board["entries"]) for board in boards("perimeter-closure")} == {4}


def test_prolonged_stalking_starts_in_two_rooms_of_which_the_first_has_four_exits():
    for board in boards("prolonged-stalking"):
        first, second = (section_at(board, z["squares"][0]) for z in zones(board, "deployment"))
        assert first["kind"] == "room-4" and second["kind"].startswith("room")


def test_hold_tight_has_just_three_rooms():
    for board in boards("hold-tight"):
        assert measures(board)["rooms"] == len(zones(board, "deployment", "marines")) == 3


def test_every_last_one_has_eight_rooms_a_chute_and_two_entries_a_side():
    for board in boards("every-last-one"):
        assert measures(board)["rooms"] == len(labelled(board, "Store")) == 8
        assert len(features(board, "chute")) == 1
        ours, theirs = entries(board, "marines"), entries(board, "traitors")
        steps = walk(board, [entry["square"] for entry in ours])
        assert len(ours) == len(theirs) == 2
        assert min(steps[tuple(entry["square"])] for entry in theirs) >= 20


def test_show_no_mercy_has_17_squares_with_the_dark_eldar_behind_them():
    for board in boards("show-no-mercy"):
        corridors = zones(board, "deployment", "traitors")
        behind = [entry["square"] for entry in entries(board, "dark-eldar")]
        assert len(squares_of(corridors)) == 17
        assert behind == [zone["squares"][0] for zone in corridors]
        assert features(board, "relic")[0] in squares_of(zones(board, "objective"))
        assert len(entries(board, "stealers")) >= 5


def test_foul_idols_has_five_small_rooms_and_five_shrines_of_one_square():
    for board in boards("foul-idols"):
        assert [len(zone["squares"]) for zone in zones(board, "deployment", "traitors")] == [9] * 5
        assert [len(section_at(board, s)["squares"]) for s in features(board, "idol")] == [1] * 5
        assert len(entries(board, "harlequins")) == len(board["entries"]) == 2


def test_slow_the_swarm_has_an_entry_for_each_of_five_blips_far_from_the_exits():
    for board in boards("slow-the-swarm"):
        steps = walk(board, squares_of(zones(board, "exit", "tyranids")))
        assert len(entries(board, "tyranids")) >= 5
        assert min(steps[tuple(entry["square"])] for entry in board["entries"]) >= 18
        assert all(len(zone["squares"]) >= 10 for zone in zones(board, "deployment"))


def test_kill_their_power_has_four_generators_that_block_no_way():
    for board in boards("kill-their-power"):
        generators, tombs = features(board, "generator"), zones(board, "deployment", "necrons")
        reached = walk(board, squares_of(zones(board, "deployment", "marines")), generators)
        assert len(generators) == len(tombs) == 4
        assert len(reached) == len(squares_of(board["sections"])) - 4
        assert set(generators).isdisjoint(squares_of(tombs))


def _arrow(tile, way):
    card = next(card for card in load_tile_set(LIBRARY, "deathwing").tiles if card.id == tile.id)
    x, y, facing = card.turned(tile.turns).arrows[way]
    return ahead((tile.x + x, tile.y + y, 0), facing)


def test_a_last_stand_board_runs_from_the_first_in_arrow_to_the_second_out_arrow():
    caches = 0
    for seed in range(40):
        board = lay("last-stand-passage", seed)
        first, second, *third = board.tiles
        way_in, way_out = board.zones[0], board.zones[-1]
        assert (way_in.squares[-1], len(way_in.squares)) == (_arrow(first, "in"), 5)
        assert (way_out.squares[-1], len(way_out.squares)) == (_arrow(second, "out"), 5)
        assert [(t.id, "cache") for t in third] == [("10", f.kind) for f in board.features]
        caches += len(third)
    assert 2 <= caches <= 16  # two cards of ten are drawn


def test_on_the_tenth_board_geotile_10_is_on_the_out_arrow_with_the_leader_in_a_far_corner():
    for seed in range(10):
        board = lay("last-stand-leader", seed)
        _, second, last = board.tiles
        x, y, _ = _arrow(second, "out")
        assert last.id == "10" and 0 <= x - last.x < last.width and 0 <= y - last.y < last.height
        leader, *blips = board.features
        room = sorted(board.zones[1].squares)
        assert {f.square for f in board.features} == {room[0], room[2], room[6], room[8]}
        steps = walk(as_json(board), board.zones[0].squares)
        assert [blip.kind for blip in blips] == ["blip"] * 3
        assert steps[leader.square] == max(steps[square] for square in room)
