"""The two published lists, priced and equipped as their rulebooks have them."""

from collections import Counter

import pytest

from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.armies.squad_options import outfit

BOLTER, SWORD = "storm-bolter power-glove", "storm-bolter power-sword"
FLAMER, CANNON = "flamer power-glove", "assault-cannon power-glove"
CAPTAIN = "storm-bolter power-sword power-glove grenade-launcher"
HAMMER, GRENADES = "thunder-hammer storm-shield", "crack-grenades frag-grenades"

RELOADS = {"flamer-reload": 2, "cannon-reload": 1}
FREE_SWAPS = {"lightning-claws": 0, "thunder-hammer": 0}
BOMBS = {"plasma-grenades": 1, "melta-bombs": 1}
STANDARD = {"assault-cannon": 0, "captain": 3, "power-sword": 1, "chain-fist": 1}

LISTS = {
    ("terminators", "command"): (
        20,
        {CAPTAIN: 1, "storm-bolter force-axe": 1, FLAMER: 1, CANNON: 1, BOLTER: 1},
        {"librarian-level": 3, **RELOADS},
    ),
    ("terminators", "standard"): (
        10,
        {FLAMER: 1, BOLTER: 4},
        {**STANDARD, "second-flamer": 4, "second-cannon": 4, **FREE_SWAPS, **RELOADS},
    ),
    ("terminators", "close-assault"): (
        7,
        {SWORD: 1, "lightning-claws": 1, HAMMER: 1, BOLTER: 2},
        {"flamer": 4, "chain-fist": 1, "flamer-reload": 2},
    ),
    ("terminators", "heavy-weapon"): (6, {FLAMER: 1, BOLTER: 1}, {"assault-cannon": 0, **RELOADS}),
    ("terminators", "scout"): (4, {BOLTER: 3}, {"power-sword": 1, **FREE_SWAPS}),
    ("power-armour", "tactical"): (
        8,
        {"bolter": 8, "flamer": 1, "missile-launcher": 1},
        {"grenades": 1, **BOMBS},
    ),
    ("power-armour", "devastator"): (
        14,
        {f"bolter {GRENADES}": 6, f"flamer {GRENADES}": 2, "missile-launcher": 2},
        BOMBS,
    ),
    ("power-armour", "heavy-weapons"): (4, {"bolter": 2, "missile-launcher": 2}, {}),
    ("power-armour", "close-assault"): (
        5,
        {f"bolter {GRENADES}": 3, "flamer": 2},
        {"melta-bombs": 1},
    ),
}


def carried(squad):
    return Counter(" ".join(kit.wargear) for kit in squad.kits)


@pytest.fixture
def squad(library):
    def equip(kind, *options, army="terminators"):
        return outfit(load_book(library, army), kind, options)

    return equip


@pytest.mark.parametrize(("army", "kind"), LISTS)
def test_each_squad_and_option_has_its_published_price(library, squad, army, kind):
    cost, models, options = LISTS[army, kind]
    listed = load_book(library, army).army
    assert squad(kind, army=army).cost == cost
    assert carried(squad(kind, army=army)) == models
    offered = {o for o in listed.squads[kind].options if not listed.options[o].extended}
    assert offered == set(options)
    for option, price in options.items():
        assert squad(kind, option, army=army).cost == cost + price


@pytest.mark.parametrize("army", ["terminators", "power-armour"])
def test_the_plain_lists_hold_no_other_squad(library, army):
    squads = load_book(library, army).army.squads
    assert {(army, name) for name in squads if not squads[name].extended} <= set(LISTS)


def test_options_take_effect_whatever_their_order(squad):
    options = ["cannon-reload", "second-flamer", "flamer-reload", "assault-cannon"]
    assert squad("standard", *options) == squad("standard", *reversed(options))
    assert carried(squad("standard", *options)) == {CANNON: 1, FLAMER: 1, BOLTER: 3}
    assert not squad("standard", *options).faults


def test_two_cannons_may_have_two_reloads_each(squad):
    cannons = squad("standard", "assault-cannon", "second-cannon", *["cannon-reload"] * 4)
    assert not cannons.faults
    assert [len(kit.reloads) for kit in cannons.kits if kit.reloads] == [2, 2]


def test_a_librarian_rises_to_level_four(squad):
    assert squad("command", *["librarian-level"] * 3).kits[1].level == 4


def test_grenades_go_to_the_whole_tactical_squad(squad):
    kits = squad("tactical", "grenades", "melta-bombs", army="power-armour").kits
    assert all("frag-grenades" in kit.wargear for kit in kits)
    assert ["melta-bombs" in kit.wargear for kit in kits] == [True] + [False] * 9


@pytest.mark.parametrize(
    ("kind", "options", "code"),
    [
        ("standard", ["captain", "power-sword"], "no-model-for-option"),
        ("standard", ["chain-fist", "chain-fist"], "option-repeated"),
        ("standard", ["second-flamer", "second-cannon"], "exclusive-options"),
        ("scout", ["lightning-claws", "thunder-hammer"], "exclusive-options"),
        ("standard", ["cannon-reload"], "no-weapon-for-reload"),
        ("standard", ["assault-cannon", "flamer-reload"], "no-weapon-for-reload"),
        ("close-assault", ["flamer-reload"], "no-weapon-for-reload"),
        ("standard", ["flamer-reload"] * 2, "too-many-reloads"),
        ("command", ["cannon-reload"] * 3, "too-many-reloads"),
        ("command", ["librarian-level"] * 4, "option-repeated"),
    ],
)
def test_an_option_that_the_list_bars_is_a_fault(squad, kind, options, code):
    assert [fault.code for fault in squad(kind, *options).faults] == [code]
