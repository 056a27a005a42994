"""Where to stand, and which entries to shut, to keep the enemy out of some squares."""

from collections.abc import Sequence
from itertools import combinations
from math import exp
from typing import NamedTuple

from hulkgen.play.ground import OFF, each
from hulkgen.play.players.stealers.routes import STEP, find_routes
from hulkgen.play.position import OVERWATCH_RANGE, Position

WAYS_FROM_AN_ENTRY = 5
MOST_CHOICES = 40
BODY, A_SHOT, LONGEST_LANE, SOFTNESS = 1.5, 1.0, 9, 5.0
OUT_OF_REACH, SIDE_LANE = 2.0, 0.5


class Post(NamedTuple):
    square: int
    facing: int
    lane: int
    """How many squares of the enemy's way he covers, at best."""


class Defence(NamedTuple):
    secured: tuple[str, ...]
    posts: list[Post]
    """The most needed first."""


Worths = dict[tuple[int, int], list[float]]
"""A square and a facing -> what a Marine there would cost the enemy on each way."""


def plan_defence(position: Position, keep: int, allowed: int, picks: int, marines: int) -> Defence:
    """Posts among the `allowed` squares that make the cheapest way to `keep` as dear as can be."""
    entries = position.open_entries()
    ways = {entry: _ways_in(position, entry, keep) for entry in entries}
    paths = [path for entry in entries for path in ways[entry]]
    owners = [entry for entry in entries for _ in ways[entry]]
    worths = _worths(position, paths, allowed, keep)
    by_nearness = sorted(entries, key=lambda entry: min(map(len, ways[entry]), default=0))
    choices = list(combinations(by_nearness[: picks + 3], picks))[:MOST_CHOICES]

    def solve(secured: Sequence[str], count: int) -> tuple[float, list[tuple[int, int]]]:
        return _man(worths, [n for n, owner in enumerate(owners) if owner not in secured], count)

    secured = min(choices, key=lambda choice: solve(choice, min(marines, 6))[0], default=())
    posts = solve(secured, marines)[1]
    return Defence(secured, [Post(*post, int(max(worths[post]) - BODY)) for post in posts])


def _ways_in(position: Position, entry: str, keep: int) -> list[list[int]]:
    """Several different ways from an entry to each part of the keep."""
    start, found = position.setup.entries[entry].square, []
    for part in _parts(position, keep):
        trodden: dict[int, int] = {}
        for _ in range(WAYS_FROM_AN_ENTRY):
            routes, path = find_routes(position, {}, trodden, part), [start]
            while routes.next[path[-1]] != OFF:
                path.append(routes.next[path[-1]])
            if part >> path[-1] & 1 and path not in found:
                found.append(path)
            for square in path:
                for near in each(position.ground.section[square]):
                    trodden[near] = trodden.get(near, 0) + STEP
    return found


def _parts(position: Position, squares: int) -> list[int]:
    """The connected pieces of a set of squares."""
    parts = []
    while squares:
        part, grown = 0, squares & -squares
        while grown != part:
            part = grown
            for square in each(part):
                grown |= position.ground.around[square] & squares
        parts.append(part)
        squares &= ~part
    return parts


def _worths(position: Position, paths: list[list[int]], allowed: int, keep: int) -> Worths:
    ground, sight = position.ground, position.sight
    worths: Worths = {}
    for number, path in enumerate(paths):
        trodden = [0]
        for square in path:
            trodden.append(trodden[-1] | 1 << square)
        met: dict[int, int] = {}
        for place, square in enumerate(path):
            for beside in each(ground.around[square] & allowed):
                if beside in ground.beside[square][::2]:
                    met.setdefault(beside, place)
        for square, place in met.items():
            bars = _bars(position, path, square, place)
            if not bars and keep >> square & 1:
                continue
            visible = sight.visible(square, position.opaque) & ground.within(
                square, OVERWATCH_RANGE
            )
            for facing in range(4):
                covered = visible & sight[square].fire_arc[facing] & trodden[place + 1]
                lane = min(covered.bit_count(), LONGEST_LANE)
                if lane:
                    worth = A_SHOT * lane + (OUT_OF_REACH if lane > 5 else 0)
                    worth = worth + BODY if bars else worth * SIDE_LANE
                    worths.setdefault((square, facing), [0.0] * len(paths))[number] = worth
    return worths


def _bars(position: Position, path: list[int], square: int, place: int) -> bool:
    """Whether a model on a square is in the way of a path that passes it at `place`."""
    ground = position.ground
    onward = path[place : place + 3]
    if square in onward:
        return True
    return (
        len(onward) > 1
        and onward[1] in ground.ways[onward[0]]
        and (ground.ways[onward[0]][onward[1]].corners == 1 << square)
    )


def _man(worths: Worths, paths: list[int], count: int) -> tuple[float, list[tuple[int, int]]]:
    """How weak the line still is, and its posts: each in turn is the one that mends it most."""
    eased = {
        post: [(place, 1 - exp(-worth[n] / SOFTNESS)) for place, n in enumerate(paths) if worth[n]]
        for post, worth in worths.items()
    }
    weakness, posts, taken = [1.0] * len(paths), [], set()
    shortlist = sorted(eased, key=lambda post: -sum(share for _, share in eased[post]))
    for _ in range(count):
        free = [post for post in shortlist if post[0] not in taken]
        if not free:
            break
        worst = max(weakness, default=1.0)
        urgency = [(weak / worst) ** 2 for weak in weakness]
        best = max(free, key=lambda post: sum([urgency[n] * share for n, share in eased[post]]))
        for place, share in eased[best]:
            weakness[place] *= 1 - share
        posts.append(best)
        taken.add(best[0])
    return max(weakness, default=0.0) + sum(weakness) / (1 + 4 * len(paths)), posts
