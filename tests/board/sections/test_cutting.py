from collections import Counter
from functools import cache
from itertools import product

import pytest

from hulkgen.board.check.checker import check_board
from hulkgen.board.loading import load_supplies
from hulkgen.board.model import STEP, Board, Section
from hulkgen.board.pieces.collection import Collection, Supplies
from hulkgen.board.pieces.shapes import Shape
from hulkgen.board.sections.cutting import cut_sections
from hulkgen.board.sections.straights import cut_runs
from hulkgen.board.squares import End, neighbours, turn_facing
from hulkgen.dice import Dice


@pytest.fixture
def core(library):
    return load_supplies(library)


def owning(core, sections):
    return Supplies(core.shapes, Collection(sections, 19))


def floor_of(rows):
    return {(x, y, 0) for y, row in enumerate(rows.split()) for x, c in enumerate(row) if c != "."}


def cut(rows, supplies, open_ends=(), **more):
    sections, missing = cut_sections(floor_of(rows), open_ends, supplies, **more)
    assert sorted(s for section in sections for s in section.squares) == sorted(floor_of(rows))
    return Counter(section.kind for section in sections), missing


def build_at_random(dice, shapes, box):
    """Lay a box's sections end to end as a player would. Gives the floor and what was used."""
    floor, ends, used = set(), [], Counter()
    for kind in dice.shuffled(list(Counter(box).elements())):
        for _ in range(20):
            shape = shapes[kind].turned(dice.below(4))
            x, y, facing = dice.pick(ends) if ends else (0, 0, "east")
            fitting = [end for end in shape.ends if end.facing == turn_facing(facing, 2)]
            if not fitting:
                continue
            end = dice.pick(fitting)
            left, top = x + STEP[facing][0] - end.x, y + STEP[facing][1] - end.y
            squares = {(left + a, top + b, 0) for a, b in shape.squares}
            own = [(left + a, top + b, way) for a, b, way in shape.ends]
            joins = [
                ((*square[:2], way), (*other[:2], turn_facing(way, 2)))
                for square in sorted(squares)
                for way, other in zip(STEP, neighbours(square), strict=True)
                if other in floor
            ]
            if not squares & floor and all(a in own and b in ends for a, b in joins):
                floor |= squares
                ends = [end for end in ends + own if not any(end in join for join in joins)]
                used[kind] += 1
                break
    return floor, used


def is_legal(sections, shapes):
    return not check_board(Board((), sections, (), (), (), ()), shapes)


def test_whatever_the_core_box_builds_is_cut_back_into_the_core_box(core):
    for seed in range(120):
        floor, _ = build_at_random(Dice(str(seed)), core.shapes, core.collection.sections)
        sections, missing = cut_sections(floor, (), core)
        assert not missing, seed
        assert {square for section in sections for square in section.squares} == floor
        assert is_legal(sections, core.shapes)


def test_whatever_a_collection_of_any_shapes_builds_is_cut_back_into_it(core):
    for seed in range(120):
        dice = Dice(str(seed))
        box = {kind: dice.below(3) for kind in core.shapes if kind != "shrine"}
        floor, used = build_at_random(dice, core.shapes, box)
        sections, missing = cut_sections(floor, (), owning(core, dict(used)))
        assert not missing, seed
        assert is_legal(sections, core.shapes)


def fewest_lacking(runs, stock):
    """By trying everything."""

    @cache
    def lacking(runs, left):
        if not runs:
            return 0
        tries = []
        for n in range(1, min(runs[0], 5) + 1):
            rest = (runs[0] - n, *runs[1:]) if n < runs[0] else runs[1:]
            fewer = tuple(max(0, count - (at == n)) for at, count in enumerate(left, 1))
            tries.append((fewer == left) + lacking(rest, fewer))
        return min(tries)

    return lacking(tuple(runs), tuple(stock[n] for n in range(1, 6)))


def test_as_few_straights_as_possible_are_lacking():
    for seed in range(250):
        dice = Dice(str(seed))
        stock = {n: dice.below(4) if n > 1 or dice.chance(0.3) else 0 for n in range(1, 6)}
        runs = [dice.below(13) + 1 for _ in range(dice.below(8))]
        cuts = cut_runs(runs, stock, 5)
        assert list(map(sum, cuts)) == runs
        used = Counter(length for lengths in cuts for length in lengths)
        assert (used - Counter(stock)).total() == fewest_lacking(runs, stock), seed


@pytest.mark.parametrize("boxes", [2, 3, 10])
def test_several_boxes_used_to_the_last_straight_are_enough(boxes):
    stock = {2: 4 * boxes, 3: 6 * boxes, 4: 4 * boxes, 5: 4 * boxes}
    for seed in range(12):
        dice, runs = Dice(str(seed)), []
        pieces = dice.shuffled(list(Counter(stock).elements()))
        while pieces:
            count = dice.below(3) + 1
            runs.append(sum(pieces[:count]))
            del pieces[:count]
        assert Counter(n for lengths in cut_runs(runs, stock, 5) for n in lengths) == stock, seed


def test_the_longest_straight_is_not_taken_if_it_leaves_a_gap(core):
    assert cut("oooooo", owning(core, {"straight-5": 1, "straight-3": 2})) == (
        {"straight-3": 2},
        {},
    )


def test_of_two_ways_the_one_with_fewer_short_straights_is_taken(core):
    assert cut("o" * 10, core) == ({"straight-5": 2}, {})
    assert cut("o" * 6, core) == ({"straight-3": 2}, {})


def test_junctions_can_touch_and_leave_an_arm_unused(core):
    assert cut(".o..o. oooooo .o....", core) == ({"cross": 1, "tee": 1}, {})


def test_rooms_can_stand_doorway_to_doorway(core):
    assert cut("ooo..ooo oooooooo ooo..ooo ......o.", core) == ({"room-1": 1, "room-2": 1}, {})


def test_one_square_between_junctions_needs_a_straight_of_one(core):
    assert cut("o...o ooooo", core) == ({"corner": 2, "straight-1": 1}, {"straight-1": 1})


@pytest.mark.parametrize(
    "rows",
    [
        "ooo.ooo ooooooo ooo.ooo",  # rooms that share a doorway
        ".o.o. ooooo",  # junctions that share an arm
        "oooo. ooooo oooo. oooo.",  # no room is four by four
        "oooo ooo. ooo.",  # a doorway at a corner
    ],
)
def test_floor_that_no_shape_covers_is_one_unknown_section(core, rows):
    assert cut(rows, core) == ({"unknown": 1}, {"unknown": 1})


def test_unknown_floor_leaves_the_rest_of_the_board_to_real_sections(core):
    kinds, _ = cut("oooo...... oooooooooo oooo.....o oooo......", core)
    assert kinds == {"unknown": 1, "straight-4": 1, "corner": 1}


def test_a_block_that_could_be_a_wide_corridor_is_a_room(core):
    ends = tuple(End(x, y, way) for y in range(3) for x, way in ((0, "west"), (2, "east")))
    wide = Shape("three-wide", "", tuple(product(range(3), repeat=2)), ends)
    supplies = Supplies(core.shapes | {wide.id: wide}, Collection({wide.id: 1}, 0))
    assert cut(".ooo. ooooo .ooo.", supplies)[0] == {"room-2-through": 1}


def test_a_wide_corridor_is_built_from_the_wide_sections_that_are_owned(core):
    rows = "oooooooo oooooooo"
    assert cut(rows, owning(core, {"wide-4": 2})) == ({"wide-4": 2}, {})
    assert cut(rows, owning(core, {"wide-3": 1, "wide-5": 1})) == ({"wide-3": 1, "wide-5": 1}, {})


def test_a_shrine_fills_a_closed_alcove_but_never_an_open_end(core):
    supplies = owning(core, {"shrine": 1, "corner": 1})
    assert cut("o.. ooo", supplies) == ({"corner": 1, "shrine": 1}, {})
    assert cut("o.. ooo", supplies, [(2, 1, 0)])[1] == {"straight-1": 1}


def test_a_fixed_section_is_kept_and_taken_from_the_stock(core):
    fixed = [Section(9, "straight-2", ((0, 0, 0), (1, 0, 0)))]
    supplies = owning(core, {"straight-2": 1, "straight-3": 2})
    assert cut("oooo", supplies, fixed=fixed) == ({"straight-2": 2}, {"straight-2": 1})


def test_the_order_of_the_floor_does_not_change_the_cut(core):
    floor, _ = build_at_random(Dice("order"), core.shapes, dict.fromkeys(core.shapes, 2))
    shuffled = Dice("again").shuffled(sorted(floor))
    assert cut_sections(shuffled, (), core) == cut_sections(sorted(floor), (), core)


def test_a_hive_ship_of_any_shape_lacks_nothing(core):
    kinds, missing = cut(".oo......... oooooooooooo oooo......oo .ooo........", core, style="hive")
    assert (kinds, missing) == ({"hive-chamber": 1, "hive-artery": 1, "hive-fork": 1}, {})
