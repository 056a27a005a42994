"""A mission as the engine reads it."""

import re
from typing import Any, NamedTuple

from msgspec import Raw, json, structs, to_builtins

from hulkgen.errors import Refusal
from hulkgen.forces.model import Side, Squad
from hulkgen.missions.model import Mission
from hulkgen.missions.rules import named as rules
from hulkgen.missions.rules.victory import Carry, Secure, first_of
from hulkgen.missions.rules.workings import Battle, secure_nearest
from hulkgen.missions.twists.parts import Twist
from hulkgen.missions.twists.placing import marks_on
from hulkgen.play import wasm
from hulkgen.play.reasons import flawed
from hulkgen.play.starts import deploy_order, entries_of, starts_of, waiting_of, zones_of
from hulkgen.play.support import MOST_SQUARES, PLAYED, lacking

MOST_USUAL_SQUARES = 256


class Setup(NamedTuple):
    sent: Raw
    """What `mission/file.rs` reads. Two missions that play alike have the same."""
    module: str
    sides: tuple[str, ...]
    solo: bool
    is_a_lesson: bool
    models: int
    """Those that are bought, on every side."""


def prepare(mission: Mission, weights: object = None) -> Setup:
    """The set-up of a mission, or a refusal that names what cannot be simulated.

    `weights` take the place of the veterans' own, for the script that tunes them.
    """
    if len(mission.board.floor) > MOST_SQUARES:
        raise flawed("board-size", f"more than {MOST_SQUARES:,}")
    if lack := lacking(mission):
        way_out = (
            "A rule is played only if it is one of the built-in ones, or is all in its figures."
        )
        raise Refusal(f"the simulator does not have {lack}", way_out)
    _check_names(mission)
    mission = with_ids_in_play(mission)
    board = mission.board
    floor = {
        "sections": [section.squares for section in board.sections],
        "doors": [door.square for door in board.doors],
        "locked": [door.square for door in board.doors if door.kind == "locked"],
        "sphincters": [door.square for door in board.doors if door.kind == "sphincter"],
        "is_hive": board.style == "hive",
        "features": board.features,
        "terrain": mission.terrain,
    }
    played = {
        "entries": entries_of(mission),
        "zones": zones_of(mission),
        "sides": [_side(side) | waiting_of(mission, side) for side in mission.sides],
        "troops": mission.troops,
        "starts": {side.id: starts_of(mission, side) for side in mission.sides},
        "deploy_order": deploy_order(mission),
        "rules": _rules(mission),
        "victory": mission.victory,
        "nearest": _nearest(mission),
        "twists": [_twist(mission, twist) for twist in mission.twists],
    }
    sent = Raw(json.encode({"floor": floor, "mission": played, "weights": weights}))
    module = wasm.USUAL if len(board.floor) <= MOST_USUAL_SQUARES else wasm.LARGE
    sides = tuple(side.id for side in mission.sides)
    solo, learner = mission.named(rules.Solo), mission.named(rules.Learner)
    models = sum(len(side.models) for side in mission.sides)
    return Setup(sent, module, sides, solo is not None, learner is not None, models)


def with_ids_in_play(mission: Mission) -> Mission:
    """Each side has an A1, so in a game a later side's ids begin with its own."""

    def renamed(side: Side, squad: Squad) -> Squad:
        models = (structs.replace(model, id=f"{side.id}-{model.id}") for model in squad.models)
        return structs.replace(squad, models=tuple(models))

    first, *later = mission.sides
    later = [structs.replace(s, squads=tuple(renamed(s, q) for q in s.squads)) for s in later]
    return structs.replace(mission, sides=(first, *later))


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
    models = [
        {key: getattr(model, key) for key in keys} | {"squad": place}
        for place, squad in enumerate(side.squads)
        for model in squad.models
    ]
    own = {"id": side.id, "team": side.team or None, "command": side.command}
    return own | {"models": models, "blips": side.blips}


def _rules(mission: Mission) -> dict[str, Any]:
    typed = {
        rule.name: rule.typed(PLAYED[rule.name]) for rule in mission.rules if rule.name in PLAYED
    }
    found: dict[str, Any] = to_builtins(typed)
    for reloads in filter(None, map(mission.named, (rules.Cache, rules.SearchRooms))):
        found[reloads.name()]["spare_loads"] = reloads.spare_loads
    if track := mission.named(rules.SearchTrack):
        found[track.name()]["model"] = _searcher(mission, track)
    return found


def _searcher(mission: Mission, track: rules.SearchTrack) -> str:
    seekers = [goal.side for goal in mission.victory if isinstance(goal, Carry)]
    squads = [squad for side in mission.sides if side.id in seekers for squad in side.squads]
    named = [squad for squad in squads if squad.id == track.squad] or squads[-1:]
    return next((model.id for squad in named for model in squad.models), "")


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
