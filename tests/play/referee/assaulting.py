"""Close assault, and cutting through a door."""

from .acting import act, provoke, watchers
from .geometry import COMPASS, offset
from .shooting import check_dice
from .table import require, square_of

BREAKS_A_DOOR = 6


def assault(table, event):
    at = square_of(event["at"])
    attacker = act(table, event, table.piece(event).costs["assault"])
    require(not attacker.is_blip, "a blip cannot attack")
    is_vertical = at[2] != attacker.square[2]
    if is_vertical:
        require(attacker.side == table.them, "only Genestealers attack between decks")
        require(at in table.holes(attacker.square), "there is no hole between these squares")
    elif (at, table.features.get(at)) != (attacker.square, "controls"):  # They are on its wall.
        require(offset(attacker.square, attacker.facing, at) == (1, 0), "it is not straight ahead")
    seen_by = watchers(table, attacker)
    if not event["dice"] and table.events[table.at + 1]["do"] == "overload":
        return  # The defender sets off his hammer before any dice are rolled.
    if (defender := table.piece_at(at)) not in (None, attacker):
        _fight(table, attacker, defender, event, is_vertical)
    else:
        _batter(table, attacker, at, event)
    if attacker.side == table.side:
        provoke(table, attacker, seen_by)


def _score(dice, roll):
    lowest = min(dice) if roll.get("adds_lowest") and len(dice) > 1 else 0
    return max(dice) + lowest + roll.get("bonus", 0)


def _batter(table, attacker, at, event):
    require(table.thing_at(at), "there is nothing there to attack")
    roll, needed = attacker.profile["front"], BREAKS_A_DOOR
    if table.features.get(at) == "controls" and "wreck-controls" in table.rules:
        require(table.count["jettison"], "the controls can be attacked only after the jettison")
        needed = table.rules["wreck-controls"]["score"]
    check_dice(event["dice"], roll["dice"])
    check_dice(event["against"], 0)
    if _score(event["dice"], roll) + _psi(table, attacker, event) >= needed:
        table.due["destroy", at] += 1


def _fight(table, attacker, defender, event, is_vertical):
    require(defender.side in table.foes_of(attacker.side), "it attacks its own side")
    require(not defender.is_blip, "a blip is turned over before it fights")
    ahead, right = offset(defender.square, defender.facing, attacker.square)
    side = {1: "front", 0: "side", -1: "rear"}[ahead]
    if right < 0 and "left" in defender.profile:
        side = "left"
    attack, defence = attacker.profile["front"], defender.profile[side]
    check_dice(event["dice"], attack["dice"])
    check_dice(event["against"], defence["dice"])
    marine, enemy = (attacker, defender) if attacker.side == table.us else (defender, attacker)
    psi = _psi(table, marine, event)
    require(not psi or marine is attacker or side == "front", "psi needs him to face his foe")
    require(defender.guard or "guard" not in event, "only a defender on guard rolls again")
    lead = _score(event["dice"], attack) - _score(event["against"], defence) + defender.prone
    lead += psi if marine is attacker else -psi
    lead += table.sway("assault", "bonus", attacker.side)
    lead -= table.sway("assault", "bonus", defender.side)
    defender.overwatch, defender.misses = False, (None, 0)
    can_strike_back = side == "front" and not defender.prone and not is_vertical
    loser = defender if lead > 0 else attacker if lead < 0 and can_strike_back else None
    if loser:
        table.due["killed", loser.id] += 1
    if loser is marine and marine.primed:
        _terminus(table, marine, enemy)
    if lead <= 0:
        _survive(table, defender, attacker, lead, is_vertical)


def _terminus(table, marine, enemy):
    marine.foe = enemy
    table.due["terminus", marine.id] += 1
    if "crack-terminus" not in table.rules_of(marine.side):
        table.due["killed", enemy.id] += 1


def _survive(table, defender, attacker, lead, is_vertical):
    if defender.prone:
        if lead < 0:
            table.allowed.add(("stand", defender.id))
    elif is_vertical:
        table.allowed.add(("pushed", defender.id))
    else:
        way = next(f for f in COMPASS if offset(defender.square, f, attacker.square) == (1, 0))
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
