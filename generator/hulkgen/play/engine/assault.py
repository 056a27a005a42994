"""Close assault, against models, doors and features."""

from hulkgen.forces.odds import should_parry
from hulkgen.forces.profiles import Roll
from hulkgen.missions.rules.named import WreckControls
from hulkgen.play.actions import Assault, Cut, Prime
from hulkgen.play.engine.blasts import burst_over, mark, set_off
from hulkgen.play.engine.hits import Volley
from hulkgen.play.engine.match import Match, require
from hulkgen.play.ground import OFF
from hulkgen.play.pieces import Piece

BREAKS_ON = 6
PRONE_PENALTY = 1
FRONT, SIDE = 0, 1


def assault(match: Match, action: Assault) -> None:
    attacker, at, ground = action.piece, action.at, match.ground
    require(not attacker.is_blip and attacker.square != OFF, attacker, "cannot attack")
    hole = ground.holes.get(attacker.square)
    through_hole = hole is not None and hole.to == at and not attacker.is_marine
    is_ahead = ground.beside[attacker.square][2 * attacker.facing] == at != OFF
    defender = match.position.at[at]
    if defender and defender is not attacker:
        require(is_ahead or through_hole, attacker, "must attack straight ahead")
        require(defender.is_marine != attacker.is_marine, attacker, "cannot attack a friend")
        require(not defender.is_blip, attacker, "cannot attack a blip")
        match.pay(attacker, attacker.kind.assault)
        _fight(match, attacker, defender, through_hole)
    else:
        _batter(match, attacker, at, is_ahead)


def _fight(match: Match, attacker: Piece, defender: Piece, through_hole: bool) -> None:
    at = defender.square
    side = SIDE if through_hole else (attacker.facing + 2 - defender.facing) % 4
    faces = side == FRONT and not defender.prone
    defender.overwatch, defender.target = False, None
    if _overloads(match, defender, attacker):
        return
    attack = attacker.kind.rolls[FRONT]
    defence = defender.kind.rolls[SIDE if defender.prone else side]
    if attacker.is_marine:
        psi = _spend_psi(match, attacker, defender)
    else:
        psi = _spend_psi(match, defender, attacker) if faces else 0
    lead = attack.bonus - defence.bonus + (psi if attacker.is_marine else -psi)
    if defender.prone:
        lead += PRONE_PENALTY
    dice, against = match.roll(attack.dice), match.roll(defence.dice)
    _parry(match, attack, dice, against, lead)
    _parry(match, defence, against, dice, -lead)
    event = match.log(
        "assault", who=attacker.id, at=at, dice=dice, against=against, ap=attacker.kind.assault
    )
    if psi:
        event["psi"] = psi
    margin = max(dice, default=0) + lead - max(against, default=0)
    if margin > 0:
        _defeat(match, defender, attacker)
    elif margin < 0 and faces:
        _defeat(match, attacker, defender)
    elif not through_hole:
        _face_attacker(match, defender, attacker, has_won=margin < 0)


def _overloads(match: Match, defender: Piece, attacker: Piece) -> bool:
    """Against an attacker that he can see, a Marine may set off his hammer before the dice."""
    blast = defender.kind.overload
    if not (blast and match.position.sees(defender) >> attacker.square & 1):
        return False
    if not match.marine_player.overloads(defender, attacker):
        return False
    ap = attacker.kind.assault
    match.log("assault", who=attacker.id, at=defender.square, dice=[], against=[], ap=ap)
    set_off(match, defender, blast, 0)
    return True


def _spend_psi(match: Match, marine: Piece, enemy: Piece | None) -> int:
    if not (marine.psi and marine.kind.channels_psi):
        return 0
    spent = match.marine_player.psi_to_spend(marine, enemy)
    require(0 <= spent <= marine.psi, marine, "has too few psi points")
    marine.psi -= spent
    return spent


def _parry(match: Match, roll: Roll, ours: list[int], theirs: list[int], lead: int) -> None:
    """Have the foe roll his best die again, while that gains more than it risks."""
    for left in range(roll.parries, 0, -1):
        if not (ours and theirs and should_parry((max(ours),), tuple(sorted(theirs)), lead, left)):
            return
        theirs[theirs.index(max(theirs))] = match.d6()


def _face_attacker(match: Match, defender: Piece, attacker: Piece, has_won: bool) -> None:
    facing = (attacker.facing + 2) % 4
    if defender.prone and has_won:
        defender.prone, defender.facing = False, facing
        match.log("stand", who=defender.id, facing=facing, ap=0)
    elif not defender.prone and defender.facing != facing:
        defender.facing = facing
        match.log("move", who=defender.id, to=defender.square, facing=facing, ap=0, how="face")


def _defeat(match: Match, loser: Piece, winner: Piece) -> None:
    square, grenade = loser.square, loser.kind.grenade
    match.kill(loser, winner)
    if not (loser.primed and grenade):
        return
    volley = Volley(match, grenade.mode, loser)
    match.log("explode", who=loser.id, dice=volley.dice)
    if not grenade.mode.fills_section:
        volley.strike(winner.square)
        return
    match.kill(winner)
    burst_over(volley, match.ground.section[square])
    if grenade.mode.leaves:
        mark(match, grenade.mode.leaves, match.ground.section[square])


def _batter(match: Match, attacker: Piece, at: int, is_ahead: bool) -> None:
    """Controls are on a wall, so they can be attacked from their own square too."""
    position, score = match.position, BREAKS_ON
    if position.features.get(at) == "controls":
        rule = match.setup.mission.named(WreckControls)
        require(not rule or position.jettisoned, attacker, "must wait for the jettison")
        require(is_ahead or at == attacker.square, attacker, "cannot reach the controls")
        score = rule.score if rule else score
    else:
        require(is_ahead and position.target_at(at), attacker, "has nothing to attack")
    match.pay(attacker, attacker.kind.assault)
    roll, psi = attacker.kind.rolls[FRONT], _spend_psi(match, attacker, None)
    dice = match.roll(roll.dice)
    ap = attacker.kind.assault
    event = match.log("assault", who=attacker.id, at=at, dice=dice, against=[], ap=ap)
    if psi:
        event["psi"] = psi
    if max(dice, default=0) + roll.bonus + psi >= score:
        match.destroy(at)


def cut(match: Match, action: Cut) -> None:
    marine = action.piece
    at = match.ground.beside[marine.square][2 * marine.facing]
    cost = None
    if at != OFF and match.position.barriers >> at & 1:
        cost = marine.kind.cuts.get(match.position.target_at(at))
    require(cost is not None, marine, "has nothing to cut")
    assert cost is not None
    match.pay(marine, cost)
    match.log("cut", who=marine.id, at=at, ap=cost)
    match.destroy(at)


def prime(match: Match, action: Prime) -> None:
    marine = action.piece
    require(marine.kind.grenade and not marine.primed, marine, "has no grenade to prime")
    match.pay(marine, marine.kind.prime)
    marine.primed = True
    match.log("prime", who=marine.id, ap=marine.kind.prime)
