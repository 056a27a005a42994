"""Weapons that strike many squares at once."""

from hulkgen.forces.profiles import FireMode
from hulkgen.play.actions import Overload
from hulkgen.play.engine.hits import Volley
from hulkgen.play.engine.match import Match, require
from hulkgen.play.ground import each
from hulkgen.play.pieces import Piece


def burst_over(volley: Volley, squares: int) -> None:
    """Roll for every piece, shut door and feature on some squares."""
    for square in each(squares):
        volley.strike(square)


def sweep_arc(volley: Volley, marine: Piece) -> None:
    """Roll for everything in the fire arc, nearest first, and for whatever each kill uncovers."""
    position, ground = volley.match.position, volley.match.ground
    arc, done = position.sight[marine.square].fire_arc[marine.facing], 0
    if volley.mode.range is not None:
        arc &= ground.within(marine.square, volley.mode.range)
    while True:
        blockers = position.model_squares | position.blip_squares | position.screens
        targets = position.sight.visible(marine.square, blockers) & arc & position.filled & ~done
        if not targets:
            return
        nearest = min(each(targets), key=lambda square: ground.range(marine.square, square))
        done |= 1 << nearest
        volley.strike(nearest)


def explode(match: Match, marine: Piece, blast: FireMode | None) -> None:
    """A gun blows up. Its bearer dies, and the squares around him are struck."""
    around = match.ground.around[marine.square]
    event = match.log("explode", who=marine.id, dice=[])
    match.kill(marine)
    if blast:
        volley = Volley(match, blast, marine)
        event["dice"] = volley.dice
        burst_over(volley, around)


def overload(match: Match, action: Overload) -> None:
    blast = action.piece.kind.overload
    require(blast, action.piece, "has nothing to overload")
    assert blast
    match.pay(action.piece, blast.ap)
    set_off(match, action.piece, blast, blast.ap)


def set_off(match: Match, marine: Piece, blast: FireMode, ap: int) -> None:
    """A hammer takes its bearer's section with it, open doors too."""
    section, volley = match.ground.section[marine.square], Volley(match, blast, marine)
    match.log("overload", who=marine.id, dice=volley.dice, ap=ap)
    burst_over(volley, section)
    if marine.in_play:
        match.kill(marine)
    for door in each(section & match.position.doors & ~match.position.shut):
        match.destroy(door)


def mark(match: Match, kind: str, squares: int) -> None:
    """Lay flames, smoke or molten floor until the end of the enemy's turn."""
    position = match.position
    if kind == "flames":
        position.flames |= squares
    elif kind == "smoke":
        position.smoke |= squares
    else:
        position.melt |= squares
    position.refresh()
    if match.recording:
        match.log("mark", kind=kind, squares=[list(match.ground.squares[s]) for s in each(squares)])
