"""`hulkgen force check`."""

from pathlib import Path

import click

from hulkgen.app.forces.rolling import judge_force
from hulkgen.board.pieces.collection import Collections
from hulkgen.cli import flags
from hulkgen.cli.force import talk as force_talk
from hulkgen.cli.standing import standing_settings
from hulkgen.cli.terminal import say, show, show_json
from hulkgen.errors import place
from hulkgen.files.dumping import to_plain
from hulkgen.library import Library


@click.command()
@click.argument("file", type=flags.FILE)
@flags.edition
@force_talk.scenario
@flags.extended
@flags.collection
@flags.pack
@flags.as_json
@click.pass_context
def command(
    ctx: click.Context,
    file: Path,
    edition: str | None,
    scenario: str | None,
    extended: bool,
    collection: Collections | None,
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
    collection = collection or standing_settings().collection
    judged = judge_force(
        Library(packs),
        file,
        scenario=scenario,
        extended=extended,
        collection=collection,
        edition=edition,
    ).heeded()
    side, problems = judged.side, judged.problems
    if as_json:
        show_json({**to_plain(side), "legal": not problems, "problems": problems})
    else:
        force_talk.show_side(side)
    for problem in problems:
        say(f"{place(str(file), problem.line)}{problem.message}")
    if problems:
        ctx.exit(1)
    if as_json:
        return
    if judged.for_campaign:
        show(f"The force is legal for a campaign; one mission allows {judged.most}.")
    else:
        show("The force is legal.")
