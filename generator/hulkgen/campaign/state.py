"""Where a campaign stands: a pure fold of its events."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.campaign.careers import Career, after_a_game
from hulkgen.campaign.definition import Campaign, Flag, R, Rest, Stage
from hulkgen.campaign.events import (
    Changes,
    Choices,
    Ending,
    Event,
    Launch,
    NoAttack,
    Regrouping,
    Result,
    Sealed,
    Start,
)
from hulkgen.campaign.expedition.parts import Fortune, Marks
from hulkgen.campaign.seal import unsealed
from hulkgen.dice import Dice
from hulkgen.forces.model import Model, Side, Squad, Supply

SquadState = Literal["ready", "deployed", "resting", "garrison", "lost"]
Nameable = TypeVar("Nameable", Model, Squad)


class Fallen(Struct, frozen=True):
    model: Model
    how: str
    mission: int


class Game(Struct, frozen=True):
    """A scenario that is over."""

    stage: Stage
    launch: Launch | None
    """None if no attack came."""
    end: Result | NoAttack
    squads: tuple[Squad, ...]
    """The roster as it then stood."""


class State(Struct, frozen=True):
    start: Start
    stage: Stage
    choices: Choices
    resources: dict[str, int]
    force: Side | None
    """The roster, with the dead still in their squads. None until a fresh force is raised."""
    dead: frozenset[str] = frozenset()
    dropped: frozenset[str] = frozenset()
    fallen: tuple[Fallen, ...] = ()
    fought: frozenset[str] = frozenset()
    garrison: frozenset[str] = frozenset()
    disbanded: frozenset[str] = frozenset()
    """Squads that are empty because their survivors joined others."""
    flags: tuple[str, ...] = ()
    letters: tuple[str, ...] = ()
    secured: tuple[str, ...] = ()
    ammo: dict[str, dict[str, int]] = {}
    psi: dict[str, int] = {}
    kills: int = 0
    played: tuple[str, ...] = ()
    """The stage of each scenario so far."""
    games: tuple[Game, ...] = ()
    sealed: tuple[str, ...] = ()
    in_play: Launch | None = None
    last: Launch | None = None
    """The latest mission to have been recorded."""
    ending: Ending | None = None
    careers: dict[tuple[int, str], Career] = {}
    """By force and model. A fresh force goes by its mission's number, and a lasting one by 0."""
    fortunes: tuple[Fortune, ...] = ()
    marks: dict[str, Marks] = {}
    """By model. These two are an expedition's."""

    @property
    def campaign(self) -> Campaign:
        return self.start.campaign

    @property
    def number(self) -> int:
        """The number of the mission now in hand."""
        return len(self.played) + 1

    @property
    def attempt(self) -> int:
        return self.played.count(self.stage.id) + 1

    @property
    def slot(self) -> str:
        """The name of this mission's dice, which no choice of squads or correction can alter."""
        return f"{self.stage.id}-{self.attempt}"

    @property
    def squads(self) -> tuple[Squad, ...]:
        return self.force.squads if self.force else ()

    @property
    def models(self) -> dict[str, Model]:
        return {model.id: model for squad in self.squads for model in squad.models}

    @property
    def raised_flags(self) -> list[Flag]:
        return [flag for flag in self.campaign.flags if flag.id in self.flags]

    @property
    def seal_key(self) -> str:
        return f"{self.start.seed}/{self.slot}"

    def career_key(self, model: str, mission: int | None = None) -> tuple[int, str]:
        if self.start.force:
            return 0, model
        return self.number if mission is None else mission, model

    def career(self, model: str, mission: int | None = None) -> Career:
        """A model's deeds. Where each force is fresh, `mission` names an earlier one."""
        return self.careers.get(self.career_key(model, mission), Career())

    def marks_of(self, model: str) -> Marks:
        return self.marks.get(model, Marks())

    def dice(self, *stream: str) -> Dice:
        return Dice(self.start.seed, self.slot, *stream)

    def rule(self, kind: type[R]) -> R | None:
        return next(iter(self.campaign.rules_of(self.stage, kind)), None)

    def survivors(self, squad: Squad) -> list[Model]:
        gone = self.dead | self.dropped
        return [model for model in squad.models if model.id not in gone]

    def shots(self, model: Model, supply: Supply) -> int:
        """The shots left in a weapon and its reloads."""
        full = supply.load * (1 + supply.reloads)
        return self.ammo.get(model.id, {}).get(supply.wargear, full)

    def state_of(self, squad: Squad) -> SquadState:
        """Where a squad stands. It rests if any of its members fought in the last scenario."""
        survivors = self.survivors(squad)
        if not survivors:
            return "lost"
        if squad.id in self.garrison:
            return "garrison"
        if self.in_play and squad.id in self.in_play.squads:
            return "deployed"
        tired = self.rule(Rest) and any(model.id in self.fought for model in survivors)
        return "resting" if tired else "ready"

    def standing_of(self, squad: Squad) -> str:
        """Its state as a reader is told it, for whom a disbanded squad is not lost."""
        return "disbanded" if squad.id in self.disbanded else self.state_of(squad)

    def veterans(self) -> Iterator[tuple[int, Model]]:
        """Where each force is fresh: each who came back from a mission, with its number."""
        for number, game in enumerate(() if self.start.force else self.games, 1):
            dead = {each.model.id for each in self.fallen if each.mission == number}
            back = set(game.launch.models if game.launch else ()) - dead
            yield from ((number, m) for s in game.squads for m in s.models if m.id in back)

    def every_mission(self) -> Iterator["State"]:
        """This state, moved to each mission in turn of a campaign with no replays."""
        played: tuple[str, ...] = ()
        for stage in self.campaign.stages:
            for _ in range(stage.repeat):
                yield replace(self, stage=stage, played=played)
                played += (stage.id,)

    def squads_that_are(self, *states: SquadState) -> list[Squad]:
        return [squad for squad in self.squads if self.state_of(squad) in states]


def fold(start: Start, events: Sequence[Event] = ()) -> State:
    campaign = start.campaign
    first = State(start, campaign.stages[0], Choices(), dict(campaign.resources), start.force)
    return reduce(after, (start, *events), first)


def after(state: State, event: Event) -> State:
    state = replace(state, choices=event.choices or state.choices)
    if isinstance(event, Sealed):
        roster = [squad.id for squad in state.squads]
        state = replace(state, sealed=event.squads or unsealed(event.seal, roster, state.seal_key))
    elif isinstance(event, Launch):
        state = replace(state, in_play=event, sealed=(), force=event.force or state.force)
    if isinstance(event, Regrouping):
        left = (s.id for s in state.squads if any(m.id in event.changes.moves for m in s.models))
        state = replace(state, disbanded=state.disbanded.union(left))
    state = _renamed(_roster_after(state, event.changes), event.changes.names)
    state = _progress_after(_careers_after(state, event), event)
    if state.disbanded:  # A correction can bring one of its dead back.
        empty = {squad.id for squad in state.squads_that_are("lost")}
        state = replace(state, disbanded=state.disbanded & empty)
    if state.sealed:  # A correction can wipe out a squad that was chosen in secret.
        ready = (squad.id for squad in state.squads_that_are("ready"))
        state = replace(state, sealed=tuple(each for each in ready if each in state.sealed))
    if isinstance(event, Result | NoAttack):
        played = (*state.played, state.stage.id)
        last = state.in_play or state.last
        games = (*state.games, Game(state.stage, state.in_play, event, state.squads))
        state = replace(state, played=played, games=games, last=last, in_play=None, sealed=())
        if state.start.force is None:
            state = replace(state, force=None, dead=frozenset(), dropped=frozenset())
    return _course_after(state, event.changes)


def _roster_after(state: State, changes: Changes) -> State:
    models = state.models
    # A death belongs to the mission in play or, between missions, to the last one.
    mission = state.number if state.in_play else len(state.played)
    raised = [
        next(each for each in reversed(state.fallen) if each.model.id == model)
        for model in changes.revived
    ]
    fallen = [each for each in state.fallen if each not in raised]
    fallen += [Fallen(models[model], how, mission) for model, how in changes.dead.items()]
    return replace(
        state,
        force=_moved(state.force, changes.moves) if state.force else None,
        dead=state.dead.union(changes.dead).difference(changes.revived),
        dropped=state.dropped.union(changes.dropped),
        fallen=tuple(fallen),
        fought=state.fought if changes.fought is None else frozenset(changes.fought),
        garrison=state.garrison.union(changes.garrison),
        ammo=state.ammo | changes.ammo,
        psi=state.psi | changes.psi,
    )


def _careers_after(state: State, event: Event) -> State:
    if isinstance(event, Launch):
        sent = {model: state.career(model) for model in (*event.models, *event.changes.dead)}
        changed = {model: replace(own, missions=own.missions + 1) for model, own in sent.items()}
    elif isinstance(event, Result) and state.in_play:
        party = {model: state.career(model) for model in state.in_play.models}
        won = event.winner == state.campaign.side
        changed = after_a_game(party, state.dead, event.changes.kills_by, won)
    else:
        return state
    careers = {state.career_key(model): career for model, career in changed.items()}
    return replace(state, careers=state.careers | careers)


def _progress_after(state: State, event: Event) -> State:
    if not ((progress := event.changes.progress) and (force := state.force)):
        return state
    is_over = isinstance(event, Result)
    lasting = [each for each in state.fortunes if not (is_over and each.lasts == "mission")]
    if progress.recruits:
        force = replace(force, squads=(*force.squads, progress.recruits))
    fortunes = (*lasting, *progress.fortunes)
    return replace(state, force=force, fortunes=fortunes, marks=state.marks | progress.marks)


def _renamed(state: State, names: dict[str, str]) -> State:
    """The state with new names on the roster, and on the roll of the dead."""
    if not names or not state.force:
        return state

    def renamed(each: Nameable) -> Nameable:
        return replace(each, name=names[each.id], named=True) if each.id in names else each

    def remembered(fallen: Fallen) -> Fallen:
        is_of_this_force = state.start.force or fallen.mission == state.number
        return replace(fallen, model=renamed(fallen.model)) if is_of_this_force else fallen

    squads = [replace(renamed(s), models=tuple(map(renamed, s.models))) for s in state.squads]
    force = replace(state.force, squads=tuple(squads))
    return replace(state, force=force, fallen=tuple(map(remembered, state.fallen)))


def _moved(force: Side, moves: dict[str, str]) -> Side:
    if not moves:
        return force

    def members(squad: Squad) -> tuple[Model, ...]:
        staying = [model for model in squad.models if model.id not in moves]
        return (*staying, *(model for model in force.models if moves.get(model.id) == squad.id))

    return replace(force, squads=tuple(replace(s, models=members(s)) for s in force.squads))


def _course_after(state: State, changes: Changes) -> State:
    flags = [flag for flag in state.flags if flag not in changes.lapsed]
    return replace(
        state,
        stage=state.campaign.stage(changes.stage) if changes.stage else state.stage,
        resources={name: n + changes.resources.get(name, 0) for name, n in state.resources.items()},
        kills=state.kills + changes.kills,
        flags=tuple(dict.fromkeys([*flags, *changes.flags])),
        letters=state.letters if changes.letters is None else changes.letters,
        secured=state.secured if changes.secured is None else changes.secured,
        ending=changes.ending or (None if changes.reopened else state.ending),
    )
