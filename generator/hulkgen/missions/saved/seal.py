"""Knowing whether a saved outlook is still true of its mission."""

from hashlib import sha256

from msgspec import json, structs

from hulkgen.missions.model import Mission


def sealed(mission: Mission) -> Mission:
    """The mission, with a note of just what its outlook's games were played on."""
    return structs.replace(mission, outlook_of=_digest(mission))


def without_a_stale_outlook(mission: Mission) -> Mission:
    """An outlook goes if the mission has been edited since, or if no games were played for it."""
    if mission.outlook_of and mission.outlook_of == _digest(mission):
        return mission
    return structs.replace(mission, outlook=None, outlook_of="")


def _digest(mission: Mission) -> str:
    rules = [(rule.name, rule.params) for rule in mission.rules]
    figures = (mission.victory, mission.arrivals, mission.terrain, mission.troops, mission.outlook)
    played = (mission.board, mission.sides, rules, figures, *mission.twists)
    return sha256(json.encode(played)).hexdigest()[:16]
