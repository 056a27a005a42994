"""The plan for Marines who win by standing their ground."""

from hulkgen.missions.rules import victory
from hulkgen.missions.rules.named import DeployAnywhere, StartSecured
from hulkgen.play.ground import each, set_of
from hulkgen.play.pieces import Piece
from hulkgen.play.players.chances import hit_chance
from hulkgen.play.players.marines.bearings import A_TURN, Bearings, any_facing, stance, stance_of
from hulkgen.play.players.marines.plans.plan import QUIET_BEFORE_A_HUNT, Plan
from hulkgen.play.players.marines.plans.posts import Defence, Post, plan_defence
from hulkgen.play.position import Position

NEAR_HOME = 7
QUIET_IN_SOLO = 3
A_FLAMERS_FIREPOWER = 0.3


class Hold(Plan):
    """Each Marine has a post. If the enemy will not come and time does not win, they go to him."""

    temper = "hold"
    waits = True

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        setup = self.setup
        if setup.mission.named(DeployAnywhere):
            self.temper = "defend"
        ours = setup.marines_goals
        theirs = [goal for goal in setup.mission.victory if goal not in ours]
        reach = victory.first_of(theirs, victory.Reach)
        self.guards = reach is not None
        self.keep = setup.zones(reach.zones if reach else "deployment")
        self.outlasts = victory.first_of(ours, victory.Last) is not None
        self.is_hunting = False
        self.defence = setup.of_mission("defence", self._plan)
        self.posts = setup.of_mission("posts", self._share_posts)

    def _plan(self) -> Defence:
        setup, position = self.setup, self.position
        rule = setup.mission.named(StartSecured)
        picks = rule.count if rule and not rule.entries else 0
        allowed = self.ground.all if setup.mission.named(DeployAnywhere) else self._near_home()
        allowed &= ~(position.doors | position.solid | position.pitfalls)
        allowed &= ~setup.entry_squares
        return plan_defence(position, self.keep, allowed, picks, len(setup.marine_kinds))

    def _near_home(self) -> int:
        setup = self.setup
        starts = any_facing(square for start in setup.starts for square in start.squares)
        ap = Bearings(setup, next(iter(setup.marine_kinds.values())), starts).ap
        squares = each(self.ground.all)
        return set_of(s for s in squares if min(ap[stance(s, 0) : stance(s, 4)]) <= NEAR_HOME)

    def _share_posts(self) -> dict[str, Post]:
        """By model. The best guns take the most needed posts."""
        kinds, enemy = self.setup.marine_kinds, self.setup.ambusher.target

        def firepower(model: str) -> tuple[float, int]:
            kind = kinds[model]
            if kind.watch_gun:
                return hit_chance(kind.watch_gun.mode, enemy), kind.rolls[0].bonus
            return A_FLAMERS_FIREPOWER if kind.guns else 0.0, 0

        models = sorted(kinds, key=firepower, reverse=True)
        return dict(zip(models, self.defence.posts, strict=False))

    def _must_hunt(self) -> bool:
        """Solo Genestealers never cross open ground, so a hunt for them is not given up."""
        if self.position.more_to_come() or self.outlasts:
            return False
        if self.setup.solo:
            self.is_hunting |= self.quiet_turns() > QUIET_IN_SOLO
            return self.is_hunting
        return self.quiet_turns() > QUIET_BEFORE_A_HUNT * (2 if self.guards else 1)

    def way_for(self, marine: Piece) -> Bearings:
        if self._must_hunt():
            return self.hunt(marine)
        if post := self.posts.get(marine.id):
            return self.toward(marine, post, lambda: {stance(post.square, post.facing): 0.0})
        return self.deep_into(marine, self.keep)

    def runners(self, in_order: list[Piece]) -> list[Piece]:
        return [m for m in in_order if self.bearings(m).ap[stance_of(m)] > A_TURN]

    def doors_to_break(self) -> int:
        """A shut door lets the enemy gather close by."""
        return self.position.shut

    def entries_to_secure(self) -> tuple[str, ...]:
        return self.defence.secured
