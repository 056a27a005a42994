from collections import Counter
from itertools import combinations

import pytest

from hulkgen.dice import Dice
from hulkgen.errors import Caution, Refusal
from hulkgen.forces.armies.definition import load_army
from hulkgen.forces.force_file.check import check_file
from hulkgen.forces.force_file.write import force_file
from hulkgen.forces.generate import rename, told_apart
from hulkgen.forces.plan import Limit, SidePlan
from hulkgen.library import Library
from hulkgen.missions.scenario import load_scenario

LEAST = {"necrons": 6, "orks": 3}
BOUGHT = ["terminators", "power-armour", "traitors", "dark-eldar", "harlequins", "necrons", "orks"]
CORE_BOX = {"sergeant": 2, "flamer": 2, "storm-bolter": 6}

LIMITED = [
    pytest.param(plan, id=f"{name}-{plan.id}")
    for name in Library().ids("scenarios")
    for plan in load_scenario(Library(), name).sides
    if plan.limits
]


@pytest.mark.parametrize("army", BOUGHT)
def test_a_rolled_force_is_legal_and_within_two_points_at_every_bid(library, raised, typed, army):
    listed = load_army(library, army)
    for bid in range(LEAST.get(army, 4), listed.campaign_bid + 1):
        for everything in (False, True):
            allowed = dict.fromkeys(("extended", "psykers", "roomy"), everything)
            side = raised(army, bid, points=bid, campaign=bid > listed.max_bid, **allowed)
            assert bid - 2 <= side.spent <= bid == side.points
            path = typed(force_file(side, everything, "first"))
            checked = check_file(library, path, SidePlan("marines", army), campaign=True)
            assert not checked.problems
            assert [m.wargear for m in checked.side.models] == [m.wargear for m in side.models]


@pytest.mark.parametrize("plan", LIMITED)
def test_a_rolled_force_keeps_its_missions_limits(library, raised, typed, plan):
    for seed in range(20):
        side = raised(plan, seed, roomy=True)
        assert side.spent >= side.points - 2
        assert not check_file(library, typed(force_file(side, False, "first")), plan).problems


def test_the_default_force_fits_two_corridors_and_has_ninety_seconds(raised):
    for seed in range(300):
        side = raised(seed=seed)
        sizes = [len(squad.models) for squad in side.squads]
        shares = (sum(part) for n in range(len(sizes) + 1) for part in combinations(sizes, n))
        assert any(share <= 5 and sum(sizes) - share <= 5 for share in shares)
        assert side.points == 22
        assert side.timer_seconds >= 90
        ranks = Counter(model.rank for model in side.models)
        assert ranks["captain"] <= 1 <= ranks["captain"] + ranks["sergeant"]


def test_rolled_forces_vary_and_use_the_whole_list(library, raised):
    sides = [raised(seed=seed, points=34) for seed in range(200)]
    listed = load_army(library, "terminators")
    assert len({tuple((s.type, s.options) for s in side.squads) for side in sides}) > 150
    taken = {option for side in sides for squad in side.squads for option in squad.options}
    assert taken == set(listed.options) - {
        "cyclone",
        "extra-knight",
        "second-adviser",
        "blind-grenades",
    }


def test_a_scenario_gets_more_of_what_it_favours(raised):
    def claws(favour):
        plan = SidePlan("marines", "terminators", favours=(favour,))
        models = [model for seed in range(100) for model in raised(plan, seed).models]
        return sum("lightning-claws" in model.wargear for model in models)

    assert claws("assault") > 1.5 * claws("firepower")


@pytest.mark.parametrize("bid", [12, 30, 60, 125])
def test_a_campaign_force_has_squads_to_take_turns(raised, bid):
    assert all(len(raised(seed=n, points=bid, campaign=True).squads) >= 2 for n in range(20))


@pytest.mark.parametrize(
    ("army", "model", "needs"),
    [
        ("terminators", "cyclone", ["extended"]),
        ("terminators", "grey-knight-adviser", ["extended", "psykers"]),
        ("power-armour", "tarantula", ["extended"]),
        ("harlequins", "shadowseer", ["psykers"]),
        ("orks", "weirdboy", ["psykers"]),
        ("traitors", "dreadnought", ["roomy"]),
        ("necrons", "destroyer", ["roomy"]),
    ],
)
def test_some_models_are_rolled_only_when_allowed(raised, army, model, needs):
    def appears(allowed):
        sides = (raised(army, n, points=40, **dict.fromkeys(allowed, True)) for n in range(30))
        return any(m.profile == model for side in sides for m in side.models)

    assert appears(needs)
    for need in needs:
        assert not appears({"extended", "psykers", "roomy"} - {need})


@pytest.mark.parametrize(
    ("plan", "bid", "way_out"),
    [
        ("terminators", 3, "The least bid is 4."),
        ("terminators", -1, "The least bid is 4."),
        ("terminators", 51, "The most is 50."),
        ("power-armour", 41, "The most is 40."),
        ("necrons", 5, "The least bid is 6."),
        (SidePlan("m", "terminators", limits=(Limit("rank", ("captain",), 1),)), 12, "is 13."),
        (SidePlan("m", "terminators", limits=(Limit("rank", ("captain",), 2),)), 50, "Relax"),
        (SidePlan("m", "terminators", limits=(Limit("rank", ("captian",), 1),)), 50, "'captain'?"),
    ],
)
def test_an_impossible_bid_is_refused_with_one_that_works(raised, plan, bid, way_out):
    with pytest.raises(Refusal) as refusal:
        raised(plan, points=bid)
    assert way_out in refusal.value.way_out


def test_the_least_bid_that_a_refusal_names_does_work(raised):
    plan = SidePlan("m", "terminators", limits=(Limit("rank", ("captain",), 1),))
    assert all(raised(plan, seed, points=13).models[0].rank == "captain" for seed in range(20))


def test_a_rolled_force_uses_only_the_miniatures_owned(raised):
    for seed in range(40):
        models = raised(seed=seed, miniatures=CORE_BOX).models
        used = Counter("sergeant" if m.rank == "sergeant" else m.profile for m in models)
        assert used <= Counter(CORE_BOX)


def test_a_squad_is_rolled_with_the_weapon_that_is_owned(raised):
    owned = {"sergeant": 2, "assault-cannon": 2, "storm-bolter": 6}
    assert all(raised(seed=seed, miniatures=owned).spent >= 20 for seed in range(20))


def test_too_few_miniatures_for_the_bid_give_a_warning(raised):
    with pytest.warns(Caution, match="only 30 of 50 points"):
        raised(points=50, miniatures=CORE_BOX)


def test_miniatures_that_make_no_force_are_refused(raised):
    with pytest.raises(Refusal, match=r"lists none of: captain, librarian.* sergeant"):
        raised(miniatures={"storm-bolter": 10})


def test_a_misspelt_miniature_gives_a_warning(raised):
    with pytest.warns(Caution, match="'flammer'. Did you mean 'flamer'"):
        raised(points=8, miniatures={"sergeant": 2, "flammer": 2, "storm-bolter": 6})


def test_one_armys_miniatures_can_be_counted_apart(raised):
    owned = {**CORE_BOX, "power-armour-sergeant": 1, "bolter": 20, "missile-launcher": 6}
    for seed in range(10):
        side = raised("power-armour", seed, points=14, miniatures=owned)
        assert sum(model.leader for model in side.models) <= 1


def test_an_army_of_which_nothing_is_listed_is_not_limited(raised):
    with pytest.warns(Caution, match="no miniatures of Orks"):
        assert raised("orks", miniatures=CORE_BOX) == raised("orks")


def test_terminators_miniatures_do_not_limit_power_armour(raised):
    owned = {"sergeant": 2, "flamer": 2, "storm-bolter": 6}
    with pytest.warns(Caution, match="so any may be used"):
        assert raised("power-armour", miniatures=owned) == raised("power-armour")


def test_miniatures_that_come_from_blips_are_said_to_set_no_limit(raised):
    with pytest.warns(Caution, match="'genestealer' sets no limit"):
        raised(miniatures={**CORE_BOX, "genestealer": 6})


def test_new_names_change_nothing_else_and_none_comes_twice(library, raised):
    side = raised("orks", points=50)
    renamed = rename(library, side, Dice("other"))
    assert len({model.name for model in renamed.models}) == len(side.models)
    assert renamed != side
    assert rename(library, renamed, Dice("0", "names")) == side


def test_the_rulebooks_name_goes_to_the_captain(raised):
    limits = (Limit("rank", ("captain",), 1),)
    plan = SidePlan("m", "terminators", points=30, limits=limits, leaders=("Lawickium",))
    for seed in range(10):
        named = [model.rank for model in raised(plan, seed).models if model.name == "Lawickium"]
        assert named == ["captain"]


@pytest.mark.parametrize(
    ("army", "enemy", "name"),
    [
        ("terminators", "power-armour", "Rival Marines"),
        ("orks", "orks", "Rival Orks"),
        ("terminators", "traitors", "Traitors"),
    ],
)
def test_two_sides_never_share_a_name(library, raised, army, enemy, name):
    assert told_apart(library, raised(enemy), [raised(army)]).name == name
