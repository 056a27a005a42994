"""Mend what YAML would misread in a typed file, line for line, where the meaning is plain."""

import json
import re

from hulkgen.errors import Refusal

LONGEST_LINE = 400
"""A longer line is left as it is, which bounds the work of the patterns below."""

_LEAD = re.compile(r"(?:[ \t]|-(?=[ \t]))*")
_BLOCK = re.compile(r"( *+(?:- +)*+)([^\s#:][^#:]*: +)?[|>]([1-9+-]{0,2})( +#.*)?$")
_MAP = re.compile(r"( *(?:- +)*)(map *:)(?: +>[+-]?)?( +#.*)?$", re.IGNORECASE)
_NAME = re.compile(r"( *(?:- +)*(?:name|title|note) *: +)([^\"'|>&*#].*?)( +#(?: .*)?)?$", re.I)
_NOT_PLAIN = re.compile(r"^[{\[!%@`]|: | #|:$")
_FLOW = re.compile(r"(?!\{\{)[\[{].*(?:[\]}]$|[\"'])")
_LOST_ROW = re.compile(r" *#[#.]*[.o+x][#.o+xmkazcrbtlpd]*$", re.IGNORECASE)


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
        if len(line) > LONGEST_LINE or (":" not in line and "|" not in line):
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
    if end < len(lines) and _LOST_ROW.match(lines[end][:LONGEST_LINE]):
        raise Refusal(
            "this looks like a map row, but YAML reads a row that starts with # as a comment",
            "Indent it like the other rows, and use . for nothing and o for floor.",
            file=file,
            line=end + 1,
        )
    indents = [_indent(row) for row in lines[at + 1 : end] if row and row.lstrip()[:2] != "# "]
    stated = any(flag.isdigit() for flag in flags)
    if indents and indents[0] > min(indents) and not stated and min(indents) - parent <= 9:
        lines[at] = f"{lead}{key}|{min(indents) - parent}{flags}"
    return end
