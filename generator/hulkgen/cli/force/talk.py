"""What the `force` commands share: their flags, a force in the terminal, and typed answers."""

import sys
from collections import Counter
from collections.abc import Iterable

import click

from hulkgen.app.forces.armies import USUAL_ARMY
from hulkgen.cli import flags
from hulkgen.cli.terminal import harmless, show, show_rows
from hulkgen.errors import Refusal
from hulkgen.forces.armies.figures import DAGGER
from hulkgen.forces.model import Side
from hulkgen.values import clock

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


def options_text(options: Iterable[str]) -> str:
    return ", ".join(f"{name} x{n}" if n > 1 else name for name, n in Counter(options).items())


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
        spent = f"{side.spent}{DAGGER}" if house else side.spent
        show(f"{side.army_name}: {spent} of {side.points} points{time}{timer}")
        # A squad of an unknown type has no models, and is reported as a problem.
        for squad in (squad for squad in side.squads if squad.models):
            options = f" ({options_text(squad.options)})" if squad.options else ""
            cost = f"{squad.cost}{DAGGER} points" if squad.house else f"{squad.cost} points"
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
