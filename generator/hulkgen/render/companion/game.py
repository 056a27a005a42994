"""The facts of a mission that the page's script needs, as plain data."""

from collections.abc import Collection, Iterator
from hashlib import sha256

from msgspec import json, structs

from hulkgen.board.model import Entry
from hulkgen.missions.model import Debrief, Mission, Rule
from hulkgen.missions.rules.named import (
    ArrivalTurns,
    ExitsMade,
    Jettison,
    KillCount,
    Preview,
    SecureAll,
    SecureEntries,
    SecureNearest,
    SoloAmbush,
    StartSecured,
    TurnLimit,
    TurnOrder,
)
from hulkgen.missions.rules.victory import Kill, first_of
from hulkgen.missions.solo_ground import solo_ground, terrain_in
from hulkgen.render.companion.side_facts import Data, side_data
from hulkgen.render.companion.twists import twist_data
from hulkgen.render.pages.measures import turn_limit
from hulkgen.words import Words

TRACKS_FOLLOW = {
    ArrivalTurns.name(): "turn",
    TurnOrder.name(): "turn",
    TurnLimit.name(): "turns-ended",
    ExitsMade.name(): "models-out",
    KillCount.name(): "kills",
}
"""Rule -> the page's own count that its track shows. Any other track is ticked by hand."""


def game_data(mission: Mission, words: Words, post: str) -> Data:
    ours = [goal for goal in mission.victory if goal.side == mission.sides[0].id]
    kill = first_of(ours, Kill)
    return {
        "key": _storage_key(mission, post),
        "preview": mission.named(Preview) is not None,
        "objective": [rule.text for rule in mission.rules_on("objective")],
        "sides": [side_data(mission, side, words) for side in mission.sides],
        "turn_limit": turn_limit(mission),
        "kills_to_win": kill.count if kill else None,
        "jettison": mission.named(Jettison),
        "tracks": list(_tracks(mission.rules)),
        "twists": [twist_data(mission, twist, words.library) for twist in mission.twists],
        "barriers": list(_barriers(mission)),
        "entries": [_entry(mission, entry) for entry in mission.board.entries],
        "first_deck": _first_deck(mission),
        "most_secured": _most_secured(mission),
        "nearest": _nearest(mission),
        "winners": _winners(mission, words),
        "debrief": debrief_data(mission.debrief) if mission.debrief else None,
        "post": post,
        "solo": _solo(mission) if mission.options.solo else None,
        "words": {key: " ".join(phrase.split()) for key, phrase in words.phrases.items()},
    }


def _tracks(rules: Collection[Rule]) -> Iterator[Data]:
    for rule in rules:
        if rule.track and rule.topic != "twist":  # A twist's own card counts its turns.
            yield structs.asdict(rule.track) | {"follows": TRACKS_FOLLOW.get(rule.name)}


def _barriers(mission: Mission) -> Iterator[Data]:
    """What bars a square until it is opened or destroyed."""
    for door in mission.board.doors:
        yield {"kind": door.kind, "square": door.square, "is_door": True, "blocks_sight": True}
    for feature in mission.board.features:
        if (terrain := terrain_in(mission, feature.kind)).can_be_cleared:
            bars = {"is_door": terrain.is_door, "blocks_sight": terrain.blocks_sight}
            yield {"kind": feature.kind, "square": feature.square} | bars


def _first_deck(mission: Mission) -> int:
    """The deck on which the first side deploys."""
    zones = [zone for zone in mission.board.zones if zone.kind == "deployment" and zone.squares]
    own = (zone.squares[0][2] for zone in zones if zone.side == mission.sides[0].id)
    return next(own, mission.board.decks[0])


def _on_board(mission: Mission, letters: Collection[str]) -> list[str]:
    return [entry.id for entry in mission.board.entries if entry.id in letters]


def _secures(mission: Mission) -> bool:
    return any(mission.named(rule) for rule in (SecureEntries, SecureNearest, SecureAll))


def _storage_key(mission: Mission, post: str) -> str:
    """A key that is the same for every printing of a mission, so a new page finds its game."""
    heading = mission.debrief.heading if mission.debrief else ""
    played = (mission.seed, mission.scenario, mission.board, mission.sides, mission.options.solo)
    return sha256(json.encode((played, heading, post, *mission.twists))).hexdigest()[:20]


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
    return {
        "entries": entries,
        "tied": tied,
        "wanted": min(wanted, len(tied)),
        "count": nearest.count,
    }


def _winners(mission: Mission, words: Words) -> list[Data]:
    names = {side.id: side.label for side in mission.sides} | {"draw": words("a-draw")}
    allowed = mission.debrief.winners if mission.debrief else names
    return [{"id": winner, "name": names.get(winner, winner)} for winner in allowed]


def debrief_data(debrief: Debrief) -> Data:
    # A ledger named `-x.yaml` must not be taken for a flag.
    ledger = f"./{debrief.ledger}" if debrief.ledger.startswith("-") else debrief.ledger
    return structs.asdict(debrief) | {"ledger": ledger}


def _solo(mission: Mission) -> Data:
    one_in = (mission.named(SoloAmbush) or SoloAmbush()).one_in
    orders = mission.rule("solo-move")
    return {
        "ground": solo_ground(mission),
        "one_real_in": one_in,
        "orders": orders.table if orders else None,
    }
