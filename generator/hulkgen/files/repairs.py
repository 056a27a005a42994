"""Mend what YAML would misread in a typed file, line for line, where the meaning is plain."""

import json
import re

from hulkgen.errors import Refusal

LONGEST_LINE = 400
"""A longer line is left as it is, which bounds the work of the patterns below."""

NUMBER_SIGN = "\ufdd0"
"""Stands for the # of `Brother #4` or `#7d1226` while YAML is parsed. No text may hold it."""

_LEAD = re.compile(r"(?:[ \t]|-(?=[ \t]))*")
_BLOCK = re.compile(r"( *+(?:- +)*+)([^\s#:][^#:]*: +)?[|>]([1-9+-]{0,2})( +#.*)?$")
_MAP = re.compile(r"( *(?:- +)*)(map *:)(?: +>[+-]?)?( +#.*)?$", re.IGNORECASE)
_WORDS = "name|title|note|chapter|label|summary|text"
_MENDED_KEYS = frozenset(["map", *_WORDS.split("|")])
_LISTS_OF_WORDS = "names|leaders|titles|story|hulks|models"
_NAME = re.compile(rf"( *+(?:- +)*+(?:{_WORDS}) *: ++)([^\"'|>&*#].*?)( +#.*)?$", re.I)
_NOT_PLAIN = re.compile(r"^[{\[!%@`]|: |:$")
_KEY = re.compile(rf"(?:^[ -]*+|[{{,] *)(?:{_WORDS}|({_LISTS_OF_WORDS})|(colou?rs)) *:", re.I)
_HASH = re.compile(r"(?<=[ ,\[])#(?:(?=([0-9a-f]{6})\b))?([0-9])?", re.I)
_CLOSED = re.compile(r"(?:[\]}]|(?:^|[:,\[{-]) *(?:\".*\"|'.*'|[|>][+-]?)) *$")
_MAP_KEY = re.compile(r"(?:map|sections) *:", re.IGNORECASE)
_FLOW = re.compile(r"(?!\{\{)[\[{].*(?:[\]}]$|[\"'])")
# A row of walls and floor. `#old` and `#ok` are notes.
_LOST_ROW = re.compile(r" *#(?=.*[#.+]|[ox]+$)[#.]*[.o+x][#.o+xmkazcrbtlpd]*$", re.IGNORECASE)
_WALL_ROW = re.compile(r" *#+$")


def with_spaces(text: str, width: int) -> str:
    """Tabs in an indent move to the next stop; any other tab is a space."""
    lines = []
    for line in text.split("\n"):
        lead = match.end() if (match := _LEAD.match(line)) else 0
        lines.append(line[:lead].expandtabs(width) + line[lead:].replace("\t", " "))
    return "\n".join(lines)


def mend(text: str, file: str) -> tuple[list[str], dict[int, str]]:
    """The lines with their maps mended, and other readings of those that hold an unquoted name."""
    names: dict[int, str] = {}
    lines = [line.rstrip() for line in text.split("\n")]
    _drop_fence(lines)
    at = 0
    while at < len(lines):
        line = lines[at]
        if len(line) > LONGEST_LINE or not _may_need_mending(line):
            at += 1
            continue
        if (bare := _MAP.match(line)) and _rows_follow(lines, at, len(bare[1])):
            # Without the bar, YAML would join a map's rows into one.
            line = lines[at] = f"{bare[1]}{bare[2]} |"
        if ("|" in line or ">" in line) and (block := _BLOCK.match(line)):
            at = _mend_block(lines, at, block, file)
            continue
        if (name := _NAME.match(line)) and _is_whole_name(name[2]):
            names[at] = name[1] + json.dumps(name[2], ensure_ascii=False)
        at += 1
    return lines, names


def _may_need_mending(line: str) -> bool:
    """A quick test, since most lines are no map, no block and no name."""
    key = line.partition(":")[0].lstrip(" -").rstrip(" ").lower()
    return key in _MENDED_KEYS or "|" in line or (">" in line and ":" in line)


def with_hashes_kept(text: str) -> str:
    """The text with `NUMBER_SIGN` for each # that numbers a name or starts a colour."""
    if not re.search(r"[ ,\[]#[0-9a-fA-F]", text):
        return text
    lines = text.split("\n")
    key: re.Match[str] | None = None
    for at, line in enumerate(lines):
        if len(line) > LONGEST_LINE or line.lstrip()[:1] in ("", "#"):
            continue
        start = 0
        if keys := list(_KEY.finditer(line.partition(" #")[0])):
            key = keys[-1]
            start = key.end()
        elif ":" in line.partition(" #")[0] or not (key and key.lastindex):
            key = None  # Only a list goes on below its key.
        if key:
            lines[at] = _hashes_kept(line, start, key)
    return "\n".join(lines)


def _hashes_kept(line: str, start: int, key: re.Match[str]) -> str:
    for found in _HASH.finditer(line, start):
        before = line[: found.start()]
        if later := list(_KEY.finditer(before, start)):
            key = later[-1]
        is_list, is_colour = key[1], key[2]
        heads_a_list = is_list and before.rstrip().endswith(":")
        if not found[1 if is_colour else 2] or heads_a_list or _CLOSED.search(before):
            break  # A comment starts here.
        line = before + NUMBER_SIGN + line[found.start() + 1 :]
    return line


def _drop_fence(lines: list[str]) -> None:
    """Text copied from a forum or a manual often comes with its ``` lines."""
    filled = [at for at, line in enumerate(lines) if line]
    if filled and all(lines[at].startswith("```") for at in (filled[0], filled[-1])):
        lines[filled[0]] = lines[filled[-1]] = ""


def _is_whole_name(value: str) -> bool:
    """True for a name that needs quotes, unless the line goes on with more of a `{...}`."""
    inside_braces = value.count("}") > value.count("{") or value.endswith(",")
    return bool(_NOT_PLAIN.search(value)) and not inside_braces and not _FLOW.match(value)


def _rows_follow(lines: list[str], at: int, parent: int) -> bool:
    row = next((lines[after] for after in range(at + 1, len(lines)) if lines[after]), "")
    return _indent(row) > parent and ":" not in row and not row.lstrip().startswith("- ")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _mend_block(lines: list[str], at: int, block: re.Match[str], file: str) -> int:
    """State a block's indent where its first row is not the leftmost. Returns the line after."""
    lead, key, flags = block[1], block[2] or "", block[3]
    parent = len(lead) if key else lead.rfind("-")
    end = at + 1
    while end < len(lines) and (not lines[end] or _indent(lines[end]) > parent):
        end += 1
    is_map = not key or bool(_MAP_KEY.match(key))
    if is_map and end < len(lines) and _LOST_ROW.match(lines[end][:LONGEST_LINE]):
        raise Refusal(
            "this looks like a map row, but YAML reads a row that starts with # as a comment",
            "Indent it like the other rows, and use . for nothing and o for floor.",
            file=file,
            line=end + 1,
        )
    indents = [_indent(row) for row in lines[at + 1 : end] if _is_content(row, is_map)]
    stated = any(flag.isdigit() for flag in flags)
    if indents and indents[0] > min(indents) and not stated and min(indents) - parent <= 9:
        lines[at] = f"{lead}{key}|{min(indents) - parent}{flags}"
    return end


def _is_content(row: str, is_map: bool) -> bool:
    """Whether a row of a block counts toward its indent. One that may be a comment does not."""
    if not row.lstrip().startswith("#"):
        return bool(row)
    row = row[:LONGEST_LINE]
    return is_map and bool(_LOST_ROW.match(row) or _WALL_ROW.match(row))
