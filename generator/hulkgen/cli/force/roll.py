"""`hulkgen force roll`."""

from pathlib import Path

import click

from hulkgen.app.forces.rolling import roll_force
from hulkgen.board.pieces.collection import Collections
from hulkgen.cli import flags
from hulkgen.cli.force import talk as force_talk
from hulkgen.cli.standing import standing_settings
from hulkgen.cli.terminal import say, say_wrote, show_json
from hulkgen.dice import new_seed
from hulkgen.files.saving import save_new
from hulkgen.forces.purchase.offers import Allowed
from hulkgen.library import Library


@click.command()
@flags.edition
@force_talk.army
@force_talk.points
@force_talk.scenario
@flags.seed
@flags.extended
@flags.psykers
@click.option("--large", is_flag=True, help="Allow models of four squares.")
@click.option("--blips", is_flag=True, help="For Orks: roll blip tables, not a bought force.")
@flags.collection
@flags.pack
@flags.output("Save it as a force file, to edit or to give to --force.")
@flags.as_json
def command(
    edition: str | None,
    army: str | None,
    points: int | None,
    scenario: str | None,
    seed: str | None,
    extended: bool,
    psykers: bool,
    large: bool,
    blips: bool,
    collection: Collections | None,
    packs: tuple[str, ...],
    output: Path | None,
    as_json: bool,
) -> None:
    """Roll a legal force within 2 points of a bid, or an army's table of lettered blips.

    A Terminator bid over 50 gives a force for a campaign.

    \b
    Examples:
      hulkgen force roll --points 30
      hulkgen force roll --army power-armour --points 20 --seed 7 -o ours.yaml
      hulkgen force roll --army tyranids
    """
    if output and output.suffix.lower() in (".pdf", ".html"):
        raise click.UsageError("-o names a force file, such as ours.yaml; `force print` prints it.")
    used = new_seed() if seed is None else seed
    settings = standing_settings()
    rolled = roll_force(
        Library(packs, edition or settings.edition),
        used,
        army=army,
        points=points,
        scenario=scenario,
        allowed=Allowed(extended, psykers, large),
        blips=blips,
        collection=collection or settings.collection,
    ).heeded()
    if rolled.for_campaign:
        say(f"This force is for a campaign; one mission allows {rolled.most} points.")
    if output:
        save_new(output, rolled.file_text)
    if as_json:
        show_json(rolled.side)
    else:
        force_talk.show_side(rolled.side)
    if seed is None:
        say(f"Seed: {used}")
    if output:
        say_wrote(output)
