"""Which twists a mission gets: those that are asked for, and those that are rolled."""

from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec import structs

from hulkgen.advice import Term, advice, joined
from hulkgen.board.model import Board, Feature
from hulkgen.board.placement.deployment import as_laid
from hulkgen.dice import Dice
from hulkgen.errors import Refusal, quoted, suggest, warn
from hulkgen.library import Library
from hulkgen.missions.making.seeds import dealt_in_turn, is_rerolled
from hulkgen.missions.model import Options
from hulkgen.missions.rules.victory import Kill, Last, Slay, WipeOut, Withdraw, first_of
from hulkgen.missions.rules.workings import Battle
from hulkgen.missions.scenario import Scenario
from hulkgen.missions.twists.parts import WITH_BLIPS, WITH_DOORS, Twist
from hulkgen.missions.twists.placing import Route, marks_on, without_marks
from hulkgen.values import Id, Located, to_id
from hulkgen.words import counted, listed

MOST_TWISTS = 3
LEAST_DOORS = 4


class TwistPlan(Twist, frozen=True):
    """A twist as its YAML states it."""

    summary: str = ""
    story: tuple[Located, ...] = ()
    """One of these tells of it in the briefing."""
    clashes: tuple[Id, ...] = ()
    """The twists and the scenarios that it cannot go with."""
    only: tuple[Located, ...] = ()
    """The scenarios that it was made for, if it was. No other has it, and they roll it first."""

    @property
    def made_for(self) -> list[str]:
        return [to_id(scenario) for scenario in self.only]

    def suits(self, scenario: str) -> bool:
        return scenario not in self.clashes and (not self.only or scenario in self.made_for)

    @property
    def played(self) -> Twist:
        return Twist(self.id, self.name, self.when, self.do, self.mark)


def load_twist(library: Library, name: str) -> TwistPlan:
    twist = library.load("twists", name, TwistPlan)
    for typed in twist.only:
        if to_id(typed) not in (known := library.ids("scenarios")):
            cause, way_out = f"there is no scenario {quoted(typed)}", suggest(to_id(typed), known)
            raise Refusal(cause, way_out, file=typed.file, line=typed.line)
    return twist


def may_suit(twist: TwistPlan, scenario: Scenario) -> bool:
    """Whether a twist may suit a mission, as far as can be told without its board."""
    own = [goal for goal in scenario.victory if goal.side == scenario.sides[0].id]
    stays = all(isinstance(goal, Kill | Last | WipeOut | Withdraw) for goal in own)
    has_two_leaders = "leader" in twist.effects and first_of(own, Slay)
    has_two_clocks = twist.win and first_of(scenario.victory, Last)
    is_barred = (twist.mark and stays) or has_two_leaders or has_two_clocks
    return twist.suits(scenario.id) and not is_barred


def _changes(twist: Twist) -> set[tuple[str, object]]:
    return {(step.name, step.figures.get("side")) for step in twist.do}


def _clash(one: TwistPlan, other: TwistPlan) -> str | None:
    if one.id in other.clashes or other.id in one.clashes:
        return "they contradict each other"
    if one.win and other.win:
        return "both end the game"
    if both := sorted(name for name, _ in _changes(one) & _changes(other)):
        return f"both have the same effect ({both[0].replace('-', ' ')})"
    if one.mark and other.mark and one.mark.label == other.mark.label:
        return f"both have a mark called {quoted(one.mark.label)}"
    return None


class _Hand:
    """The twists that one battle has taken so far, with their marks."""

    def __init__(self, scenario: str, battle: Battle, dice: Dice) -> None:
        self.scenario, self.battle, self.dice = scenario, battle, dice
        self.route = Route(without_marks(as_laid(battle.board)), battle.sides[0].id, battle.victory)
        self.twists: list[TwistPlan] = []
        self.marks: list[Feature] = []

    def obstacle(self, twist: TwistPlan) -> str | None:
        """Why a twist cannot be added to a mission, if it cannot."""
        return next(chain(self._clashes(twist), self._lacks(twist)), None)

    def _clashes(self, twist: TwistPlan) -> Iterator[str]:
        for other in self.twists:
            if why := _clash(twist, other):
                yield f"it clashes with {other.name}, as {why}"
        if not twist.suits(self.scenario):
            made_for = f"it is only for {listed(twist.made_for)}"
            yield made_for if twist.only else "it does not suit this scenario"
        if twist.win and first_of(self.battle.victory, Last):
            yield "it ends the game, and this scenario has a last turn already"

    def _lacks(self, twist: TwistPlan) -> Iterator[str]:
        board, (us, them, *_) = self.battle.board, self.battle.sides
        if twist.effects & WITH_BLIPS and not them.blips:
            yield f"it needs an enemy that arrives as blips, and the {them.name} do not"
        if twist.effects & WITH_DOORS and sum(d.kind == "door" for d in board.doors) < LEAST_DOORS:
            yield f"it needs a board with {LEAST_DOORS} plain doors or more"
        if twist.effects & {"purge", "smoke"} and board.style == "hive":
            yield "it fills a section, and a hive ship has none"
        if "leader" in twist.effects and any(f.kind == "leader" for f in board.features):
            yield "the enemy has a leader already"
        for step in twist.do:
            side = us if step.figures.get("side") == "us" else them
            if step.command and side.command is None:
                yield f"it changes command points, and the {side.name} have none"
            if (step.aim or step.no_overwatch) and side.blips:
                yield f"it is about guns, and the {side.name} come as blips"
        if twist.mark and not self.route.squares:
            yield f"it lies on the way to a goal, and the {us.name} have no long way to go"
        if self._marks_of(twist) is None:
            yield "this board has no place for its mark"

    def _marks_of(self, twist: TwistPlan) -> list[Feature] | None:
        if not twist.mark:
            return []
        return self.route.place(twist.mark, self.marks, self.dice.branch("mark", twist.id))

    def take(self, twist: TwistPlan) -> None:
        self.marks += self._marks_of(twist) or []
        self.twists.append(twist)


def with_twists(
    library: Library, scenario: str, battle: Battle, options: Options, dice: Dice
) -> Battle:
    """The battle with the twists that the options name, and rolled ones up to their number."""
    if not (options.twist or options.twists):
        return structs.replace(battle, board=without_marks(battle.board))
    hand, names = _Hand(scenario, battle, dice), library.ids("twists")
    for name in dict.fromkeys(options.twist):
        twist = load_twist(library, name)
        if why := hand.obstacle(twist):
            others = [load_twist(library, each) for each in names]
            fitting = [Term(each.name, each.id) for each in others if not hand.obstacle(each)]
            way_out = advice("Give {twist} one of: {names}.", names=joined(fitting, "or"))
            cause = f"this mission cannot have the twist {twist.name}: {why}"
            raise Refusal(cause, way_out if fitting else advice("Leave out {twist}."))
        hand.take(twist)
    wanted = options.twists or 0
    dealt = [load_twist(library, name) for name in dealt_in_turn(names, dice.seed, "twists", 2)]
    # A reroll must be able to change a mission's only twist.
    if not is_rerolled(dice.seed):
        dealt.sort(key=lambda twist: not twist.only)
    for twist in dealt:
        if len(hand.twists) < wanted and not hand.obstacle(twist):
            hand.take(twist)
    if len(hand.twists) < wanted:
        warn(f"only {counted(len(hand.twists), 'twist')} could be found to suit this mission.")
    twists = tuple(twist.played for twist in hand.twists)
    return structs.replace(battle, board=_marked(battle.board, hand.marks), twists=twists)


def kept_twists(battle: Battle, twists: Sequence[Twist]) -> Battle | None:
    """The battle with a saved mission's twists, if its board still has their marks."""
    if any(twist.mark and not marks_on(battle.board, twist.mark) for twist in twists):
        return None
    return structs.replace(battle, twists=tuple(twists))


def _marked(board: Board, marks: Sequence[Feature]) -> Board:
    return structs.replace(board, features=(*without_marks(board).features, *marks))
