import json
from collections import Counter
from pathlib import Path

import pytest

from hulkgen.app.home.settings import load_settings
from hulkgen.board.loading import load_collection, load_shapes
from hulkgen.errors import Caution, Refusal
from hulkgen.library import Library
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


def owned(*texts):
    """Each text is a file's, or the id of a box."""
    names = [f"{place}.yaml" if ":" in text else text for place, text in enumerate(texts)]
    for name, text in zip(names, texts, strict=True):
        if name != text:
            Path(name).write_text(text)
    return load_collection(Library(), tuple(names))


@pytest.mark.parametrize(
    ("texts", "crossroads", "corners", "doors"),
    [
        (["core-box", "box-2009"], 6 + 8, 5 + 6, 19 + 20),
        (["box-1996", "Box 1996"], 0, 12, 40),
        (["box-2009", "sections: {cross: 1}"], 9, 6, 20),
        (["sections: {cross: 1}", "sections: {crossroads: 2}", "doors: 4"], 3, 5, 23),
        (["boxes: 2"], 12, 10, 38),
        (["boxes: 2\nunlisted: none\nsections: {cross: 1}\ndoors: 3"], 2, 0, 6),
        (["boxes: 2\nunlisted: box-2009"], 16, 12, 40),
        (["unlisted: box-2009\nsections: {cross: 7}"], 7, 6, 20),
        (["box-1996", "boxes: 2"], 12, 16, 58),
        (["box-1996", "boxes: 3\nsections: {cross: 1}"], 3, 6, 20),
    ],
)
def test_collections_add_up(texts, crossroads, corners, doors):
    total = owned(*texts)
    assert (total.sections["cross"], total.sections["corner"]) == (crossroads, corners)
    assert total.doors == doors


def test_miniatures_add_up_however_they_are_spelt():
    miniatures = owned("box-2009", "miniatures: {Flamers: 1, captain: 1}").miniatures
    assert (miniatures["flamer"], miniatures["captain"], sum(miniatures.values())) == (2, 1, 14)


def test_the_first_collection_sets_the_square():
    assert owned("square: 1in", "box-2009").square == 25.4
    with pytest.warns(Caution, match="1.yaml, line 2.*one size"):
        assert owned("box-2009", "doors: 1\nsquare: 1in").square == 30


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("unlisted: box-2090", "line 1.*no box.*box-2009"),
        ("boxes: 0", "line 1.*least is 1"),
        ("boxes: 2\ndoors: 9000", "adds up to 18000"),
    ],
)
def test_a_sum_that_cannot_be_is_refused(text, words):
    with pytest.raises(Refusal, match=words):
        owned(text)


def test_a_box_that_we_lack_is_refused_with_those_that_we_have():
    with pytest.raises(Refusal, match=r"no box or file 'box-2014'.*box-2009, box-1996"):
        owned("box-2014")


def test_a_mission_keeps_every_collection_and_says_what_is_a_guess(hulkgen):
    Path("extra.yaml").write_text("sections: {cross: 3}")
    flags = ["--collection", "box-1996", "--collection", "extra.yaml"]
    result = hulkgen("mission", "raid", "--seed", 1, *flags, "--json")
    mission = json.loads(result.stdout)
    assert mission["options"]["collection"] == ["box-1996", "extra.yaml"]
    assert mission["collection"]["sections"]["cross"] == 3
    assert " ".join(flags) in mission["command"]
    assert "is our guess" in result.stderr

    Path("saved.yaml").write_text(result.stdout)
    Path("extra.yaml").unlink()
    again = hulkgen("mission", "--from", "saved.yaml", "--reroll", "board", "--json")
    assert json.loads(again.stdout)["collection"] == mission["collection"]


def test_settings_can_name_boxes_and_files_beside_them():
    Path("home").mkdir()
    Path("home/settings.yaml").write_text("collection: [box-2009, extra.yaml]")
    Path("home/extra.yaml").write_text("doors: 2")
    settings = load_settings(Path("home/settings.yaml"))
    assert load_collection(Library(), settings.collection).doors == 22
