"""The facts of each side that the page's script needs, as plain data."""

from typing import Any

from msgspec import structs

from hulkgen.forces.model import Blips, Model, Side, Squad, Supply, Timer
from hulkgen.forces.timers import LONGEST_TURN, TURNS_BY_NUMBERS, turn_seconds
from hulkgen.forces.troops import second_drawers
from hulkgen.missions.making.arrivals import arrivals_of
from hulkgen.missions.model import Arrival, Mission
from hulkgen.missions.rules.named import Ambush, Cache, Lair, SearchRooms
from hulkgen.missions.rules.victory import Slay
from hulkgen.missions.solo_ground import run_by_rules, terrain_in
from hulkgen.values import clock
from hulkgen.words import Words

Data = dict[str, Any]


def side_data(mission: Mission, side: Side, words: Words) -> Data:
    arrivals = [each for each in mission.arrivals or arrivals_of(mission) if each.side == side.id]
    timer = None if mission.options.solo else side.timer
    is_run = side.id in run_by_rules(mission)
    troops = mission.troops.get(side.id)
    drawers = second_drawers(side, troops) if troops else []
    return {
        "id": side.id,
        "run_by_rules": is_run,
        "name": side.label,
        "timer": _timer(side, timer, words) if timer else None,
        "command": None if is_run else side.command,
        "commanders": [] if is_run else _commanders(mission, side),
        "second_draw": [_known_as(mission, side, model) for model in drawers],
        "first_turn": min((arrival.turn for arrival in arrivals), default=1),
        "models_a_turn": side.models_a_turn,
        "blips": _blips(mission, side, side.blips) if side.blips else None,
        "squads": [_squad(mission, side, squad, arrivals) for squad in side.squads],
    }


def _timer(side: Side, timer: Timer, words: Words) -> Data:
    table = {"by_numbers": TURNS_BY_NUMBERS, "longest": LONGEST_TURN}
    return structs.asdict(timer) | table | {"text": _timer_rule(side, timer, words)}


def _timer_rule(side: Side, timer: Timer, words: Words) -> str:
    """How a side's turn shortens, in words."""
    each = clock(timer.per_leader)
    if timer.rule == "leaders":
        shortest = turn_seconds(side, [model.id for model in side.models]) or 0
        key = "timer-fixed" if shortest == turn_seconds(side) else "timer-leaders"
        return words(key, each=each, least=clock(shortest))
    steps = ", ".join(
        words("timer-step", time=clock(timer.base + seconds), most=most)
        for most, seconds in TURNS_BY_NUMBERS
    )
    longest, least = clock(timer.base + LONGEST_TURN), clock(timer.minimum)
    return words("timer-numbers", steps=steps, longest=longest, each=each, least=least)


def _commanders(mission: Mission, side: Side) -> list[Data]:
    """The models that give command points to a side that otherwise has none."""
    troops = mission.troops.get(side.id)
    if side.command is not None or not troops:
        return []
    bonuses = {p.title: p.side_command for p in troops.profiles if p.side_command is not None}
    return [{"id": title, "bonus": bonus} for title, bonus in bonuses.items()]


def _blips(mission: Mission, side: Side, blips: Blips) -> Data:
    ambush = mission.named(Ambush)
    sizes = {
        face: sum(broods[0].values()) for face, broods in blips.contents.items() if len(broods) == 1
    }
    facts = ("start", "per_turn", "total", "ambush", "schedule", "die", "cup", "letters")
    return {fact: getattr(blips, fact) for fact in facts} | {
        "sizes": sizes,
        "lord": _lord(mission, side),
        "ambush_counts": bool(ambush and ambush.counted),
        "lair": _lair(mission) if side is mission.sides[-1] else [],
    }


def _lord(mission: Mission, side: Side) -> Data | None:
    """The model that can take the place of one blip."""
    profiles = mission.troops[side.id].profiles if side.id in mission.troops else ()
    return next(({"name": p.title, "size": p.in_place_of} for p in profiles if p.in_place_of), None)


def _lair(mission: Mission) -> list[Data]:
    """The marked squares on which blips start. That of a model to be slain is not one."""
    lair = mission.named(Lair) or Lair()
    prey = {goal.features for goal in mission.victory if isinstance(goal, Slay)}
    marked = [
        {"square": feature.square}
        for feature in mission.board.features
        if terrain_in(mission, feature.kind).is_model and feature.kind not in prey
    ]
    return marked[: lair.blips]


def _squad(mission: Mission, side: Side, squad: Squad, arrivals: list[Arrival]) -> Data:
    walks_on = (a.turn for a in arrivals if a.at == "entries" and squad.id in a.squads)
    return {
        "id": squad.id,
        "name": squad.name,
        "title": squad.title,
        "reserve": squad.reserve,
        "comes_on": next(walks_on, None),
        "models": [_model(mission, side, model) for model in squad.models],
    }


def _model(mission: Mission, side: Side, model: Model) -> Data:
    facts = ("name", "title", "rank", "leader", "command", "psi")
    supplies = [_supply(mission, supply) for supply in model.supplies]
    own = {"id": _known_as(mission, side, model), "badge": model.id, "supplies": supplies}
    return own | {"gear": model.gear_and_traits} | {fact: getattr(model, fact) for fact in facts}


def _known_as(mission: Mission, side: Side, model: Model) -> str:
    """Every side has an A1, so only the first side's models go by their badge alone."""
    return model.id if side is mission.sides[0] else f"{side.id} {model.id}"


def _supply(mission: Mission, supply: Supply) -> Data:
    """A weapon's shots and reloads as the game starts.

    Shots spent before the mission came out of the weapon first, so only it is part empty.
    """
    left = max(supply.load * (1 + supply.reloads) - supply.spent, 0)
    reloads = (left - 1) // supply.load if left else 0
    store = mission.named(Cache) or mission.named(SearchRooms)
    spare = store.spare_loads.get(supply.wargear, 0) if store else 0
    return {
        "wargear": supply.wargear,
        "label": supply.label,
        "load": supply.load,
        "loaded": left - reloads * supply.load,
        "reloads": reloads,
        "most": max(left, supply.load * (1 + spare)) if spare else left,
        "restocks": spare > 0,
    }
