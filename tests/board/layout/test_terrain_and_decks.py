import pytest
from msgspec import structs

from benchmarks.survey import as_json, faults, measures, squares_of, walk, zones
from hulkgen.board.squares import bounds
from hulkgen.errors import Refusal
from laying import boards, lay, owning

SOLID = ("crate", "bulkhead", "cryo-tank")


def features(board, *kinds):
    return [feature for feature in board["features"] if feature["kind"] in kinds]


def is_all_in_reach(board, *kinds):
    """Whether Marines can walk everywhere without entering a square that has such a feature."""
    shut = {tuple(feature["square"]) for feature in features(board, *kinds)}
    reached = walk(board, squares_of(zones(board, "deployment"))[:1], shut)
    return set(reached) == set(squares_of(board["sections"])) - shut


def test_terrain_changes_nothing_else_and_shuts_nothing_off():
    kinds = set()
    for seed in range(15):
        bare, board = lay(seed=seed), lay(seed=seed, terrain=True)
        marked = {s for zone in board.zones for s in zone.squares}
        marked |= {thing.square for thing in board.doors + board.entries}
        squares = [feature.square for feature in board.features]
        assert structs.replace(board, features=()) == bare
        assert marked.isdisjoint(squares) and len(set(squares)) == len(squares) >= 4
        assert is_all_in_reach(as_json(board), *SOLID)
        kinds |= {feature.kind for feature in board.features}
    assert kinds == {"crate", "rubble", "bulkhead", "cryo-tank", "chute"}


def test_terrain_adds_no_tanks_to_a_raid():
    for board in boards("deathwing-cryo-tanks", terrain=True):
        assert len(features(board, "cryo-tank")) == 2


@pytest.mark.parametrize("decks", [2, 3])
def test_decks_share_the_core_box_and_are_joined_by_ladders_that_line_up(decks):
    for board in boards("deathwing-cryo-tanks", 8, decks=decks, terrain=True):
        floor = set(squares_of(board["sections"]))
        climbs = {(tuple(f["square"]), tuple(f["to"])) for f in features(board, "ladder")}
        falls = {(tuple(f["square"]), tuple(f["to"])) for f in features(board, "pitfall")}
        assert faults(board) == [] and measures(board)["lacking"] == 0
        assert {square[2] for square in floor} == set(range(decks))
        assert len(climbs) == 4 * (decks - 1) and climbs == {(to, at) for at, to in climbs}
        assert {at[2] for at, _ in falls} == set(range(decks - 1))
        assert all(to == (x, y, deck + 1) and to in floor for (x, y, deck), to in falls)
        assert all(to[:2] == at[:2] and abs(to[2] - at[2]) == 1 for at, to in climbs)
        # So no Marine has to risk a pitfall, and one who falls can walk on to his goal.
        assert is_all_in_reach(board, *SOLID, "pitfall")


def test_the_key_room_is_never_on_a_deck_where_the_marines_start():
    for board in boards("deathwing-control-room", decks=2):
        starts = {square[2] for square in squares_of(zones(board, "deployment"))}
        assert squares_of(zones(board, "objective"))[0][2] not in starts


def test_decks_lie_side_by_side_on_the_table():
    for seed in range(4):
        board = lay(seed=seed, supplies=owning(table="150x90cm"), decks=2)
        sizes = [bounds([s for s in board.floor if s[2] == deck])[2:] for deck in (0, 1)]
        assert sum(min(size) for size in sizes) < 50


def test_each_deck_needs_a_card():
    with pytest.raises(Refusal, match="3 decks need at least 3 geotiles"):
        lay(cards=2, decks=3)
