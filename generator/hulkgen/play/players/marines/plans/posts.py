"""Where to stand, and which entries to shut, to keep the enemy out of some squares."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from hulkgen.play.ground import OFF, each, set_of
from hulkgen.play.players.stealers.routes import STEP, find_routes
from hulkgen.play.position import OVERWATCH_RANGE, Position

PROBES = 3
FIRE, FIGHT = 3 * STEP, 5 * STEP
"""What a probe takes it to cost the enemy to cross a covered square, and to kill a Marine."""
FARTHEST_POST = 24
LONG_LANE, STEEPNESS = 9.4, 5
"""A lane of so many squares is worth half of an endless one, and a short one very little."""
IN_THE_WAY, ASIDE = 0.66, 2.9
"""What an endless lane is worth. A Marine whom the enemy runs into stops firing sooner."""
LEAST_LEFT = 0.02
"""No one post takes away all of a way's appeal."""
URGENCY = 7
"""The power of its appeal by which a way counts, so that the easiest is mended first."""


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

    def __init__(self, position: Position, keep: int, allowed: int, to_keep: list[int]) -> None:
        self.position, self.keep, self.to_keep = position, keep, to_keep
        self.allowed = set_of(s for s in each(allowed) if to_keep[s] <= FARTHEST_POST)
        self.paths: list[list[int]] = []
        self.worths: Worths = {}
        self.lanes: dict[Post, int] = {}
        """For each post, the squares of those ways that it covers."""

    def probe(self, posts: Sequence[Post], entries: Sequence[str]) -> None:
        """Add the easiest way past some posts, from each entry to each part of the keep."""
        position = self.position
        danger: dict[int, int] = {}
        for post in posts:
            for square in each(self._covered(post)):
                danger[square] = danger.get(square, 0) + FIRE
        fights = {post.square: FIGHT for post in posts}
        for part in _parts(position, self.keep):
            routes = find_routes(position, fights, danger, part)
            for entry in entries:
                path = [position.setup.entries[entry].square]
                while routes.next[path[-1]] != OFF:
                    path.append(routes.next[path[-1]])
                if part >> path[-1] & 1 and path not in self.paths:
                    self._add(path)

    def _covered(self, post: Post) -> int:
        position, square = self.position, post.square
        visible = position.sight.visible(square, position.opaque)
        in_arc = position.sight[square].fire_arc[post.facing]
        return visible & in_arc & position.ground.within(square, OVERWATCH_RANGE)

    def _add(self, path: list[int]) -> None:
        ground, trodden, met = self.position.ground, 0, set()
        for place, step in enumerate(path[:-1]):
            trodden |= 1 << step
            for square in ground.beside[step][::2]:
                if square == OFF or square in met or not (self.allowed & ~trodden) >> square & 1:
                    continue
                met.add(square)
                most = IN_THE_WAY if _bars(self.position, path, square, place) else ASIDE
                for post in (Post(square, facing) for facing in range(4)):
                    if lane := self._covered(post) & trodden:
                        self.lanes[post] = self.lanes.get(post, 0) | lane
                        share = most / (1 + (LONG_LANE / lane.bit_count()) ** STEEPNESS)
                        # Close to the keep there are fewest fronts, and they support each other.
                        share *= exp(-self.to_keep[square])
                        self.worths.setdefault(post, []).append((len(self.paths), share))
        self.paths.append(path)

    def man(self, count: int) -> list[Post]:
        """Each post in turn is the one that mends most, and is in no earlier one's lane."""
        appeal = [1.0] * len(self.paths)
        posts: list[Post] = []
        free = dict(self.worths)
        while free and len(posts) < count:
            worst = max(appeal)
            urgency = [(left / worst) ** URGENCY for left in appeal]
            best = max(free, key=lambda post: sum([urgency[n] * share for n, share in free[post]]))
            for n, share in free[best]:
                appeal[n] *= max(1 - share, LEAST_LEFT)
            posts.append(best)
            taken = self.lanes[best] | 1 << best.square
            free = {post: worth for post, worth in free.items() if not taken >> post.square & 1}
        return posts


def plan_defence(position: Position, keep: int, allowed: int, picks: int, marines: int) -> Defence:
    """The nearest entries, and posts among the `allowed` squares that cover the ways to `keep`."""
    entries, gates = position.open_entries(), position.setup.entries
    to_keep = find_routes(position, {}, {}, keep).ap
    secured = sorted(entries, key=lambda entry: to_keep[gates[entry].square])[:picks]
    left_open = [entry for entry in entries if entry not in secured]
    survey = _Survey(position, keep, allowed, to_keep)
    posts: list[Post] = []
    for _ in range(1 + PROBES):
        survey.probe(posts, left_open)
        posts = survey.man(marines)
    return Defence(tuple(secured), posts)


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
