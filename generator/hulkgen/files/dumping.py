"""A value -> YAML or JSON text that the loader, and any other reader, reads back the same."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import msgspec
import yaml

from hulkgen.files.text import INVISIBLE, ODD_SPACES

_Dumper = getattr(yaml, "CBaseDumper", yaml.BaseDumper)

_ONE_LINE = 2**30
_BRIEF = 48
_RESERVED = frozenset({"true", "false", "yes", "no", "on", "off", "null"})
# The loader tidies these away in typed text, so ours are written as escapes.
_TIDIED = re.compile(f"[{ODD_SPACES}{INVISIBLE}]")
_UNUSUAL = re.compile(f"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029{ODD_SPACES}{INVISIBLE}]")
_TERMINAL_CODES = re.compile("[\x7f-\x9f\u2028\u2029]")


def to_plain(value: object) -> Any:
    return msgspec.to_builtins(value, enc_hook=_text_only, str_keys=True)


def _text_only(value: object) -> str:
    if isinstance(value, str):
        return str.__str__(value)
    raise NotImplementedError(type(value))


def _escape(match: re.Match[str]) -> str:
    return f"\\u{ord(match[0]):04x}"


def to_json(value: object) -> str:
    """One line of JSON."""
    return _TERMINAL_CODES.sub(_escape, msgspec.json.encode(value, enc_hook=_text_only).decode())


def to_yaml(value: object) -> str:
    events = [
        yaml.StreamStartEvent(),
        yaml.DocumentStartEvent(explicit=False),
        *_events(to_plain(value), flow=False, top=True),
        yaml.DocumentEndEvent(explicit=False),
        yaml.StreamEndEvent(),
    ]
    text: str = yaml.emit(events, Dumper=_Dumper, allow_unicode=True, width=_ONE_LINE)
    return _TIDIED.sub(_escape, text)


def _is_brief(value: object) -> bool:
    """Whether a value reads well inside one line: short words, numbers, and lists of them."""
    if isinstance(value, str):
        return len(value) <= _BRIEF and "\n" not in value
    if isinstance(value, list | tuple):
        return all(map(_is_brief, value))
    return not isinstance(value, dict)


def _events(value: Any, flow: bool, top: bool = False) -> Iterator[yaml.Event]:
    if isinstance(value, dict):
        flow = flow or (not top and all(map(_is_brief, value.values())))
        yield yaml.MappingStartEvent(None, None, True, flow_style=flow)
        for key, item in value.items():
            yield _scalar(key)
            yield from _events(item, flow)
        yield yaml.MappingEndEvent()
    elif isinstance(value, list | tuple):
        flow = flow or _is_brief(value)
        yield yaml.SequenceStartEvent(None, None, True, flow_style=flow)
        for item in value:
            if type(item) is int:  # Most of a mission is the numbers of its squares.
                yield _whole_number(item)
            else:
                yield from _events(item, flow)
        yield yaml.SequenceEndEvent()
    else:
        yield _scalar(value)


@lru_cache(maxsize=256)
def _whole_number(value: int) -> yaml.ScalarEvent:
    return _scalar(value)


def _scalar(value: object) -> yaml.ScalarEvent:
    style = None
    if not isinstance(value, str):
        value = msgspec.json.encode(value).decode()
    elif _UNUSUAL.search(value) or not value[:1].isalpha() or value.lower() in _RESERVED:
        style = '"'
    elif "\n" in value:
        style = "|"
    elif ";" in value and len(value) <= _BRIEF:
        style = '"'  # In a list, the loader would take it for two names.
    return yaml.ScalarEvent(None, None, (True, True), value, style=style)
