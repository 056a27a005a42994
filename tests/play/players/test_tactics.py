"""What each player does in a small position."""

from hulkgen.missions.rules import victory as goals
from hulkgen.play.engine.acting import enemy_acts, marine_acts
from hulkgen.play.players.marines.novice import NoviceMarines
from hulkgen.play.players.marines.plans.posts import plan_defence
from hulkgen.play.players.marines.veteran import VeteranMarines
from hulkgen.play.players.stealers.novice import NoviceStealers
from hulkgen.play.players.stealers.solo import SoloStealers
from hulkgen.play.players.stealers.veteran import VeteranStealers
from staging import EAST, WEST, game

MISSES = [1, 2] * 60
TO_THE_EXIT = [goals.Leave(side="marines", count=1)]
TO_HOLD = [goals.Reach(side="stealers", zones="deployment")]


def marines_move(play, player=VeteranMarines):
    play.match.marine_player = ours = player(play.match.marine_view)
    play.dice = list(MISSES)
    for action in ours.take_turn():
        marine_acts(play.match, action)
    return play


def stealers_move(play, player=VeteranStealers, dice=MISSES):
    play.position.enemies.remove(play.keeper)
    play.match.stealer_player = theirs = player(play.match.stealer_view)
    play.enemy_turn().dice = list(dice)
    for action in theirs.take_turn():
        enemy_acts(play.match, action)
    return play


def staged(rows, **staging):
    """With an entry that is too far off to matter, so that the game goes on."""
    first, *rest = rows.split("\n")
    play = game("\n".join([first + "+" + "." * 30 + "x", *rest]), **staging)
    play.keeper.entry = "A"
    return play


def watching(play):
    for marine in play.marines:
        marine.overwatch = True
    return play


def where(play, piece):
    return play.setup.ground.squares[piece.square][:2]


CORNER = "1......\n      .\n      G"


def test_a_lone_veteran_genestealer_waits_out_of_sight_where_a_novice_charges():
    veteran = stealers_move(watching(staged(CORNER)))
    novice = stealers_move(watching(staged(CORNER)), NoviceStealers)
    assert (where(veteran, veteran.enemy), veteran.events("shoot")) == ((6, 1), [])
    assert novice.events("shoot")


def test_veteran_genestealers_rush_a_marine_who_is_not_on_overwatch():
    assert stealers_move(staged("1...\n   .\n   G"), dice=[1] * 60).events("assault")


def test_veteran_genestealers_go_round_to_a_marines_back():
    play = stealers_move(watching(staged(".1...\n.   .\n..G..")), dice=[1] * 60)
    assert play.events("assault")
    assert not play.events("shoot")
    assert play.marine.facing == WEST


def test_a_solo_genestealer_shows_itself_only_if_it_can_attack():
    far = stealers_move(watching(staged("1........\n        .\n        G")), SoloStealers)
    near = stealers_move(staged("1...\n   .\n   G"), SoloStealers, [1] * 60)
    assert where(far, far.enemy) == (8, 1)
    assert near.events("assault")


def test_a_solo_genestealer_that_starts_in_sight_advances_as_far_as_it_can():
    play = stealers_move(staged("1.........G"), SoloStealers)
    assert where(play, play.enemy) == (4, 0)


def test_a_veteran_who_holds_his_ground_ends_on_overwatch_facing_the_threat():
    play = staged("d1....\n     .\n     G")
    play.marine.facing = WEST
    marines_move(play)
    assert (play.marine.facing, play.marine.overwatch) == (EAST, True)


def test_a_veteran_keeps_a_command_point_to_clear_a_jam():
    play = marines_move(staged("d1......\n       .\n       G", command=3))
    stealers_move(play, NoviceStealers, [2, 2] + [1] * 40)
    assert [len(play.events(do)) for do in ("jam", "clear")] == [1, 1]


def test_a_veteran_flames_the_corner_round_which_a_pack_waits():
    play = staged("d1....\n     G\n     G\n     G", marines=["flamer"], cuts=[4, 6])
    assert marines_move(play).position.flames >> play.at(5, 1) & 1


def test_with_nobody_near_both_players_spend_every_point_on_the_march():
    for player in (VeteranMarines, NoviceMarines):
        play = marines_move(staged("1.........e", victory=TO_THE_EXIT, command=3), player)
        assert where(play, play.marine) == (7, 0)


def test_a_veteran_keeps_the_flamer_off_the_point():
    play = staged("123......e", marines=["flamer", "storm-bolter", "sergeant"], victory=TO_THE_EXIT)
    order = VeteranMarines(play.match.marine_view).marching_order(play.marines)
    assert [marine.kind.name for marine in order] == ["sergeant", "flamer", "storm-bolter"]


def test_defenders_keep_out_of_the_lane_of_the_best_post():
    play = game("ddd1.........x")
    position, floor = play.position, play.setup.ground.all & ~play.setup.entry_squares
    best, *others = plan_defence(position, play.setup.zones("deployment"), floor, 0, 4).posts
    x = play.setup.ground.squares[best.square][0]
    assert best.facing == EAST
    assert not [post for post in others if x < play.setup.ground.squares[post.square][0] <= x + 8]


def test_in_a_siege_veteran_genestealers_turn_on_a_marine_who_is_nearer_than_the_goal():
    rows = "d.............G\n            .\n            1"
    veteran = stealers_move(staged(rows, victory=TO_HOLD), dice=[1] * 60)
    novice = stealers_move(staged(rows, victory=TO_HOLD), NoviceStealers, [1] * 60)
    assert (bool(veteran.events("assault")), novice.events("assault")) == (True, [])


def test_in_solo_play_defenders_leave_their_posts_to_hunt_the_last_who_lurk():
    def ends_at(rules):
        rows = "d1..........\n           .\n           G"
        play = staged(rows, victory=TO_HOLD, blips={"total": 0}, rules=rules, cuts=[10])
        play.position.turn = 5
        return where(play, marines_move(play).marine)[0]

    assert ends_at({}) <= 1 < ends_at({"solo": {}})
