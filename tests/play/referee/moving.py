"""Steps, turns, doors, and the ways between decks."""

from . import armies, devices, reserves
from .acting import act, provoke, watchers
from .geometry import (
    beside,
    block,
    corner_squares,
    distance,
    is_within,
    offset,
    quarter_turns,
    step_from,
)
from .table import require, square_of


def move(table, event):
    piece, to = table.piece(event), square_of(event["to"])
    require((event["facing"] is None) == piece.is_blip, "models have a facing, and blips have none")
    seen_by = watchers(table, piece)
    if how := event.get("how"):
        SPECIAL[how](table, piece, event, to)
    elif piece.square is None:
        _come_on(table, piece, event, to)
    elif piece.gun:
        devices.push_gun(table, piece, event, to)
    elif to == piece.square:
        _turn(table, piece, event)
    else:
        _step(table, piece, event, to)
    has_moved = to != piece.square
    if has_moved and piece.square and how in (None, *LEAPS):
        reserves.check_it_is_not_barred(table, piece, to)
    piece.square, piece.facing = to, event["facing"]
    if piece.kind == "blip":
        require(not table.is_seen(to), "a blip never steps into sight")
        require(not table.is_next_to_a_marine(to), "a blip never steps next to a Marine")
    if piece.side == table.side and (event["ap"] or (has_moved and how in (None, "dance"))):
        provoke(table, piece, seen_by)
    if has_moved and how in (None, *LEAPS):
        devices.trip_mines(table, piece)
        table.due["destroy", to] += piece.has_rule("squigs") and table.features.get(to) == "rubble"
    if piece.model and has_moved:
        piece.misses = (None, 0)
        _arrive(table, piece, event)


def _come_on(table, piece, event, to):
    require(to == reserves.way_on(table, piece), "it comes on at its own entry")
    require(not piece.must_wait, "a new blip waits a turn if a Marine is within 6 squares")
    require(table.is_free(to), "the entry's square is not free")
    door_ap = (
        piece.costs["door"]
        if table.events[table.at - 1].get("at") == event["to"] and piece.model
        else 0
    )
    act(table, event, 1 + door_ap + table.rubble_ap(piece, [to]))
    table.count["models placed"] += piece.side == table.them and not piece.is_blip


def _turn(table, piece, event):
    require(not piece.is_blip, "a blip has no facing to change")
    quarters = quarter_turns(piece.facing, event["facing"])
    require(quarters, "a move must change the square or the facing")
    cost = piece.costs["turn" if quarters == 1 else "about"]
    if piece.side != table.side:
        cost = max(cost, quarters)
    if piece.turned_free:  # A free turn is never taken twice running.
        cost = max(cost, 1)
    act(table, event, cost).turned_free = not cost


def _step(table, piece, event, to):
    here = piece.square
    require(is_within(1, here, to), "a step is to a square next to this one")
    room = block(to) if piece.is_large else [to]
    require(not any(map(table.is_solid, room)), "a wall, a shut door or a feature is in the way")
    require(table.has_room(piece, room), "one model a square")
    require(table.marks.get(to) != "melt", "a melta-bomb blocks its square")
    in_the_same_fire = table.marks.get(here) == "flames" and to in table.section[here]
    require(table.marks.get(to) != "flames" or in_the_same_fire, "flames block movement")
    if here[0] != to[0] and here[1] != to[1] and not piece.is_large:
        is_barred = all(table.is_solid(s) or table.piece_at(s) for s in corner_squares(here, to))
        require(not is_barred, "a diagonal step cannot squeeze between two blocked squares")
    cost = 1
    if not piece.is_blip and not piece.has_rule("squigs"):
        require(event["facing"] == piece.facing, "a step keeps the facing")
        ahead, _ = offset(here, piece.facing, to)
        require(ahead, "there is no sidestep")
        cost = piece.costs["forward" if ahead > 0 else "back"]
    cost += table.rubble_ap(piece, room) + armies.cheers_lost(table, piece, to)
    act(table, event, 0 if piece.free_step == to else cost)
    if table.scorcher and table.marks.get(to) == "flames":
        table.due["burn", piece.id] += 1


def _arrive(table, marine, event):
    for name in table.entries.keys() - table.secured:
        if table.can_secure(marine, name):
            table.due["secure", name] += 1
    can_slip = event.get("how") in (None, *LEAPS) and not (marine.is_large or marine.gun)
    if table.terrain(marine.square).get("marines_fall") and can_slip:
        table.due["pitfall roll", marine.id] += 1


def _face(table, piece, event, to):
    is_attacked = table.events[table.at + 1]["do"] == "assault" and piece.side != table.side
    if not (is_attacked and armies.turns_to_face(piece)):
        table.settle("face", piece.id, event["facing"])
    require(to == piece.square and event["ap"] == 0, "a defender turns on the spot, for nothing")


def _climb(table, piece, event, to):
    require(to in table.holes(piece.square), "there is no hole between these squares")
    hole = next(s for s in (piece.square, to) if table.leads_to.get(s) in (piece.square, to))
    terrain = table.terrain(hole)
    require(not piece.model or not terrain.get("marines_fall"), "Marines need a ladder")
    is_ladder = table.features.get(to) == table.features.get(piece.square)
    require(not (is_ladder and table.wrecked & {to, piece.square}), "the ladder is broken")
    require(table.is_free(to), "the other end is not free")
    act(table, event, terrain.get("climb_ap"))


def _jump(table, piece, event, to):
    is_declared = piece.last.get("do") == "move" and event["ap"] == 0
    table.due.pop(("pitfall roll", piece.id), None)
    act(table, event, 0 if is_declared else 1)
    _land(table, piece, to)


def _fall(table, piece, event, to):
    table.settle("fall", piece.id)
    _land(table, piece, to)


def _land(table, piece, to):
    require(to in table.holes(piece.square), "there is no hole between these squares")
    require(not table.piece_at(to), "one model a square")
    if table.features.get(to) == "pitfall":
        table.allowed.add(("fall", piece.id))


def _pushed(table, piece, event, to):
    table.settle("pushed", piece.id)
    require(is_within(1, piece.square, to) and table.is_free(to), "it is pushed to a free square")


def _leap(table, piece, event, to):
    is_gaunt, here = piece.has_rule("gaunt-leap"), piece.square
    require(is_gaunt or table.plays_by(piece, "flip-belts"), "it has no rule for leaping")
    ahead, aside = offset(here, piece.facing, to)
    is_straight = (ahead, aside) == (2, 0) if is_gaunt else {abs(ahead), abs(aside)} <= {0, 2}
    require(is_straight and table.is_free(to), "a leap is over one square, to an empty one")
    over = (here[0] + to[0]) // 2, (here[1] + to[1]) // 2, here[2]
    is_open = over in table.section and table.doors.get(over) != "shut"
    require(is_open and table.marks.get(over) != "flames", "a wall, a door or fire is in the way")
    require(table.piece_at(over) not in table.facing(piece.side), "it cannot leap a foe")
    act(table, event, 2)


def _through(table, piece, event, to):
    """The brood passes Squigs, and a Wraith passes what is solid."""
    squares, aside = offset(piece.square, piece.facing, to)
    require(squares > 1 and not aside and table.is_free(to), "it goes straight to a free square")
    passed = piece.square
    for _ in range(squares - 1):
        passed = step_from(passed, piece.facing)
        other = table.piece_at(passed)
        is_a_squig = other and other.side == piece.side and other.has_rule("squigs")
        is_no_bar = piece.has_rule("ghostly") and passed in table.section and not other
        require(is_a_squig or is_no_bar, "it cannot pass that")
    act(table, event, squares * piece.costs["forward"])


def _dash(table, piece, event, to):
    require(piece.has_rule("blistering-speed"), "it has no Blistering Speed")
    between = (s for s in table.section if is_within(1, s, to) and is_within(1, s, piece.square))
    require(table.is_free(to) and any(map(table.is_free, between)), "it runs two free squares")
    act(table, event, 1)


def _phase(table, piece, event, to):
    require(table.plays_by(piece, "phase-field"), "it has no Phase Field")
    require("phased" not in piece.this_turn and table.is_free(to), "once a turn, to a free square")
    act(table, event, max(distance(piece.square, to), 2)).this_turn.add("phased")


def _veil(table, piece, event, to):
    require(table.plays_by(piece, "veil-of-darkness"), "it has no Veil of Darkness")
    require(not piece.acted and piece.side == table.side, "the Veil is his whole turn")
    require(distance(piece.square, to) <= 12 and table.is_free(to), "he cannot go there")
    act(table, event, piece.ap)


def _dance(table, piece, event, to):
    table.settle("dance", piece.id, to)
    require(table.is_free(to), "the loser's square is not free")
    if any({*foe.body} & {*beside(to)} for foe in table.facing(piece.side)):
        armies.next_blow(table, piece)


LEAPS = {"leap": _leap, "through": _through, "dash": _dash, "phase": _phase, "veil": _veil}
SPECIAL = {
    "face": _face,
    "climb": _climb,
    "jump": _jump,
    "fall": _fall,
    "pushed": _pushed,
    "dance": _dance,
    "carried": devices.carried,
    **LEAPS,
}


def pitfall_roll(table, die):
    marine = next((m for m in table.pieces.values() if table.due["pitfall roll", m.id]), None)
    require(marine, "no Marine has stepped on a pitfall")
    table.settle("pitfall roll", marine.id)
    if die > table.terrain(marine.square)["marines_fall"]:
        return
    if marine.square in table.leads_to:
        table.due["fall", marine.id] += 1
        table.faller = marine
    else:
        table.due["killed", marine.id] += 1


def crush_roll(table, die):
    drops = (e for e in table.events[table.at :] if e.get("how") in ("jump", "fall"))
    marine = table.faller or table.piece(next(drops))
    below = table.piece_at(table.leads_to.get(marine.square, ()))
    require(below, "nobody stands where he would land")
    if die <= (3 if below.model else 2):
        table.due["killed", below.id] += 1
    else:  # It still dies if it has no room to step aside.
        table.allowed |= {("pushed", below.id), ("prone", below.id), ("killed", below.id)}


def landing_roll(table, die):
    marine = table.piece(table.events[table.at - 1])
    table.faller = None
    if die <= 4:
        table.due["prone", marine.id] += 1


def prone(table, event):
    marine = table.piece(event)
    table.settle("prone", marine.id)
    for name in table.entries:
        if table.can_secure(marine, name):  # He lands before he has had a look.
            table.due.pop(("secure", name), None)
    marine.prone, marine.overwatch, marine.guard = True, False, False
    marine.stance = False


def stand(table, event):
    marine = table.piece(event)
    require(marine.prone, "he is not prone")
    if event["ap"] == 0:
        table.settle("stand", marine.id)
    else:
        act(table, event, 4 if marine.webbed else 2)
    marine.webbed = False
    marine.prone, marine.facing = False, event["facing"]


def door(table, event):
    piece, at = table.piece(event), square_of(event["at"])
    require(table.doors.get(at) == ("shut" if event["open"] else "open"), "there is no such door")
    require(at not in table.sphincters, "a sphincter opens and shuts by itself")
    if piece.square and not piece.is_blip:
        hands = [eye for eye in piece.eyes if is_within(1, eye, at)]
        require(hands, "the door is out of reach")
        require(offset(hands[0], piece.facing, at)[0] == 1, "the door is not in the squares ahead")
    else:
        here = piece.square or reserves.way_on(table, piece)
        require(is_within(1, here, at), "the door is out of reach")
    opener = table.rules.get("locked-doors", {}).get("opened_by", piece.side)
    require(piece.side == opener, "the doors are locked against its side")
    require(not table.piece_at(at), "an occupied door cannot shut")
    if piece.model and not piece.square:  # He pays for it with his first step.
        table.doors[at] = "open"
        return
    seen_by = watchers(table, piece)
    act(table, event, piece.costs["door"] + table.sway("stiff-doors", "ap"))
    table.doors[at] = "open" if event["open"] else "shut"
    if piece.side == table.side:
        provoke(
            table, piece, [*seen_by, *(m for m in table.facing(piece.side) if table.sees(m, at))]
        )
