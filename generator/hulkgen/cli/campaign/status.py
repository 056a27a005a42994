"""`hulkgen campaign status`."""

from itertools import groupby
from pathlib import Path

import click

from hulkgen.app.campaigns.opening import open_campaign
from hulkgen.campaign.rules.sending import regroupings
from hulkgen.campaign.state import State
from hulkgen.campaign.views import summary
from hulkgen.campaign.views.chart import text_map
from hulkgen.cli import flags
from hulkgen.cli.campaign import talk
from hulkgen.cli.campaign.talk import show_choices
from hulkgen.cli.terminal import show, show_json, show_rows
from hulkgen.forces.model import Model
from hulkgen.words import Words


@click.command("status")
@talk.ledger_argument
@flags.as_json
def command(path: Path, as_json: bool) -> None:
    """Show the stage, each squad and whether it can be sent, and the next command.

    \b
    Examples:
      hulkgen campaign status ours.yaml
      hulkgen campaign status ours.yaml --json
    """
    opened = open_campaign(path)
    if as_json:
        show_json(opened.status)
        return
    state, words = opened.state, opened.words
    key = "title-solo" if state.start.solo else "title"
    show(words(key, campaign=state.campaign.name, seed=state.start.seed))
    _show_veterans(state, words)
    show_roster(state, words)
    # A long roster scrolls away, so what matters most comes last.
    for line in ["", summary.standing(state, words), *summary.standing_lines(state, words)]:
        show(line)
    show_map(state, words)
    if regroupings(state):
        show(words("could-regroup"))
    talk.tell_next(opened)


def show_map(state: State, words: Words) -> None:
    """Show an expedition's map, and the sectors to choose from."""
    if state.start.expedition:
        for line in ["", *text_map(state, words.library)]:
            show(line)
    show_choices(state, words)


def show_roster(state: State, words: Words) -> None:
    """Show one line for each squad, and one under it for each of its survivors."""
    for squad in state.squads:
        show()
        show(summary.squad_line(state, squad, words))
        show_rows([_row(state, model, words) for model in state.survivors(squad)], indent="  ")
        if dead := [_in_memory(state, m, words) for m in squad.models if m.id in state.dead]:
            show("  " + words("squad-dead", models=", ".join(dead)))


def _show_veterans(state: State, words: Words) -> None:
    for number, group in groupby(state.veterans(), key=lambda veteran: veteran[0]):
        show()
        show(words("came-back", number=number))
        careers = [(model, state.career(model.id, number)) for _, model in group]
        noted = [(m, career) for m, career in careers if career.kills or career.sole_survivor]
        show_rows([(m.name, m.title, summary.service(c, words)) for m, c in noted], indent="  ")
        if others := [model.name for model, career in careers if (model, career) not in noted]:
            show("  " + ", ".join(others))


def _row(state: State, model: Model, words: Words) -> tuple[str, ...]:
    facts = summary.left_to(state, model, words), summary.service(state.career(model.id), words)
    return model.id, model.name, model.title, model.gear, "; ".join(filter(None, facts))


def _in_memory(state: State, model: Model, words: Words) -> str:
    service = summary.service(state.career(model.id), words)
    return f"{model.id} {model.name} ({service})" if service else f"{model.id} {model.name}"
