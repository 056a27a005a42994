"""A debrief, checked against the rules, and everything that follows from it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.advice import advice
from hulkgen.campaign.definition import BLIPS, DRAW, BlipPool, KeepSecured, Outcome, Rest
from hulkgen.campaign.events import Changes, Launch, NoAttack, Result
from hulkgen.campaign.expedition.aftermath import aftermath, leader_was_hurt
from hulkgen.campaign.expedition.story import with_tale
from hulkgen.campaign.ledger.read import mission_of
from hulkgen.campaign.names import retold
from hulkgen.campaign.rules.ammunition import ammo_left, psi_left
from hulkgen.campaign.rules.kills import MOST_FIGURE, tally, tally_in_words
from hulkgen.campaign.rules.possible import impossible_results
from hulkgen.campaign.rules.sending import broken, ending, find_model, find_squad, named, tidy_ids
from hulkgen.campaign.state import State, after
from hulkgen.campaign.views.honours import new_honours
from hulkgen.campaign.views.summary import heading, resource_left, verdict, what_follows
from hulkgen.errors import Refusal, concerning, quoted, suggest, warn
from hulkgen.forces.model import Model, Squad
from hulkgen.missions.rules.named import SecureNearest
from hulkgen.missions.rules.victory import Withdraw
from hulkgen.values import to_id
from hulkgen.words import Words, listed

Closing = TypeVar("Closing", Result, NoAttack)


class Report(Struct, frozen=True):
    """What happened at the table."""

    winner: str
    dead: Sequence[str] = ()
    blips: int | None = None
    kills: int = 0
    """The total. With none, it is the sum of `kills_by`."""
    secured: Sequence[str] = ()
    forfeit: str | None = None
    ammo: Mapping[str, int] = {}
    """`A3`, or `A3:wargear` -> shots left."""
    psi: Mapping[str, int] = {}
    note: str = ""
    kills_by: Mapping[str, int] = {}
    """Model -> his kills."""
    leader: str = ""
    """`hurt` or `unhurt`, of the leader of an expedition's enemy."""

    def tells(self, topic: str) -> bool:
        """Whether it has an answer for this field. No blips used is an answer."""
        if topic == "kills":
            return bool(self.kills or self.kills_by)
        return self.blips is not None if topic == "blips" else bool(getattr(self, topic))

    @property
    def tells_of_a_game(self) -> bool:
        """Whether it holds anything but a note."""
        lists = (self.dead, self.secured, self.ammo, self.psi, self.kills_by)
        return any((self.winner, self.blips, self.kills, self.forfeit, self.leader, *lists))


def winner_of(state: State, typed: str) -> str:
    """A side, by its id or its name in print."""
    campaign, outcomes = state.campaign, state.stage.outcomes
    known = {to_id(name): side for side in outcomes for name in (campaign.name_of(side), side)}
    known = {name.removesuffix("s"): side for name, side in known.items()} | known
    if winner := known.get(to_id(typed)):
        return winner
    if to_id(typed) == DRAW:
        raise Refusal(f"{state.stage.name} cannot be drawn", f"Choose {listed(outcomes, 'or')}.")
    raise Refusal(f"there is no side {quoted(typed)}", suggest(typed, outcomes))


def result(state: State, launch: Launch, report: Report, words: Words) -> Result:
    """The event that records this report, with all its consequences."""
    with concerning("winner"):
        winner = winner_of(state, report.winner)
    outcome = state.stage.outcomes[winner]
    outcome = replace(outcome, text=retold(words.library, state, outcome.text))
    with concerning("dead"):
        dead = killed(state, launch, winner, report.dead, words)
    with concerning("kills"):
        kills, kills_by = tally(state, launch, report.kills, report.kills_by)
    blips = _blips_used(state, report.blips)
    with concerning("forfeit"):
        squad = forfeited(state, outcome, report.forfeit)
    with concerning("secured"):
        entries = secured(state, launch, winner, tidy_ids(report.secured))
    with concerning("ammo"):
        ammo = ammo_left(state, launch, report.ammo)
    with concerning("psi"):
        psi = psi_left(state, launch, report.psi)
    with concerning("leader"):
        is_hurt = leader_was_hurt(state, report.leader)
    lost = state.survivors(squad) if squad else []
    changes = Changes(
        dead={model.id: "battle" for model in dead} | {model.id: "forfeit" for model in lost},
        resources={BLIPS: -blips} if state.rule(BlipPool) and blips else {},
        kills=kills,
        kills_by=kills_by,
        flags=outcome.flags,
        lapsed=tuple(flag.id for flag in state.raised_flags if flag.lasts == "mission"),
        letters=_letters_lost(state, outcome),
        secured=entries,
        fought=(*launch.models, *launch.changes.dead),
        ammo=ammo,
        psi=psi,
        stage=next_stage(state, outcome),
    )
    _doubt_the_blips(state, launch, winner, report.blips)
    says = [f"{heading(state, words)}: {verdict(state, winner, words)} {outcome.text}".strip()]
    news: list[str] = []
    if state.start.expedition:
        changes, toll, news = aftermath(words.library, state, launch, winner, changes, is_hurt)
        says += toll
    else:
        says.append(words("killed", models=named(dead)) if dead else words("nobody-killed"))
    if squad:
        says.append(words("forfeited", squad=squad.id, models=named(lost)))
    says += _bookkeeping(state, changes, blips, words)
    event = Result(says=tuple(says), changes=changes, winner=winner, blips=blips, note=report.note)
    event = concluded(state, event, outcome.ends, outcome.text, words, news)
    return with_tale(words.library, state, launch, event) if state.start.expedition else event


def killed(
    state: State, launch: Launch, winner: str, typed: Sequence[str], words: Words
) -> list[Model]:
    """The dead, if they were there and the result is possible with them."""
    models = [find_model(state, model) for model in tidy_ids(typed)]
    present = [model for model in launch.models if model not in state.dead]
    for model in models:
        if model.id in launch.changes.dead:
            cause = f"{named([model])} died teleporting in, which is already counted"
        elif model.id in state.dead:
            cause = f"{named([model])} is already dead"
        elif model.id not in launch.models:
            cause = f"{named([model])} was not on this mission"
        else:
            continue
        raise Refusal(cause, f"On the board were: {', '.join(present) or 'nobody'}.")
    if state.stage.outcomes[winner].no_survivors:
        models += [state.models[each] for each in present if state.models[each] not in models]
    _check_possible(state, launch, winner, len(present) - len(models), words)
    return models


def _check_possible(
    state: State, launch: Launch, winner: str, survivors: int, words: Words
) -> None:
    killed = len(launch.models) - survivors
    for rule in impossible_results(state, mission_of(launch), words):
        if rule.covers(winner, killed, survivors):
            name = state.campaign.name_of(winner)
            claim = "a draw" if winner == DRAW else f"a win for the {name}"
            raise Refusal(
                f"with {killed} killed in play and {survivors} alive, this cannot be {claim}: "
                f"{rule.because}",
                advice("Check {winner} and {dead}."),
            )


def _doubt_the_blips(state: State, launch: Launch, winner: str, used: int | None) -> None:
    """Warn of a count that is missing, or that leaves the winners no enemy to have seen."""
    if used or not state.rule(BlipPool) or not state.resources[BLIPS]:
        return
    goals = [each for each in mission_of(launch).victory if each.side == winner]
    if used is None:
        warn(
            advice("no {blips} was given, so none were spent. If any were, undo and record again.")
        )
    elif goals and all(isinstance(goal, Withdraw) for goal in goals):
        warn(
            "this mission is won only after the enemy has been seen, yet no blips were used. "
            "If any were, undo and record again."
        )


def _blips_used(state: State, used: int | None) -> int:
    left = state.resources[BLIPS] if state.rule(BlipPool) else MOST_FIGURE
    if not 0 <= (used or 0) <= left:
        raise Refusal(
            f"{used} blips cannot have been used: only {left} remain",
            "Count reinforcements only; ambush blips are outside the total.",
            about="blips",
        )
    return used or 0


def forfeitable(state: State) -> list[Squad]:
    return state.squads_that_are("ready", "resting")


def forfeited(state: State, outcome: Outcome, typed: str | None) -> Squad | None:
    """The squad, not sent and of its player's choice, that this result also costs."""
    spare = forfeitable(state) if outcome.forfeit else []
    if not spare:
        if typed:
            raise Refusal("this result costs no other squad", advice("Leave out {forfeit}."))
        return None
    way_out = advice("Choose it with {forfeit}, from: {ids}.", ids=", ".join(s.id for s in spare))
    if not typed:
        if len(spare) > 1:
            raise Refusal("this loss also costs one squad that was not sent", way_out)
        return spare[0]
    if (squad := find_squad(state, typed.strip().upper())) not in spare:
        why = "was sent" if state.state_of(squad) == "deployed" else "is out of the campaign"
        raise Refusal(f"squad {squad.id} {why}, so it cannot be the one lost", way_out)
    return squad


def entries_to_secure(launch: Launch) -> tuple[tuple[str, ...], tuple[str, ...], int]:
    """The entries that a win needs, those tied for the last places, and how many in all."""
    rule = mission_of(launch).named(SecureNearest) or SecureNearest()
    return rule.entries, rule.tied, rule.count


def secured(
    state: State, launch: Launch, winner: str, typed: tuple[str, ...]
) -> tuple[str, ...] | None:
    if not state.rule(KeepSecured) or winner != state.campaign.side:
        if typed:
            warn(advice("no entry stays secured after this result, so {secured} is not kept."))
        return None
    nearest, tied, count = entries_to_secure(launch)
    assumed = [*nearest, *tied][:count]
    example = ",".join(assumed)
    if not typed and tied:
        warn(
            advice(
                "entries {tied} tie for distance, so {taken} are taken as secured. "
                "If others were, undo and record again with {secured}.",
                tied=listed(tied),
                taken=example,
            )
        )
    letters = [entry.id for entry in mission_of(launch).board.entries]
    for letter in typed:
        if letter not in letters:
            way_out = advice(
                "They are {letters}. If the corridors were moved at the table, undo, "
                "and give {job:campaign next} their places with {deploy}.",
                letters=listed(letters),
            )
            raise Refusal(f"there is no entry {quoted(letter)}", way_out)
    if typed and count and len(typed) != count:
        cause = f"{count} entries stay secured, not {len(typed)}"
        way_out = advice(
            "Name the {n} that won the mission, as in {secured:{ids}}.", n=count, ids=example
        )
        raise Refusal(cause, way_out)
    if typed and count and not set(nearest) <= set(typed) <= {*nearest, *tied}:
        warn(f"those are not the {count} nearest the printed corridors. If that is a slip, undo.")
    return tuple(sorted(typed or assumed))


def _letters_lost(state: State, outcome: Outcome) -> tuple[str, ...] | None:
    """The letters out of the cup. One shuffle serves every result, so none is another draw."""
    lasting = any(flag.letters and flag.lasts == "campaign" for flag in state.raised_flags)
    lost = list(state.letters) if lasting else []
    for flag in state.campaign.flags:
        if flag.id in outcome.flags:
            cup = [letter.upper() for letter in state.dice("letters").shuffled(flag.letters_from)]
            lost += [letter for letter in cup if letter not in lost][: flag.letters]
    return tuple(sorted(lost)) if lost or state.letters else None


def next_stage(state: State, outcome: Outcome) -> str | None:
    stages = [stage.id for stage in state.campaign.stages]
    if outcome.ends or outcome.then:
        return outcome.then or None
    if state.attempt % state.stage.repeat:
        return state.stage.id
    return stages[stages.index(state.stage.id) + 1]


def _bookkeeping(state: State, changes: Changes, blips: int, words: Words) -> Iterator[str]:
    if state.rule(BlipPool):
        yield resource_left(words, BLIPS, blips, state.resources[BLIPS] - blips)
    if changes.kills:
        yield words("kills", kills=changes.kills, total=state.kills + changes.kills)
    if changes.kills_by:
        yield words("kills-by", tally=tally_in_words(state, changes.kills_by, words))
    if changes.secured:
        yield words("secured", entries=listed(changes.secured))
    for model_id, shots in changes.ammo.items():
        model = state.models[model_id]
        for supply in (each for each in model.supplies if each.wargear in shots):
            left = shots[supply.wargear]
            yield words("ammo-left", model=named([model]), label=supply.label, left=left)
    for model_id, points in changes.psi.items():
        yield words("psi-left", model=named([state.models[model_id]]), left=points)
    for flag in state.campaign.flags:
        if flag.id in changes.flags:
            yield f"{flag.name}. {flag.text}"
    if changes.letters:
        yield words("letters-lost", letters=listed(changes.letters))


def concluded(
    state: State, event: Closing, winner: str, text: str, words: Words, news: Sequence[str] = ()
) -> Closing:
    """A scenario's last event, with the end of the campaign if it brings that."""
    then: State = after(state, event)
    end = ending(then, winner, text) if winner else broken(then, words)
    says = [*event.says, *new_honours(state, then, words), *news]
    if not winner and then.rule(Rest) and (resting := then.squads_that_are("resting")):
        says.append(words("resting", squads=listed(squad.id for squad in resting)))
    # The outcome's own words are in the first line already.
    brief = replace(end, text="") if end and winner else end
    says.append(what_follows(replace(then, ending=brief), words))
    return replace(event, says=tuple(says), changes=replace(event.changes, ending=end))
