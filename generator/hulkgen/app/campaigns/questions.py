"""The debrief's questions: what is asked after a game, and what each answer may be."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.app.campaigns.opening import Opened
from hulkgen.app.campaigns.recording import mission_in_play
from hulkgen.campaign.definition import BLIPS, BlipPool, CarrySupplies, KeepSecured
from hulkgen.campaign.events import Launch
from hulkgen.campaign.expedition.aftermath import leader_was_hurt
from hulkgen.campaign.expedition.parts import HURT, UNHURT
from hulkgen.campaign.expedition.route import asks_of_leader
from hulkgen.campaign.expedition.wording import Terms
from hulkgen.campaign.ledger.read import mission_of
from hulkgen.campaign.rules import ammunition, results
from hulkgen.campaign.rules.kills import kills_in, tally
from hulkgen.campaign.rules.results import Report
from hulkgen.campaign.rules.sending import ids_in, named, tidy_ids
from hulkgen.errors import Refusal, concerning
from hulkgen.words import listed

Topic = Literal[
    "winner", "dead", "blips", "kills", "leader", "ammo", "psi", "secured", "forfeit", "note"
]
NEVER_ASSUMED: tuple[Topic, ...] = ("leader", "secured", "forfeit")
"""What the rules leave to a player."""


class Question(Struct, frozen=True):
    topic: Topic
    """The field of the report that its answer goes to."""
    text: str
    winners: tuple[str, ...]
    """The results after which it is asked."""
    default: str | None = None
    options: tuple[str, ...] = ()
    """The sides, models, entries or squads to choose from."""
    most: int = 0
    """The highest answer, where that is a number."""
    model: str = ""
    """Whose ammunition or psi points it is about."""
    wargear: str = ""

    def applies_to(self, report: Report) -> bool:
        """Whether it is worth asking, given the winner and the dead reported so far."""
        if self.topic == "winner":
            return True
        return report.winner in self.winners and self.model not in tidy_ids(report.dead)


def questions(opened: Opened) -> list[Question]:
    """Every question that the mission in play can raise, in the order in which they are asked."""
    launch, state, words = mission_in_play(opened), opened.state, opened.words
    outcomes = state.stage.outcomes
    anyone = tuple(outcomes)
    with_survivors = tuple(side for side in anyone if not outcomes[side].no_survivors)
    present = tuple(model for model in launch.models if model not in state.dead)
    found = [
        Question("winner", words("ask-winner", winners=listed(anyone, "or")), anyone, None, anyone),
        Question(
            "dead", words("ask-dead", models=", ".join(present)), with_survivors, "none", present
        ),
    ]
    if state.rule(BlipPool) and (left := state.resources[BLIPS]):
        found.append(Question("blips", words("ask-blips", left=left), anyone, most=left))
    found.append(Question("kills", words("ask-kills"), anyone, "0", present))
    if asks_of_leader(state):
        text = Terms(words.library, state)("ask-leader")
        found.append(Question("leader", text, anyone, UNHURT, (HURT, UNHURT)))
    if state.rule(CarrySupplies):
        found += _supplies(opened, launch, present)
    found += _choices(opened, launch)
    return [*found, Question("note", words("ask-note"), anyone, "")]


def _supplies(opened: Opened, launch: Launch, present: tuple[str, ...]) -> Iterator[Question]:
    state, words = opened.state, opened.words
    going_on = tuple(side for side, outcome in state.stage.outcomes.items() if not outcome.ends)
    for model in (state.models[each] for each in present):
        for supply in model.supplies:
            yield Question(
                "ammo",
                words("ask-ammo", model=named([model]), label=supply.label),
                going_on,
                default=str(state.shots(model, supply)),
                most=ammunition.most_shots(state, launch, model, supply),
                model=model.id,
                wargear=supply.wargear,
            )
        if had := state.psi.get(model.id, model.psi):
            text = words("ask-psi", model=named([model]))
            yield Question("psi", text, going_on, str(had), most=had, model=model.id)


def _choices(opened: Opened, launch: Launch) -> Iterator[Question]:
    state, words = opened.state, opened.words
    if state.rule(KeepSecured):
        nearest, tied, count = results.entries_to_secure(launch)
        yield Question(
            "secured",
            words("ask-secured", count=count),
            (state.campaign.side,),
            default=None if tied else ",".join(nearest),
            options=tuple(entry.id for entry in mission_of(launch).board.entries),
        )
    costly = tuple(side for side, outcome in state.stage.outcomes.items() if outcome.forfeit)
    spare = tuple(squad.id for squad in results.forfeitable(state))
    if costly and len(spare) > 1:
        text = words("ask-forfeit", squads=", ".join(spare))
        yield Question("forfeit", text, costly, options=spare)


def answered(opened: Opened, report: Report, question: Question, answer: str) -> Report:
    """The report with this answer in it, or a refusal that is about the question's topic."""
    with concerning(question.topic):
        if question.topic in ("blips", "ammo", "psi"):
            return _with_number(report, question, _number(answer, question.most))
        return _with_words(opened, report, question.topic, answer)


def _number(answer: str, most: int) -> int:
    if not re.fullmatch("[0-9]{1,6}", answer.strip()) or int(answer) > most:
        raise Refusal(f"give a number from 0 to {most}")
    return int(answer)


def _with_number(report: Report, question: Question, number: int) -> Report:
    if question.topic == "blips":
        return replace(report, blips=number)
    if question.topic == "psi":
        return replace(report, psi={**report.psi, question.model: number})
    if str(number) == question.default:
        return report
    return replace(report, ammo={**report.ammo, f"{question.model}:{question.wargear}": number})


def _with_words(opened: Opened, report: Report, topic: Topic, answer: str) -> Report:
    state, launch = opened.state, mission_in_play(opened)
    if topic == "winner":
        return replace(report, winner=results.winner_of(state, answer))
    if topic == "dead":
        dead = results.killed(state, launch, report.winner, ids_in(answer), opened.words)
        return replace(report, dead=[model.id for model in dead])
    if topic == "kills":
        total, kills_by = tally(state, launch, *kills_in(answer))
        return replace(report, kills=total, kills_by=kills_by)
    if topic == "leader":
        return replace(report, leader=HURT if leader_was_hurt(state, answer) else UNHURT)
    if topic == "secured":
        entries = results.secured(state, launch, report.winner, tidy_ids(ids_in(answer)))
        return replace(report, secured=entries or ())
    if topic == "forfeit":
        squad = results.forfeited(state, state.stage.outcomes[report.winner], answer)
        return replace(report, forfeit=squad.id if squad else None)
    return replace(report, note=answer)
