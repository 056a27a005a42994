"""`hulkgen campaign`."""

import click

from hulkgen.cli.lazy import LazyGroup

COMMANDS = {
    "new": ("campaign.new", "Start a ledger, with a rolled or typed force."),
    "status": ("campaign.status", "Show where the campaign stands, and what to do next."),
    "next": ("campaign.next", "Send squads, and print the next mission."),
    "record": ("campaign.record", "Record how the mission went."),
    "regroup": ("campaign.regroup", "Share a squad's survivors among other squads."),
    "rename": ("campaign.rename", "Give a Marine or a squad a new name."),
    "adjust": ("campaign.adjust", "Correct an old mistake, and keep the games played since."),
    "undo": ("campaign.undo", "Take back the last events."),
    "redo": ("campaign.redo", "Restore what was taken back."),
    "log": ("campaign.log", "List every event, with its consequences."),
    "print": ("campaign.print", "The story, maps, roster and roll of the dead, as a PDF."),
}


@click.group("campaign", cls=LazyGroup, modules=COMMANDS)
def command() -> None:
    """Play a campaign. One file, the ledger, remembers all of it.

    \b
    Examples:
      hulkgen campaign new ours.yaml
      hulkgen campaign next ours.yaml --squads A,B
      hulkgen campaign record ours.yaml --winner marines --dead A3 --blips 14
    """
