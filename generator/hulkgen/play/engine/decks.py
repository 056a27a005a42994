"""Ladders, pitfalls and falls."""

from hulkgen.play.actions import Climb
from hulkgen.play.engine.match import Match, require
from hulkgen.play.ground import OFF
from hulkgen.play.pieces import AMBUSH, Piece

JUMPING_AP = 1
MELTED_FLOOR_GIVES_ON = 1
STAYS_UPRIGHT_ON = 5
DODGES_ON = 3
SURVIVES_ON = 4


def climb(match: Match, action: Climb) -> None:
    piece, position = action.piece, match.position
    hole = match.ground.holes.get(piece.square)
    require(hole, piece, "is not at a ladder or a pitfall")
    assert hole
    barred = position.barriers | position.flames
    if action.jumps:
        require(hole.leads_down, piece, "cannot jump upward")
        cost = JUMPING_AP
    else:
        require(hole.top in position.features, piece, "has nothing left to climb")
        require(not (piece.is_marine and hole.terrain.marines_fall), piece, "is too heavy to climb")
        cost = hole.terrain.climb_ap
    falls = piece.is_marine and action.jumps
    if not falls:
        barred |= position.filled
    if piece.is_blip and piece.kind.name != AMBUSH:
        barred |= position.seen() | position.beside_marines()
    require(not barred >> hole.to & 1, piece, "cannot go there")
    match.pay(piece, cost)
    piece.facing = action.facing
    if falls:
        _fall(match, piece, "jump", cost)
    else:
        _shift(match, piece, hole.to, "jump" if action.jumps else "climb", cost)


def may_slip(match: Match, marine: Piece) -> None:
    """A Marine has stepped on a pitfall."""
    kind = match.position.features.get(marine.square)
    falls_on = (kind and match.setup.terrain(kind).marines_fall) or MELTED_FLOOR_GIVES_ON
    if match.roll_for("pitfall") <= falls_on:
        _fall(match, marine, "fall", 0)


def _fall(match: Match, marine: Piece, how: str, ap: int) -> None:
    """With no floor to land on he is lost, and counts as dead."""
    position = match.position
    position.has_free_shot = None
    below = match.ground.below(marine.square)
    if below == OFF or position.barriers >> below & 1:
        match.kill(marine)
        return
    if under := position.at[below]:
        _land_on(match, under)
    _shift(match, marine, below, how, ap)
    if position.pitfalls >> below & 1:
        _fall(match, marine, "fall", 0)
    elif match.roll_for("landing") < STAYS_UPRIGHT_ON:
        _knock_down(match, marine)


def _land_on(match: Match, under: Piece) -> None:
    barred = match.position.filled | match.position.flames
    free = [square for square in match.ground.ways[under.square] if not barred >> square & 1]
    escapes_on = SURVIVES_ON if under.is_marine else DODGES_ON
    if match.roll_for("crush") < escapes_on or not free:
        match.kill(under)
        return
    _shift(match, under, free[0], "pushed", 0)
    if under.is_marine:
        _knock_down(match, under)


def _knock_down(match: Match, marine: Piece) -> None:
    marine.prone, marine.overwatch = True, False
    match.log("prone", who=marine.id)


def _shift(match: Match, piece: Piece, to: int, how: str, ap: int) -> None:
    match.put(piece, to)
    facing = None if piece.is_blip else piece.facing
    match.log("move", who=piece.id, to=to, facing=facing, ap=ap, how=how)
