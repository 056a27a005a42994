"""The missions that the app has shown lately, each kept whole in the player's folder.

A mission's id is a digest of all that is kept, so an id always means the same thing.
"""

import os
import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from hulkgen.app.home.folder import stamp_of
from hulkgen.app.missions.choices import Choices
from hulkgen.errors import Refusal
from hulkgen.files.dumping import to_json
from hulkgen.files.fence import is_in_reach
from hulkgen.files.saving import save_output
from hulkgen.missions.model import Mission

RECENT = Path(".hulkgen-recent")
MOST_KEPT = 500

_ID = re.compile(r"[0-9a-f]{16}")


class Kept(Struct, frozen=True):
    mission: Mission
    choices: Choices
    cautions: tuple[str, ...] = ()
    file: str = ""
    """The file on the shelf that it was opened from or saved to."""


def keep(kept: Kept) -> str:
    """Its id. Beyond `MOST_KEPT`, the missions that have gone longest unseen are dropped."""
    if not is_in_reach(RECENT):
        raise Refusal("this link leads out of the app's folder", "Remove it.", file=RECENT)
    content = to_json(kept).encode()
    id = _digest(content)
    save_output(RECENT / f"{id}.json", content)
    ours = [path for path in RECENT.glob("*.json") if _ID.fullmatch(path.stem)]
    for path in sorted(ours, key=stamp_of)[:-MOST_KEPT]:
        with suppress(OSError):  # Another request may have dropped it first.
            path.unlink()
    return id


def recall(id: str) -> Kept:
    path = RECENT / f"{id}.json"
    if _ID.fullmatch(id) and is_in_reach(path):
        with suppress(OSError, msgspec.DecodeError):
            content = path.read_bytes()
            if _digest(content) == id:
                os.utime(path)
                return msgspec.json.decode(content, type=Kept)
    way_out = f"The last {MOST_KEPT} are kept. One that you saved is on the shelf."
    raise Refusal("this mission is no longer kept", way_out)


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]
