"""Sentences drawn and composed from the lists in `templates/story/`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from hulkgen.dice import Dice
from hulkgen.errors import Refusal, quoted, suggest
from hulkgen.library import Library
from hulkgen.missions.stories.told import Told
from hulkgen.values import Id, Located
from hulkgen.words import fill, load_template_data

_LIST = re.compile(r"\{\{ *@(?:([\w-]+)\.)?([\w-]+) *\}\}")
_CHOICE = re.compile(r"\[([^\[\]]*\|[^\[\]]*)\]")
_BLANK = re.compile(r"\{\{ *(\w+) *\}\}")

FRESH = 0.25
"""The loudest echo of earlier sentences that a reader would not notice."""
MOST_TRIES = 30
MOST_DEPTH = 6
MOST_DRAWS = 50_000
"""For one briefing. Lists that name one another could otherwise draw without end."""


class Group(Struct, frozen=True):
    lines: Located
    """One to a row."""
    when: tuple[Id, ...] = ()
    unless: tuple[Id, ...] = ()
    weight: Annotated[int, Meta(ge=1, le=1000)] = 1
    """Of each of its lines."""


Lists = dict[Id, Located | tuple[Located | Group, ...]]


class Line(Struct, frozen=True):
    text: Located
    file: str = ""
    """The file of lists that it is from. A scenario's own line has none, and is taken as it is."""
    weight: int = 1


class Narrator:
    """Tells one briefing. `tags` say which lines are true of it, and `values` fill their blanks."""

    def __init__(
        self, library: Library, dice: Dice, values: Mapping[str, object], tags: set[str], told: Told
    ) -> None:
        self.library, self.dice, self.told = library, dice, told
        self.values, self.tags = dict(values), set(tags)
        self._draws = 0

    def branch(self, stream: str) -> "Narrator":
        """One with dice, values and tags of its own, who tells the same reader."""
        return Narrator(self.library, self.dice.branch(stream), self.values, self.tags, self.told)

    def tell(self, passages: Sequence[Located]) -> str:
        """One of these passages, filled in, or nothing if all have been told."""
        return self.told.news(self._freshest([Line(text) for text in passages], 0))

    def tell_one_of(self, lines: Sequence[Located], file: str) -> str:
        """The same for lines with choices in them, which may draw on the lists of a file."""
        return self.told.news(self._freshest([Line(text, file) for text in lines], 0))

    def title(self, titles: Sequence[Located]) -> str:
        """A title that has not been used, or any title if all have been."""
        if not titles:
            return ""
        fresh = self._freshest([Line(text) for text in titles], 0)
        return fresh or fill(self.library, self.dice.pick(titles), self.values)

    def tell_from(self, file: str, *names: str) -> str:
        """A line from the first of these lists that has one left to tell."""
        drawn = (self.phrase(file, name) for name in names)
        return self.told.news(next(filter(None, drawn), ""))

    def phrase(self, file: str, name: str) -> str:
        """A line from one list, which does not count as told."""
        return self._freshest(self._lines(file, name, Located(name)), 0)

    def _freshest(self, lines: Sequence[Line], depth: int) -> str:
        """The first line drawn that sounds new, or else the least familiar that is no repeat."""
        familiar = []
        for line in self._drawn(lines):
            text = self._composed(line, depth)
            if text and not self.told.repeats(text):
                if (echo := self.told.echo(text)) <= FRESH:
                    return text
                familiar.append((echo, text))
        return min(familiar, key=lambda each: each[0], default=(0, ""))[1]

    def _drawn(self, lines: Sequence[Line]) -> Iterator[Line]:
        left = list(lines)
        for _ in range(min(len(left), MOST_TRIES)):
            self._draws += 1
            yield left.pop(self.dice.weighted(range(len(left)), [line.weight for line in left]))

    def _composed(self, line: Line, depth: int) -> str:
        """The line with its choices made and its blanks filled, or nothing if one cannot be."""
        source, text = line.text, str(line.text)
        if depth > MOST_DEPTH or self._draws > MOST_DRAWS:
            cause, way_out = "these lists draw on one another without end", "Break the circle."
            raise Refusal(cause, way_out, file=source.file, line=source.line)
        if line.file:
            if any(name not in self.values for name in _BLANK.findall(text)):
                return ""
            text = _CHOICE.sub(lambda choice: self.dice.pick(choice[1].split("|")), text)
        parts: dict[str, str] = {}

        def blank_for(named: re.Match[str]) -> str:
            lines = self._lines(named[1] or line.file, named[2].lower(), source)
            part = self._freshest(lines, depth + 1)
            blank = "part" + "_" * len(parts)
            parts[blank] = capital(part) if named[2][0].isupper() else part
            return f"{{{{ {blank} }}}}"

        text = _LIST.sub(blank_for, text)
        if not all(parts.values()):
            return ""
        return fill(self.library, Located.at(text, source.file, source.line), self.values | parts)

    def _lines(self, file: str, name: str, asker: Located) -> list[Line]:
        """The lines of a list that are true of this briefing."""
        lists = _lists(self.library, file)
        if name not in lists:
            cause = f"there is no list {quoted(name)} in templates/story/{file or 'FILE'}.yaml"
            way_out = suggest(name, lists) if lists else "Name one as in {{ @raid.reason }}."
            raise Refusal(cause, way_out, file=asker.file, line=asker.line)
        return [
            Line(Located.at(row, group.lines.file, (group.lines.line or 1) + n), file, group.weight)
            for group in lists[name]
            if self.tags.issuperset(group.when) and self.tags.isdisjoint(group.unless)
            for n, row in enumerate(group.lines.splitlines())
            if row.strip()
        ]


def _lists(library: Library, file: str) -> dict[str, tuple[Group, ...]]:
    def make() -> dict[str, tuple[Group, ...]]:
        name = f"story/{file}.yaml"
        if not library.template_files(name):
            return {}
        found: Lists = load_template_data(library, name, Lists)
        return {key: _groups(typed) for key, typed in found.items()}

    return library.share(("story-lists", file), make)


def _groups(typed: Located | tuple[Located | Group, ...]) -> tuple[Group, ...]:
    """A list as groups, whether it was typed as rows, as items or as groups."""
    items = (typed,) if isinstance(typed, Located) else typed
    return tuple(Group(item) if isinstance(item, Located) else item for item in items)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
