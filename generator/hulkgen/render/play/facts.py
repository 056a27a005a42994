"""What the page's script needs to know of a mission, besides what a replay does."""

from hashlib import sha256
from typing import NamedTuple, get_args

from msgspec import json

from hulkgen.forces.model import Side
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.named import TeleportOut
from hulkgen.missions.rules.victory import WipeOut
from hulkgen.missions.rules.victory_words import side_victory_text
from hulkgen.missions.rules.workings import Battle
from hulkgen.play.game import LEVELS
from hulkgen.play.outcome import DRAW, Ending
from hulkgen.play.series import Result
from hulkgen.play.setup import Setup
from hulkgen.play.wasm import module_path
from hulkgen.render.companion.game import debrief_data
from hulkgen.render.companion.side_facts import side_data
from hulkgen.render.pages.measures import turn_limit
from hulkgen.render.simulation.stage import Data
from hulkgen.render.simulation.summary import ending_in_words
from hulkgen.words import Words


class Links(NamedTuple):
    """Addresses in the app that serves the page. A page in a file has none."""

    back: str = ""
    another: str = ""
    keep: str = ""
    """Where the game is sent to be kept."""
    debrief: str = ""


def play_data(mission: Mission, setup: Setup, links: Links, library: Library) -> Data:
    module = module_path(setup.module).read_bytes()
    return {
        "key": game_key(mission, links.debrief),
        "release": sha256(module + bytes(setup.sent)).hexdigest()[:16],
        "setup": bytes(setup.sent).decode(),
        "solo": setup.solo,
        "sides": [_side(mission, side, library) for side in mission.sides],
        "turn_limit": turn_limit(mission),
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
    told = {side.id, *(line.side for line in mission.victory if not isinstance(line, WipeOut))}
    return side_data(mission, side, Words(library, "companion")) | {
        "goal": goals[side.id],
        "stakes": " ".join(goal for id, goal in goals.items() if id in told),
        "levels": [level for level in LEVELS if level != "solo" or side.blips],
        "has_command": side.command is not None,
        "blips_in_all": side.blips.total if side.blips else None,
    }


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
