"""Sentences that point to a player's choices and jobs, for each front end to word its own way."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from string import Formatter
from typing import NamedTuple, Self


class Choice(NamedTuple):
    """Something that a player sets, such as `tile_set`, perhaps with a value to give it."""

    name: str
    value: str = ""


class Job(NamedTuple):
    """Something that a player can do, such as `campaign undo`."""

    name: str
    arguments: str = ""
    """What follows its name at a terminal, such as the ledger's file."""
    command: str = ""
    """What is typed for it, if hulkgen has no command of that name."""


class Term(NamedTuple):
    """Something that is typed by its id, but shown in a menu by its name, such as an army."""

    name: str
    typed: str

    @classmethod
    def of(cls, id: str) -> Self:
        """For what has no name but its id."""
        return cls(id.replace("-", " "), id)


Part = str | Choice | Job | Term
Naming = Callable[[Choice | Job | Term], str]


class Advice(str):
    """Text that keeps its parts. Read as a string, it is worded for the command line."""

    parts: tuple[Part, ...] = ()

    @classmethod
    def of(cls, *parts: Part) -> Self:
        text = cls("".join(p if isinstance(p, str) else as_typed(p) for p in parts))
        text.parts = parts
        return text


def advice(template: str, /, **values: object) -> Advice:
    """A sentence from a literal template, in which a player's text may come only as a value.

    A field that is not among `values` is a choice: `{cards}`, or `{cards:{most}}` with a value.
    `{job:campaign undo}` is a job. A value that is a term, or itself advice, keeps its parts.
    """
    return Advice.of(*_parts(template, values))


def joined(items: Sequence[Term | str], last: str = "and") -> Advice:
    """`A, B and C`, in which each keeps its parts."""
    parts: list[Part] = []
    for place, item in enumerate(items, 1):
        if place > 1:
            parts.append(f" {last} " if place == len(items) else ", ")
        parts += [item] if isinstance(item, Term) else parts_of(item)
    return Advice.of(*parts)


def worded(text: str, naming: Naming) -> str:
    """Any message, with its choices and jobs called what `naming` calls them."""
    return "".join(part if isinstance(part, str) else naming(part) for part in parts_of(text))


def choices_in(text: str) -> list[str]:
    return [part.name for part in parts_of(text) if isinstance(part, Choice)]


def parts_of(text: str) -> tuple[Part, ...]:
    return text.parts if isinstance(text, Advice) else (text,)


def as_typed(part: Choice | Job | Term) -> str:
    """A flag or a command. `Refusal.way_out` gives these to Python programs too."""
    if isinstance(part, Term):
        return part.typed
    if isinstance(part, Job):
        return part.command or "`" + f"hulkgen {part.name} {part.arguments}".rstrip() + "`"
    flag = "-o" if part.name == "output" else f"--{part.name.replace('_', '-')}"
    return f"{flag} {part.value}" if part.value else flag


def _parts(template: str, values: Mapping[str, object]) -> Iterator[Part]:
    for literal, name, detail, _ in Formatter().parse(template):
        yield literal
        if name is None:
            continue
        value = values.get(name)
        if name == "job":
            yield Job((detail or "").format_map(values))
        elif name not in values:
            yield Choice(name, (detail or "").format_map(values))
        elif isinstance(value, Term):
            yield value
        elif isinstance(value, Advice):
            yield from value.parts
        else:
            yield format(value, detail or "")
