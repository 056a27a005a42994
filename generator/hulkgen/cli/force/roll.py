"""`hulkgen force roll`."""

from pathlib import Path

import click
from msgspec import structs

from hulkgen.cli import flags
from hulkgen.cli.force import talk as force_talk
from hulkgen.cli.terminal import say, say_wrote, show_json
from hulkgen.dice import Dice, new_seed
from hulkgen.errors import warn
from hulkgen.files.saving import save_new
from hulkgen.forces.armies.definition import load_army
from hulkgen.forces.force_file.write import blips_file, force_file
from hulkgen.forces.generate import raise_blips, raise_side
from hulkgen.forces.plan import BlipPlan
from hulkgen.forces.purchase.offers import Allowed
from hulkgen.library import Library


@click.command()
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
    army: str | None,
    points: int | None,
    scenario: str | None,
    seed: str | None,
    extended: bool,
    psykers: bool,
    large: bool,
    blips: bool,
    collection: str | None,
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
    library = Library(packs)
    plan = force_talk.side_plan(library, army, scenario)
    listed = load_army(library, plan.army)
    used = new_seed() if seed is None else seed
    dice = Dice(used, "force")
    if blips or not listed.bought:
        plan = structs.replace(plan, blips=plan.blips or BlipPlan(rolled=True, cup="expanded"))
        side, reveals = raise_blips(library, plan, dice, Allowed(extended, psykers, large))
        text = blips_file(side.army, reveals)
        if points is not None:
            warn(f"{listed.name} arrive as blips, so --points changes nothing.")
    else:
        campaign = scenario is None and (points or 0) > listed.max_bid
        side = raise_side(
            library,
            plan,
            dice,
            Dice(used, "names"),
            points=plan.points if points is None else points,
            miniatures=force_talk.owned_miniatures(library, collection),
            extended=extended,
            psykers=psykers,
            campaign=campaign,
            roomy=large,
        )
        text = force_file(side, extended)
        if campaign:
            say(f"This force is for a campaign; one mission allows {listed.max_bid} points.")
    if output:
        save_new(output, text)
    if as_json:
        show_json(side)
    else:
        force_talk.show_side(side)
    if seed is None:
        say(f"Seed: {used}")
    if output:
        say_wrote(output)
