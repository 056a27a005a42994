"""Whether a game is decided."""

from hulkgen.missions.rules import victory as goals
from hulkgen.play.engine.match import GameOver, Match
from hulkgen.play.outcome import DRAW, Ending
from hulkgen.play.position import Position


def judge(match: Match, turn_has_ended: bool = False) -> None:
    """End the game if a condition has come true, or a side is gone or can no longer win."""
    match.must_judge = False
    setup, position = match.setup, match.position
    ended = position.turn if turn_has_ended else position.turn - 1
    for place, condition in enumerate(setup.mission.victory):
        if not condition.draw and _is_true(match, condition, ended):
            _lose(match, _other(match, condition.side), "goal", ended, place)
    if not position.marines:
        _lose(match, setup.marines.id, "wiped-out", ended)
    if _is_gone(position):
        _lose(match, setup.enemy.id, "wiped-out", ended)
    for goal in setup.marines_goals:
        if not (goal.draw and _is_true(match, goal, ended)) and _is_possible(position, goal):
            return
    if setup.marines_goals:
        _lose(match, setup.marines.id, "hopeless", ended)


def _other(match: Match, side: str) -> str:
    return match.setup.enemy.id if side == match.setup.marines.id else match.setup.marines.id


def _lose(match: Match, side: str, ending: Ending, ended: int, place: int | None = None) -> None:
    for condition in match.setup.mission.victory:
        if condition.draw and condition.side == side and _is_true(match, condition, ended):
            raise GameOver(DRAW, ending, place)
    raise GameOver(_other(match, side), ending, place)


def _is_gone(position: Position) -> bool:
    return not position.enemies and not position.more_to_come()


def _is_true(match: Match, goal: goals.AnyCondition, ended: int) -> bool:
    """`ended` is the last turn that has been played to its end."""
    position = match.position
    is_marines = goal.side == match.setup.marines.id
    match goal:
        case goals.Kill():
            return (position.kills if is_marines else position.marines_dead) >= goal.count
        case goals.Leave():
            return (position.marines_out if is_marines else position.enemies_out) >= int(goal.count)
        case goals.WipeOut():
            return _is_gone(position) if is_marines else not position.marines
        case goals.Withdraw():
            return position.has_sighted and position.marines_out > 0 and not position.marines
        case goals.Last():
            return ended >= goal.turns and (goal.draw or not is_marines or bool(position.marines))
        case goals.Slay():
            return match.fallen_leader
        case goals.Secure():
            return _is_secure(position, goal)
    return _is_true_of_board(position, goal, is_marines)


def _is_true_of_board(position: Position, goal: goals.AnyCondition, is_marines: bool) -> bool:
    setup = position.setup
    match goal:
        case goals.Destroy():
            squares = [s for s, kind in setup.features.items() if kind == goal.features]
            destroyed = sum(position.features.get(square) != goal.features for square in squares)
            return destroyed >= (goal.count or max(len(squares), 1))
        case goals.Burn():
            zones = [zone for zone in setup.mission.board.zones if zone.kind == goal.zones]
            burned = [position.ground.set_of(zone.squares) & position.burned for zone in zones]
            return bool(zones) and all(burned)
        case goals.Reach():
            own = position.marine_squares if is_marines else position.enemy_models
            return bool(own & setup.zones(goal.zones))
        case goals.Gather():
            outside = position.marine_squares & ~setup.zones(goal.zones)
            return bool(position.marines) and not outside
    return False


def _is_secure(position: Position, goal: goals.Secure) -> bool:
    if goal.count is None:
        return not position.open_entries()
    among = position.declared if goal.nearest and position.declared else position.setup.entries
    return len(position.secured.intersection(among)) >= min(goal.count, len(among))


def _is_possible(position: Position, goal: goals.AnyCondition) -> bool:
    """Whether the Marines who are left have what a condition takes."""
    marines = position.marines
    match goal:
        case goals.Leave():
            return position.marines_out + len(marines) >= int(goal.count)
        case goals.Burn():
            return any(marine.can_burn() for marine in marines)
        case goals.Destroy():
            terrain = position.setup.mission.terrain.get(goal.features)
            return terrain is not None and any(m.can_break(terrain.attacked_as) for m in marines)
    return True
