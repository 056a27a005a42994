"""The named rules that are worked out for a board and its forces.

Each takes the scenario's figures and gives the rule's parameters, or None where it does not apply.
"""

from collections.abc import Callable
from math import ceil
from typing import Any

from msgspec import Struct

from hulkgen.board.model import Board, Entry, Zone
from hulkgen.board.squares import ladders, steps_from
from hulkgen.errors import warn
from hulkgen.forces.model import Side
from hulkgen.forces.plan import foes_of
from hulkgen.missions.rules.victory import (
    AnyCondition,
    Destroy,
    Kill,
    Last,
    Leave,
    Secure,
    first_of,
)
from hulkgen.missions.twists.parts import Twist

Params = dict[str, Any]


class Battle(Struct, frozen=True):
    """What the rules can refer to."""

    board: Board
    sides: tuple[Side, ...]
    victory: tuple[AnyCondition, ...] = ()
    twists: tuple[Twist, ...] = ()

    def side_named(self, side_id: str) -> Side:
        return next(side for side in self.sides if side.id == side_id)

    @property
    def enemy(self) -> Side:
        """The last of the first side's foes, which the rules call `them`."""
        return foes_of(self.sides[0], self.sides)[-1]

    def side(self, params: Params, otherwise: Side | None = None) -> Side:
        named = (side for side in self.sides if side.id == params.get("side"))
        return next(named, otherwise or self.sides[0])

    def entries(self, side: Side) -> list[Entry]:
        return [entry for entry in self.board.entries if entry.side == side.id]

    def deployment(self, side: Side) -> list[Zone]:
        return [z for z in self.board.zones if z.kind == "deployment" and z.side == side.id]

    @property
    def enemy_entries(self) -> list[Entry]:
        return self.entries(self.enemy)


def force(battle: Battle, params: Params) -> Params | None:
    side = battle.side(params)
    if not side.squads:
        return None
    return {
        "side": side.id,
        "points": side.points,
        "spent": side.spent,
        "models": len(side.models),
        "squads": [squad.id for squad in side.squads],
        "timer_seconds": side.timer_seconds,
        "timer": side.timer.rule if side.timer else None,
        "reserves": [squad.id for squad in side.squads if squad.reserve],
    }


def reinforcements(battle: Battle, params: Params) -> Params | None:
    side = battle.side(params, battle.enemy)
    if not (blips := side.blips):
        return None
    return {
        "side": side.id,
        "start": blips.start,
        "per_turn": blips.per_turn,
        "total": blips.total,
        "schedule": [[change.from_turn, change.per_turn] for change in blips.schedule],
        "rolled_each_turn": bool(blips.die),
    }


def ambush(battle: Battle, params: Params) -> Params | None:
    side = battle.side(params, battle.enemy)
    if not side.blips or side.blips.ambush == 0:
        return None
    return {"side": side.id, "most": side.blips.ambush}


def no_ambush(battle: Battle, params: Params) -> Params | None:
    side = battle.side(params, battle.enemy)
    return {"side": side.id} if side.blips and side.blips.ambush == 0 else None


def deploy(battle: Battle, params: Params) -> Params | None:
    side = battle.side(params)
    zones = [
        {
            "id": zone.id,
            "end": zone.end,
            "squads": list(zone.squads),
            "squares": len(zone.squares),
            "overflow": len(zone.overflow),
        }
        for zone in battle.deployment(side)
    ]
    # Entries secured in an earlier mission mean that the board stands as it was left.
    fixed = any(entry.secured for entry in battle.board.entries)
    return {"side": side.id, "zones": zones, "fixed": fixed} if zones else None


def enter(battle: Battle, params: Params) -> Params | None:
    side = battle.side(params, battle.enemy)
    letters = [entry.id for entry in battle.entries(side) if not entry.secured]
    if not letters:
        return None
    instead = next((note.text for note in side.notes if note.id == "equivalent"), "")
    return {"side": side.id, "entries": letters, "blips": bool(side.blips), "instead": instead}


def entry_points(battle: Battle, params: Params) -> Params | None:
    return {} if any(side.squads and battle.entries(side) for side in battle.sides) else None


def secure_nearest(battle: Battle, params: Params) -> Params:
    """The nearest entries, to be secured, and those tied for last place, to be picked from."""
    starts = [square for zone in battle.deployment(battle.sides[0]) for square in zone.squares]
    steps = steps_from(battle.board.floor, starts, ladders(battle.board.features))
    far = len(steps)
    distance = {entry.id: steps.get(entry.square, far) for entry in battle.enemy_entries}
    goal = first_of(battle.victory, Secure)
    count = min(goal.count if goal and goal.count else params["count"], len(distance))
    last = max(sorted(distance.values())[:count], default=0)
    nearer = sorted(letter for letter in distance if distance[letter] < last)
    tied = sorted(letter for letter in distance if distance[letter] == last)
    if len(nearer) + len(tied) == count:
        nearer, tied = sorted(nearer + tied), []
    return {"count": count, "entries": nearer, "tied": tied, "choose": count - len(nearer)}


def start_secured(battle: Battle, params: Params) -> Params:
    """The entries that an earlier mission secured, or how many to pick. One stays open."""
    secured = [entry.id for entry in battle.enemy_entries if entry.secured]
    most = max(len(battle.enemy_entries) - 1, 0)
    return {"count": len(secured) or min(params["count"], most), "entries": secured}


def secure_all(battle: Battle, params: Params) -> Params:
    return {"entries": [entry.id for entry in battle.enemy_entries]}


def save_half(battle: Battle, params: Params) -> Params:
    models = len(battle.sides[0].models)
    goal = first_of(battle.victory, Leave)
    return {"models": models, "needed": goal.count if goal else ceil(models / 2)}


def lose_few(battle: Battle, params: Params) -> Params:
    goal = first_of(battle.victory, Kill)
    return {"most_dead": goal.count - 1} if goal else {}


def turn_limit(battle: Battle, params: Params) -> Params:
    win, draw = first_of(battle.victory, Last), first_of(battle.victory, Last, draw=True)
    if battle.victory and not win:
        warn(
            "the rule 'turn-limit' sets no limit, since only the `victory` list can end this game. "
            "Add a `last` to that list, for the side that wins when time is up."
        )
    return {"turns": win.turns, "draw_after": draw.turns if draw else 0} if win else {}


def kill_count(battle: Battle, params: Params) -> Params:
    goal = first_of(battle.victory, Kill)
    return {"kills": goal.count} if goal else {}


def reach_exit(battle: Battle, params: Params) -> Params:
    goal = first_of(battle.victory, Leave)
    return {"needed": goal.count} if goal else {}


def win_and_draw(battle: Battle, params: Params) -> Params:
    """The counts that win and that draw, from the victory list."""
    counts: Params = {}
    for goal in battle.victory:
        if isinstance(goal, Leave | Secure | Destroy) and goal.count:
            counts.setdefault("draw" if goal.draw else "win", goal.count)
    return counts


def solo_ambush(battle: Battle, params: Params) -> Params | None:
    side = battle.enemy
    if not side.blips or not (allowed := ambush(battle, params)):
        return None
    return {"most": allowed["most"], "rolled_each_turn": bool(side.blips.die)}


WORKINGS: dict[str, Callable[[Battle, Params], Params | None]] = {
    "force": force,
    "reinforcements": reinforcements,
    "ambush": ambush,
    "no-ambush": no_ambush,
    "deploy-corridors": deploy,
    "deploy-fixed": deploy,
    "deploy-marked": deploy,
    "deploy-anywhere": deploy,
    "enter": enter,
    "entry-points": entry_points,
    "secure-nearest": secure_nearest,
    "start-secured": start_secured,
    "secure-all": secure_all,
    "save-half": save_half,
    "half-saved": save_half,
    "lose-few": lose_few,
    "turn-limit": turn_limit,
    "kill-count": kill_count,
    "hold-the-exits": kill_count,
    "reach-exit": reach_exit,
    "exits-made": win_and_draw,
    "entries-sealed": win_and_draw,
    "generators-destroyed": win_and_draw,
    "solo-ambush": solo_ambush,
    "solo-ambush-timing": solo_ambush,
}
