"""A tree of text + a type -> a frozen value, or a refusal that names the line."""

import re
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, cast, get_args, get_origin

from msgspec import Meta, Struct, structs

from hulkgen.errors import Refusal, quoted, suggest
from hulkgen.files import scalars
from hulkgen.files.tree import Node, repeated
from hulkgen.values import Id, Located, to_id

Reader = Callable[[Node, str], Any]
"""Takes a node, and the key it stands under for use in messages."""

_LISTS_OF_NAMES = ("names", "leaders", "models")

_SCALARS: dict[object, Reader] = {
    str: scalars.text,
    int: scalars.whole,
    float: scalars.decimal,
    bool: scalars.yes_or_no,
    Id: lambda node, key: to_id(scalars.text(node, key)),
    Located: lambda node, key: Located.at(scalars.text(node, key), node.file, node.line),
    Any: lambda node, _: scalars.guessed(node),
    object: lambda node, _: scalars.guessed(node),
    Node: lambda node, _: node,
}


@cache
def reader(kind: Any) -> Reader:
    if kind in _SCALARS:
        return _SCALARS[kind]
    if own_reader := getattr(kind, "from_node", None):
        return cast(Reader, own_reader)
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _bounded(reader(Id if "id" in args[1:] else args[0]), args[-1])
    if origin is Literal:
        return lambda node, key: scalars.choice(node, key, args)
    if origin in (Union, UnionType):
        return _either(args)
    if origin is tuple and args[-1] is not ...:
        return _row([reader(arg) for arg in args])
    if origin in (tuple, list):
        return _sequence(origin, args[0])
    if origin is dict:
        return _mapping(reader(args[0]), reader(args[1]))
    if _is_struct(kind):
        return lambda node, key: _struct(kind, node, key)
    raise TypeError(f"the loader cannot read {kind}")


def _is_struct(kind: Any) -> bool:
    return get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, Struct)


def _bounded(read: Reader, meta: object) -> Reader:
    if not isinstance(meta, Meta):
        return read

    def bounded(node: Node, key: str) -> Any:
        value = read(node, key)
        sized = hasattr(value, "__len__")
        least, most = (meta.min_length, meta.max_length) if sized else (meta.ge, meta.le)
        size = len(value) if sized else value
        cause = f"'{key}' has a length of {size}" if sized else f"'{key}' cannot be {size}"
        if least is not None and size < least:
            raise node.refusal(cause, f"The least is {least}.")
        if most is not None and size > most:
            raise node.refusal(cause, f"The limit is {most}.")
        return value

    return bounded


def _shape(kind: Any) -> type:
    """Whether a type is written as text, a list or a set of keys."""
    origin = get_origin(kind)
    if origin is Annotated:
        return _shape(get_args(kind)[0])
    if origin is dict or _is_struct(kind):
        return dict
    return list if origin in (tuple, list) else str


def _either(kinds: tuple[Any, ...]) -> Reader:
    options = [kind for kind in kinds if kind is not NoneType]
    # Any text reads as text, so the stricter readings go first.
    options.sort(key=lambda kind: kind in (str, Id, Located))
    shapes: dict[type, list[Any]] = {
        shape: [k for k in options if _shape(k) is shape] for shape in (str, list, dict)
    }

    def either(node: Node, key: str) -> Any:
        if NoneType in kinds and scalars.is_nothing(node):
            return None
        fitting = shapes[type(node.value)] or options[:1]
        if len(fitting) > 1 and _is_struct(fitting[0]) and fitting[0].__struct_config__.tag:
            return _struct(_tagged(fitting, node), node, key)
        for kind in fitting[:-1]:
            try:
                return reader(kind)(node, key)
            except Refusal:
                continue
        return reader(fitting[-1])(node, key)

    return either


def _tagged(kinds: list[Any], node: Node) -> Any:
    field = kinds[0].__struct_config__.tag_field
    by_tag = {kind.__struct_config__.tag: kind for kind in kinds}
    if (tag := node.child(field)) is None:
        raise node.refusal(f"'{field}' is missing", suggest("", by_tag))
    return by_tag[scalars.choice(tag, field, list(by_tag))]


def _row(readers: list[Reader]) -> Reader:
    def row(node: Node, key: str) -> Any:
        if not isinstance(node.value, list) or len(node.value) != len(readers):
            cause = f"'{key}' should be a list of {len(readers)} values"
            raise node.refusal(cause, "Put them in [ ], with commas between.")
        return tuple([read(item, key) for read, item in zip(readers, node.value, strict=True)])

    return row


def _sequence(make: Any, kind: Any) -> Reader:
    read = reader(kind)

    def sequence(node: Node, key: str) -> Any:
        if isinstance(node.value, list):
            if key.lower() in _LISTS_OF_NAMES:
                _check_commas(node.value)
            return make([read(item, key) for item in node.value])
        if scalars.is_nothing(node):
            return make()
        if isinstance(node.value, str) and _shape(kind) is str:
            parts = _items_in(node.value, node)
            return make([read(Node(part, node.file, node.line), key) for part in parts])
        raise node.refusal(f"'{key}' should be a list", "Start each item with a dash and a space.")

    return sequence


def _items_in(typed: str, node: Node) -> list[str]:
    """`options: captain, chain-fist` plainly means a list. A map is one item."""
    if "\n" in typed:
        return [typed] if typed.strip() else []
    typed = scalars.unquoted(typed, node)
    if typed.startswith("[") and typed.endswith("]"):
        typed = typed[1:-1]
    return [scalars.unquoted(p.strip(), node) for p in re.split("[,;]", typed) if p.strip()]


def _check_commas(names: list[Node]) -> None:
    for name in names:
        if name.plain and isinstance(name.value, str) and ";" in name.value:
            cause = f"{quoted(name.value)} could be one name or several"
            raise name.refusal(cause, "Put commas between names, or quotes around one name.")


def _named(key: str) -> str:
    return f"'{key}'" if key else "the file"


def _pairs(node: Node, key: str) -> dict[str, Node]:
    if isinstance(node.value, dict):
        return node.value
    if scalars.is_nothing(node):
        return {}
    cause = f"expected keys and values in {_named(key)}, but found {scalars.shown(node)}"
    raise node.refusal(cause, "Write each as `key: value`, with a space after the colon.")


def _mapping(read_key: Reader, read_value: Reader) -> Reader:
    def mapping(node: Node, key: str) -> Any:
        values: dict[Any, Any] = {}
        seen: dict[Any, Node] = {}
        for name, item in _pairs(node, key).items():
            tidy = read_key(Node(name, item.file, item.key_line), key)
            if tidy in seen:
                raise repeated(name, item, seen[tidy])
            seen[tidy], values[tidy] = item, read_value(item, name)
        return values

    return mapping


@cache
def _fields(kind: Any) -> dict[str, structs.FieldInfo]:
    """A struct's fields, under their exact names and their tidied ones."""
    fields = structs.fields(kind)
    return {name: f for f in fields for name in (f.encode_name, to_id(f.encode_name))}


def _struct(kind: Any, node: Node, key: str) -> Any:
    fields = _fields(kind)
    values: dict[str, Any] = {}
    seen: dict[str, Node] = {}
    for name, item in _pairs(node, key).items():
        field = fields.get(name) or fields.get(to_id(name))
        if field is None:
            if to_id(name) == kind.__struct_config__.tag_field:
                continue
            way_out = suggest(name, dict.fromkeys(f.encode_name for f in fields.values()))
            if ":" in name:
                way_out = "Put a space after the colon."
            raise Refusal(
                f"unknown key {quoted(name)}", way_out, file=item.file, line=item.key_line
            )
        if field.name in seen:
            raise repeated(name, item, seen[field.name])
        seen[field.name] = item
        if field.required or not (item.plain and item.value == ""):
            values[field.name] = reader(field.type)(item, name)
    try:
        return kind(**values)
    except TypeError:
        lacking = [f.encode_name for f in fields.values() if f.required and f.name not in values]
        if not lacking:
            raise
        raise node.refusal(f"'{lacking[0]}' is missing from {_named(key)}", "Add it.") from None
    except ValueError as error:
        # A struct states its own rules in `__post_init__`.
        raise node.refusal(str(error)) from None
