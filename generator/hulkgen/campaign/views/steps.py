"""What the players can do next. It keeps every secret."""

from pathlib import Path

from msgspec import Struct

from hulkgen.advice import Advice, Choice
from hulkgen.campaign.commands import command_for, job_for, record_choices
from hulkgen.campaign.definition import (
    BlipPool,
    CarrySupplies,
    ChooseSquads,
    KeepSecured,
    SameBoard,
    SecretOrders,
    StandingBoard,
    TeleportIn,
    Transport,
)
from hulkgen.campaign.expedition import route
from hulkgen.campaign.rules.sending import sendable
from hulkgen.campaign.state import State

BLANKS = {
    "winner": "SIDE",
    "dead": "IDS",
    "blips": "N",
    "kills": "N",
    "leader": "HURT-OR-UNHURT",
    "secured": "LETTERS",
    "forfeit": "SQUAD",
    "ammo": "ID=N",
    "psi": "ID=N",
}


class Step(Struct, frozen=True):
    """Something that the players can do next."""

    name: str
    """Which step it is, such as `send` or `no-attack`."""
    verb: str
    """The campaign job that takes it."""
    example: tuple[Choice, ...] = ()

    def command(self, path: Path) -> str:
        return command_for(self.verb, path, *self.example)

    def job(self, path: Path) -> Advice:
        return job_for(self.verb, path, *self.example)


def asks(state: State) -> tuple[str, ...]:
    """What a debrief of this stage tells, besides the winner."""
    carried, models = state.rule(CarrySupplies), state.models.values()
    applies = {
        "dead": True,
        "blips": state.rule(BlipPool),
        "kills": True,
        "leader": route.asks_of_leader(state),
        "secured": state.rule(KeepSecured),
        "forfeit": any(outcome.forfeit for outcome in state.stage.outcomes.values()),
        "ammo": carried and any(model.supplies for model in models),
        "psi": carried and any(model.psi for model in models),
        "note": True,
    }
    return tuple(ask for ask in applies if applies[ask])


def next_steps(state: State) -> list[Step]:
    """What the players can do now. The last is the one that moves the campaign on."""
    if state.ending:
        return [Step("print", "print")]
    if state.in_play:
        blanks = {ask: BLANKS[ask] for ask in ("winner", *asks(state)) if ask in BLANKS}
        if state.start.expedition:  # Only a Marine's own kills earn him an advance.
            blanks["kills"] = "ID=N"
        return [
            Step("record", "record", record_choices(state.number, blanks)),
            Step("debrief", "record", record_choices(state.number, {})),
        ]
    if state.sealed:
        return [
            Step("no-attack", "record", record_choices(state.number, {"no_attack": ""})),
            Step("attack", "next", (Choice("attack"),)),
        ]
    if state.force is None:
        return _with_a_fresh_force(state)
    if sectors := route.choices(state):
        party = Choice("squads", ",".join(route.fit_party(state)))
        return [Step("choose", "next", (Choice("choose", sectors[0].id), party))]
    if state.rule(ChooseSquads):
        return [_sending(state)]
    if state.start.boards and not state.played:
        return [Step("booklet", "print", (Choice("booklet"),)), Step("go", "next")]
    return [Step("go", "next")]


def _with_a_fresh_force(state: State) -> list[Step]:
    if not (count := sum(flag.drop for flag in state.raised_flags)):
        return [Step("fresh", "next")]
    drop = ",".join(f"A{number + 2}" for number in range(count))
    return [
        Step("see-force", "next", (Choice("preview"),)),
        Step("drop", "next", (Choice("drop", drop),)),
    ]


def _sending(state: State) -> Step:
    ready = [squad.id for squad in sendable(state)]
    # Leaving a squad at home keeps one fit for the mission after.
    is_costly = state.rule(Transport) or state.rule(TeleportIn)
    example = ready[:2] if len(ready) > 2 and not is_costly else ready[:1]
    if is_secret(state):
        name = "seal"
    elif can_keep_board(state):
        name = "send-or-stay" if is_house_to_keep_board(state) else "send-or-replay"
    else:
        name = "send"
    return Step(name, "next", (Choice("squads", ",".join(example)),))


def is_secret(state: State) -> bool:
    """Whether the squads are chosen out of another player's sight."""
    return bool(state.rule(SecretOrders)) and not state.start.solo


def can_keep_board(state: State) -> bool:
    """Whether the players may choose to leave the last board standing."""
    return bool(state.last and state.rule(StandingBoard) and not state.rule(SameBoard))


def is_house_to_keep_board(state: State) -> bool:
    rule = state.rule(StandingBoard)
    return not (rule and rule.published_for_replay and state.attempt > 1)
