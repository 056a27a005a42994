"""`hulkgen render`."""

from pathlib import Path

import click

from hulkgen.app.balancing.outlook import with_outlook
from hulkgen.app.missions.delivery import deliver, destination, library_for
from hulkgen.cli import flags
from hulkgen.cli.standing import standing_settings
from hulkgen.cli.terminal import say_wrote
from hulkgen.library import Library
from hulkgen.missions.saved.opening import load_mission
from hulkgen.render.options import Page


@click.command("render")
@click.argument("mission_file", type=flags.FILE)
@flags.output("A .pdf, or an .html page for a phone.  [default: a PDF in output/]")
@flags.paper
@flags.ink
@flags.pages
@flags.pack
def command(
    mission_file: Path,
    output: Path | None,
    paper: str | None,
    ink: str | None,
    pages: tuple[Page, ...],
    packs: tuple[str, ...],
) -> None:
    """Print a saved mission again, exactly as it was rolled.

    \b
    Examples:
      hulkgen render output/raid-42.mission.yaml -o raid.pdf --ink low --pages map,setup
      hulkgen render output/raid-42.mission.yaml -o raid.html
    """
    flags.check_pages(pages, output)
    mission = load_mission(mission_file)
    saved = mission.options
    printing = standing_settings().printing(paper or saved.paper, ink or saved.ink, pages)
    path = output or destination("output", mission)
    library = Library(packs) if packs else library_for(mission)
    mission = with_outlook(mission, library)
    say_wrote(*deliver(mission, path, printing, library, source=mission_file).heeded())
