"""What the campaign commands share: telling the players, and asking them."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

import click

from hulkgen.campaign.ledger.codec import Ledger
from hulkgen.campaign.setup import words_for
from hulkgen.campaign.views.steps import next_steps
from hulkgen.campaign.views.summary import lines_of
from hulkgen.cli import flags
from hulkgen.cli.terminal import harmless, say, show
from hulkgen.errors import Refusal

T = TypeVar("T")
Voice = Callable[[str], None]

NOBODY = ("none", "nobody", "-")

ledger_argument = click.argument("path", metavar="LEDGER", type=flags.FILE)
steps_argument = click.argument("steps", type=click.IntRange(min=1), default=1)
cards = click.option("--cards", metavar="N", type=click.IntRange(min=1), help="Geotiles a board.")


def ids(typed: str | Iterable[str]) -> tuple[str, ...]:
    """A list of squads, models or entries, which may be `none`."""
    items = flags.commas(typed if isinstance(typed, str) else tuple(typed))
    return tuple(item for item in items if item.lower() not in NOBODY)


def tell_next(path: Path, ledger: Ledger, voice: Voice = show) -> None:
    state = ledger.state
    voice("")
    for step in next_steps(state, path, words_for(path, state.choices)):
        voice(step.text)
        voice(f"  {step.command}")


def tell_event(path: Path, ledger: Ledger) -> None:
    """The consequences of the event just added, and then the next command."""
    for line in lines_of(ledger.events[-1], words_for(path, ledger.state.choices)):
        show(line)
    tell_next(path, ledger)


def at_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def ask(
    question: str, read: Callable[[str], T], default: str | None = None, hide: bool = False
) -> T:
    """Ask until `read` accepts the answer."""
    while True:
        answer = click.prompt(
            harmless(question), default, hide_input=hide, show_default=bool(default), err=True
        )
        try:
            return read(answer)
        except Refusal as refusal:
            # The cause would name a squad, and the other player can see the screen.
            say("That choice cannot be sent. Try again." if hide else f"{refusal.cause}.")
