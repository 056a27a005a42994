"""`hulkgen force`."""

import click

from hulkgen.cli.lazy import LazyGroup

COMMANDS = {
    "bid": ("force.bid", "Take two hidden bids, and say who plays the Marines."),
    "roll": ("force.roll", "Roll a legal force for a bid."),
    "build": ("force.build", "Choose a force at a prompt."),
    "check": ("force.check", "Give a typed force's cost, timer and broken rules."),
    "print": ("force.print", "Print a force's sheets, or an army's list."),
}


@click.group("force", cls=LazyGroup, modules=COMMANDS)
def command() -> None:
    """Bid for, roll, build, check and print forces.

    \b
    Examples:
      hulkgen force bid output/raid-42.mission.yaml
      hulkgen force build --points 24 -o ours.yaml
      hulkgen mission --from output/raid-42.mission.yaml --force ours.yaml
    """
