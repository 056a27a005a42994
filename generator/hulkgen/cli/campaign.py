"""`hulkgen campaign`."""

import click

from hulkgen.cli.lazy import LazyGroup

COMMANDS = {
    "new": ("campaign_new", "Start a ledger, with a rolled or typed force."),
    "status": ("campaign_status", "Show where the campaign stands, and what to do next."),
    "next": ("campaign_next", "Send squads, and print the next mission."),
    "record": ("campaign_record", "Record how the mission went."),
    "regroup": ("campaign_regroup", "Share a squad's survivors among other squads."),
    "adjust": ("campaign_adjust", "Correct an old mistake, and keep the games played since."),
    "undo": ("campaign_undo", "Take back the last events."),
    "redo": ("campaign_redo", "Restore what was taken back."),
    "log": ("campaign_log", "List every event, with its consequences."),
    "print": ("campaign_print", "The story, maps, roster and roll of the dead, as a PDF."),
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
