"""The `hulkgen` command: its groups, and how refusals and warnings reach the player."""

import gc
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from hulkgen.cli.lazy import CHOSEN, LazyGroup
from hulkgen.cli.terminal import say
from hulkgen.errors import Misuse, Refusal, heeding, refusing_bad_paths
from hulkgen.version import VERSION

SECONDS_TO_TIDY = 2

COMMANDS = {
    "mission": ("mission", "Make a random mission, as a PDF or a page for a phone."),
    "app": ("app", "Do everything in a browser."),
    "campaign": ("campaign.group", "Play a campaign, and keep its ledger."),
    "board": ("board.group", "Print a board at true scale, or check one that you drew."),
    "force": ("force.group", "Bid for, roll, build, check and print forces."),
    "play": ("play", "Play a mission on the screen, against the computer or a friend."),
    "simulate": ("simulate", "Play a mission many times, for its odds and its fair bid."),
    "render": ("render", "Print a saved mission again."),
    "book": ("book", "Bind saved missions into one book."),
    "list": ("listing", "Show the scenarios, twists, armies, campaigns or geotiles."),
    "init": ("init", "Write a commented example of a file that you can edit."),
    "completion": ("completion", "Print the script for tab completion in your shell."),
}


@contextmanager
def _in_one_line(ctx: click.Context) -> Iterator[None]:
    """A refusal exits with 1, and wrong usage with 2."""
    try:
        with refusing_bad_paths():
            yield
    except Misuse as misuse:
        say(f"hulkgen: {misuse} See `{_command_path(ctx)} --help`.")
        ctx.exit(2)
    except Refusal as refusal:
        say(str(refusal) if refusal.file else f"hulkgen: {refusal}")
        ctx.exit(1)
    except click.exceptions.NoArgsIsHelpError:
        raise
    except click.UsageError as error:
        cause = " ".join(error.format_message().split())
        stop = "" if cause.endswith((".", "?", "?)")) else "."
        say(f"hulkgen: {cause}{stop} See `{(error.ctx or ctx).command_path} --help`.")
        ctx.exit(2)


def _command_path(ctx: click.Context) -> str:
    return " ".join([ctx.command_path, *ctx.meta.get(CHOSEN, ())])


class Hulkgen(LazyGroup):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _in_one_line(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        warned: set[str] = set()

        def show_warning(message: str) -> None:
            if message not in warned:
                warned.add(message)
                say(f"Warning: {message}")

        with heeding(show_warning), _in_one_line(ctx):
            return super().invoke(ctx)


@click.group(
    "hulkgen",
    cls=Hulkgen,
    modules=COMMANDS,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(VERSION, prog_name="hulkgen", message="%(prog)s %(version)s")
def main() -> None:
    """Missions, campaigns and printable boards for Space Hulk (first edition, with Deathwing).

    \b
    Examples:
      hulkgen mission                       a random mission, as a PDF in output/
      hulkgen campaign new ours.yaml        start a campaign; it says what to do next
      hulkgen board export output/raid-42.mission.yaml -o board.pdf
    """


def _stop(*_: object) -> None:
    """Answer Ctrl-C, and let no quick second one break off the tidying up."""
    deaf_until = time.monotonic() + SECONDS_TO_TIDY

    def again(*_: object) -> None:
        if time.monotonic() > deaf_until:
            raise KeyboardInterrupt

    signal.signal(signal.SIGINT, again)
    raise KeyboardInterrupt


def run() -> None:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _stop)
    # The thread pool of numpy takes longer to start than a board takes to lay.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A command makes many objects and little garbage. A batch turns collection on again.
    gc.disable()
    # A thread that plays games needs the GIL for a moment at each call, and should not wait long.
    sys.setswitchinterval(0.0002)
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
    try:
        main(prog_name="hulkgen")
    except Exception as error:
        if os.environ.get("HULKGEN_DEBUG"):
            raise
        say(
            f"hulkgen met a fault of its own ({type(error).__name__}: {error}). "
            "Run it again with HULKGEN_DEBUG=1 for the details to report."
        )
        sys.exit(1)
    finally:
        gc.freeze()  # Spares the interpreter a last walk through every object.
