"""The plan that a mission's victory list calls for."""

from hulkgen.missions.rules import victory
from hulkgen.play.players.marines.plans.attacking import Burn, Destroy
from hulkgen.play.players.marines.plans.holding import Hold
from hulkgen.play.players.marines.plans.leaving import Enter, GetOut, TakeTheBridge, Withdraw
from hulkgen.play.players.marines.plans.plan import Plan
from hulkgen.play.players.marines.plans.securing import Secure
from hulkgen.play.position import Position


def plan_for(position: Position) -> Plan:
    """The plan for the first victory condition that the Marines can work toward."""
    setup = position.setup
    if setup.jettison:
        return TakeTheBridge(position)
    for goal in setup.marines_goals:
        if not goal.draw and (plan := _plan_to(position, goal)):
            return plan
    return Hold(position)


def _plan_to(position: Position, goal: victory.AnyCondition) -> Plan | None:
    setup = position.setup
    match goal:
        case victory.Destroy() if setup.squares_of(goal.features):
            return Destroy(position, goal.features)
        case victory.Burn():
            return Burn(position, goal.zones)
        case victory.Secure() if setup.can_secure:
            return Secure(position, goal)
        case victory.Leave():
            return GetOut(position, int(goal.count))
        case victory.Withdraw():
            return Withdraw(position)
        case victory.Reach() | victory.Gather():
            return Enter(position, setup.zones(goal.zones), isinstance(goal, victory.Gather))
        case victory.Slay():
            return Plan(position)
    return None
