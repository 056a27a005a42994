"""The facts of a mission that the page's script needs, as plain data."""

from collections.abc import Collection
from hashlib import sha256
from typing import Any

from msgspec import json, structs

from hulkgen.board.model import Door, Entry, Feature
from hulkgen.board.terrain import terrain_of
from hulkgen.forces.model import Model, Side, Supply, Timer
from hulkgen.forces.timers import LONGEST_TURN, TURNS_BY_NUMBERS
from hulkgen.missions.model import Debrief, Mission
from hulkgen.missions.named_rules import (
    Cache,
    SecureAll,
    SecureEntries,
    SecureNearest,
    SoloAmbush,
    StartSecured,
)
from hulkgen.missions.solo import SoloTables
from hulkgen.render.pages.measures import turn_limit
from hulkgen.words import Words

Data = dict[str, Any]


def game_data(mission: Mission, solo: SoloTables | None, words: Words) -> Data:
    board = mission.board
    barriers: list[Door | Feature] = [*board.doors]
    barriers += [f for f in board.features if terrain_of(f.kind).can_be_cleared]
    return {
        "key": _storage_key(mission),
        "objective": [rule.text for rule in mission.rules_on("objective")],
        "sides": [_side(mission, side) for side in mission.sides],
        "turn_limit": turn_limit(mission),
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


def _on_board(mission: Mission, letters: Collection[str]) -> list[str]:
    return [entry.id for entry in mission.board.entries if entry.id in letters]


def _secures(mission: Mission) -> bool:
    return any(mission.named(rule) for rule in (SecureEntries, SecureNearest, SecureAll))


def _storage_key(mission: Mission) -> str:
    """A key that is the same for every printing of a mission, so a new page finds its game."""
    heading = mission.debrief.heading if mission.debrief else ""
    played = (mission.seed, mission.scenario, mission.board, mission.sides, mission.options.solo)
    return sha256(json.encode((played, heading))).hexdigest()[:20]


def _side(mission: Mission, side: Side) -> Data:
    turns = [arrival.turn for arrival in mission.arrivals if arrival.side == side.id]
    return {
        "id": side.id,
        "name": side.label,
        "timer": _timer(side.timer) if side.timer and not mission.options.solo else None,
        "command": side.command,
        "first_turn": min(turns, default=1),
        "blips": structs.asdict(side.blips) | {"tables": ()} if side.blips else None,
        "squads": [
            {
                "id": squad.id,
                "name": squad.name,
                "title": squad.title,
                "reserve": squad.reserve,
                "models": [_model(mission, side, model) for model in squad.models],
            }
            for squad in side.squads
        ],
    }


def _timer(timer: Timer) -> Data:
    return structs.asdict(timer) | {"by_numbers": TURNS_BY_NUMBERS, "longest": LONGEST_TURN}


def _model(mission: Mission, side: Side, model: Model) -> Data:
    facts = ("name", "title", "gear", "rank", "leader", "command", "psi")
    supplies = [_supply(mission, supply) for supply in model.supplies]
    # Every side has an A1, so only the first side's models go by their badge alone.
    known_as = model.id if side is mission.sides[0] else f"{side.id} {model.id}"
    own = {"id": known_as, "badge": model.id, "supplies": supplies}
    return own | {fact: getattr(model, fact) for fact in facts}


def _supply(mission: Mission, supply: Supply) -> Data:
    """A weapon's shots and reloads as the game starts.

    Shots spent before the mission came out of the weapon first, so only it is part empty.
    """
    left = max(supply.load * (1 + supply.reloads) - supply.spent, 0)
    reloads = (left - 1) // supply.load if left else 0
    cache = mission.named(Cache)
    spare = cache.spare_loads.get(supply.wargear, 0) if cache else 0
    return {
        "wargear": supply.wargear,
        "label": supply.label,
        "load": supply.load,
        "loaded": left - reloads * supply.load,
        "reloads": reloads,
        "most": max(left, supply.load * (1 + spare)) if spare else left,
        "restocks": spare > 0,
    }


def _entry(mission: Mission, entry: Entry) -> Data:
    start = mission.named(StartSecured)
    allowed = (start is not None and not start.entries) or _secures(mission)
    securable = allowed and not entry.secured and entry.side != mission.sides[0].id
    return structs.asdict(entry) | {"securable": securable}


def _most_secured(mission: Mission) -> int | None:
    """How many entries can be secured, if they are only picked at the start. Otherwise None."""
    start = mission.named(StartSecured)
    return start.count if start and start.count and not _secures(mission) else None


def _nearest(mission: Mission) -> Data | None:
    if not (nearest := mission.named(SecureNearest)):
        return None
    entries, tied = _on_board(mission, nearest.entries), _on_board(mission, nearest.tied)
    wanted = nearest.count - len(entries)
    return {"entries": entries, "tied": tied, "wanted": min(wanted, len(tied))}


def _winners(mission: Mission, words: Words) -> list[Data]:
    names = {side.id: side.label for side in mission.sides} | {"draw": words("a-draw")}
    allowed = mission.debrief.winners if mission.debrief else names
    return [{"id": winner, "name": names.get(winner, winner)} for winner in allowed]


def _debrief(debrief: Debrief) -> Data:
    # A ledger named `-x.yaml` must not be taken for a flag.
    ledger = f"./{debrief.ledger}" if debrief.ledger.startswith("-") else debrief.ledger
    return structs.asdict(debrief) | {"ledger": ledger}


def _solo(mission: Mission, tables: SoloTables) -> Data:
    one_in = (mission.named(SoloAmbush) or SoloAmbush()).one_in
    return {"tables": tables, "one_real_in": one_in}
