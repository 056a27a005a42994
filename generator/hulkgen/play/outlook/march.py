"""Measures of the Marines' way to their goals, and of the enemy's race to cut it."""

from math import exp, fsum, log1p

from hulkgen.board.ground import FAR, nearest
from hulkgen.play.outlook.walks import Measures, Walks, mean

MARINE_PACE, STEALER_PACE = 4, 6
CLOSE_FLANK, CLOSE_GOALS = 12, 8


def march_measures(walks: Walks) -> Measures:
    march = _March(walks)
    return march.route_taken() | march.flanks() | march.openings() | march.goals()


class _March:
    def __init__(self, walks: Walks) -> None:
        self.walks, self.ground, self.from_home = walks, walks.ground, walks.from_home
        ends = (min(goal, key=self.from_home.__getitem__) for goal in walks.goals)
        self.ends = sorted(ends, key=self.from_home.__getitem__)
        """The nearest square of each goal. The furthest goal is last."""
        self.paths = [walks.path(end, self.from_home) for end in self.ends]
        self.route = sorted({square for path in self.paths for square in path})
        self.from_goals = self.ground.steps(self.ends)
        # An entry that is itself a goal is on the route, and says nothing about its flanks.
        self.others = [entry for entry in walks.entries if entry not in self.ends] or walks.entries

    def route_taken(self) -> Measures:
        walks, route, longest = self.walks, self.route, self.paths[-1]
        lanes = [lane for path in self.paths for lane in walks.lanes(path)]
        cutting = self.ground.steps(
            (square for home in walks.homes for square in home), cutting_corners=True
        )
        return {
            "walk": log1p(walks.walk),
            "long-walk": walks.walk / 10,
            "mean-walk": log1p(mean([self.from_home[end] for end in self.ends])),
            "cut-walk": mean([cutting[end] for end in self.ends]) / 10,
            "cut-entry": log1p(nearest(cutting, walks.entries)),
            "rear-walk": log1p(max(nearest(self.from_goals, home) for home in walks.homes)),
            "route": log1p(len(route)),
            "route-doors": log1p(len(walks.doors.intersection(route))),
            "route-junctions": log1p(len(walks.junctions.intersection(route))),
            "route-bends": log1p(len(lanes)),
            "route-lane": log1p(sum(lane * lane for lane in lanes) / max(sum(lanes), 1)),
            "longest-doors": log1p(len(walks.doors.intersection(longest))),
            "longest-junctions": log1p(len(walks.junctions.intersection(longest))),
            "last-lane": log1p(walks.lanes(longest)[0]),
        }

    def flanks(self) -> Measures:
        walks, from_route = self.walks, self.ground.steps(self.route)
        flanks = sorted(from_route[entry] for entry in self.others)
        races = sorted(self.from_goals[entry] for entry in self.others)
        from_entries = self.ground.steps(walks.entries)
        leads = [self._lead(square, from_entries[square]) for square in self.route]
        last_lanes = [walks.lanes(walks.path(entry, from_route))[-1] for entry in self.others]
        return {
            "nearest-flank": log1p(flanks[0]),
            "mean-flank": log1p(mean(flanks)),
            "close-flanks": sum(steps <= CLOSE_FLANK for steps in flanks),
            "flank-lane": log1p(mean(last_lanes)),
            "race": log1p(races[0]),
            "second-race": log1p(max(races[:2])),
            "mean-race": log1p(mean(races)),
            "entries-ahead": sum(self.from_goals[e] < self.from_home[e] for e in self.others),
            "least-lead": min(leads),
            "contested": log1p(sum(lead < 1 for lead in leads)),
        }

    def openings(self) -> Measures:
        """The side passages at which the enemy can wait without having crossed the route."""
        route = set(self.route)
        aside = self.ground.steps(self.others, shut=route)
        openings = [
            (square, aside[near])
            for square in self.route
            for near in self.ground.ways[square]
            if aside[near] != FAR
        ]
        return {
            "early-openings": log1p(sum(self._lead(*opening) < -1 for opening in openings)),
            "near-openings": fsum(exp(-steps / 8) for _, steps in openings),
        }

    def goals(self) -> Measures:
        """How the goals lie to each other and to the corridors, which tells how a force splits."""
        walks, ends = self.walks, self.ends
        from_each = [self.ground.steps([end]) for end in ends] if ends[1:] else [self.from_goals]
        apart = [steps[end] for steps in from_each for end in ends]
        first = mean([walks.from_each_home[0][end] == self.from_home[end] for end in ends])
        return {
            "goal-fronts": log1p(mean([walks.front(self.from_goals, away) for away in (3, 5, 7)])),
            "goals-apart": max(apart) / 20,
            "close-goals": sum(steps <= CLOSE_GOALS for steps in apart) / len(ends),
            "goals-of-first-corridor": first,
            "lopsided-goals": abs(first - 0.5),
            "entries-by-goals": log1p(mean([nearest(steps, self.others) for steps in from_each])),
        }

    def _lead(self, square: int, enemy_steps: int) -> float:
        """The turns by which the Marines can beat the enemy to a square."""
        return enemy_steps / STEALER_PACE - self.from_home[square] / MARINE_PACE
