"""A veteran's choice among all the moves that one Marine could make."""

from hulkgen.play.pieces import Piece
from hulkgen.play.players.marines.moves import Move
from hulkgen.play.players.marines.weighing import Means, Scales
from hulkgen.play.position import Position

PITFALL_RISK = 0.2
EFFORT = 0.002
"""What an AP is worth that he has no other use for, so that he does not wander."""


def best_move(
    position: Position,
    marine: Piece,
    ranked: list[tuple[float, Move]],
    means: Means,
    scales: Scales | None,
) -> tuple[Move, bool]:
    """The move that is worth most, and whether he keeps AP back for overwatch.

    `ranked` has those that gain most ground first, so the search can stop early.
    """
    ap, price, pace, barred, delays = means.ap, means.price, means.pace, means.barred, means.delays
    shut, rubble, pitfalls = position.shut, position.rubble, position.pitfalls
    slow, impassable, own_ap = shut | rubble | pitfalls, barred | shut, marine.ap
    best_case = scales.best_case if scales else 0.0
    best, most = (ranked[0][1], False), -1e9
    for gain, move in ranked:
        worth = pace * gain
        if worth + best_case <= most:
            break
        cost, path = move.ap, move.path
        if cost > ap or path & barred or move.clear & impassable:
            continue
        if path & slow:
            cost += (path & shut).bit_count() + (path & rubble).bit_count()
            worth -= PITFALL_RISK * (path & pitfalls).bit_count()
        worth -= EFFORT * cost + delays.get(move.square, 0.0)
        if cost > own_ap:
            worth -= price * (cost - own_ap)
        if cost > ap or worth + best_case <= most:
            continue
        watches = False
        if scales:
            at_the_end, watches = scales.best_ending(move, ap - cost, means)
            worth += at_the_end
        if worth > most:
            best, most = (move, watches), worth
    return best
