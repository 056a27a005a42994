"""Whether the engine knows every rule of a mission. It never plays with one left out."""

from collections.abc import Iterator

from hulkgen.board.model import Board
from hulkgen.forces.model import Side
from hulkgen.missions.model import Mission, Rule
from hulkgen.missions.rules import named as named_rules
from hulkgen.missions.rules.victory import (
    Carry,
    Condition,
    Destroy,
    Kill,
    Last,
    Leave,
    Reach,
    WipeOut,
    Work,
    when,
)
from hulkgen.missions.rules.victory_words import is_played_carry

MOST_SQUARES = 2_000

PLAYED: dict[str, type[named_rules.Named]] = {
    rule.name(): rule
    for rule in (
        named_rules.Alarm,
        named_rules.Ambush,
        named_rules.AmbushBlips,
        named_rules.Cache,
        named_rules.CallOff,
        named_rules.DeployAnywhere,
        named_rules.DeployBrayden,
        named_rules.DeployOneSquadEach,
        named_rules.Jettison,
        named_rules.Lair,
        named_rules.Leader,
        named_rules.SecureAll,
        named_rules.SecureEntries,
        named_rules.SecureNearest,
        named_rules.Solo,
        named_rules.SoloAmbush,
        named_rules.StartApart,
        named_rules.StartSecured,
        named_rules.TeleportOut,
        named_rules.WreckControls,
    )
}
"""The rules whose figures the engine reads."""

RESTATED = frozenset(
    {
        # The sides, the board or the arrivals hold what these say.
        *("force", "reinforcements", "enter", "no-ambush", "no-securing"),
        *("deploy-corridors", "deploy-fixed", "deploy-marked", "advanced-game"),
        *("blip-pool", "carry-supplies", "dropped", "teleport-in", "transport", "preview"),
        # These explain a rule that the engine has.
        *("securing-entries", "teleporting", "decks"),
        *("twist", "how-to-work", "how-to-carry"),
        *("solo-ambush-timing", "solo-reinforce", "solo-convert", "solo-move"),
        # It says who plays, and changes no rule.
        "learner",
        # The timer is not modelled.
        "commander-watching",
    }
)
FEATURES = frozenset(
    {"crate", "rubble", "bulkhead", "cryo-tank", "chute", "ladder", "pitfall"}
    | {"cache", "controls", "leader", "blip", "generator"}
    | {"twist-vent", "twist-hazard", "twist-switch"}
)
ARMY_RULES = frozenset(
    {"command-points", "light-footed", "terminus", "crack-terminus", "flanked", "blips"}
    | {"fire", "reloading", "grenades"}
    | {"answer-first", "brief-overwatch", "guard", "solid-blips", "second-draw", "broodlord"}
    | {"sustained-overwatch", "burning-squares", "hot-reload", "psi-after-dice"}
)
ENEMY_GOALS = (Destroy, Kill, Last, Leave, Reach, WipeOut)


def lacking(mission: Mission) -> str | None:
    """The first army, rule or wargear of a mission that cannot be simulated, or None."""
    return next(_lacks(mission), None)


def _lacks(mission: Mission) -> Iterator[str]:
    marines, enemy, *others = mission.sides
    if others:
        yield "a third side"
    if marines.blips or (marines.command is None and not mission.named(named_rules.Learner)):
        yield f"the army {marines.army_name}"
    if not enemy.blips or enemy.command is not None:
        yield f"the army {enemy.army_name}"
    for side in (enemy, marines):
        yield from _lacks_for(mission, side)
    if not marines.models:
        yield "a mission whose squads are not yet chosen"
    if any(each.side == marines.id and each.at == "entries" for each in mission.arrivals):
        yield "Marines who start off the board"
    yield from (f"the rule '{rule.name}'" for rule in mission.rules if not _is_known(rule))
    if not mission.victory:
        yield "a victory that is stated only in words, with no `victory` list"
    for condition in mission.victory:
        if not _can_judge(condition, enemy, mission.board):
            yield f"the victory condition '{when(condition)}' for this side"
    yield from _lacks_on_board(mission)


def _can_judge(condition: Condition, enemy: Side, board: Board) -> bool:
    if condition.side == enemy.id:
        return isinstance(condition, ENEMY_GOALS)
    return not isinstance(condition, Carry) or is_played_carry(condition, board)


def _lacks_for(mission: Mission, side: Side) -> Iterator[str]:
    troops = mission.troops.get(side.id)
    kinds = [(model.profile, model.wargear) for model in side.models]
    if not troops or not all(troops.profile(*kind) for kind in kinds):
        yield f"the figures of the {side.army_name}, whose pack is not here"
        return
    if side.blips:
        broods = [side.blips.contents.get(face, ()) for face in side.blips.cup]
        present = {kind for each in broods for brood in each for kind in brood}
        if not broods or not all(broods) or not all(map(troops.profile, present)):
            yield f"what the blips of the {side.army_name} turn into"
        if troops.weapons:
            yield f"the army {side.army_name}, whose models carry weapons"
    for weapon in troops.weapons.values():
        if set(weapon.rules) - ARMY_RULES or any("bio" in m.traits for m in weapon.modes.values()):
            yield f"the wargear '{weapon.name}'"
    for profile in troops.profiles:
        if profile.large or set(profile.rules) - ARMY_RULES:
            yield f"the model '{profile.title}'"
    for rule in troops.rules:
        if rule not in ARMY_RULES:
            yield f"the rule '{rule}' of the army {side.army_name}"


def _is_known(rule: Rule) -> bool:
    if rule.name in PLAYED:
        return rule.typed(PLAYED[rule.name]) is not None
    if rule.topic in ("objective", "victory"):
        return True  # It puts the victory list in words.
    is_flag = rule.typed(named_rules.CampaignFlag) is not None
    return rule.name in RESTATED or rule.name in FEATURES or is_flag


def _lacks_on_board(mission: Mission) -> Iterator[str]:
    board = mission.board
    goals = {goal.features for goal in mission.victory if isinstance(goal, Destroy)}
    # These are only marks, whose rules come with the goal that names them.
    errands = {goal.features for goal in mission.victory if isinstance(goal, Work)}
    errands |= {goal.prize for goal in mission.victory if isinstance(goal, Carry)}
    for feature in board.features:
        terrain = mission.terrain.get(feature.kind)
        if not terrain or feature.kind not in FEATURES | errands:
            yield f"the feature '{feature.kind}'"
        elif feature.kind in goals and not terrain.attacked_as:
            yield f"a way to destroy the feature '{feature.kind}'"
    yield from (f"a {door.kind} door" for door in board.doors if door.kind != "door")
    if board.style != "hulk":
        yield f"a {board.style} ship"
    if len(board.floor) > MOST_SQUARES:
        yield f"a board of more than {MOST_SQUARES:,} squares"
