from fractions import Fraction
from itertools import product

import pytest

from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.matchup import odds
from hulkgen.forces.odds import assault_ways, kill_chance

FACES = range(1, 7)


@pytest.fixture
def odds_of(library):
    def look_up(model, army="terminators"):
        book = load_book(library, army)
        return odds(book, book.kit(model))

    return look_up


def test_the_known_answers(odds_of):
    assert odds_of("storm-bolter").shot == "11/36"
    assert odds_of("assault-cannon").shot == "19/27"
    assert odds_of("storm-bolter").win == "225/1296"
    assert odds_of("lightning-claws").shot is None


def test_a_shot_that_needs_a_one_misses_only_on_all_ones_with_a_further_die(library):
    armoury = load_book(library, "terminators").armoury
    flamer = armoury.items["flamer"].shots["shot"]
    burst = armoury.items["assault-cannon"].shots["burst"]
    gretchin = load_book(library, "orks").target("gretchin")
    wych = load_book(library, "dark-eldar").target("wych")
    assert 1 - kill_chance(flamer.dice, armoury.score(flamer, gretchin)) == Fraction(1, 36)
    assert 1 - kill_chance(burst.dice, armoury.score(burst, wych)) == Fraction(1, 216)
    assert 1 - kill_chance(burst.dice, armoury.score(burst, wych) - 1) == Fraction(1, 1296)


def test_automatic_kills_never_miss_and_harmless_shots_never_kill():
    assert (kill_chance(1, 0), kill_chance(3, 7)) == (1, 0)


def fought_out(dice, bonus, parry):
    """Every throw of the dice, one by one."""
    wins = losses = ways = 0
    for own in product(FACES, repeat=dice):
        total = max(own) + bonus
        for theirs in product(FACES, repeat=3):
            choices = [[max(theirs)] * (6 if parry else 1)]
            for die in range(3 if parry else 0):
                kept = theirs[:die] + theirs[die + 1 :]
                choices.append([max(*kept, again) for again in FACES])
            best = max(choices, key=lambda ends: sum((total > e) - (total < e) for e in ends))
            wins += sum(total > end for end in best)
            losses += sum(total < end for end in best)
            ways += len(best)
    return wins, losses, ways


@pytest.mark.parametrize("roll", [(1, 0, 0), (1, -3, 0), (2, 2, 0), (1, 1, 1), (1, 2, 1)])
def test_assault_odds_agree_with_counting_every_throw(roll):
    assert assault_ways(*roll) == fought_out(*roll)


@pytest.mark.parametrize(
    ("army", "model", "roll"),
    [
        ("terminators", "captain", (1, 2, 1)),
        ("terminators", "librarian", (1, 1, 0)),
        ("terminators", "sergeant", (1, 1, 0)),
        ("terminators", "sword-sergeant", (1, 1, 1)),
        ("terminators", "chain-fist", (1, 0, 0)),
        ("terminators", "lightning-claws", (2, 2, 0)),
        ("terminators", "thunder-hammer", (1, 2, 1)),
        ("terminators", "cyclone", (1, -2, 0)),
        ("power-armour", "sergeant", (1, -1, 0)),
        ("power-armour", "bolter", (1, -2, 0)),
        ("power-armour", "flamer", (1, -3, 0)),
        ("power-armour", "missile-launcher", (1, -3, 0)),
        ("orks", "gretchin", (1, -4, 0)),
        ("mutants", "mutant-genestealer", (4, 2, 2)),
    ],
)
def test_each_model_fights_with_its_published_roll(odds_of, army, model, roll):
    wins, losses, ways = assault_ways(*roll)
    found = odds_of(model, army)
    assert (found.win, found.lose) == (f"{wins}/{ways}", f"{losses}/{ways}")
    assert not found.house_assault


def test_a_wraith_must_lose_twice(odds_of):
    _, losses, ways = assault_ways(3, 0, 0)
    assert Fraction(odds_of("wraith", "necrons").lose) == Fraction(losses, ways) ** 2


def test_a_tarantula_gunner_lives_only_on_a_six(odds_of):
    gunner = odds_of("tarantula", "power-armour")
    assert (Fraction(gunner.win), gunner.lose) == (0, "5/6")
