"""How a veteran spends command points in the enemy's turn."""

from collections.abc import Sequence

from hulkgen.play.actions import Action, ClearJam, Overwatch, Shoot, Turn
from hulkgen.play.ground import OFF
from hulkgen.play.pieces import Piece
from hulkgen.play.players.chances import hit_chance
from hulkgen.play.players.marines.squad import Squad
from hulkgen.play.players.marines.threats import Approaches


def best_reply(
    squad: Squad, approaches: Approaches, enemy: Piece, watchers: Sequence[Piece]
) -> Action | None:
    """The most urgent of the things that those who saw the enemy act could do."""
    best: tuple[float, Action | None] = (0.0, None)
    for marine in watchers:
        if marine.overwatch and not enemy.in_play:
            continue
        found = _reply_of(squad, approaches, marine, enemy)
        if found[0] > best[0]:
            best = found
    return best[1]


def _reply_of(
    squad: Squad, approaches: Approaches, marine: Piece, enemy: Piece
) -> tuple[float, Action | None]:
    position, points, kind = squad.position, squad.view.command, marine.kind
    way = approaches[marine.square].get(enemy.square)
    steps = way.steps if way else 20
    will_strike = enemy.in_play and steps < enemy.ap
    if marine.overwatch and not (will_strike and steps == 0):
        return 0.0, None
    if marine.jammed:
        return 5.0 - steps / 10, ClearJam(marine)
    if will_strike and way and steps == 0 and way.side not in (marine.facing, OFF):
        return (
            (4.0, Turn(marine, way.side))
            if points >= max(kind.turn, 1) and (way.side - marine.facing) % 2
            else (0.0, None)
        )
    if flame := _flame(squad, marine, enemy):
        return 3.0 - steps / 10, flame
    table = approaches[marine.square]
    coming = sum(1 for other in position.enemies if other.ap and other.square in table)
    shot = squad.shot(marine, points) if enemy.in_play else None
    is_covered = enemy.in_play and position.covers(marine) >> enemy.square & 1
    can_watch = kind.watch_gun and not marine.overwatch and points >= kind.overwatch
    if can_watch and (is_covered or not enemy.in_play):
        chances = (min(steps, enemy.ap) if enemy.in_play else 0) + 2 * (coming - enemy.in_play)
        if chances > 3 and steps > 0:
            return 2.0, Overwatch(marine)
    is_time = steps < points or steps <= 1 or not enemy.ap
    if shot and is_time and (will_strike or coming <= 1 or points > 3):
        return 2.5 + hit_chance(shot.gun.mode, enemy.kind.target), shot
    return 0.0, None


def _flame(squad: Squad, marine: Piece, enemy: Piece) -> Shoot | None:
    position = squad.position
    if not enemy.in_play or not enemy.ap or position.flames >> enemy.square & 1:
        return None
    if position.ground.section[enemy.square] & position.marine_squares:
        return None
    for gun in marine.kind.guns:
        if gun.mode.leaves != "flames" or gun.mode.ap > squad.view.command:
            continue
        aimed = position.covers(marine) & position.in_reach(marine.square, gun)
        if aimed >> enemy.square & 1 and squad.has_a_round_to_spare(marine, gun):
            return Shoot(marine, gun, enemy.square)
    return None
