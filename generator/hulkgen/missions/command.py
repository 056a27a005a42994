"""The command that makes a mission again."""

import re
import shlex
from collections.abc import Mapping
from pathlib import Path

from msgspec import structs

from hulkgen.missions.model import Options
from hulkgen.missions.seeds import PARTS

# Double quotes are the one form that every shell reads, Windows' too.
_SAFE_IN_DOUBLE_QUOTES = re.compile(r"[^\"$`\\!%]*")


def shell_word(text: str) -> str:
    quoted = shlex.quote(text)
    return f'"{text}"' if quoted != text and _SAFE_IN_DOUBLE_QUOTES.fullmatch(text) else quoted


def as_argument(path: str | Path) -> str:
    """A file's name that no command can take for a flag."""
    return f"./{path}" if str(path).startswith("-") else str(path)


def mission_command(scenario: str, seed: str, seeds: Mapping[str, str], options: Options) -> str:
    words = ["hulkgen", "mission", scenario, "--seed", seed]
    for part in PARTS:
        if seeds[part] != seed:
            words += ["--reroll", f"{part}={seeds[part]}"]
    for field in structs.fields(Options):
        value = getattr(options, field.name)
        flag = "--" + field.name.replace("_", "-")
        # Paper and ink belong to a printing, which adds its own flags.
        if value == field.default or field.name in ("paper", "ink"):
            continue
        if field.name == "packs":
            words += [word for pack in value for word in ("--pack", pack)]
        elif value is True:
            words.append(flag)
        else:
            words += [flag, ",".join(value) if isinstance(value, tuple) else str(value)]
    return " ".join(map(shell_word, words))
