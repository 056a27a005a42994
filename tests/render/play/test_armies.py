"""The page with armies beyond Terminators and Genestealers."""

import re

from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options


def test_a_bought_enemy_comes_on_by_a_tap_and_is_told_from_the_marine_of_its_number(sit, library):
    mission = generate(library, Options(enemy="traitors", points=10), "1", "escape")
    player = sit(mission, "phone").start(marines="novice", stealers="person")
    who = player.read("choosing.who")
    assert "Off the board" in player.text("#question")
    player.choose("Come on at")
    assert player.piece(who)["at"]
    figure = player.page.locator(f"[data-key=piece-{who}]")
    assert figure.locator("use").get_attribute("href") == "#square"
    assert figure.text_content() == who.removeprefix("stealers-")
    assert f"({mission.sides[1].label}) comes on at entry" in player.text("#log")
    assert " deploy" not in player.text("#log").partition("Turn 1")[2]


def test_one_tap_places_every_ork_blip_and_picks_its_counter(sit, library):
    mission = generate(library, Options(enemy="orks", points=10), "13", "raid")
    player = sit(mission).start(marines="novice", stealers="person")
    player.choose("Place them for me")
    assert player.read("asked().ask") == "act"
    assert "pick" in [action["do"] for action in player.actions]
    assert re.search("(Ork|Gretchin) counter", player.text("#question"))
