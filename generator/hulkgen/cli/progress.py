"""A bar that counts simulated games."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import click


@contextmanager
def games_bar() -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal. It appears with the first games, once it is known how many there are."""
    with ExitStack() as stack:
        bar = None

        def progress(played: int, most: int) -> None:
            nonlocal bar
            if bar is None:
                hidden = not sys.stderr.isatty()
                made = click.progressbar(length=most, label="Games", hidden=hidden, file=sys.stderr)
                bar = stack.enter_context(made)
            bar.update(played - bar.pos)

        yield progress
