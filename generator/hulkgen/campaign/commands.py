"""The commands that a campaign puts on its sheets and in its advice, each built here alone."""

from collections.abc import Mapping
from pathlib import Path

from hulkgen.advice import Advice, Choice, Job, as_typed
from hulkgen.missions.command import as_argument, shell_word


def command_for(verb: str, ledger: Path | str, *choices: Choice) -> str:
    """A whole command, ready to paste. Each choice's value must already be one word of a shell."""
    return f"hulkgen campaign {verb} {_arguments(ledger, choices)}"


def job_for(verb: str, ledger: Path | str, *choices: Choice) -> Advice:
    """The same command as part of a message, for each front end to word its own way."""
    return Advice.of(Job(f"campaign {verb}", _arguments(ledger, choices)))


def record_choices(answers: Mapping[str, str]) -> tuple[Choice, ...]:
    """What `record` is told: these answers, or the blanks that stand for them."""
    return tuple(Choice(name, answer) for name, answer in answers.items())


def record_command(ledger: Path | str, answers: Mapping[str, str]) -> str:
    return command_for("record", ledger, *record_choices(answers))


def _arguments(ledger: Path | str, choices: tuple[Choice, ...]) -> str:
    return " ".join([shell_word(as_argument(ledger)), *map(as_typed, choices)])
