"""`hulkgen campaign print`."""

from pathlib import Path

import click

from hulkgen.app.campaigns.opening import open_campaign
from hulkgen.app.campaigns.printing import Output, print_campaign
from hulkgen.cli import flags
from hulkgen.cli.campaign import talk
from hulkgen.cli.standing import standing_settings
from hulkgen.cli.terminal import say_wrote
from hulkgen.render.options import Page


@click.command("print")
@talk.ledger_argument
@click.option("--booklet", is_flag=True, help="Every board ahead, where they are laid in advance.")
@flags.output("A .pdf.  [default: in output/]")
@flags.paper
@flags.ink
@flags.pages
def command(
    path: Path,
    booklet: bool,
    output: Path | None,
    paper: str | None,
    ink: str | None,
    pages: tuple[Page, ...],
) -> None:
    """Print the campaign's record: the story so far, its maps, the roster and the dead.

    With --booklet, print all ten boards of a Last Stand instead; --pages applies to those.

    \b
    Examples:
      hulkgen campaign print ours.yaml
      hulkgen campaign print alone.yaml --booklet -o boards.pdf
    """
    opened = open_campaign(path)
    wanted = Output(output, paper, ink, pages, standing_settings())
    say_wrote(print_campaign(opened, wanted, booklet).heeded())
    talk.tell_next(opened)
