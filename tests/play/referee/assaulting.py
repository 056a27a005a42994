"""Close assault, and cutting through a door."""

from . import armies
from .acting import act, provoke, watchers
from .geometry import COMPASS, offset, step_from, turned
from .hits import check_dice
from .table import require, square_of

BREAKS_A_DOOR = 6
HELPLESS = 7
SWORD_ARM = {"dice": 1, "bonus": 1}
SIDES = ("front", "side", "rear", "left")


def assault(table, event):
    attacker, at = table.piece(event), square_of(event["at"])
    if table.due["free", attacker.id]:
        table.settle("free", attacker.id)
    else:
        act(table, event, attacker.costs["assault"])
    require(not attacker.is_blip, "a blip cannot attack")
    is_vertical = at[2] != attacker.square[2]
    if is_vertical:
        require(not attacker.model, "only Genestealers attack between decks")
        require(at in table.holes(attacker.square), "there is no hole between these squares")
    elif (at, table.features.get(at)) != (attacker.square, "controls"):  # They are on its wall.
        require(table.faces(attacker, at), "it is not straight ahead")
    seen_by = watchers(table, attacker)
    if not event["dice"] and table.events[table.at + 1]["do"] == "overload":
        return  # The defender sets off his hammer or his bomb before any dice are rolled.
    if (defender := table.piece_at(at)) not in (None, attacker) and defender.kind != "gun":
        _fight(table, attacker, defender, event, is_vertical)
    else:
        _batter(table, attacker, at, event)
    attacker.blow = 0
    is_flung = (
        event["ap"] == 0 and not attacker.dancing
    )  # It is part of the Shokk Attack Gun's shot.
    if attacker.side == table.side and not is_flung:
        provoke(table, attacker, seen_by)


def _score(dice, roll):
    lowest = min(dice) if roll.get("adds_lowest") and len(dice) > 1 else 0
    return max(dice, default=0) + lowest + roll.get("bonus", 0)


def _batter(table, attacker, at, event):
    gun = table.piece_at(at) if at != attacker.square else None
    require(gun or table.thing_at(at), "there is nothing there to attack")
    attacker.attacked = None
    roll, needed = attacker.profile["front"], BREAKS_A_DOOR
    if table.features.get(at) == "controls" and "wreck-controls" in table.rules:
        require(table.count["jettison"], "the controls can be attacked only after the jettison")
        needed = table.rules["wreck-controls"]["score"]
    check_dice(event["dice"], roll["dice"])
    check_dice(event["against"], 0)
    if _score(event["dice"], roll) + _psi(table, attacker, event) >= needed:
        table.due[("killed", gun.id) if gun else ("destroy", at)] += 1


def _way_to(attacker, at):
    """The facing with which a defender on a square would meet him."""
    ways = (way for way in COMPASS if step_from(attacker.square, way) == at)
    return turned(next(ways, attacker.facing), 2)


def _defence(defender, side):
    if side == "left" and defender.has_rule("sword-arm"):
        return SWORD_ARM
    return defender.profile.get(side, defender.profile["side"])


def _fight(table, attacker, defender, event, is_vertical):
    require(defender.side in table.foes_of(attacker.side), "it attacks its own side")
    require(not defender.is_blip, "a blip is turned over before it fights")
    way = _way_to(attacker, square_of(event["at"]))
    side = next(SIDES[n] for n in range(4) if turned(defender.facing, n) == way)
    require(side == "front" or not armies.turns_to_face(defender), "it turns before the dice")
    side = "side" if is_vertical or defender.prone else side
    reach = ("front", "side", "left") if defender.has_rule("sweeping-blows") else ("front",)
    can_strike_back = side in reach and not defender.prone and not is_vertical
    attack, defence = attacker.profile["front"], _defence(defender, side)
    bonus = attacker.blow + armies.assault_bonus(table, attacker, defender, attacks=True)
    bonus -= armies.assault_bonus(table, defender, attacker, attacks=False)
    if score := defender.profile.get("fends") or (defender.webbed and HELPLESS):
        attack, defence, bonus, can_strike_back = {"dice": 0, "bonus": score}, {"dice": 1}, 0, False
    spent = _psi_spent(table, attacker, defender, event, can_strike_back)
    bonus += spent[attacker] - spent[defender] + defender.prone
    require(defender.guard or "guard" not in event, "only a defender on guard rolls again")

    def margin(roll):
        check_dice(roll["dice"], attack["dice"])
        check_dice(roll["against"], defence["dice"])
        lead = bonus + attack.get("bonus", 0) - defence.get("bonus", 0)
        require(roll.get("lead", lead) == lead, f"the attacker's bonuses lead by {lead}")
        return _score(roll["dice"], attack) - _score(roll["against"], defence) + bonus

    lead = margin(event)
    defender.overwatch, defender.misses, attacker.attacked = False, (None, 0), defender
    if "solo" in attacker.this_turn:
        attacker.misses_a_turn, table.count["unfought solo", attacker.side] = False, 0
    table.tied = (attacker, defender) if lead == 0 else ()
    if lead > 0:
        _win(table, attacker, defender, spent[attacker], lambda roll: margin(roll) > 0)
    elif lead < 0 and can_strike_back:
        _win(table, defender, attacker, spent[defender], lambda roll: margin(roll) < 0)
    else:
        _survive(table, defender, way, lead, is_vertical)
    for piece, foe in (table.tied, table.tied[::-1]) if table.tied else ():
        if table.plays_by(piece, "lash-whip"):
            table.knock_down(foe)
        fires = piece is defender and not piece.prone and not table.due["prone", piece.id]
        table.due["free", piece.id] += fires and table.plays_by(piece, "nemesis")
        armies.cyclone_is_shaken(table, piece)


def _psi_spent(table, attacker, defender, event, is_faced):
    if "psi_against" in event:
        spent = {attacker: event["psi"], defender: event["psi_against"]}
    else:  # The lead says whose they are, where both could have spent them.
        spender = (
            attacker
            if attacker.psi and not (defender.psi and event.get("lead", 0) < 0)
            else defender
        )
        spent = {attacker: 0, defender: 0, spender: event.get("psi", 0)}
    require(is_faced or not spent[defender], "psi needs him to face his foe")
    for piece, foe in ((attacker, defender), (defender, attacker)):
        require(not (spent[piece] and foe.has_rule("pariah")), "no psi works on a Pariah")
        _psi(table, piece, {"psi": spent[piece]})
    return spent


def _win(table, winner, loser, psi, wins_again):
    if table.plays_by(loser, "phase-shift") and not psi and not winner.is_named_by("phase-shift"):
        table.due["rematch", loser.id] += 1
        table.rematch = winner, wins_again
    else:
        _defeat(table, winner, loser)


def rematch(table, event):
    loser, (winner, wins_again) = table.piece(event), table.rematch or (None, None)
    table.settle("rematch", loser.id)
    require(event["dies"] == wins_again(event), "the dice say otherwise")
    if event["dies"]:
        _defeat(table, winner, loser)


def _defeat(table, winner, loser):
    table.kill(loser, {"wrecks"} if winner.is_named_by("self-repair") else ())
    if loser.primed:
        _terminus(table, loser, winner)
    if table.plays_by(winner, "harlequins-kiss") and not winner.stuck:
        table.due["kiss roll", winner.id] += 1
    winner.ap *= not winner.has_rule("squigs")
    if winner.side == table.side and winner.has_rule("death-step"):
        winner.free_step = loser.square
    if winner.side == table.side and winner.dancing:
        table.allowed.add(("dance", winner.id, loser.square))


def _terminus(table, marine, enemy):
    marine.foe = enemy
    table.due["terminus", marine.id] += 1
    if "crack-terminus" not in table.rules_of(marine.side):
        table.kill(enemy)


def _survive(table, defender, way, lead, is_vertical):
    if defender.prone:
        if lead < 0:
            table.allowed.add(("stand", defender.id))
    elif is_vertical:
        table.allowed.add(("pushed", defender.id))
    else:
        table.allowed.add(("face", defender.id, way))


def _psi(table, marine, event):
    spent = event.get("psi", 0)
    if spent:
        gear = marine.gear.values()
        require(any(weapon.get("channels_psi") for weapon in gear), "he has no force weapon")
        require(0 < spent <= marine.psi, "he has too few psi points")
        marine.psi -= spent
    return spent


def cut(table, event):
    marine, at = table.piece(event), square_of(event["at"])
    gear = [weapon.get("cuts", {}) for weapon in marine.gear.values()]
    thing = table.thing_at(at)
    cost = next((cuts.get(thing, cuts.get("door")) for cuts in gear if cuts), None)
    require(thing and cost is not None, "he has nothing that cuts that")
    require(offset(marine.square, marine.facing, at) == (1, 0), "it is not straight ahead")
    act(table, event, cost)
    table.due["destroy", at] += 1
