from collections import Counter

import pytest

from hulkgen.board.loading import load_collection, load_shapes
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.missions.scenario import rolled_scenarios

# corridors, rooms, crossroads, T-junctions, corners, dead ends, doors
PUBLISHED = {"box-2009": (24, 10, 8, 8, 6, 4, 20), "box-1996": (20, 6, 0, 8, 6, 4, 20)}


@pytest.mark.parametrize("box", PUBLISHED)
def test_a_built_in_box_has_the_published_counts(library, box):
    owned, shapes = load_collection(library, box), load_shapes(library)
    corridors = sum(n for kind, n in owned.sections.items() if shapes[kind].is_straight)
    rooms = sum(n for kind, n in owned.sections.items() if shapes[kind].is_room)
    others = [owned.sections[kind] for kind in ("cross", "tee", "corner", "shrine")]
    assert (corridors, rooms, *others, owned.doors) == PUBLISHED[box]


def test_the_2009_box_has_twelve_terminators(library):
    assert sum(load_collection(library, "box-2009").miniatures.values()) == 12


@pytest.mark.parametrize("box", PUBLISHED)
@pytest.mark.filterwarnings("ignore:this board falls short")
def test_each_of_the_six_scenarios_is_built_from_a_box(library, box):
    owned = load_collection(library, box)
    for scenario in rolled_scenarios(library):
        board = generate(library, Options(collection=box), "1", scenario).board
        assert not Counter(section.kind for section in board.sections) - Counter(owned.sections)
        assert len(board.doors) <= owned.doors
