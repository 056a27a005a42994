"""Carrying out one action, and all that follows from it."""

from collections.abc import Callable
from typing import Any

from hulkgen.play import actions
from hulkgen.play.actions import Action, IllegalAction
from hulkgen.play.engine import assault, blasts, blips, decks, moving, objectives, shooting
from hulkgen.play.engine.judging import judge
from hulkgen.play.engine.match import Match
from hulkgen.play.ground import OFF
from hulkgen.play.pieces import Piece

RULES: dict[type[Action], Callable[[Match, Any], None]] = {
    actions.Step: moving.step,
    actions.Turn: moving.turn,
    actions.WorkDoor: moving.work_door,
    actions.StandUp: moving.stand_up,
    actions.Climb: decks.climb,
    actions.Shoot: shooting.shoot,
    actions.Overwatch: shooting.set_overwatch,
    actions.ClearJam: shooting.clear_jam,
    actions.Reload: shooting.reload,
    actions.Overload: blasts.overload,
    actions.Assault: assault.assault,
    actions.Cut: assault.cut,
    actions.Prime: assault.prime,
    actions.TurnOver: blips.turn_over,
    actions.Teleport: objectives.teleport,
    actions.Leave: objectives.leave,
    actions.Jettison: objectives.jettison,
    actions.TakeReload: objectives.take_reload,
}


def marine_acts(match: Match, action: Action) -> None:
    marine = action.piece
    if not (marine.is_marine and marine.in_play):
        raise IllegalAction(f"{marine} is no Marine in play")
    if marine.prone and not isinstance(action, actions.StandUp):
        raise IllegalAction(f"{marine} must first stand up")
    RULES[type(action)](match, action)
    if marine.in_play:
        match.position.in_view |= match.position.sight[marine.square].view[marine.facing]
    _judge_if_needed(match, marine)
    look_round(match)
    if match.setup.can_secure and marine.in_play:
        objectives.secure_entries(match, marine)
    if match.must_judge:
        judge(match)


def enemy_acts(match: Match, action: Action) -> None:
    piece, position = action.piece, match.position
    if piece.is_marine or not piece.in_play:
        raise IllegalAction(f"{piece} is no enemy in play")
    left = piece.square
    RULES[type(action)](match, action)
    if piece.turned_free:
        return
    _judge_if_needed(match, piece)
    if type(action) is actions.Step and not piece.is_blip:
        unseen = not position.in_view >> piece.square & 1
        if unseen and (left == OFF or not position.in_view >> left & 1):
            return
    elif type(action) is actions.Assault:
        note_views(match)  # A Marine may have turned to face it.
    actor = look_round(match, piece) or piece
    if actor.square != OFF and not actor.is_blip and match.position.in_view >> actor.square & 1:
        _answer(match, actor)
    if match.must_judge:
        judge(match)
    position.has_free_shot = None


def _answer(match: Match, enemy: Piece) -> None:
    """Overwatch fires, and then one Marine who saw the action may spend command points."""
    position, square = match.position, enemy.square
    if not (watchers := position.watchers_of(square)):
        return
    shooting.fire_overwatch(match, enemy)
    if match.must_judge:
        judge(match)
        look_round(match)
        watchers = [marine for marine in watchers if marine.in_play]
    if match.marine_view.command and watchers:
        reply = match.marine_player.reply(enemy, watchers)
        if reply and reply.piece not in watchers:
            raise IllegalAction(f"{reply.piece} saw nothing to answer")
        if reply:
            marine_acts(match, reply)


def look_round(match: Match, mover: Piece | None = None) -> Piece | None:
    """Deal with all that has come into sight. Gives the model that an ambush blip became."""
    position = match.position
    became = blips.reveal_the_exposed(match, mover) if position.blip_squares else None
    if not position.has_sighted and position.enemy_models & match.position.in_view:
        position.has_sighted = bool(position.enemy_models & position.seen())
    if match.setup.alarm and not match.alarm_rolled:
        objectives.sound_alarm(match)
    return became


def note_views(match: Match) -> None:
    sight, match.position.in_view = match.position.sight, 0
    for marine in match.position.marines:
        match.position.in_view |= sight[marine.square].view[marine.facing]


def _judge_if_needed(match: Match, piece: Piece) -> None:
    """A zone is reached before anything can answer the step."""
    if match.must_judge or (piece.square != OFF and match.setup.goal_zones >> piece.square & 1):
        judge(match)
