"""The named parts of a twist: when it happens, and what it does."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from hulkgen.values import Id

MOST_BLIPS = 12
"""That one twist can add to a game, beyond a change to each turn's number."""

Turn = Annotated[int, Meta(ge=1, le=30)]
Few = Annotated[int, Meta(ge=1, le=6)]
Change = Annotated[int, Meta(ge=-3, le=3)]
Whom = Literal["us", "them"]
"""The first side, or its enemy."""
MarkKind = Literal["vent", "hazard", "switch"]


class When(Struct, frozen=True, omit_defaults=True):
    """What sets a twist off. All but `switch` are tested as each turn begins."""

    turn: Turn | None = None
    losses: Few | None = None
    """So many of the first side are dead."""
    kills: Annotated[int, Meta(ge=1, le=100)] | None = None
    near: Annotated[int, Meta(ge=1, le=12)] | None = None
    """One of the first side is within so many squares of a mark."""
    switch: Annotated[int, Meta(ge=1, le=4)] | None = None
    """One of the first side, on or next to the mark, spends so many AP."""
    every: Few | None = None
    """It happens again after so many turns."""
    times: Few | None = None

    def __post_init__(self) -> None:
        triggers = (self.turn, self.losses, self.kills, self.near, self.switch)
        if sum(each is not None for each in triggers) != 1:
            raise ValueError("'when' takes one of 'turn', 'losses', 'kills', 'near' and 'switch'")
        if self.times and not self.every:
            raise ValueError("'times' needs 'every', the turns from one time to the next")
        if self.switch and self.every:
            raise ValueError("a switch is thrown once: remove 'every'")

    @property
    def trigger(self) -> str:
        return next(name for name, value in structs.asdict(self).items() if value)


class Effect(Struct, frozen=True, omit_defaults=True, kw_only=True):
    after: Annotated[int, Meta(ge=0, le=10)] = 0
    """It begins so many turns after the twist happens."""


class Lasting(Effect, frozen=True, kw_only=True):
    turns: Annotated[int, Meta(ge=1, le=10)] | None = None
    """None: to the end of the game."""


class Blips(Effect, frozen=True):
    blips: Few


class Leader(Effect, frozen=True):
    ap: Annotated[int, Meta(ge=1, le=12)] = 6
    dice: Few = 4


class Purge(Effect, frozen=True):
    score: Few = 4


class Win(Effect, frozen=True):
    side: Whom


class Sight(Lasting, frozen=True):
    squares: Annotated[int, Meta(ge=2, le=12)]


class StiffDoors(Lasting, frozen=True):
    ap: Annotated[int, Meta(ge=1, le=3)]


class Flow(Lasting, frozen=True):
    blips: Change


class Command(Lasting, frozen=True):
    side: Whom
    points: Annotated[int, Meta(ge=-6, le=6)]


class Pace(Lasting, frozen=True):
    side: Whom
    ap: Change


class Aim(Lasting, frozen=True):
    side: Whom
    bonus: Annotated[int, Meta(ge=1, le=2)]


class Assault(Lasting, frozen=True):
    side: Whom
    bonus: Change


class NoOverwatch(Lasting, frozen=True):
    side: Whom


class Step(Struct, frozen=True, omit_defaults=True, rename="kebab"):
    """One effect, under its name. `templates/words/twists.yaml` says what each does."""

    reinforce: Blips | None = None
    spawn: Blips | None = None
    leader: Leader | None = None
    open_doors: Effect | None = None
    shut_doors: Effect | None = None
    purge: Purge | None = None
    smoke: Effect | None = None
    rubble: Effect | None = None
    win: Win | None = None
    sight: Sight | None = None
    stiff_doors: StiffDoors | None = None
    flow: Flow | None = None
    command: Command | None = None
    pace: Pace | None = None
    aim: Aim | None = None
    assault: Assault | None = None
    no_overwatch: NoOverwatch | None = None

    def __post_init__(self) -> None:
        if len(self._given()) != 1:
            raise ValueError("each line of 'do' is one effect, such as `- smoke: {after: 1}`")

    def _given(self) -> list[tuple[str, Effect]]:
        fields = structs.asdict(self).items()
        return [(name.replace("_", "-"), effect) for name, effect in fields if effect is not None]

    @property
    def name(self) -> str:
        return self._given()[0][0]

    @property
    def effect(self) -> Effect:
        return self._given()[0][1]

    @property
    def turns(self) -> int | None:
        """How many turns it lasts, or None for the rest of the game."""
        return self.effect.turns if isinstance(self.effect, Lasting) else 1

    @property
    def figures(self) -> dict[str, object]:
        return {"effect": self.name, **structs.asdict(self.effect)}


AT_A_MARK = frozenset({"spawn", "leader", "purge", "smoke", "rubble"})
WITH_BLIPS = frozenset({"reinforce", "spawn", "leader", "flow"})
WITH_DOORS = frozenset({"open-doors", "shut-doors", "stiff-doors"})


class Mark(Struct, frozen=True, omit_defaults=True):
    """A twist's place on the map. The board has each as a feature with its label."""

    kind: MarkKind
    label: Annotated[str, Meta(min_length=2, max_length=24)]
    place: Literal["route", "aside"]
    """On the first side's shortest way to its goal, or a few steps off it."""
    along: Annotated[int, Meta(ge=20, le=90)] = 50
    """How far along that way the first one is, in per cent."""
    count: Annotated[int, Meta(ge=1, le=3)] = 1

    @property
    def feature(self) -> str:
        """Its kind on the board, which no scenario's own `switch` can be taken for."""
        return f"twist-{self.kind}"


class Twist(Struct, frozen=True, omit_defaults=True):
    id: Id
    name: str
    when: When
    do: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=4)]
    mark: Mark | None = None

    def __post_init__(self) -> None:
        needing = {self.when.trigger} & {"near", "switch"} | self.effects & AT_A_MARK
        if needing and not self.mark:
            example = "`mark: {kind: vent, label: Duct, place: aside}`"
            raise ValueError(f"'{min(needing)}' needs a place on the map: add {example}")
        if self.mark and not needing:
            raise ValueError("nothing in this twist happens at its 'mark': remove it")
        self._check_timing()
        self._check_numbers()

    def _check_timing(self) -> None:
        for step in self.do:
            every, after = self.when.every, step.effect.after
            if every and (step.turns is None or after + step.turns > every):
                cause = f"'{step.name}' must be over before the twist happens again"
                raise ValueError(f"{cause}: give it fewer 'turns', or raise 'every'")
            if self.when.switch and step.name in ("command", "pace", "win") and not after:
                raise ValueError(f"'{step.name}' cannot happen in mid-turn: give it `after: 1`")
            if step.win and (every or (self.when.turn == 1 and not after)):
                raise ValueError("'win' must happen once, and after turn 1: change 'when'")
            if step.win and any(other.effect.after > after for other in self.do):
                raise ValueError("nothing can happen after 'win': give it the largest 'after'")

    def _check_numbers(self) -> None:
        times = (self.when.times or MOST_BLIPS + 1) if self.when.every else 1
        marks = self.mark.count if self.mark else 0
        blips = sum(step.reinforce.blips for step in self.do if step.reinforce)
        blips += marks * sum(step.spawn.blips for step in self.do if step.spawn)
        if blips * times > MOST_BLIPS:
            cause = f"a twist can add {MOST_BLIPS} blips to a game at most"
            raise ValueError(f"{cause}: give it fewer 'blips', or few 'times'")
        if times * sum(step.name == "leader" for step in self.do) > 1:
            raise ValueError("a twist can bring one leader, once")

    @property
    def effects(self) -> set[str]:
        return {step.name for step in self.do}

    @property
    def win(self) -> Win | None:
        return next((step.win for step in self.do if step.win), None)

    @property
    def last_turn(self) -> int | None:
        """The turn after which it ends the game, if that is known from the start."""
        return self.when.turn + self.win.after - 1 if self.win and self.when.turn else None


def changing_the_flow(twists: Iterable[Twist]) -> list[str]:
    """The names of those that change how many blips come in a turn."""
    return [twist.name for twist in twists if "flow" in twist.effects]
