"""The filters, tests and calls that a template may use. Each pays before it does its work."""

import traceback
from collections.abc import Callable, Iterator, Mapping, Sized
from functools import wraps
from itertools import islice
from typing import Any

from jinja2 import FunctionLoader, StrictUndefined, Template, TemplateSyntaxError, Undefined, nodes
from jinja2.exceptions import SecurityError
from jinja2.runtime import BlockReference, Context, LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Cycler, Joiner
from msgspec import Struct

from hulkgen.sandbox.budget import STEP, budget, spend, spend_on
from hulkgen.sandbox.metering import METERS, Metering, paid_for

Filters = Mapping[str, Callable[..., str]]

LONGEST_SOURCE = 200_000
MOST_TOKENS = 6_000
MOST_DECIMALS = 15
MOST_INDENT = 8

# These take no longer than reading their value once.
_QUICK_FILTERS = "abs capitalize count d default e escape first float int last length lower round"
_QUICK_FILTERS += " attr filesizeformat safe string upper"
# These go through their value item by item.
_SLOW_FILTERS = "dictsort groupby items join list map max min reject rejectattr replace reverse"
_SLOW_FILTERS += " select selectattr sort sum title trim truncate unique wordcount"
# These go through all the text inside their value, and can make several characters of each.
_ESCAPING_FILTERS = ("forceescape", "striptags", "tojson", "urlencode", "xmlattr")
_METHODS: dict[Any, str] = {
    str: "capitalize casefold count endswith find index isalnum isalpha isascii isdecimal isdigit"
    " isidentifier islower isnumeric isprintable isspace istitle isupper join lower lstrip"
    " partition removeprefix removesuffix replace rfind rindex rpartition rsplit rstrip split"
    " splitlines startswith strip swapcase title upper",
    Mapping: "get items keys values",
    list | tuple: "count index",
    LoopContext: "changed cycle",
    Cycler: "next reset",
}
_GLOBALS = ("range", "dict", "cycler", "joiner")
_ON_NUMBERS = ("round", "odd", "even", "divisibleby")
"""Given text, these would use `%` or `*` on it."""


class Sandbox(ImmutableSandboxedEnvironment):
    """`timed` also limits processor time, which only a template from a pack needs."""

    intercepted_binops = frozenset({"+", "*", "**", "%"})

    def __init__(
        self, read: Callable[[str], str], filters: Filters, escape: bool, timed: bool
    ) -> None:
        super().__init__(
            loader=FunctionLoader(lambda name: str(read(name))),
            undefined=StrictUndefined,
            autoescape=escape,
            trim_blocks=escape,
            lstrip_blocks=escape,
            keep_trailing_newline=True,
            optimized=False,
            finalize=paid_for,
        )
        quick: dict[str, Any] = {name: self.filters[name] for name in _QUICK_FILTERS.split()}
        slow: dict[str, Any] = {name: self.filters[name] for name in _SLOW_FILTERS.split()}
        slow |= {name: self.filters[name] for name in _ESCAPING_FILTERS}
        slow |= filters
        self.filters = {
            **{name: _metered(name, work, False) for name, work in quick.items()},
            **{name: _metered(name, work, True) for name, work in slow.items()},
            **METERS,
        }
        tests: dict[str, Any] = self.tests
        self.tests = {name: _metered(name, test, False) for name, test in tests.items()}
        self.globals = {name: self.globals[name] for name in _GLOBALS}
        self._timed = timed
        self._compiled: dict[str, Template] = {}

    def fill(self, source: str, values: Mapping[str, object]) -> str:
        with budget(values.values(), self._timed):
            if source not in self._compiled:
                self._compiled[source] = self.from_string(str(source))
            return self._compiled[source].render(values)

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        spend(STEP)
        if len(source) > LONGEST_SOURCE or any(islice(self.lex(source), MOST_TOKENS, None)):
            raise SecurityError("it is longer than the limit")
        metered: nodes.Template = Metering().visit(super()._parse(source, name, filename))
        metered.set_environment(self)
        return metered

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        numbers = [each for each in (left, right) if isinstance(each, int | float)]
        formats = operator == "%" and len(numbers) < 2
        if operator == "**" or formats:
            raise SecurityError(f"this use of {operator} is over the limit")
        size = spend_on(left) + spend_on(right)
        if operator == "*" and len(numbers) == 1:
            spend(size * int(numbers[0]))
        return super().call_binop(context, operator, left, right)

    def call(self, context: Context, work: Any, /, *args: Any, **kwargs: Any) -> Any:
        if isinstance(work, Macro | LoopContext | BlockReference | Undefined):
            return super().call(context, work, *args, **kwargs)
        if not _may_call(work, context):
            raise SecurityError(f"a template cannot call {getattr(work, '__name__', 'this')}")
        # Jinja passes its own variables along under these names.
        named = [v for key, v in kwargs.items() if key not in ("_loop_vars", "_block_vars")]
        size = spend_on([*args, *named])
        if isinstance(text := getattr(work, "__self__", None), str):
            spend(len(text) * (1 + size))
        return _result(super().call(context, work, *args, **kwargs))


def _may_call(work: Any, context: Context) -> bool:
    """Whether it is a listed method or global, a method of our data, or a function of ours."""
    owner = getattr(work, "__self__", None)
    if isinstance(owner, Struct) or isinstance(work, Joiner):
        return True
    for kind, names in _METHODS.items():
        if isinstance(owner, kind):
            return work.__name__ in names.split()
    if any(work is each for each in context.environment.globals.values()):
        return True
    module = getattr(work, "__module__", None) or ""
    return module.startswith("hulkgen.") and module != "hulkgen.library"


def _metered(name: str, work: Callable[..., Any], is_slow: bool) -> Callable[..., Any]:
    """A filter or test that pays first. A slow one may use its arguments once for each item."""
    place = 1 if hasattr(work, "jinja_pass_arg") else 0

    @wraps(work)
    def run(*args: Any, **kwargs: Any) -> Any:
        value, *given = *args[place:], *kwargs.values()
        size = spend_on(given)
        if is_slow and isinstance(value, Sized) and not isinstance(value, Undefined):
            spend(len(value) * (STEP + size))
        if name in _ESCAPING_FILTERS:
            spend(spend_on(value) * STEP)
        _check_numbers(name, value, given)
        return _result(work(*args, **kwargs))

    return run


def _check_numbers(name: str, value: object, given: list[object]) -> None:
    if name in _ON_NUMBERS and not isinstance(value, int | float | Undefined):
        raise SecurityError(f"{name} needs a number")
    if name == "sum" and any(isinstance(start, list | tuple) for start in given):
        raise SecurityError("sum adds only numbers")
    if name == "round" and any(
        isinstance(n, int | float) and abs(n) > MOST_DECIMALS for n in given
    ):
        raise SecurityError(f"round has a limit of {MOST_DECIMALS} places")
    if name == "tojson" and any(n not in (None, *range(MOST_INDENT + 1)) for n in given):
        raise SecurityError(f"tojson can indent by at most {MOST_INDENT} spaces")


def _result(value: object) -> object:
    """A result, paid for. A lazy one is worked out now, so that its length is known."""
    if isinstance(value, Iterator) and not isinstance(value, LoopContext):
        value = list(value)
    if isinstance(value, str | list | range):
        spend(len(value))
    spend(STEP)
    return value


def line_of(error: BaseException) -> int:
    """The line, within its template, on which an error arose."""
    if isinstance(error, TemplateSyntaxError):
        return error.lineno
    frames = traceback.extract_tb(error.__traceback__)
    return next((f.lineno or 1 for f in reversed(frames) if f.filename == "<template>"), 1)
