"""Steps, turns and doors."""

from hulkgen.play.actions import IllegalAction, StandUp, Step, Turn, WorkDoor
from hulkgen.play.engine.decks import may_slip
from hulkgen.play.engine.match import Match, require
from hulkgen.play.ground import BACK, FORWARD, OFF, bearing
from hulkgen.play.pieces import AMBUSH, Piece

ENTERING_AP = BLIP_STEP_AP = 1
STANDING_AP = 2


def step(match: Match, action: Step) -> None:
    piece, to, position = action.piece, action.to, match.position
    filled = position.model_squares | position.blip_squares | position.barriers
    if filled >> to & 1:
        raise IllegalAction(f"{piece} cannot step onto a filled square")
    cost = (
        _entering(match, piece, to) if piece.square == OFF else _stepping(match, piece, to, filled)
    )
    if position.flames >> to & 1:
        is_inside = piece.square != OFF and match.ground.section[to] >> piece.square & 1
        require(is_inside, piece, "cannot step into flames")
    if piece.is_blip and piece.kind.name != AMBUSH:
        exposed = position.beside_marines()
        if match.position.in_view >> to & 1:
            exposed |= position.seen()
        require(not exposed >> to & 1, piece, "cannot step into sight or next to a Marine")
    if position.rubble:
        cost += position.extra_ap(to)
    match.pay(piece, cost)
    match.put(piece, to)
    if match.recording:
        facing = None if piece.is_blip else piece.facing
        match.log("move", who=piece.id, to=to, facing=facing, ap=cost)
    if piece.is_marine:
        position.has_free_shot = piece
        if position.pitfalls >> to & 1:
            may_slip(match, piece)


def _entering(match: Match, piece: Piece, to: int) -> int:
    require(to == match.setup.entries[piece.entry].square, piece, "must come on at its entry")
    require(match.position.turn >= piece.can_enter_on, piece, "must wait a turn")
    return ENTERING_AP


def _stepping(match: Match, piece: Piece, to: int, filled: int) -> int:
    way = match.ground.ways[piece.square].get(to)
    if way is None or (way.corners and way.corners & filled == way.corners):
        raise IllegalAction(f"{piece} has no way to that square")
    if piece.is_blip:
        return BLIP_STEP_AP
    angle = bearing(way.direction, piece.facing)
    if angle in FORWARD:
        return piece.kind.forward
    require(angle in BACK, piece, "cannot step sideways")
    return piece.kind.back


def turn(match: Match, action: Turn) -> None:
    piece = action.piece
    quarters = (action.facing - piece.facing) % 4
    if not quarters or piece.is_blip or piece.square == OFF:
        raise IllegalAction(f"{piece} cannot turn")
    cost = turning_cost(piece, quarters, piece.is_marine == match.marines_turn)
    match.pay(piece, cost)
    piece.facing, piece.turned_free = action.facing, cost == 0
    if match.recording:
        match.log("move", who=piece.id, to=piece.square, facing=piece.facing, ap=cost)


def turning_cost(piece: Piece, quarters: int, own_turn: bool) -> int:
    """A free quarter turn never comes twice running, or in the enemy's turn."""
    kind = piece.kind
    if not own_turn:
        return max(kind.about, 2) if quarters == 2 else max(kind.turn, 1)
    if quarters == 2 or (piece.turned_free and not kind.turn):
        return kind.about
    return kind.turn


def work_door(match: Match, action: WorkDoor) -> None:
    piece, at, position = action.piece, action.at, match.position
    require(position.doors >> at & 1, piece, "has no door there")
    if piece.square == OFF:
        _entering(match, piece, at)
    else:
        way = match.ground.ways[piece.square].get(at)
        is_ahead = way and (piece.is_blip or bearing(way.direction, piece.facing) in FORWARD)
        require(is_ahead, piece, "cannot reach that door")
    require(position.at[at] is None, piece, "cannot shut an occupied door")
    match.pay(piece, piece.kind.door)
    position.shut ^= 1 << at
    position.refresh()
    match.log("door", who=piece.id, at=at, open=not position.shut >> at & 1, ap=piece.kind.door)


def stand_up(match: Match, action: StandUp) -> None:
    piece = action.piece
    require(piece.prone, piece, "is not prone")
    match.pay(piece, STANDING_AP)
    piece.prone, piece.facing = False, action.facing
    match.log("stand", who=piece.id, facing=piece.facing, ap=STANDING_AP)
