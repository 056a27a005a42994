"""Names and keys as players use them, and advice that works when it is followed."""

import json
import re
from pathlib import Path

import pytest

from hulkgen.board.loading import load_collection, load_shapes
from hulkgen.errors import Refusal


def owning(library, name, sections):
    Path(name).write_text(f"unlisted: none\nsections: {sections}\n")
    owned = load_collection(library, str(Path(name).absolute())).sections
    return {kind: count for kind, count in owned.items() if count}


def test_a_collection_may_use_every_printed_name(library):
    shapes = load_shapes(library)
    typed = json.dumps({shape.name: 2 for shape in shapes.values()})
    assert owning(library, "box.yaml", typed) == dict.fromkeys(shapes, 2)


def test_a_collection_may_use_the_names_that_players_do(library):
    typed = "{Dead ends: 4, corners: 6, T junctions: 7, crosses: 5, corridor 3: 2, 4 straight: 1}"
    assert owning(library, "box.yaml", typed) == {
        "shrine": 4,
        "corner": 6,
        "tee": 7,
        "cross": 5,
        "straight-3": 2,
        "straight-4": 1,
    }


def test_one_section_under_two_names_is_refused(library):
    with pytest.raises(Refusal, match="listed already"):
        owning(library, "box.yaml", "{cross: 2, Crossroads: 3}")


def test_a_small_collection_is_told_an_allowance_that_works(hulkgen):
    Path("box.yaml").write_text("sections: {cross: 0, tee: 2}\n")
    order = ("mission", "raid", "--seed", 1, "--collection", "box.yaml", "--json")
    enough = int(re.search(r"--allow-missing (\d+)", hulkgen(*order, code=1).stderr)[1])
    board = json.loads(hulkgen(*order, "--allow-missing", enough).stdout)["board"]
    assert 0 < sum(board["missing"].values()) <= enough


def checked(hulkgen, kind, options, code=0):
    Path("f.yaml").write_text(
        f"army: terminators\nsquads:\n- {{type: {kind}, options: {options}}}\n"
    )
    return hulkgen("force", "check", "f.yaml", code=code)


@pytest.mark.parametrize("name", ["heavy flamer", "flamer"])
def test_listing_the_flamer_that_a_squad_comes_with_buys_nothing(hulkgen, name):
    said = checked(hulkgen, "standard", f"[{name}]")
    assert said.stdout == checked(hulkgen, "standard", "[]").stdout
    assert "already has" in said.stderr


@pytest.mark.parametrize("options", ["[heavy flamer x2]", "[heavy flamer, assault cannon]"])
def test_a_flamer_that_the_squad_would_not_have_is_a_problem(hulkgen, options):
    assert "take 'second-flamer'" in checked(hulkgen, "standard", options, code=1).output


def test_an_option_may_go_by_the_wargear_that_it_brings(hulkgen):
    by_id = checked(hulkgen, "close-assault", "[flamer]").stdout
    assert checked(hulkgen, "Close Assault Squad", "[Heavy flamer]").stdout == by_id


def test_a_number_in_force_build_always_buys_the_same_squad(hulkgen):
    answers = "standard\n\n1\nquit\n"
    said = hulkgen("force", "build", "--points", 22, "-o", "f.yaml", input=answers, code=1).stderr
    rows = re.findall(r"^ +(\d+)  (command|standard|close-assault|heavy-weapon) ", said, re.M)
    assert len(set(rows)) == 4 < len(rows)
    assert "'command' is no longer on offer" in said
