"""`hulkgen campaign print`."""

from pathlib import Path

import click

from hulkgen.campaign.ledger.read import command_for, read_ledger
from hulkgen.campaign.ledger.storage import keep_clear
from hulkgen.campaign.setup import words_for
from hulkgen.cli import flags
from hulkgen.cli.campaign import talk
from hulkgen.cli.settings import load_settings
from hulkgen.cli.terminal import say_wrote
from hulkgen.errors import Refusal, quoted
from hulkgen.files.saving import file_name_part, save_output
from hulkgen.render.options import PAGES, Page

BOOKLET: tuple[Page, ...] = ("briefing", "setup", "forces", "reference")
"""A board of two or three cards is large enough on its briefing."""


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
    ledger = read_ledger(path)
    choices = ledger.state.choices
    name = f"{file_name_part(path.stem)}-{'booklet' if booklet else 'record'}.pdf"
    output = output or Path("output", name)
    keep_clear(path, [output])
    if output.suffix.lower() != ".pdf":
        cause = f"this cannot be written with the ending {quoted(output.suffix)}"
        raise Refusal(cause, "End the name in .pdf.", file=output)
    pages = BOOKLET if booklet and pages == PAGES else pages
    printing = load_settings().printing(paper or choices.paper, ink or choices.ink, pages)
    library = words_for(path, choices).library
    if booklet:
        from hulkgen.app.campaigns.advance import all_boards
        from hulkgen.render.pages.mission import booklet_pdf

        content = booklet_pdf(list(all_boards(path)), printing, library, ledger.start.campaign.name)
    else:
        from hulkgen.campaign.views.chronicle import chronicle
        from hulkgen.render.record import record_pdf

        told = chronicle(ledger, words_for(path, choices))
        content = record_pdf(
            told, printing, library, command_for("print", path, printing.flags[1:])
        )
    save_output(output, content)
    say_wrote(output)
    talk.tell_next(path, ledger)
