from hypothesis import given
from hypothesis import strategies as st
from shapely import LineString, box

from hulkgen.board.sight import sight_line


def floor_of(*rows):
    return {(x, y, 0) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "o"}


def test_a_line_down_a_corridor_crosses_each_square_between():
    line = sight_line(floor_of("oooo"), (0, 0, 0), (3, 0, 0))
    assert line == [((1, 0, 0),), ((2, 0, 0),)]


def test_nothing_is_seen_far_round_a_corner():
    floor = floor_of("ooo", "..o", "..o")
    assert sight_line(floor, (0, 0, 0), (2, 1, 0)) is None


def test_a_diagonal_passes_one_wall_but_not_between_two():
    assert sight_line(floor_of("oo", ".o"), (0, 0, 0), (1, 1, 0)) == [((1, 0, 0),)]
    assert sight_line(floor_of("o.", ".o"), (0, 0, 0), (1, 1, 0)) is None


def test_a_diagonal_across_a_room_is_blocked_only_by_both_squares_beside_it():
    [gap] = sight_line(floor_of("oo", "oo"), (0, 0, 0), (1, 1, 0))
    assert set(gap) == {(1, 0, 0), (0, 1, 0)}


def test_sight_stays_on_one_deck():
    assert sight_line({(0, 0, 0), (1, 0, 0), (1, 0, 1)}, (0, 0, 0), (1, 0, 1)) is None


ROOM = {(x, y, 0) for x in range(7) for y in range(7)}
squares = st.sampled_from(sorted(ROOM))


@given(squares, squares)
def test_a_line_crosses_just_the_squares_that_a_ruler_would(viewer, target):
    ruler = LineString([(x + 0.5, y + 0.5) for x, y, _ in (viewer, target)])
    inside = {(x, y, 0) for x, y, _ in ROOM if ruler.intersection(box(x, y, x + 1, y + 1)).length}
    crossed = {gap[0] for gap in sight_line(ROOM, viewer, target) if len(gap) == 1}
    assert crossed == inside - {viewer, target}


@given(st.sets(squares, max_size=20), squares)
def test_every_line_can_be_seen_along_both_ways(walls, viewer):
    floor = ROOM - walls | {viewer}
    seen = {s for s in floor - {viewer} if sight_line(floor, viewer, s) is not None}
    assert seen == {s for s in floor - {viewer} if sight_line(floor, s, viewer) is not None}
