"""`hulkgen board export`."""

from pathlib import Path

import click

from hulkgen.app.boards.exporting import Exported, Exporting, Layout, export_board
from hulkgen.board.pieces.collection import Collections
from hulkgen.cli import flags
from hulkgen.cli.standing import standing_settings
from hulkgen.cli.terminal import say, say_wrote
from hulkgen.files.saving import file_name_part
from hulkgen.render.options import Ink, Paper
from hulkgen.words import counted, listed


@click.command("export")
@click.argument("file", type=flags.FILE)
@flags.output("A .pdf, .svg, .png or .dd2vtt file.  [default: a PDF in output/]")
@click.option(
    "--layout",
    type=flags.Word(("poster", "pieces", "counters")),
    help="For a PDF: the board to glue, sections to cut out, or only counters.  [default: poster]",
)
@click.option("--square", metavar="SIZE", help="Such as 30mm or 1.25in.  [default: the board's]")
@click.option("--missing", is_flag=True, help="Only the pieces that your collection lacks.")
@flags.paper
@flags.ink
@flags.collection
@flags.pack
def command(
    file: Path,
    output: Path | None,
    layout: Layout | None,
    square: str | None,
    missing: bool,
    paper: Paper | None,
    ink: Ink | None,
    collection: Collections | None,
    packs: tuple[str, ...],
) -> None:
    """Print a board at true scale, or save it for a virtual tabletop.

    FILE is a mission file, a board that you typed, or a campaign's ledger.

    \b
    Examples:
      hulkgen board export output/raid-42.mission.yaml -o poster.pdf
      hulkgen board export output/raid-42.mission.yaml -o pieces.pdf --layout pieces --ink low
      hulkgen board export my-board.yaml -o extra.pdf --missing --collection mine.yaml
      hulkgen board export ours.yaml -o tonight.dd2vtt
    """
    if missing and layout not in (None, "pieces"):
        raise click.UsageError(f"--missing prints pieces, so it cannot go with --layout {layout}.")
    layout = layout or "poster"
    name = file_name_part(file.stem.removesuffix(".mission"))
    path = output or Path("output", f"{name}-{'missing' if missing else layout}.pdf")
    how = Exporting(layout, square, missing, paper, ink)
    exported = export_board(
        file, path, how, collection=collection, packs=packs, usual=standing_settings()
    ).heeded()
    if exported is None:
        say("Nothing is missing: your collection has every section and door. No file was written.")
        return
    if exported.missing:
        say(f"Missing: {', '.join(f'{n} × {kind}' for kind, n in exported.missing.items())}.")
    say_wrote(path)
    _say_sheets(exported)


def _say_sheets(exported: Exported) -> None:
    if not (printout := exported.printout):
        return
    counts = (
        (printout.floor_sheets, "sheet", " of floor"),
        (printout.covers, "cover", ""),
        (printout.counter_sheets, "sheet", " of counters"),
    )
    sheets = listed(counted(n, noun) + of for n, noun, of in counts if n)
    size = f"{exported.square:g} mm"
    say(f"{sheets}, on {exported.paper.title()}. Print at actual size for {size} squares.")
