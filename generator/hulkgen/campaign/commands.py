"""The commands that a campaign puts on its sheets and in its advice, each built here alone."""

from collections.abc import Mapping
from pathlib import Path

from hulkgen.advice import Advice, Choice, Job, as_typed
from hulkgen.missions.making.command import as_argument, shell_word


def command_for(verb: str, ledger: Path | str, *choices: Choice) -> str:
    """A whole command, ready to paste. Each choice's value must already be one word of a shell."""
    return f"hulkgen campaign {verb} {_arguments(ledger, choices)}"


def job_for(verb: str, ledger: Path | str, *choices: Choice) -> Advice:
    """The same command as part of a message, for each front end to word its own way."""
    return Advice.of(Job(f"campaign {verb}", _arguments(ledger, choices)))


def record_choices(mission: int, answers: Mapping[str, str]) -> tuple[Choice, ...]:
    """What `record` is told: these answers or blanks and, after the first, the mission's number.

    The number keeps the command from being taken for a later mission's. It is 0 if unknown.
    """
    choices = [Choice(name, answer) for name, answer in answers.items()]
    if mission:
        choices.insert(1, Choice("mission", str(mission)))
    return tuple(choices)


def record_command(ledger: Path | str, mission: int, answers: Mapping[str, str]) -> str:
    return command_for("record", ledger, *record_choices(mission, answers))


def _arguments(ledger: Path | str, choices: tuple[Choice, ...]) -> str:
    return " ".join([shell_word(as_argument(ledger)), *map(as_typed, choices)])
