"""The 2009 edition, from the command line to the sheets. Its rules of play are staged in play/."""

import json
import shutil
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

import hulkgen as api
from hulkgen.app.campaigns.opening import open_campaign
from hulkgen.board.loading import load_collection
from hulkgen.campaign.setup import library_for
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.matchup import odds
from hulkgen.forces.purchase.limits import miniature_limits
from hulkgen.library import Library
from hulkgen.missions.making.generate import checked_scenario
from hulkgen.missions.saved.opening import load_mission
from reading import pdf_pages

FROZEN = Path(__file__).with_name("frozen")
FIRST = Library()
LATER = FIRST.under("2009")
THE_BOX = Counter(
    {"sergeant": 1, "hammer-sergeant": 1, "flamer": 1, "assault-cannon": 1, "chain-fist": 1}
    | {"lightning-claws": 1, "librarian": 1, "storm-bolter": 5}
)


@pytest.fixture
def settings(tmp_path, monkeypatch):
    monkeypatch.setenv("HULKGEN_SETTINGS", str(path := tmp_path / "settings.yaml"))
    return path


def models_of(mission):
    return [model for squad in mission["sides"][0]["squads"] for model in squad["models"]]


@pytest.mark.parametrize("name", ["2009", 2009, "2014", "third", "Fourth Edition"])
def test_each_name_of_the_later_box_means_2009(name):
    assert FIRST.under(name) is LATER


def test_the_first_edition_is_the_default_and_naming_it_changes_nothing():
    plain = api.make_mission("raid", seed=1)
    assert plain["edition"] == "first"
    assert api.make_mission("raid", seed=1, edition="first") == plain


@pytest.mark.parametrize("path", ["mission-raid.yaml", "0.3.0/mission.yaml"])
def test_a_mission_that_was_saved_with_no_edition_opens_as_the_first(path):
    assert load_mission(FROZEN / path).edition == "first"


@pytest.mark.parametrize("seed", range(6))
def test_a_mission_is_laid_and_fielded_from_the_box(seed):
    mission, box = api.make_mission("any", seed=seed, edition=2009), load_collection(LATER)
    assert (mission["edition"], box) == ("2009", load_collection(FIRST, "box-2009"))
    assert Counter(each["kind"] for each in mission["board"]["sections"]) <= Counter(box.sections)
    assert Counter(model["miniature"] for model in models_of(mission)) <= THE_BOX


def test_the_whole_box_costs_30_and_has_its_figures():
    mission = api.make_mission("raid", seed=3, edition="2009", points=30)
    (ours, theirs), models = mission["sides"], models_of(mission)
    assert Counter(model["miniature"] for model in models) == THE_BOX
    loads = {
        s["wargear"]: (s["load"], s.get("reloads", 0))
        for m in models
        for s in m.get("supplies", ())
    }
    assert loads == {"flamer": (6, 0), "assault-cannon": (10, 1)}
    assert (ours["timer_seconds"], ours["timer"]["per_leader"]) == (180, 0)
    assert theirs["blips"]["cup"] == {"1": 9, "2": 4, "3": 9}


@pytest.mark.parametrize(
    ("library", "per_sergeant", "can_reload", "ones"), [(FIRST, 30, True, 8), (LATER, 0, False, 9)]
)
def test_the_timer_the_flamers_reload_and_the_cup_differ(library, per_sergeant, can_reload, ones):
    ours, theirs = (load_book(library, army).army for army in ("terminators", "genestealers"))
    assert ours.timer.per_leader == per_sergeant
    assert ("flamer-reload" in ours.options) == can_reload
    assert theirs.blips.cups["standard"]["1"] == ones


@pytest.mark.parametrize(("library", "sergeants"), [(FIRST, 2), (LATER, 1)])
def test_the_sergeant_with_a_hammer_stands_in_where_a_list_has_none(library, sergeants):
    limits = miniature_limits(library, load_book(library, "terminators"), THE_BOX)
    assert {limit.of[0]: limit.most for limit in limits}["sergeant"] == sergeants


def test_the_odds_on_guard_are_those_of_a_second_die_whenever_it_can_help():
    book, wins, losses = load_book(LATER, "terminators"), 0, 0
    for first, second, *claws in product(range(1, 7), repeat=5):
        # A tie is worth breaking only if more faces win than lose.
        stands = first > max(claws) or (first == max(claws) and 6 - first < first - 1)
        die = first if stands else second
        wins, losses = wins + (die > max(claws)), losses + (die < max(claws))
    found = odds(book, book.kit("storm-bolter"))
    assert [Fraction(found.guard_win) * 6**5, Fraction(found.guard_lose) * 6**5] == [wins, losses]


def test_the_edition_has_every_scenario_but_those_whose_forces_it_lacks():
    for name in FIRST.ids("scenarios"):
        plans = checked_scenario(FIRST, name).sides
        is_beyond = any(
            LATER.lacks("armies", p.army) or LATER.lacks("forces", p.force) for p in plans
        )
        assert LATER.lacks("scenarios", name) == is_beyond, name
        assert is_beyond or checked_scenario(LATER, name)


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("mission denzarks-hammer", "scenario 'denzarks-hammer'"),
        ("mission --army power-armour", "army 'power-armour'"),
        ("mission any --enemy hybrids", "army 'hybrids'"),
        ("mission --extended", "--extended"),
        ("force roll --psykers", "--psykers"),
        ("force roll --army genestealers", "lettered blips"),
        ("force print --army orks", "army 'orks'"),
    ],
)
def test_what_cannot_work_under_it_is_refused_by_name(hulkgen, command, named):
    said = hulkgen(*command.split(), "--edition", "2009", code=1).stderr
    assert f"the 2009 edition has no {named}" in said
    assert "--edition first" in said


def test_an_unknown_edition_is_refused_at_its_line(hulkgen, settings):
    assert "Choose from: first, 2009" in hulkgen("mission", "--edition", "1996", code=2).stderr
    settings.write_text("paper: a4\nedition: second\n")
    assert "line 2: there is no edition 'second'" in hulkgen("mission", code=1).stderr


def test_the_settings_give_the_edition_and_a_flag_wins(hulkgen, settings):
    settings.write_text("edition: 2014\n")

    def made(*flags):
        return json.loads(hulkgen("mission", "raid", "--seed", "1", "--json", *flags).stdout)

    assert "--edition 2009" in made()["command"]
    assert made("--edition", "first")["edition"] == "first"


def test_every_page_names_the_edition_and_the_reference_follows_it(hulkgen):
    hulkgen("mission", "raid", "--seed", "3", "--edition", "2009", "-o", "m.pdf")
    pages = [" ".join(page.split()) for page in pdf_pages("m.pdf")]
    assert all("2009 and 2014 editions" in page and "first edition" not in page for page in pages)
    for rule in ("Guard.", "Second draw.", "Broodlord.", "does not build up", "They block sight"):
        assert rule in " ".join(pages[3:])


@pytest.mark.parametrize(
    ("other", "words"), [("2009", "2009 and 2014 editions"), ("first", "more than one edition")]
)
def test_a_books_reference_names_its_edition(hulkgen, other, words):
    for name, edition in (("a", "2009"), ("b", other)):
        hulkgen("mission", "raid", "--seed", name, "--edition", edition, "-o", f"{name}.html")
    hulkgen("book", "a.mission.yaml", "b.mission.yaml", "--pages", "reference", "-o", "book.pdf")
    assert words in pdf_pages("book.pdf")[-2]


@pytest.mark.parametrize(("edition", "is_told"), [("2009", True), ("first", False)])
def test_the_set_up_page_says_how_to_print_what_came_with_deathwing(hulkgen, edition, is_told):
    hulkgen("mission", "raid", "--seed", 3, "--edition", edition, "--pages", "setup", "-o", "m.pdf")
    assert ("--layout counters" in pdf_pages("m.pdf")[0]) == is_told


@pytest.mark.parametrize(
    ("text", "crossroads", "flamers"),
    [
        ("unlisted: core-box", 6, 1),
        ("sections: {cross: 7}", 7, 1),
        ("boxes: 2", 16, 2),
        ("miniatures: {sergeant: 2, flamer: 3, storm-bolter: 9}", 6, 3),
    ],
)
def test_a_collection_that_lists_no_miniatures_has_those_of_the_box(text, crossroads, flamers):
    Path("mine.yaml").write_text(text)
    owned = api.make_mission("raid", seed=3, edition=2009, collection="mine.yaml")["collection"]
    assert (owned["sections"]["cross"], owned["miniatures"]["flamer"]) == (crossroads, flamers)


def test_a_saved_mission_keeps_its_edition_or_is_made_again_for_another(hulkgen):
    hulkgen("mission", "raid", "--seed", "3", "--edition", "2009", "-o", "m.pdf")

    def changed(*flags):
        return json.loads(hulkgen("mission", "--from", "m.mission.yaml", "--json", *flags).stdout)

    assert changed("--points", "18")["edition"] == "2009"
    first, fresh = changed("--edition", "first"), api.make_mission("raid", seed=3)
    assert [first[key] for key in ("edition", "board", "sides", "reference")] == [
        fresh[key] for key in ("edition", "board", "sides", "reference")
    ]


def test_init_writes_a_force_and_a_collection_for_the_edition(hulkgen, own_settings):
    hulkgen("init", "collection", "mine.yaml", "--edition", "2009")
    assert load_collection(Library(), "mine.yaml") == load_collection(LATER)
    Path("settings.yaml").write_text("edition: 2009")
    hulkgen("init", "force", "ours.yaml")
    assert "Warning" not in hulkgen("force", "check", "ours.yaml").output
    hulkgen("mission", "raid", "--seed", "3", "--force", "ours.yaml", "--json")
    assert "only for" in hulkgen("init", "board", "--edition", "2009", code=2).output


def test_a_force_file_carries_its_edition(hulkgen):
    hulkgen("force", "roll", "--edition", "2009", "--seed", "1", "-o", "ours.yaml")
    assert "legal" in hulkgen("force", "check", "ours.yaml").stdout
    hulkgen("force", "print", "ours.yaml", "-o", "ours.pdf")
    assert "2009" in pdf_pages("ours.pdf")[0]
    assert "Use --edition 2009" in hulkgen("mission", "--force", "ours.yaml", code=1).stderr
    assert api.make_mission("raid", seed=1, edition="2009", force="ours.yaml")


def test_a_force_file_with_no_edition_is_the_first_whatever_the_settings_say(hulkgen, settings):
    Path("old.yaml").write_text("squads: [{type: command}]\n")
    settings.write_text("edition: 2009\n")
    assert "Captain" in hulkgen("force", "check", "old.yaml").stdout


def test_a_campaign_keeps_its_edition_and_says_when_squads_need_the_same_miniature():
    status = api.new_campaign("ours.yaml", seed=1, edition="2009")
    with pytest.warns(api.Caution, match="more miniatures"):
        mission = api.next_mission("ours.yaml", squads=[s["id"] for s in status["squads"][:3]])
    assert (mission["edition"], mission["sides"][0]["timer_seconds"]) == ("2009", 180)
    assert "broodlord" in mission["sides"][1]["profiles"]


def test_an_expeditions_company_is_the_box_twice_over(hulkgen):
    api.new_campaign("ours.yaml", "expedition", seed=1, edition="2009")
    squads = open_campaign(Path("ours.yaml")).state.start.force.squads
    assert Counter(model.miniature for squad in squads for model in squad.models) <= Counter(
        THE_BOX
    ) + Counter(THE_BOX)
    assert sum(len(squad.models) for squad in squads) > 18


def test_a_ledger_that_was_saved_with_no_edition_is_the_first_whatever_the_settings_say(
    hulkgen, settings
):
    shutil.copy(FROZEN / "0.3.0/ledger.yaml", "ours.yaml")
    settings.write_text("edition: 2009\n")
    assert hulkgen("campaign", "print", "ours.yaml", "-o", "record.pdf")
    assert (
        library_for(Path("ours.yaml"), open_campaign(Path("ours.yaml")).state.choices).edition.id
        == "first"
    )


def test_a_missions_board_is_checked_against_its_own_editions_box(hulkgen):
    mission = api.make_mission("raid", seed=3, edition="2009", points=30, output="m.html")
    sections = Counter(each["kind"] for each in mission["board"]["sections"])
    assert not sections <= Counter(load_collection(FIRST).sections)
    assert not json.loads(hulkgen("board", "check", "m.mission.yaml", "--json").stdout)["missing"]
