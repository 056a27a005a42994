"""The facts of a mission that the page's script needs, as plain data."""

from hashlib import sha256
from typing import Any

from msgspec import json, structs

from hulkgen.board.model import Door, Entry, Feature
from hulkgen.forces.model import Model, Side, Supply, Timer
from hulkgen.forces.timers import LONGEST_TURN, TURNS_BY_NUMBERS
from hulkgen.missions.model import Debrief, Mission
from hulkgen.missions.solo import BREAKABLE, SoloTables
from hulkgen.words import Words

Data = dict[str, Any]

ONE_REAL_AMBUSH_IN = 3
SECURING_RULES = ("secure-entries", "secure-nearest", "secure-all")


def game_data(mission: Mission, solo: SoloTables | None, words: Words) -> Data:
    board = mission.board
    barriers: list[Door | Feature] = [*board.doors]
    barriers += [feature for feature in board.features if feature.kind in BREAKABLE]
    return {
        "key": _storage_key(mission),
        "objective": [rule.text for rule in mission.rules_on("objective")],
        "sides": [_side(mission, side) for side in mission.sides],
        "first": _params(mission, "first-turn").get("side", mission.sides[0].id),
        "turn_limit": _params(mission, "turn-limit").get("turns"),
        "tracks": [rule.track for rule in mission.rules if rule.track],
        "barriers": [{"kind": b.kind, "square": b.square} for b in barriers],
        "entries": [_entry(mission, entry) for entry in board.entries],
        "most_secured": _most_secured(mission),
        "nearest": _nearest(mission),
        "winners": _winners(mission, words),
        "debrief": _debrief(mission.debrief) if mission.debrief else None,
        "solo": _solo(mission, solo) if solo else None,
        "words": {key: " ".join(phrase.split()) for key, phrase in words.phrases.items()},
    }


def side_name(side: Side) -> str:
    return side.name or side.id


def _params(mission: Mission, name: str) -> Data:
    rule = mission.rule(name)
    return rule.params if rule else {}


def _storage_key(mission: Mission) -> str:
    """The same for every printing of a mission, so that a page made again finds its game."""
    heading = mission.debrief.heading if mission.debrief else ""
    played = (mission.seed, mission.scenario, mission.board, mission.sides, mission.options.solo)
    return sha256(json.encode((played, heading))).hexdigest()[:20]


def _side(mission: Mission, side: Side) -> Data:
    return {
        "id": side.id,
        "name": side_name(side),
        "timer": _timer(side.timer) if side.timer and not mission.options.solo else None,
        "command": side.command,
        "blips": structs.asdict(side.blips) | {"tables": ()} if side.blips else None,
        "squads": [
            {
                "id": squad.id,
                "name": squad.name,
                "title": squad.title,
                "reserve": squad.reserve,
                "models": [_model(mission, model) for model in squad.models],
            }
            for squad in side.squads
        ],
    }


def _timer(timer: Timer) -> Data:
    return structs.asdict(timer) | {"by_numbers": TURNS_BY_NUMBERS, "longest": LONGEST_TURN}


def _model(mission: Mission, model: Model) -> Data:
    facts = ("id", "name", "title", "gear", "rank", "leader", "command", "psi")
    has_cache = any(feature.kind == "cache" for feature in mission.board.features)
    supplies = [_supply(supply, has_cache) for supply in model.supplies]
    return {fact: getattr(model, fact) for fact in facts} | {"supplies": supplies}


def _supply(supply: Supply, has_cache: bool) -> Data:
    """Shots spent before the mission came out of the weapon first, so only it is part empty."""
    left = max(supply.load * (1 + supply.reloads) - supply.spent, 0)
    reloads = (left - 1) // supply.load if left else 0
    return {
        "wargear": supply.wargear,
        "label": supply.label,
        "load": supply.load,
        "loaded": left - reloads * supply.load,
        "reloads": reloads,
        "most_reloads": supply.reloads if has_cache else reloads,
    }


def _entry(mission: Mission, entry: Entry) -> Data:
    picked_at_start = _params(mission, "start-secured")
    still_to_pick = bool(picked_at_start) and not picked_at_start.get("entries")
    allowed = still_to_pick or any(map(mission.rule, SECURING_RULES))
    securable = allowed and not entry.secured and entry.side != mission.sides[0].id
    return structs.asdict(entry) | {"securable": securable}


def _most_secured(mission: Mission) -> int | None:
    """Where entries are only picked at the start, no more can be secured."""
    if any(map(mission.rule, SECURING_RULES)):
        return None
    count: int | None = _params(mission, "start-secured").get("count")
    return count


def _nearest(mission: Mission) -> Data | None:
    if not (params := _params(mission, "secure-nearest")):
        return None
    entries = params.get("entries", [])
    wanted = params.get("count", 0) - len(entries)
    return {"entries": entries, "tied": params.get("tied", []), "wanted": wanted}


def _winners(mission: Mission, words: Words) -> list[Data]:
    names = {side.id: side_name(side) for side in mission.sides} | {"draw": words("a-draw")}
    allowed = mission.debrief.winners if mission.debrief else names
    return [{"id": winner, "name": names.get(winner, winner)} for winner in allowed]


def _debrief(debrief: Debrief) -> Data:
    # A ledger named `-x.yaml` must not be taken for a flag.
    return structs.asdict(debrief) | {
        "ledger": "./" * debrief.ledger.startswith("-") + debrief.ledger
    }


def _solo(mission: Mission, tables: SoloTables) -> Data:
    one_in = _params(mission, "solo-ambush").get("one_in", ONE_REAL_AMBUSH_IN)
    return {"tables": tables, "one_real_in": one_in}
