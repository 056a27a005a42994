"""`hulkgen force print`."""

from pathlib import Path

import click

from hulkgen.app.settings import load_settings
from hulkgen.cli import flags
from hulkgen.cli.force import talk as force_talk
from hulkgen.cli.terminal import say_wrote
from hulkgen.files.saving import file_name_part, save_output
from hulkgen.forces.armies.definition import load_army
from hulkgen.forces.force_file.check import check_file
from hulkgen.forces.force_file.read import typed_army
from hulkgen.forces.sheets.menu import army_menu, blip_sheet
from hulkgen.forces.sheets.reference import reference_for
from hulkgen.library import Library
from hulkgen.missions.command import shell_word
from hulkgen.words import Words


@click.command()
@click.argument("file", type=flags.FILE, required=False)
@force_talk.army
@flags.extended
@flags.paper
@flags.ink
@flags.pack
@flags.output("The PDF.  [default: in output/]")
def command(
    file: Path | None,
    army: str | None,
    extended: bool,
    paper: str | None,
    ink: str | None,
    packs: tuple[str, ...],
    output: Path | None,
) -> None:
    """Print the sheets of the force in FILE or, with no FILE, an army's list to choose from.

    \b
    Examples:
      hulkgen force print ours.yaml -o ours.pdf
      hulkgen force print --army power-armour
    """
    if file and army:
        raise click.UsageError("Give a force file or --army, not both.")
    if output and output.suffix.lower() != ".pdf":
        raise click.UsageError("-o must end in .pdf.")
    from hulkgen.render.pages.force import force_pdf, menu_pdf

    library, printing = Library(packs), load_settings().printing(paper, ink)
    plan = force_talk.side_plan(library, (typed_army(file) or None) if file else army, None)
    asked = [str(file)] if file else ["--army", plan.army]
    asked += ["--extended"] * extended + [word for pack in packs for word in ("--pack", pack)]
    again = " ".join(map(shell_word, ["hulkgen", "force", "print", *asked]))
    name = load_army(library, plan.army).name
    if not file:
        title = Words(library, "forces")("menu-title", army=name)
        pdf = menu_pdf(title, army_menu(library, plan.army, extended), printing, library, again)
    else:
        side = check_file(library, file, plan, campaign=True, extended=extended).legal_side()
        if side.blips:
            pdf = menu_pdf(name, blip_sheet(library, side), printing, library, again)
        else:
            pdf = force_pdf(side, reference_for(library, [side]), printing, library, again)
    stem = file.stem if file else f"{plan.army}-list"
    output = output or Path("output", f"{file_name_part(stem)}.pdf")
    save_output(output, pdf)
    say_wrote(output)
