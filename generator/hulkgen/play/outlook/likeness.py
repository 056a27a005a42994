"""What kind of game a mission is, to tell whether the model was fitted on any like it."""

from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from msgspec import json, structs

from hulkgen.forces.profiles import FireMode, Troops
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.named import Alarm, Solo, TeleportOut
from hulkgen.missions.rules.victory import Condition, Leave, Secure, when
from hulkgen.play.support import PLAYED

MEASURED = ("entries", "tied", "choose", "count", "side")
"""Parameters of rules that only repeat what the board or the victory list holds."""


class Kind(NamedTuple):
    """Missions of one kind share their weights."""

    victory: str
    army: str
    solo: bool

    def __str__(self) -> str:
        return f"{self.victory}; {self.army}; {'solo' if self.solo else 'two players'}"


def kind_of(mission: Mission) -> Kind:
    goals = [_goal(mission, goal) for goal in mission.victory if not goal.draw]
    return Kind(", ".join(goals), mission.sides[0].army, mission.named(Solo) is not None)


def _goal(mission: Mission, goal: Condition) -> str:
    if goal.side != mission.sides[0].id:
        return f"enemy {when(goal)}"
    if isinstance(goal, Secure) and goal.count:
        return "secure nearest" if goal.nearest else "secure some"
    if isinstance(goal, Leave) and mission.named(TeleportOut):
        return "teleport"
    return when(goal)


def traits_of(mission: Mission) -> set[str]:
    """Every rule and figure that play reads and no measure does. A pack may change any of them."""
    marines, enemy = (mission.troops[side.id] for side in mission.sides)
    target = enemy.profiles[0].target
    traits = {*_figures(marines, target), *_figures(enemy, target), *_rules(mission)}
    traits |= {f"feature {kind} {_digest(terrain)}" for kind, terrain in mission.terrain.items()}
    if blips := mission.sides[1].blips:
        cup = (blips.cup, blips.contents, blips.schedule, blips.die, blips.ambush)
        traits.add(f"blips {_digest(cup)}")
    return traits


def _rules(mission: Mission) -> Iterator[str]:
    ids = [side.id for side in mission.sides]
    for goal in mission.victory:
        figures = structs.asdict(goal) | {"side": ids.index(goal.side)}
        if isinstance(goal, Leave):
            # How many must leave is usually half the force, whatever its size.
            is_half = goal.count == (len(mission.sides[0].models) + 1) // 2
            figures["count"] = "half" if is_half and mission.named(TeleportOut) else goal.count
        yield f"victory {when(goal)} {_digest(figures)}"
    for rule in mission.rules:
        typed = rule.typed(PLAYED[rule.name]) if rule.name in PLAYED else None
        if typed is not None and not isinstance(typed, Alarm):
            figures = {k: v for k, v in structs.asdict(typed).items() if k not in MEASURED}
            yield f"rule {rule.name} {_digest(figures)}"


def _figures(troops: Troops, target: str) -> Iterator[str]:
    yield from (f"action {name} {ap}" for name, ap in troops.actions.items())
    yield from (f"rule {name}" for name in troops.rules)
    for profile in troops.profiles:
        figures = (profile.ap, profile.front, profile.side, profile.rear, profile.actions)
        yield f"model {profile.target} {_digest(figures)}"
    for name, weapon in troops.weapons.items():
        modes = [_against(mode, target) for mode in weapon.modes.values()]
        yield f"wargear {name} {_digest(modes)}"


def _against(mode: FireMode, target: str) -> FireMode:
    """A way to fire, without the scores that come and go with the other things in a mission."""
    return structs.replace(mode, scores={k: v for k, v in mode.scores.items() if k == target})


def _digest(figures: object) -> str:
    return f"{crc32(json.encode(figures, order='sorted')):08x}"
