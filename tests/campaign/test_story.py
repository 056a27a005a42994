"""A campaign's story: one hulk, briefings that remember, and no sentence twice."""

import re
import shutil
from collections import Counter
from pathlib import Path

import pytest
import yaml

from campaigning import Table, at, models_of, standard_squads
from hulkgen.app.campaigns.opening import open_campaign
from hulkgen.app.campaigns.printing import all_boards
from hulkgen.campaign.ledger.read import read_ledger
from hulkgen.campaign.story import story_of
from hulkgen.campaign.views.chronicle import chronicle
from hulkgen.library import data_folder
from hulkgen.missions.stories.story import story_words
from hulkgen.missions.stories.told import sentences
from hulkgen.words import Words

FROZEN = Path(__file__).parents[1] / "frozen"


def twice(texts):
    counts = Counter(sentence for text in texts for sentence in sentences(text))
    return [sentence for sentence, count in counts.items() if count > 1]


def briefings(table):
    launches = [e for e in read_ledger(table.path).events if hasattr(e, "mission")]
    return [story_of(launch) for launch in launches]


def record_of(table, library):
    told = chronicle(read_ledger(table.path), Words(library, "campaign"))
    assert all(chapter.story for chapter in told.chapters)
    chapters = [text for chapter in told.chapters for text in (chapter.story, chapter.outcome)]
    return [told.state.campaign.story, *told.standing, *chapters]


def lines_for(name, *tags):
    """A pattern for each line of a built-in list, in the groups with exactly these tags."""
    file, key = name.split(".")
    groups = yaml.safe_load((data_folder("templates") / f"story/{file}.yaml").read_text())[key]
    rows = [r for g in groups if set(g["when"]) == set(tags) for r in g["lines"].splitlines()]
    return [".+".join(map(re.escape, re.split(r"\{\{.*?\}\}|\[.*?\]", row))) for row in rows]


def after_the_scouting(winner, *flags, dead=""):
    """The scouts' names, and the table, ready for the next mission."""
    table = at("reconnaissance")
    names = {id: model["name"] for id, model in models_of(table.send("B")["sides"][0]).items()}
    table.record(winner, *flags, dead=dead)
    return names, table


@pytest.mark.parametrize(
    ("winner", "dead", "tag"), [("marines", "B3", "won"), ("stealers", "B2,B3", "lost")]
)
def test_a_briefing_says_what_was_won_or_lost_who_fell_and_who_held(winner, dead, tag):
    names, table = after_the_scouting(winner, "--kills", "B5=4,B1=1", dead=dead)
    result, fell, held, *_ = sentences(table.send("C")["story"]["text"])
    results = lines_for("sequel.result", "after-reconnaissance", tag)
    assert any(re.fullmatch(line, result) for line in results)
    assert [id for id, name in names.items() if name in fell] == dead.split(",")
    assert names["B5"] in held
    assert "four" in held.lower()


def test_the_only_survivor_is_remembered():
    names, table = after_the_scouting("stealers", dead="B1,B2,B3,B5")
    _, fell, held, *_ = sentences(table.send("C")["story"]["text"])
    assert names["B1"] in fell
    assert names["B4"] in held


def test_the_dead_go_by_their_new_names_which_stay_plain_text():
    names, table = after_the_scouting("marines", dead="B3")
    table.run("rename", "B3", "[Al|Bo] {{ us }}")
    text = table.send("C")["story"]["text"]
    assert "[Al|Bo] {{ us }}" in text
    assert names["B3"] not in text


def test_a_marine_who_is_alive_after_all_is_not_mourned():
    _, table = after_the_scouting("marines", dead="B3")
    table.run("adjust", "--revive", "B3", "--note", "a slip")
    fell = sentences(table.send("C")["story"]["text"])[1]
    assert fell in [
        line.replace("\\", "")
        for tags in (["none-dead"], ["none-dead", "won"])
        for line in lines_for("sequel.fallen", *tags)
    ]


def test_a_preview_tells_the_same_story_as_the_mission():
    table = at("raid")
    assert table.next("--preview")["story"] == table.send("B")["story"]


def test_a_watch_with_no_attack_is_remembered():
    table = at("defend-perimeter")
    table.send("D")
    table.run("record", "--no-attack")
    first = sentences(table.send("B")["story"]["text"])[0]
    assert any(re.fullmatch(line, first) for line in lines_for("sequel.result", "quiet"))


def test_replays_keep_one_hulk_with_one_history_and_repeat_nothing(library):
    table = Table.start(force=standard_squads(12))
    route = ["marines", "stealers", "stealers", "marines", "marines", *["stealers"] * 7]
    for squad, winner in zip("ABCDEFGHIJKL", route, strict=True):
        attack = ["--attack"] if table.status["stage"] == "defend-perimeter" else []
        sent = models_of(table.send(squad, *attack)["sides"][0])
        table.record(winner, "--blips", "1", dead=",".join(sent) if winner == "stealers" else "")
    told = briefings(table)
    assert len({story.hulk for story in told}) == 1
    assert len({story.title for story in told}) == len(told) == 12
    assert twice(story.text for story in told) == []
    assert twice(record_of(table, library)) == []
    text, words = " ".join(story.text for story in told), story_words(library).words
    assert len([place for place in words["place"] if place in text]) == 1
    pasts = yaml.safe_load((data_folder("templates") / "story/pasts.yaml").read_text())
    traces = [g for g in pasts["trace"] if any(row in text for row in g["lines"].splitlines())]
    assert len(traces) == 1


def test_the_last_stand_repeats_nothing_and_lets_its_dead_captain_lie(library):
    table = Table.start("--rules", "last-stand")
    ahead = [mission.story.text for mission in all_boards(open_campaign(table.path))]
    assert all(ahead)
    assert twice(ahead) == []
    for board in range(10):
        table.next()
        table.record("marines", dead="A1" if board == 1 else "")
    texts = [story.text for story in briefings(table)]
    assert twice(texts) == []
    assert twice(record_of(table, library)) == []
    assert "Cloud Runner" in texts[2]
    assert "Cloud Runner" not in " ".join(texts[3:])


def test_the_last_mission_at_the_outpost_is_aboard_no_hulk():
    table = Table.start("--rules", "expunge")
    for _ in range(4):
        table.next()
        table.record("marines")
    story = table.next()["story"]
    assert story["hulk"] == ""
    assert "Captain Nashemrarod" in story["text"]


def test_a_released_ledger_picks_up_its_story_from_the_next_mission(library):
    table = Table(shutil.copy(FROZEN / "ledger-last-stand.yaml", "old.yaml"))
    before = briefings(table)
    fallen = list(models_of(table.next()["sides"][0]).values())[-1]
    table.record("marines", dead=fallen["id"])
    story = table.next()["story"]
    assert briefings(table)[:-1] == before
    assert story["hulk"] == before[0].hulk
    assert fallen["name"] in story["text"]
    assert not set(sentences(story["text"])) & {s for old in before for s in sentences(old.text)}
    assert twice(record_of(table, library)) == []
