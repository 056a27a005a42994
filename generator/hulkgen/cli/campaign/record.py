"""`hulkgen campaign record`."""

import re
from functools import partial
from pathlib import Path

import click

from hulkgen.app.campaigns.opening import Opened, open_campaign
from hulkgen.app.campaigns.questions import NEVER_ASSUMED, answered, questions
from hulkgen.app.campaigns.recording import check_number, record, record_no_attack
from hulkgen.campaign.commands import record_command
from hulkgen.campaign.rules.kills import kills_in
from hulkgen.campaign.rules.results import Report
from hulkgen.campaign.rules.sending import ids_in
from hulkgen.cli.campaign import talk
from hulkgen.errors import Refusal, quoted
from hulkgen.words import listed

_LEFT = re.compile(r"(.+)=([0-9]{1,6})")


def _amounts(ctx: click.Context, param: click.Parameter, typed: tuple[str, ...]) -> dict[str, int]:
    amounts: dict[str, int] = {}
    for item in ids_in(re.sub(r"\s*=\s*", "=", ",".join(typed))):
        if not (match := _LEFT.fullmatch(item)):
            raise click.BadParameter(f"{quoted(item)} should be a model and a number, as in A3=14.")
        if amounts.setdefault(match[1].upper(), int(match[2])) != int(match[2]):
            raise click.BadParameter(f"{quoted(match[1])} is given two different numbers.")
    return amounts


def _kills(
    ctx: click.Context, param: click.Parameter, typed: tuple[str, ...]
) -> tuple[int, dict[str, int]]:
    try:
        return kills_in(*typed)
    except Refusal as refusal:
        raise click.BadParameter(str(refusal)) from None


@click.command("record")
@talk.ledger_argument
@click.option("--winner", metavar="SIDE|draw", help="marines, stealers or draw.")
@click.option(
    "--mission",
    metavar="N",
    type=click.IntRange(min=1),
    help="Refuse if the mission in hand is another.",
)
@click.option("--dead", metavar="A1,A3", multiple=True, help="Who was killed in play.")
@click.option("--blips", metavar="N", type=click.IntRange(min=0), help="Blips used; not ambushes.")
@click.option(
    "--kills",
    metavar="N|A1=3,B2=1",
    multiple=True,
    callback=_kills,
    help="Enemy models killed: in all, by each Marine, or both.",
)
@click.option("--leader", metavar="hurt|unhurt", default="", help="Hurt, if it was killed in play.")
@click.option("--secured", metavar="A,B,C,D", multiple=True, help="The entries that won the game.")
@click.option("--forfeit", metavar="SQUAD", help="The other squad that a lost defence costs.")
@click.option("--ammo", metavar="A3=14", multiple=True, callback=_amounts, help="Shots left.")
@click.option("--psi", metavar="A5=6", multiple=True, callback=_amounts, help="Psi points left.")
@click.option("--note", metavar="TEXT", default="", help="Anything worth remembering.")
@click.option("--no-attack", is_flag=True, help="The Genestealers left the perimeter alone.")
def command(
    path: Path,
    winner: str | None,
    mission: int | None,
    dead: tuple[str, ...],
    blips: int | None,
    kills: tuple[int, dict[str, int]],
    leader: str,
    secured: tuple[str, ...],
    forfeit: str | None,
    ammo: dict[str, int],
    psi: dict[str, int],
    note: str,
    no_attack: bool,
) -> None:
    """Record how the mission went. At a terminal, leave out --winner to be asked for it all.

    \b
    Examples:
      hulkgen campaign record ours.yaml --winner marines --dead A3 --blips 14 --kills 22
      hulkgen campaign record ours.yaml --winner marines --mission 2 --blips 9 --kills A1=3,B2=1
      hulkgen campaign record ours.yaml --winner stealers --dead B1,B2 --blips 20 --forfeit D
      hulkgen campaign record ours.yaml --no-attack
      hulkgen campaign record alone.yaml --winner marines --kills 9 --ammo A3=14 --psi A5=6
    """
    forfeit = ",".join(ids_in(forfeit or "")) or None
    total, kills_by = kills
    report = Report(
        winner or "",
        ids_in(*dead),
        blips,
        total,
        ids_in(*secured),
        forfeit,
        ammo,
        psi,
        note,
        kills_by,
        leader,
    )
    if no_attack:
        talk.tell_event(record_no_attack(path, report, mission=mission))
        return
    seen = None
    if talk.at_terminal():
        opened = open_campaign(path)
        check_number(opened, mission)
        report, seen = _debriefed(opened, report), opened.revision
    elif not winner:
        raise _nobody_to_ask(open_campaign(path))
    talk.tell_event(record(path, report, mission=mission, seen=seen))


def _nobody_to_ask(opened: Opened) -> Refusal:
    winners = questions(opened)[0].options
    example = record_command(
        opened.path, opened.state.number, {"winner": opened.state.campaign.side}
    )
    way_out = f"Give --winner {listed(winners, 'or')}, as in: {example}"
    return Refusal("there is no terminal at which to ask who won", way_out)


def _debriefed(opened: Opened, given: Report) -> Report:
    """The report with all that the flags left out or, after --winner, what cannot be assumed."""
    who_won, *others = questions(opened)
    if given.winner:
        report = answered(opened, given, who_won, given.winner)
        others = [question for question in others if question.topic in NEVER_ASSUMED]
    else:
        report = talk.ask(who_won.text, partial(answered, opened, given, who_won))
    for question in others:
        if question.applies_to(report) and not given.tells(question.topic):
            read = partial(answered, opened, report, question)
            report = talk.ask(question.text, read, question.default)
    return report
