"""Generate many missions, and measure each board afresh from its JSON.

    python tests/benchmarks/survey.py 10000              # default missions
    python tests/benchmarks/survey.py 200 foul-idols     # one scenario

Nothing here uses the product's own measures or its checker. Exit 1 if any mission fails, any
board is illegal, poor or unsuited to its scenario, or fewer than 99% of the boards differ.
"""

import sys
import time
from collections import Counter
from functools import cache, partial
from itertools import chain, combinations
from math import inf
from multiprocessing import Pool
from operator import lt

import msgspec

from hulkgen.app.missions.orders import Order, Workshop
from hulkgen.errors import Refusal
from hulkgen.library import Library

CORE_BOX = {
    "straight-2": 4,
    "straight-3": 6,
    "straight-4": 4,
    "straight-5": 4,
    "corner": 5,
    "tee": 8,
    "cross": 6,
    "room-1": 1,
    "room-2": 3,
    "room-3": 2,
    "room-long": 1,
}
GOOD = {
    "lacking": (0, 0),
    "doors": (7, 19),
    "loops": (2, 99),
    "rooms": (3, 99),
    "entries": (6, 13),
    "steps to an entry": (10, 24),
    "steps to the objective": (18, 40),
    "longest line": (1, 20),
    "width": (1, 41),
    "height": (1, 33),
}
AHEAD = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def beside(square):
    x, y, deck = square
    return [(x + dx, y + dy, deck) for dx, dy in AHEAD.values()]


def in_front(entry):
    (x, y, deck), (dx, dy) = entry["square"], AHEAD[entry["facing"]]
    return x + dx, y + dy, deck


def squares_of(things):
    return [tuple(square) for thing in things for square in thing["squares"]]


def zones(board, kind, side=None):
    return [z for z in board["zones"] if z["kind"] == kind and side in (None, z["side"])]


def walk(board, starts, shut=()):
    """Steps to each square, by floor and ladders."""
    floor = set(squares_of(board["sections"])) - set(shut)
    ladders = {
        tuple(f["square"]): tuple(f["to"]) for f in board["features"] if f["kind"] == "ladder"
    }
    steps = dict.fromkeys(map(tuple, starts), 0)
    queue = list(steps)
    for square in queue:
        for near in [*beside(square), ladders.get(square)]:
            if near in floor and near not in steps:
                steps[near] = steps[square] + 1
                queue.append(near)
    return steps


def cells(tile):
    across, down = range(tile["width"]), range(tile["height"])
    return {(tile["x"] + x, tile["y"] + y, tile["deck"]) for x in across for y in down}


def _joins(board):
    """How many edges each two sections share."""
    owner = {tuple(s): section["id"] for section in board["sections"] for s in section["squares"]}
    pairs = [(owner[s], owner[near]) for s in owner for near in beside(s) if near in owner]
    return Counter(pair for pair in pairs if pair[0] < pair[1])


def faults(board):
    """What makes a board illegal."""
    squares = squares_of(board["sections"])
    cards = [cell for tile in board["tiles"] for cell in cells(tile)]
    doors = [tuple(door["square"]) for door in board["doors"]]
    fronts = {in_front(entry) for entry in board["entries"]}
    marks = squares_of(board["zones"]) + doors
    marks += [tuple(thing["square"]) for thing in board["entries"] + board["features"]]
    tests = {
        "a card is laid twice": len({t["id"] for t in board["tiles"]}) < len(board["tiles"]),
        "cards overlap": len(set(cards)) < len(cards),
        "sections overlap": len(set(squares)) < len(squares),
        "floor is cut off": len(walk(board, squares[:1])) < len(set(squares)),
        "an entry is blocked": not fronts.isdisjoint(squares + cards),
        "a mark is off the floor": not set(marks) <= set(squares),
        "doors are side by side": any(a in beside(b) for a, b in combinations(doors, 2)),
    }
    return [fault for fault, is_so in tests.items() if is_so]


def measures(board):
    floor = set(squares_of(board["sections"]))
    kinds = Counter(section["kind"] for section in board["sections"])
    steps = walk(board, squares_of(zones(board, "deployment", "marines")))
    clear = floor - {tuple(door["square"]) for door in board["doors"]}
    longest = 0
    for x, y, deck in clear:
        for dx, dy in ((1, 0), (0, 1)):
            length = 1
            while (x + dx * length, y + dy * length, deck) in clear:
                length += 1
            longest = max(longest, length)
    xs, ys, _ = zip(*floor, strict=True)
    ladders = sum(feature["kind"] == "ladder" for feature in board["features"]) // 2
    found = {
        "lacking": (kinds - Counter(CORE_BOX)).total(),
        "doors": len(board["doors"]),
        "loops": len(_joins(board)) + ladders - len(board["sections"]) + 1,
        "rooms": sum(count for kind, count in kinds.items() if kind.startswith(("room", "hall"))),
        "entries": len(board["entries"]),
        "longest line": longest,
        "width": max(xs) - min(xs) + 1,
        "height": max(ys) - min(ys) + 1,
    }
    if steps and board["entries"]:
        found["steps to an entry"] = min(steps[tuple(e["square"])] for e in board["entries"])
    for zone in zones(board, "objective")[: bool(steps)]:
        room = sorted(squares_of([zone]))
        found["steps to the objective"] = steps[room[len(room) // 2]]
    return found


def shortcomings(board):
    """What keeps a default board from being legal and good."""
    found = measures(board)
    poor = [f"{name} {n}" for name, n in found.items() if not GOOD[name][0] <= n <= GOOD[name][1]]
    doors = {tuple(door["square"]) for door in board["doors"]}
    floor = set(squares_of(board["sections"]))
    for room in (s for s in board["sections"] if s["kind"].startswith("room")):
        own = set(squares_of([room]))
        for square in own:
            onward = [near for near in beside(square) if near in floor - own]
            if onward and doors.isdisjoint([square, *onward]):
                poor.append("a doorway has no door")
    if max(_joins(board).values()) > 1:
        poor.append("sections lie wall to wall")
    # They grow for a force of more than ten.
    if [len(zone["squares"]) >= 5 for zone in zones(board, "deployment")] != [True, True]:
        poor.append("the corridors are not two of five or more")
    return faults(board) + poor


def starts(board, side="marines"):
    return [squares_of([zone]) for zone in zones(board, "deployment", side)]


def ways_in(board, side="stealers"):
    return [
        [tuple(e["square"])] for e in board["entries"] if e["side"] == side and not e["secured"]
    ]


def marked(board, kind):
    """The zones, or the features, of a kind. Like `starts` and `ways_in`, a list of places."""
    features = [[tuple(f["square"])] for f in board["features"] if f["kind"] == kind]
    return features + [squares_of([zone]) for zone in zones(board, kind)]


def distances(board, places, goals, shut=()):
    """The steps to each goal from the nearest of the places."""
    steps = walk(board, [s for s in chain(*places) if s not in shut], shut)
    return [min(steps.get(square, inf) for square in goal) for goal in goals]


def route(board, places, goals):
    steps = walk(board, chain(*goals))
    squares = [min(chain(*places), key=steps.get)]
    while steps[squares[-1]]:
        squares.append(min(beside(squares[-1]), key=lambda near: steps.get(near, inf)))
    return squares


def lead(board, ours, theirs, goals):
    return min(distances(board, theirs, goals)) - min(distances(board, ours, goals))


def firsts(board, ours, theirs, goals):
    return sum(map(lt, distances(board, ours, goals), distances(board, theirs, goals)))


def within(board, places, goals, steps):
    return sum(distance <= steps for distance in distances(board, places, goals))


def still_open(board, places, goals):
    """The fewest of the places that lead to a goal, with any one square of their routes held."""
    posts = {square for place in places for square in route(board, [place], goals)}
    return min(sum(d < inf for d in distances(board, goals, places, [post])) for post in posts)


def _dash(board, kind, side="marines", entries=3):
    ours, theirs, goal = starts(board, side), ways_in(board), marked(board, kind)
    return {
        "an entry is nearer the goal": lead(board, theirs, ours, goal) > 0,
        "entries line the route": within(board, [route(board, ours, goal)], theirs, 12) >= entries,
    }


def _perimeter(board):
    return {"four entries are near": within(board, starts(board), ways_in(board), 21) >= 4}


def _defence(board):
    to_secure = 0 if any(entry["secured"] for entry in board["entries"]) else 4
    return {"no one square seals it": still_open(board, ways_in(board), starts(board)) > to_secure}


def _contract_revoked(board):
    guards, traitors, goal = starts(board), starts(board, "traitors"), marked(board, "objective")
    return {
        "the guards are nearer": lead(board, guards, traitors, goal) > 0,
        "no way round": distances(board, traitors, goal, shut=guards[0]) == [inf],
        "the relief has a walk": within(board, goal, ways_in(board, "marines"), 8) == 0,
    }


def _every_last_one(board):
    one, other = ways_in(board, "marines"), ways_in(board, "traitors")
    stores, chute = marked(board, "objective"), marked(board, "chute")
    return {
        "the first side has stores": firsts(board, one, other, stores) >= 3,
        "the second side has stores": firsts(board, other, one, stores) >= 3,
        "no one square parts them": still_open(board, one, other) > 0,
        "the chute is fair": abs(lead(board, one, other, chute)) <= 12,
    }


def _foul_idols(board):
    guards, troupe = starts(board, "traitors"), ways_in(board, "harlequins")
    idols = marked(board, "idol")
    return {
        "the guards are nearer": firsts(board, guards, troupe, idols) >= 4,
        "the guards are close": within(board, guards, idols, 12) >= 3,
        "no one square seals it": still_open(board, troupe, idols) > 0,
    }


def _hold_tight(board):
    return {
        "no room is safe": within(board, ways_in(board), starts(board), 24) == 3,
        "two ways stay open": still_open(board, ways_in(board), starts(board)) >= 2,
    }


def _prolonged_stalking(board):
    return {
        "they are surrounded": within(board, starts(board), ways_in(board), 20) >= 4,
        "three ways stay open": still_open(board, ways_in(board), starts(board)) >= 3,
    }


def _perimeter_closure(board):
    return {
        "entries are near and far": within(board, starts(board), ways_in(board), 18) in (1, 2),
        "no one square seals it": still_open(board, ways_in(board), starts(board)) > 0,
    }


def _slow_the_swarm(board):
    marines, swarm, exits = starts(board), ways_in(board, "tyranids"), marked(board, "exit")
    return {
        "the Marines are nearer": firsts(board, marines, swarm, exits) == 2,
        "they stand in the way": within(board, [route(board, swarm, exits)], marines, 6) > 0,
        "no one square seals it": still_open(board, swarm, exits) > 0,
    }


def _kill_their_power(board):
    marines, generators = starts(board), marked(board, "generator")
    return {
        "the generators are close": within(board, marines, generators, 30) >= 3,
        "no one square seals it": still_open(board, marines, generators) > 0,
    }


STORIES = {
    "raid": partial(_dash, kind="objective"),
    "escape": partial(_dash, kind="objective"),
    "establish-perimeter": _perimeter,
    "defend-perimeter": _defence,
    "contract-revoked": _contract_revoked,
    "denzarks-hammer": partial(_dash, kind="objective"),
    "denzarks-hammer-advanced": partial(_dash, kind="objective"),
    "rapid-penetration": partial(_dash, kind="exit"),
    "perimeter-closure": _perimeter_closure,
    "prolonged-stalking": _prolonged_stalking,
    "hold-tight": _hold_tight,
    "every-last-one": _every_last_one,
    "show-no-mercy": partial(_dash, kind="objective", side="traitors"),
    "foul-idols": _foul_idols,
    "slow-the-swarm": _slow_the_swarm,
    "kill-their-power": _kill_their_power,
    "last-stand-passage": partial(_dash, kind="exit", entries=1),
    "last-stand-leader": partial(_dash, kind="objective", entries=1),
}


def unsuited(board, scenario):
    """What the scenario's story takes for granted, and a board of one deck does not give."""
    needs = STORIES[scenario](board) if scenario in STORIES else {}
    return [f"untrue that {need}" for need, is_so in needs.items() if not is_so]


def likeness(board):
    """The same for two boards whose floor is the same, however it is turned or moved."""
    floor, turnings = [square[:2] for square in squares_of(board["sections"])], []
    for _ in range(4):
        floor = [(-y, x) for x, y in floor]
        left, top = min(x for x, _ in floor), min(y for _, y in floor)
        turnings.append(tuple(sorted((x - left, y - top) for x, y in floor)))
    return hash(min(turnings))


def as_json(board):
    return msgspec.json.decode(msgspec.json.encode(board))


@cache
def warm_library():
    library = Library()
    Workshop(Order(seed="warm-up", asked={"games": 0}), library).mission()
    return library


def judged(scenario, seed):
    """What is wrong with a seed's board, its likeness, its measures and its CPU time."""
    library, start = warm_library(), time.process_time()
    try:
        mission = Workshop(Order(scenario, seed, asked={"games": 0}), library).mission().value
    except Refusal as refusal:
        return [str(refusal)], None, {}, None
    cost, board = time.process_time() - start, as_json(mission.board)
    wrong = faults(board) if scenario else shortcomings(board)
    return wrong or unsuited(board, mission.scenario), likeness(board), measures(board), cost


def survey(count, scenario=None):
    bad, seen, costs, figures = 0, set(), [], {}
    with Pool() as pool:
        boards = pool.imap(partial(judged, scenario), map(str, range(count)), 10)
        for seed, (wrong, floor, measured, cost) in enumerate(boards):
            if wrong:
                bad += 1
                print(f"seed {seed}: {'; '.join(wrong)}", flush=True)
            if measured:
                seen.add(floor)
                costs.append(cost)
            for name, figure in measured.items():
                figures.setdefault(name, []).append(figure)
    print(f"{scenario or 'default'}: {count} seeds, {bad} bad, {len(seen)} different boards")
    if costs:
        mean = 1000 * sum(costs) / len(costs)
        print(f"  CPU a mission: mean {mean:.0f} ms, slowest {1000 * max(costs):.0f} ms")
    for name, values in figures.items():
        print(f"  {name}: {min(values)} to {max(values)}, mean {sum(values) / len(values):.1f}")
    return not bad and (bool(scenario) or len(seen) >= 0.99 * count)


if __name__ == "__main__":
    seeds, *scenarios = sys.argv[1:] or ["1000"]
    results = [survey(int(seeds), scenario) for scenario in scenarios or [None]]
    sys.exit(not all(results))
