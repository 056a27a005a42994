"""`hulkgen board cards`."""

from pathlib import Path

import click

from hulkgen.app.printing import USUAL_TILE_SET, check_pdf_name, geotile_cards
from hulkgen.board.pieces.collection import Collections
from hulkgen.cli import flags
from hulkgen.cli.standing import standing_settings
from hulkgen.cli.terminal import say, say_wrote
from hulkgen.files.saving import file_name_part, save_output
from hulkgen.library import Library
from hulkgen.values import to_id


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
    collection: Collections | None,
    packs: tuple[str, ...],
) -> None:
    """Print geotile cards, to deal a board by hand.

    \b
    Examples:
      hulkgen board cards -o cards.pdf
      hulkgen board cards --tile-set extended -o cards.pdf --ink low
    """
    if output:
        check_pdf_name(output, "cards")
    settings, tile_set = standing_settings(), tile_set or USUAL_TILE_SET
    printing, collection = settings.printing(paper, ink), collection or settings.collection
    printout, cards = geotile_cards(Library(packs), tile_set, printing, collection).heeded()
    path = output or Path("output", f"{file_name_part(to_id(tile_set))}-cards.pdf")
    save_output(path, printout.content)
    say_wrote(path)
    say(f"Cards: {cards}. Sheets: {printout.floor_sheets}.")
