"""Recording how a campaign's mission went."""

from pathlib import Path

from msgspec.structs import replace

from hulkgen.advice import advice
from hulkgen.app.campaigns.opening import (
    Opened,
    Overtaken,
    add_event,
    check_not_over,
    not_now,
    tidy_note,
)
from hulkgen.app.done import job
from hulkgen.campaign.definition import SecretOrders
from hulkgen.campaign.events import Event, Launch
from hulkgen.campaign.rules import results, secret_orders
from hulkgen.campaign.rules.results import Report
from hulkgen.errors import Misuse

NOTHING_TO_REPORT = Report("")


def check_number(opened: Opened, mission: int | None) -> None:
    """Refuse a debrief that was written for another mission than the one in hand."""
    now = opened.state.number
    if mission is None or mission == now:
        return
    if 1 <= mission < now:
        raise not_now(f"mission {mission} has already been recorded", opened, Overtaken)
    cause = f"there has been no mission {mission}: this campaign has reached mission {now}"
    raise not_now(cause, opened, Overtaken)


def mission_in_play(opened: Opened) -> Launch:
    """The mission that a debrief would record, or a refusal that says what is due instead."""
    check_not_over(opened)
    if opened.state.sealed:
        raise not_now("it is not yet known whether there is an attack", opened)
    if not opened.state.in_play:
        raise not_now("no mission is in play", opened)
    return opened.state.in_play


@job
def record(
    path: Path,
    report: Report,
    *,
    mission: int | None = None,
    seen: str | None = None,
    rehearse: bool = False,
) -> Opened:
    """The campaign once the mission in play has this result. `mission` is the number meant."""

    def decide(opened: Opened) -> Event:
        check_number(opened, mission)
        launch = mission_in_play(opened)
        tidy = replace(report, note=tidy_note(report.note))
        return results.result(opened.state, launch, tidy, opened.words)

    return add_event(path, decide, seen, rehearse)


@job
def record_no_attack(
    path: Path,
    report: Report = NOTHING_TO_REPORT,
    *,
    mission: int | None = None,
    seen: str | None = None,
    rehearse: bool = False,
) -> Opened:
    """The campaign once the enemy has left the secret squads alone. Only a note can be reported."""
    if report.tells_of_a_game:
        raise Misuse(advice("with {no_attack} there was no game, so only {note} applies"))

    def decide(opened: Opened) -> Event:
        state = opened.state
        check_number(opened, mission)
        check_not_over(opened)
        if not state.rule(SecretOrders):
            raise not_now(f"no attack can be declined in {state.stage.name}", opened)
        if not state.sealed:
            cause = "the attack has begun" if state.in_play else "no squads stand guard yet"
            raise not_now(cause, opened)
        return secret_orders.no_attack(state, state.sealed, opened.words, tidy_note(report.note))

    return add_event(path, decide, seen, rehearse)
