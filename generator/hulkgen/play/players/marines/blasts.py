"""When a veteran uses a weapon that strikes a whole section, or a whole arc."""

from collections.abc import Sequence
from typing import NamedTuple

from hulkgen.play.ground import each
from hulkgen.play.pieces import Gun, Piece
from hulkgen.play.players.chances import hit_chance
from hulkgen.play.players.marines.moves import Move
from hulkgen.play.players.marines.threats import MODELS_BEHIND, Threat
from hulkgen.play.position import Position


class Blast(NamedTuple):
    worth: float
    gun: Gun
    at: int


def best_blast(
    position: Position,
    marine: Piece,
    move: Move,
    guns: Sequence[Gun],
    threats: Sequence[Threat],
    kill: float,
    ahead: Sequence[tuple[int, float]] = (),
) -> Blast | None:
    """His best such shot from a stance. `ahead`: routes that flames would shut, and their worth."""
    ground, sight, square = position.ground, position.sight, move.square
    friends = position.marine_squares & ~(1 << marine.square) | 1 << square
    blockers = position.enemy_models | friends | position.screens
    arc = sight[square].fire_arc[move.facing]
    covered, best = sight.visible(square, blockers) & arc, None
    for gun in guns:
        aimed = covered & position.in_reach(square, gun)
        if "arc" in gun.mode.traits:
            found = _sweep(position, gun, square, aimed, friends, arc, threats, kill)
            best = found if found and (not best or found.worth > best.worth) else best
            continue
        aimed &= ~position.shut if gun.mode.leaves else ground.all
        while aimed:
            at = aimed.bit_length() - 1
            section = ground.section[at]
            aimed &= ~section
            if section & friends:
                continue
            worth = _worth(position, gun, section, threats, kill)
            if gun.mode.leaves == "flames":
                worth -= sum(cost for route, cost in ahead if route & section)
            if worth > 0 and (not best or worth > best.worth):
                best = Blast(worth, gun, at)
    return best


def _worth(
    position: Position, gun: Gun, squares: int, threats: Sequence[Threat], kill: float
) -> float:
    """The kills, and the harm that the dead and those shut out can no longer do."""
    caught = position.pieces_in(squares & ~position.marine_squares)
    dead = sum(
        MODELS_BEHIND.get(piece.kind.name, 1.0) * hit_chance(gun.mode, piece.kind.target)
        for piece in caught
    )
    worth = kill * dead
    shuts = gun.mode.leaves == "flames" and not squares & position.flames
    for threat in threats:
        if shuts and squares & threat.path:
            worth += threat.loss
        elif squares >> threat.pack.square & 1:
            size = threat.pack.size
            worth += threat.loss * (0.9 if shuts else min(dead / size, 1))
    return worth


def _sweep(
    position: Position,
    gun: Gun,
    square: int,
    aimed: int,
    friends: int,
    arc: int,
    threats: Sequence[Threat],
    kill: float,
) -> Blast | None:
    """Full auto is worth its rounds only against a file of enemies, with no friend in the arc."""
    if not aimed & position.enemy_models:
        return None
    swept = position.sight.visible(square, position.opaque | position.flames | position.smoke) & arc
    caught = swept & (position.enemy_models | position.blip_squares)
    if swept & friends or caught.bit_count() < 3:
        return None
    return Blast(_worth(position, gun, swept, threats, kill), gun, next(each(aimed & caught)))
