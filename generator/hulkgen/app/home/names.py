"""A player's title as a file name that every system allows, and back again."""

import os
import re
from itertools import count
from pathlib import Path
from urllib.parse import unquote

LONGEST_NAME = 60
LONGEST_IN_BYTES = 200
"""A name may have 255, and a ledger's spare copies add to its name."""

_FORBIDDEN = re.compile(r'[<>:"/\\|?*]|^\.|%(?=[0-9A-Fa-f]{2})')
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|settings)(?=$|\.)", re.IGNORECASE)


def stem_for(title: str, kind: str) -> str:
    """What a file name cannot hold is written as in a web address: `Act 1%3A The Fall`."""
    words = "".join(letter if letter.isprintable() else " " for letter in title).split()
    title = " ".join(words)[:LONGEST_NAME].strip() or kind
    stem = _FORBIDDEN.sub(lambda found: f"%{ord(found[0]):02X}", title)
    if len(stem.encode()) > LONGEST_IN_BYTES:
        return stem_for(title[:-1], kind)
    if reserved := _RESERVED.match(stem):
        return f"{reserved[0]} {kind}{stem[reserved.end() :]}"
    return stem


def ending_for(kind: str) -> str:
    return ".yaml" if kind == "ledger" else f".{kind}.yaml"


def title_of(path: Path, kind: str = "ledger") -> str:
    return unquote(path.stem.removesuffix(f".{kind}"))


def unused(shelf: Path, stem: str, ending: str = "") -> Path:
    """This name on the shelf or, if it is taken, the first numbered one that is not."""
    names = (f"{stem}{ending}" if n == 1 else f"{stem} {n}{ending}" for n in count(1))
    return next(shelf / name for name in names if not os.path.lexists(shelf / name))
