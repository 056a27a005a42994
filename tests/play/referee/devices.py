"""Proximity grenades, power fields and the Tarantula."""

from .acting import act
from .geometry import COMPASS, around, distance, is_within, offset, step_from, turned
from .pieces import Piece
from .table import require, square_of

MINES, GENERATOR = "proximity-grenades", "power-field-generator"
TURNING_AP = (1, 2, 4, 5)


def _use(piece, device):
    require(piece.loaded.get(device), "he has none to use")
    piece.loaded[device] -= 1


def mine(table, event):
    piece = act(table, event, 1)
    _use(piece, MINES)
    table.mines[piece.square] = False


def defuse(table, event):
    piece = act(table, event, 1)
    near = [square for square in table.mines if is_within(1, square, piece.square)]
    require(near, "no grenade is at hand")
    del table.mines[near[0]]


def trip_mines(table, mover):
    """One arms once nobody is next to it."""
    for square, is_armed in list(table.mines.items()):
        near = {square, *around(square)}
        if is_armed and near & {*mover.body} and not mover.has_rule("ghostly"):
            del table.mines[square]
            table.due["mine", square] += 1
        elif not any(map(table.piece_at, near)):
            table.mines[square] = True


def _is_between_walls(table, square):
    walls = {way for way in COMPASS if step_from(square, way) not in table.section}
    return any(turned(way, 2) in walls for way in walls)


def field(table, event):
    piece, at = act(table, event, 2), square_of(event["at"])
    _use(piece, GENERATOR)
    require(table.sees(piece, at, arc=True) and distance(piece.square, at) <= 6, "it is too far")
    require(_is_between_walls(table, at), "a field needs two walls")
    table.due["field roll",] += 1
    (die,) = table.events[table.at + 1]["dice"]
    strayed = {1: step_from(at, turned(piece.facing, 2)), 6: step_from(at, piece.facing)}.get(
        die, at
    )
    lands = at if table.is_solid(strayed) else strayed
    if _is_between_walls(table, lands):
        table.due["shield", lands, True] += 1
        if caught := table.piece_at(lands):
            table.kill(caught)


def batter(table, event):
    piece, at = table.piece(event), square_of(event["at"])
    require(at in table.fields and table.faces(piece, at), "no field is straight ahead")
    is_quick = piece.is_named_by("power-field")
    act(table, event, 4 if is_quick else 1)
    spent, turn = table.fields[at]
    table.fields[at] = (spent + 1 if table.turn <= turn + 1 else 1), table.turn
    table.due["shield", at, False] += is_quick or table.fields[at][0] >= 18


def shield(table, event):
    at = square_of(event["at"])
    table.settle("shield", at, event["on"])
    if event["on"]:
        table.fields[at] = 0, 0
    else:
        del table.fields[at]


def _muzzle(gunner):
    return step_from(step_from(gunner.square, gunner.facing), gunner.facing)


def set_down_gun(table, event):
    at, gunners = square_of(event["at"]), table.own(event["side"])
    gunner = next((p for p in gunners if p.square and not p.gun and _muzzle(p) == at), None)
    require(gunner and "tarantula" in gunner.gear, "a gun stands before its gunner")
    figures = gunner.gear["tarantula"]
    profile = {"target": figures["hit_as"], "ap": 0, "blast": figures["overload"]}
    gun = Piece(event["who"], gunner.side, "gun", at, gunner.facing, profile, {}, {}, is_large=True)
    table.pieces[gun.id] = gunner.gun = gun
    gun.manned = gunner.profile


def push_gun(table, gunner, event, to):
    line = [to, middle := step_from(to, event["facing"]), step_from(middle, event["facing"])]
    require(table.has_room(gunner, line), "gun and gunner need three free squares in a line")
    if event["facing"] == gunner.facing:
        require(is_within(1, gunner.square, to), "a step is to a square next to this one")
        ahead, _ = offset(gunner.square, gunner.facing, to)
        act(table, event, {1: 1, -1: 2, 0: 3}[ahead] + table.rubble_ap(gunner, line))
    else:
        require(event["ap"] in TURNING_AP and {*line} & {*gunner.footprint}, "it cannot turn so")
        act(table, event, event["ap"])
    table.due["carried", gunner.gun.id, line[-1]] += 1


def carried(table, gun, event, to):
    gunner = next((each for each in table.pieces.values() if each.gun is gun), None)
    require(gunner and to == _muzzle(gunner), "a gun stays before its gunner")
    table.due.pop(("carried", gun.id, to), None)


def part(table, gunner):
    """He has only the weapon that he stows, and the gun explodes after their next turn."""
    sides = list(table.sides)
    gunner.gun.fuse = table.turn + (sides.index(table.side) >= sides.index(gunner.side))
    gunner.overwatch = False
    on_foot = {key: it for key, it in gunner.profile.items() if key != "fends"}
    gunner.gun, gunner.profile = None, on_foot | {"wargear": gunner.gear["tarantula"]["stows"]}


def unplug(table, event):
    gunner = act(table, event, 2)
    require(gunner.gun, "he has no gun")
    part(table, gunner)


def plug(table, event):
    piece = act(table, event, 1)
    gun = table.piece_at(step_from(piece.square, piece.facing))
    require(gun and gun.fuse is not None and gun.facing == piece.facing, "he is behind no idle gun")
    piece.gun, piece.profile, gun.fuse = gun, gun.manned, None
