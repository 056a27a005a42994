"""The plan for Marines who win by standing their ground, and the choice of a plan."""

from hulkgen.missions import victory
from hulkgen.missions.named_rules import DeployAnywhere, StartSecured
from hulkgen.play.ground import each, set_of
from hulkgen.play.pieces import Piece
from hulkgen.play.players.chances import hit_chance
from hulkgen.play.players.marines import plans
from hulkgen.play.players.marines.bearings import Bearings, any_facing, stance
from hulkgen.play.players.marines.plans import QUIET_BEFORE_A_HUNT, Plan, stance_of
from hulkgen.play.players.marines.posts import Defence, Post, plan_defence
from hulkgen.play.position import Position

NEAR_HOME = 7


class Hold(Plan):
    """Each Marine has a post. If the enemy will not come and time does not win, they go to him."""

    temper = "hold"
    waits = True

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        goals = position.setup.mission.victory
        reach = next(
            (g for g in goals if isinstance(g, victory.Reach) and g.side != self.setup.marines.id),
            None,
        )
        self.guards = reach is not None
        self.keep = self.setup.zones(reach.zones if reach else "deployment")
        self.outlasts = any(
            isinstance(g, victory.Last) and g.side == self.setup.marines.id for g in goals
        )
        self.defence = self.setup.of_mission("defence", self._plan)
        self.posts: dict[str, Post] = self.setup.of_mission("posts", self._share_posts)

    def _plan(self) -> Defence:
        setup, ground = self.setup, self.ground
        rule = setup.mission.named(StartSecured)
        picks = rule.count if rule and not rule.entries else 0
        allowed = ground.all
        if not setup.mission.named(DeployAnywhere):
            kind = next(iter(setup.marine_kinds.values()))
            home = Bearings(
                setup, kind, any_facing(s for start in setup.starts for s in start.squares)
            )
            allowed = set_of(
                s for s in each(allowed) if min(home.ap[4 * s : 4 * s + 4]) <= NEAR_HOME
            )
        allowed &= ~(ground.doors | self.position.solid | self.position.pitfalls)
        allowed &= ~set_of(gate.square for gate in setup.entries.values())
        marines = len(setup.marine_kinds)
        return plan_defence(self.position, self.keep, allowed, picks, marines)

    def _share_posts(self) -> dict[str, Post]:
        """The best guns take the most needed posts. By model."""
        setup, enemy = self.setup, self.setup.ambusher.target

        def firepower(model: str) -> float:
            kind = setup.marine_kinds[model]
            if kind.watch_gun:
                return hit_chance(kind.watch_gun.mode, enemy) + kind.rolls[0].bonus / 100
            return 0.3 if kind.guns else 0.0

        models = sorted(setup.marine_kinds, key=firepower, reverse=True)
        return dict(zip(models, self.defence.posts, strict=False))

    def bearings(self, marine: Piece) -> Bearings:
        position, post = self.position, self.posts.get(marine.id)
        quiet = position.turn - position.last_loss
        is_waiting = position.more_to_come() or self.outlasts or quiet <= QUIET_BEFORE_A_HUNT
        if not is_waiting and (not self.guards or quiet > 2 * QUIET_BEFORE_A_HUNT):
            return self._hunt(marine)
        if post is None:
            return self._deep_into(marine, self.keep)
        return self._bearings(marine, post, lambda: {stance(post.square, post.facing): 0.0})

    def doors_to_break(self) -> int:
        """A shut door lets the enemy gather close by."""
        return self.position.shut

    def runners(self, in_order: list[Piece]) -> list[Piece]:
        return [marine for marine in in_order if self.bearings(marine).ap[stance_of(marine)] > 4]


def plan_for(position: Position) -> Plan:
    """The plan for the first victory condition that the Marines can work toward."""
    setup = position.setup
    if setup.jettison:
        return plans.TakeTheBridge(position)
    for goal in setup.mission.victory:
        if goal.side == setup.marines.id and not goal.draw and (plan := _plan_to(position, goal)):
            return plan
    return Hold(position)


def _plan_to(position: Position, goal: victory.AnyCondition) -> Plan | None:
    setup = position.setup
    match goal:
        case victory.Destroy() if setup.squares_of(goal.features):
            return plans.Destroy(position, goal.features)
        case victory.Burn():
            return plans.Burn(position, goal.zones)
        case victory.Secure() if setup.can_secure:
            return plans.Secure(position, goal)
        case victory.Leave():
            return plans.GetOut(position, int(goal.count))
        case victory.Withdraw():
            return plans.Withdraw(position)
        case victory.Reach() | victory.Gather():
            return plans.Enter(position, setup.zones(goal.zones), isinstance(goal, victory.Gather))
        case victory.Slay():
            return Plan(position)
    return None
