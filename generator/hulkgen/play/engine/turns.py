"""The order of play: deployment, and then turn after turn."""

from hulkgen.missions.rules.named import StartSecured
from hulkgen.play.actions import IllegalAction
from hulkgen.play.engine import reinforcements, solo
from hulkgen.play.engine.acting import enemy_acts, look_round, marine_acts, note_views
from hulkgen.play.engine.judging import judge
from hulkgen.play.engine.match import GameOver, Match
from hulkgen.play.engine.objectives import secure
from hulkgen.play.pieces import Piece
from hulkgen.play.view import Deployment


def deploy(match: Match) -> None:
    setup, position = match.setup, match.position
    chosen = match.marine_player.deploy()
    for start in setup.starts:
        for model in start.models:
            square, facing = chosen.stances[model.id]
            if square not in start.squares or position.at[square]:
                raise IllegalAction(f"{model.id} cannot deploy there")
            marine = Piece(model.id, setup.marine_kinds[model.id], model)
            position.marines.append(marine)
            position.shut &= ~(1 << square)  # A door is open if a model must start in it.
            match.place(marine, square, facing)
    position.refresh()
    _settle_entries(match, chosen)
    if match.solo:
        solo.begin(match)
    else:
        reinforcements.place_starting_blips(match)
    note_views(match)
    look_round(match)


def _settle_entries(match: Match, chosen: Deployment) -> None:
    setup, position = match.setup, match.position
    rule = setup.mission.named(StartSecured)
    picks = rule.count if rule and not rule.entries else 0
    if len(chosen.secured) > picks or not set(chosen.secured) <= set(setup.entries):
        raise IllegalAction("those entries cannot begin secured")
    for entry in sorted(position.secured.union(chosen.secured)):
        secure(match, entry)
    if nearest := setup.nearest:
        if len(set(chosen.tied) & set(nearest.tied)) != nearest.choose:
            raise IllegalAction("those entries are not among the nearest")
        position.declared = (*nearest.sure, *chosen.tied)
        match.log("declare", entries=list(position.declared))


def play_turn(match: Match) -> None:
    match.position.turn += 1
    begin_marines_phase(match)
    for action in match.marine_player.take_turn():
        marine_acts(match, action)
    ambush = begin_enemy_phase(match)
    for action in match.stealer_player.take_turn():
        enemy_acts(match, action)
    if ambush:
        reinforcements.place_ambush(match)
    end_turn(match)


def begin_marines_phase(match: Match) -> None:
    position, side = match.position, match.setup.marines
    bonus = sum(marine.model.command for marine in position.marines if marine.model)
    points = max(match.d6() + (side.command or 0) + bonus - match.false_alarms, 0)
    match.marine_view.command, match.false_alarms = points, 0
    position.teleported_this_turn = 0
    hand_over(match, to_marines=True)
    match.log("phase", turn=position.turn, side=side.id, command=points)
    judge(match)


def begin_enemy_phase(match: Match) -> bool:
    """Gives whether an ambush blip is to be placed at the end of the phase."""
    position = match.position
    match.log("phase", turn=position.turn, side=match.setup.enemy.id, command=0)
    ambush = False
    if match.solo:
        solo.reinforce(match)
    else:
        ambush = reinforcements.reinforce(match)
    hand_over(match, to_marines=False)
    return ambush


def hand_over(match: Match, to_marines: bool) -> None:
    """Give one side its AP, and take the other's."""
    position = match.position
    match.marines_turn, match.acting, position.has_free_shot = to_marines, None, None
    for piece in (*position.marines, *position.enemies):
        piece.ap = piece.kind.ap if piece.is_marine == to_marines else 0
        piece.has_acted = piece.turned_free = False
        piece.target = None
    note_views(match)


def end_turn(match: Match) -> None:
    """Markers are lifted, molten floor becomes a pitfall, and victory by turn count is judged."""
    position = match.position
    if position.flames or position.smoke or position.melt:
        position.pitfalls |= position.melt
        position.flames = position.smoke = position.melt = 0
        position.refresh()
        match.log("lift")
        look_round(match)
    judge(match, turn_has_ended=True)
    if match.setup.can_call_off and match.stealer_player.calls_off():
        raise GameOver(match.setup.marines.id, "called-off")
