"""Working out how a file's letters were saved, and saying so where that is a guess."""

import codecs
import re

from hulkgen.errors import place, quoted, warn

WESTERN, CENTRAL, CYRILLIC = "Windows-1252", "Windows-1250", "Windows-1251"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# An accented letter, a dash or quote, or two Greek or Cyrillic letters: none comes by chance.
_SURELY_UTF8 = re.compile(
    rb"\A\xef\xbb\xbf|[\xc3-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]|(?:[\xce-\xd1][\x80-\xbf]){2}"
)
_STRAY = re.compile("[\udc80-\udcff]")
_CYRILLIC_WORD = re.compile(rb"(?<![A-Za-z])[\xc0-\xff]{3}")
# Signs such as ³ and ¿ inside a word, or nothing at all, where Polish and Czech have letters.
_CENTRAL_LETTER = re.compile(
    rb"[A-Za-z\xc0-\xff][\xa3\xa5\xaf\xb3\xb9\xbe\xbf]|[\xa3\xaf\xb3\xbc][a-z\xe0-\xff]|[\x8d\x8f\x9d]"
)
_ODD_WORD = re.compile(r"[^\s,\[\]{}]{0,30}[^\x00-\x7f][^\s,\[\]{}]{0,30}")


def as_text(raw: bytes, file: str) -> str:
    """The letters that these bytes most likely stand for. Raises `UnicodeDecodeError` if none."""
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return raw.decode(encoding)
    # UTF-16 without a mark: every second byte of plain letters is zero.
    if raw[:40].count(0) > len(raw[:40]) // 4:
        return raw.decode("utf-16-be" if raw[0] == 0 else "utf-16-le")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        if _SURELY_UTF8.search(raw):
            return _with_stray_bytes(raw, file)
    return _in_a_code_page(raw, file)


def _with_stray_bytes(raw: bytes, file: str) -> str:
    """UTF-8 text into which an older editor has put some letters of its own."""
    kept = raw.decode("utf-8", "surrogateescape")
    text = _STRAY.sub(
        lambda stray: stray[0].encode("utf-8", "surrogateescape").decode(WESTERN, "replace"), kept
    )
    if first := _STRAY.search(kept):
        _say_assumed(text, first.start(), "a letter here is not UTF-8", WESTERN, file)
    return text


def _in_a_code_page(raw: bytes, file: str) -> str:
    """Text from an older Windows, in which the same byte is a different letter in each land."""
    page = WESTERN
    if _CYRILLIC_WORD.search(raw):
        page = CYRILLIC
    elif _CENTRAL_LETTER.search(raw):
        page = CENTRAL
    text = raw.decode(page)
    # Letters such as é and ü are the same in both Latin pages, and need no warning.
    other = raw.decode(CENTRAL if page == WESTERN else WESTERN, "replace")
    if other != text:
        doubtful = next(at for at, letter in enumerate(text) if letter != other[at])
        _say_assumed(text, doubtful, "the file is not UTF-8", page, file)
    return text


def _say_assumed(text: str, at: int, cause: str, page: str, file: str) -> None:
    nearby = _ODD_WORD.finditer(text, max(0, at - 30), at + 31)
    word = next((found[0] for found in nearby if found.end() > at), text[at])
    line = text.count("\n", 0, at) + 1
    warn(
        f"{place(file, line)}{cause}, so it was read as {page}, which gives {quoted(word)}. "
        "If that is wrong, save the file as UTF-8."
    )
