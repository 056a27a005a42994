"""What the engine tells a screen: walks, chances, secrets, and what can be taken back."""

import pytest

from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.play.game import Game
from staging import THEM, US, Staged, at


def offers(game, who):
    return game._ask({"screen": {"offers": who}})


def look(game, side, shared=False):
    return game._ask({"screen": {"look": {"side": side, "since": 0, "shared": shared}}})


def walks(game, who="A1"):
    return {(o["to"][0], o["facing"]): o["ap"] for o in offers(game, who) if "to" in o}


def attack(game, verb, who="A1"):
    return next(offer for offer in offers(game, who) if offer["steps"][-1]["do"] == verb)


def test_a_terminator_walks_forward_for_1_back_for_2_and_turns_for_1():
    found = walks(Staged("....1....."))
    assert (found[8, "east"], found[2, "east"], found[5, "north"], found[2, "west"]) == (4, 4, 2, 4)
    assert {x for x, _ in found} == set(range(2, 9))


def test_a_walk_opens_the_doors_on_its_way_and_may_spend_command_points():
    found = walks(Staged("1.+......", command=2))
    assert (found[2, "east"], found[5, "east"]) == (3, 6)
    assert (6, "east") not in found


def test_a_storm_bolter_kills_11_times_in_36_and_20_in_36_after_a_miss():
    game = Staged("1...G")
    shot = attack(game, "shoot")
    assert shot["chance"] == pytest.approx(11 / 36)
    game.set_dice([1, 2])
    game.play(shot["steps"][0])
    assert attack(game, "shoot")["chance"] == pytest.approx(20 / 36)


def test_a_charge_is_offered_with_the_odds_of_its_assault():
    charge = attack(Staged("1..G"), "assault")
    assert [step["do"] for step in charge["steps"]] == ["move", "move", "assault"]
    assert (charge["chance"], charge["risk"]) == pytest.approx((225 / 1296, 855 / 1296))
    assert attack(Staged("1G", enemy_facing="east"), "assault")["risk"] == 0


def test_a_flamer_shows_the_section_that_it_would_fill():
    game = Staged("1.....", marines=("flamer",), cuts=(3,))
    shot = next(o for o in offers(game, "A1") if o["steps"][0].get("at") == at(4))
    assert shot["area"] == [at(3), at(4), at(5)]


@pytest.mark.parametrize("scenario", ["raid", "escape"])
def test_every_walk_can_be_played_for_the_points_that_it_names(library, scenario):
    mission = generate(library, Options(terrain=True), "5", scenario)
    game, walked = Game(mission, "1"), 0
    for played in range(240):
        if not (side := game.to_act):
            break
        action = game.suggest()
        if played % 6 == 0 and "who" in action:
            luck = look(game, side)["luck"]
            for offer in [o for o in offers(game, action["who"]) if "to" in o][-4:]:
                copy, events = game.copy(), []
                for step in offer["steps"]:
                    if copy.to_act != side or look(copy, side)["luck"] != luck:
                        break
                    events += [e for e in copy.play(step) if e.get("who") == action["who"]]
                else:
                    assert sum(event.get("ap", 0) for event in events) == offer["ap"]
                    walked += 1
        game.play(action)
    assert walked > 20


def test_only_a_die_or_a_counter_changes_the_luck(library):
    game = Game(generate(library, Options(), "1", "raid"), "1")
    luck = look(game, US)["luck"]
    while game.to_act:
        action = game.suggest()
        events = game.play(action)
        before, luck = luck, look(game, US)["luck"]
        if action["do"] == "pass":  # The dice of a parry that is declined were rolled before it.
            continue
        if any(
            e.get("dice") or e.get("why") == "revealed" or e.get("kind") == "blip" for e in events
        ):
            assert luck != before, events
        elif action["do"] in ("move", "turn", "door", "overwatch") and len(events) == 1:
            assert luck == before


def test_only_their_owner_is_told_of_command_points_until_the_game_is_over(library):
    game = Game(generate(library, Options(), "1", "raid"), "1")

    def drawn(side, shared=False):
        return next(e for e in look(game, side, shared)["events"] if e["do"] == "phase")["command"]

    while not game.record()["turns"]:
        game.play(game.suggest())
    points = game.view(US)["command"]
    assert (drawn(US), drawn(THEM), drawn(US, shared=True)) == (points, None, None)
    while game.to_act:
        game.play(game.suggest())
    assert drawn(THEM) == points
