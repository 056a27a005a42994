"""What a scenario asks of each side."""

from collections.abc import Sequence
from typing import Literal, TypeVar

from msgspec import Struct, structs

from hulkgen.forces.model import BlipChange, BlipDraw, Side, Timer
from hulkgen.values import Count, Id


class Limit(Struct, frozen=True):
    """A force has between `least` and `most` of something. An empty `of` counts them all."""

    count: Literal["squad", "rank", "model", "wargear", "miniature"]
    of: tuple[Id, ...] = ()
    least: Count = 0
    most: Count | None = None
    unless: tuple[Id, ...] = ()
    """Kinds of model, any one of which lifts the limit."""

    def __post_init__(self) -> None:
        if self.most is not None and self.least > self.most:
            raise ValueError("`least` is more than `most`. Lower it.")


class BlipPlan(Struct, frozen=True):
    start: Count = 0
    per_turn: Count | None = None
    """None: as rolled."""
    total: Count | None = None
    """None: as rolled, or else unlimited."""
    rolled: bool = False
    """Whether a D6 on the Genestealer table gives the figures not stated here."""
    extra: Count = 0
    """Added to the total."""
    ambush: Count | None = 0
    schedule: tuple[BlipChange, ...] = ()
    die: tuple[BlipDraw, ...] = ()
    cup: Literal["standard", "numbered", "expanded"] | dict[str, Count] = "standard"
    """One of the army's cups, or what is printed on a counter -> how many there are."""
    letters: Id = ""
    """A published table of lettered blips, by its id in the army's definition."""

    def __post_init__(self) -> None:
        if isinstance(self.cup, dict) and not any(self.cup.values()):
            raise ValueError("the 'cup' is empty. Put counters in it, such as {1: 9, 3: 9}.")


class SidePlan(Struct, frozen=True):
    id: Id
    army: Id
    name: str = ""
    """The side in print, if not the army's own word for it."""
    team: Id = ""
    """Sides of one team are allies: they never fight each other, and win together."""
    points: Count | None = None
    """None: the army's figure for a game with no bid."""
    force: Id = ""
    """A published force in `definitions/forces`, which is exempt from the list."""
    only: bool = False
    """Whether the scenario's rules hold for this army alone."""
    limits: tuple[Limit, ...] = ()
    rolled_limits: tuple[Limit, ...] = ()
    """Further limits for a force that is rolled for the scenario's own points."""
    favours: tuple[Id, ...] = ()
    """What a rolled force should be good at: `speed`, `firepower`, `assault`, `numbers`."""
    wargear: tuple[Id, ...] = ()
    """Given free to every model."""
    timer: Timer | None = None
    """None: the army's own rule."""
    timer_seconds: Count | None = None
    """A set starting time. None can be bought, and lost leaders are taken from it as usual."""
    blips: BlipPlan | None = None
    leaders: tuple[str, ...] = ()
    """The names that the rulebook gives the first leaders of a rolled force."""
    rules: tuple[Id, ...] = ()
    """Further special rules from the army's wargear files, such as `crack-terminus`."""

    @property
    def is_published(self) -> bool:
        """Whether the scenario itself states its points or its force."""
        return self.points is not None or bool(self.force)


S = TypeVar("S", Side, SidePlan)


def allies_of(side: S, sides: Sequence[S]) -> list[S]:
    return [each for each in sides if each.id != side.id and side.team and each.team == side.team]


def foes_of(side: S, sides: Sequence[S]) -> list[S]:
    friends = {side.id, *(ally.id for ally in allies_of(side, sides))}
    return [each for each in sides if each.id not in friends]


def even_chance(sides: Sequence[Side] | Sequence[SidePlan]) -> float:
    """The first side's chance in an even game: an equal share among the teams."""
    return 1 / len({("team", side.team) if side.team else ("side", side.id) for side in sides})


def rivals_of(sides: Sequence[Side]) -> Sequence[Side]:
    """The first side's foes, if they are of several teams. Then its chance does not tell theirs."""
    return foes_of(sides[0], sides) if even_chance(sides) < 1 / 2 else ()


def plan_for(plan: SidePlan, army: str) -> SidePlan:
    """The plan with another army in it, less all that speaks of the first army alone."""
    if army == plan.army:
        return plan
    general = tuple(limit for limit in plan.limits if not limit.of)
    blips = plan.blips and structs.replace(plan.blips, letters="")
    return SidePlan(
        plan.id,
        army,
        team=plan.team,
        points=plan.points,
        limits=general,
        favours=plan.favours,
        timer=plan.timer,
        timer_seconds=plan.timer_seconds,
        blips=blips,
    )
