"""A hive ship's sphincters and acid blobs."""

from .acting import act
from .geometry import around, distance, is_within
from .table import require, square_of

THROW = range(3, 9)


def _is_attended(table, door):
    waiting = (table.entries[p.entry]["square"] for p in table.pieces.values() if not p.square)
    near = {door, *around(door)}
    return any(map(table.piece_at, near)) or any(tuple(square) in near for square in waiting)


def sphincters(table, event):
    shut = set(map(square_of, event["shut"]))
    following = next(e for e in table.events[table.at + 1 :] if e["do"] != "doors")
    table.this_turn["brood shots"] += following["do"] in ("shoot", "burst")
    for door in (door for door in table.sphincters if table.doors[door] != "destroyed"):
        is_attended = _is_attended(table, door)
        require(not (door in shut and is_attended), "a sphincter is open with a model next to it")
        may_be_open = is_attended or table.this_turn["brood shots"]
        require(door in shut or may_be_open, "a sphincter is shut with nobody next to it")
        if table.doors[door] == "shut" and door not in shut:
            table.allowed.add(("spread", door))
        table.doors[door] = "shut" if door in shut else "open"


def check_sphincters_are_open(table):
    for door in table.sphincters:
        require(table.doors[door] != "shut" or not _is_attended(table, door), f"{door} must open")


def spread_flames(table, door):
    table.settle("spread", door)
    caught = frozenset(s for s in table.section[door] if table.marks.get(s) != "flames")
    require(caught != table.section[door], "no flames are next to it")
    table.due["mark", "flames", caught] += 1
    return caught


def start_blob(table, blob):
    require(table.features.get(blob.square) == "acid-cell", "a blob starts on an acid cell")
    is_near = any(distance(blob.square, foe.square) <= 6 for foe in table.facing(blob.side))
    require(not is_near, "a blob starts more than 6 squares from every enemy")
    require(sum(each.kind == "blob" for each in table.enemies) < 3, "three blobs at most")


def engulf(table, event):
    blob, prey = act(table, event, 1), table.piece_at(square_of(event["at"]))
    require(blob.kind == "blob" and prey and not prey.is_blip, "a blob moves onto a model")
    require(is_within(1, blob.square, square_of(event["at"])), "that is too far")
    table.kill(prey)
    table.due["lost", blob.id] += 1
