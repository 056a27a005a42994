"""A damaged or hand-edited mission is played, or refused with the cause. It never traps or hangs."""

import json
from functools import cache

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
    added = {"name": name, "params": params, "kind": "special", "text": name}
    return lambda mission: mission["rules"].append(mission["rules"][0] | added)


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
            first | {"id": f"S{n}", "models": [m | {"id": f"{m['id']}-{n}"} for m in first["models"]]}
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

EDITS = {
    "no AP": (put(*PROFILES, ap=0), None),
    "huge AP": (put(*PROFILES, ap=MOST), None),
    "free actions": (costs(0), None),
    "huge costs": (costs(MOST), None),
    "20 parries": (put(*PROFILES, "front", parries=20), None),
    "huge parries": (put(*PROFILES, "front", parries=MOST), None),
    "20 dice in a fight": (put(*PROFILES, "front", dice=20), None),
    "no dice in a fight": (put(*PROFILES, "front", dice=0), None),
    "a huge bonus": (put(*PROFILES, "front", bonus=120), None),
    "20 dice in a shot": (put(*MODES, dice=20), None),
    "no dice in a shot": (put(*MODES, dice=0), None),
    "no range": (put(*MODES, range=0), None),
    "no rounds a shot": (put(*MODES, rounds=0), None),
    "huge sustained fire": (put(*MODES, sustained=MOST), None),
    "huge command": (put("sides", 0, command=MOST), None),
    "no command": (put("sides", 0, command=None), None),
    "command for blips": (put("sides", 1, command=3), None),
    "huge psi": (put(*MODELS, psi=MOST), None),
    "unknown wargear": (put(*MODELS, wargear=["spoon"]), None),
    "no Marines": (put("sides", 0, squads=[]), None),
    "no profiles": (put("troops", "*", profiles=[]), None),
    "no actions": (put("troops", "*", actions={}), None),
    "no cup": (put(*BLIPS, cup={}), None),
    "an empty cup": (put(*BLIPS, cup={"1": 0}), None),
    "an unknown counter": (put(*BLIPS, cup={"7": 3}), None),
    "empty broods": (put(*BLIPS, cup={"1": 1}, contents={"1": [{}]}), None),
    "large broods": (put(*BLIPS, cup={"1": 1}, contents={"1": [{"genestealer": 250}]}), None),
    "huge broods": (put(*BLIPS, cup={"1": 1}, contents={"1": [{"genestealer": MOST}]}), None),
    "huge blips": (put(*BLIPS, start=MOST, per_turn=MOST, total=None, ambush=None), None),
    "no blips": (put(*BLIPS, start=0, per_turn=0, total=0), None),
    "no blips at all": (put("sides", 1, blips=None), None),
    "a die of one face": (put(*BLIPS, die=[{"blips": MOST, "ambush": MOST}]), None),
    "huge rubble": (put("terrain", "*", extra_ap=200, cover=1), None),
    "no terrain": (put(terrain={}), None),
    "no entries": (put("board", entries=[]), None),
    "no zones": (put("board", zones=[]), None),
    "no tanks": (put("board", features=[]), None),
    "a hole to itself": (put("board", "features", "*", to=[400, 400, 0]), None),
    "a model twice": (twice("sides", 0, "squads", 0, "models"), None),
    "a model named as a blip": (put("sides", 0, "squads", 0, "models", 0, id="b1"), None),
    "an entry twice": (twice("board", "entries"), None),
    "entries of one letter": (put("board", "entries", "*", id="A"), None),
    "a door twice": (twice("board", "doors"), None),
    "a zone twice": (twice("board", "zones"), None),
    "a side twice": (twice("sides"), None),
    "a negative jettison": (rule("jettison", ap=-5), None),
    "no ambush is real": (rule("ambush-blips", one_in=0), None),
    "huge start-secured": (rule("start-secured", count=MOST, entries=[]), None),
    "one square": (on_floor(hall(6, 1)), None),
    "an open room": (on_floor(hall(16, 16)), None),
    "a hall": (on_floor(hall(28, 28)), None),
    "a vast hall": (on_floor(hall(45, 45)), None),
    "a long corridor": (on_floor(hall(400, 1)), None),
    "nine decks": (on_floor(hall(12, 3, 9)), None),
    "100 squads": (on_floor(maze(60, 60), squads=100), None),
    "200 by 200": (on_floor(hall(200, 200)), None),
}


def edited(name):
    mission = json.loads(saved())
    EDITS[name][0](mission)
    return mission
