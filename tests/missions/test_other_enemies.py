"""What the pages say when the enemy is not the usual Genestealers."""

import re
from collections import Counter
from functools import cache

import pytest

from hulkgen.errors import Refusal
from hulkgen.forces.miniatures import behind_blips, stand_ins
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from reading import pdf_pages

ENEMIES = (
    *("hybrids", "tyranids", "mutants", "orks", "traitors"),
    *("dark-eldar", "harlequins", "necrons", "power-armour"),
)


@pytest.fixture(scope="module")
def made(library):
    @cache
    def make(scenario="raid", seed="club3", **asked):
        return generate(library, Options(**asked), seed, scenario)

    return make


def orders(mission):
    return [then.partition(":")[0] for _, then in mission.rule("solo-move").table.rows]


def test_each_enemy_has_its_own_story_of_the_same_hulk(made):
    stories = [made(enemy=enemy).story for enemy in ("genestealers", *ENEMIES)]
    assert len({story.hulk for story in stories}) == 1
    assert len({story.text.split(". ")[1] for story in stories[1:]}) == len(ENEMIES)


@pytest.mark.parametrize("seed", ["club3", "1", "2"])
def test_no_two_rows_of_an_ork_table_are_the_same(made, seed):
    tables = made(seed=seed, enemy="orks").sides[1].blips.tables
    assert [len({models for _, models in table.rows}) for table in tables] == [6, 6]


def test_orks_without_a_weirdboy_never_hear_of_one(made):
    assert not [n.title for n in made(enemy="orks").reference.notes if "Weirdboy" in n.text]


@pytest.mark.parametrize(("enemy", "gun"), [("orks", "shotgun"), ("hybrids", "laspistol")])
def test_the_smallest_guns_kill_a_terminator_on_a_six(made, enemy, gun):
    weapon = made(enemy=enemy).troops["stealers"].weapons[gun]
    assert weapon.modes["shot"].scores["terminator"] == 6


def test_a_storm_bolter_kills_a_hybrid_on_a_four(made):
    weapon = made(enemy="hybrids").troops["marines"].weapons["storm-bolter"]
    assert weapon.modes["shot"].scores["hybrid"] == 4


def test_a_bought_enemy_is_told_how_to_come_on_and_whether_entries_can_be_secured(made):
    raid = made(enemy="traitors")
    assert "1 AP, and can be a move and fire" in raid.rule("entry-points").text
    assert "lost only with their last entry" in raid.rule("securing-entries").text
    assert (
        "no entry can be secured"
        in made("reconnaissance", enemy="traitors").rule("entry-points").text
    )
    assert made().rule("entry-points") is None


@pytest.mark.parametrize("seed", ["1", "2", "3"])
def test_the_harlequins_are_outnumbered_among_the_idols(made, seed):
    harlequins, traitors = made("foul-idols", seed).sides
    assert len(harlequins.models) < len(traitors.models)


@pytest.mark.parametrize(
    ("asked", "lent"),
    [
        ({}, {}),
        ({"enemy": "orks"}, {"stealers": "genestealers"}),
        ({"enemy": "terminators"}, {"stealers": "genestealers"}),
        ({"enemy": "hybrids"}, {}),
        ({"army": "necrons"}, {"marines": "terminators"}),
        ({"scenario": "foul-idols"}, {"traitors": "terminators", "harlequins": "genestealers"}),
        (
            {"army": "necrons", "enemy": "orks"},
            {"marines": "terminators", "stealers": "genestealers"},
        ),
    ],
)
def test_only_miniatures_that_nobody_uses_stand_in(made, asked, lent):
    assert stand_ins(made(**asked).sides) == lent


def test_the_set_up_page_lists_the_orks_and_its_command_prints_a_counter_for_each(made, hulkgen):
    hulkgen("mission", "raid", "--seed", "club3", "--enemy", "orks", "-o", "FILE.pdf")
    [page] = [page for page in pdf_pages("FILE.pdf") if "Stand-ins" in page]
    gretchin = behind_blips(made(enemy="orks").sides[1].blips)["gretchin"]
    assert f"{gretchin}× Gretchin Shotgun" in page
    hulkgen(*re.search("board export .*? counters", page)[0].split(), "-o", "counters.pdf")
    [sheet] = pdf_pages("counters.pdf")
    words = Counter(sheet.split())
    assert words["Shotgun"] == gretchin + words["Bomber"]


@pytest.mark.parametrize("enemy", ENEMIES)
def test_an_armed_enemy_played_by_the_sheet_charges_shoots_and_takes_cover(made, enemy):
    mission = made(enemy=enemy, solo=True)
    assert orders(mission) == ["Charge", "Shoot", "Take cover", "Advance"]
    assert (mission.rule("solo-convert") is None) == (mission.sides[1].blips is None)


def test_the_solo_rules_say_that_they_come_first(made):
    assert "override the two-player" in made(enemy="orks", solo=True).rule("solo").text


@pytest.mark.parametrize(("scenario", "has_total"), [("raid", True), ("blackout", False)])
def test_only_blips_that_have_a_total_are_said_to(made, scenario, has_total):
    mission = made(scenario, twist=("second-wave",))
    assert [("total" in mission.rule(name).text) for name in ("ambush", "twist")] == [has_total] * 2


@pytest.mark.parametrize(
    ("asked", "ending"),
    [
        ({}, "counts for the timer or for command points."),
        ({"solo": True}, "counts for command points."),
        ({"army": "harlequins"}, "cannot come back."),
    ],
)
def test_teleporting_speaks_only_of_a_timer_and_points_that_the_side_has(made, asked, ending):
    assert made("reconnaissance", **asked).rule("teleporting").text.endswith(ending)


@pytest.mark.parametrize(("army", "costs"), [("terminators", True), ("harlequins", False)])
def test_a_false_alarm_costs_a_command_point_only_to_a_side_that_has_them(made, army, costs):
    rule = made("search-and-destroy", army=army, solo=True).rule("solo-ambush")
    assert ("command point" in rule.text) == costs


def test_genestealers_keep_the_published_solo_rules(made):
    assert "Shoot" not in orders(made(solo=True))


def test_an_enemy_with_an_errand_needs_a_player(made):
    with pytest.raises(Refusal, match="the Traitors need a player"):
        made("contract-revoked", solo=True)


@pytest.mark.parametrize("seed", ["1", "2", "3"])
def test_two_sides_of_one_army_share_no_name(made, seed):
    ours, theirs = made(seed=seed, enemy="terminators").sides
    assert {m.name for m in ours.models}.isdisjoint(m.name for m in theirs.models)


def test_nor_do_two_forces_of_more_than_twenty_models(made):
    asked = {"army": "orks", "points": 40, "enemy": "orks", "enemy_points": 40}
    ours, theirs = ({model.name for model in side.models} for side in made(**asked).sides)
    assert min(len(ours), len(theirs)) > 20
    assert ours.isdisjoint(theirs)


@pytest.mark.parametrize(("enemy", "has_blips"), [("traitors", False), ("orks", True)])
def test_the_order_of_a_turn_speaks_of_blips_only_where_there_are_some(made, enemy, has_blips):
    (turn,) = (note for note in made(enemy=enemy).reference.notes if note.id == "turn")
    assert ("blips" in turn.text) == has_blips


@pytest.mark.parametrize(("enemy", "can_fall"), [("necrons", True), ("genestealers", False)])
def test_the_rule_for_the_prone_is_printed_only_where_a_model_can_fall(made, enemy, can_fall):
    assert ("Prone" in [note.title for note in made(enemy=enemy).reference.notes]) == can_fall


def test_an_enemy_with_no_ambushes_is_not_told_to_ambush(made):
    assert "ambush" not in made(enemy="necrons", solo=True).rule("solo").text
    assert "ambush" in made(solo=True).rule("solo").text
