"""The published missions, against their rulebooks."""

from collections import Counter
from pathlib import Path

import pytest

import hulkgen
from hulkgen.errors import Refusal
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.missions.scenario import load_scenario

NAMED = [
    "contract-revoked",
    "denzarks-hammer",
    "rapid-penetration",
    "perimeter-closure",
    "prolonged-stalking",
    "hold-tight",
    "every-last-one",
    "show-no-mercy",
    "foul-idols",
    "slow-the-swarm",
    "kill-their-power",
]


@pytest.fixture
def mission(library):
    return lambda scenario, seed="1", **asked: generate(library, Options(**asked), seed, scenario)


def ranks(side):
    return Counter(model.rank for model in side.models)


def carrying(side, wargear):
    return sum(wargear in model.wargear for model in side.models)


def features(made):
    return Counter(feature.kind for feature in made.board.features)


def areas(made, kind, side=None):
    return [z for z in made.board.zones if z.kind == kind and side in (None, z.side)]


def test_no_python_names_a_mission():
    source = "".join(p.read_text("utf-8") for p in Path(hulkgen.__file__).parent.rglob("*.py"))
    assert [name for name in NAMED if name in source] == []


@pytest.mark.parametrize(
    ("scenario", "points", "sergeants", "blips"),
    [
        ("rapid-penetration", 12, 1, (2, 1, None, 0)),
        ("perimeter-closure", 13, 1, (2, 1, None, 0)),
        ("prolonged-stalking", 24, 2, (2, 2, 30, None)),
        ("hold-tight", 15, 1, (3, 3, 33, 0)),
    ],
)
def test_expunge_forces_are_as_published(mission, scenario, points, sergeants, blips):
    for seed in "123":
        marines, stealers = mission(scenario, seed).sides
        assert (marines.army, marines.points) == ("power-armour", points)
        assert ranks(marines)["sergeant"] == sergeants
        got = stealers.blips
        assert (got.start, got.per_turn, got.total, got.ambush) == blips


def test_a_typed_force_must_keep_a_missions_limits(mission):
    Path("two.yaml").write_text("army: power-armour\nsquads: [{type: close-assault}]\n")
    with pytest.raises(Refusal, match=r"two\.yaml"):
        mission("prolonged-stalking", force="two.yaml")
    with pytest.raises(Refusal):
        mission("rapid-penetration", army="terminators")


def test_four_out_wins_rapid_penetration_and_two_draw_it(mission):
    made = mission("rapid-penetration")
    assert made.rule("exits-made").params == {"win": 4, "draw": 2}
    assert made.rule("secure-entries") is None
    assert len(areas(made, "exit")) == 1


def test_perimeter_closure_has_four_entries_and_three_sealed_is_a_draw(mission):
    made = mission("perimeter-closure")
    assert len(made.board.entries) == 4
    assert made.rule("entries-sealed").params == {"win": 4, "draw": 3}


def test_hold_tight_has_ten_lettered_hybrids_and_fifteen_turns(mission):
    made = mission("hold-tight")
    blips = made.sides[1].blips
    assert list(blips.letters) == list("ABCDEFGHIJ")
    assert "autocannon" in blips.letters["A"].lower()
    assert "heavy plasma gun" in blips.letters["J"].lower()
    assert [(change.from_turn, change.per_turn) for change in blips.schedule] == [(11, 0)]
    limit = made.rule("turn-limit")
    assert (limit.params, len(limit.track.boxes)) == ({"turns": 15, "draw_after": 12}, 15)
    assert len(areas(made, "deployment")) == 3


def test_contract_revoked_has_twenty_imperials_and_fifteen_traitors(mission):
    imperials, traitors = mission("contract-revoked").sides
    assert [len(squad.models) for squad in imperials.squads] == [5, 5, 5, 5]
    assert ranks(imperials) == {"captain": 1, "sergeant": 3, "marine": 16}
    assert sorted(len(squad.models) for squad in traitors.squads) == [1, 7, 7]
    assert ranks(traitors) == {"captain": 1, "sergeant": 1, "marine": 13}
    assert (carrying(imperials, "assault-cannon"), carrying(traitors, "assault-cannon")) == (2, 3)
    # Five Marines on the board have 2:00. Fifteen and a Captain have 4:30.
    assert (imperials.timer_seconds, traitors.timer_seconds) == (120, 270)


def test_contract_revoked_has_its_corridors_entries_locks_and_tracks(mission):
    made = mission("contract-revoked")
    assert len(areas(made, "deployment", "traitors")) == 4
    assert [zone.squads for zone in areas(made, "deployment", "marines")] == [("A",)]
    assert sorted(Counter(entry.group for entry in made.board.entries).values()) == [2, 2, 2]
    assert {door.kind for door in made.board.doors} == {"locked"}
    track = {"ap": 4, "scores": [6, 5, 4, 3, 1], "side": "traitors", "squad": "C"}
    assert made.rule("search-track").params == track
    assert made.rule("arrival-turns").params["turns_by_d6"] == [5, 5, 6, 6, 7, 7]


def test_denzarks_hammer_gives_two_squads_of_ten_three_and_a_half_minutes(mission):
    made = mission("denzarks-hammer")
    marines, stealers = made.sides
    assert [len(squad.models) for squad in marines.squads] == [10, 10]
    assert (marines.spent, marines.timer_seconds) == (20, 210)
    assert (stealers.blips.start, stealers.blips.per_turn, stealers.blips.total) == (2, 1, None)
    assert [len(zone.squares) >= 10 for zone in areas(made, "deployment")] == [True, True]


def test_the_advanced_game_doubles_the_blips_on_the_same_board(mission):
    usual, advanced = mission("denzarks-hammer"), mission("denzarks-hammer-advanced")
    assert advanced.sides[1].blips.per_turn == 2
    assert advanced.board == usual.board
    assert usual.rule("advanced-game") and not advanced.rule("advanced-game")


def test_every_last_one_has_a_captain_a_side_eight_stores_and_a_chute(mission):
    for seed in "123":
        made = mission("every-last-one", seed)
        for side in made.sides:
            assert (side.points, ranks(side)["captain"]) == (30, 1)
            assert not {"librarian", "dreadnought"} & set(ranks(side))
        assert (len(areas(made, "objective")), features(made)["chute"]) == (8, 1)


def test_show_no_mercy_has_three_sides_seventeen_squares_and_the_relic(mission):
    for seed in "123":
        made = mission("show-no-mercy", seed)
        traitors, eldar, stealers = made.sides
        assert (traitors.points, eldar.points) == (40, 20)
        assert (ranks(traitors)["sergeant"], ranks(traitors)["captain"]) in ((4, 0), (3, 1))
        assert sum(len(zone.squares) for zone in areas(made, "deployment")) == 17
        assert features(made)["relic"] == 1
    assert sorted(stealers.blips.cup) == list("123456")
    assert (stealers.blips.start, stealers.blips.per_turn) == (2, 2)
    assert [(each.from_turn, each.per_turn) for each in stealers.blips.schedule] == [(13, 1)]


def test_five_foul_idols_face_at_least_three_pairs_of_vortex_grenades(mission):
    for seed in "123":
        made = mission("foul-idols", seed)
        harlequins, traitors = made.sides
        assert (harlequins.points, traitors.points, features(made)["idol"]) == (30, 35, 5)
        supplies = [supply for model in harlequins.models for supply in model.supplies]
        assert sum(s.load * (1 + s.reloads) for s in supplies if "vortex" in s.wargear) >= 6
        assert 1 <= ranks(traitors)["sergeant"] + ranks(traitors)["captain"] <= 4


def test_the_swarm_comes_five_blips_a_turn_and_forty_kills_stop_it(mission):
    made = mission("slow-the-swarm")
    marines, swarm = made.sides
    assert (marines.army, marines.points) == ("power-armour", 18)
    assert (swarm.blips.start, swarm.blips.per_turn, swarm.blips.ambush) == (0, 5, 0)
    assert swarm.blips.letters["J"] == "3 × Termagant (fleshborer)"
    assert len(made.board.entries) >= 5
    assert made.rule("kill-count").params == {"kills": 40}


def test_two_terminator_squads_go_for_four_generators(mission):
    for seed in "123":
        made = mission("kill-their-power", seed)
        assert [side.points for side in made.sides] == [20, 20]
        assert all(zone.squads for zone in areas(made, "deployment", "marines"))
        assert (features(made)["generator"], len(areas(made, "deployment", "necrons"))) == (4, 4)


def test_the_last_stand_is_solo_and_rolls_its_reinforcements(mission):
    made = mission("last-stand-leader")
    assert made.options.solo
    faces = [(face.blips, face.ambush) for face in made.sides[1].blips.die]
    assert faces == [(0, 0), (0, 1), (1, 0), (1, 0), (2, 0), (3, 0)]
    assert made.rule("leader").params == {"ap": 9, "dice": 4}


def test_only_these_missions_can_be_drawn(library):
    drawn = [name for name in NAMED if load_scenario(library, name).draws]
    assert drawn == [
        "rapid-penetration",
        "perimeter-closure",
        "hold-tight",
        "every-last-one",
        "show-no-mercy",
        "kill-their-power",
    ]
