"""Choosing, placing, wording and changing a mission's twists, and `mission any`."""

import json
import shlex
from pathlib import Path

import pytest

import hulkgen as api
from hulkgen.library import Library
from hulkgen.missions.making.dealing import deal
from hulkgen.missions.making.seeds import batch_seed
from hulkgen.missions.model import Options
from hulkgen.missions.twists.choosing import load_twist
from reading import pdf_pages

SAVED = "m.mission.yaml"
TWISTS = Library().ids("twists")


@pytest.fixture
def made(hulkgen):
    def make(line):
        mission = json.loads(hulkgen("mission", *shlex.split(line), "--json").stdout)
        Path(SAVED).write_text(json.dumps(mission))
        return mission

    return make


def ids(mission):
    return [twist["id"] for twist in mission["twists"]]


def again(mission):
    return mission["command"].removeprefix("hulkgen mission")


def pack(text):
    Path("pack/twists").mkdir(parents=True)
    Path("pack/twists/mine.yaml").write_text(f"name: Mine\n{text}")


def test_a_bare_mission_has_no_twists(made):
    assert made("--seed 1")["twists"] == []


@pytest.mark.parametrize("count", range(4))
def test_so_many_twists_are_rolled_and_they_change_neither_floor_nor_force(made, count):
    plain, twisted = made("raid --seed 7"), made(f"raid --seed 7 --twists {count}")
    assert len(set(ids(twisted))) == count
    assert twisted["board"]["sections"] == plain["board"]["sections"]
    assert twisted["sides"] == plain["sides"]


def test_chosen_twists_come_first_and_the_rest_are_rolled(made):
    mission = made("raid --seed 7 --twist 'Second Wave' --twists 2")
    assert (ids(mission)[0], len(ids(mission))) == ("second-wave", 2)
    assert made(again(mission)) == mission


@pytest.mark.parametrize("seed", range(4))
def test_any_has_one_or_two_twists_on_a_board_from_the_box_and_a_true_command(made, seed):
    mission = made(f"any --seed {seed}")
    assert len(ids(mission)) in (1, 2)
    assert not mission["board"].get("missing")
    assert made(again(mission)) == mission


@pytest.mark.parametrize("twist", TWISTS)
def test_each_twist_is_printed_told_marked_and_saved(made, library, twist):
    plan = load_twist(library, twist)
    mission = made(f"{(*plan.made_for, 'escape')[0]} --seed 5 --twist {twist}")
    (rule,) = (rule for rule in mission["rules"] if rule["topic"] == "twist")
    marks = [f for f in mission["board"]["features"] if plan.mark and f["label"] == plan.mark.label]
    assert (rule["title"], len(marks)) == (plan.name, plan.mark.count if plan.mark else 0)
    assert not plan.mark or plan.mark.label in rule["text"]
    assert len(plan.story) > 1
    # A name keeps the line fresh when a batch has the twist twice.
    assert all("{{ hulk }}" in line or "{{ leader }}" in line for line in plan.story)
    assert not set("[|{") & set(mission["story"]["text"])
    assert made(f"--from {SAVED}") == mission


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        (
            "when: {turn: 3}\ndo:\n  - reinforce: {blips: 4}",
            "At the start of turn 3, the Genestealers get 4 more reinforcement blips, on top of"
            " their total.",
        ),
        (
            "when: {turn: 2}\ndo:\n  - sight: {squares: 5, after: 1, turns: 3}",
            "In turns 3 to 5, nobody can see or shoot further than 5 squares.",
        ),
        (
            "when: {losses: 2}\ndo:\n  - command: {side: us, points: -1}",
            "When a turn first begins with 2 or more of the Marines dead, the Marines have 1"
            " fewer command point from then on.",
        ),
        (
            "when: {turn: 2, every: 2}\ndo:\n  - shut-doors: {}\n"
            "  - stiff-doors: {ap: 2, turns: 2}",
            "From turn 2 on, it costs 2 more AP to open or shut a door. At the start of turns 2, 4,"
            " 6 and so on, every door with nothing in it shuts.",
        ),
        (
            "when: {turn: 2, every: 3}\ndo:\n  - no-overwatch: {side: us, turns: 2}\n"
            "  - command: {side: us, points: -3, turns: 2}",
            "In turns 2–3, 5–6, 8–9 and so on, the Marines cannot use overwatch and have 3 fewer"
            " command points.",
        ),
    ],
)
def test_a_packs_twist_is_worded_from_its_parts_and_played_without_its_pack(made, text, rule):
    pack(text)
    mission = made("raid --seed 7 --twist mine --pack pack")
    assert [each["text"] for each in mission["rules"] if each["topic"] == "twist"] == [rule]
    Path("pack").rename("gone")
    assert made(f"--from {SAVED} --points 12")["twists"] == mission["twists"]
    api.simulate(SAVED, games=20, marines="novice", seed=1, log="games.jsonl")
    assert '"id":"mine"' in Path("games.jsonl").read_text().replace(" ", "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("when: {turn: 1, every: 1}\ndo:\n  - reinforce: {blips: 1}", "12 blips"),
        ("when: {turn: 1}\ndo:\n  - reinforce: {blips: 99}", "limit is 6"),
        ("when: {turn: 1, every: 2}\ndo:\n  - flow: {blips: 1}", "must be over"),
        ("when: {turn: 1, kills: 2}\ndo:\n  - open-doors: {}", "takes one of"),
        ("when: {turn: 1}\ndo:\n  - spawn: {blips: 1}", "needs a place"),
        ("when: {turn: 1}\ndo:\n  - win: {side: us}", "after turn 1"),
        ("when: {turn: 4}\ndo:\n  - win: {side: us}\n  - open-doors: {after: 1}", "after 'win'"),
        ("when: {turn: 4}\ndo:\n  - open-doors: {}\nonly: [riad]", "no scenario 'riad'"),
        ("when: {turn: 1}\ndo:\n  - reinforse: {blips: 1}", "reinforce"),
    ],
)
def test_a_twist_that_could_flood_or_makes_no_sense_is_refused_in_its_file(hulkgen, text, cause):
    pack(text)
    said = hulkgen("mission", "raid", "--twist", "mine", "--pack", "pack", code=1).output
    assert "mine.yaml, line" in said
    assert cause in said


@pytest.mark.parametrize(
    ("line", "cause", "way_out"),
    [
        ("raid --twist second-wav", "no twist", "second-wave"),
        ("raid --twist brownouts --twist failing-lights", "clashes with", "second-wave"),
        ("raid --twist second-wave --enemy traitors", "arrives as blips", "brownouts"),
        ("hold-out --twist sleepers", "no long way to go", "second-wave"),
        ("the-hunt --twist the-old-one", "a leader already", "second-wave"),
    ],
)
def test_a_twist_that_cannot_be_had_is_refused_with_what_would_work(hulkgen, line, cause, way_out):
    said = " ".join(hulkgen("mission", *line.split(), "--seed", 1, code=1).output.split())
    assert cause in said
    assert way_out in said


@pytest.mark.parametrize("line", ["--twists 4", "--twists 1 --twist brownouts --twist lockdown"])
def test_too_many_twists_are_wrong_usage(hulkgen, line):
    assert "twist" in hulkgen("mission", *line.split(), code=2).output


@pytest.mark.parametrize("asked", ["--twists 2", "--twist sleepers --twist brownouts"])
def test_a_reroll_changes_the_twists_and_their_story_and_nothing_else(made, asked):
    before = made(f"raid --seed 7 {asked}")
    after = made(f"--from {SAVED} --reroll twists")
    assert len(ids(after)) == 2
    assert set(ids(after)) != set(ids(before))
    assert after["story"]["text"] != before["story"]["text"]
    assert (after["sides"], after["board"]["tiles"]) == (before["sides"], before["board"]["tiles"])
    assert made(again(after))["twists"] == after["twists"]


def test_a_twist_that_was_made_for_a_scenario_comes_first_there_until_it_is_rerolled(made):
    assert ids(made("defend-perimeter --seed 3 --twists 1")) == ["relief-column"]
    assert ids(made(f"--from {SAVED} --reroll twists")) != ["relief-column"]
    assert ids(made("defend-perimeter --seed 3")) == []


@pytest.mark.parametrize(
    ("line", "boxes"),
    [
        ("defend-perimeter --twist relief-column", [str(turn) for turn in range(1, 11)]),
        ("escape --twist plasma-leak", ["", "Now", ""] * 3),
    ],
)
def test_a_countdown_has_a_box_for_each_turn(made, line, boxes):
    (rule,) = (rule for rule in made(f"{line} --seed 5")["rules"] if rule["topic"] == "twist")
    assert rule["track"]["boxes"] == boxes


def test_every_page_that_gives_the_length_or_the_blips_minds_a_twist_that_changes_them(hulkgen):
    hulkgen("mission", "defend-perimeter", "--seed", 6, "--twists", 1, "-o", "m.pdf")
    briefing, *others = (" ".join(page.split()) for page in pdf_pages("m.pdf"))
    assert "If nobody has won by the end of turn 10, the Marines win." in briefing
    assert all(words in briefing for words in ("10 turns", "Relief Column changes the rate"))
    assert any("but see Relief Column" in page for page in others)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hold-out --twist mine", "has a last turn already"),
        ("retrieval --twist mine --twist the-jump", "both end the game"),
        ("raid --twist relief-column", "only for defend-perimeter"),
    ],
)
def test_a_game_has_one_clock_and_a_twist_keeps_to_its_own_scenario(hulkgen, line, cause):
    pack("when: {turn: 5}\ndo:\n  - win: {side: us}")
    result = hulkgen("mission", *line.split(), "--pack", "pack", "--seed", 1, code=1)
    assert cause in " ".join(result.stderr.split())


def test_another_board_or_bid_keeps_the_twists(made):
    first = made("raid --seed 7 --twists 3")
    assert made(f"--from {SAVED} --points 30")["board"]["features"] == first["board"]["features"]
    assert ids(made(f"--from {SAVED} --reroll board")) == ids(first)


def test_no_twists_takes_their_marks_and_rules_away(made):
    plain = made("raid --seed 7")
    made("raid --seed 7 --twist sleepers")
    after = made(f"--from {SAVED} --twists 0")
    assert [after[key] for key in ("board", "rules", "story")] == [
        plain[key] for key in ("board", "rules", "story")
    ]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("other", ["plasma-leak", "nerve-gas"])
def test_a_briefing_with_the_longest_rules_keeps_to_one_page(hulkgen, paper, other):
    twists = ["--twist", other, "--twist", "blast-shutters"]
    printing = ["--paper", paper, "--pages", "briefing", "-o", "m.pdf"]
    hulkgen("mission", "needle", "--seed", 3, *twists, *printing)
    (page,) = pdf_pages("m.pdf")
    assert "BLAST SHUTTERS" in page.upper()


@pytest.mark.parametrize(
    ("kind", "line"), [("twist", "raid --twist brood-pit"), ("scenario", "black-box")]
)
def test_an_example_can_be_simulated(hulkgen, made, kind, line):
    hulkgen("init", kind, "pack")
    made(f"{line} --pack pack --seed 1")
    figures = api.simulate(SAVED, games=20, seed=1)
    assert 0 < figures["wins"]["marines"] < 20


@pytest.mark.parametrize("asked", [{"twist": ("the-old-one",)}, {"enemy": "hybrids"}])
def test_any_deals_no_scenario_that_would_refuse_what_is_chosen(library, asked):
    dealt = {deal(library, Options(**asked), str(seed))[0] for seed in range(300)}
    assert len(dealt) > 12
    assert "the-hunt" not in dealt


def test_any_passes_over_a_scenario_that_so_few_cards_cannot_hold(library, made):
    seed = next(s for s in map(str, range(300)) if deal(library, Options(), s)[0] == "needle")
    assert made(f"any --seed {seed} --cards 1")["scenario"] != "needle"


def test_a_batch_has_every_objective_before_any_comes_twice(library):
    dealt = [deal(library, Options(), batch_seed("club", index))[0] for index in range(21)]
    assert len(set(dealt)) == 21
