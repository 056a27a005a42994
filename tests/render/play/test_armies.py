"""The page with armies beyond Terminators and Genestealers."""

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
