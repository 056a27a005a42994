"""`hulkgen list`."""

from pathlib import Path

import click

from hulkgen.app.listing import LISTS, list_of
from hulkgen.board.pieces.collection import Collections
from hulkgen.cli import flags
from hulkgen.cli.standing import standing_settings
from hulkgen.cli.terminal import say_wrote, show_json, show_rows
from hulkgen.errors import Refusal
from hulkgen.library import Library


@click.command("list")
@click.argument("what", type=flags.Word(list(LISTS)))
@flags.output("For sections: a PDF of pictures, to count your box against.")
@flags.edition
@flags.collection
@flags.pack
@flags.paper
@flags.ink
@flags.as_json
def command(
    what: str,
    output: Path | None,
    edition: str | None,
    collection: Collections | None,
    packs: tuple[str, ...],
    paper: str | None,
    ink: str | None,
    as_json: bool,
) -> None:
    """Show what there is to choose from.

    \b
    Examples:
      hulkgen list scenarios
      hulkgen list sections -o sections.pdf
    """
    if output and what != "sections":
        raise click.UsageError("only the sections have a picture sheet, so leave out -o.")
    if output and output.suffix.lower() != ".pdf":
        raise Refusal("the picture sheet is a PDF", "End the name in .pdf.", file=output)
    settings = standing_settings()
    library = Library(packs, edition or settings.edition)
    collection = collection or settings.collection
    items = list_of(library, what, collection).heeded()
    if output:
        from hulkgen.app.printing import section_pictures
        from hulkgen.files.saving import save_output

        printing = settings.printing(paper, ink)
        save_output(output, section_pictures(library, printing, collection).heeded())
        say_wrote(output)
    if as_json:
        show_json(items)
    elif not output:
        columns = [key for key in items[0] if key != "name" or "summary" not in items[0]]
        heading = tuple(key.replace("_", " ").upper() for key in columns)
        show_rows([heading, *(tuple(_cell(item[key]) for key in columns) for item in items)])


def _cell(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {figure}" for key, figure in value.items())
    return ", ".join(value) if isinstance(value, list) else str(value)
