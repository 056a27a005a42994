"""`hulkgen book`."""

from pathlib import Path
from typing import Any

import click

from hulkgen.app.balancing.outlook import with_outlook
from hulkgen.app.missions.book import mission_book
from hulkgen.app.missions.delivery import library_for
from hulkgen.app.missions.teaching import teaching_book
from hulkgen.app.printing import check_pdf_name
from hulkgen.cli import flags
from hulkgen.cli.standing import standing_settings
from hulkgen.cli.terminal import say, say_wrote
from hulkgen.dice import new_seed
from hulkgen.files.saving import check_writable, save_output
from hulkgen.missions.saved.opening import load_mission, with_files_found
from hulkgen.render.options import Page

USUAL_OUTPUT = Path("output", "book.pdf")
TEACHING_OUTPUT = Path("output", "teaching.pdf")


@click.command("book")
@click.argument("files", metavar="[MISSION_FILE]...", type=flags.FILE, nargs=-1)
@click.option("--teaching", is_flag=True, help="Make three short games for teaching a friend.")
@flags.seed
@flags.edition
@flags.collection
@flags.table
@flags.output("The PDF to write.  [default: output/book.pdf, or output/teaching.pdf]")
@click.option("--title", metavar="TEXT", default="", help="The title on the cover.")
@flags.paper
@flags.ink
@flags.pages
@flags.pack
def command(
    files: tuple[Path, ...],
    teaching: bool,
    seed: str | None,
    output: Path | None,
    title: str,
    paper: str | None,
    ink: str | None,
    pages: tuple[Page, ...],
    packs: tuple[str, ...],
    **owned: Any,
) -> None:
    """Bind saved missions into a book, with a cover, contents, one reference and a results page.

    \b
    Examples:
      hulkgen book output/raid-42.mission.yaml output/escape-7.mission.yaml -o book.pdf
      hulkgen book output/*.mission.yaml --title "Friday Night" --pages briefing,map
      hulkgen book --teaching --edition 2009
    """
    asked = {name: value for name, value in owned.items() if value is not None}
    _check_usage(files, teaching, [*asked, *(["seed"] if seed is not None else [])])
    path = output or (TEACHING_OUTPUT if teaching else USUAL_OUTPUT)
    check_pdf_name(path, "a book")
    settings, title = standing_settings(), flags.as_text(title)
    if teaching:
        check_writable(path)
        printing, seed = settings.printing(paper, ink, pages), new_seed() if seed is None else seed
        asked = settings.under(asked | {"packs": packs})
        save_output(path, teaching_book(seed, asked, printing, title).heeded())
        say(f"Three games for teaching, seed {seed}")
    else:
        missions = [with_files_found(load_mission(file), file) for file in files]
        check_writable(path)
        missions = [with_outlook(mission, library_for(mission)) for mission in missions]
        saved = missions[0].options
        printing = settings.printing(paper or saved.paper, ink or saved.ink, pages)
        save_output(path, mission_book(missions, printing, title, packs).heeded())
    say_wrote(path)


def _check_usage(files: tuple[Path, ...], teaching: bool, for_new_games: list[str]) -> None:
    if teaching and files:
        raise click.UsageError("--teaching makes its own games, so leave out the files.")
    if not teaching and not files:
        raise click.UsageError("name the mission files to bind, or give --teaching.")
    if files and for_new_games:
        raise click.UsageError(f"--{for_new_games[0]} is only for --teaching.")
