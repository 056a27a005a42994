import pytest
from msgspec.structs import replace

from hulkgen.board.check.checker import check_board
from hulkgen.board.drawn.opening import drawn_board
from hulkgen.board.loading import load_shapes, load_supplies
from hulkgen.board.model import Board, Door, Entry, Feature, LaidTile, Section, Zone
from hulkgen.board.pieces.geotiles import Geotile, TileSet
from hulkgen.files.loader import parse_document


def squares(*cells):
    return tuple((x, y, 0) for x, y in cells)


#      0123456789
#   0  ...A...ooo
#   1  mmooo.+ooo     with a straight of one at 5, 1
#   2  .......ooo
TEE = Section(2, "tee", squares((3, 0), (2, 1), (3, 1), (4, 1)))
INSIDE = squares(*((x, y) for x in (7, 8, 9) for y in (0, 1, 2)))
SOUND = Board(
    tiles=(LaidTile("1", 2, 0, 0, 4, 3, 0), LaidTile("2", 6, 0, 0, 4, 3, 0)),
    sections=(
        Section(1, "straight-2", squares((0, 1), (1, 1))),
        TEE,
        Section(3, "straight-1", squares((5, 1))),
        Section(4, "room-1", (*INSIDE, (6, 1, 0))),
    ),
    doors=(Door("door", (6, 1, 0)),),
    entries=(Entry("A", "stealers", (3, 0, 0), "north", False),),
    zones=(
        Zone("1", "deployment", "marines", squares((0, 1), (1, 1))),
        Zone("2", "objective", None, INSIDE),
    ),
    features=(),
)


def adding(**parts):
    return replace(SOUND, **{key: (*getattr(SOUND, key), part) for key, part in parts.items()})


def changing(key, at, **changes):
    parts = list(getattr(SOUND, key))
    parts[at] = replace(parts[at], **changes)
    return replace(SOUND, **{key: tuple(parts)})


@pytest.fixture
def check(library):
    def codes(board, *args, **kwargs):
        problems = check_board(board, load_shapes(library), *args, **kwargs)
        return {(problem.code, problem.square and problem.square[:2]) for problem in problems}

    return codes


def test_a_sound_board_has_no_problems(check):
    assert check(SOUND) == set()


DAMAGED = [
    (changing("tiles", 1, id="1"), "card-repeated", (6, 0)),
    (changing("tiles", 1, turns=4), "card-turn", (6, 0)),
    (changing("tiles", 0, width=5), "cards-overlap", (6, 0)),
    (changing("sections", 0, id=2), "section-repeated", (3, 0)),
    (changing("sections", 1, kind="straight-4"), "section-shape", (3, 0)),
    (changing("sections", 1, kind="cross"), "section-shape", (3, 0)),
    (changing("sections", 1, squares=(*TEE.squares, (3, 1, 0))), "section-shape", (3, 0)),
    (changing("sections", 1, kind="hive-fork"), "section-kind", (3, 0)),
    (changing("sections", 1, kind="unknown"), "unknown-floor", (3, 0)),
    (adding(sections=Section(5, "straight-1", squares((1, 1)))), "sections-overlap", (1, 1)),
    (adding(sections=Section(5, "straight-2", squares((3, 2), (3, 3)))), "wall-touched", (3, 1)),
    (adding(sections=Section(5, "straight-2", squares((10, 3), (11, 3)))), "cut-off", (10, 3)),
    (changing("entries", 0, square=(3, 5, 0)), "entry-off-floor", (3, 5)),
    (changing("entries", 0, facing="south"), "entry-not-open", (3, 0)),
    (replace(changing("entries", 0, facing="east"), tiles=()), "entry-not-open", (3, 0)),
    (changing("entries", 0, square=(8, 0, 0)), "entry-not-open", (8, 0)),
    (adding(tiles=LaidTile("3", 0, -3, 0, 5, 3, 0)), "entry-faces-card", (3, 0)),
    (adding(entries=replace(SOUND.entries[0], id="B")), "entry-repeated", (3, 0)),
    (changing("doors", 0, square=(6, 2, 0)), "door-off-floor", (6, 2)),
    (changing("doors", 0, square=(8, 1, 0)), "door-without-walls", (8, 1)),
    (changing("doors", 0, kind="hatch"), "door-kind", (6, 1)),
    (adding(doors=SOUND.doors[0]), "square-taken", (6, 1)),
    (adding(features=Feature("crate", (6, 1, 0))), "square-taken", (6, 1)),
    (adding(features=Feature("rubble", (0, 0, 0))), "feature-off-floor", (0, 0)),
    (adding(features=Feature("ladder", (8, 1, 0), to=(8, 1, 1))), "ladder-unmatched", (8, 1)),
    (adding(features=Feature("pitfall", (8, 1, 0), to=(8, 1, 1))), "pitfall-unmatched", (8, 1)),
    (adding(features=Feature("cryo-tank", (5, 1, 0))), "unreachable", (7, 0)),
    (changing("zones", 0, overflow=squares((2, 2))), "zone-off-floor", (2, 2)),
    (changing("zones", 0, squares=()), "zone-empty", None),
    (adding(zones=SOUND.zones[1]), "zone-repeated", (7, 0)),
    (adding(zones=Zone("3", "deployment", "traitors", squares((1, 1)))), "zones-overlap", (1, 1)),
    (replace(SOUND, sections=()), "no-floor", None),
]


@pytest.mark.parametrize(("board", "code", "cell"), DAMAGED, ids=[case[1] for case in DAMAGED])
def test_each_kind_of_damage_is_found_at_its_square(check, board, code, cell):
    assert check(board) == {(code, cell)}


def test_every_problem_is_reported_and_not_only_the_first(check):
    board = replace(changing("tiles", 1, id="1"), doors=(Door("door", (8, 1, 0)),))
    assert {code for code, _ in check(board)} == {"card-repeated", "door-without-walls"}


def test_a_straight_of_one_cannot_serve_as_a_corner(check):
    pieces = [((0, 0), (1, 0)), ((2, 0),), ((2, 1), (2, 2))]
    sections = [Section(n, f"straight-{len(p)}", squares(*p)) for n, p in enumerate(pieces)]
    assert check(Board((), tuple(sections), (), (), (), ())) == {("wall-touched", (2, 0))}


def test_corridors_cannot_lie_side_by_side(check):
    sections = [Section(y, "straight-2", squares((0, y), (1, y))) for y in (0, 1)]
    assert {code for code, _ in check(Board((), tuple(sections), (), (), (), ()))} == {
        "wall-touched"
    }


def test_a_card_can_be_turned_but_never_mirrored(check):
    card = Geotile("1", "", (2, 3), ((0, 0), (0, 1), (0, 2), (1, 2)), (), {}, {})
    cards = TileSet("cards", "", "hulk", (card,))

    def laid(corner, straight):
        sections = (
            Section(1, "corner", squares(*corner)),
            Section(2, "straight-1", squares(straight)),
        )
        return Board((LaidTile("1", 0, 0, 0, 3, 2, 1),), sections, (), (), (), ())

    assert check(laid([(0, 1), (0, 0), (1, 0)], (2, 0)), cards) == set()
    assert check(laid([(2, 1), (2, 0), (1, 0)], (0, 0)), cards) == {("card-floor", (0, 0))}


@pytest.mark.parametrize("kind", ["crate", "bulkhead"])
def test_what_can_be_broken_may_bar_the_way_unless_routes_must_be_open(check, kind):
    board = adding(features=Feature(kind, (5, 1, 0)))
    assert check(board) == set()
    assert check(board, open_routes=True) == {("unreachable", (7, 0))}


@pytest.mark.parametrize("kind", ["cryo-tank", "idol", "generator", "cache"])
def test_what_can_never_be_cleared_may_not_bar_a_corridor(check, kind):
    assert check(adding(features=Feature(kind, (5, 1, 0)))) == {("unreachable", (7, 0))}


@pytest.mark.parametrize("kind", ["idol", "generator", "cache"])
def test_a_goal_that_fills_its_square_is_reached_from_beside_it(check, kind):
    board = adding(features=Feature(kind, (9, 0, 0)))
    assert check(board) == set()
    tanks = [Feature("cryo-tank", square) for square in squares((8, 0), (9, 1))]
    assert check(replace(board, features=(*board.features, *tanks))) == {("unreachable", (9, 0))}


def test_tanks_in_a_room_leave_it_in_reach(check):
    assert check(adding(features=Feature("cryo-tank", (9, 0, 0))), open_routes=True) == set()


def two_decks(library, upper, lower):
    text = f"legend: {{e: exit}}\ndecks:\n- {upper}\n- {lower}\n"
    return drawn_board(parse_document(text, "decks.yaml"), load_supplies(library)).board


def test_no_fall_may_cut_the_marines_off_from_their_goal(library, check):
    assert check(two_decks(library, "mmpoe", "ooooo")) == {("no-way-back", (4, 0))}
    assert check(two_decks(library, "mmple", "ooolo")) == set()


def test_a_goal_can_lie_at_the_bottom_of_a_pitfall(library, check):
    assert check(two_decks(library, "mmpoo", "ooooe")) == set()


def test_the_two_ends_of_a_ladder_must_line_up(library, check):
    found = check(two_decks(library, "mmloo", "ooolo"))
    assert {("ladder-unmatched", (2, 0)), ("ladder-unmatched", (3, 0))} < found
