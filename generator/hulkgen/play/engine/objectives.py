"""The actions that missions add: securing, leaving, the jettison and the cache."""

from hulkgen.missions.rules.named import Cache
from hulkgen.missions.rules.victory import Destroy, first_of
from hulkgen.play.actions import Jettison, Leave, TakeReload, Teleport
from hulkgen.play.engine.match import GameOver, Match, require
from hulkgen.play.ground import OFF
from hulkgen.play.pieces import Piece

CHUTE_AP = 1


def secure_entries(match: Match, marine: Piece) -> None:
    """Secure each entry that he stands on, or is next to and sees with no foe on it."""
    position, ground = match.position, match.ground
    if not (ground.around[marine.square] | 1 << marine.square) & match.setup.entry_squares:
        return
    for entry, gate in match.setup.entries.items():
        if gate.square != marine.square and not ground.around[marine.square] >> gate.square & 1:
            continue
        held = position.at[gate.square]
        if entry in position.secured or (held and not held.is_marine):
            continue
        if held is marine or position.sees(marine) >> gate.square & 1:
            secure(match, entry)


def secure(match: Match, entry: str) -> None:
    match.position.secured.add(entry)
    match.position.changes += 1
    match.must_judge = True
    match.log("secure", entry=entry)
    for piece in match.position.waiting_at(entry):
        if piece.is_blip:
            match.cup.turn_over(piece)
        match.remove(piece, "secured")


def sound_alarm(match: Match) -> None:
    """At the first sight of what they came to destroy, the Marines may find that they are late."""
    setup, position = match.setup, match.position
    goal = first_of(setup.mission.victory, Destroy)
    if not (setup.alarm and goal and position.seen() & setup.squares_of(goal.features)):
        return
    match.alarm_rolled = True
    if match.roll_for("alarm") < setup.alarm.squads:
        raise GameOver(setup.enemy.id, "alarm")


def teleport(match: Match, action: Teleport) -> None:
    marine, position, rule = action.piece, match.position, match.setup.teleport
    require(marine.is_marine and match.marines_turn, marine, "cannot teleport now")
    require(match.setup.teleport_squares() >> marine.square & 1, marine, "cannot teleport here")
    assert rule
    require(position.models_placed >= rule.after_models, marine, "cannot teleport yet")
    require(position.teleported_this_turn < rule.a_turn, marine, "must wait for another turn")
    match.pay(marine, rule.ap)
    position.teleported_this_turn += 1
    position.marines_out += 1
    match.remove(marine, "left", ap=rule.ap)


def leave(match: Match, action: Leave) -> None:
    piece, position, setup = action.piece, match.position, match.setup
    require(not piece.is_blip and piece.square != OFF, piece, "cannot leave")
    if setup.features.get(piece.square) == "chute" and piece.is_marine:
        require(piece.square not in position.features, piece, "must first destroy the hatch")
        match.pay(piece, CHUTE_AP)
        match.remove(piece, "left", ap=CHUTE_AP)  # He is safe, but has used no exit.
        return
    side = setup.marines if piece.is_marine else setup.enemy
    ways = [gate.outward for gate in setup.exits(side.id) if gate.square == piece.square]
    require(ways, piece, "is not at an exit")
    is_forward = ways[0] in (None, piece.facing)
    require(is_forward or ways[0] == (piece.facing + 2) % 4, piece, "cannot leave sideways")
    cost = piece.kind.forward if is_forward else piece.kind.back
    match.pay(piece, cost)
    if piece.is_marine:
        position.marines_out += 1
    else:
        position.enemies_out += 1
    match.remove(piece, "left", ap=cost)


def jettison(match: Match, action: Jettison) -> None:
    marine, rule = action.piece, match.setup.jettison
    require(rule and marine.is_marine and not match.position.jettisoned, marine, "cannot jettison")
    require(match.setup.zones("objective") >> marine.square & 1, marine, "is not on the bridge")
    assert rule
    match.pay(marine, rule.ap)
    match.position.jettisoned = match.must_judge = True
    match.log("jettison", who=marine.id, ap=rule.ap)


def take_reload(match: Match, action: TakeReload) -> None:
    """He carries it if he has room, and otherwise loads it."""
    marine, weapon = action.piece, action.weapon_id
    rule = match.setup.mission.named(Cache)
    ahead = match.ground.beside[marine.square][2 * marine.facing]
    require(rule and match.position.features.get(ahead) == "cache", marine, "faces no cache")
    assert rule
    require(weapon in marine.loaded and weapon in rule.spare_loads, marine, "finds nothing to take")
    match.pay(marine, rule.ap)
    if marine.reloads[weapon] < rule.spare_loads[weapon]:
        marine.reloads[weapon] += 1
    else:
        marine.loaded[weapon] = marine.load_of(weapon)
    match.log("take", who=marine.id, ap=rule.ap)
