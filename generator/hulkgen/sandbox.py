"""Jinja, fenced in: a pack's template cannot run code, read files or run without end."""

import sys
import traceback
from collections.abc import Callable, Mapping
from types import FrameType
from typing import Any

from jinja2 import FunctionLoader, StrictUndefined, Template, TemplateSyntaxError
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

Filters = Mapping[str, Callable[..., str]]

MOST_CHARACTERS = 5_000_000
MOST_STEPS = 1_000_000
LARGEST_RESULT = 1_000_000

# Each of these can make an enormous text from a short one in a single step.
_WIDENING_FILTERS = ("batch", "center", "format", "indent", "slice", "wordwrap")
_WIDENING_METHODS = {"center", "expandtabs", "format", "format_map", "ljust", "rjust", "zfill"}


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"+", "*", "**", "%"})

    def __init__(self, read: Callable[[str], str], filters: Filters, escape: bool) -> None:
        super().__init__(
            loader=FunctionLoader(lambda name: str(read(name))),
            undefined=StrictUndefined,
            autoescape=escape,
            trim_blocks=escape,
            lstrip_blocks=escape,
            keep_trailing_newline=True,
            optimized=False,
        )
        self.filters.update(filters)
        # `random` and `lipsum` would make one seed give two pages.
        del self.globals["lipsum"]
        # It is the one way to carry a value round a loop, doubling it each time.
        del self.globals["namespace"]
        for name in (*_WIDENING_FILTERS, "random"):
            del self.filters[name]
        self._compiled: dict[str, Template] = {}

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, str) and attr in _WIDENING_METHODS:
            return False
        return super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [abs(x) if isinstance(x, int | float) else len(x) for x in (left, right)]
        formats = operator == "%" and isinstance(left, str)
        size = sum(sizes) if operator == "+" else sizes[0] * sizes[1]
        if operator == "**" or formats or size > LARGEST_RESULT:
            raise SecurityError(f"this use of {operator} is over the limit")
        return super().call_binop(context, operator, left, right)

    def fill(self, source: str, values: Mapping[str, object]) -> str:
        if source not in self._compiled:
            self._compiled[source] = self.from_string(str(source))
        earlier = sys.gettrace()
        sys.settrace(_Meter())
        try:
            parts, size = [], 0
            for part in self._compiled[source].generate(values):
                parts.append(part)
                size += len(part)
                if size > MOST_CHARACTERS:
                    raise SecurityError("its text is over the limit of 5 MB")
            return "".join(parts)
        finally:
            sys.settrace(earlier)


class _Meter:
    """Counts a template's steps, so that loops within loops come to an end."""

    def __init__(self) -> None:
        self.steps = 0

    def __call__(self, frame: FrameType, event: str, arg: object) -> "_Meter | None":
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise SecurityError("it takes more steps than the limit")
        return self if frame.f_code.co_filename == "<template>" else None


def line_of(error: BaseException) -> int:
    """The line, within its template, on which an error arose."""
    if isinstance(error, TemplateSyntaxError):
        return error.lineno
    frames = traceback.extract_tb(error.__traceback__)
    return next((f.lineno or 1 for f in reversed(frames) if f.filename == "<template>"), 1)
