"""`hulkgen force bid`."""

import os
from itertools import count
from pathlib import Path

import click

from hulkgen.cli import flags
from hulkgen.cli.force import talk as force_talk
from hulkgen.cli.terminal import say, show
from hulkgen.errors import Refusal
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.purchase.bids import least_bid
from hulkgen.forces.purchase.offers import Allowed
from hulkgen.library import Library
from hulkgen.missions.command import shell_word


@click.command()
@click.argument("mission_file", type=flags.FILE, required=False)
@click.option("--campaign", is_flag=True, help="Bid for the force of a whole campaign.")
@force_talk.army
@flags.pack
def command(
    mission_file: Path | None, campaign: bool, army: str | None, packs: tuple[str, ...]
) -> None:
    """Take two hidden bids. The lower plays the Marines with that many points; a tie is bid again.

    It ends with the command that gives the same mission, or starts the campaign, for that bid.

    \b
    Examples:
      hulkgen force bid output/raid-42.mission.yaml
      hulkgen force bid --campaign
    """
    if campaign and (mission_file or army):
        raise click.UsageError("--campaign takes no mission file and no --army.")
    scenario, allowed, start = None, Allowed(), ["mission"]
    flags_again = ["--army", army] if army else []
    flags_again += [word for pack in packs for word in ("--pack", pack)]
    if mission_file:
        from hulkgen.missions.saved import load_mission, packs_at_hand

        mission = load_mission(mission_file)
        if mission.debrief:
            cause = "this mission belongs to a campaign, whose force is not bid for again"
            raise Refusal(cause, "See `hulkgen campaign status`.", file=mission_file)
        scenario, army = mission.scenario, army or mission.sides[0].army
        packs = packs or packs_at_hand(mission)
        allowed = Allowed(mission.options.extended, mission.options.psykers)
        start = ["mission", "--from", str(mission_file)]
    elif campaign:
        start = ["campaign", "new", _free_ledger_name()]
    library = Library(packs)
    plan = force_talk.side_plan(library, army, scenario)
    book = load_book(library, plan.army)
    if not book.army.bought:
        cause = f"{book.army.name} arrive as blips, and are not bid for"
        raise Refusal(cause, "Name an army that is bought with points.")
    least = least_bid(library, book, plan.limits, allowed)
    most = book.army.campaign_bid if campaign else book.army.max_bid
    say(f"Bid {least} to {most} points for the {book.army.side}. What you type stays hidden.")
    while len(set(bids := [_bid(player, least, most) for player in (1, 2)])) == 1:
        say(f"A tie at {bids[0]}. Bid again.")
    winner = bids.index(min(bids)) + 1
    say(f"Player 1 bid {bids[0]} and player 2 bid {bids[1]}.")
    say(f"Player {winner} takes the {book.army.side}, with {min(bids)} points:")
    show(" ".join(map(shell_word, ["hulkgen", *start, "--points", str(min(bids)), *flags_again])))


def _bid(player: int, least: int, most: int) -> int:
    while True:
        bid = force_talk.whole_number(force_talk.ask(f"Player {player}'s bid", hidden=True))
        if bid is not None and least <= bid <= most:
            return bid
        say(f"A bid is a whole number from {least} to {most}.")


def _free_ledger_name() -> str:
    names = (f"campaign-{number}.yaml" if number > 1 else "campaign.yaml" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
