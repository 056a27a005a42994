"""A bid's chance is read from all the games around it, and not from its own few."""

from pytest import approx

from hulkgen.app.balancing.trend import trend_at


def games(wins_in_ten):
    return [(bid, game < wins) for bid, wins in wins_in_ten.items() for game in range(10)]


def test_a_steady_rise_is_followed_to_both_of_its_ends():
    rising = games({bid: bid - 13 for bid in range(14, 23)})
    assert [trend_at(bid, rising) for bid in (14, 18, 22)] == approx([0.1, 0.5, 0.9])


def test_more_points_can_lower_the_chance():
    assert trend_at(16, games({14: 8, 18: 4, 22: 0})) == approx(0.6)


def test_one_unlucky_bid_in_a_row_of_walkovers_does_not_look_fair():
    assert trend_at(18, games(dict.fromkeys(range(14, 23), 9) | {18: 2})) > 0.75


def test_a_single_bid_has_the_chance_of_its_own_games():
    assert trend_at(20, games({20: 3})) == approx(0.3)
