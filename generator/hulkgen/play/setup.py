"""A mission as the engine reads it."""

import re
from typing import Any, NamedTuple

from msgspec import Raw, json, to_builtins

from hulkgen.board.model import Zone
from hulkgen.board.squares import reading_order
from hulkgen.errors import Refusal
from hulkgen.forces.model import Model, Side
from hulkgen.missions.model import Mission
from hulkgen.missions.rules import named as rules
from hulkgen.missions.rules.victory import Secure, first_of
from hulkgen.missions.rules.workings import Battle, secure_nearest
from hulkgen.missions.twists.parts import Twist
from hulkgen.missions.twists.placing import marks_on
from hulkgen.play import wasm
from hulkgen.play.reasons import flawed
from hulkgen.play.support import MOST_SQUARES, PLAYED, lacking
from hulkgen.values import Square

MOST_USUAL_SQUARES = 256
_REDEPLOY = "Make the mission again, with a smaller force or a larger area."


class Setup(NamedTuple):
    sent: Raw
    """What `mission/file.rs` reads. Two missions that play alike have the same."""
    module: str
    sides: tuple[str, ...]
    solo: bool
    is_a_lesson: bool


def prepare(mission: Mission, weights: object = None) -> Setup:
    """The set-up of a mission, or a refusal that names what cannot be simulated.

    `weights` take the place of the veterans' own, for the script that tunes them.
    """
    if len(mission.board.floor) > MOST_SQUARES:
        raise flawed("board-size", f"more than {MOST_SQUARES:,}")
    if lack := lacking(mission):
        way_out = "It plays Terminators or power armour against Genestealers."
        raise Refusal(f"the simulator does not have {lack}", way_out)
    _check_names(mission)
    board = mission.board
    floor = {
        "sections": [section.squares for section in board.sections],
        "doors": [door.square for door in board.doors],
        "features": board.features,
        "terrain": mission.terrain,
    }
    played = {
        "entries": board.entries,
        "zones": board.zones,
        "sides": [_side(side) for side in mission.sides],
        "troops": mission.troops,
        "starts": {side.id: _starts(mission, side) for side in mission.sides if side.models},
        "rules": _rules(mission),
        "victory": mission.victory,
        "nearest": _nearest(mission),
        "twists": [_twist(mission, twist) for twist in mission.twists],
    }
    sent = Raw(json.encode({"floor": floor, "mission": played, "weights": weights}))
    module = wasm.USUAL if len(board.floor) <= MOST_USUAL_SQUARES else wasm.LARGE
    sides = tuple(side.id for side in mission.sides)
    solo, learner = mission.named(rules.Solo), mission.named(rules.Learner)
    return Setup(sent, module, sides, solo is not None, learner is not None)


def _check_names(mission: Mission) -> None:
    """Actions and records know entries and pieces by name, so no two may have the same."""
    names = [entry.id for entry in mission.board.entries]
    if len(set(names)) < len(names):
        raise flawed("same-entry", max(names, key=names.count))
    for model in (model for side in mission.sides for model in side.models):
        if re.fullmatch("[bg][0-9]+", model.id):
            raise flawed("kept-name", model.id)


def _side(side: Side) -> dict[str, Any]:
    """Without its names, so that a renamed force is known to play as before."""
    keys = ("id", "profile", "wargear", "command", "psi", "supplies")
    models = [{key: getattr(model, key) for key in keys} for model in side.models]
    return {"id": side.id, "command": side.command, "models": models, "blips": side.blips}


def _rules(mission: Mission) -> dict[str, Any]:
    typed = {
        rule.name: rule.typed(PLAYED[rule.name]) for rule in mission.rules if rule.name in PLAYED
    }
    found: dict[str, Any] = to_builtins(typed)
    if cache := mission.named(rules.Cache):
        found[cache.name()]["spare_loads"] = cache.spare_loads
    return found


def _twist(mission: Mission, twist: Twist) -> dict[str, Any]:
    steps, places = [step.figures for step in twist.do], marks_on(mission.board, twist.mark)
    return {"id": twist.id, "when": twist.when, "steps": steps, "places": places}


def _nearest(mission: Mission) -> dict[str, Any] | None:
    goal = first_of(mission.victory, Secure)
    if not (goal and goal.count and goal.nearest):
        return None
    battle = Battle(mission.board, mission.sides, mission.victory)
    found = secure_nearest(battle, {"count": goal.count})
    return {"sure": found["entries"], "tied": found["tied"], "choose": found["choose"]}


def _starts(mission: Mission, side: Side) -> list[dict[str, Any]]:
    """Each squad in the zone that the map suggests. A corridor fills from its far end."""
    board = mission.board
    if mission.named(rules.DeployAnywhere):
        barred = {f.square for f in board.features if mission.terrain[f.kind].blocks_step}
        free = board.floor - barred - {door.square for door in board.doors}
        return [_start(side.models, sorted(free, key=reading_order))]
    zones = [zone for zone in board.zones if zone.kind == "deployment" and zone.side == side.id]
    if not any(zone.squads for zone in zones):
        return [_start(side.models, [square for zone in zones for square in _room_in(zone)])]
    starts = []
    for zone in zones:
        models = [m for squad in side.squads if squad.id in zone.squads for m in squad.models]
        if models:
            starts.append(_start(models, _room_in(zone)[: len(models) if zone.facing else None]))
    if sum(len(start["models"]) for start in starts) != len(side.models):
        raise Refusal("the map does not give every squad one place to deploy", _REDEPLOY)
    return starts


def _room_in(zone: Zone) -> list[Square]:
    return [*zone.squares, *zone.overflow]


def _start(models: list[Model], squares: list[Square]) -> dict[str, Any]:
    if len(set(squares)) < len(models):
        raise Refusal("the Marines do not fit in their deployment area", _REDEPLOY)
    return {"models": [model.id for model in models], "squares": squares}
