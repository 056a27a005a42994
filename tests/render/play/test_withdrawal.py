"""A campaign's raid, which is played on once it is decided."""

from hulkgen.missions.rules.victory import Reach
from staging import US, at, staged_mission

ONE_BLIP = {"per_turn": 1, "total": 1}


def decided(sit):
    """One Marine, who has won by his first step out of the deployment area."""
    rules = {"teleport-out": {"after_models": 0, "from": "deployment"}}
    victory = [Reach(side=US, zones="objective")]
    mission = staged_mission("ddo+" + "." * 24 + "x", rules=rules, victory=victory, blips=ONE_BLIP)
    player = sit(mission, "phone").start()
    player.tap_square(at(1))
    player.press("Shift+ArrowRight")
    assert "have won" not in player.text("#goal")
    player.tap_square(at(2), times=2)
    return player


def test_the_page_says_who_has_won_and_that_the_survivors_must_get_out(sit):
    player = decided(sit)
    player.reload()
    assert "The Marines have won. Now teleport the survivors out" in player.text("#goal")
    assert player.page.locator("#ending").is_hidden()
    player.tap_square(at(1), times=2)
    player.end_turn()
    player.choose("Teleport out")
    assert (player.text("#verdict"), player.text("#tally td:nth-child(2)")) == (
        "Victory",
        "got away",
    )


def test_the_withdrawal_can_be_left_to_the_computer(sit):
    player = decided(sit)
    player.tap("#open-menu")
    player.tap("#finish-game")
    player.page.locator("#ending").wait_for()
    assert player.text("#verdict") == "Victory"
