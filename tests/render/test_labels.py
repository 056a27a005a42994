import re
from functools import cache

import pytest

from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.render.drawing.maps.board import draw_board
from hulkgen.render.drawing.maps.legend import legend
from hulkgen.render.drawing.palette import VOID
from hulkgen.render.drawing.shapes import Path, Text
from hulkgen.render.labels import labelled
from hulkgen.render.options import Printing
from hulkgen.render.pages.mission import mission_pdf
from hulkgen.words import listed
from reading import pdf_text

LIBRARY = Library()


@cache
def mission(scenario):
    return generate(LIBRARY, Options(), "1", scenario)


def labels(scenario):
    drawing = draw_board(labelled(mission(scenario), LIBRARY), detail="plate")
    return [shape.text for shape in drawing.shapes if isinstance(shape, Text)]


@pytest.mark.parametrize("scenario", LIBRARY.ids("scenarios"))
def test_a_letter_on_a_map_is_one_end_and_a_number_is_one_area(scenario):
    board, texts = mission(scenario).board, labels(scenario)
    letters = [letter for text in texts for letter in re.findall(r"\b[A-Z]\b", text)]
    numbers = [text for text in texts if text.isdecimal()]
    assert len(set(letters)) == len(letters)
    assert set(letters) <= {e.id for e in board.entries} | {z.end for z in board.zones}
    assert len(set(numbers)) == len(numbers)
    assert set(numbers) <= {zone.id for zone in board.zones}


def test_a_squad_goes_by_its_name():
    written = " ".join(labels("raid"))
    assert all(squad.name in written for squad in mission("raid").sides[0].squads)


@pytest.mark.parametrize("scenario", LIBRARY.ids("scenarios"))
def test_the_briefing_and_the_map_call_no_squad_by_a_letter(scenario):
    text = pdf_text(mission_pdf(mission(scenario), Printing(pages=("briefing", "map")), LIBRARY))
    assert not re.search(r"[Ss]quads? (\w+ \()?[A-Z]\b", text)


def test_the_rules_suggest_the_squad_that_the_map_shows_in_each_corridor():
    said = mission("raid").rule("deploy-corridors").text
    zones = [zone for zone in labelled(mission("raid"), LIBRARY).zones if zone.squads]
    assert len(zones) == 2
    assert all(f"{listed(zone.squads)} in corridor {zone.id}" in said for zone in zones)


def test_an_empty_corridors_number_does_not_read_as_a_count_of_marines():
    one_squad = generate(LIBRARY, Options(points=8), "1", "raid")
    empty = [z for z in labelled(one_squad, LIBRARY).zones if z.side == "marines" and not z.squads]
    assert [zone.label for zone in empty if zone.kind == "deployment"] == ["For Marines"]


def test_an_end_is_lettered_only_where_the_corridors_can_be_moved():
    def lettered(scenario):
        return [zone.end in labels(scenario) for zone in mission(scenario).board.zones if zone.end]

    assert lettered("raid") == [True, True]
    assert lettered("kill-their-power") == [False, False]


def test_a_generator_goes_by_the_number_of_its_tomb():
    texts = labels("kill-their-power")
    assert sorted(re.findall(r"\d", " ".join(texts))) == list("123456")
    assert [f.label for f in mission("kill-their-power").board.features] == list("1234")


def test_the_defence_marks_the_corridors_as_the_enemys_goal_and_puts_no_squad_there():
    texts = labels("defend-perimeter")
    assert texts.count("Goal of the Genestealers") == 2
    assert not any("Squad" in text for text in texts)
    key = [name for _, name in legend(labelled(mission("defend-perimeter"), LIBRARY), LIBRARY)]
    assert "Goal of the Genestealers" in key
    assert not any("Deployment" in name for name in key)


def test_the_defences_briefing_says_how_the_map_marks_its_corridors():
    rules = mission("defend-perimeter").rules
    assert any("corridors, which the map marks as goals" in r.text for r in rules)


def test_the_concourse_is_named():
    assert "Concourse: Squad Amael" in labels("contract-revoked")


@pytest.mark.parametrize("seed", ["1", "2", "3"])
def test_a_rooms_label_points_at_its_floor_and_not_at_what_stands_there(seed):
    board = labelled(generate(LIBRARY, Options(), seed, "last-stand-leader"), LIBRARY)
    paths = [s for s in draw_board(board, detail="plate").shapes if isinstance(s, Path)]
    # On a dark plate each label's line has a dark edging, so that it shows on the floor too.
    ends = [path.steps[1][1] for path in paths if path.stroke == VOID and len(path.steps) == 2]
    assert len(ends) == len(board.zones)
    assert not {(x // 1, y // 1) for x, y in ends} & {f.square[:2] for f in board.features}


def test_the_leaders_room_has_one_name_on_the_map_and_in_the_objective():
    (objective,) = mission("last-stand-leader").rules_on("objective")
    assert "Leader's room" in labels("last-stand-leader")
    assert "leader's room" in objective.text
