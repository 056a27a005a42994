"""The engine's dice, tried every way, against chances worked out from the rulebooks."""

from fractions import Fraction
from itertools import product

import pytest

from staging import EAST, NORTH, SOUTH, WEST, exact, game

BOLTER = Fraction(11, 36)


def shots(count, marine="storm-bolter", army="terminators", gun=""):
    """The chance that some shots in a row kill one Genestealer."""
    start = game("1..G", marines=[marine], army=army, command=6)

    def shoot(play):
        if play.enemy.in_play:
            play.shoot(3, gun=gun)

    return exact(start, [shoot] * count, lambda p: p.enemy.in_play)[False]


@pytest.mark.parametrize(
    ("marine", "army", "gun", "chance"),
    [
        ("storm-bolter", "terminators", "", BOLTER),
        ("assault-cannon", "terminators", "burst", Fraction(19, 27)),
        ("assault-cannon", "terminators", "full-auto", Fraction(26, 27)),
        ("bolter", "power-armour", "", Fraction(1, 6)),
        ("missile-launcher", "power-armour", "crack", Fraction(5, 6)),
        ("grenadier", "power-armour", "crack-grenades", Fraction(2, 3)),
    ],
)
def test_one_shot_kills_with_its_published_chance(marine, army, gun, chance):
    assert shots(1, marine, army, gun) == chance


def test_sustained_fire_needs_6_5_4_3_and_then_3_again():
    misses = Fraction(25 * 16 * 9 * 4, 36**4)
    assert shots(4) == 1 - misses
    assert shots(5) == 1 - misses * Fraction(4, 36)


def test_a_bolters_sustained_fire_stops_at_4():
    assert shots(4, "bolter", "power-armour") == 1 - Fraction(5 * 4 * 3 * 3, 6**4)


def fight(marine, facing=EAST, attacks=False, psi=0, handfuls=(3,), **staging):
    """The chances that the Marine dies, and that the Genestealer does. He parries if he may."""
    start = game("1G2", marines=[marine] * 2, facing=facing, asks=["psi", "parry"], **staging)
    if not attacks:
        start.enemy_turn()

    def assault(play):
        if attacks:
            play.assault(play.marine, 1)
        else:
            play.assault(play.enemy, 0)
        if play.ask == "psi":
            play.choose("psi", points=psi)
        while play.ask == "parry":
            play.choose("parry")

    found = exact(start, [assault], lambda p: (p.marine.in_play, p.enemy.in_play), handfuls)
    return found[False, True], found[True, False]


def counted(ours, bonus, theirs=3):
    """The same two chances with no parry, by counting every throw."""
    throws = list(product(range(1, 7), repeat=ours + theirs))
    margins = [max(throw[:ours]) + bonus - max(throw[ours:]) for throw in throws]
    lost, won = sum(m < 0 for m in margins), sum(m > 0 for m in margins)
    return Fraction(lost, len(throws)), Fraction(won, len(throws))


def test_a_terminator_face_to_face_loses_855_and_wins_225_in_1296():
    assert fight("storm-bolter", handfuls=()) == (Fraction(855, 1296), Fraction(225, 1296))


@pytest.mark.parametrize(
    ("marine", "army", "dice", "bonus"),
    [
        ("sergeant", "terminators", 1, 1),
        ("lightning-claws", "terminators", 2, 2),
        ("bolter", "power-armour", 1, -2),
        ("sergeant", "power-armour", 1, -1),
        ("flamer", "power-armour", 1, -3),
    ],
)
def test_each_model_fights_to_its_front_with_its_published_roll(marine, army, dice, bonus):
    assert fight(marine, army=army) == counted(dice, bonus)


def test_a_marine_attacked_from_behind_cannot_kill():
    assert fight("storm-bolter", WEST) == (counted(1, 0)[0], 0)


def test_lightning_claws_keep_their_bonus_but_one_die_to_the_side():
    assert fight("lightning-claws", NORTH) == (counted(1, 2)[0], 0)


def test_a_genestealer_attacked_from_behind_rolls_two_dice_and_cannot_kill():
    chances = fight("storm-bolter", attacks=True, handfuls=(), enemy_facing=EAST)
    assert chances == (0, counted(1, 0, 2)[1])


def test_psi_points_add_to_a_librarians_roll_only_to_his_front():
    assert fight("librarian", psi=2) == counted(1, 3)
    assert fight("librarian", NORTH, psi=2) == (counted(1, 1)[0], 0)


def with_a_parry(bonus):
    """He has the best die rolled again unless he has already won."""
    margins = []
    for ours, again, *theirs in product(range(1, 7), repeat=5):
        _, kept, best = sorted(theirs)
        margins.append(ours + bonus - (best if ours + bonus > best else max(kept, again)))
    lost, won = sum(m < 0 for m in margins), sum(m > 0 for m in margins)
    return Fraction(lost, len(margins)), Fraction(won, len(margins))


@pytest.mark.parametrize(("marine", "bonus"), [("sword-sergeant", 1), ("thunder-hammer", 2)])
def test_a_sword_or_a_shield_parries_to_the_front(marine, bonus):
    assert fight(marine) == with_a_parry(bonus)


def test_a_parry_has_the_best_die_rolled_again_and_may_be_declined():
    play = game("1G", marines=["sword-sergeant"], asks=["parry"]).enemy_turn()
    play.assault(play.enemy, 0, 1, 6, 2, 3)
    assert not play.copy().choose("pass").marine.in_play
    assert not play.choose("parry", 3).enemy.in_play


def test_a_shield_parries_to_the_left_but_not_to_the_right():
    assert fight("thunder-hammer", SOUTH) == (with_a_parry(0)[0], 0)
    assert fight("thunder-hammer", NORTH) == (counted(1, 0)[0], 0)


def test_a_genestealer_charges_down_a_corridor_at_overwatch_with_jams():
    """Five steps draw up to five shots, and then it strikes once."""
    start = game("1.....G\n2", marines=["storm-bolter", "flamer"])
    start.do(start.marine, "overwatch").enemy_turn()

    def step_to(x):
        return lambda play: play.enemy.in_play and play.step(play.enemy, x)

    def strike(play):
        return play.enemy.in_play and play.assault(play.enemy, 0)

    def summary(play):
        return play.marine.in_play, play.enemy.in_play, bool(play.events("jam"))

    found = exact(start, [*map(step_to, (5, 4, 3, 2, 1)), strike], summary)
    # Of 36 throws, 11 kill, 5 jam without killing, and 20 do neither. One of the 11 jams too.
    fired = sum(Fraction(20, 36) ** n for n in range(5))
    arrives = 1 - fired * BOLTER
    assert sum(p for (alive, _, _), p in found.items() if not alive) == arrives * Fraction(
        855, 1296
    )
    killed = fired * BOLTER + arrives * Fraction(225, 1296)
    assert sum(p for (_, lives, _), p in found.items() if not lives) == killed
    assert sum(p for (_, _, jammed), p in found.items() if jammed) == fired * Fraction(6, 36)
