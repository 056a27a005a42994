"""`hulkgen force print`."""

from pathlib import Path

import click

from hulkgen.app.forces.armies import side_plan
from hulkgen.app.printing import army_list, force_sheets
from hulkgen.cli import flags
from hulkgen.cli.force import talk as force_talk
from hulkgen.cli.standing import standing_settings
from hulkgen.cli.terminal import say_wrote
from hulkgen.files.saving import file_name_part, save_output
from hulkgen.library import Library
from hulkgen.missions.making.command import shell_word


@click.command()
@click.argument("file", type=flags.FILE, required=False)
@flags.edition
@force_talk.army
@flags.extended
@flags.paper
@flags.ink
@flags.pack
@flags.output("The PDF.  [default: in output/]")
def command(
    file: Path | None,
    edition: str | None,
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
    settings = standing_settings()
    if not file:  # A file is of its own edition, whatever the settings have come to say.
        edition = edition or settings.edition
    library, printing = Library(packs, edition), settings.printing(paper, ink)
    more = ["--edition", edition] if edition else []
    more += ["--extended"] if extended else []
    more += [word for pack in packs for word in ("--pack", pack)]

    def again(*asked: str) -> str:
        return " ".join(map(shell_word, ["hulkgen", "force", "print", *asked, *more]))

    if file:
        stem = file.stem
        pdf = force_sheets(library, file, printing, extended, again(str(file)), edition).heeded()
    else:
        army = side_plan(library, army, None).army
        stem = f"{army}-list"
        pdf = army_list(library, army, printing, extended, again("--army", army)).heeded()
    output = output or Path("output", f"{file_name_part(stem)}.pdf")
    save_output(output, pdf)
    say_wrote(output)
