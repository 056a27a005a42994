"""Speaking to the terminal. A player's text stays text: control codes are shown, not obeyed."""

import re
from pathlib import Path

import click

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    return _CONTROL.sub(lambda code: ascii(code[0])[1:-1], text)


def show(text: str = "") -> None:
    """A result, on standard output."""
    click.echo(harmless(text))


def say(text: str = "") -> None:
    """Progress or a message, on standard error."""
    click.echo(harmless(text), err=True)


def show_json(value: object) -> None:
    from hulkgen.files.dumping import to_json

    click.echo(to_json(value).encode())


def say_wrote(*paths: Path) -> None:
    say(f"Wrote {' and '.join(map(str, paths))}")


def show_rows(rows: list[tuple[str, ...]], indent: str = "") -> None:
    """Aligned columns, on standard output."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        show(indent + "  ".join(map(str.ljust, row, widths)).rstrip())
