"""Missions read together: their stories repeat nothing, and their references become one."""

import pytest
from msgspec.structs import replace

from hulkgen.forces.model import Note, Reference
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.missions.rules.shared_reference import shared_reference
from hulkgen.missions.stories.anthology import without_repeats
from hulkgen.missions.stories.told import sentences
from hulkgen.values import Table


@pytest.fixture(scope="module")
def raid(library):
    return generate(library, Options(), "1", "raid")


def label(title, numbers):
    return f"{title} {list(numbers)}"


def retold(library, missions):
    return [each.story.text for each in without_repeats((m, library) for m in missions)]


def test_one_mission_bound_twenty_times_has_twenty_whole_stories(library, raid):
    texts = retold(library, [raid] * 20)
    assert texts[0] == raid.story.text
    told = [sentence for text in texts for sentence in sentences(text)]
    assert len(set(told)) == len(told) == 4 * 20


def test_a_published_story_is_told_once(library):
    named = generate(library, Options(), "1", "hold-tight")
    first, second, third = retold(library, [named] * 3)
    assert first == named.story.text
    assert second
    assert third not in (second, "")
    assert "Forst" not in second + third


def test_a_players_own_story_is_never_rolled_again(library, raid):
    own = replace(raid, story=replace(raid.story, text=f"{raid.story.text} Dave is late."))
    assert retold(library, [raid, own])[1] == "Dave is late."


def test_every_figure_of_every_mission_is_in_the_shared_reference(library, raid):
    missions = [
        raid,
        generate(library, Options(army="power-armour", terrain=True), "2", "escape"),
        generate(library, Options(enemy="orks"), "3", "raid"),
    ]
    shared = shared_reference(missions, lambda title, _: title)
    rows = [(t.title, dict(zip(t.columns, r, strict=True))) for t in shared.tables for r in t.rows]
    for mission in missions:
        for table in mission.reference.tables:
            for row in table.rows:
                cells = dict(zip(table.columns, row, strict=True)).items()
                assert any(title == table.title and cells <= own.items() for title, own in rows)
        assert set(mission.reference.notes) <= set(shared.notes)
    assert len(set(shared.notes)) == len(shared.notes)


def test_what_differs_between_missions_is_marked_with_their_numbers(raid):
    def holding(score, *notes):
        table = Table("Weapons", ("Weapon", "Door"), (("Gun", score), ("Axe", "5+")))
        return replace(raid, reference=Reference((table,), tuple(Note(n, n, n) for n in notes)))

    missions = [holding("6", "all"), holding("4+", "all", "some"), holding("6", "all", "some")]
    shared = shared_reference(missions, label)
    assert shared.tables[0].rows == (("Gun [1, 3]", "6"), ("Gun [2]", "4+"), ("Axe", "5+"))
    assert [note.title for note in shared.notes] == ["all", "some [2, 3]"]
