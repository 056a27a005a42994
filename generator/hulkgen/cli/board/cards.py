"""`hulkgen board cards`."""

from pathlib import Path

import click

from hulkgen.app.settings import load_settings
from hulkgen.board.loading import load_supplies, load_tile_set
from hulkgen.cli import flags
from hulkgen.cli.terminal import say, say_wrote
from hulkgen.errors import Refusal, quoted
from hulkgen.files.saving import file_name_part, save_output
from hulkgen.library import Library

DEFAULT_SET = "deathwing"


@click.command("cards")
@flags.tile_set
@flags.output("A .pdf file.  [default: in output/]")
@flags.paper
@flags.ink
@flags.collection
@flags.pack
def command(
    tile_set: str | None,
    output: Path | None,
    paper: str | None,
    ink: str | None,
    collection: str | None,
    packs: tuple[str, ...],
) -> None:
    """Print geotile cards, to deal a board by hand.

    \b
    Examples:
      hulkgen board cards -o cards.pdf
      hulkgen board cards --tile-set extended -o cards.pdf --ink low
    """
    if output and output.suffix.lower() != ".pdf":
        cause = f"cards cannot be written with the ending {quoted(output.suffix)}"
        raise Refusal(cause, "End the name in .pdf.", file=output)
    from hulkgen.render.export.cards import cards_pdf

    settings, library = load_settings(), Library(packs)
    tiles = load_tile_set(library, tile_set or DEFAULT_SET)
    supplies = load_supplies(library, collection or settings.collection)
    printout = cards_pdf(tiles, supplies, settings.printing(paper, ink), library)
    path = output or Path("output", f"{file_name_part(tiles.id)}-cards.pdf")
    save_output(path, printout.content)
    say_wrote(path)
    say(f"Cards: {len(tiles.tiles)}. Sheets: {printout.floor_sheets}.")
