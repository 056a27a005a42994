"""Turning blips over."""

from hulkgen.missions.rules.named import Ambush
from hulkgen.play.actions import TurnOver
from hulkgen.play.engine.match import Match, require
from hulkgen.play.engine.shooting import fire_overwatch
from hulkgen.play.ground import OFF
from hulkgen.play.pieces import AMBUSH, Kind, Piece
from hulkgen.play.view import Player, Stance


def turn_over(match: Match, action: TurnOver) -> None:
    blip = action.piece
    require(blip.is_blip and blip.kind.name != AMBUSH, blip, "cannot be turned over by choice")
    require(not blip.has_acted, blip, "has already acted")
    reveal(match, blip, match.stealer_player)


def reveal_the_exposed(match: Match, mover: Piece | None = None) -> Piece | None:
    """Turn over each blip that is seen, and each ambush blip that is next to a Marine.

    Gives the model that `mover` turned into, if it was an ambush blip and real.
    """
    position, became = match.position, None
    while position.blip_squares:
        seen = _seen_past_no_blip(match) if position.blip_squares & position.in_view else 0
        exposed = position.blip_squares & seen
        if position.ambushes_drawn:
            near = position.pieces_in(position.blip_squares & position.beside_marines())
            exposed |= sum(1 << blip.square for blip in near if blip.kind.name == AMBUSH)
        if not exposed:
            break
        blip = position.pieces_in(exposed)[0]
        is_seen = seen >> blip.square & 1
        if blip is mover and not match.cup.hidden[blip]:
            fire_overwatch(match, blip)
        if blip.in_play:
            models = reveal(match, blip, match.marine_player if is_seen else match.stealer_player)
            if blip is mover and models:
                became = models[0]
    return became


def _seen_past_no_blip(match: Match) -> int:
    """A blip hides those behind it, at least until its models stand in its place."""
    position = match.position
    return position.seen_past(position.model_squares | position.blip_squares | position.screens)


def reveal(match: Match, blip: Piece, placer: Player) -> list[Piece]:
    """Swap a blip for its models, and give them. Those with no room or no miniature are lost."""
    position, square, ap = match.position, blip.square, blip.ap
    kinds = match.cup.turn_over(blip)
    count = min(len(kinds), position.spare_miniatures())
    if square == OFF:
        outward = match.setup.entries[blip.entry].outward or 0
        stances = [Stance(OFF, (outward + 2) % 4)] * count
    else:
        stances = _stances(match, blip, placer, count)
    match.remove(blip, "revealed", value=len(kinds))
    if blip.kind.name == AMBUSH and kinds:
        charge_for_ambush(match)
    models = []
    for kind, stance in zip(kinds, stances, strict=False):
        model = match.new_enemy(kind, blip.entry)
        model.can_enter_on = blip.can_enter_on
        model.ap = _ap_left(blip, kind, ap)
        match.place(model, stance.square, stance.facing, **{"from": blip.id})
        models.append(model)
    if match.acting is blip and models:
        match.acting = models[0]
    return models


def _ap_left(blip: Piece, kind: Kind, ap: int) -> int:
    if blip.kind.name == AMBUSH:
        return ap
    return 0 if blip.has_acted else kind.ap


def _stances(match: Match, blip: Piece, placer: Player, count: int) -> list[Stance]:
    position, ground = match.position, match.ground
    barred = position.filled | position.flames
    free = [square for square in ground.ways[blip.square] if not barred >> square & 1]
    hole = ground.holes.get(blip.square)
    if hole and not barred >> hole.to & 1:
        free.append(hole.to)
    count = min(count, 1 + len(free))
    if not count:
        return []
    stances = placer.stand_brood(blip, free, count)
    first, *others = [stance.square for stance in stances]
    is_legal = first == blip.square and len({*others} & {*free}) == len(others) == count - 1
    require(is_legal, blip, "cannot have its models stand there")
    return stances


def charge_for_ambush(match: Match) -> None:
    """In some missions a real ambush comes out of the total of blips."""
    rule = match.setup.mission.named(Ambush)
    if rule and rule.counted and match.position.blips_left:
        match.position.blips_left -= 1
