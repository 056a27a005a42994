"""`hulkgen book`."""

from pathlib import Path

import click

from hulkgen.app.balancing.outlook import with_outlook
from hulkgen.app.missions.book import mission_book
from hulkgen.app.missions.delivery import library_for
from hulkgen.app.printing import check_pdf_name
from hulkgen.cli import flags
from hulkgen.cli.standing import standing_settings
from hulkgen.cli.terminal import say_wrote
from hulkgen.files.saving import check_writable, save_output
from hulkgen.missions.saved.opening import load_mission, with_files_found
from hulkgen.render.options import Page

USUAL_OUTPUT = Path("output", "book.pdf")


@click.command("book")
@click.argument("files", metavar="MISSION_FILE...", type=flags.FILE, nargs=-1, required=True)
@flags.output("The PDF to write.  [default: output/book.pdf]")
@click.option("--title", metavar="TEXT", default="", help="The title on the cover.")
@flags.paper
@flags.ink
@flags.pages
@flags.pack
def command(
    files: tuple[Path, ...],
    output: Path | None,
    title: str,
    paper: str | None,
    ink: str | None,
    pages: tuple[Page, ...],
    packs: tuple[str, ...],
) -> None:
    """Bind saved missions into a book, with a cover, contents, one reference and a results page.

    \b
    Examples:
      hulkgen book output/raid-42.mission.yaml output/escape-7.mission.yaml -o book.pdf
      hulkgen book output/*.mission.yaml --title "Friday Night" --pages briefing,map
    """
    path = output or USUAL_OUTPUT
    check_pdf_name(path, "a book")
    missions = [with_files_found(load_mission(file), file) for file in files]
    check_writable(path)
    missions = [with_outlook(mission, library_for(mission)) for mission in missions]
    saved = missions[0].options
    printing = standing_settings().printing(paper or saved.paper, ink or saved.ink, pages)
    save_output(path, mission_book(missions, printing, flags.as_text(title), packs).heeded())
    say_wrote(path)
