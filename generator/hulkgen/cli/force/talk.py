"""What the `force` commands share: their flags, a force in the terminal, and typed answers."""

import sys
from collections import Counter
from collections.abc import Iterable

import click

from hulkgen.app.settings import load_settings
from hulkgen.cli import flags
from hulkgen.cli.terminal import harmless, show, show_rows
from hulkgen.errors import Refusal
from hulkgen.forces.armies.definition import load_army
from hulkgen.forces.armies.figures import DAGGER
from hulkgen.forces.model import Side
from hulkgen.forces.plan import SidePlan, plan_for
from hulkgen.library import Library
from hulkgen.values import clock

USUAL_ARMY = "terminators"

army = click.option(
    "--army",
    metavar="ID",
    shell_complete=flags.ids_in("armies"),
    help=f"One of `hulkgen list armies`.  [default: {USUAL_ARMY}]",
)
points = click.option("--points", metavar="N", type=int, help="The bid.  [default: the army's own]")
scenario = click.option(
    "--scenario",
    metavar="ID",
    shell_complete=flags.ids_in("scenarios"),
    help="Keep to this mission's points and limits.",
)


def side_plan(library: Library, army_id: str | None, scenario_id: str | None) -> SidePlan:
    """The army's place in a scenario or, with none, a place that asks nothing of it."""
    if scenario_id is None:
        chosen = load_army(library, army_id or USUAL_ARMY)
        return SidePlan("marines" if chosen.bought else "stealers", chosen.id)
    from hulkgen.missions.scenario import load_scenario

    mission = load_scenario(library, scenario_id)
    chosen = load_army(library, army_id or mission.sides[0].army)
    same_kind = [p for p in mission.sides if not p.only and chosen.bought != bool(p.blips)]
    plans = [plan for plan in mission.sides if plan.army == chosen.id] + same_kind
    if not plans:
        armies = ", ".join(plan.army for plan in mission.sides)
        raise Refusal(f"{mission.name} has no place for {chosen.name}", f"It has: {armies}.")
    if plans[0].force and plans[0].points is None:
        cause = f"{mission.name} is played with its published forces"
        raise Refusal(cause, "Choose another mission.")
    return plan_for(plans[0], chosen.id)


def owned_miniatures(library: Library, collection: str | None) -> dict[str, int] | None:
    if not (path := collection or load_settings().collection):
        return None
    from hulkgen.board.loading import load_supplies

    return load_supplies(library, path).collection.miniatures


def options_text(options: Iterable[str]) -> str:
    return ", ".join(name + f" x{n}" * (n > 1) for name, n in Counter(options).items())


def show_side(side: Side) -> None:
    if side.blips:
        show(f"{side.army_name}, as blips")
        show_rows(list(side.blips.letters.items()), "  ")
        for table in side.blips.tables:
            show(table.title)
            show_rows(list(table.rows), "  ")
    else:
        house = any(squad.house for squad in side.squads)
        timer = "" if side.timer_seconds is None else f"; a turn lasts {clock(side.timer_seconds)}"
        time = f", {side.time} of them on time" if side.time else ""
        show(f"{side.army_name}: {side.spent}{DAGGER * house} of {side.points} points{time}{timer}")
        # A squad of an unknown type has no models, and is reported as a problem.
        for squad in (squad for squad in side.squads if squad.models):
            options = f" ({options_text(squad.options)})" if squad.options else ""
            cost = f"{squad.cost}{DAGGER * squad.house} points"
            show(f"{squad.id}  {squad.title} {squad.name}, {cost}{options}")
            show_rows([(m.id, m.name, m.title, m.gear) for m in squad.models], "   ")
        if house:
            show(f"{DAGGER} Rests on a price that is inferred or a house figure.")
    for note in side.notes:
        show(f"{note.title}: {note.text}")


def ask(prompt: str, hidden: bool = False) -> str:
    """One answer, from the keyboard or from a pipe. The prompt goes to standard error."""
    if hidden and sys.stdin.isatty():
        return str(click.prompt(harmless(prompt), hide_input=True, err=True)).strip()
    click.echo(f"{harmless(prompt)}: ", nl=False, err=True)
    try:
        line = sys.stdin.readline()
    except UnicodeDecodeError:
        raise Refusal("the answer is not text", "Type it again.") from None
    if not line or not sys.stdin.isatty():
        click.echo(err=True)
    if not line:
        raise Refusal("the answers ended too soon, and nothing was saved", "Start again.")
    return line.strip()


def whole_number(answer: str) -> int | None:
    return int(answer) if answer.isascii() and answer.isdigit() and len(answer) < 10 else None
