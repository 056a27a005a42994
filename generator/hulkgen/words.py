"""What a player reads: phrases and Jinja templates, filled in inside a sandbox."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from string import ascii_uppercase
from typing import Any

from hulkgen.errors import Refusal, quoted
from hulkgen.files.loader import Document
from hulkgen.files.packs import overlay
from hulkgen.library import Library, open_root
from hulkgen.values import Located, clock

_PLAIN_BLANK = re.compile(r"\{\{ ([a-z_]+) \}\}")
_NUMBERS = (
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
    "twenty",
)  # fmt: skip


class Words:
    """The phrases of `templates/words/<area>.yaml`. A pack can replace any one of them."""

    def __init__(self, library: Library, area: str) -> None:
        self.library = library
        self.phrases = load_template_data(library, f"words/{area}.yaml", dict[str, Located])

    def __call__(self, key: str, /, **values: object) -> str:
        return fill(self.library, self.phrases[key], values)

    def counted(self, key: str, count: int, /, **values: object) -> str:
        """A phrase about a number of things. `<key>-one`, if there is one, is its singular."""
        singular = f"{key}-one" if f"{key}-one" in self else key
        return self(plural(count, singular, key), count=count, **values)

    def __contains__(self, key: str) -> bool:
        return key in self.phrases


def load_template_data(library: Library, name: str, kind: Any) -> Any:
    """A YAML file under `templates/`, with each pack's version merged over it."""

    def make() -> Any:
        roots = [open_root(path) for path in library.template_files(name)]
        return Document(reduce(overlay, roots)).value(kind)

    return library.share(("template-data", name), make)


def fill(library: Library, source: str, values: Mapping[str, object]) -> str:
    """One phrase as plain text. Values are never read as templates themselves."""
    # Compiling costs a millisecond a phrase, which plain blanks do not need.
    blanks = _PLAIN_BLANK.findall(source)
    if source.count("{") == 2 * len(blanks) and all(name in values for name in blanks):
        return _PLAIN_BLANK.sub(lambda blank: str(values[blank[1]]), source).strip()
    return _render(library, source, values, escape=False).strip()


def render_template(library: Library, name: str, /, **values: object) -> str:
    """A whole file under `templates/`. In an .html file, values are escaped."""
    source = library.share(("template", name), lambda: library.template(name))
    return _render(library, source, values, escape=".html" in name)


def _render(library: Library, source: str, values: Mapping[str, object], escape: bool) -> str:
    from hulkgen.sandbox.environment import Sandbox, line_of

    sandbox = library.share(("sandbox", escape), lambda: Sandbox(library.template, FILTERS, escape))
    try:
        return sandbox.fill(source, values)
    except Refusal:
        raise
    except Exception as error:  # A pack's template can raise anything.
        first = getattr(source, "line", None)
        raise Refusal(
            f"the template fails: {quoted(str(error) or type(error).__name__)}",
            f"Correct it. It can use: {', '.join(values) or 'no values'}.",
            file=getattr(source, "file", None),
            line=first + line_of(error) - 1 if first else None,
        ) from None


def plural(count: int, one: str, many: str = "") -> str:
    """`one` for a count of 1, and otherwise `many`, which is by default its English plural."""
    if count == 1:
        return one
    if many:
        return many
    if one.endswith("s"):
        return one
    if re.search(r"[^aeiou]y$", one):
        return one.removesuffix("y") + "ies"
    return one + "s"


def counted(count: int, one: str, many: str = "") -> str:
    """`1 entry` or `3 entries`."""
    return f"{count} {plural(count, one, many)}"


def spelled(count: int) -> str:
    """`twelve`, or figures for a count above twenty."""
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else str(count)


def listed(items: Iterable[object], last: str = "and") -> str:
    """`A, B and C`."""
    *head, tail = [str(item) for item in items] or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def lettered(letters: Sequence[str]) -> str:
    """`A to K` for a long run with no gap, and otherwise the list."""
    is_run = len(letters) > 4 and "".join(letters) in ascii_uppercase
    return f"{letters[0]} to {letters[-1]}" if is_run else listed(letters)


def called(ids: Sequence[str], names: Mapping[str, str]) -> str:
    """These ids listed by name. One that has none stands for itself."""
    return listed(names.get(each, each) for each in ids)


FILTERS: dict[str, Callable[..., str]] = {
    "listed": listed,
    "lettered": lettered,
    "called": called,
    "clock": clock,
    "plural": plural,
    "counted": counted,
}
