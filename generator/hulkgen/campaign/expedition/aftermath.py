"""What follows a mission of an expedition: wounds, prizes, advances and the enemy's answer."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from msgspec.structs import replace

from hulkgen.advice import advice
from hulkgen.campaign.events import Changes, Launch, Result
from hulkgen.campaign.expedition.parts import (
    HURT,
    UNHURT,
    Fortune,
    Marks,
    Meeting,
    Progress,
    Role,
    Trait,
)
from hulkgen.campaign.expedition.route import (
    asks_of_leader,
    commander,
    expedition_of,
    in_force,
    living,
    sector_of,
)
from hulkgen.campaign.expedition.traits import gun_of, roles_of
from hulkgen.campaign.expedition.wording import Terms
from hulkgen.campaign.ledger.read import mission_of
from hulkgen.campaign.names import used_names
from hulkgen.campaign.rules.sending import named
from hulkgen.campaign.state import State, after
from hulkgen.campaign.views.honours import honours_of
from hulkgen.errors import Refusal, quoted
from hulkgen.forces.model import Model, Side, Squad
from hulkgen.forces.naming import squad_id
from hulkgen.library import Library
from hulkgen.values import to_id
from hulkgen.words import listed

ANSWER_EVERY = 2
"""The enemy answers after every so many missions."""
A_KILL = 3
"""In finding what is relied on, a kill counts for as much as being sent so many times."""


class Aftermath(NamedTuple):
    changes: Changes
    toll: list[str]
    """The dead and the wounded, in words."""
    news: list[str]


def leader_was_hurt(state: State, typed: str) -> bool:
    answer = {"yes": HURT, "y": HURT, "no": UNHURT, "n": UNHURT}.get(to_id(typed), to_id(typed))
    if answer not in ("", HURT, UNHURT):
        cause = f"a leader cannot be {quoted(typed)}"
        raise Refusal(cause, f"Give {HURT} if it was killed in play, or else {UNHURT}.")
    if answer == HURT and not asks_of_leader(state):
        raise Refusal("no leader could be hurt in this mission", advice("Leave out {leader}."))
    return answer == HURT


def aftermath(
    library: Library, state: State, launch: Launch, winner: str, changes: Changes, is_hurt: bool
) -> Aftermath:
    """`changes` lists as dead all who fell in play. Those who live are taken off that list."""
    day = _Reckoning(library, state, launch, winner, changes)
    toll = day.bury()
    if not day.sector.onward:
        day.meeting = "slain" if day.won else "triumphant"
    elif day.can_go_on:
        day.heal_the_rested()
        day.pass_on_relics()
        day.mourn()
        day.take_the_prize()
        day.advance()
        day.meet_the_leader(is_hurt)
        day.answer()
    return Aftermath(day.changes, toll, day.news)


class _Reckoning:
    """One result's consequences, gathered step by step. Each roll has dice of its own."""

    def __init__(
        self, library: Library, state: State, launch: Launch, winner: str, changes: Changes
    ) -> None:
        self.library, self.state, self.launch, self.winner = library, state, launch, winner
        self.terms, self.sector = Terms(library, state), sector_of(state)
        self.expedition, self.tables = self.terms.expedition, self.terms.expedition.tables
        self.won = winner == state.campaign.side
        self._given = changes
        self.fates = {model: state.dice("fate", model).d6() for model in changes.dead}
        self.dead: dict[str, str] = {}
        self.marks: dict[str, Marks] = {}
        self.fortunes: list[Fortune] = []
        self.recruits: Squad | None = None
        self.meeting: Meeting | None = None
        self.scar = ""
        self.news: list[str] = []
        mission = mission_of(launch)
        troops = mission.troops[state.campaign.side]
        self.roles = {model.id: roles_of(model, troops) for model in mission.sides[0].models}

    @property
    def changes(self) -> Changes:
        progress = Progress(
            tuple(self.fortunes), self.marks, self.recruits, self.fates, self.meeting, self.scar
        )
        return replace(self._given, dead=self.dead, progress=progress)

    @property
    def then(self) -> State:
        return after(self.state, Result(says=(), changes=self.changes, winner=self.winner))

    @property
    def survivors(self) -> list[Model]:
        """Those who came back, with the most kills first."""
        back = [model for model in living(self.then) if model.id in self.launch.models]
        return sorted(back, key=lambda model: -self._given.kills_by.get(model.id, 0))

    @property
    def can_go_on(self) -> bool:
        prize = self.expedition.prize_of(self.sector)
        is_reinforced = bool(self.won and prize and prize.recruits)
        return is_reinforced or len(living(self.then)) >= self.expedition.least

    def marks_of(self, model: Model) -> Marks:
        return self.marks.get(model.id, self.state.marks_of(model.id))

    def _gain(self, key: str, fortune: Fortune, **values: object) -> None:
        self.fortunes.append(fortune)
        self.news.append(self.terms(key, fortune=self.terms.fortune(fortune), **values))

    def bury(self) -> list[str]:
        """Each of the fallen is dead or wounded. Nobody is carried out of a lost last mission."""
        dies_on = self.tables.dies_on.won if self.won else self.tables.dies_on.lost
        dies_on -= sum(fortune.saves for fortune in in_force(self.state))
        is_the_end = not (self.won or self.sector.onward)
        wounded = []
        for model in (self.state.models[each] for each in self.fates):
            marks = self.marks_of(model)
            if is_the_end or self.fates[model.id] <= max(dies_on + bool(marks.wound), 1):
                self.dead[model.id] = "battle"
                continue
            wound = self.state.dice("wound", model.id).pick(list(self.tables.wounds.values()))
            self.marks[model.id] = replace(marks, wound=wound)
            wounded.append(model)
        dead = named(self.state.models[each] for each in self.dead)
        rolls = [self.terms("roll", model=model, roll=roll) for model, roll in self.fates.items()]
        toll = [self.terms("rolled", rolls=listed(rolls))] if rolls and not is_the_end else []
        spared = "all-live" if rolls else "nobody-dead"
        toll.append(self.terms("dead", models=dead) if dead else self.terms(spared))
        return [*toll, self.terms("wounded", models=named(wounded))] if wounded else toll

    def _heal(self, models: Sequence[Model]) -> None:
        healed = [model for model in models if self.marks_of(model).wound]
        self.marks |= {model.id: replace(self.marks_of(model), wound=None) for model in healed}
        if healed:
            self.news.append(self.terms("healed", models=named(healed)))

    def heal_the_rested(self) -> None:
        self._heal([model for model in living(self.state) if model.id not in self.launch.models])

    def _give(self, relic: Trait, key: str) -> bool:
        """Hand a relic to the survivor who can best use it. One with none comes first."""
        able = [model for model in self.survivors if relic.role in self.roles[model.id]]
        empty_handed = [model for model in able if not self.marks_of(model).relics]
        if not (bearer := next(iter(empty_handed or able), None)):
            return False
        marks = self.marks_of(bearer)
        self.marks[bearer.id] = replace(marks, relics=(*marks.relics, relic))
        self.news.append(self.terms(key, model=named([bearer]), relic=self.terms.trait(relic)))
        return True

    def pass_on_relics(self) -> None:
        """A dead man's relic is taken up after a win, and lost after a defeat."""
        for model in (self.state.models[each] for each in self.dead):
            for relic in self.marks_of(model).relics:
                self.marks[model.id] = replace(self.marks_of(model), relics=())
                if not (self.won and self._give(relic, "relic-passed")):
                    self.news.append(self.terms("relic-lost", relic=relic.name, model=model.name))

    def mourn(self) -> None:
        old, new = commander(self.state), commander(self.then)
        if not (old and new) or old.id not in self.dead:
            return
        marks, oath = self.marks_of(new), self.tables.oath
        self.marks[new.id] = replace(marks, advances=(*marks.advances, oath))
        values = {"old": old.name, "new": named([new]), "oath": self.terms.trait(oath)}
        self._gain("mourned", self.tables.mourning, **values)

    def take_the_prize(self) -> None:
        if not (prize := self.expedition.prize_of(self.sector)):
            return
        if not self.won:
            self._gain("defeated", self.tables.defeat, prize=prize.name)
            return
        if prize.gives:
            self._gain("gained", prize.gives)
        if prize.heals:
            self._heal(living(self.then))
        if (relic := self.sector.relic) and not self._give(relic, "relic-found"):
            self.news.append(self.terms("relic-unused", relic=relic.name))
        if prize.recruits:
            squad = self.recruits = _recruits(self.state)
            self.news.append(self.terms("recruited", squad=squad.id, models=named(squad.models)))

    def advance(self) -> None:
        """One advance for each new honour, while he has room for it."""
        then = self.then
        for model in self.survivors:
            held = honours_of(self.library, self.state.career(model.id))
            for key, honour in honours_of(self.library, then.career(model.id)).items():
                marks = self.marks_of(model)
                unlearned = [
                    advance
                    for advance in self.tables.advances.values()
                    if advance not in marks.advances and self._can_use(model, advance)
                ]
                if key in held or not unlearned or len(marks.advances) >= self.tables.most_advances:
                    continue
                advance = self.state.dice("advance", model.id, key).pick(unlearned)
                self.marks[model.id] = replace(marks, advances=(*marks.advances, advance))
                values = {"honour": honour.name, "advance": self.terms.trait(advance)}
                self.news.append(self.terms("advanced", model=named([model]), **values))

    def _can_use(self, model: Model, trait: Trait) -> bool:
        has_command = cast(Side, self.state.force).command is not None
        return trait.role in self.roles[model.id] and (has_command or not trait.command)

    def meet_the_leader(self, is_hurt: bool) -> None:
        if not self.sector.leader:
            return
        tables: dict[Meeting, Mapping[str, Fortune]] = {
            "hurt": self.tables.hurt,
            "driven-off": self.tables.driven_off,
            "triumphant": self.tables.triumphant,
        }
        self.meeting = "hurt" if is_hurt else "driven-off" if self.won else "triumphant"
        changes = list(tables[self.meeting].values())
        if changes := [each for each in changes if each not in self.state.fortunes] or changes:
            scar = self.state.dice("leader").pick(changes)
            self._gain(f"leader-{self.meeting}", scar)
            self.scar = scar.name

    def answer(self) -> None:
        """The enemy blunts what the company has relied on most, of all that it has not yet."""
        if self.sector.depth % ANSWER_EVERY:
            return
        given = [fortune.blunts for fortune in self.state.fortunes]
        reliance = _reliance(self.then)
        answers = [a for a in self.tables.answers.values() if a not in given and reliance[a.role]]
        if answer := max(answers, key=lambda each: reliance[each.role], default=None):
            who = self.terms(f"role-{answer.role}")
            self._gain("answered", Fortune(answer.name, blunts=answer), who=who)


def _reliance(state: State) -> dict[Role, float]:
    """How much each role has been sent and has killed, for each model of the company who has it."""
    deeds: Counter[Role] = Counter()
    bearers: dict[Role, set[str]] = {}
    for game in state.games:
        mission = mission_of(cast(Launch, game.launch))
        ours = mission.sides[0]
        for model in ours.models:
            troops = mission.troops[ours.id]
            # A gunman's kills are put down to his gun, though he may have a sword too.
            roles = roles_of(model, troops) - ({"blade"} if gun_of(model, troops) else set())
            for role in roles:
                deeds[role] += 1 + A_KILL * game.end.changes.kills_by.get(model.id, 0)
                bearers.setdefault(role, set()).add(model.id)
    return defaultdict(float, {role: deeds[role] / len(bearers[role]) for role in deeds})


def _recruits(state: State) -> Squad:
    """A fresh squad like the company's largest plain one, under names that nobody has had."""
    founders = cast(Side, state.start.force).squads
    like = min(founders, key=lambda s: (any(m.command for m in s.models), -len(s.models), s.cost))
    taken = used_names(state) | {model.name for model in state.models.values()}
    names = sorted(expedition_of(state).spare_names, key=taken.__contains__)
    letter = squad_id(len(state.squads))
    models = tuple(
        replace(model, id=f"{letter}{place + 1}", name=names[place], named=False)
        for place, model in enumerate(like.models)
    )
    return replace(like, id=letter, name=models[0].name, named=False, models=models)
