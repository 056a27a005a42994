from collections import Counter

import pytest

from hulkgen.errors import Refusal
from hulkgen.forces.plan import SidePlan


def weapons(squad):
    return Counter(model.wargear[0] for model in squad.models)


def test_the_force_of_denzarks_hammer_costs_twenty(raised):
    side = raised(SidePlan("marines", "power-armour", force="denzarks-hammer"))
    assert (side.spent, [len(squad.models) for squad in side.squads]) == (20, [10, 10])
    assert [squad.models[0].wargear[-1] for squad in side.squads] == [
        "plasma-grenades",
        "melta-bombs",
    ]


def test_the_honour_guard_is_twenty_terminators_with_blind_grenades(raised):
    free = ("blind-grenades",)
    side = raised(SidePlan("m", "terminators", force="contract-revoked-imperial", wargear=free))
    assert {squad.name: (squad.models[0].rank, weapons(squad)) for squad in side.squads} == {
        "Amael": ("sergeant", {"storm-bolter": 5}),
        "Benedict": ("sergeant", {"storm-bolter": 4, "assault-cannon": 1}),
        "Hezekiah": ("sergeant", {"storm-bolter": 3, "lightning-claws": 1, "thunder-hammer": 1}),
        "Dante": ("captain", {"storm-bolter": 3, "assault-cannon": 1, "flamer": 1}),
    }
    assert all("blind-grenades" in model.wargear for model in side.models)


def test_the_death_guard_is_two_squads_of_seven_and_jacques(raised):
    side = raised(SidePlan("t", "traitors", force="contract-revoked-traitors"))
    assert {
        squad.models[0].name: (squad.models[0].rank, weapons(squad)) for squad in side.squads
    } == {
        "Pestilato": ("captain", {"storm-bolter": 4, "assault-cannon": 2, "flamer": 1}),
        "Bubonicus": ("sergeant", {"storm-bolter": 5, "assault-cannon": 1, "flamer": 1}),
        "Jacques": ("marine", {"storm-bolter": 1}),
    }


def test_cloud_runners_squad(raised):
    models = raised(SidePlan("m", "terminators", force="cloud-runner")).models
    assert [(m.name, m.rank, m.wargear[:2], [s.reloads for s in m.supplies]) for m in models] == [
        ("Cloud Runner", "captain", ("storm-bolter", "power-sword"), [0]),
        ("Weasel Fierce", "sergeant", ("storm-bolter", "power-glove"), []),
        ("Lame Bear", "sergeant", ("assault-cannon", "power-glove"), [3]),
        ("Bloody Moon", "sergeant", ("flamer", "chain-fist"), [1]),
        ("Wisdom Keeper", "librarian", ("storm-bolter", "force-axe"), []),
    ]
    assert models[4].psi == 10


def test_a_published_force_gives_way_only_where_the_mission_states_points(raised):
    open_to_bids = SidePlan("m", "terminators", force="cloud-runner", points=20)
    assert raised(open_to_bids, points=12).points == 12
    with pytest.raises(Refusal, match="played with its published force"):
        raised(SidePlan("m", "terminators", force="cloud-runner"), points=12)
