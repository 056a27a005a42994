"""What the players can do next, and the commands for it. They keep every secret."""

from pathlib import Path

from msgspec import Struct

from hulkgen.campaign.definition import (
    BlipPool,
    CarrySupplies,
    ChooseSquads,
    KeepSecured,
    SameBoard,
    SecretOrders,
    StandingBoard,
    Transport,
)
from hulkgen.campaign.ledger.read import command_for
from hulkgen.campaign.rules.sending import sendable
from hulkgen.campaign.state import State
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


class Step(Struct, frozen=True):
    """Something to do, and the command for it."""

    text: str
    command: str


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
