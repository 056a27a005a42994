"""What the estimate reads, and when it holds its tongue."""

from math import expm1

import pytest
from msgspec.structs import replace

from hulkgen.board.model import Section
from hulkgen.missions.making.generate import Given, generate
from hulkgen.missions.model import Options, Rule
from hulkgen.play.outlook.estimate import estimate_for
from hulkgen.play.outlook.field import _of_board, field_measures


@pytest.fixture(scope="module")
def raid(library):
    return generate(library, Options(), "1", "raid")


def chance(mission):
    return estimate_for(mission).chance(mission.sides[0])


def with_blips(mission, **changes):
    marines, enemy = mission.sides
    return replace(mission, sides=(marines, replace(enemy, blips=replace(enemy.blips, **changes))))


def test_it_never_reads_the_scenarios_id(raid):
    assert chance(replace(raid, scenario="escape")) == chance(raid)


def test_a_board_measures_the_same_whatever_force_lengthens_its_corridors(library, raid):
    large = generate(library, Options(points=50), "1", "raid", Given(board=raid.board))
    assert len(large.board.floor) > len(raid.board.floor)
    measures = field_measures(raid)
    _of_board.cache_clear()  # Or the second would only be the first again.
    assert field_measures(large) == measures


def test_a_board_in_pieces_has_no_measures(raid):
    island = Section(999, "room", ((200, 200, 0),))
    board = replace(raid.board, sections=(*raid.board.sections, island))
    assert field_measures(replace(raid, board=board)) is None


def test_a_defence_leaves_out_the_four_entries_that_start_secured(library):
    defence = generate(library, Options(), "1", "defend-perimeter")
    assert round(expm1(field_measures(defence)["entries"])) == len(defence.board.entries) - 4


def test_more_blips_a_turn_make_a_raid_harder(raid):
    assert chance(with_blips(raid, per_turn=3)) < chance(with_blips(raid, per_turn=2))


def test_a_larger_bid_makes_a_raid_easier(raid):
    estimate = estimate_for(raid)
    assert estimate.chance_at(5) < estimate.chance_at(20) < estimate.chance_at(45)


def test_an_alarm_for_four_squads_loses_half_the_games_that_would_be_won(raid):
    alarmed = replace(raid, rules=(*raid.rules, Rule("alarm", {"squads": 4}, "victory", "")))
    assert chance(alarmed) == pytest.approx(chance(raid) / 2, abs=0.001)


def test_there_is_no_fair_bid_if_every_legal_one_is_lopsided(library):
    estimate = estimate_for(generate(library, Options(), "1", "search-and-destroy"))
    assert estimate.fair_bid(range(4, 6), range(0)) is None


def test_games_move_the_estimate_toward_their_result(raid):
    estimate, force = estimate_for(raid), raid.sides[0]
    lower, higher = (estimate.corrected(force, wins, 200).chance(force) for wins in (0, 200))
    assert lower < estimate.chance(force) < higher


def test_a_lopsided_force_is_more_uneven_than_one_at_the_fair_bid(library, raid):
    estimate = estimate_for(raid)
    fair = estimate.bid_for(0.5, range(4, 51), range(0))
    least, even = (generate(library, Options(points=n), "1", "raid").sides[0] for n in (4, fair))
    assert estimate.unevenness(least) > estimate.unevenness(even)


@pytest.mark.parametrize("changes", [{"per_turn": 8}, {"start": 20}, {"cup": {"3": 20}}])
def test_blips_unlike_those_fitted_on_get_no_estimate(raid, changes):
    assert estimate_for(with_blips(raid, **changes)) is None


def test_a_weapon_that_a_pack_has_changed_gets_no_estimate(raid):
    troops = raid.troops["marines"]
    bolter = troops.weapons["storm-bolter"]
    stronger = replace(bolter, modes={"shot": replace(bolter.modes["shot"], dice=5)})
    troops = replace(troops, weapons=troops.weapons | {"storm-bolter": stronger})
    assert estimate_for(replace(raid, troops=raid.troops | {"marines": troops})) is None


def test_a_force_far_larger_than_any_fitted_on_is_not_known(raid):
    force = raid.sides[0]
    assert not estimate_for(raid).knows(replace(force, squads=force.squads * 12))


def test_a_mission_that_cannot_be_simulated_gets_no_estimate(library):
    assert estimate_for(generate(library, Options(), "1", "kill-their-power")) is None
