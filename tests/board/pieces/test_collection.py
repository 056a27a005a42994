from pathlib import Path

import pytest

from hulkgen.board.loading import load_shapes, load_supplies
from hulkgen.board.pieces.collection import Collection, parse_length, parse_table
from hulkgen.errors import Caution, Refusal
from hulkgen.files.dumping import to_yaml
from hulkgen.files.loader import parse_document
from hulkgen.library import Library

# kind: squares, and how many the core box has
CORE_BOX = {
    "straight-2": (2, 4),
    "straight-3": (3, 6),
    "straight-4": (4, 4),
    "straight-5": (5, 4),
    "corner": (3, 5),
    "tee": (4, 8),
    "cross": (5, 6),
    "room-1": (10, 1),
    "room-2": (11, 3),
    "room-3": (12, 2),
    "room-long": (13, 1),
}
COUNTS = {kind: count for kind, (_, count) in CORE_BOX.items()}


def owned(text):
    Path("mine.yaml").write_text(text)
    return load_supplies(Library(), "mine.yaml").collection


def pack_with(name, text):
    Path("pack", name).parent.mkdir(parents=True)
    Path("pack", name).write_text(text)
    return Library(["pack"])


def test_the_core_box_has_44_sections_and_19_doors(library):
    supplies = load_supplies(library)
    assert supplies.collection == Collection(COUNTS, 19, 30, None)
    assert sum(COUNTS.values()) == 44
    for kind, (squares, _) in CORE_BOX.items():
        assert len(supplies.shapes[kind].squares) == squares


def test_every_key_of_a_collection_is_optional(library):
    with pytest.warns(Caution, match="lists nothing"):
        assert owned("") == load_supplies(library).collection
    assert owned("doors: 3") == Collection(COUNTS, 3)


def test_a_section_that_is_not_listed_keeps_its_core_box_count():
    assert owned("sections: {Cross: 0, Room_4: '2'}").sections == COUNTS | {"cross": 0, "room-4": 2}


def test_a_player_can_say_that_his_list_is_all_he_has():
    sections = owned("sections: {tee: 2}\nunlisted: none").sections
    assert {kind: count for kind, count in sections.items() if count} == {"tee": 2}


def test_a_list_that_looks_whole_is_told_what_was_added_to_it():
    listed = {kind: count for kind, count in COUNTS.items() if kind != "room-long"}
    with pytest.warns(Caution, match="room-long.*unlisted: none"):
        owned(f"sections: {listed}")


def test_the_example_collection_is_the_core_box(library):
    example = owned(library.template("examples/collection.yaml"))
    assert {kind: count for kind, count in example.sections.items() if count} == COUNTS
    assert (example.doors, example.square, example.miniatures) == (19, 30, None)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("sections: {cornor: 2}", "Did you mean 'corner'"),
        ("sections: {doors: 2}", "line of its own"),
        ("sections: {tee: -1}", "The least is 0"),
        ("section: {tee: 1}", "Did you mean 'sections'"),
        ("square: wide", "not a length"),
        ("square: 3", "cannot be 3 mm"),
    ],
)
def test_a_faulty_collection_is_refused_at_its_line(text, words):
    with pytest.raises(Refusal, match=f"mine.yaml, line 2: .*{words}"):
        owned(f"doors: 19\n{text}")


def test_a_collection_can_be_stored_and_read_again():
    mine = owned("sections: {tee: 0}\nsquare: 1.25in\nminiatures: {Storm Bolter: 6}")
    assert (mine.square, mine.miniatures) == (31.75, {"storm-bolter": 6})
    assert parse_document(to_yaml(mine), "ledger").value(Collection) == mine
    assert owned(to_yaml(mine)) == mine


def test_a_collection_in_a_pack_is_found_by_its_id():
    library = pack_with("collections/club.yaml", "doors: 40")
    assert load_supplies(library, "club").collection.doors == 40


@pytest.mark.parametrize("text", ["30mm", "30 mm", "3cm", "3,0 CM", "30", "0.03m"])
def test_a_square_is_measured_as_people_type_it(text):
    assert parse_length(text) == 30


@pytest.mark.parametrize(
    "text", ["120x90cm", "120 x 90 cm", "120cm×90cm", "1.2x0.9m", "1,2m X 90cm", "1200*900mm"]
)
def test_a_metric_table_is_measured_as_people_type_it(text):
    assert parse_table(text) == (1200, 900)


@pytest.mark.parametrize(
    "text", ["4x3ft", "4'x3'", "4’ x 3’", "48x36in", '48"x36"', "4 by 3 feet", "4'0\" x 36 in."]
)
def test_an_imperial_table_is_measured_as_people_type_it(text):
    assert parse_table(text) == (1219.2, 914.4)


@pytest.mark.parametrize("text", ["", "big", "120x90", "120cm", "1x2x3m", "0x90cm", "4x3cubits"])
def test_a_table_size_that_is_not_plain_is_refused(text):
    with pytest.raises(Refusal, match="120x90cm"):
        parse_table(text)


def test_a_board_can_lie_either_way_round_on_the_table(library):
    fits = load_supplies(library, table="120x90cm").fits_table
    assert fits(40, 30) and fits(30, 40)
    assert not fits(41, 30) and not fits(31, 31)


def test_a_pack_can_add_a_section():
    text = "sections:\n- id: bend\n  map: |\n    <oo\n    ..o\n    ..o\n    ..v\n"
    bend = load_shapes(pack_with("sections/mine.yaml", text))["bend"]
    assert bend.ends == ((0, 0, "west"), (1, 2, "south"))


@pytest.mark.parametrize(
    ("id", "row", "words"),
    [
        ("odd", "ooo", "has no end"),
        ("odd", "<o.o>", "more than one piece"),
        ("odd", ">oo>", "no floor behind"),
        ("odd", "xoo>", "cannot be part"),
        ("door", "<oo>", "cannot have the id"),
        ("straight-1", "<oo>", "not the shape"),
    ],
)
def test_a_faulty_section_is_refused_at_its_line(id, row, words):
    library = pack_with("sections/mine.yaml", f"sections:\n- {{id: {id}, map: '{row}'}}")
    with pytest.raises(Refusal, match=f"mine.yaml, line 2: .*{words}"):
        load_shapes(library)


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("corner sections", "corner"),
        ("blind alleys", "shrine"),
        ("Deadends", "shrine"),
        ("tjunctions", "tee"),
        ("T-junction pieces", "tee"),
        ("cross roads", "cross"),
        ("straight3", "straight-3"),
        ("4 square corridors", "straight-4"),
        ("longroom", "room-long"),
        ("room2", "room-2"),
    ],
)
def test_a_section_is_known_by_what_people_call_it(name, kind):
    assert owned(f"sections:\n  {name}: 17\n").sections[kind] == 17


@pytest.mark.parametrize("indent", ["sections:\n  ", "doors: 9\n"])
@pytest.mark.parametrize(
    ("line", "kind"), [("corridors: 20", "straight-3"), ("Rooms: 6", "room-long")]
)
def test_a_count_of_several_kinds_is_told_the_kinds(indent, line, kind):
    with pytest.raises(Refusal, match=f"line 2: .*several kinds.*{kind}"):
        owned(indent + line)
