import pytest

from staging import EAST, NORTH, SOUTH, game, refused


def deck_of(piece):
    return piece.at[2]


def test_a_ladder_costs_2_and_he_then_faces_as_he_likes():
    play = game("1l", ".l")
    play.step(play.marine, 1).do(play.marine, "climb", facing=SOUTH)
    assert (deck_of(play.marine), play.marine.ap, play.marine.facing) == (1, 1, SOUTH)


@pytest.mark.parametrize(
    ("dice", "deck", "prone"), [((2,), 0, False), ((1, 4), 1, True), ((1, 5), 1, False)]
)
def test_a_marine_falls_down_a_pitfall_on_1_and_stays_upright_on_5(dice, deck, prone):
    play = game("1p", "..")
    play.step(play.marine, 1, 0, *dice)
    assert (deck_of(play.marine), play.marine.prone) == (deck, prone)


def test_a_marine_cannot_climb_a_pitfall_and_a_genestealer_pays_3():
    play = game(".p.p", "1..G")
    with refused("too-heavy"):
        play.step(play.marine, 1, deck=1).do(play.marine, "climb", facing=EAST)
    assert play.enemy_turn().do(play.enemy, "climb", facing=EAST).enemy.ap == 3


def test_a_genestealer_never_slips_and_jumps_for_1():
    play = game("1+pG", "....").enemy_turn()
    play.step(play.enemy, 2).do(play.enemy, "jump", facing=EAST)
    assert (deck_of(play.enemy), play.enemy.ap) == (1, 4)


@pytest.mark.parametrize(("die", "lives"), [(2, False), (3, True)])
def test_a_falling_marine_crushes_a_genestealer_on_1_or_2(die, lives):
    play = game("1p", ".G")
    assert play.step(play.marine, 1, 0, 1, die, 6).enemy.in_play is lives


@pytest.mark.parametrize(("die", "lives"), [(3, False), (4, True)])
def test_a_falling_marine_kills_another_on_1_to_3_or_knocks_him_prone(die, lives):
    play = game("1p", ".2", marines=["sergeant", "flamer"])
    below = play.step(play.marine, 1, 0, 1, die, 6).marines[1]
    assert (below.in_play and below.prone) is lives


def fallen(lower="..."):
    play = game("1p.", lower, command=2)
    return play.step(play.marine, 1, 0, 1, 1)


def test_a_prone_marine_sees_nothing_and_must_pay_2_to_stand():
    play = fallen()
    assert not play.shown["seen"]
    with refused("prone"):
        play.do(play.marine, "overwatch")
    assert play.do(play.marine, "stand", facing=NORTH).marine.ap == 1


def test_a_prone_marine_fights_at_minus_1_and_stands_up_by_winning():
    play = fallen("..G").enemy_turn()
    assert play.assault(play.enemy, 1, 3, 1, 1, 4, deck=1).marine.prone
    play.assault(play.enemy, 1, 3, 1, 1, 5, deck=1)
    assert (play.marine.prone, play.enemy.in_play) == (False, True)


def test_from_beside_a_hole_he_sees_the_square_below_and_the_next_beyond():
    play = game("1l..", ".l..")
    assert [play.sees(x, deck=1) for x in range(4)] == [False, True, True, False]


def test_overwatch_works_through_a_hole():
    play = game("1l..", ".l.G")
    play.do(play.marine, "overwatch").enemy_turn()
    assert not play.step(play.enemy, 2, 0, 6, 1, deck=1).enemy.in_play


def test_only_a_genestealer_attacks_through_a_hole_and_it_cannot_be_hurt():
    play = game("1l", ".lG")
    play.step(play.marine, 1).enemy_turn().step(play.enemy, 1, deck=1)
    assert play.assault(play.enemy, 1, 1, 1, 1, 6).enemy.in_play
    with refused("not-ahead"):
        play.next_turn().assault(play.marine, 1, deck=1)


def test_a_ladder_is_proof_against_bullets_but_not_against_a_blow():
    play = game("1l", ".l").shoot(1)
    play.assault(play.marine, 1, 6).step(play.marine, 1)
    with refused("nothing-to-climb"):
        play.do(play.marine, "climb", facing=EAST)


def test_a_ladder_that_is_broken_at_its_foot_cannot_be_climbed():
    play = game(".l", "1l")
    play.assault(play.marine, 1, 6, deck=1).step(play.marine, 1, deck=1)
    with refused("nothing-to-climb"):
        play.do(play.marine, "climb", facing=EAST)


def test_a_grenade_aimed_at_a_hole_drops_through_on_1_or_2():
    play = game("1.p", "..G", marines=["grenadier"], army="power-armour", cuts=[2])
    assert not play.shoot(2, 2, 6, gun="frag-grenades").enemy.in_play
