"""The best way to break a door or a feature."""

from collections.abc import Iterator

from hulkgen.play.actions import Action, Assault, Cut, Shoot
from hulkgen.play.ground import each
from hulkgen.play.pieces import Piece
from hulkgen.play.players.chances import break_chance, hit_chance, per_ap
from hulkgen.play.position import Position


def breaking(position: Position, marine: Piece, targets: int, ap: int) -> Action | None:
    """His best attack on one of some squares, from where he stands and for at most `ap`."""
    attacks = [
        attack
        for square in each(targets & position.covers(marine))
        for attack in (*_shots(position, marine, square, ap), *_blows(position, marine, square, ap))
        if attack[0] > 0
    ]
    return max(attacks, key=lambda attack: attack[0])[1] if attacks else None


def _shots(
    position: Position, marine: Piece, square: int, ap: int
) -> Iterator[tuple[float, Action]]:
    target, feature = position.target_at(square), position.features.get(square)
    is_proof = feature is not None and position.setup.terrain(feature).bulletproof
    misses = marine.misses if marine.target == square else 0
    for gun in marine.kind.guns:
        mode, cost = gun.mode, position.cost_of_a_shot(marine, gun)
        if cost > ap or marine.jammed or not marine.has_rounds(gun):
            continue
        if mode.leaves or (is_proof and mode.bullets):
            continue
        if position.in_reach(marine.square, gun) >> square & 1:
            yield per_ap(hit_chance(mode, target, misses), cost), Shoot(marine, gun, square)


def _blows(
    position: Position, marine: Piece, square: int, ap: int
) -> Iterator[tuple[float, Action]]:
    kind = marine.kind
    if position.ground.beside[marine.square][2 * marine.facing] != square:
        return
    cutting = kind.cuts.get(position.target_at(square))
    if cutting is not None and cutting <= ap and position.barriers >> square & 1:
        yield per_ap(1.0, cutting), Cut(marine)
    if kind.assault <= ap:
        psi = marine.psi if kind.channels_psi else 0
        yield per_ap(break_chance(kind.rolls[0], psi), kind.assault), Assault(marine, square)
