"""The figures that the estimate is made from, on maps small enough to count by eye."""

from math import expm1

from msgspec.structs import replace

from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.play.outlook.corridors import manned
from hulkgen.play.outlook.field import field_measures
from hulkgen.play.outlook.fitted import Network
from staging import base_mission, board_of, letters

A_SIDE_PASSAGE = """
ddddd....+..t
       .
       .
       x
"""


def measures_of(rows):
    return field_measures(replace(base_mission(), board=board_of(letters([rows]), ())))


def test_a_corridors_lane_runs_through_doors_and_its_cover_is_the_first_side_passage():
    measures = measures_of(A_SIDE_PASSAGE)
    assert (measures["first line"], measures["first cover"]) == (8, 3)
    assert round(expm1(measures["first door"])) == 5


def test_walks_are_counted_from_the_mouth_of_a_corridor():
    measures = measures_of(A_SIDE_PASSAGE)
    assert [round(expm1(measures[name])) for name in ("walk", "nearest-entry")] == [8, 6]


def test_a_small_squad_stands_further_from_cover_than_a_full_one():
    field, force = measures_of(A_SIDE_PASSAGE), base_mission().sides[0]
    squad = force.squads[0]

    def to_cover(models):
        own = replace(squad, models=squad.models[:1] * models)
        return round(expm1(manned(field, replace(force, squads=(own,)))["main to-cover"]))

    assert (to_cover(5), to_cover(2)) == (3, 6)


def test_the_main_corridor_is_the_one_in_which_most_marines_start(library):
    for seed in range(6):
        mission = generate(library, Options(points=18), str(seed), "raid")
        force = mission.sides[0]
        sizes = {squad.id: len(squad.models) for squad in force.squads}
        zones = [zone for zone in mission.board.zones if zone.squads]
        starting = [sum(sizes[squad] for squad in zone.squads) for zone in zones]
        measures = manned(field_measures(mission), force)
        assert measures["corridors"] == len(zones)
        assert (measures["main models"], measures["other models"]) == (max(starting), min(starting))


def test_a_front_is_counted_only_where_the_enemy_can_come_from_beyond_it():
    measures = measures_of("ddddd.......t\n       .\n       .\n       .\n       x")
    # At four steps there is floor in the corridor and in the side passage. Only one has an entry.
    assert measures["first fronts at 4"] == 1


def test_a_room_is_found_by_its_width():
    measures = measures_of("       ...\nddddd.......t\n       ...\n        x")
    assert [round(expm1(measures[f"first {name}"])) for name in ("room", "room-floor")] == [3, 9]


def test_a_board_is_measured_anew_when_a_door_is_moved():
    near, far = (measures_of(f"ddddd{way}..t\n       x") for way in (".+...", "....+"))
    assert [round(expm1(each["first door"])) for each in (near, far)] == [2, 5]


def test_a_networks_unit_counts_only_while_its_sum_is_above_zero():
    network = Network(("walk", "doors"), (1, 0), ((2, 0, -3, 1, 1), (-1, 0, 0, 1, 0)))
    assert network.guess({"walk": 1})[0] == 1 - 1
    assert network.guess({"walk": 1, "doors": 4})[0] == 1 + 2 * 2 - 1


def test_a_networks_doubt_runs_from_nothing_to_that_of_a_tossed_coin():
    sure, lost = (Network((), (0, doubt), ()).guess({})[1] for doubt in (-30, 30))
    assert (round(sure, 3), round(lost, 3)) == (0, 0.5)
