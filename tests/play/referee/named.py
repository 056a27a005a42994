"""The rules that only one named mission has."""

from .acting import act
from .geometry import beside, distance, gates, step_from
from .hits import Volley, fills_a_section
from .table import require, square_of

FINDS = {3: "proximity-grenades", 4: "power-field-generator", 5: "assault-cannon", 6: "flamer"}


# Contract Revoked


def _librarium(table):
    return table.zones("objective")[0]


def seeker(table):
    """Jacques is the last of his side, in a squad of his own."""
    return [*table.models[table.goal("carry")["side"]]][-1]


def search_the_shelves(table, event):
    rule = table.rules["search-track"]
    piece = act(table, event, rule["ap"])
    require(piece.id == seeker(table) and not table.bearer, "he has nothing to search for")
    is_by_a_wall = any(square not in table.section for square in beside(piece.square))
    require(piece.square in _librarium(table) and is_by_a_wall, "he is not by the room's wall")
    is_found = event["dice"][0] >= rule["scores"][table.count["searches"]]
    require(event["found"] == is_found, "the die says otherwise")
    table.count["searches"] += 1
    table.bearer = piece if is_found else None


def can_kindle(mode):
    return mode.get("leaves") == "flames" or (fills_a_section(mode) and "door" in mode["scores"])


def kindle(table, firer, at, mode):
    if "search-track" not in table.rules or table.ablaze or not can_kindle(mode):
        return
    room = _librarium(table)
    crosses = firer.square in room or any({*gate} <= room for gate in gates(firer.square, at))
    if table.section[at] & room or (mode.get("leaves") == "flames" and crosses):
        require(firer.side == table.goal("carry")["side"], "an Imperial refuses that shot")
        table.due["ablaze",] += 1


def ablaze(table, event):
    table.settle("ablaze")
    table.ablaze = set(map(square_of, event["squares"]))
    require(table.ablaze == _librarium(table), "it is the Librarium that burns")


def has_lost_the_contract(table, can_fire):
    if seeker(table) not in table.pieces:
        return True
    return not table.bearer if table.ablaze else not can_fire(can_kindle)


# Every Last One


def rummage(table, event):
    piece = act(table, event, table.rules.get("search-rooms", {}).get("ap"))
    room = next((room for room in table.zones("objective") if piece.square in room), None)
    require(room and room not in table.searched, "he is in no room that is still to search")
    for foe in table.facing(piece.side):
        require(foe.square not in room and not table.sees(piece, foe.square), "a foe is too near")
    require(not room & {*table.marks}, "nobody searches amid flames or smoke")
    table.searched.append(room)
    find, at = FINDS.get(event["dice"][0]), square_of(event["at"])
    require(at in room if find else at is None, "a 3 or more finds something in the room")
    if find:
        table.finds[at] = find


def collect(table, event):
    piece, rule = act(table, event, 1), table.rules["search-rooms"]
    find = table.finds.pop(step_from(piece.square, piece.facing), None)
    require(find, "nothing lies straight ahead")
    most = {"flamer": rule["flamer_reloads"], "assault-cannon": rule["cannon_reloads"]}.get(find)
    if most:
        require(piece.reloads.get(find, most) < most, "he has no use for it, or no room")
        piece.reloads[find] += 1
    else:
        piece.loaded[find] = piece.loaded.get(find, 0) + (5 if find == FINDS[3] else 1)


def retreat(table, event):
    rule, piece = table.rules["retreat"], table.piece(event)
    require(table.goal("leave").get("side") == piece.side, "his side never retreats")
    left = len(table.own(piece.side)) + len(table.reserves[piece.side])
    require(left <= rule["survivors"], "too many are left to retreat")
    require(table.features.get(piece.square) == "chute", "he is not at the chute")
    act(table, event, rule["ap"])


# Destroy Those Foul Idols


def swallow_idols(table, firer, section):
    for square in section - table.wrecked:
        if table.features.get(square) == "idol":
            table.due["destroy", square] += 1
            guards = [foe for foe in table.facing(firer.side) if not table.due["killed", foe.id]]
            table.due["soul-price",] += "soul-price" in table.rules and bool(guards)


def pay_the_price(table, piece):
    table.settle("soul-price")
    idol = square_of(table.events[table.at - 1]["at"])
    nearest = min(distance(idol, each.square) for each in table.own(piece.side) if each.square)
    require(distance(idol, piece.square) == nearest, "another guard is nearer to the idol")
    table.kill(piece, {"vortex"})


# Show No Mercy


def gauntlet(table, event):
    """As the bearer leaves he fires at one who waits outside, and one of those fires at him."""
    require("run-the-gauntlet" in table.rules and table.bearer, "nobody runs the gauntlet")
    bearer, ends = table.bearer, (event["who"], event["foe"])
    (other,) = (who for who in ends if who != bearer.id)
    side = next(
        (side for side in table.foes_of(bearer.side) if other in table.reserves[side]), None
    )
    require(side, "the other is not waiting outside")
    require(not table.this_turn["gauntlet", ends[0] == other], "each side has one shot")
    table.this_turn["gauntlet", ends[0] == other] += 1
    waiting = table.new_piece(
        {"who": other, "side": side, "kind": table.models[side][other]["profile"]}
    )
    firer, target = (waiting, bearer) if ends[0] == other else (bearer, waiting)
    mode = next(iter(firer.gear[event["weapon"]]["modes"].values()))
    with Volley(table, firer, mode, event) as volley:
        if volley.hits(target.profile["target"]):
            table.kill(target)
