"""A campaign's words keep up with who its Marines are."""

from pathlib import Path

import pytest

from campaigning import Table, models_of, standard_squads
from reading import pdf_text

TYPED = "army: power-armour\nsquads: [{type: tactical, names: [NAME]}]\n"


@pytest.fixture
def expunge():
    return Table.start("--rules", "expunge")


def names_in(mission):
    return {model["name"] for model in models_of(mission["sides"][0]).values()}


def record(table):
    table.run("print", "-o", "record.pdf")
    return pdf_text("record.pdf")


def test_a_renamed_sergeant_has_his_new_name_from_then_on(expunge):
    assert "Sergeant Lenja" in expunge.next()["story"]["text"]
    expunge.run("rename", "A1", "Brannock")
    again = expunge.next()
    assert "Sergeant Brannock" in again["story"]["text"]
    assert "Lenja" not in str(again)
    assert "Brannock's squad" in expunge.record("marines")
    assert "Brannock's fight" in expunge.next()["story"]["text"]
    assert record(expunge).count("Lenja") == 1, "only where the renaming is told"


def test_a_typed_sergeant_takes_the_place_of_the_rulebooks(expunge, hulkgen):
    Path("ours.force.yaml").write_text(TYPED.replace("NAME", "Brannock"))
    assert "Sergeant Brannock" in expunge.next("--force", "ours.force.yaml")["story"]["text"]
    alone = hulkgen("mission", "rapid-penetration", "--force", "ours.force.yaml", "--json").stdout
    assert "Sergeant Brannock" in alone


def test_no_fresh_marine_has_the_name_of_an_earlier_one(expunge):
    seen = set()
    for _ in range(5):
        names = names_in(expunge.next())
        assert not names & seen
        assert not any(name[-1].isdigit() for name in names)
        seen |= names
        expunge.record("marines", dead="A2")


def test_a_typed_force_keeps_only_its_typed_names_for_another_mission(expunge):
    Path("ours.force.yaml").write_text(TYPED.replace("NAME", "Brannock"))
    first = names_in(expunge.next("--force", "ours.force.yaml"))
    expunge.record("marines", dead="A2")
    assert first & names_in(expunge.next("--force", "ours.force.yaml")) == {"Brannock"}


def test_the_survivors_of_a_fresh_force_keep_their_service_record(expunge):
    models = models_of(expunge.next()["sides"][0])
    expunge.record("marines", "--kills", "A3=4", dead="A2")
    veterans = {each["id"]: each for each in expunge.status["veterans"]}
    assert set(veterans) == set(models) - {"A2"}
    assert (veterans["A3"]["mission"], veterans["A3"]["kills"]) == (1, 4)
    for text in (" ".join(expunge.run("status").output.split()), record(expunge)):
        assert f"{models['A3']['name']} Marine 1 mission, 4 kills" in text


def test_a_disbanded_squad_is_not_called_lost():
    table = Table.start(force=standard_squads(4))
    table.send("A,B")
    table.record("stealers", dead="A1,A2,A3,B1,B2,B3")
    table.run("regroup", "--move", "A4:B", "--move", "A5:B")
    (line,) = [
        line
        for line in table.run("status").output.splitlines()
        if "(A)" in line or line.startswith("Squad A")
    ]
    assert ("disbanded" in line, "lost" in line) == (True, False)
    assert [squad["disbanded"] for squad in table.status["squads"]] == [True, False, False, False]


def test_the_record_tells_the_story_that_the_briefings_told():
    table = Table.start(force=standard_squads(4))
    stories = [table.send("A")["story"]["text"]]
    table.record("marines", dead="A2")
    stories.append(table.send("B")["story"]["text"])
    told = "".join(record(table).split())
    assert all("".join(story.split()) in told for story in stories)


def test_an_edited_campaign_mission_is_moved_aside_and_an_untouched_one_is_not(expunge):
    file = Path("tonight.mission.yaml")
    expunge.run("next", "-o", "tonight.html")
    expunge.record("marines")
    expunge.run("next", "-o", "tonight.html")
    assert not list(Path().glob("*.old-*"))
    file.write_bytes(edited := file.read_bytes().replace(b"Julinon", b"Julian"))
    expunge.run("next", "-o", "tonight.html")
    assert Path("tonight.old-1.mission.yaml").read_bytes() == edited
