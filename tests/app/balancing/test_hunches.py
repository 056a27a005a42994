"""Forces are tried in the order that the games of their likes suggest."""

from collections import Counter

from hulkgen.app.balancing.hunches import Played, likeliest_first
from hulkgen.app.balancing.race import Candidate
from hulkgen.app.balancing.rolls import Rolled
from hulkgen.missions.making.generate import Purchase


def force(gun):
    return Rolled(Purchase(18, gun), None, None, Counter({gun: 2, "storm-bolter": 8}))


def tried_first(known, aim):
    forces = map(force, ["flamer", "claws", "cannon"])
    tried = likeliest_first(forces, known, aim, lambda it: Candidate(it, "marines", None, None))
    return next(tried).value


def test_the_force_whose_likes_came_nearest_the_aim_is_tried_first():
    chances = {"flamer": 0.2, "claws": 0.5, "cannon": 0.8}
    known = [Played(force(gun), chance, 24) for gun, chance in chances.items()]
    assert [tried_first(known, aim) for aim in chances.values()] == [*map(force, chances)]


def test_with_no_games_to_go_by_the_first_roll_is_tried_first():
    assert tried_first([], 0.5) == force("flamer")
