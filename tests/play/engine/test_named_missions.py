"""The expected values are those of Traitor Terminators and of Space Hulk Extended."""

import pytest

from hulkgen.play.game import Game
from staging import EAST, NORTH, WEST, at, refused
from staging_missions import Named, rolled

BOLTER = ["storm-bolter"]
MARINES, TRAITORS, ELDAR = "marines", "traitors", "dark-eldar"


# Contract Revoked

LIBRARIUM = """
 x x x  ooo
mm....+.ooo.nnn
  x x   ooo
"""
JACQUES, TORCH = "traitors-C1", "traitors-A1"
TRAITORS_FIRST, IMPERIALS_FIRST = 4, 3


def contract(*dice, guard="storm-bolter", doors="locked", rows=LIBRARIUM):
    """The dice are for the toss, and then for each relief squad."""
    pairs = ["marines a", "marines a", "marines b", "marines b", "marines c"]
    places = {"A1": (0, 1), JACQUES: (12, 1), TORCH: (13, 1), "traitors-B1": (14, 1)}
    squads = [[guard], BOLTER, BOLTER, BOLTER], [["flamer"], BOLTER, BOLTER]
    staging = {"entries": pairs, "places": places, "cuts": [8, 11], "doors": doors}
    return Named("contract-revoked", rows, *squads, dice=dice or [TRAITORS_FIRST], **staging)


def searching():
    """Jacques stands just inside the Librarium, by its north wall, as a turn begins."""
    return contract().walk(JACQUES, 11, 10, y=1).walk(JACQUES, 9).until(TRAITORS)


def test_a_coin_gives_the_first_turn_and_the_guard_begins_on_overwatch():
    assert contract(IMPERIALS_FIRST).phases == [(1, MARINES)]
    assert contract(TRAITORS_FIRST).phases == [(1, TRAITORS)]
    assert contract()["A1"].overwatch


@pytest.mark.parametrize("toss", [IMPERIALS_FIRST, TRAITORS_FIRST])
def test_relief_comes_on_imperial_turn_5_6_or_7_each_squad_by_its_own_entries(toss):
    play, first = contract(toss, 2, 3, 5), {}
    while len(first) < 3:
        if play.shown["phase"] == MARINES:
            turn = sum(side == MARINES for _, side in play.phases)
            ways = {who: (turn, play.ways_in(who)) for who in ("B1", "C1", "D1")}
            first = {who: way for who, way in ways.items() if way[1]} | first
        play.choose("end")
    assert first == {"B1": (5, ["A", "B"]), "C1": (6, ["C", "D"]), "D1": (7, ["E"])}


def test_only_an_imperial_opens_a_locked_door():
    play = contract().walk(JACQUES, 11, 10, 9, 8, y=1).until(TRAITORS).walk(JACQUES, 7, y=1)
    with refused("locked"):
        play.do(JACQUES, "door", at=at(6, 1))
    play.until(MARINES).walk("A1", 1, 2, 3, 4, y=1).until(MARINES).walk("A1", 5, y=1)
    assert play.do("A1", "door", at=at(6, 1))["A1"].ap == 2


def test_the_searches_need_6_5_4_and_3_and_the_fifth_cannot_fail():
    play = searching()
    for score in (6, 5, 4, 3):
        assert play.copy().do(JACQUES, "grab", score).shown["bearer"] == JACQUES
        assert play.do(JACQUES, "grab", score - 1).shown["bearer"] is None
        assert play[JACQUES].ap == 0
        play.until(TRAITORS)
    assert play.do(JACQUES, "grab", 1).shown["bearer"] == JACQUES


def test_only_jacques_searches_and_only_beside_a_wall():
    play = contract().walk(JACQUES, 11, 10, 9, y=1).walk(TORCH, 12, 11, y=1).walk(TORCH, 10)
    for who in (JACQUES, TORCH):
        with refused("no-prize"):
            play.until(TRAITORS).do(who, "grab")


def test_a_fire_before_the_book_is_found_loses_at_once():
    play = contract().walk(JACQUES, 11, y=1).walk(JACQUES, 10)
    assert play.shoot(TORCH, "flamer", 9, 1, y=1).winner == MARINES


def test_an_imperial_refuses_a_shot_that_would_light_the_librarium():
    play = contract(IMPERIALS_FIRST, guard="flamer", rows=LIBRARIUM.replace("+", "."))
    for x in (9, 11):  # Into the room, and through it.
        with refused("refuses"):
            play.shoot("A1", "flamer", x, y=1)
    assert play.shoot("A1", "flamer", 5, 1, y=1).shown["flames"]


def test_traitors_with_nothing_left_to_light_the_fire_have_lost():
    play = searching().do(JACQUES, "grab", 6).shoot("traitors-B1", "storm-bolter", 13, 6, 6, y=1)
    assert play.winner == MARINES


def test_jacques_wins_by_leaving_with_the_book_while_the_room_burns():
    play = searching().do(JACQUES, "grab", 6).until(TRAITORS).shoot(TORCH, "flamer", 9, 1, y=1)
    assert play.events("ablaze")
    with refused("not-the-bearer"):
        play.do("traitors-B1", "leave")
    play.shoot("traitors-B1", "storm-bolter", 13, 6, 6, y=1).walk("traitors-B1", 13, y=1)
    play.until(TRAITORS).walk("traitors-B1", 12, 11, y=1).walk("traitors-B1", 10, y=2)
    play.until(TRAITORS).walk(JACQUES, 10, 11, y=1).until(TRAITORS).walk(JACQUES, 12, 13, y=1)
    play.until(TRAITORS).walk(JACQUES, 14, y=1)
    assert not play.winner
    assert play.do(JACQUES, "leave").refereed().winner == TRAITORS


# Every Last One

STORES = """
 ooo     O
xooo.+..uO.x
 ooo     O
 x
"""


def last_one(ours=(BOLTER,), theirs=(BOLTER,)):
    return Named("every-last-one", STORES, ours, theirs, entries=[MARINES, TRAITORS, MARINES])


def in_a_store(kind="storm-bolter"):
    play = last_one([[kind]]).do("A1", "enter", entry="A").walk("A1", 1, y=1)
    return play.until(MARINES)


def test_a_model_steps_on_for_1_ap_and_a_loyal_squad_keeps_to_one_entry():
    play = last_one([BOLTER * 2, BOLTER]).do("A1", "enter", entry="A")
    assert (play["A1"].at, play["A1"].facing, play["A1"].ap) == (at(0, 1), EAST, 3)
    play.walk("A1", 1, y=1)
    assert (play.ways_in("A2"), play.ways_in("B1")) == (["A"], ["A", "C"])


def test_nobody_stands_on_the_last_square_of_a_foes_entry():
    play = in_a_store().walk("A1", 2, 3, 4, y=1).do("A1", "door", at=at(5, 1)).until(MARINES)
    play.walk("A1", 5, 6, 7, 8, y=1).until(MARINES).walk("A1", 9, 10, y=1)
    with refused("barred"):
        play.walk("A1", 11, y=1)


def test_a_cannon_can_blow_up_on_its_first_shot():
    play = in_a_store("assault-cannon")
    assert play.shoot("A1", "assault-cannon", 5, 2, 2, 2, y=1, mode="burst").winner == TRAITORS


def test_a_store_is_searched_once_for_4_ap_and_holds_nothing_on_1_or_2():
    play = in_a_store().do("A1", "rummage", 2)
    assert (play["A1"].ap, play.shown["finds"]) == (0, [])
    with refused("no-target"):
        play.until(MARINES).do("A1", "rummage")


def test_nobody_searches_with_a_foe_in_sight():
    play = in_a_store()
    play.put(TRAITORS, "storm-bolter", 4, 1, facing=EAST)
    with refused("exposed"):
        play.do("A1", "rummage")


def find(kind, die):
    """He stands before what his search has found."""
    play = in_a_store(kind).do("A1", "rummage", die).until(MARINES)
    ((x, y, _),) = play.shown["finds"]
    return play.walk("A1", x - 1, y=y)


@pytest.mark.parametrize(("die", "state"), [(3, "mines"), (4, "generator")])
def test_a_3_finds_proximity_grenades_and_a_4_a_generator_which_cost_1_ap_to_take(die, state):
    marine = find("storm-bolter", die).do("A1", "collect")["A1"]
    assert (marine.states, marine.ap) == ([state], 2)


@pytest.mark.parametrize(("die", "weapon"), [(5, "assault-cannon"), (6, "flamer")])
def test_a_5_or_a_6_finds_a_reload_for_whoever_has_that_weapon(die, weapon):
    play = find(weapon, die)
    reloads = play["A1"].ammunition[weapon]["reloads"]
    assert play.do("A1", "collect")["A1"].ammunition[weapon]["reloads"] == reloads + 1
    with refused("no-target"):
        find("storm-bolter", die).do("A1", "collect")


def at_the_chute(traitors):
    play = last_one(theirs=[BOLTER * traitors]).until(TRAITORS)
    play.do("traitors-A1", "enter", entry="B").walk("traitors-A1", 10, 9, 8, y=1)
    return play.until(TRAITORS)


def test_traitors_dive_down_the_chute_for_1_ap_once_three_are_left():
    with refused("no-exit"):
        at_the_chute(4).do("traitors-A1", "leave")
    assert at_the_chute(3).do("traitors-A1", "leave").events("remove")[0]["ap"] == 1


def test_it_is_a_draw_if_one_traitor_escapes_and_no_other_is_left():
    assert at_the_chute(1).do("traitors-A1", "leave").refereed().winner == "draw"


# Destroy Those Foul Idols

SHRINES = "x......i\n x nn.NN\n   i"
VORTEX = ("trouper", ("shuriken-pistol", "vortex-grenades"))


def idols(troupe=(VORTEX,), guards=BOLTER * 2):
    places = {"traitors-A1": (3, 1), "traitors-A2": (7, 1)}
    staging = {"entries": ["harlequins"] * 2, "places": places, "cuts": [7]}
    return Named("foul-idols", SHRINES, [troupe], [guards], **staging)


def test_no_two_traitor_leaders_start_in_one_room():
    play = Named("foul-idols", SHRINES, [[VORTEX]], [["sergeant"]] * 2, entries=["harlequins"] * 2)
    assert [play[f"traitors-{squad}1"].at[0] < 5 for squad in "AB"] == [True, False]


@pytest.mark.parametrize(("entering", "lost"), [(5, ["A6", "A7"]), (6, [])])
def test_unless_six_harlequins_come_on_in_a_turn_those_outside_are_lost(entering, lost):
    play = idols([VORTEX] * 7)
    for number in range(1, entering + 1):
        play.do(f"A{number}", "enter", entry="A").walk(f"A{number}", *range(1, 7 - number))
    assert play.until(TRAITORS).lost == lost


def test_a_vortex_always_destroys_an_idol_and_the_nearest_traitor_goes_with_it():
    play = idols().do("A1", "enter", entry="A").walk("A1", 1, 2)
    with refused("no-target"):
        play.shoot("A1", "shuriken-pistol", 7)
    play.shoot("A1", "vortex-grenades", 7, 1)
    assert [event["at"] for event in play.events("destroy")] == [at(7)]
    assert [play[f"traitors-A{n}"].in_play for n in (1, 2)] == [True, False]


def test_the_harlequins_win_as_the_last_idol_falls():
    staging = {"entries": ["harlequins"], "cuts": [3, 4]}
    play = Named("foul-idols", "x..i\n nn", [[VORTEX]], [BOLTER * 2], **staging)
    play.do("A1", "enter", entry="A").shoot("A1", "vortex-grenades", 3)
    assert play.winner == "harlequins"


# Hold Tight


def test_three_marines_start_in_each_of_two_rooms_and_the_rest_in_the_last():
    mission = rolled("hold-tight")
    play = Game(mission, "1")
    while not play.view(MARINES)["turn"]:
        play.play(play.actions()[0])
    stood = {tuple(it["at"]) for it in play.view(MARINES)["pieces"] if it["side"] == MARINES}
    rooms = [len(stood & {*zone.squares}) for zone in mission.board.zones]
    assert rooms == [3, 3, len(mission.sides[0].models) - 6]


def holding(**staging):
    return Named("hold-tight", "m+........x", [["bolter"]], entries=["stealers"], **staging)


def test_three_blips_start_and_three_come_in_each_of_the_first_ten_turns():
    play, offered = holding(asks=["reinforce"]), {}
    while play.to_act:
        if play.ask == "reinforce":
            offered[play.shown["turn"]] = play.choice["left"]
        play.choose("pass" if play.ask == "reinforce" else "end")
    assert offered == dict.fromkeys(range(11), 3)


@pytest.mark.parametrize(("turn", "winner"), [(12, "stealers"), (13, "draw"), (15, "draw")])
def test_a_last_marine_who_sees_out_turn_12_has_drawn(turn, winner):
    play = holding()
    stealer = play.put("stealers", "genestealer", 2)
    while play.phases[-1] != (turn, "stealers"):
        play.choose("end")
    play.do(stealer, "door", at=at(1)).walk(stealer, 1).do(stealer, "assault", 6, 6, 6, 1, at=at(0))
    assert play.winner == winner


def test_a_marine_who_sees_out_turn_15_has_won():
    play = holding()
    play.put("stealers", "genestealer", 2)
    while play.to_act:
        play.choose("end")
    assert (play.winner, play.record()["turns"]) == (MARINES, 15)


# Kill Their Power


def generators(wrecked):
    """A Marine has shot so many of the four, and the Necron behind him is to act."""
    rows = "......g\n......g\nnm....g\n......g"
    play = Named("kill-their-power", rows, [BOLTER], [["necron-warrior"]])
    for y in range(wrecked):
        play.shoot("A1", "storm-bolter", 6, 6, 6, y=y)
    return play


@pytest.mark.parametrize(("wrecked", "winner"), [(2, "necrons"), (3, "draw")])
def test_marines_who_die_with_three_generators_wrecked_have_drawn(wrecked, winner):
    play = generators(wrecked).until("necrons").do("necrons-A1", "turn", facing=EAST)
    assert play.shoot("necrons-A1", "gauss-flayer", 1, 6, 6, y=2).winner == winner


def test_the_marines_win_as_the_fourth_generator_is_wrecked():
    assert generators(4).winner == MARINES


def test_the_marines_win_when_the_necrons_phase_out():
    play = Named("kill-their-power", "m..nnnn.g", [BOLTER], [["necron-warrior"] * 4])
    for x in (3, 4, 5):
        play.shoot("A1", "storm-bolter", x, 6, 6)
    assert not play.winner
    assert play.choose("end").winner == MARINES


# Show No Mercy

GAUNTLET = "mm.R..+.......x\n   x"


def mercy(traitors=1):
    squads = [BOLTER * traitors], [["splinter-rifle"] * 2]
    places = {"A1": (1, 0)}
    return Named("show-no-mercy", GAUNTLET, *squads, entries=["stealers", ELDAR], places=places)


def on_turn(play, turn):
    while play.phases[-1] != (turn, TRAITORS):
        play.choose("end")
    return play


def test_the_dark_eldar_have_their_first_phase_in_turn_7_between_the_others():
    phases = on_turn(mercy(), 8).phases
    assert [side for turn, side in phases if turn == 6] == [TRAITORS, "stealers"]
    assert [side for turn, side in phases if turn == 7] == [TRAITORS, ELDAR, "stealers"]


def test_traitors_with_no_room_wait_outside_and_are_lost_after_their_sixth_turn():
    play = on_turn(mercy(4), 6).walk("A1", 2).walk("A2", 1).do("A3", "enter", entry="m")
    assert not play.lost
    assert play.choose("end").lost == ["A4"]


@pytest.mark.parametrize("level", ["novice", "veteran"])
def test_a_genestealer_attacks_one_who_stands_where_it_may_not(level):
    play = mercy().walk("A1", 0)
    play.put("stealers", "genestealer", 1, 0, facing=WEST)
    assert play.until("stealers").suggest(level)["do"] == "assault"


def test_flames_do_not_strike_again_in_the_turn_of_a_side_that_has_not_arrived():
    play = Named(
        "show-no-mercy",
        GAUNTLET,
        [["flamer"]],
        [["splinter-rifle"]],
        entries=["stealers", ELDAR],
        cuts=[2],
    )
    play.put("stealers", "genestealer", 4)
    assert not play.shoot("A1", "flamer", 4, 1).until("stealers").events("burn")


def with_the_relic(turn):
    """He is back at the end of his corridor."""
    play = mercy().walk("A1", 2)
    with refused("no-prize"):
        play.do("A1", "grab")
    assert play.walk("A1", 3).do("A1", "grab")["A1"].ap == 1
    return on_turn(on_turn(on_turn(play, 2).walk("A1", 2, 1), 3).walk("A1", 0), turn)


def test_the_side_that_carries_the_relic_off_wins_and_nobody_else_may_leave():
    with refused("not-the-bearer"):
        mercy().walk("A1", 0).do("A1", "leave")
    assert with_the_relic(4).do("A1", "leave").winner == TRAITORS


def test_a_traitor_fires_at_one_who_waits_and_one_fires_at_him_as_he_leaves():
    assert with_the_relic(7).do("A1", "leave", 1, 1, 5, 5).refereed().winner == TRAITORS
    play = with_the_relic(7).do("A1", "leave", 6, 1, 6, 1)
    assert [event["who"] for event in play.events("remove")] == ["dark-eldar-A1", "A1"]
    assert (play.winner, play.shown["prize"]) == (None, [at(0)])


# Slow the Swarm


def swarm(**staging):
    rows = "e..m..x\n     x"
    staging |= {"entries": ["tyranids"] * 2, "cuts": [5]}
    return Named("slow-the-swarm", rows, [["flamer"]], **staging)


def test_each_blip_goes_to_another_entry_and_one_that_cannot_come_on_is_lost_and_no_kill():
    play = swarm(asks=["reinforce"]).shoot("A1", "flamer", 5).choose("end")
    assert play.choice["left"] == 5
    play.choose("reinforce", entry="A")
    assert [it["entry"] for it in play.actions() if it["do"] == "reinforce"] == ["B"]
    play.choose("pass").choose("end")
    assert (play.lost, play.shown["sides"][MARINES]["kills"]) == (["b1"], 0)


def test_a_blip_comes_on_at_once_however_near_the_marines_are():
    play = swarm(asks=["reinforce"]).do("A1", "turn", facing=NORTH).do("A1", "turn", facing=WEST)
    play.choose("end").choose("reinforce", entry="A").choose("pass")
    assert play.walk("b1", 6)["b1"].at == at(6)


def test_the_swarm_wins_as_one_creature_leaves():
    play = swarm().choose("end")
    assert play.do(play.put("tyranids", "genestealer", 0), "leave").winner == "tyranids"


def test_the_marines_win_at_the_fortieth_kill():
    play = Named("slow-the-swarm", "em.+.x", [["bolter"]], entries=["tyranids"])
    for _ in range(40):
        assert not play.winner
        play.rig(command=[MARINES, 1])
        play.put("tyranids", "genestealer", 2)
        play.shoot("A1", "bolter", 2, 6)
    assert play.winner == MARINES
