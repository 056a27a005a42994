"""Whether the engine knows every rule of a mission. It leaves out only psychic cards."""

from collections.abc import Iterator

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
MOST_SIDES = 4

PLAYED: dict[str, type[named_rules.Named]] = {
    rule.name(): rule
    for rule in (
        named_rules.Alarm,
        named_rules.Ambush,
        named_rules.AmbushBlips,
        named_rules.Cache,
        named_rules.DeployGuard,
        named_rules.DeployScattered,
        named_rules.DeploySeventeen,
        named_rules.EnterSixATurn,
        named_rules.Generators,
        named_rules.HotCannons,
        named_rules.LockedDoors,
        named_rules.NoWaiting,
        named_rules.Retreat,
        named_rules.RunTheGauntlet,
        named_rules.SearchRooms,
        named_rules.SearchTrack,
        named_rules.SoulPrice,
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
        *("arrive-late", "arrival-turns", "turn-order", "choose-entries", "entry-points"),
        *("deploy-split", "deploy-leaders-apart", "deploy-a-squad-in-each", "deploy-in-every-room"),
        # These explain a rule that the engine has.
        *("fire", "idols", "carry-relic", "hive", "sphincter"),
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
    | {"cache", "controls", "leader", "blip", "generator", "idol", "acid-cell"}
    | {"twist-vent", "twist-hazard", "twist-switch"}
)
ARMY_RULES = frozenset(
    {"command-points", "light-footed", "terminus", "crack-terminus", "flanked", "blips"}
    | {"fire", "reloading", "grenades"}
    | {"answer-first", "brief-overwatch", "guard", "solid-blips", "second-draw", "broodlord"}
    | {"sustained-overwatch", "burning-squares", "hot-reload", "psi-after-dice"}
    # The engine's `Special` has these.
    | {f"{army}-turn" for army in ("marine", "ork", "necron", "dark-eldar", "harlequin")}
    | {"hybrid-turn", "tyranid-turn", "surrounded", "terror", "power-field", "proximity-grenades"}
    | {"blind-grenades", "cyclone", "dreadnought", "nemesis", "rapid-fire", "tarantula", "volley"}
    | {"ghostly", "gruesome", "nightmare-shroud", "pariah", "phase-shift", "resurrection-orb"}
    | {"self-repair", "skimmer", "veil-of-darkness"}
    | {"cheering-on", "gretchin-bomb", "looting", "ork-blips"}
    | {"blistering-speed", "combat-drugs", "death-step", "deathdance", "defensive-stance"}
    | {"domino-field", "fleet-of-foot", "flip-belts", "gladiator", "harlequins-kiss"}
    | {"phase-field", "solo-action", "soulless", "splinter-jams"}
    | {"carnifex", "gaunt-leap", "hive-mind", "lash-whip", "lictor", "patriarch", "squigs"}
    | {"sweeping-blows", "sword-arm"}
    # A profile's `side_command` holds what these say.
    | {"hybrid-brood", "hive-tyrant"}
)
CARD_RULES = frozenset(
    {"psychic-blast", "magus", "zoanthrope", "zoanthrope-powers", "force-claw", "force-spear"}
    | {"weirdboy", "brain-bursta", "waaagh"}
)
"""These need the Psychic Attack Cards, whose deck we lack. The rest of a mission is played."""
FORMER_RULES = frozenset(
    {"barbed-strangler", "bioplasma", "combi-flamer", "deathspitter", "dread-mask", "needler"}
    | {"harlequin-plasma-pistol", "heavy-plasma-gun", "hellfire-shell", "kombi-launcher"}
    | {"mounted-plasma", "plasma-gun", "plasma-pistol", "shokk-attack-gun", "spike-rifle"}
    | {"strangleweb", "tanglefoot-grenades", "twin-heavy-bolters", "venom-cannon"}
    | {"vortex-grenades"}
)
"""Release 0.3 saved each of these weapons' words as a rule. Their figures now hold it all."""
BROOD_GOALS = (Destroy, Kill, Last, Leave, Reach, WipeOut)
DOORS = ("door", "sphincter")


def lacking(mission: Mission) -> str | None:
    """The first army, rule or wargear of a mission that cannot be simulated, or None."""
    return next(_lacks(mission), None)


def _lacks(mission: Mission) -> Iterator[str]:
    if mission.sides[0].blips:
        yield f"the {mission.sides[0].army_name} as the first side"
    if len(mission.sides) > MOST_SIDES:
        yield f"more than {MOST_SIDES} sides"
    for side in mission.sides:
        yield from _lacks_for(mission, side)
        if not side.models and not side.blips:
            yield "a mission whose squads are not yet chosen"
    yield from (f"the rule '{rule.name}'" for rule in mission.rules if not _is_known(rule))
    if not mission.victory:
        yield "a victory that is stated only in words, with no `victory` list"
    for condition in mission.victory:
        if not _can_judge(condition, mission):
            yield f"the victory condition '{when(condition)}' for this side"
    yield from _lacks_on_board(mission)


def _can_judge(condition: Condition, mission: Mission) -> bool:
    if any(side.blips for side in mission.sides if side.id == condition.side):
        return isinstance(condition, BROOD_GOALS)
    is_a_book = mission.named(named_rules.SearchTrack) is not None
    return (
        not isinstance(condition, Carry) or is_a_book or is_played_carry(condition, mission.board)
    )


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
    for weapon in troops.weapons.values():
        if set(weapon.rules) - ARMY_RULES - CARD_RULES - FORMER_RULES:
            yield f"the wargear '{weapon.name}'"
    for profile in troops.profiles:
        if set(profile.rules) - ARMY_RULES - CARD_RULES:
            yield f"the model '{profile.title}'"
    for rule in troops.rules:
        if rule not in ARMY_RULES | CARD_RULES:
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
    goals = {it.features for it in mission.victory if isinstance(it, Destroy) and not it.draw}
    # These are only marks, whose rules come with the goal that names them.
    errands = {goal.features for goal in mission.victory if isinstance(goal, Work)}
    errands |= {goal.prize for goal in mission.victory if isinstance(goal, Carry)}
    for feature in board.features:
        terrain = mission.terrain.get(feature.kind)
        if not terrain or feature.kind not in FEATURES | errands:
            yield f"the feature '{feature.kind}'"
        elif feature.kind in goals and not terrain.attacked_as and feature.kind != "idol":
            yield f"a way to destroy the feature '{feature.kind}'"
    doors = (*DOORS, "locked") if mission.named(named_rules.LockedDoors) else DOORS
    yield from (f"a {door.kind} door" for door in board.doors if door.kind not in doors)
    if len(board.floor) > MOST_SQUARES:
        yield f"a board of more than {MOST_SQUARES:,} squares"
