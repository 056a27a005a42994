"""`hulkgen force bid`."""

import os
from itertools import count
from pathlib import Path

import click

from hulkgen.app.forces.bids import Auction, open_auction
from hulkgen.cli import flags
from hulkgen.cli.force import talk as force_talk
from hulkgen.cli.standing import standing_settings
from hulkgen.cli.terminal import say, show
from hulkgen.errors import Refusal
from hulkgen.library import Library
from hulkgen.missions.making.command import shell_word
from hulkgen.missions.saved.opening import load_mission, packs_at_hand


@click.command()
@click.argument("mission_file", type=flags.FILE, required=False)
@click.option("--campaign", is_flag=True, help="Bid for the force of a whole campaign.")
@flags.edition
@force_talk.army
@flags.pack
def command(
    mission_file: Path | None,
    campaign: bool,
    edition: str | None,
    army: str | None,
    packs: tuple[str, ...],
) -> None:
    """Take two hidden bids. The lower plays the Marines with that many points; a tie is bid again.

    Then it shows a mission's fair bid, and the command that gives the same mission, or starts the
    campaign, for the winning bid.

    \b
    Examples:
      hulkgen force bid output/raid-42.mission.yaml
      hulkgen force bid --campaign
    """
    if campaign and (mission_file or army):
        raise click.UsageError("--campaign takes no mission file and no --army.")
    if mission_file and edition:
        raise click.UsageError("a mission file has its own edition, so leave out --edition.")
    mission, start = None, ["mission"]
    flags_again = ["--army", army] if army else []
    flags_again += ["--edition", edition] if edition else []
    flags_again += [word for pack in packs for word in ("--pack", pack)]
    if mission_file:
        mission = load_mission(mission_file)
        packs = packs or packs_at_hand(mission)
        start = ["mission", "--from", str(mission_file)]
    elif campaign:
        start = ["campaign", "new", _free_ledger_name()]
    library = Library(packs, edition or standing_settings().edition)
    auction = open_auction(
        library, army=army, mission=mission, file=mission_file, campaign=campaign
    )
    say(
        f"Bid {auction.least} to {auction.most} points for the {auction.side}. "
        "What you type stays hidden."
    )
    while True:
        first, second = _bid(auction, 1), _bid(auction, 2)
        if award := auction.award(first, second):
            break
        say(f"A tie at {first}. Bid again.")
    say(f"Player 1 bid {first} and player 2 bid {second}.")
    if auction.fair_bid:
        say(f"The fair bid is about {auction.fair_bid} points, by simulated games.")
    elif auction.outlook:
        say("No bid makes this an even game, by simulated games.")
    say(f"Player {award.player} takes the {auction.side}, with {award.points} points:")
    words = ["hulkgen", *start, "--points", str(award.points), *flags_again]
    show(" ".join(map(shell_word, words)))


def _bid(auction: Auction, player: int) -> int:
    while True:
        answer = force_talk.ask(f"Player {player}'s bid", hidden=True)
        try:
            return auction.checked(force_talk.whole_number(answer))
        except Refusal as refusal:
            say(str(refusal))


def _free_ledger_name() -> str:
    names = (f"campaign-{number}.yaml" if number > 1 else "campaign.yaml" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
