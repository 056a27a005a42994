"""A leader that a rule or a twist brings has its figures on the sheets."""

import json

import pytest


@pytest.mark.parametrize(
    ("asked", "row"),
    [
        (["the-hunt"], ["The leader", "3", "5D6", "4D6"]),
        (["escape", "--twist", "the-old-one"], ["The Old One, the leader", "9", "6D6", "5D6"]),
    ],
)
def test_a_leader_is_hit_as_a_genestealer_and_loses_a_die_to_the_flank(hulkgen, asked, row):
    mission = json.loads(hulkgen("mission", *asked, "--seed", 1, "--json").stdout)
    *_, genestealer, leader = mission["reference"]["tables"][0]["rows"]
    assert genestealer[:4] == ["Genestealer", "6", "3D6", "2D6"]
    assert leader == row + genestealer[4:]
    ours, theirs = (side.get("notes", []) for side in mission["sides"])
    assert row[3] in next(note["text"] for note in theirs if note["title"] == row[0])
    assert row[0] not in [note["title"] for note in ours]


def test_a_leader_leaves_the_sheets_with_its_twist(hulkgen):
    hulkgen("mission", "escape", "--twist", "the-old-one", "--seed", 1, "-o", "led.html")
    changed = hulkgen("mission", "--from", "led.mission.yaml", "--twist", "cave-in", "--json")
    assert ", the leader" not in changed.stdout
