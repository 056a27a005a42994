"""What a scenario's story takes for granted, as the closed set of measures that it can name."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec import Meta, Struct, structs

from hulkgen.board.ground import FAR, Ground, Where, nearest
from hulkgen.values import Located

Figure = Annotated[int, Meta(ge=0, le=1_000)]
Bound = Annotated[int, Meta(ge=-1_000, le=1_000)]

GAITS = (False, True)
"""Square by square, and cutting corners. Where the two differ, the worse figure stands."""


class Measure(Struct, frozen=True, kw_only=True, tag_field="measure"):
    """One figure of a board, and the range in which the scenario needs it."""

    worded: ClassVar[str]
    """A figure, as a player reads it."""
    text: Located
    """The need, as a player reads it."""
    least: Bound | None = None
    most: Bound | None = None

    def __post_init__(self) -> None:
        if self.least is None and self.most is None:
            raise ValueError("a measure needs a range: add 'least', 'most' or both")
        if self.least is not None and self.most is not None and self.least > self.most:
            raise ValueError("'least' is more than 'most': swap them")

    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def places(self) -> list[Where]:
        return [value for value in structs.astuple(self) if isinstance(value, Where)]

    @property
    def wanted(self) -> str:
        if self.least is None:
            return f"at most {self.most}" if self.most else "0"
        return f"at least {self.least}" if self.most is None else f"{self.least} to {self.most}"

    def figure(self, ground: Ground) -> int:
        raise NotImplementedError

    def allows(self, figure: int) -> bool:
        is_enough = self.least is None or figure >= self.least
        return is_enough and (self.most is None or figure <= self.most)


class HeadStart(Measure, frozen=True, tag="head-start"):
    """How many steps nearer the goal the nearest `start` is than the nearest `rival`."""

    worded = "lead in steps: {}"
    start: Where
    rival: Where
    goal: Where

    def figure(self, ground: Ground) -> int:
        ours, theirs, goal = map(ground.squares, (self.start, self.rival, self.goal))
        walks = [ground.steps(goal, cutting_corners=gait) for gait in GAITS]
        leads = [nearest(steps, theirs) - nearest(steps, ours) for steps in walks]
        return min([lead for lead in leads if not self.allows(lead)] or leads)


class FirstTo(Measure, frozen=True, tag="first-to"):
    """How many goals are nearer to a `start` than to any `rival`."""

    worded = "reached first: {}"
    start: Where
    rival: Where
    goal: Where

    def figure(self, ground: Ground) -> int:
        ours, theirs = ground.squares(self.start), ground.squares(self.rival)
        races = [(ground.steps(ours, (), gait), ground.steps(theirs, (), gait)) for gait in GAITS]
        return sum(
            all(nearest(we, goal) < nearest(they, goal) for we, they in races)
            for goal in ground.places(self.goal)
        )


class InReach(Measure, frozen=True, tag="in-reach"):
    """How many goals lie `within` so many steps of a start."""

    worded = "in reach: {}"
    start: Where
    goal: Where
    within: Figure = 12

    def figure(self, ground: Ground) -> int:
        steps = ground.steps(ground.squares(self.start))
        return sum(nearest(steps, goal) <= self.within for goal in ground.places(self.goal))


class NearRoute(Measure, frozen=True, tag="near-route"):
    """How many `threats` lie `within` so many steps of every shortest route to the goal."""

    worded = "near the route: {}"
    start: Where
    goal: Where
    threats: Where
    within: Figure = 12

    def figure(self, ground: Ground) -> int:
        start, goal = ground.squares(self.start), ground.squares(self.goal)
        shortest = {gait: nearest(ground.steps(start, (), gait), goal) for gait in GAITS}

        def is_near(threat: Iterable[int]) -> bool:
            reach = {at for at, steps in enumerate(ground.steps(threat)) if steps <= self.within}
            return all(
                nearest(ground.steps(start, reach, gait), goal) > shortest[gait] for gait in GAITS
            )

        return sum(map(is_near, ground.places(self.threats)))


class PastOneSquare(Measure, frozen=True, tag="past-one-square"):
    """How many starts still lead to a goal, once the defender has held his best square.

    He also secures the `secured` entries that suit him best, unless some are secured already.
    """

    worded = "ways left open: {}"
    start: Where
    goal: Where
    secured: Figure = 0

    def figure(self, ground: Ground) -> int:
        sources = {place[0] for place in ground.places(self.start)}
        to_secure = 0 if any(entry.secured for entry in ground.entries) else self.secured
        cut_off = ground.most_cut_off(sources, ground.squares(self.goal))
        return max(0, len(sources) - cut_off - to_secure)


class WaysRound(Measure, frozen=True, tag="ways-round"):
    """How many starts can reach a goal without setting foot in the `gate`."""

    worded = "ways round: {}"
    start: Where
    gate: Where
    goal: Where

    def figure(self, ground: Ground) -> int:
        steps = ground.steps(ground.squares(self.goal), set(ground.squares(self.gate)))
        return sum(nearest(steps, start) < FAR for start in ground.places(self.start))


AnyMeasure = HeadStart | FirstTo | InReach | NearRoute | PastOneSquare | WaysRound


class Reading(Struct, frozen=True):
    """A measure, taken on one board."""

    measure: Measure
    figure: int

    @property
    def is_met(self) -> bool:
        return self.measure.allows(self.figure)

    @property
    def found(self) -> str:
        return self.measure.worded.format(self.figure)


def applies(measure: Measure, ground: Ground) -> bool:
    """Whether the board has every place that the measure names."""
    return all(ground.places(where) for where in measure.places)


def readings(measures: Iterable[Measure], ground: Ground) -> list[Reading]:
    return [Reading(each, each.figure(ground)) for each in measures if applies(each, ground)]


def first_missed(measures: Iterable[Measure], ground: Ground) -> Measure | None:
    applying = (each for each in measures if applies(each, ground))
    return next((each for each in applying if not each.allows(each.figure(ground))), None)
