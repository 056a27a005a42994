"""Generate many missions, and measure each board afresh from its JSON.

    python tests/benchmarks/survey.py 10000              # default missions
    python tests/benchmarks/survey.py 200 foul-idols     # one scenario

Nothing here uses the product's own measures or its checker. Exit 1 if any mission fails, any
board is illegal or poor, or fewer than 99.5% of the boards differ.
"""

import sys
import time
from collections import Counter
from itertools import combinations

import msgspec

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
    if [len(zone["squares"]) for zone in zones(board, "deployment")] != [5, 5]:
        poor.append("the corridors are not two of five")
    return faults(board) + poor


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


def survey(count, scenario=None):
    from hulkgen.missions.generate import generate
    from hulkgen.missions.model import Options

    library = Library()
    generate(library, Options(), "warm-up", scenario)
    bad, seen, costs, figures = 0, set(), [], {}
    for seed in map(str, range(count)):
        start = time.process_time()
        try:
            mission = generate(library, Options(), seed, scenario)
        except Refusal as refusal:
            bad += 1
            print(f"seed {seed}: {refusal}")
            continue
        costs.append(time.process_time() - start)
        board = as_json(mission.board)
        if wrong := faults(board) if scenario else shortcomings(board):
            bad += 1
            print(f"seed {seed}: {'; '.join(wrong)}")
        seen.add(likeness(board))
        for name, figure in measures(board).items():
            figures.setdefault(name, []).append(figure)
    print(f"{scenario or 'default'}: {count} seeds, {bad} bad, {len(seen)} different boards")
    if costs:
        mean = 1000 * sum(costs) / len(costs)
        print(f"  CPU a mission: mean {mean:.0f} ms, slowest {1000 * max(costs):.0f} ms")
    for name, values in figures.items():
        print(f"  {name}: {min(values)} to {max(values)}, mean {sum(values) / len(values):.1f}")
    return not bad and (bool(scenario) or len(seen) >= 0.995 * count)


if __name__ == "__main__":
    seeds, *scenarios = sys.argv[1:] or ["1000"]
    results = [survey(int(seeds), scenario) for scenario in scenarios or [None]]
    sys.exit(not all(results))
