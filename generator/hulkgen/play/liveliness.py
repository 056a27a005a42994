"""Even is not enough: a coin toss on turn one is even, and so is a siege in which nobody moves."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hulkgen.board.model import Board
from hulkgen.board.squares import ladders, steps_from
from hulkgen.forces.model import Side
from hulkgen.forces.plan import even_chance, rivals_of
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.victory import Withdraw, first_of
from hulkgen.play.series import Tally

MOST_EARLY = 0.05
FEWEST_TURNS, MOST_TURNS = 6, 18
MOST_UNFINISHED = 0.01
SOME_HOPE = 0.45
"""The share of an even chance that each of three teams should have."""

FEWEST_GAMES = 20
"""Fewer cannot show that a mission is dull."""
PLAINLY_EARLY, PLAINLY_UNFINISHED, PLAINLY_IDLE, PLAINLY_LONG = 0.15, 0.05, 0.7, 24
HOPELESS, WALKOVER = 0.1, 0.9
ON_THE_DOORSTEP = 6
"""With an entry within so many steps, under half of an even chance is hopeless."""
FAR_ENOUGH = 12
"""An entry that is over two Genestealer moves away is not to blame for an early end."""


class Dull(NamedTuple):
    """Why a mission is plainly dull, and the entry that has most to do with it, if one has."""

    why: str
    entry: str = ""
    steps: int = 0
    """From that entry to the first side's deployment."""
    as_near: tuple[str, ...] = ()
    """The other entries that are on the doorstep."""


def dullness(tally: Tally) -> float:
    """What counts against some games, in the same measure as a chance that is far from even."""
    return abruptness(tally) + slowness(tally) + idleness(tally) + endlessness(tally)


def abruptness(tally: Tally) -> float:
    # A search aims inside each limit, since its own games are luckier than most.
    early = max(tally.early - MOST_EARLY / 2, 0)
    return 2 * early + 0.04 * max(FEWEST_TURNS - tally.median_turns, 0)


def slowness(tally: Tally) -> float:
    # Length counts for little, since a defence is short only where it is lost.
    turns_over = max(tally.median_turns + 1 - MOST_TURNS, 0)
    # Where every board is too long, the shortest should still be taken.
    return 0.015 * min(turns_over, 6) + 0.005 * min(turns_over, 18)


def idleness(tally: Tally) -> float:
    return 0.5 * max(tally.idle - PLAINLY_IDLE, 0)


def endlessness(tally: Tally) -> float:
    return 4 * max(tally.won_by(None) / tally.games - MOST_UNFINISHED / 2, 0)


def hopelessness(tally: Tally, sides: Sequence[Side]) -> float:
    """How far the weakest of three teams falls short, since a search aims for the first alone."""
    if not (rivals := rivals_of(sides)):
        return 0
    wins = tally.wins(sides)
    least = min(wins[side.id] for side in rivals)
    return max(SOME_HOPE * even_chance(sides) - least / tally.games, 0)


def why_dull(mission: Mission, tally: Tally, fair_bid: int | None, are_equals: bool) -> Dull | None:
    """A lopsided chance tells of the mission only if its players `are_equals`."""
    if tally.games < FEWEST_GAMES:
        return None
    steps = _steps_to_entries(tally.as_played(mission.board), tally.side)
    near = [entry for entry in steps if steps[entry] <= ON_THE_DOORSTEP]
    least = even_chance(mission.sides) / 2 if near else HOPELESS
    is_hopeless = are_equals and tally.chance < least
    is_a_walkover = are_equals and tally.chance > WALKOVER
    points = mission.sides[0].points
    # Where another bid is known to make a game of it, the map is not to blame.
    short = fair_bid - points if fair_bid and points else 0
    # Marines who teleport out one at a time can also be too many.
    must_withdraw = first_of(mission.victory, Withdraw) is not None
    would_mend = must_withdraw or (short > 0) == is_hopeless
    if (is_hopeless or is_a_walkover) and short and would_mend:
        return Dull("unfair-bid")
    if tally.early > PLAINLY_EARLY:
        return _why_early(tally, steps)
    deaths = tally.deaths_by_entry
    if is_hopeless and near:
        worst, *others = sorted(near, key=lambda entry: (-deaths[entry], steps[entry]))
        return Dull("hemmed-in", worst, steps[worst], tuple(sorted(others)))
    if tally.won_by(None) > PLAINLY_UNFINISHED * tally.games:
        return Dull("unfinished")
    if is_hopeless:
        return _with_the_deadliest("outmatched", steps, deaths)
    if is_a_walkover:
        return Dull("walkover")
    if tally.idle > PLAINLY_IDLE:
        return Dull("queue") if must_withdraw else _with_the_deadliest("idle", steps, deaths)
    return Dull("long") if tally.median_turns > PLAINLY_LONG else None


def _why_early(tally: Tally, steps: dict[str, int]) -> Dull:
    half = tally.early * tally.games / 2
    if tally.early_shut_outs > half and steps:
        furthest = max(steps, key=steps.__getitem__)
        return Dull("shut-out", furthest, steps[furthest])
    if tally.early_wins["wiped-out"] > half:
        return Dull("no-enemy")
    if tally.early_wins.total() > half:
        return Dull("won-early")
    hopeless = sum(n for result, n in tally.results.items() if result.ending == "hopeless")
    if hopeless > half and not tally.early_deaths_by_entry:
        return Dull("ill-equipped")
    dull = _with_the_deadliest("lost-early", steps, tally.early_deaths_by_entry)
    return dull._replace(why="too-few") if dull.steps > FAR_ENOUGH else dull


def _with_the_deadliest(why: str, steps: dict[str, int], deaths: Counter[str]) -> Dull:
    entry = max(steps, key=lambda entry: deaths[entry], default="")
    return Dull(why, entry, steps[entry]) if entry and deaths[entry] else Dull(why)


def _steps_to_entries(board: Board, side: str) -> dict[str, int]:
    """From a side's deployment to each open entry of the others that can be reached."""
    zones = [zone for zone in board.zones if zone.kind == "deployment" and zone.side == side]
    steps = steps_from(board.floor, [s for z in zones for s in z.squares], ladders(board.features))
    theirs = (entry for entry in board.entries if entry.side != side and not entry.secured)
    return {entry.id: steps[entry.square] for entry in theirs if entry.square in steps}
