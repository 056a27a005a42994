"""The rules that both the page's script and the engine hold, each given the same cases."""

import json

import pytest
from msgspec.structs import replace

from hulkgen.board.model import Board, Door, Entry, Feature, Section
from hulkgen.board.squares import FACINGS
from hulkgen.board.terrain import terrain_on
from hulkgen.dice import Dice
from hulkgen.forces.model import BlipChange
from hulkgen.missions.making.arrivals import arrivals_of
from hulkgen.missions.model import Rule
from hulkgen.missions.rules.victory import Last
from hulkgen.play.game import Game
from staging import US, game

FEATURES = {"c": "crate", "t": "cryo-tank", "b": "bulkhead", "r": "rubble"}
MARINES = {"^": "north", ">": "east", "v": "south", "<": "west"}
FIGURES = {"per_turn": 3, "total": 30, "ambush": 4, "schedule": (BlipChange(9, 0),)}
ON_THE_PAGE = """(scenes) => JSON.stringify(scenes.map(({ marines, cleared }) => {
    const open = GAME.barriers.map(({ square }, number) => cleared.includes(`${square}`) && number);
    const placed = marines.map(([square, facing]) => ({ square: numberOf(square), facing }));
    const scene = { marines: placed, open, secured: [] };
    const seen = (square) => placed.some((marine) => sees(scene, marine, square));
    return {
        entries: openEntries(scene, BLIP_SIDES[0]).map(({ id, steps }) => [id, steps]),
        seen: GROUND.squares.filter((_, square) => seen(square)),
        ambush: ambushSquares(scene).map((square) => GROUND.squares[square]),
    };
}))"""
BLIPS_ON_THE_PAGE = """(cases) => cases.map(([turn, left, taken, secured, jettisoned]) => {
    const [side, game] = [BLIP_SIDES[0], freshState("")];
    Object.assign(game, { turn, secured, jettisoned });
    Object.assign(game.blips[side.id], { used: side.blips.total - left, ambushes: taken });
    bringBlips(game, side);
    const { draw } = game.blips[side.id];
    return [draw.blips, draw.mayAmbush ? mostBlips({ ...draw, ambush: true }) : null];
})"""


def on_the_page(player, scenes):
    asked = [
        {"marines": marines, "cleared": [",".join(map(str, square)) for square in cleared]}
        for marines, cleared in scenes
    ]
    return [
        {
            "entries": [tuple(entry) for entry in answer["entries"]],
            "seen": set(map(tuple, answer["seen"])),
            "ambush": set(map(tuple, answer["ambush"])),
        }
        for answer in json.loads(player.page.evaluate(ON_THE_PAGE, asked))
    ]


def in_the_engine(mission, marines, cleared):
    """What the Marines see, and what the solo rules then bring: an ambush, and a blip an entry."""
    play = Game(for_one_turn(mission, len(marines), cleared), "1")
    play._ask({"rig": {"dice": [1, 1, 6]}})  # An ambush on turn 1, command points, the next ambush.
    for square, facing in marines:
        play.play({"do": "deploy", "at": square, "facing": facing})
    seen = {*map(tuple, play.view(US)["seen"]), *(square for square, _ in marines)}
    play.play({"do": "end"})
    ambushes = [action for action in play.actions() if action["do"] == "ambush"]
    if ambushes:
        play.play(ambushes[0])
    blips = [event for event in play.record()["events"] if event.get("kind") == "blip"]
    return {
        "entries": [blip["entry"] for blip in blips],
        "seen": seen,
        "ambush": {tuple(action["at"]) for action in ambushes},
    }


def for_one_turn(mission, marines, cleared):
    (ours, theirs), board = mission.sides, mission.board
    models = tuple(replace(ours.models[0], id=f"A{n}") for n in range(marines))
    ours = replace(ours, squads=(replace(ours.squads[0], models=models),))
    blips = {"start": 0, "per_turn": len(board.entries) + 1, "total": None, "ambush": 1}
    theirs = replace(theirs, blips=replace(theirs.blips, schedule=(), **blips))
    stays = [f for f in board.features if f.square not in cleared or f.kind == "cryo-tank"]
    doors = [door for door in board.doors if door.square not in cleared]
    named = {"deploy-anywhere": {"side": US}, "solo": {}, "solo-ambush": {"one_in": 1}}
    staged = replace(
        mission,
        board=replace(board, doors=tuple(doors), features=tuple(stays)),
        sides=(ours, theirs),
        rules=tuple(Rule(name, params, "special", name) for name, params in named.items()),
        victory=(Last(side=US, turns=9),),
    )
    return replace(staged, arrivals=arrivals_of(staged))


def without_steps(answer):
    """The engine shows only the order of the entries."""
    return answer | {"entries": [entry for entry, _ in answer["entries"]]}


@pytest.fixture
def agreed(play, mission_of):
    """What both make of a map, one list of rows to a deck.

    Capitals are entries and arrows are Marines. An `h` is a pitfall to the next deck.
    """

    pages = {}

    def ask(*decks, cleared=(), marines=()):
        marks = {
            (x, y, deck): mark
            for deck, rows in enumerate(decks)
            for y, row in enumerate(rows)
            for x, mark in enumerate(row)
            if mark != "."
        }
        terrain = [Feature(FEATURES[mark], at) for at, mark in marks.items() if mark in FEATURES]
        holes = [Feature("pitfall", at, to=(*at[:2], 1)) for at in marks if marks[at] == "h"]
        board = Board(
            tiles=(),
            sections=tuple(
                Section(deck + 1, "unknown", tuple(at for at in marks if at[2] == deck))
                for deck in range(len(decks))
            ),
            doors=tuple(Door("door", at) for at, mark in marks.items() if mark == "+"),
            entries=tuple(
                Entry(mark, "stealers", at, "north", False)
                for at, mark in marks.items()
                if mark.isupper()
            ),
            zones=(),
            features=(*terrain, *holes),
        )
        mission = mission_of("defend-perimeter", solo=True)
        mission = replace(mission, board=board, terrain=terrain_on(board))
        marines = [*marines, *((at, MARINES[m]) for at, m in marks.items() if m in MARINES)]
        if str(decks) not in pages:
            pages[str(decks)] = play(mission)
        [answer] = on_the_page(pages[str(decks)], [(marines, cleared)])
        assert without_steps(answer) == in_the_engine(mission, marines, cleared)
        return answer

    return ask


def test_entries_go_by_the_walk_and_one_with_no_way_to_it_comes_last(agreed):
    answer = agreed(["A.>oooB.C", "o.o......", "o+o......"])
    assert answer["entries"] == [("B", 4), ("A", 6), ("C", None)]


def test_a_walk_goes_round_crates_and_tanks_but_through_bulkheads_and_wreckage(agreed):
    rows = [">cA.>tB.>bC.>rD.>cE.>tF", "ooo.ooo.ooo.ooo.ooo.ooo"]
    answer = agreed(rows, cleared=[(17, 0, 0), (21, 0, 0)])
    assert dict(answer["entries"]) == {"A": 4, "B": 4, "C": 2, "D": 2, "E": 2, "F": 4}


def test_an_ambush_is_exactly_six_squares_away_and_out_of_sight(agreed):
    assert agreed(["Aoooooo>ooooooo"])["ambush"] == {(1, 0, 0)}


def test_a_marine_sees_the_front_180_degrees_with_his_own_row(agreed):
    assert agreed(["ooo", "o^o", "ooA"])["seen"] == {(x, y, 0) for x in range(3) for y in range(2)}


def test_of_all_that_can_be_cleared_only_a_tank_still_blocks_sight(agreed):
    rows = [row for mark in "+cbrt+cb" for row in (f">oo{mark}ooo", "")]
    answer = agreed([*rows, "A"], cleared=[(3, y, 0) for y in (0, 2, 4, 8)])
    assert {y for x, y, _ in answer["seen"] if x == 6} == {0, 2, 4, 6}
    assert {y for _, y, _ in answer["ambush"]} == {10, 14}


def test_genestealers_climb_pitfalls(agreed):
    assert agreed([">oh"], ["..ooA"])["entries"] == [("A", 5)]


def test_a_hole_shows_its_other_end_and_from_beside_it_the_next_square(agreed):
    decks = ["ooooo", "oohoo", "ooooo"], ["ooooo", "ooooo", "ooooA"]
    for marines, below in [
        ([((2, 1, 0), "west")], {(2, 1, 1)}),
        ([((1, 1, 0), "east")], {(2, 1, 1), (3, 1, 1)}),
        ([((1, 0, 0), "south")], {(2, 1, 1), (3, 2, 1)}),
        ([((1, 1, 0), "west")], set()),
        ([((0, 1, 0), "east")], set()),
        ([((1, 1, 0), "east"), ((2, 1, 0), "east")], {(2, 1, 1)}),
    ]:
        seen = agreed(*decks, marines=marines)["seen"]
        assert {square for square in seen if square[2] == 1} == below


def test_they_agree_wherever_the_marines_stand_on_a_rolled_board(play, mission_of):
    mission = mission_of("search-and-destroy", solo=True, decks=2, terrain=True)
    board, dice = mission.board, Dice("scenes")
    blocking = [f.square for f in board.features if mission.terrain[f.kind].blocks_step]
    barriers = [*(door.square for door in board.doors), *blocking]
    tanks, scenes = {f.square for f in board.features if f.kind == "cryo-tank"}, []
    for _ in range(60):
        cleared = [square for square in barriers if dice.d6() > 3]
        free = sorted(board.floor - {*barriers} | {*cleared} - tanks)
        marines = [(square, dice.pick(FACINGS)) for square in dice.shuffled(free)[:5]]
        scenes.append((marines, cleared))
    answers = on_the_page(play(mission), scenes)
    assert [*map(without_steps, answers)] == [in_the_engine(mission, *scene) for scene in scenes]
    assert any(answer["ambush"] for answer in answers)


def blips_in_the_engine(counted, turn, left, taken, secured, jettisoned):
    """The same case on a board of two entries, of which all, all but one or none are secured."""
    rules = {"jettison": {"ap": 1}, "start-secured": {"count": secured, "entries": []}}
    rules["ambush"] = {"counted": counted}
    blips = FIGURES | {"total": left, "ambush": 4 - taken}
    play = game("1o+......x\n        .\n        x", rules=rules, blips=blips)
    if jettisoned:
        play.step(play.marine, 1).do(play.marine, "jettison")
    for _ in range(turn - 1):
        play.next_turn()
    play.asks = ["reinforce"]
    may_ambush = {"do": "take-ambush"} in play.enemy_turn().actions()

    def most(play):
        while more := [action for action in play.actions() if action["do"] == "reinforce"]:
            play.play(more[0])
        return len(play.pieces("blip"))

    return [most(play.copy()), most(play.choose("take-ambush")) if may_ambush else None]


@pytest.mark.parametrize(
    ("scenario", "with_none_left"), [("raid", [0, 0]), ("prolonged-stalking", [0, None])]
)
def test_a_turn_gives_the_same_blips_with_and_without_an_ambush(
    play, mission_of, scenario, with_none_left
):
    mission = mission_of(scenario)
    marines, stealers = mission.sides
    stealers = replace(stealers, blips=replace(stealers.blips, **FIGURES))
    mission = replace(mission, sides=(marines, stealers))
    entries = [entry.id for entry in mission.board.entries]
    cases = [
        # Turn, blips left, ambushes taken, secured, jettisoned -> blips without and with an ambush.
        ((1, 30, 0, [], False), [3, 2]),
        ((1, 2, 0, [], False), [2, 2]),
        ((1, 1, 0, [], False), [1, 1]),
        ((1, 0, 0, [], False), with_none_left),
        ((1, 30, 4, [], False), [3, None]),
        ((1, 30, 0, entries[1:], False), [3, 2]),
        ((1, 30, 0, entries, False), [0, 0]),
        ((1, 30, 0, [], True), [0, None]),
        ((9, 30, 0, [], False), [0, None]),
    ]
    asked, expected = map(list, zip(*cases, strict=True))
    assert play(mission).page.evaluate(BLIPS_ON_THE_PAGE, asked) == expected
    for (turn, left, taken, secured, jettisoned), blips in cases:
        case = turn, left, taken, bool(secured) + (secured == entries), jettisoned
        assert blips_in_the_engine(scenario == "prolonged-stalking", *case) == blips
