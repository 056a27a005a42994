"""Steps, turns, doors, and the ways between decks."""

from .acting import act, provoke, watchers
from .geometry import corner_squares, distance, is_within, offset, quarter_turns
from .table import require, square_of


def move(table, event):
    piece, to = table.piece(event), square_of(event["to"])
    require((event["facing"] is None) == piece.is_blip, "models have a facing, and blips have none")
    seen_by = watchers(table, piece)
    if how := event.get("how"):
        SPECIAL[how](table, piece, event, to)
    elif piece.square is None:
        _come_on(table, piece, event, to)
    elif to == piece.square:
        _turn(table, piece, event)
    else:
        _step(table, piece, event, to)
    has_moved = to != piece.square
    piece.square, piece.facing = to, event["facing"]
    if piece.kind == "blip":
        require(not table.is_seen(to), "a blip never steps into sight")
        require(not table.is_next_to_a_marine(to), "a blip never steps next to a Marine")
    if piece.side == table.side and event["ap"]:
        provoke(table, piece, seen_by)
    if piece.model and has_moved:
        piece.misses = (None, 0)
        _arrive(table, piece, event)


def _come_on(table, piece, event, to):
    require(to == tuple(table.entries[piece.entry]["square"]), "it comes on at its own entry")
    require(not piece.must_wait, "a new blip waits a turn if a Marine is within 6 squares")
    require(table.is_free(to), "the entry's square is not free")
    act(table, event, 1 + table.terrain(to).get("extra_ap", 0))
    table.count["models placed"] += not piece.is_blip


def _turn(table, piece, event):
    require(not piece.is_blip, "a blip has no facing to change")
    quarters = quarter_turns(piece.facing, event["facing"])
    require(quarters, "a move must change the square or the facing")
    cost = piece.costs["turn" if quarters == 1 else "about"]
    if piece.side != table.side:
        cost = max(cost, quarters)
    just_turned = piece.last.get("do") == "move" and piece.last["ap"] == 0
    if just_turned:  # A free turn is never taken twice running.
        cost = max(cost, 1)
    act(table, event, cost)


def _step(table, piece, event, to):
    here = piece.square
    require(is_within(1, here, to), "a step is to a square next to this one")
    require(not table.is_solid(to), "a wall, a shut door or a feature is in the way")
    require(not table.piece_at(to), "one model a square")
    require(table.marks.get(to) != "melt", "a melta-bomb blocks its square")
    in_the_same_fire = table.marks.get(here) == "flames" and to in table.section[here]
    require(table.marks.get(to) != "flames" or in_the_same_fire, "flames block movement")
    if here[0] != to[0] and here[1] != to[1]:
        is_barred = all(table.is_solid(s) or table.piece_at(s) for s in corner_squares(here, to))
        require(not is_barred, "a diagonal step cannot squeeze between two blocked squares")
    cost = 1
    if not piece.is_blip:
        require(event["facing"] == piece.facing, "a step keeps the facing")
        ahead, _ = offset(here, piece.facing, to)
        require(ahead, "there is no sidestep")
        cost = piece.costs["forward" if ahead > 0 else "back"]
    act(table, event, cost + table.terrain(to).get("extra_ap", 0))
    if table.scorcher and table.marks.get(to) == "flames":
        table.due["burn", piece.id] += 1


def _arrive(table, marine, event):
    for name in table.entries.keys() - table.secured:
        if table.can_secure(marine, name):
            table.due["secure", name] += 1
    if table.terrain(marine.square).get("marines_fall") and event.get("how") in (None, "pushed"):
        table.due["pitfall roll", marine.id] += 1


def _face(table, piece, event, to):
    table.settle("face", piece.id, event["facing"])
    require(to == piece.square and event["ap"] == 0, "a defender turns on the spot, for nothing")


def _climb(table, piece, event, to):
    require(to in table.holes(piece.square), "there is no hole between these squares")
    hole = next(s for s in (piece.square, to) if table.leads_to.get(s) in (piece.square, to))
    terrain = table.terrain(hole)
    require(piece.side == table.them or not terrain.get("marines_fall"), "Marines need a ladder")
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


SPECIAL = {"face": _face, "climb": _climb, "jump": _jump, "fall": _fall, "pushed": _pushed}


def pitfall_roll(table, die):
    marine = next((m for m in table.marines if table.due["pitfall roll", m.id]), None)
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
    if die <= (3 if below.side == table.us else 2):
        table.due["killed", below.id] += 1
    else:  # It still dies if it has no room to step aside.
        table.allowed |= {("pushed", below.id), ("prone", below.id), ("killed", below.id)}


def landing_roll(table, die):
    marine = table.faller or table.acting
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


def stand(table, event):
    marine = table.piece(event)
    require(marine.prone, "he is not prone")
    if event["ap"] == 0:
        table.settle("stand", marine.id)
    else:
        act(table, event, 2)
    marine.prone, marine.facing = False, event["facing"]


def door(table, event):
    piece, at = table.piece(event), square_of(event["at"])
    require(table.doors.get(at) == ("shut" if event["open"] else "open"), "there is no such door")
    here = piece.square or tuple(table.entries[piece.entry]["square"])
    require(at[2] == here[2] and distance(here, at) <= 1, "the door is out of reach")
    if piece.square and not piece.is_blip:
        require(offset(here, piece.facing, at)[0] == 1, "the door is not in the squares ahead")
    require(not table.piece_at(at), "an occupied door cannot shut")
    seen_by = watchers(table, piece)
    act(table, event, piece.costs["door"] + table.sway("stiff-doors", "ap"))
    table.doors[at] = "open" if event["open"] else "shut"
    if piece.side == table.side:
        provoke(
            table, piece, [*seen_by, *(m for m in table.facing(piece.side) if table.sees(m, at))]
        )
