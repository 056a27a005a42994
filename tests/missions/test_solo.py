import pytest
from msgspec.structs import replace

from hulkgen.board.model import Board, Door, Entry, Feature, Section
from hulkgen.errors import Refusal
from hulkgen.missions.generate import generate
from hulkgen.missions.model import Options
from hulkgen.missions.solo import solo_tables

FEATURES = {"c": "crate", "t": "cryo-tank", "b": "bulkhead", "r": "rubble"}


@pytest.fixture(scope="module")
def mission(library):
    return generate(library, Options(solo=True), "solo", "search-and-destroy")


@pytest.fixture
def tables_for(mission):
    """The tables of a map, one list of rows to a deck. Its capital letters are entries."""

    def make(*decks, features=()):
        marks = {
            (x, y, deck): mark
            for deck, rows in enumerate(decks)
            for y, row in enumerate(rows)
            for x, mark in enumerate(row)
            if mark != "."
        }
        board = Board(
            tiles=(),
            sections=(Section(1, "unknown", tuple(marks)),),
            doors=tuple(Door("door", at) for at, mark in marks.items() if mark == "+"),
            entries=tuple(
                Entry(mark, "stealers", at, "north", False)
                for at, mark in marks.items()
                if mark.isupper()
            ),
            zones=(),
            features=(
                *(Feature(FEATURES[mark], at) for at, mark in marks.items() if mark in FEATURES),
                *features,
            ),
        )
        return solo_tables(replace(mission, board=board))

    return make


def post(tables, square):
    return tables.posts[tables.squares.index(square)]


def steps(tables, square):
    return dict(zip(tables.entries, post(tables, square).entries, strict=True))


def lines(tables, square):
    return {tables.squares[line.target]: line for line in post(tables, square).lines}


def test_entries_are_measured_by_the_walk_and_not_as_the_crow_flies(tables_for):
    tables = tables_for(["A.ooooB", "o.o....", "o+o...."])
    assert steps(tables, (2, 0, 0)) == {"A": 6, "B": 4}


def test_an_ambush_is_exactly_six_squares_away(tables_for):
    tables = tables_for(["o" * 15])
    middle = post(tables, (7, 0, 0))
    assert [tables.squares[square][0] for square in middle.ring] == [1, 13]
    assert [tables.squares[square][0] for square in middle.near] == list(range(2, 13))


def test_a_sight_line_names_its_facings_and_the_door_that_would_block_it(tables_for):
    tables = tables_for(["ooo+ooo"])
    line = lines(tables, (0, 0, 0))[6, 0, 0]
    assert set(line.facings) == set("nes")
    assert (tables.squares.index((3, 0, 0)),) in line.gaps


@pytest.mark.parametrize(("mark", "walk"), [("c", 4), ("t", 4), ("b", 2), ("r", 2)])
def test_a_walk_goes_round_crates_and_tanks_but_through_bulkheads(tables_for, mark, walk):
    assert steps(tables_for([f"o{mark}A", "ooo"]), (0, 0, 0)) == {"A": walk}


@pytest.mark.parametrize(("mark", "ever"), [("c", True), ("b", True), ("r", True), ("t", False)])
def test_only_a_tank_blocks_sight_even_when_destroyed(tables_for, mark, ever):
    assert ((7, 0, 0) in lines(tables_for([f"ooo{mark}oooo"]), (0, 0, 0))) == ever


def test_a_marine_can_stand_where_a_crate_was_but_never_on_a_tank(tables_for):
    tables = tables_for(["tcoA"])
    assert steps(tables, (1, 0, 0)) == {"A": 2}
    assert [tables.squares[square] for square in tables.solid] == [(0, 0, 0)]


def test_an_entry_with_no_way_to_it_has_no_distance(tables_for):
    assert steps(tables_for(["oo.A"]), (0, 0, 0)) == {"A": None}


def test_genestealers_climb_pitfalls(tables_for):
    pitfall = Feature("pitfall", (2, 0, 0), to=(2, 0, 1))
    tables = tables_for(["ooo"], ["..ooA"], features=[pitfall])
    assert steps(tables, (0, 0, 0)) == {"A": 5}


def test_squads_deploy_in_their_corridors_facing_the_board(mission):
    tables = solo_tables(mission)
    assert len({stance.square for stance in tables.deployed.values()}) == len(
        mission.sides[0].models
    )
    for squad in mission.sides[0].squads:
        [zone] = [zone for zone in mission.board.zones if squad.id in zone.squads]
        for stance in (tables.deployed[model.id] for model in squad.models):
            assert tables.squares[stance.square] in zone.squares
            assert {stance.facing, zone.facing} in ({"north", "south"}, {"east", "west"})


@pytest.mark.parametrize(("side", "limit"), [(80, "5,000 squares"), (30, "5 sight lines")])
def test_a_vast_open_board_is_refused(tables_for, monkeypatch, side, limit):
    monkeypatch.setattr("hulkgen.missions.solo.MOST_LINES", 5)
    with pytest.raises(Refusal, match=limit):
        tables_for(["o" * side] * side)
