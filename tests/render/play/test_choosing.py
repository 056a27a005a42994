"""Tapping, keys, undo, hints and replies, in small positions."""

import pytest
from msgspec import structs

from browsing import at_one_instant
from staging import at, staged_mission
from tapping import WHERE

CORRIDOR = ".......+..............x"


def deployed(sit, screen="laptop", rows=CORRIDOR, timed=False, marine="storm-bolter", **settings):
    """One Marine on the third square, facing east, in his first turn."""
    player = sit(staged_mission(rows, marines=(marine,), cuts=(4, 7)), screen, **settings).start(
        timed=timed
    )
    player.tap_square(at(2))
    player.press("Shift+ArrowRight")
    return player


def stance(player):
    piece = player.piece("A1")
    return piece["at"][0], piece["facing"], piece["ap"]


def test_a_square_is_shown_first_and_then_walked_to_facing_as_chosen(sit, screen):
    player = deployed(sit, screen)
    player.tap_square(at(4))
    assert stance(player) == (2, "east", 4)
    player.tap_square(at(4))
    assert stance(player) == (4, "east", 2)
    player.tap_square(at(5))
    player.tap_square(at(5, -1))
    assert stance(player) == (5, "north", 0)
    player.tap("#undo")
    assert stance(player) == (4, "east", 2)
    player.reload()
    player.tap("#undo")
    assert stance(player) == (2, "east", 4)
    assert player.page.locator("[data-key=piece-A1]").get_attribute("style").count("2.5px") == 1


def test_a_board_of_over_256_squares_plays_and_a_tap_on_all_of_it_goes_close_up(sit):
    player = deployed(sit, "phone", rows="\n.\n".join(["." * 29 + "x", *["." * 30] * 8]))
    player.tap("#zoom-fit")
    player.tap_square(at(4), times=2)
    assert stance(player) == (2, "east", 4)
    player.tap_square(at(4))
    assert stance(player) == (4, "east", 2)


def test_a_tap_beside_a_zoom_button_is_for_the_map(sit):
    player = deployed(sit, "phone")
    button = player.page.locator("#zoom-in").bounding_box()
    x, y = button["x"] - 4, button["y"] + 20
    put_under = """([square, clientX, clientY]) => {
        const [wanted, found] = [middleOf(square), pointUnder({ clientX, clientY })];
        camera.x += wanted[0] - found[0];
        camera.y += wanted[1] - found[1];
    }"""
    player.page.evaluate(put_under, [at(4), x, y])
    player.tap_at(x, y)
    assert player.read("choosing.aimed") == at(4)


def test_a_tap_on_a_gliding_map_means_the_square_that_was_touched(sit):
    player = deployed(sit)
    player.page.mouse.move(*player.page.evaluate(WHERE, at(4)))
    player.page.mouse.down()
    player.read("camera.x += 1")
    player.page.mouse.up()
    assert player.read("choosing.aimed") == at(4)


def test_the_front_man_is_chosen_first_and_the_next_can_be_tapped_while_he_walks(sit):
    player = sit(staged_mission(CORRIDOR, marines=("storm-bolter",) * 2)).start()
    for square in (at(0), at(1)):
        player.tap_square(square)
        player.press("Shift+ArrowRight")
    assert player.read("choosing.who") == "A2"
    player.read("{ perform(offersOn([3, 0, 0])[0].steps); $('chip-A1').click(); }")
    player.page.wait_for_function("() => choosing.who === 'A1' && !table.busy")
    assert player.piece("A2")["at"] == at(3)


WALK_TO = "perform(offersOn([{}, 0, 0])[0].steps)"


@pytest.mark.parametrize(
    ("tap", "deed"),
    [
        ("PLAY_KEYS.o()", "overwatch"),
        ("$('choices').firstChild.click()", "overwatch"),
        ("$('end').click()", "end"),
    ],
)
def test_a_tap_that_is_made_during_a_walk_is_played_after_it(sit, tap, deed):
    player = deployed(sit)
    player.read(f"{{ {WALK_TO.format(3)}; {tap}; }}")
    player.page.wait_for_function("() => !table.busy")
    assert [action["do"] for action in player.actions[1:3]] == ["move", deed]


def test_a_square_that_is_tapped_during_a_walk_is_shown_after_it(sit):
    player = deployed(sit)
    player.read(f"{{ {WALK_TO.format(3)}; tapSquare([4, 0, 0]); }}")
    player.page.wait_for_function("() => !table.busy")
    assert (stance(player), player.read("choosing.aimed")) == ((3, "east", 3), at(4))


def test_a_turn_is_not_ended_by_a_tap_from_before_the_dice_were_seen(sit):
    player = deployed(sit)
    player.read("{ perform(choosing.offers.find(isAttack).steps); endOrPass(); }")
    player.page.wait_for_function("() => !table.busy")
    assert player.actions[-1]["do"] in ("shoot", "assault")


def test_undo_stops_at_a_die(sit):
    player = deployed(sit)
    player.tap_square(at(3), times=2)
    player.choose("Fire at the door")
    assert player.page.locator("#ticker .face").count() == 2
    played = player.actions
    player.tap("#undo")
    assert player.actions == played


def test_a_flamer_shows_what_it_would_burn_before_it_fires(sit):
    player = deployed(sit, "phone", marine="flamer")
    player.tap_square(at(5))
    player.choose("flamer there")
    assert player.page.locator(".blast").get_attribute("d").count("M") == 3
    assert player.page.locator("[data-key^=mark-]").count() == 0
    player.choose("flamer there")
    assert player.page.locator("[data-key^=mark-]").count() == 3
    assert "▮5" in player.text("#chip-A1")


def test_keys_alone_walk_turn_set_overwatch_undo_and_end_the_turn(sit):
    player = deployed(sit)
    player.press("ArrowRight", "Enter", "Enter", "Shift+ArrowUp")
    assert stance(player) == (3, "north", 2)
    player.press("u", "o")
    assert (stance(player), player.piece("A1")["overwatch"]) == ((3, "east", 1), True)
    assert player.page.locator(".watched").get_attribute("d").count("M") == 4
    player.press("e")
    assert player.read("view().turn") == 2


def test_a_hint_changes_nothing_until_it_is_taken(sit, raid):
    player = sit(raid).start()
    player.choose("Deploy for me")
    before = player.actions
    player.tap("#hint")
    assert player.text("#question").startswith("A veteran would: A")
    assert player.actions == before
    hint = player.read("choosing.hint")
    player.choose("Do that")
    assert player.actions == before + hint


def test_a_double_tap_ends_one_turn_and_a_turn_of_doing_nothing_is_asked_about(sit, screen):
    player = deployed(sit, screen)
    player.tap("#end")
    assert (player.read("view().turn"), player.text("#end")) == (1, "Really end?")
    player.choose("Overwatch")
    with at_one_instant(player.page):
        player.page.locator("#end").dblclick(delay=40)
    player.settle()
    assert player.read("view().turn") == 2


def test_a_double_tap_on_the_menu_presses_nothing_that_opens_under_it(sit):
    player = deployed(sit, "phone")
    player.tap("#open-menu")
    button = player.page.locator("#finish").bounding_box()
    player.page.keyboard.press("Escape")
    player.page.evaluate(
        "({x, y}) => $('open-menu').style = `position: fixed; inset: ${y}px ${x}px; z-index: 9`",
        button,
    )
    with at_one_instant(player.page):
        player.page.mouse.dblclick(button["x"] + 30, button["y"] + 20, delay=40)
    player.settle()
    assert player.read("[$('menu').open, view().turn]") == [True, 1]


def test_replies_are_asked_for_only_as_often_as_is_set(sit):
    asked = {}
    for setting in ("always", "matter", "computer"):
        player = deployed(sit, rows="..........................x")
        player.set(replies=setting)
        asked[setting] = 0
        while not player.read("table.look.outcome") and player.read("view().turn") < 7:
            asked[setting] += player.read("isReplying()")
            player.end_turn()
    assert asked["always"] > asked["matter"] > asked["computer"] == 0


def test_a_turn_ends_when_its_time_is_up(sit):
    player = deployed(sit, timed=True)
    assert player.page.locator("#clock").is_visible()
    assert player.read("(match.clock = null, drawClock(), $('clock').textContent)") == "0:30"
    player.read("match.clock.seconds = 0.5")
    player.page.wait_for_function("() => view().turn === 2")


def test_tips_go_once_they_are_followed_or_dismissed(sit):
    player = deployed(sit, "phone", tips=True)
    assert "Lit squares" in player.text("#lesson")
    player.tap_square(at(3), times=2)
    assert "Lit squares" not in player.text("#lesson")
    player.tap("#lessons-off")
    player.reload()
    assert player.page.locator("#lesson").is_hidden()


def test_names_stay_text_and_every_control_fits_a_finger(sit, raid, screen):
    name = "</script><img src=x> {{ who }} $&"
    ours = raid.sides[0]
    models = tuple(structs.replace(model, name=name) for model in ours.squads[0].models)
    ours = structs.replace(ours, squads=(structs.replace(ours.squads[0], models=models),))
    story = structs.replace(raid.story, title=name)
    player = sit(structs.replace(raid, story=story, sides=(ours, *raid.sides[1:])), screen)
    assert player.text("#setup h3") == name
    player.start().choose("Deploy for me")
    assert name in player.text("#question")
    player.make_a_move()
    assert name in player.text("#log")
    assert player.page.locator("img").count() == 0
    for control in player.page.locator("button:visible").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44
    assert player.read("document.documentElement.scrollWidth <= innerWidth")
