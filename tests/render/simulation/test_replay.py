"""The replay, in a real browser."""

from math import dist

import pytest
from msgspec import structs
from playwright.sync_api import expect

from browsing import SCREENS
from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.play.games import Players, play_game, usual_players
from hulkgen.play.series import Result, record_of
from hulkgen.play.setup import prepare
from hulkgen.render.simulation.replay import replay_html
from hulkgen.render.simulation.stage import Stage
from hulkgen.render.simulation.summary import ending_in_words
from staging import Staged

PLAYERS = Players("veteran", "veteran")
TITLE = "</script><img src=x> {{ x }} $y"
UNTOLD = """() => {
    const scene = new Scene();
    return GAME.events.filter((event) => {
        const isTold = event.do === "mark" || hasPhrase(phraseFor(scene, event));
        scene.apply(event);
        return !isTold || [...spritesOf(scene).values()].some((it) => it.art.includes("something"));
    });
}"""
"""The events that have no words, or after which something has no picture."""


@pytest.fixture
def watch(browser, library, tmp_path):
    """Open the replay of a record. Any error or request fails the test."""
    contexts, faults = [], []

    def opened(mission, record, screen="laptop"):
        path = tmp_path / "replay.html"
        path.write_text(replay_html(mission, record, PLAYERS, library), encoding="utf-8")
        contexts.append(browser.new_context(offline=True, **SCREENS[screen]))
        page = contexts[-1].new_page()
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("request", lambda asked: path.name in asked.url or faults.append(asked.url))
        page.goto(path.as_uri())
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="module")
def skirmish(library):
    """A short record, in which a Marine jams and is killed."""
    mission = generate(library, Options(), "1", "raid")
    mission = structs.replace(mission, story=structs.replace(mission.story, title=TITLE))
    here, there = (list(square) for square in mission.board.zones[0].squares[:2])
    blip, stealer = {"who": "b1", "side": "stealers"}, {"who": "g2", "side": "stealers"}
    shot = {"weapon": "storm-bolter", "at": there, "dice": [3, 3], "ap": 0, "overwatch": True}
    events = [
        {"do": "place", "who": "A1", "side": "marines", "kind": "x", "at": here, "facing": "east"},
        {"do": "phase", "turn": 1, "side": "marines", "command": 4},
        {"do": "overwatch", "who": "A1", "ap": 2},
        {"do": "phase", "turn": 1, "side": "stealers", "command": 0},
        {"do": "place", **blip, "kind": "blip", "at": None, "facing": None, "entry": "A"},
        {"do": "remove", "who": "b1", "why": "revealed", "value": 1},
        {"do": "place", **stealer, "kind": "genestealer", "at": None, "entry": "A", "from": "b1"},
        {"do": "move", "who": "g2", "to": there, "facing": "west", "ap": 1},
        {"do": "shoot", "who": "A1", **shot},
        {"do": "jam", "who": "A1"},
        {"do": "assault", "who": "g2", "at": here, "dice": [6, 2, 1], "against": [4], "ap": 1},
        {"do": "remove", "who": "A1", "why": "killed"},
        {"do": "end", "winner": "stealers", "why": "wiped-out"},
    ]
    return mission, {"seed": "1", "winner": "stealers", "turns": 1, "events": events}


def art(page, key):
    uses = page.locator(f"[data-key='{key}'] use")
    return uses.evaluate_all("uses => uses.map((use) => use.href.baseVal.slice(1))")


def now(page):
    return " ".join(page.locator("#log [aria-current]").text_content().split())


def press(page, name, times=1):
    for _ in range(times):
        page.get_by_role("button", name=name, exact=True).click()


@pytest.mark.parametrize("screen", SCREENS)
def test_each_step_shows_an_action_with_its_dice_and_results(watch, skirmish, screen):
    page = watch(*skirmish, screen)
    assert page.locator("h1").inner_text() == TITLE
    press(page, "Forward one action", 2)
    assert art(page, "piece-A1") == ["overwatch", "marine"]
    press(page, "Forward one action", 2)
    assert (now(page), art(page, "queue-A")) == ("Blip 1 arrives at entry A.", ["queue"])
    press(page, "Forward one action", 3)
    assert now(page).endswith("on overwatch at Genestealer 1. 33 The weapon jams.")
    assert (art(page, "piece-A1"), art(page, "queue-A")) == (["jammed", "marine"], [])
    press(page, "Forward one action")
    assert "621 v 4" in now(page)
    assert art(page, "piece-A1") == []
    press(page, "Back one phase")
    assert now(page) == "Turn 1: Genestealers"
    assert art(page, "piece-A1") == ["overwatch", "marine"]
    for control in page.locator("button:visible, select, input").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["x"] + box["width"] <= page.viewport_size["width"]
        assert box["y"] + box["height"] <= page.viewport_size["height"]


@pytest.mark.parametrize(("psi", "told"), [(1, "1 psi point is"), (3, "3 psi points are")])
def test_psi_points_that_are_spent_in_an_assault_are_told(watch, skirmish, psi, told):
    mission, record = skirmish
    events = [it | {"psi_against": psi} if it["do"] == "assault" else it for it in record["events"]]
    page = watch(mission, record | {"events": events}, "phone")
    press(page, "Forward one action", 8)
    assert f"{told} added." in now(page)


def test_a_step_in_the_enemys_phase_is_told_as_paid_with_command_points(watch, skirmish):
    mission, record = skirmish
    to = list(mission.board.zones[0].squares[2])
    step = {"do": "move", "who": "A1", "to": to, "facing": "east", "ap": 2}
    page = watch(mission, record | {"events": [*record["events"][:4], step]})
    press(page, "Forward one action", 4)
    assert now(page).endswith("spends command points to move 1 square.")


def test_it_plays_to_the_end_answers_keys_and_keeps_its_place_on_a_reload(watch, skirmish):
    page = watch(*skirmish)
    page.get_by_label("Speed").select_option("8")
    press(page, "Play")
    page.locator("#log .end").wait_for()
    assert now(page) == "The Genestealers win."
    for key in ("Home", "PageDown", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    assert now(page).endswith("goes on overwatch.")
    page.reload()
    assert now(page).endswith("goes on overwatch.")


def test_on_a_phone_a_phase_opens_on_whoever_acts_first_in_it(watch, skirmish):
    mission, record = skirmish
    marine, opening, overwatch, their_phase = record["events"][:4]
    far = list(max(mission.board.floor, key=lambda square: dist(square, marine["at"])))
    stealer = {"who": "g1", "side": "stealers", "kind": "genestealer", "facing": "west"}
    events = [marine, opening, overwatch, their_phase, {"do": "place", **stealer, "at": far}]
    events += [opening | {"turn": 2}, overwatch]
    page = watch(mission, record | {"events": events}, "phone")
    press(page, "Forward one phase", 2)
    expect(page.locator("[data-key='piece-A1']")).not_to_be_in_viewport()
    press(page, "Forward one phase")
    expect(page.locator("[data-key='piece-A1']")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("scenario", "options"),
    [
        ("raid", {"army": "power-armour", "decks": 2, "terrain": True}),
        ("last-stand-leader", {}),
        ("kill-their-power", {}),
        ("raid", {"army": "orks", "enemy": "harlequins", "points": 14}),
    ],
)
def test_a_whole_game_ends_with_the_pieces_that_its_record_leaves(
    watch, library, scenario, options
):
    mission = generate(library, Options(**options), "2", scenario)
    setup = prepare(mission)
    outcome = play_game(setup, "1", usual_players(setup), record=True)
    page = watch(mission, record_of(outcome))
    page.keyboard.press("End")
    on_board = set()
    for event in outcome.events:
        if event["do"] in ("place", "move") and _where(event):
            on_board.add(event["who"])
        elif event["do"] == "remove":
            on_board.discard(event["who"])
    keys = page.locator("[data-key^=piece-]").evaluate_all("all => all.map((g) => g.dataset.key)")
    assert set(keys) == {f"piece-{who}" for who in on_board}
    assert page.evaluate("reel.lines.filter((line) => !line.text)") == []
    assert page.evaluate(UNTOLD) == []


def test_overwatch_leaves_the_map_when_a_twist_forbids_it(watch, library):
    mission = generate(library, Options(twist=("power-surge",)), "1", "escape")
    play = Staged("1......x", twists=mission.twists)
    play.next_turn()
    play.do(play.marine, "overwatch").next_turn()
    events = play.record()["events"]
    events = [event for event in events if event.get("side") != "stealers"]
    page = watch(mission, {"seed": "1", "events": events})
    page.keyboard.press("End")
    assert "goes on overwatch" in page.locator("#log").text_content()
    assert art(page, "piece-A1") == ["marine"]


def test_the_2009_rules_are_told_and_what_lapses_leaves_the_map(watch):
    mission = generate(Library(edition="2009"), Options(edition="2009"), "1", "raid")
    here, there, yonder = (list(square) for square in mission.board.zones[0].squares[:3])
    marine, theirs = {"side": "marines", "kind": "x", "facing": "east"}, {"side": "stealers"}
    blow = {"at": here, "dice": [6, 2, 1], "against": [5], "guard": 1, "lead": -2, "ap": 1}
    events = [
        {"do": "place", "who": "A1", "at": here, **marine},
        {"do": "place", "who": "A2", "at": yonder, **marine},
        {"do": "phase", "turn": 1, "side": "marines", "command": 1},
        {"do": "redraw", "side": "marines", "command": 5},
        {"do": "guard", "who": "A1", "ap": 2},
        {"do": "overwatch", "who": "A2", "ap": 2},
        {"do": "phase", "turn": 1, "side": "stealers", "command": 0},
        {"do": "place", "who": "b1", "kind": "blip", "at": there, **theirs},
        {"do": "remove", "who": "b1", "why": "revealed", "value": 3, "lord": True},
        {"do": "place", "who": "g2", "kind": "broodlord", "at": there, "from": "b1", **theirs},
        {"do": "assault", "who": "g2", **blow},
        {"do": "phase", "turn": 2, "side": "marines", "command": 1},
    ]
    page = watch(mission, {"seed": "1", "events": events})
    page.keyboard.press("End")
    assert art(page, "piece-A1") == art(page, "piece-A2") == ["marine"]
    page.keyboard.press("ArrowLeft")
    marks = [art(page, f"piece-{who}")[0] for who in ("A1", "A2", "g2")]
    assert marks == ["guard", "overwatch", "leader"]
    assert "621 v 5+2 The defender is on guard" in now(page)
    log = page.locator("#log").text_content()
    assert "draw again: 5 command points" in log
    assert "it is the Broodlord" in log


def test_every_side_has_a_shape_of_its_own_and_the_winner_is_named(library):
    mission = generate(library, Options(), "1", "show-no-mercy")
    assert len({side["figure"] for side in Stage(mission, library).sides}) == 3
    ending = ending_in_words(mission, Result("dark-eldar", "wiped-out", None), library)
    assert ending.startswith("Dark Eldar win: the Traitor")
    assert "and Genestealers have nobody" in ending


def test_the_brood_has_the_same_colour_wherever_it_comes_among_the_sides(library):
    raid, melee = (generate(library, Options(), "1", name) for name in ("raid", "show-no-mercy"))
    shades = [{s["id"]: s["shade"] for s in Stage(each, library).sides} for each in (raid, melee)]
    assert shades[0]["stealers"] == shades[1]["stealers"]
    assert len(set(shades[1].values())) == 3


def test_a_game_that_is_lost_by_too_many_dead_ends_in_the_briefings_words(library):
    mission = generate(library, Options(points=10), "1", "escape")
    ending = ending_in_words(mission, Result("stealers", "hopeless", None), library)
    assert len(mission.sides[0].models) == 5  # Three must get out.
    assert ending == "Genestealers win: 3 of the Marines are dead"


def _where(event):
    return event.get("at") or event.get("to")
