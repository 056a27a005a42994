"""Those who may rise again: Self Repair, Phase Out, and Squigs that regrow."""

from .geometry import distance, is_within
from .table import require

WITHIN = 6


def _is_near(square, other, squares=WITHIN):
    return max(distance(square, other), abs(square[2] - other[2])) <= squares


def fall(table, piece, may_rise):
    harm = table.harms.pop(piece.id, {"wrecks", "section"})
    friends = (each for each in table.own(piece.side) if each.square and piece.square)
    has_the_orb = any(
        table.plays_by(each, "resurrection-orb") and _is_near(each.square, piece.square)
        for each in friends
    )
    repairs = "repair" in piece.profile and ("wrecks" not in harm or has_the_orb)
    regrows = piece.has_rule("squigs") and "section" not in harm
    can_rise = bool(piece.square) and "vortex" not in harm and (repairs or regrows)
    require(may_rise == can_rise, "it may rise again" if can_rise else "it cannot rise again")
    if can_rise:
        sides = list(table.sides)
        piece.face_up = False
        piece.regrows_on = table.turn + 1 + (sides.index(table.side) > sides.index(piece.side))
        table.fallen.append(piece)
    elif "vortex" not in harm:
        table.fell_this_turn.append(piece)


def begin_phase(table):
    side, least = table.side, table.mission["troops"][table.side].get("phase_out")
    everyone = [*(piece.id for piece in table.own(side)), *table.reserves[side]]
    profiles = table.mission["troops"][side]["profiles"]
    repairers = {profile["kind"] for profile in profiles if "repair" in profile}
    standing = [
        who for who in everyone if table.models[side].get(who, {}).get("profile") in repairers
    ]
    if least is not None and everyone and len(standing) <= least:
        table.due["phase-out", side] += 1
        table.due.update(("lost", who) for who in everyone)
        table.fallen = [body for body in table.fallen if body.side != side]
    for body in (body for body in table.fallen if body.side == side):
        if body.has_rule("squigs"):
            _regrow(table, body)
        elif body.face_up:
            table.allowed.add(("rise", body.id))
        else:
            table.due["repair", body.id] += 1


def _regrow(table, body):
    if table.turn >= body.regrows_on:
        table.allowed.add(("rise", body.id))
        if above := table.piece_at(body.square):
            table.allowed |= {(result, above.id) for result in ("pushed", "prone", "killed")}


def _generator_bonus(table, square):
    rule = table.rules.get("generators")
    working = (
        s for s, kind in table.features.items() if kind == "generator" and s not in table.wrecked
    )
    return (
        rule["bonus"] if rule and any(_is_near(s, square, rule["squares"]) for s in working) else 0
    )


def _may_repair(table, body):
    kin = (each for each in table.own(body.side) if each.kind == body.kind and each.square)
    has_kin = any(_is_near(each.square, body.square) for each in kin)
    return has_kin or body.profile.get("repairs_alone") or _generator_bonus(table, body.square)


def repair(table, event):
    body = table.known(event["who"])
    table.settle("repair", body.id)
    require(_may_repair(table, body), "none of its kind stands within 6 squares")
    body.face_up = event["dice"][0] + _generator_bonus(table, body.square) >= body.profile["repair"]
    require(event["repaired"] == body.face_up, "the die says otherwise")
    table.due["destroyed", body.id] += not body.face_up


def destroyed(table, body):
    if table.due["repair", body.id]:
        require(not _may_repair(table, body), "it may roll to repair itself")
        table.settle("repair", body.id)
    else:
        table.settle("destroyed", body.id)
    table.fallen.remove(body)


def rise(table, body, at):
    table.settle("rise", body.id)
    is_alongside = is_within(1, body.square, at) and (
        body.is_large or not table.is_free(body.square)
    )
    require(at == body.square or is_alongside, "it returns where it fell, or else alongside")
    table.fallen.remove(body)
    body.overwatch = body.jammed = body.prone = body.frozen = body.webbed = False
    if "repair" in body.profile:
        table.knock_down(body)
        table.count.subtract(("kills", side) for side in table.foes_of(body.side))
