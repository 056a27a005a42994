"""Where each bought model starts: on which squares, or outside which entries."""

from itertools import cycle
from typing import Any

from hulkgen.board.model import Entry, Zone
from hulkgen.board.squares import reading_order
from hulkgen.errors import Refusal
from hulkgen.forces.model import Model, Side
from hulkgen.forces.plan import foes_of
from hulkgen.missions.model import Arrival, Mission
from hulkgen.missions.rules import named as rules
from hulkgen.values import Square

_REDEPLOY = "Make the mission again, with a smaller force or a larger area."
_SECURING = ("secure-entries", "secure-nearest", "secure-all", "start-secured")
_DEPLOY_FIRST = ("deploy-split", "deploy-leaders-apart")

Plain = dict[str, Any]


def starts_of(mission: Mission, side: Side) -> list[Plain]:
    """Each squad in the zone that the map suggests. A corridor fills from its far end."""
    board, zones = mission.board, _zones(mission, side)
    arrivals = [each for each in mission.arrivals if each.side == side.id and each.at != "entries"]
    models = [model for each in arrivals for model in _models(side, each.squads)]
    if not models:
        return []
    if arrivals[0].at == "anywhere":
        barred = {f.square for f in board.features if mission.terrain[f.kind].blocks_step}
        free = board.floor - barred - {door.square for door in board.doors}
        return [_start(models, sorted(free, key=reading_order))]
    if shares := _shares(mission, side, models, zones):
        return [_start(share, _room_in(zone), may_spill=True) for zone, share in shares if share]
    if not any(zone.squads for zone in zones):
        return [_start(models, [square for zone in zones for square in _room_in(zone)])]
    starts = []
    for zone in zones:
        if share := _models(side, zone.squads):
            starts.append(_start(share, _room_in(zone)[: len(share) if zone.facing else None]))
    if sum(len(start["models"]) for start in starts) != len(models):
        raise Refusal("the map does not give every squad one place to deploy", _REDEPLOY)
    return starts


def deploy_order(mission: Mission) -> list[str]:
    firsts = [rule.params.get("side") for rule in mission.rules if rule.name in _DEPLOY_FIRST]
    return sorted((side.id for side in mission.sides), key=lambda side: side not in firsts)


def entries_of(mission: Mission) -> list[Entry]:
    """The board's, and the corridors by which those come on who had no room in them."""
    rule = mission.named(rules.DeploySeventeen)
    own = [zone for zone in mission.board.zones if rule and zone.side == rule.side]
    ends = [Entry(z.id, z.side or "", z.squares[0], z.facing, False) for z in own if z.facing]
    return [*mission.board.entries, *ends]


def zones_of(mission: Mission) -> list[Zone]:
    """The board's, and the ways out for a prize where the mission's rules give them."""
    zones = list(mission.board.zones)
    if mission.rule("run-the-gauntlet") or mission.named(rules.SearchTrack):
        corridors = [zone for zone in zones if zone.kind == "deployment" and zone.facing]
        zones += [Zone(z.id, "exit", None, z.squares[:1], facing=z.facing) for z in corridors]
    return zones


def waiting_of(mission: Mission, side: Side) -> Plain:
    """A side's reserves, the limits on their coming, and the entries that it must keep off."""
    arrivals = [a for a in mission.arrivals if a.side == side.id and a.at == "entries" and a.squads]
    entries = [entry for entry in entries_of(mission) if entry.side == side.id]
    reserves = [group for each in arrivals for group in _reserves(mission, side, each, entries)]
    hurry, spill = mission.named(rules.EnterSixATurn), mission.named(rules.DeploySeventeen)
    if spill := spill if spill and spill.side == side.id else None:
        reserves.append(_reserve(side.models, entries, Arrival(side.id, "entries")))
    return {
        "reserves": reserves,
        "a_turn": arrivals[0].models_a_turn if arrivals else None,
        "least_a_turn": hurry.least if hurry and hurry.side == side.id else 0,
        "lost_after": spill.lost_after_turn if spill else None,
        "barred": _barred(mission, side),
    }


def _zones(mission: Mission, side: Side) -> list[Zone]:
    return [z for z in mission.board.zones if z.kind == "deployment" and z.side == side.id]


def _models(side: Side, squads: tuple[str, ...]) -> list[Model]:
    return [model for squad in side.squads if squad.id in squads for model in squad.models]


def _shares(
    mission: Mission, side: Side, models: list[Model], zones: list[Zone]
) -> list[tuple[Zone, list[Model]]]:
    """The models for each zone, where a rule has a force split among them."""
    names = {rule.name for rule in mission.rules if rule.params.get("side", side.id) == side.id}
    if not zones or any(zone.squads for zone in zones):
        return []
    if (scattered := mission.named(rules.DeployScattered)) and side is mission.sides[0]:
        cuts = [scattered.models * place for place in range(len(zones))]
        return [(z, models[a:b]) for z, a, b in zip(zones, cuts, [*cuts[1:], None], strict=True)]
    if names.isdisjoint({*_DEPLOY_FIRST, "deploy-in-every-room", "deploy-seventeen"}):
        return []
    shares: list[list[Model]] = [[] for _ in zones]
    places = cycle(range(len(zones)))
    # Dealt round with the leaders first, so that no two of them share a room.
    for model in sorted(models, key=lambda model: not model.leader):
        tried = (next(places) for _ in zones)
        room = (place for place in tried if len(shares[place]) < len(_room_in(zones[place])))
        place = next(room, None)
        if place is None and "deploy-seventeen" in names:
            break
        shares[next(places) if place is None else place].append(model)
    return list(zip(zones, shares, strict=True))


def _reserves(mission: Mission, side: Side, arrival: Arrival, entries: list[Entry]) -> list[Plain]:
    """Squads that come at rolled turns each have a group of entries. Loyal squads keep together."""
    groups = list(dict.fromkeys(entry.group for entry in entries))
    together = mission.rule("choose-entries") is not None and side is mission.sides[0]
    found = []
    for squad, group in zip(arrival.squads, cycle(groups or [""])):
        own = [entry for entry in entries if entry.group == group or not arrival.turns_by_d6]
        found.append(_reserve(_models(side, (squad,)), own, arrival) | {"together": together})
    return found


def _reserve(models: list[Model], entries: list[Entry], arrival: Arrival) -> Plain:
    return {
        "models": [model.id for model in models],
        "entries": [entry.id for entry in entries],
        "turn": arrival.turn,
        "turns_by_d6": arrival.turns_by_d6,
        "together": False,
    }


def _barred(mission: Mission, side: Side) -> list[Square]:
    """Where no entry can be secured, nobody stands on one by which a foe's squads come."""
    if not mission.rule("entry-points") or any(mission.rule(name) for name in _SECURING):
        return []
    foes = {each.id for each in foes_of(side, mission.sides) if each.squads}
    own = {square for zone in _zones(mission, side) for square in zone.squares}
    return [e.square for e in mission.board.entries if e.side in foes and e.square not in own]


def _room_in(zone: Zone) -> list[Square]:
    return [*zone.squares, *zone.overflow]


def _start(models: list[Model], squares: list[Square], may_spill: bool = False) -> Plain:
    if len(set(squares)) < len(models) and not may_spill:
        raise Refusal("the Marines do not fit in their deployment area", _REDEPLOY)
    return {"models": [model.id for model in models], "squares": squares}
