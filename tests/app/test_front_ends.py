"""The command line and the API are two ways to the same jobs."""

import ast
import re
from pathlib import Path

import pytest

import hulkgen as api

SOURCE = Path(api.__file__).parent

REFUSED = [
    {"board": "board.yaml", "cards": 4},
    {"board": "board.yaml", "tile_set": "hive"},
    {"board": "board.yaml", "decks": 2},
    {"board": "gone.yaml"},
    {"points": 500},
    {"points": 1},
    {"army": "squats"},
    {"cards": 500},
    {"table": "large"},
    {"table": "20x20cm"},
    {"deploy": ["A", "A", "A"]},
    {"enemy_points": 20},
    {"force": "board.yaml"},
    {"output": "mission.txt"},
]
# click finds these first, and words them its own way.
MISUSED = [{"decks": 0}, {"decks": 4}, {"allow_missing": -1}, {"paper": "a5"}, {"ink": "gold"}]


def as_flags(options):
    for name, value in options.items():
        yield "--" + name.replace("_", "-")
        yield ",".join(value) if isinstance(value, list) else value


@pytest.mark.parametrize("options", REFUSED, ids=str)
def test_both_refuse_a_mission_in_the_same_words(hulkgen, options):
    hulkgen("init", "board", "board.yaml")
    with pytest.raises(api.Refusal) as refused:
        api.make_mission("raid", seed="1", **options)
    code = 2 if len(options) == 2 else 1
    said = hulkgen("mission", "raid", "--seed", "1", "--json", *as_flags(options), code=code).stderr
    assert str(refused.value) in said


@pytest.mark.parametrize("options", MISUSED, ids=str)
def test_both_refuse_a_value_that_is_out_of_range(hulkgen, options):
    hulkgen("mission", "--json", *as_flags(options), code=2)
    with pytest.raises(api.Refusal):
        api.make_mission(**options)


@pytest.mark.parametrize(
    ("output", "options"),
    [("b.txt", {}), ("b.svg", {"layout": "pieces"}), ("b.pdf", {"square": "900mm"})],
)
def test_both_refuse_an_export_in_the_same_words(hulkgen, output, options):
    hulkgen("init", "board", "board.yaml")
    with pytest.raises(api.Refusal) as refused:
        api.export_board("board.yaml", output, **options)
    said = hulkgen("board", "export", "board.yaml", "-o", output, *as_flags(options), code=1).stderr
    assert str(refused.value) in said


def test_both_take_a_folder_and_letters_in_either_case(hulkgen):
    zones = api.make_mission("raid", seed="1")["board"]["zones"]
    letters = [zone["end"].lower() for zone in zones if zone["kind"] == "deployment"]
    api.make_mission("raid", seed="1", deploy=letters, output="api/")
    hulkgen("mission", "raid", "--seed", "1", "--deploy", ",".join(letters), "-o", "cli/")
    assert Path("api/raid-1.pdf").read_bytes() == Path("cli/raid-1.pdf").read_bytes()


def texts_in_messages(tree):
    """The literal text that a module gives to a refusal or a warning."""
    for node in ast.walk(tree):
        is_message = isinstance(node, ast.Raise) or ast.unparse(
            getattr(node, "func", ast.Pass())
        ) in (
            "warn",
            "advice",
        )
        if isinstance(node, ast.Assign):
            is_message = ast.unparse(node.targets[0]) in ("cause", "way_out", "message")
        if is_message:
            constants = [each for each in ast.walk(node) if isinstance(each, ast.Constant)]
            yield from (each.value for each in constants if isinstance(each.value, str))


def test_no_message_below_the_command_line_names_a_flag_or_a_command():
    named = [
        f"{path.relative_to(SOURCE)}: {text}"
        for path in SOURCE.rglob("*.py")
        if not path.is_relative_to(SOURCE / "cli")
        for text in texts_in_messages(ast.parse(path.read_text("utf-8")))
        if re.search(r"(^|\s)--[a-z]|`hulkgen ", text)
    ]
    assert named == []
