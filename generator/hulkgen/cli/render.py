"""`hulkgen render`."""

from pathlib import Path

import click

from hulkgen.app.settings import load_settings
from hulkgen.cli import flags
from hulkgen.cli.terminal import say_wrote
from hulkgen.files.saving import save_outputs
from hulkgen.library import Library
from hulkgen.missions.saved import load_mission, packs_at_hand
from hulkgen.render.options import Page
from hulkgen.render.outputs import default_name, mission_files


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
    mission = load_mission(mission_file)
    saved = mission.options
    printing = load_settings().printing(paper or saved.paper, ink or saved.ink, pages)
    path = output or Path("output", default_name(mission))
    files = mission_files(mission, path, printing, Library(packs or packs_at_hand(mission)))
    # The file that was read stays as it is, with any comments that the player added.
    files = {to: content for to, content in files.items() if to.resolve() != mission_file.resolve()}
    save_outputs(files)
    say_wrote(*files)
