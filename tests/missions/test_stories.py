"""A mission's story: true to its sides and its ship, and seldom heard before."""

import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from hulkgen.dice import Dice
from hulkgen.errors import Refusal
from hulkgen.library import Library, data_folder
from hulkgen.missions.making.generate import generate
from hulkgen.missions.making.revise import revise
from hulkgen.missions.model import Options
from hulkgen.missions.rules.workings import Battle
from hulkgen.missions.scenario import load_scenario, roll_scenario
from hulkgen.missions.stories.narrator import Narrator
from hulkgen.missions.stories.story import narrator_for, story_words, tell_story
from hulkgen.missions.stories.told import Told, sentences

FILES = sorted(data_folder("templates").glob("story/*.yaml"))


def battle_of(library, **options):
    mission = generate(library, Options(**options), "1", "raid")
    return Battle(mission.board, mission.sides)


def stories(library, count, hulk="", **options):
    battle = battle_of(library, **options)
    for seed in map(str, range(count)):
        scenario = roll_scenario(library, Dice(seed, "scenario"))
        yield tell_story(library, scenario, battle, Dice(seed, "names"), hulk)


def pack(**files):
    for name, text in files.items():
        path = Path("pack", *name.split("__")).with_suffix(".yaml")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return Library(["pack"])


def test_ten_unrelated_missions_seldom_share_a_sentence(library):
    texts = [story.text for story in stories(library, 600)]
    tens = [Counter(sentences(" ".join(texts[at : at + 10]))) for at in range(0, 600, 10)]
    assert sum(max(ten.values()) > 1 for ten in tens) <= len(tens) / 5


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_every_line_can_be_told_and_leaves_no_markup(library, file):
    values = narrator_for(library, battle_of(library), Dice("1"), "Kettle", Told()).values
    if file.stem == "sequel":
        blanks = "dead first_dead last_dead toll Toll others rest lost_squad teleported forfeited"
        blanks += " survivor slayer dead_slayer tally Tally holder"
        values |= dict.fromkeys(blanks.split(), "X")
    if file.stem == "expedition":
        blanks = "age bearer captain captains_grave commander company dead first_dead last_dead"
        blanks += " first_wounded wounded grave hero hero_kills hurt Hurt living lost_relic met"
        blanks += " nemesis old_commander passed place recruit relic sector slayer span tally Tally"
        blanks += " titled toll Toll"
        values |= dict.fromkeys(blanks.split(), "X")
    narrator = Narrator(library, Dice("1"), values, set(), Told())
    for name, groups in yaml.safe_load(file.read_text("utf-8")).items():
        for group in [{"lines": groups}] if isinstance(groups, str) else groups:
            narrator.tags = {"hulk", "pilgrims", "us-marines", *group.get("when", ())}
            rows = group["lines"].splitlines()
            lines = [line for line in narrator._lines(file.stem, name, "") if line.text in rows]
            if set(group.get("unless", ())) & narrator.tags:
                continue
            assert {line.text for line in lines} == set(rows)
            for line in lines:
                text = narrator._composed(line, 0)
                assert text, line.text
                assert not re.search(r"[][{}|@]|  | [,.]", text), text


def test_a_hulk_has_one_age_and_one_world_in_every_mission(library):
    words = story_words(library).words
    text = " ".join(story.text for story in stories(library, 80, hulk="Widow of Salt"))
    assert len([place for place in words["place"] if place in text]) == 1
    assert len([age for age in words["age"] if f"{age} ago" in text]) <= 1


def test_a_story_speaks_only_of_the_armies_in_it(library):
    text = " ".join(story.text for story in stories(library, 150, army="orks", enemy="necrons"))
    assert "Orks" in text
    assert "Necrons" in text
    assert not re.search("Marine|Genestealer|Magi|brood|Chapter|litany|Terminator", text)


def test_a_hive_ship_has_no_metal_history(library):
    text = " ".join(story.text for story in stories(library, 150, tile_set="hive"))
    assert not re.search("rivet|deck plates take|pilgrim|bulkhead|hatch", text)


def test_a_story_is_told_anew_when_the_hulk_becomes_a_hive_ship(library):
    saved = generate(library, Options(), "1", "raid")
    hive = revise(library, saved, {"tile_set": "hive"})
    assert hive.story.hulk == saved.story.hulk
    assert hive.story.text != saved.story.text


def test_a_packs_passages_replace_ours_and_are_told_as_typed():
    library = pack(
        names__story="words: {leader: [Gran]}\nopenings: ['Ask [her|him], {{ leader }}.']\n"
        "closings: ['{% if decks %}Mind the step.{% endif %}']",
        scenarios__raid="story: ['Smash it. Then run, {{ us }}.']",
    )
    text = generate(library, Options(), "1", "raid").story.text
    assert text == "Ask [her|him], Gran. Smash it. Then run, Marines. Mind the step."


def test_a_pack_that_replaces_every_word_still_gets_orders():
    own = "replace: true\nwords: {adjective: [Odd]}\nhulks: [Tub]\ntitles: [T]\n"
    library = pack(names__story=own + "openings: [In.]\nclosings: [Out.]")
    for story in stories(library, 30):
        assert len(sentences(story.text)) == 4


def test_a_pack_can_add_lists_of_its_own():
    library = pack(
        scenarios__raid="named: true\nstory: ['{{ @mine.Orders }}']",
        templates__story__mine="orders:\n- {lines: 'go [in|in].', when: [them-genestealers]}\n"
        "- {lines: Stay., unless: [hulk]}",
    )
    assert generate(library, Options(), "1", "raid").story.text == "Go in."


def test_a_list_can_be_typed_as_plain_items():
    library = pack(templates__story__raid="reason:\r\n- It is cold.\r\ntask: [Go in.]\r\n")
    assert "It is cold. Go in." in generate(library, Options(), "1", "raid").story.text


@pytest.mark.parametrize(
    ("lists", "cause"),
    [("order: Go.", "no list 'orders'"), ("orders: '{{ @orders }}'", "without end")],
)
def test_a_list_that_is_missing_or_circular_is_refused_at_its_line(lists, cause):
    library = pack(scenarios__raid="story: ['{{ @mine.orders }}']", templates__story__mine=lists)
    with pytest.raises(Refusal, match=cause) as refusal:
        scenario = load_scenario(library, "raid")
        tell_story(library, scenario, battle_of(Library()), Dice("1"))
    assert refusal.value.line == 1
