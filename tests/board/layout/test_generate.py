from collections import Counter
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import survey
from benchmarks.survey import as_json, faults, measures, squares_of, walk, zones
from hulkgen.board.check.checker import check_board
from hulkgen.board.loading import load_tile_set
from hulkgen.board.sections.cutting import cut_sections
from hulkgen.errors import Refusal
from hulkgen.library import Library
from laying import CORE_BOX, LIBRARY, boards, lay, needs_of, owning

DEATHWING = load_tile_set(LIBRARY, "deathwing")


@pytest.mark.parametrize("needs", ["deathwing", "deathwing-control-room", "deathwing-cryo-tanks"])
def test_every_default_board_is_legal_good_and_new(needs):
    laid = boards(needs, 30)
    assert [survey.shortcomings(board) for board in laid] == [[]] * 30
    assert all(len(board["tiles"]) == 8 for board in laid)
    assert len(set(map(survey.likeness, laid))) == 30


def test_the_survey_passes_whole_missions_and_sees_a_poor_board():
    assert survey.survey(25)
    board = as_json(lay())
    board["doors"] = board["doors"][:2]
    del board["sections"][10]
    assert {"doors 2", "a doorway has no door"} <= set(survey.shortcomings(board))


def test_the_core_box_builds_all_ten_geotiles_and_two_corridors():
    cards = list(enumerate(DEATHWING.tiles))
    floor = [(x + 50 * n, y, 0) for n, card in cards for x, y in card.floor]
    floor += [(x, y, 0) for x in range(5) for y in (-2, -4)]
    assert len(cards) == 10
    assert cut_sections(floor, floor, CORE_BOX)[1] == {}


def test_cards_lie_as_printed_and_never_mirrored():
    for seed in range(10):
        assert check_board(lay(seed=seed), CORE_BOX.shapes, DEATHWING) == []


def test_most_boards_have_a_way_round_through_several_cards():
    def loops_on_single_cards(board):
        return sum(tile["id"] in ("1", "2") for tile in board["tiles"])

    laid = boards("deathwing", 20)
    assert sum(measures(board)["loops"] > loops_on_single_cards(board) for board in laid) >= 17


def test_every_open_end_is_an_entry_or_holds_a_corridor():
    for board in boards("deathwing", 10):
        floor = set(squares_of(board["sections"]))
        cards = {cell for tile in board["tiles"] for cell in survey.cells(tile)}
        tips = set()
        for square in floor & cards:
            behind = [near for near in survey.beside(square) if near in floor]
            front = tuple(2 * a - b for a, b in zip(square, behind[0], strict=True))
            if len(behind) == 1 and front not in cards:
                tips.add(square)
        assert tips == {tuple(entry["square"]) for entry in board["entries"]}


def test_entries_are_lettered_nearest_first_and_then_the_corridors():
    for board in boards("deathwing", 10):
        steps = walk(board, squares_of(zones(board, "deployment")))
        distances = [steps[tuple(entry["square"])] for entry in board["entries"]]
        letters = [e["id"] for e in board["entries"]] + [zone["end"] for zone in board["zones"]]
        assert distances == sorted(distances)
        assert "".join(letters) == ascii_uppercase[: len(letters)]


def test_the_raid_has_its_tanks_in_the_control_room_of_geotile_10():
    for board in boards("deathwing-cryo-tanks"):
        (card,) = [tile for tile in board["tiles"] if tile["id"] == "10"]
        room = set(squares_of(zones(board, "objective")))
        tanks = {tuple(f["square"]) for f in board["features"] if f["kind"] == "cryo-tank"}
        assert len(tanks) == 2
        assert tanks < room < survey.cells(card)


def test_a_seed_gives_one_board():
    assert lay(seed="a") == lay(seed="a") != lay(seed="b")


@pytest.mark.parametrize("cards", range(1, 11))
@pytest.mark.parametrize("needs", ["deathwing", "deathwing-cryo-tanks"])
def test_any_number_of_cards_gives_a_board_with_corridors_and_entries(needs, cards):
    for board in boards(needs, 2, cards=cards):
        assert faults(board) == []
        assert len(board["tiles"]) == cards
        assert len(zones(board, "deployment")) == 2
        assert len(board["entries"]) >= (5 if cards >= 4 else cards)
        assert measures(board)["lacking"] == 0


def test_needs_with_only_a_number_of_cards_have_the_usual_corridors_and_entries():
    board = lay("cards: 6")
    assert (len(board.tiles), len(board.zones)) == (6, 2)
    assert {entry.side for entry in board.entries} == {"stealers"}


@settings(max_examples=20)
@given(
    changes=st.fixed_dictionaries({kind: st.integers(-2, 1) for kind in survey.CORE_BOX}),
    doors=st.integers(0, 19),
    allowed=st.integers(0, 3),
    cards=st.integers(3, 7),
    sides=st.tuples(st.integers(75, 150), st.integers(75, 150)),
)
def test_boards_stay_inside_the_collection_and_on_the_table(changes, doors, allowed, cards, sides):
    owned = Counter(survey.CORE_BOX)
    owned.update(changes)
    owned = {kind: max(0, count) for kind, count in owned.items()}
    supplies = owning(owned, doors, "{}x{}cm".format(*sides), allowed)
    try:
        board = as_json(lay(supplies=supplies, cards=cards))
    except Refusal as refusal:
        assert "--allow-missing" in refusal.way_out or "--table" in refusal.way_out
        return
    lacking = Counter(section["kind"] for section in board["sections"]) - Counter(owned)
    size = sorted(measures(board)[side] * 3 for side in ("width", "height"))
    assert faults(board) == []
    assert lacking == board.get("missing", {})
    assert lacking.total() <= allowed
    assert len(board["doors"]) <= doors
    assert size[0] <= min(sides) and size[1] <= max(sides)


@pytest.mark.parametrize("table", ["120x90cm", "90x120cm", "90x90cm"])
def test_a_board_on_a_small_table_is_still_good(table):
    for board in boards("deathwing-control-room", 4, supplies=owning(table=table)):
        assert survey.shortcomings(board) == []
        assert min(measures(board)["width"], measures(board)["height"]) <= 30


@pytest.mark.parametrize(
    ("supplies", "cause", "way_out"),
    [
        (owning(table="50x50cm"), "room on the table", "--table"),
        (owning({"corner": 0}), "too few 'Corner'", "--allow-missing"),
        (owning({f"straight-{n}": 1 for n in (2, 3, 4)}), "too few straight", "--allow-missing"),
    ],
)
def test_a_refusal_names_the_demand_and_a_number_of_cards_that_works(supplies, cause, way_out):
    with pytest.raises(Refusal, match=cause) as refused:
        lay(supplies=supplies)
    assert way_out in refused.value.way_out
    cards = int(refused.value.way_out.rstrip(".").split()[-1])
    assert len(lay(supplies=supplies, cards=cards).tiles) == cards


def test_missing_sections_are_used_only_when_allowed():
    with pytest.raises(Refusal, match="too few 'Room, one doorway'"):
        lay("deathwing-control-room", supplies=owning({"room-1": 0}))
    board = lay("deathwing-control-room", supplies=owning({"room-1": 0}, allow_missing=1))
    assert board.missing == {"room-1": 1}


def test_more_cards_than_the_set_has_are_refused():
    with pytest.raises(Refusal, match="--cards 10 or fewer"):
        lay(cards=11)


def test_a_demand_that_no_board_meets_is_named():
    with pytest.raises(Refusal, match=r"\(Vault\), at least 200 steps from the start"):
        lay("{cards: 1, objectives: [{place: room, label: Vault, steps: 200}]}")


def test_the_extended_set_gives_good_boards_from_the_core_box():
    for board in boards("deathwing-control-room", tile_set="extended"):
        assert faults(board) == []
        assert all(survey.GOOD[k][0] <= n <= survey.GOOD[k][1] for k, n in measures(board).items())


def test_a_hive_ship_has_sphincters_and_needs_no_sections():
    nothing = owning(dict.fromkeys(survey.CORE_BOX, 0), doors=0)
    laid = [lay("deathwing-cryo-tanks", seed, nothing, tile_set="hive") for seed in range(4)]
    assert {door.kind for board in laid for door in board.doors} == {"sphincter"}
    assert all(board.missing == {} and board.style == "hive" for board in laid)
    assert any(feature.kind == "acid-cell" for board in laid for feature in board.features)


def test_a_players_own_cards_keep_their_doors_and_marks(tmp_path):
    card = "  - id: {}\n    map: |\n" + "      ....x....\n      ....o....\n      xo+ooorox\n"
    cards = "".join(card.format(name) for name in "abc")
    (tmp_path / "own.yaml").write_text(f"kind: tiles\ntiles:\n{cards}")
    board = lay(library=Library([tmp_path]), tile_set="own", cards=3)
    rubble = [feature.square for feature in board.features if feature.kind == "rubble"]
    doors = [door.square for door in board.doors]
    assert len(rubble) == 3
    assert all(any(abs(x - a) + abs(y - b) == 4 for a, b, _ in doors) for x, y, _ in rubble)


def test_doors_never_stand_on_entries_or_in_corridors_for_deployment():
    for seed in range(10):
        board = lay(seed=seed)
        kept = [entry.square for entry in board.entries] + [
            s for z in board.zones for s in z.squares
        ]
        doors = [door.square for door in board.doors]
        assert set(kept).isdisjoint(doors)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cards: 0", "cannot be 0"),
        ("deployment: [{place: corridor}]", "needs a 'side'"),
        ("deployment: []", "needs a 'count'"),
        ("objectives: [{place: room, steps: [9, 3]}]", "put the least first"),
        ("objectives: [{place: room, card: hold}]", "no card 'hold'"),
        ("objectives: [{place: key-room, count: 2}]", "only one key-room"),
        ("exits: [{place: end, holds: 4}]", "are for rooms"),
        ("features: [{kind: relic, room: Vault}]", "no room has the label"),
        ("features: [{kind: relic}]", "give either a 'room'"),
        ("entries: [{side: a}, {side: b}]", "only one side"),
        ("entries: [{count: 5, map_sides: 3}]", "that it divides"),
    ],
)
def test_needs_that_make_no_sense_are_refused_at_their_line(text, cause):
    with pytest.raises(Refusal, match=f"needs.yaml, line 1: .*{cause}"):
        needs_of(text)
