"""One piece of typed text -> a number, a yes or no, or a word from a list."""

import re
from collections.abc import Sequence

from hulkgen.errors import quoted, suggest
from hulkgen.files.tree import Node
from hulkgen.values import id_meant, to_id

_WHOLE = re.compile(r"([+-]?[0-9]{1,15})(?:[.,]0{1,2})?")
_DECIMAL = re.compile(r"[+-]?[0-9]{0,15}(?:\.[0-9]{1,20}|,[0-9]{1,2})|[+-]?[0-9]{1,15}")
_EXACT_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,14}")
_EXACT_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]{0,14})\.[0-9]{1,20}")
_IN_CURLY_QUOTES = re.compile("[“„]([^“”]*)[”“]|‘([^‘]*)’")
_YES_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_CONSTANTS = {"true": True, "false": False, "null": None}


def is_nothing(node: Node) -> bool:
    return node.plain and node.value in ("", "null", "~")


def text(node: Node, key: str) -> str:
    if isinstance(node.value, str):
        return unquoted(node.value, node) if node.plain else node.value
    # A name such as `{{ 7*7 }}` or `[Redacted]` looks like a mapping or a list to YAML.
    if node.raw and (
        node.raw.startswith("{{") or key.lower() in ("name", "title", "note", "chapter")
    ):
        return node.raw
    raise node.refusal(f"'{key}' should be one piece of text", "Put it on one line, in quotes.")


def unquoted(typed: str, node: Node) -> str:
    """Text without the curly quotes that a word processor has made of straight ones."""
    if not typed.startswith(("“", "„", "‘")) or "{{" in typed:  # A template prints its quotes.
        return typed
    if inside := _IN_CURLY_QUOTES.fullmatch(typed):
        return inside[1] or inside[2] or ""
    if typed[0] != "‘" and not set(typed[1:]) & set("”“"):
        cause = f"the curly quote before {quoted(typed[1:])} does not close, as YAML sees it"
        raise node.refusal(cause, 'Use straight quotes (") instead.')
    return typed


def _bare(node: Node) -> str:
    return node.value.strip(" '\"‘’“”").replace("−", "-") if isinstance(node.value, str) else ""


def shown(node: Node) -> str:
    if isinstance(node.value, str):
        return quoted(node.value) if node.value else "empty"
    return "a list" if isinstance(node.value, list) else "a set of keys"


def whole(node: Node, key: str) -> int:
    if match := _WHOLE.fullmatch(_bare(node)):
        return int(match[1])
    raise node.refusal(f"'{key}' should be a whole number, but is {shown(node)}", "Use digits.")


def decimal(node: Node, key: str) -> float:
    if _DECIMAL.fullmatch(_bare(node)):
        return float(_bare(node).replace(",", "."))
    raise node.refusal(f"'{key}' should be a number, but is {shown(node)}", "Use digits.")


def yes_or_no(node: Node, key: str) -> bool:
    if (answer := _YES_NO.get(_bare(node).lower())) is not None:
        return answer
    raise node.refusal(f"'{key}' cannot be {shown(node)}", "Write true or false.")


def choice(node: Node, key: str, choices: Sequence[object]) -> object:
    by_id = {to_id(str(option)): option for option in choices}
    word = id_meant(text(node, key), list(by_id))
    if word not in by_id:
        raise node.refusal(f"'{key}' cannot be {shown(node)}", suggest(word, by_id))
    return by_id[word]


def guessed(node: Node) -> object:
    """A value with no schema. Only a JSON number, or `true`, `false` or `null`, is not text."""
    value = node.value
    if isinstance(value, list):
        return [guessed(item) for item in value]
    if isinstance(value, dict):
        return {key: guessed(item) for key, item in value.items()}
    if not node.plain:
        return value
    if _EXACT_WHOLE.fullmatch(value):
        return int(value)
    return float(value) if _EXACT_DECIMAL.fullmatch(value) else _CONSTANTS.get(value.lower(), value)
