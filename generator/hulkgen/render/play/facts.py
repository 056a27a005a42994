"""What the page's script needs to know of a mission, besides what a replay does."""

from hashlib import sha256
from typing import NamedTuple, get_args

from msgspec import json

from hulkgen.forces.model import Side
from hulkgen.forces.plan import allies_of
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.named import TeleportOut
from hulkgen.missions.rules.victory import Kill, Leave, WipeOut, Work, first_of
from hulkgen.missions.rules.victory_words import kills_that_prevent, side_victory_text
from hulkgen.missions.rules.workings import Battle
from hulkgen.play.game import LEVELS
from hulkgen.play.outcome import DRAW, Ending
from hulkgen.play.series import Result
from hulkgen.play.setup import Setup
from hulkgen.play.wasm import module_path
from hulkgen.render.companion.game import debrief_data
from hulkgen.render.companion.side_facts import side_data
from hulkgen.render.pages.measures import turn_limit
from hulkgen.render.simulation.stage import Data, Stage
from hulkgen.render.simulation.summary import ending_in_words
from hulkgen.words import Words


class Links(NamedTuple):
    """Addresses in the app that serves the page. A page in a file has none."""

    here: str = ""
    back: str = ""
    another: str = ""
    keep: str = ""
    """Where the game is sent to be kept."""
    debrief: str = ""


def play_data(stage: Stage, setup: Setup, links: Links, library: Library) -> Data:
    mission = stage.mission
    teleport = mission.named(TeleportOut)
    module = module_path(setup.module).read_bytes()
    return {
        "key": game_key(mission, links.debrief),
        "release": sha256(module + bytes(setup.sent)).hexdigest()[:16],
        "setup": bytes(setup.sent).decode(),
        "solo": setup.solo,
        "sides": [
            _side(stage.played, side, library) | shown
            for side, shown in zip(stage.played.sides, stage.sides, strict=True)
        ],
        "turn_limit": turn_limit(mission),
        "teleport_after": teleport.after_models if teleport else 0,
        "endings": _endings(mission, library),
        "outlook": mission.outlook,
        "debrief": debrief_data(mission.debrief) if mission.debrief else None,
        "links": links._asdict(),
    }


def game_key(mission: Mission, debrief: str = "") -> str:
    """Where a mission's game is kept. Neither a new release nor a Marine's new name changes it."""
    sides = [(s.army, s.blips, [(m.id, m.wargear) for m in s.models]) for s in mission.sides]
    rules = [rule.name for rule in mission.rules]
    heading = mission.debrief.heading if mission.debrief else ""
    played = (mission.seed, mission.scenario, mission.board, sides, rules, heading, debrief)
    return sha256(json.encode(played)).hexdigest()[:20]


def _side(mission: Mission, side: Side, library: Library) -> Data:
    battle = Battle(mission.board, mission.sides, mission.victory)
    teleports = mission.named(TeleportOut) is not None
    goals = {each.id: side_victory_text(library, battle, each, teleports) for each in mission.sides}
    # That the enemy would like to wipe a side out goes without saying.
    striving = {line.side for line in mission.victory if not isinstance(line, WipeOut)}
    # A phone has no room for the goals of three sides.
    told = {side.id} if len(mission.sides) > 2 and side.id in striving else {side.id, *striving}
    return side_data(mission, side, Words(library, "companion")) | {
        "goal": goals[side.id],
        "stakes": " ".join(goal for id, goal in goals.items() if id in told),
        "needs": _needs(battle, side),
        "levels": [level for level in LEVELS if level != "solo" or side.blips],
        "has_command": side.command is not None,
        "blips_in_all": side.blips.total if side.blips else None,
    }


def _needs(battle: Battle, side: Side) -> Data:
    """The counts with which a side wins. Each is 0 if no number of those would do it."""
    team = {side.id, *(ally.id for ally in allies_of(side, battle.sides))}
    own = [line for line in battle.victory if line.side == side.id]
    needs: Data = {"kills": 0, "out": 0, "each_exit": False, "worked": 0}
    if kill := first_of(own, Kill):
        needs["kills"] = kill.count
    elif not any(line.side in team for line in battle.victory):
        needs["kills"] = kills_that_prevent(battle)
    if work := first_of(own, Work):
        features = sum(feature.kind == work.features for feature in battle.board.features)
        # Work that must be done in one turn does not add up.
        worked = 0 if work.together else (work.count or features) * work.times
        needs |= {"worked": worked, "out": work.leave}
    if leave := first_of(own, Leave):
        exits = sum(zone.kind == "exit" for zone in battle.board.zones) if leave.each else 1
        needs |= {"out": int(leave.count) * exits, "each_exit": leave.each}
    return needs


def _endings(mission: Mission, library: Library) -> list[Data]:
    """Every way in which a game can end, in words."""
    results = [Result(None, "unfinished", None), Result(DRAW, "goal", None)]
    results += [Result(line.side, "goal", place) for place, line in enumerate(mission.victory)]
    results += [
        Result(side.id, ending, None)
        for side in mission.sides
        for ending in get_args(Ending)
        if ending not in ("goal", "unfinished")
    ]
    return [each._asdict() | {"text": ending_in_words(mission, each, library)} for each in results]
