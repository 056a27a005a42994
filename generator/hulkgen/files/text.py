"""Bytes on disk -> tidy text. A file is UTF-8, or UTF-16 with its byte-order mark."""

import codecs
import re
from pathlib import Path

from hulkgen.errors import Refusal, path_advice
from hulkgen.files.fence import check_in_reach

MOST_BYTES = 5_000_000

SAVE_AS_UTF8 = "In Notepad choose File, Save As, and UTF-8 under Encoding."

ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
INVISIBLE = "\u200b\u2060\ufeff"

_LINE_END = re.compile("\r+\n|[\r\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


def read_text(path: Path) -> str:
    check_in_reach(path)
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise Refusal("there is no such file", "Check the name and folder.", file=path) from None
    except OSError as error:
        way_out = path_advice(error, "Name a file that you can open.")
        raise Refusal(f"cannot read it: {error.strerror}", way_out, file=path) from None
    if len(raw) > MOST_BYTES:
        raise Refusal("the file is over the limit of 5 MB", "Is it the right file?", file=path)
    return decode(raw, str(path))


def decode(raw: bytes, file: str) -> str:
    if raw.startswith((b"%PDF", b"PK\x03\x04", b"{\\rtf", b"\x89PNG")):
        way_out = "Name a plain-text YAML file: a mission's is the .mission.yaml beside its PDF."
        raise Refusal("this is a document or picture, not plain text", way_out, file=file)
    encoding = "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        before = _LINE_END.sub("\n", raw[: error.start].decode(encoding, "replace"))
        cause = "the file is not saved as UTF-8, so a letter here cannot be read"
        raise Refusal(cause, SAVE_AS_UTF8, file=file, line=before.count("\n") + 1) from None
    # Looking for one letter is far quicker than a pattern, and most files have none of these.
    if any(end in text for end in "\r\x85\u2028\u2029"):
        text = _LINE_END.sub("\n", text)
    text = text.rstrip("\x1a")
    if control := _CONTROL.search(text):
        raise Refusal(
            f"there is a control character (U+{ord(control[0]):04X}) here",
            f"Delete it. If you cannot see it, save the file as UTF-8. {SAVE_AS_UTF8}",
            file=file,
            line=text.count("\n", 0, control.start()) + 1,
        )
    for space in ODD_SPACES:
        text = text.replace(space, " ")
    for mark in INVISIBLE:
        text = text.replace(mark, "")
    return text
