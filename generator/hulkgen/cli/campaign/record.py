"""`hulkgen campaign record`."""

import re
from collections.abc import Callable
from pathlib import Path

import click
from msgspec.structs import replace

from hulkgen.app.campaigns import play
from hulkgen.campaign.definition import BLIPS, BlipPool, CarrySupplies, KeepSecured
from hulkgen.campaign.events import Launch
from hulkgen.campaign.ledger.read import command_for, read_ledger
from hulkgen.campaign.rules import ammunition, results
from hulkgen.campaign.rules.results import MOST_FIGURE, Report
from hulkgen.campaign.rules.sending import named, tidy_ids
from hulkgen.campaign.setup import words_for
from hulkgen.campaign.state import State
from hulkgen.cli.campaign import talk
from hulkgen.errors import Refusal, quoted
from hulkgen.words import Words, listed

_LEFT = re.compile(r"(.+)=([0-9]{1,6})")


def _amounts(ctx: click.Context, param: click.Parameter, typed: tuple[str, ...]) -> dict[str, int]:
    amounts: dict[str, int] = {}
    for item in talk.ids(re.sub(r"\s*=\s*", "=", ",".join(typed))):
        if not (match := _LEFT.fullmatch(item)):
            raise click.BadParameter(f"{quoted(item)} should be a model and a number, as in A3=14.")
        if amounts.setdefault(match[1].upper(), int(match[2])) != int(match[2]):
            raise click.BadParameter(f"{quoted(match[1])} is given two different numbers.")
    return amounts


@click.command("record")
@talk.ledger_argument
@click.option("--winner", metavar="SIDE|draw", help="marines, stealers or draw.")
@click.option("--dead", metavar="A1,A3", multiple=True, help="Who was killed in play.")
@click.option("--blips", metavar="N", type=click.IntRange(min=0), help="Blips used; not ambushes.")
@click.option("--kills", metavar="N", type=click.IntRange(min=0), help="Enemy models killed.")
@click.option("--secured", metavar="A,B,C,D", multiple=True, help="The entries that won the game.")
@click.option("--forfeit", metavar="SQUAD", help="The other squad that a lost defence costs.")
@click.option("--ammo", metavar="A3=14", multiple=True, callback=_amounts, help="Shots left.")
@click.option("--psi", metavar="A5=6", multiple=True, callback=_amounts, help="Psi points left.")
@click.option("--note", metavar="TEXT", default="", help="Anything worth remembering.")
@click.option("--no-attack", is_flag=True, help="The Genestealers left the perimeter alone.")
def command(
    path: Path,
    winner: str | None,
    dead: tuple[str, ...],
    blips: int | None,
    kills: int | None,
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
      hulkgen campaign record ours.yaml --winner stealers --dead B1,B2 --blips 20 --forfeit D
      hulkgen campaign record ours.yaml --no-attack
      hulkgen campaign record alone.yaml --winner marines --kills 9 --ammo A3=14 --psi A5=6
    """
    if no_attack:
        if winner or dead or blips or kills or secured or forfeit or ammo or psi:
            raise click.UsageError("with --no-attack there was no game, so only --note applies.")
        talk.tell_event(path, play.record_no_attack(path, note))
        return
    state = read_ledger(path).state
    words = words_for(path, state.choices)
    launch = play.check_can_record(state, path, words)
    forfeit = ",".join(talk.ids(forfeit or "")) or None
    report = Report(
        winner or "", talk.ids(dead), blips, kills or 0, talk.ids(secured), forfeit, ammo, psi, note
    )
    if talk.at_terminal():
        report = report if winner else _debriefed(state, launch, report, words)
        report = _with_choices(state, launch, report, words)
    elif not winner:
        example = command_for("record", path, f"--winner {state.campaign.side}")
        way_out = f"Give --winner {listed(state.stage.outcomes, 'or')}, as in: {example}"
        raise Refusal("there is no terminal at which to ask who won", way_out)
    talk.tell_event(path, play.record(path, report, launch))


def _up_to(most: int) -> Callable[[str], int]:
    def read(answer: str) -> int:
        if not re.fullmatch("[0-9]{1,6}", answer.strip()) or int(answer) > most:
            raise Refusal(f"give a number from 0 to {most}")
        return int(answer)

    return read


def _debriefed(state: State, launch: Launch, given: Report, words: Words) -> Report:
    """Ask for all that the flags did not give."""
    winners = listed(state.stage.outcomes, "or")
    winner = talk.ask(words("ask-winner", winners=winners), lambda a: results.winner_of(state, a))

    def casualties(answer: str) -> list[str]:
        return [model.id for model in results.killed(state, launch, winner, talk.ids(answer))]

    report = replace(given, winner=winner)
    if not given.dead and not state.stage.outcomes[winner].no_survivors:
        question = words("ask-dead", models=", ".join(launch.models))
        report = replace(report, dead=talk.ask(question, casualties, "none"))
    if state.rule(BlipPool) and given.blips is None and (left := state.resources[BLIPS]):
        report = replace(report, blips=talk.ask(words("ask-blips", left=left), _up_to(left)))
    report = replace(
        report, kills=given.kills or talk.ask(words("ask-kills"), _up_to(MOST_FIGURE), "0")
    )
    if state.rule(CarrySupplies) and not state.stage.outcomes[winner].ends:
        report = _with_supplies(state, launch, report, words)
    report = _with_choices(state, launch, report, words)
    return replace(report, note=given.note or talk.ask(words("ask-note"), str, ""))


def _with_supplies(state: State, launch: Launch, report: Report, words: Words) -> Report:
    ammo, psi, gone = {}, {}, state.dead.union(tidy_ids(report.dead))
    for model in (state.models[each] for each in launch.models if each not in gone):
        for supply in model.supplies if not report.ammo else ():
            had, most = (
                state.shots(model, supply),
                ammunition.most_shots(state, launch, model, supply),
            )
            question = words("ask-ammo", model=named([model]), label=supply.label)
            if (left := talk.ask(question, _up_to(most), str(had))) != had:
                ammo[f"{model.id}:{supply.wargear}"] = left
        if not report.psi and (had := state.psi.get(model.id, model.psi)):
            psi[model.id] = talk.ask(words("ask-psi", model=named([model])), _up_to(had), str(had))
    return replace(report, ammo=report.ammo or ammo, psi=report.psi or psi)


def _with_choices(state: State, launch: Launch, report: Report, words: Words) -> Report:
    """Ask for what the rules leave to a player, and so cannot be assumed."""
    winner = results.winner_of(state, report.winner)
    outcome = state.stage.outcomes[winner]
    if state.rule(KeepSecured) and winner == state.campaign.side and not report.secured:
        nearest, tied, count = results.entries_to_secure(launch)
        secured = talk.ask(
            words("ask-secured", count=count),
            lambda answer: results.secured(state, launch, winner, tidy_ids(talk.ids(answer))),
            None if tied else ",".join(nearest),
        )
        report = replace(report, secured=secured or ())
    if outcome.forfeit and not report.forfeit and len(spare := results.forfeitable(state)) > 1:
        question = words("ask-forfeit", squads=", ".join(squad.id for squad in spare))
        squad = talk.ask(question, lambda answer: results.forfeited(state, outcome, answer))
        report = replace(report, forfeit=squad.id if squad else None)
    return report
