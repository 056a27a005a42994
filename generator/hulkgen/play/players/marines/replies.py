"""How a veteran spends command points in the enemy's turn."""

from collections.abc import Sequence

from hulkgen.play.actions import Action, ClearJam, Overwatch, Shoot, Turn
from hulkgen.play.ground import OFF
from hulkgen.play.pieces import Piece
from hulkgen.play.players.chances import hit_chance
from hulkgen.play.players.marines.lookout import Lookout
from hulkgen.play.players.marines.squad import Squad
from hulkgen.play.players.marines.threats import FARTHEST, Approach

CLEARING, TURNING, FLAMING, SHOOTING, WATCHING = 5.0, 4.0, 3.0, 2.5, 2.0
"""How urgent each reply is. Clearing and flaming lose a tenth for each step to the enemy."""
FAR_OFF = Approach(FARTHEST + 1, 0, 0, OFF)

Reply = tuple[float, Action]


def best_reply(
    squad: Squad, lookout: Lookout, enemy: Piece, watchers: Sequence[Piece]
) -> Action | None:
    """The most urgent of the things that those who saw the enemy act could do."""
    replies = [reply for marine in watchers if (reply := _reply_of(squad, lookout, marine, enemy))]
    return max(replies, key=lambda reply: reply[0])[1] if replies else None


def _reply_of(squad: Squad, lookout: Lookout, marine: Piece, enemy: Piece) -> Reply | None:
    ways, judgement = lookout.approaches[marine.square], lookout.judgement
    way = ways.get(enemy.square, FAR_OFF)
    is_upon_him = enemy.ap > 0 and way.steps == 0
    if marine.overwatch and not is_upon_him:
        return None
    if marine.jammed:
        return CLEARING - way.steps / 10, ClearJam(marine)
    if is_upon_him and way.side not in (marine.facing, OFF):
        is_beside = (way.side - marine.facing) % 2 == 1
        can_turn = is_beside and squad.view.command >= max(marine.kind.turn, 1)
        return (TURNING, Turn(marine, way.side)) if can_turn else None
    if flame := _flame(squad, marine, enemy):
        return FLAMING - way.steps / 10, flame
    following = sum(p.square in ways for p in squad.position.enemies if p.ap and p is not enemy)
    shots = min(way.steps, enemy.ap) + 2 * following
    if shots >= judgement.shots_for_overwatch and _can_watch(squad, marine, enemy, way):
        return WATCHING, Overwatch(marine)
    # He fires once there are no more chances left than he has points for.
    is_time = way.steps < max(squad.view.command, 2) + judgement.early_fire or not enemy.ap
    return _fire(squad, marine, enemy, way, following) if is_time else None


def _can_watch(squad: Squad, marine: Piece, enemy: Piece, way: Approach) -> bool:
    """Whether he can go on overwatch, with room to fire at that enemy or the next."""
    kind = marine.kind
    if not kind.watch_gun or marine.overwatch or squad.view.command < kind.overwatch:
        return False
    return not enemy.in_play or bool(
        way.steps and squad.position.covers(marine) >> enemy.square & 1
    )


def _fire(squad: Squad, marine: Piece, enemy: Piece, way: Approach, following: int) -> Reply | None:
    points = squad.view.command
    is_needed = way.steps < enemy.ap or not following or points > 3
    if enemy.in_play and is_needed and (shot := squad.shot(marine, points)):
        return SHOOTING + hit_chance(shot.gun.mode, enemy.kind.target), shot
    return None


def _flame(squad: Squad, marine: Piece, enemy: Piece) -> Shoot | None:
    if not enemy.ap or squad.position.flames >> enemy.square & 1:
        return None
    return squad.flame(marine, 1 << enemy.square, squad.view.command)
