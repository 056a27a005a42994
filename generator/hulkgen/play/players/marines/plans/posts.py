"""Where to stand, and which entries to shut, to keep the enemy out of some squares."""

from collections.abc import Sequence
from itertools import combinations
from math import exp
from typing import NamedTuple

from hulkgen.play.ground import OFF, each, set_of
from hulkgen.play.players.stealers.routes import STEP, find_routes
from hulkgen.play.position import OVERWATCH_RANGE, Position

PROBES = 6
FARTHEST_POST = 16
CHOICES_BEYOND_THE_NEAREST = 3
KILLS_BY_LANE = (0.0, 1.0, 1.5, 2.2, 3.0, 4.2, 6.0, 8.0, 10.0, 11.0)
"""Roughly what a Marine on overwatch kills before he dies, by the squares that he covers."""
SIDE_LANE = 0.4
"""The share of that for one who can be walked past."""
CLEAR_LANE = 8
"""A Marine who stood this near in another's lane would cost more shots than he adds."""
A_WAVE = 8.0
"""The kills that take away two thirds of a way's appeal."""


class Post(NamedTuple):
    square: int
    facing: int


class Defence(NamedTuple):
    secured: tuple[str, ...]
    posts: list[Post]
    """The most needed first."""


Worths = dict[Post, list[tuple[int, float]]]
"""For each post, the ways that it guards, and how much of each one's appeal it takes away."""


class _Survey:
    """The enemy's ways in that have been found so far, and what each post would do to them."""

    def __init__(self, position: Position, keep: int, allowed: int) -> None:
        self.position, self.keep, self.allowed = position, keep, allowed
        self.paths: list[list[int]] = []
        self.entries: list[str] = []
        self.worths: Worths = {}
        self.lanes: dict[Post, int] = {}
        """For each post, the squares of those ways that it covers."""

    def probe(self, posts: Sequence[Post], entries: Sequence[str]) -> None:
        """Add the easiest way past some posts, from each entry to each part of the keep."""
        position = self.position
        danger: dict[int, int] = {}
        for post in posts:
            for square in each(self._covered(post)):
                danger[square] = danger.get(square, 0) + 2 * STEP
        fights = {post.square: 12 * STEP for post in posts}
        for part in _parts(position, self.keep):
            routes = find_routes(position, fights, danger, part)
            for entry in entries:
                path = [position.setup.entries[entry].square]
                while routes.next[path[-1]] != OFF:
                    path.append(routes.next[path[-1]])
                if part >> path[-1] & 1 and path not in self.paths:
                    self._add(entry, path)

    def _covered(self, post: Post) -> int:
        position, square = self.position, post.square
        visible = position.sight.visible(square, position.opaque)
        in_arc = position.sight[square].fire_arc[post.facing]
        return visible & in_arc & position.ground.within(square, OVERWATCH_RANGE)

    def _add(self, entry: str, path: list[int]) -> None:
        ground, trodden, met = self.position.ground, 0, set()
        for place, step in enumerate(path[:-1]):
            trodden |= 1 << step
            for square in ground.beside[step][::2]:
                if square == OFF or square in met or not (self.allowed & ~trodden) >> square & 1:
                    continue
                met.add(square)
                bars = _bars(self.position, path, square, place)
                for post in (Post(square, facing) for facing in range(4)):
                    lane = self._covered(post) & trodden
                    kills = KILLS_BY_LANE[min(lane.bit_count(), len(KILLS_BY_LANE) - 1)]
                    if kills:
                        self.lanes[post] = self.lanes.get(post, 0) | lane
                        share = 1 - exp(-(kills if bars else kills * SIDE_LANE) / A_WAVE)
                        self.worths.setdefault(post, []).append((len(self.paths), share))
        self.paths.append(path)
        self.entries.append(entry)

    def man(self, secured: Sequence[str], count: int) -> tuple[float, list[Post]]:
        """How weak the line still is, and its posts: each in turn is the one that mends most."""
        appeal = [float(entry not in secured) for entry in self.entries]
        posts: list[Post] = []
        free = dict(self.worths)
        for _ in range(count):
            worst = max(appeal, default=0.0)
            if not free or not worst:
                break
            urgency = [(left / worst) ** 3 for left in appeal]
            best = max(free, key=lambda post: sum([urgency[n] * share for n, share in free[post]]))
            for n, share in free[best]:
                appeal[n] *= 1 - share
            posts.append(best)
            lane = self.lanes[best] & self.position.ground.within(best.square, CLEAR_LANE)
            taken = lane | 1 << best.square
            free = {post: worth for post, worth in free.items() if not taken >> post.square & 1}
        return max(appeal, default=0.0), posts


def plan_defence(position: Position, keep: int, allowed: int, picks: int, marines: int) -> Defence:
    """Posts among the `allowed` squares that make the easiest way to `keep` as hard as can be."""
    entries, gates = position.open_entries(), position.setup.entries
    to_keep = find_routes(position, {}, {}, keep).ap
    near = set_of(square for square in each(allowed) if to_keep[square] <= FARTHEST_POST)
    survey = _Survey(position, keep, near)
    survey.probe([], entries)
    nearest = sorted(entries, key=lambda entry: to_keep[gates[entry].square])
    choices = list(combinations(nearest[: picks + CHOICES_BEYOND_THE_NEAREST], picks)) or [()]
    secured = choices[0]
    for probe in range(PROBES):
        if probe == PROBES // 2:
            secured = min(choices, key=lambda choice: survey.man(choice, min(marines, 6))[0])
        left_open = entries if probe < PROBES // 2 else [e for e in entries if e not in secured]
        survey.probe(survey.man(secured, marines)[1], left_open)
    return Defence(secured, survey.man(secured, marines)[1])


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
