"""Many games as one job: on any number of cores, watched, and stopped."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from hulkgen.app.balancing.games import Cancelled
from hulkgen.app.balancing.rolls import Rolls
from hulkgen.app.simulating.series import Series, _legal_bids, simulate
from hulkgen.errors import Caution, Refusal
from hulkgen.missions.making.generate import Given, generate
from hulkgen.missions.model import Options

QUICK = {"marines": "novice", "stealers": "novice"}


@pytest.fixture(scope="module")
def patrol(library):
    return generate(library, Options(points=10), "1", "reconnaissance")


def test_one_seed_gives_one_result_and_one_log_on_any_number_of_cores(patrol, cores):
    def run(count):
        cores(count)
        log = []
        found = simulate(patrol, Series("7", 12, fair_bid=True, **QUICK), log=log.append).value
        return found.as_data(), b"".join(log)

    assert run(1) == run(3)


def test_threads_do_not_disturb_each_others_games(patrol, cores):
    cores(1)

    def run(seed):
        return simulate(patrol, Series(seed, 6)).value.as_data()

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(run, "aab")) == [run("a"), run("a"), run("b")]


def test_progress_only_rises_and_ends_at_the_whole(patrol):
    told = []
    simulate(patrol, Series("1", 50, **QUICK), progress=lambda *figures: told.append(figures))
    assert len(told) > 1
    assert told == sorted(set(told))
    assert told[-1] == (50, 50)


def test_a_stop_ends_the_job_within_a_handful_of_games(patrol):
    stop, told = threading.Event(), []

    def progress(played, _):
        told.append(played)
        stop.set()

    with pytest.raises(Cancelled):
        simulate(patrol, Series("1", 100_000), progress=progress, stop=stop)
    assert len(told) == 1


@pytest.mark.parametrize("games", [0, -1, 100_001, 2.5, "many"])
def test_the_games_have_a_stated_limit(patrol, games):
    with pytest.raises(Refusal, match="must be 1 to 100000"):
        simulate(patrol, Series("1", games))


@pytest.mark.parametrize(("army", "most"), [("terminators", 50), ("power-armour", 40)])
def test_the_bids_that_are_tried_are_those_of_the_army_list(library, army, most):
    mission = generate(library, Options(army=army), "1", "raid")
    assert Rolls(library, mission).bids.legal == range(4, most + 1)


def test_a_force_that_a_rulebook_fixes_has_no_bids(library):
    mission = generate(library, Options(), "1", "contract-revoked")
    with pytest.warns(Caution, match="no fair bid: .* not bought with points"):
        assert not _legal_bids(Rolls(library, mission))


def test_another_bid_changes_the_force_and_not_the_enemy_or_the_entries(library, patrol):
    rolled = [Rolls(library, patrol).sample(30, seed).mission for seed in "abc"]
    assert len({mission.sides[0].squads for mission in rolled}) > 1
    for mission in rolled:
        assert mission.sides[0].points == 30
        assert mission.sides[1].blips == patrol.sides[1].blips
        assert mission.board.entries == patrol.board.entries


def test_a_force_that_is_tried_meets_the_enemy_that_its_own_mission_would_have(library):
    options = Options(army="orks", enemy="power-armour", points=4, games=0)
    rolls = Rolls(library, generate(library, options, "1", "raid"))
    for seed in "abcd":
        tried = rolls.sample(30, seed)
        made = generate(library, options, "1", "raid", Given(purchase=tried.purchase))
        assert tried.mission.troops == made.troops


def test_an_enemy_that_was_edited_keeps_the_edit_and_can_hurt_every_model_that_is_tried(library):
    options = Options(army="orks", enemy="power-armour", points=4, games=0)
    mission = generate(library, options, "1", "raid")
    slow = replace(mission.troops["stealers"], actions={"forward": 2})
    edited = replace(mission, troops=mission.troops | {"stealers": slow})
    for seed in "abcd":
        usual, tried = (Rolls(library, it).sample(30, seed).mission for it in (mission, edited))
        assert tried.troops["stealers"] == replace(usual.troops["stealers"], actions=slow.actions)
