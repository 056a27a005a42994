"""What the campaign commands share: telling the players, and asking them."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO, TypeVar

import click

from hulkgen.app.campaigns.opening import Opened
from hulkgen.app.done import Done
from hulkgen.campaign.rules.sending import sendable
from hulkgen.campaign.state import State
from hulkgen.campaign.views.chart import blips_meant, stops
from hulkgen.cli import flags
from hulkgen.cli.terminal import harmless, say, show, show_rows
from hulkgen.errors import Refusal
from hulkgen.words import Words, listed

T = TypeVar("T")
Voice = Callable[[str], None]

ledger_argument = click.argument("path", metavar="LEDGER", type=flags.FILE)
steps_argument = click.argument("steps", type=click.IntRange(min=1), default=1)
cards = click.option("--cards", metavar="N", type=click.IntRange(min=1), help="Geotiles a board.")


def tell_next(opened: Opened, voice: Voice = show) -> None:
    state = opened.state
    facts = {
        "winners": listed(state.stage.outcomes, "or"),
        "side": state.campaign.name_of(state.campaign.enemy),
        "ready": ", ".join(squad.id for squad in sendable(state)),
    }
    voice("")
    for step in opened.steps:
        voice(opened.words(f"step-{step.name}", **facts))
        voice(f"  {step.command(opened.path)}")


def tell_event(done: Done[Opened]) -> None:
    """Show the consequences of the event just added, and then the next command."""
    with after_saving():
        opened = done.heeded()
        for line in opened.latest:
            show(line)
        show_choices(opened.state, opened.words)
        tell_next(opened)


def show_choices(state: State, words: Words) -> None:
    """Show what each of an expedition's next sectors offers and risks."""
    for stop in stops(state, words.library):
        if stop.standing == "offered":
            show()
            show(stop.as_choice)
            show_rows(list(stop.facts), indent="  ")
    if meant := blips_meant(state, words.library):
        show()
        show(meant)


@contextmanager
def after_saving() -> Iterator[None]:
    """The work is done, so a failure to tell of it is no failure: a retry would do it twice."""
    try:
        yield
    except OSError as error:
        give_up_on(sys.stdout)
        try:
            say(f"The change is saved, but it cannot be shown: {error.strerror or error}.")
        except OSError:
            give_up_on(sys.stderr)


def give_up_on(stream: TextIO) -> None:
    """Send a failed stream nowhere, or Python would try it again as it exits, and fail."""
    with suppress(OSError), Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def at_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def ask(
    question: str, read: Callable[[str], T], default: str | None = None, hide: bool = False
) -> T:
    """What `read` makes of the first answer that it accepts."""
    while True:
        answer = click.prompt(
            harmless(question), default, hide_input=hide, show_default=bool(default), err=True
        )
        try:
            return read(answer)
        except Refusal as refusal:
            # The cause would name a squad, and the other player can see the screen.
            say("That choice cannot be sent. Try again." if hide else f"{refusal.cause}.")
