"""A campaign in words and figures: where it stands, and what to do next. It keeps every secret."""

from pathlib import Path

from msgspec import Struct

from hulkgen.campaign.events import Correction, Event, NoAttack, Result
from hulkgen.campaign.ledger import command_for
from hulkgen.campaign.model import (
    DRAW,
    BlipPool,
    CarrySupplies,
    ChooseSquads,
    KeepSecured,
    SameBoard,
    SecretOrders,
    StandingBoard,
    Transport,
)
from hulkgen.campaign.sending import can_be_carried, could_regroup, sendable
from hulkgen.campaign.state import SquadState, State
from hulkgen.forces.model import Model, Squad
from hulkgen.words import Words, listed

BLANKS = {
    "winner": "SIDE",
    "dead": "IDS",
    "blips": "N",
    "kills": "N",
    "secured": "LETTERS",
    "forfeit": "SQUAD",
    "ammo": "ID=N",
    "psi": "ID=N",
}


class ModelStatus(Struct, frozen=True):
    id: str
    alive: bool
    name: str
    ammo: dict[str, int]
    psi: int


class SquadStatus(Struct, frozen=True):
    id: str
    state: SquadState
    models: tuple[ModelStatus, ...]


class Status(Struct, frozen=True):
    """`campaign status --json`."""

    campaign: str
    stage: str | None
    mission: int | None
    """The number of the mission now in hand."""
    winner: str | None
    grade: str | None
    resources: dict[str, int]
    flags: tuple[str, ...]
    kills: int
    squads: tuple[SquadStatus, ...]
    next: str
    """The command to run next."""


class Step(Struct, frozen=True):
    """Something to do, and the command for it."""

    text: str
    command: str


def status_of(state: State, path: Path, words: Words) -> Status:
    def model_status(model: Model) -> ModelStatus:
        ammo = {supply.wargear: state.shots(model, supply) for supply in model.supplies}
        psi = state.psi.get(model.id, model.psi)
        return ModelStatus(model.id, model.id not in state.dead, model.name, ammo, psi)

    def squad_status(squad: Squad) -> SquadStatus:
        models = (model_status(m) for m in squad.models if m.id not in state.dropped)
        return SquadStatus(squad.id, state.state_of(squad), tuple(models))

    end = state.ending
    return Status(
        campaign=state.campaign.id,
        stage=None if end else state.stage.scenario_id,
        mission=None if end else state.number,
        winner=end.winner if end else None,
        grade=(end.grade or None) if end else None,
        resources=state.resources,
        flags=state.flags,
        kills=state.kills,
        squads=tuple(map(squad_status, state.squads)),
        next=next_steps(state, path, words)[-1].command,
    )


def lines_of(event: Event, words: Words) -> list[str]:
    note = event.note if isinstance(event, Result | NoAttack | Correction) else ""
    return [*event.says, *([words("note", note=note)] if note else [])]


def heading(state: State, words: Words) -> str:
    stage = state.stage
    key = "heading-of" if stage.repeat > 1 else "heading-again" if state.attempt > 1 else "heading"
    figures = {"number": state.number, "attempt": state.attempt, "repeat": stage.repeat}
    return words(key, stage=stage.name, **figures)


def verdict(state: State, winner: str, words: Words) -> str:
    return words("drawn") if winner == DRAW else words("won", side=state.campaign.name_of(winner))


def what_follows(state: State, words: Words) -> str:
    if not (end := state.ending):
        key = "next-stage-fresh" if state.stage.muster else "next-stage"
        return words(key, heading=heading(state, words), muster=state.stage.muster)
    name = state.campaign.name_of(end.winner)
    parts = [
        words("campaign-drawn") if end.winner == DRAW else words("campaign-won", side=name),
        end.text,
        words("grade", grade=end.grade, kills=state.kills) if end.grade else "",
        end.epitaph,
    ]
    return " ".join(filter(None, parts))


def standing(state: State, words: Words) -> str:
    if state.in_play or state.sealed:
        key = "in-play" if state.in_play else "awaiting-attack"
        return words(key, heading=heading(state, words))
    return what_follows(state, words)


def why(state: State, squad: Squad, words: Words) -> str:
    """Why a squad can or cannot be sent."""
    standing = state.state_of(squad)
    is_stranded = standing == "ready" and not state.in_play and not can_be_carried(state, [squad])
    return words("why-stranded" if is_stranded else f"why-{standing}")


def squad_line(state: State, squad: Squad, words: Words) -> str:
    name = words("squad-named" if squad.name else "squad", id=squad.id, name=squad.name)
    standing = state.state_of(squad)
    if state.ending and standing != "lost":
        return words("squad-at-end", squad=name, type=squad.title or squad.type)
    values = {"state": words(f"state-{standing}"), "why": why(state, squad, words)}
    return words("squad-line", squad=name, type=squad.title or squad.type, **values)


def resource_name(name: str) -> str:
    return name.replace("-", " ").capitalize()


def resource_left(words: Words, name: str, used: int, left: int) -> str:
    return words("resource-used", resource=resource_name(name), used=used, left=left)


def standing_lines(state: State, words: Words) -> list[str]:
    """The pools, penalties and secured entries."""
    lines = [
        words("resource", resource=resource_name(name), left=left, total=total)
        for (name, left), total in zip(
            state.resources.items(), state.campaign.resources.values(), strict=True
        )
    ]
    lines += [words("kills-so-far", kills=state.kills)] * bool(state.kills or state.campaign.grades)
    if state.ending:
        return lines
    if state.rule(SameBoard) and state.secured:
        lines.append(words("secured", entries=listed(state.secured)))
    return lines + penalties(state, words) + [words("could-regroup")] * could_regroup(state)


def penalties(state: State, words: Words) -> list[str]:
    lines = [f"{flag.name}. {flag.text}" for flag in state.raised_flags]
    return lines + [words("letters-lost", letters=listed(state.letters))] * bool(state.letters)


def left_to(state: State, model: Model, words: Words) -> str:
    """A model's ammunition and psi points, where those do not refill."""
    if not state.rule(CarrySupplies):
        return ""
    parts = [f"{supply.label}: {state.shots(model, supply)}" for supply in model.supplies]
    parts += [words("psi", left=state.psi.get(model.id, model.psi))] * bool(model.psi)
    return ", ".join(parts)


def asks(state: State) -> tuple[str, ...]:
    """The flags of `record` that this stage has a use for, besides the winner."""
    carried, models = state.rule(CarrySupplies), state.models.values()
    applies = {
        "dead": True,
        "blips": state.rule(BlipPool),
        "kills": True,
        "secured": state.rule(KeepSecured),
        "forfeit": any(outcome.forfeit for outcome in state.stage.outcomes.values()),
        "ammo": carried and any(model.supplies for model in models),
        "psi": carried and any(model.psi for model in models),
        "note": True,
    }
    return tuple(flag for flag in applies if applies[flag])


def next_steps(state: State, path: Path, words: Words) -> list[Step]:
    """What the players can do now. The last is the one that moves the campaign on."""

    def step(key: str, verb: str, flags: str = "", **values: object) -> Step:
        return Step(words(f"step-{key}", **values), command_for(verb, path, flags))

    campaign = state.campaign
    if state.ending:
        return [step("print", "print")]
    if state.in_play:
        flags = " ".join(f"--{ask} {BLANKS[ask]}" for ask in ("winner", *asks(state)[:-1]))
        winners = listed(state.stage.outcomes, "or")
        return [step("record", "record", flags, winners=winners), step("debrief", "record")]
    if state.sealed:
        enemy = campaign.name_of(campaign.enemy)
        return [
            step("no-attack", "record", "--no-attack", side=enemy),
            step("attack", "next", "--attack", side=enemy),
        ]
    if state.force is None:
        if count := sum(flag.drop for flag in state.raised_flags):
            drop = ",".join(f"A{number + 2}" for number in range(count))
            return [step("see-force", "next", "--preview"), step("drop", "next", f"--drop {drop}")]
        return [step("fresh", "next")]
    if not state.rule(ChooseSquads):
        ahead = [step("booklet", "print", "--booklet")] * bool(state.start.boards)
        return [*ahead[: not state.played], step("go", "next")]
    ready = [squad.id for squad in sendable(state)]
    is_secret = state.rule(SecretOrders) and not state.start.solo
    can_stay = state.last and state.rule(StandingBoard) and not state.rule(SameBoard)
    key = "seal" if is_secret else "send-or-stay" if can_stay else "send"
    # Leaving a squad at home keeps one fit for the mission after.
    example = ready[:2] if len(ready) > 2 and not state.rule(Transport) else ready[:1]
    return [step(key, "next", f"--squads {','.join(example)}", ready=", ".join(ready))]
