"""A damaged or hand-edited mission is played, or refused with the cause. It never traps."""

import json
from functools import cache
from itertools import islice

import pytest

import hulkgen
from play.at_random import positions


@cache
def saved():
    return json.dumps(hulkgen.make_mission("raid", seed=1, points=14, terrain=True, games=0))


def put(*path, **values):
    """Set keys at a path, in which `*` is every item of a list or a mapping."""

    def edit(part, path=path):
        if not path:
            part.update(values)
        elif path[0] == "*":
            for each in part.values() if isinstance(part, dict) else part:
                edit(each, path[1:])
        elif isinstance(part, list) or path[0] in part:
            edit(part[path[0]], path[1:])

    return edit


def costs(ap):
    def edit(mission):
        for troops in mission["troops"].values():
            troops["actions"] = dict.fromkeys(troops["actions"], ap)
        put(*MODES, ap=ap)(mission)

    return edit


def rule(name, **params):
    added = {"name": name, "params": params, "text": name}
    return lambda mission: mission["rules"].append({"topic": "special", **added})


def twice(*path):
    def edit(part):
        for key in path:
            part = part[key]
        part.append(part[0])

    return edit


def on_floor(squares, squads=1):
    """The board becomes these squares, in sections of nine, with the Marines at one end."""

    def edit(mission):
        board, ours = mission["board"], mission["sides"][0]
        first = ours["squads"][0]
        ours["squads"] = [
            first
            | {"id": f"S{n}", "models": [m | {"id": f"{m['id']}-{n}"} for m in first["models"]]}
            for n in range(squads)
        ]
        parts = [squares[n : n + 9] for n in range(0, len(squares), 9)]
        board["sections"] = [
            board["sections"][0] | {"id": n, "squares": part} for n, part in enumerate(parts)
        ]
        room = squares[: squads * len(first["models"])]
        board["zones"] = [{"id": "1", "kind": "deployment", "side": "marines", "squares": room}]
        board["entries"] = [board["entries"][0] | {"square": squares[-1], "secured": False}]
        board["doors"], board["features"] = [], []
        mission["victory"] = [{"side": "marines", "when": "last", "turns": 4}]

    return edit


def hall(width, height, decks=1):
    return [[x, y, z] for z in range(decks) for y in range(height) for x in range(width)]


def maze(width, height):
    return [[x, y, 0] for x, y, _ in hall(width, height) if x % 6 == 0 or y % 6 == 0]


PROFILES = ("troops", "*", "profiles", "*")
MODES = ("troops", "*", "weapons", "*", "modes", "*")
BLIPS = ("sides", 1, "blips")
MODELS = ("sides", 0, "squads", "*", "models", "*")
MOST = 10_000

PLAYED = {
    "no AP": put(*PROFILES, ap=0),
    "huge AP": put(*PROFILES, ap=MOST),
    "free actions": costs(0),
    "huge costs": costs(MOST),
    "20 parries": put(*PROFILES, "front", parries=20),
    "20 dice in a fight": put(*PROFILES, "front", dice=20),
    "no dice in a fight": put(*PROFILES, "front", dice=0),
    "a huge bonus": put(*PROFILES, "front", bonus=120),
    "20 dice in a shot": put(*MODES, dice=20),
    "no dice in a shot": put(*MODES, dice=0),
    "no range": put(*MODES, range=0),
    "no rounds a shot": put(*MODES, rounds=0),
    "huge sustained fire": put(*MODES, sustained=MOST),
    "huge command": put("sides", 0, command=MOST),
    "huge psi": put(*MODELS, psi=MOST),
    "no actions": put("troops", "*", actions={}),
    "empty broods": put(*BLIPS, cup={"1": 1}, contents={"1": [{}]}),
    "large broods": put(*BLIPS, cup={"1": 1}, contents={"1": [{"genestealer": 250}]}),
    "huge blips": put(*BLIPS, start=MOST, per_turn=MOST, total=None, ambush=None),
    "no blips": put(*BLIPS, start=0, per_turn=0, total=0),
    "a die of one face": put(*BLIPS, die=[{"blips": MOST, "ambush": MOST}]),
    "huge rubble": put("terrain", "*", extra_ap=200, cover=1),
    "no entries": put("board", entries=[]),
    "no tanks": put("board", features=[]),
    "a hole to nowhere": put("board", "features", "*", to=[400, 400, 0]),
    "a door twice": twice("board", "doors"),
    "huge start-secured": rule("start-secured", count=MOST, entries=[]),
    "a short corridor": on_floor(hall(6, 1)),
    "an open room": on_floor(hall(16, 16)),
    "nine decks": on_floor(hall(12, 3, 9)),
    "100 squads": on_floor(maze(60, 60), squads=100),
}
REFUSED = {
    "huge parries": (put(*PROFILES, "front", parries=MOST), "'parries' cannot be 10000"),
    "unknown wargear": (put(*MODELS, wargear=["spoon"]), "the figures of"),
    "no Marines": (put("sides", 0, squads=[]), "not yet chosen"),
    "no profiles": (put("troops", "stealers", profiles=[]), "turn into"),
    "no cup": (put(*BLIPS, cup={}), "turn into"),
    "an empty cup": (put(*BLIPS, cup={"1": 0}), "no blips in the cup"),
    "an unknown counter": (put(*BLIPS, cup={"7": 3}), "turn into"),
    "huge broods": (
        put(*BLIPS, cup={"1": 1}, contents={"1": [{"genestealer": MOST}]}),
        "beyond what the simulator plays.*10000",
    ),
    "no terrain": (put(terrain={}), "the feature"),
    "no zones": (put("board", zones=[]), "do not fit"),
    "a model twice": (twice("sides", 0, "squads", 0, "models"), "the same id"),
    "a model named as a blip": (put("sides", 0, "squads", 0, "models", 0, id="b1"), "the id 'b1'"),
    "an entry twice": (twice("board", "entries"), "two entries"),
    "entries of one letter": (
        put("board", "entries", "*", id="A"),
        "two entries have the letter 'A'",
    ),
    "a zone twice": (twice("board", "zones"), "one place to deploy"),
    "a negative jettison": (rule("jettison", ap=-5), "the rule 'jettison'"),
    "no ambush is real": (rule("ambush-blips", one_in=0), "the rule 'ambush-blips'"),
    "a hall": (on_floor(hall(28, 28)), "lines of sight"),
    "a vast hall": (on_floor(hall(45, 45)), "more than 2,000 squares. Make the board smaller"),
}


def edited(edit):
    mission = json.loads(saved())
    edit(mission)
    return mission


@pytest.mark.parametrize("name", PLAYED)
def test_a_strange_mission_is_played_to_its_end_and_by_steps(name):
    mission = edited(PLAYED[name])
    for levels in ({}, {"marines": "novice", "stealers": "solo"}):
        assert hulkgen.simulate(mission, games=1, seed=1, **levels)["games"] == 1
    for game in islice(positions(hulkgen.Game(mission, 1), 1), 60):
        assert game.suggest() in game.actions()


@pytest.mark.parametrize("name", REFUSED)
def test_a_mission_that_cannot_be_played_is_refused_with_the_cause(name):
    edit, cause = REFUSED[name]
    with pytest.raises(hulkgen.Refusal, match=cause):
        hulkgen.simulate(edited(edit), games=1, seed=1)
