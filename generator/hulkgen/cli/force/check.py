"""`hulkgen force check`."""

from pathlib import Path

import click

from hulkgen.cli import flags
from hulkgen.cli.force import talk as force_talk
from hulkgen.cli.terminal import say, show, show_json
from hulkgen.errors import place
from hulkgen.files.dumping import to_plain
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.force_file.check import check_file
from hulkgen.forces.force_file.read import typed_army
from hulkgen.forces.purchase.limits import miniature_limits, warn_of_missing_miniatures
from hulkgen.library import Library


@click.command()
@click.argument("file", type=flags.FILE)
@force_talk.scenario
@flags.extended
@flags.collection
@flags.pack
@flags.as_json
@click.pass_context
def command(
    ctx: click.Context,
    file: Path,
    scenario: str | None,
    extended: bool,
    collection: str | None,
    packs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Give a typed force's cost and timer, and every rule that it breaks. Exit 1 if it breaks any.

    \b
    Examples:
      hulkgen init force ours.yaml
      hulkgen force check ours.yaml
      hulkgen force check ours.yaml --json
    """
    library = Library(packs)
    plan = force_talk.side_plan(library, typed_army(file) or None, scenario)
    checked = check_file(library, file, plan, campaign=scenario is None, extended=extended)
    side, problems, book = checked.side, checked.problems, load_book(library, plan.army)
    owned = miniature_limits(library, book, force_talk.owned_miniatures(library, collection))
    warn_of_missing_miniatures(book, side, owned)
    if as_json:
        show_json({**to_plain(side), "legal": not problems, "problems": problems})
    else:
        force_talk.show_side(side)
    for problem in problems:
        say(f"{place(str(file), problem.line)}{problem.message}")
    if problems:
        ctx.exit(1)
    if not as_json:
        most = book.army.max_bid
        for_campaign = f" for a campaign; one mission allows {most}" * ((side.points or 0) > most)
        show(f"The force is legal{for_campaign}.")
