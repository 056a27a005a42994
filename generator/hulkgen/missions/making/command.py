"""The command that makes a mission again."""

import os
import re
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import structs

from hulkgen.board.pieces.collection import names_in
from hulkgen.missions.making.seeds import PARTS, Reroll
from hulkgen.missions.model import Mission, Options

ON_WINDOWS = os.name == "nt"
NO_SETTINGS = " --no-settings"
"""It ends the command, since a reader's own table or collection would give another board."""

# Double quotes are the one form that every shell reads, Windows' too.
_SAFE_IN_DOUBLE_QUOTES = re.compile(r"[^\"$`\\!%]*")


def shell_word(text: str) -> str:
    """Text as one word of a command, for the shells of this system."""
    quoted = shlex.quote(text)
    if quoted == text:
        return text
    if _SAFE_IN_DOUBLE_QUOTES.fullmatch(text):
        return f'"{text}"'
    return _for_windows(text) if ON_WINDOWS else quoted


def _for_windows(text: str) -> str:
    """Text in double quotes, since cmd.exe knows no others. A backslash escapes only a quote."""
    escaped = re.sub(r'(\\+)("|\Z)', r"\1\1\2", text).replace('"', '""')
    return f'"{escaped}"'


def as_argument(path: str | Path) -> str:
    """A file's name that no command can take for a flag."""
    return f"./{path}" if str(path).startswith("-") else str(path)


def mission_command(scenario: str, seed: str, seeds: Mapping[str, str], options: Options) -> str:
    rerolls = [(part, seeds[part]) for part in PARTS if seeds.get(part, seed) != seed]
    return batch_command(scenario, seed, rerolls, options)


def batch_command(
    scenario: str | None, seed: str, rerolls: Sequence[Reroll], options: Options, flags: str = ""
) -> str:
    """The command for one mission or, with `flags` that say so, for many."""
    words = ["hulkgen", "mission", *([scenario] if scenario else []), "--seed", seed]
    for part, own in rerolls:
        words += ["--reroll", part if own is None else f"{part}={own}"]
    for field in structs.fields(Options):
        value = getattr(options, field.name)
        flag = "--" + field.name.replace("_", "-")
        # Paper and ink belong to a printing, which adds its own flags.
        if value == field.default or field.name in ("paper", "ink"):
            continue
        if field.name == "packs":
            words += [word for pack in value for word in ("--pack", pack)]
        elif field.name == "collection":
            words += [word for name in names_in(value) for word in (flag, name)]
        elif field.name == "twist":
            words += [word for twist in value for word in (flag, twist)]
        elif value is True:
            words.append(flag)
        else:
            words += [flag, ",".join(value) if isinstance(value, tuple) else str(value)]
    return " ".join(map(shell_word, words)) + flags + NO_SETTINGS


def made_by(mission: Mission, options: Options, seeds: dict[str, str]) -> Mission:
    """The same mission, put down to other options and seeds, and with their command."""
    command = mission_command(mission.scenario, mission.seed, seeds, options)
    return structs.replace(mission, options=options, seeds=seeds, command=command)


def footer_command(mission: Mission, printing_flags: str) -> str:
    """The command that gives this printing of a mission, whatever the reader's settings."""
    if not mission.command.startswith("hulkgen mission "):  # A campaign's comes from its ledger.
        return mission.command + printing_flags
    return mission.command.removesuffix(NO_SETTINGS) + printing_flags + NO_SETTINGS
