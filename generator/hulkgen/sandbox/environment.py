"""The filters, tests and calls that a template may use. Each pays before it does its work."""

import traceback
from collections.abc import Callable, Iterator, Mapping, Sized
from functools import wraps
from hashlib import sha256
from itertools import islice
from typing import Any

from jinja2 import (
    DictLoader,
    FunctionLoader,
    StrictUndefined,
    Template,
    TemplateSyntaxError,
    Undefined,
    nodes,
)
from jinja2.exceptions import SecurityError
from jinja2.runtime import BlockReference, Context, LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from msgspec import Struct

from hulkgen.sandbox.budget import STEP, budget, paid_for, spend, spend_on
from hulkgen.sandbox.compiled import Compiled
from hulkgen.sandbox.metering import METERS, Metering

Filters = Mapping[str, Callable[..., str]]

LONGEST_SOURCE = 200_000
MOST_TOKENS = 6_000

_FILTERS = "abs capitalize count d default e escape first float int items last length list lower"
_FILTERS += " reverse safe string title truncate upper"
# These can use their arguments once for each item or letter of their value.
_PER_ITEM = "join map max min reject rejectattr replace select selectattr sort trim unique"
_METHODS: dict[Any, str] = {Mapping: "get items keys values", LoopContext: "changed cycle"}
# Given text, these would format it with `%`.
_BARRED_TESTS = ("odd", "even", "divisibleby")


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
            finalize=paid_for,
            bytecode_cache=Compiled(escape),
        )
        jinjas: dict[str, Any] = self.filters
        per_item = {name: jinjas[name] for name in _PER_ITEM.split()} | dict(filters)
        self.filters = {
            **{name: _metered(jinjas[name]) for name in _FILTERS.split()},
            **{name: _metered(work, per_item=True) for name, work in per_item.items()},
            **METERS,
        }
        tests: dict[str, Any] = self.tests
        self.tests = {name: _metered(tests[name]) for name in tests if name not in _BARRED_TESTS}
        self.globals = {"range": self.globals["range"]}
        self._compiled: dict[str, Template] = {}

    def fill(self, source: str, values: Mapping[str, object]) -> str:
        with budget(values.values()):
            if source not in self._compiled:
                # Jinja keeps only what a loader has found by name.
                name = sha256(source.encode(errors="replace")).hexdigest()[:16]
                loader = DictLoader({name: str(source)})
                self._compiled[source] = loader.load(self, name, self.globals)
            return self._compiled[source].render(values)

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        spend(STEP)
        if len(source) > LONGEST_SOURCE or self._has_too_many_tokens(source):
            raise SecurityError("it is longer than the limit")
        metered: nodes.Template = Metering().visit(super()._parse(source, name, filename))
        metered.set_environment(self)
        return metered

    def _has_too_many_tokens(self, source: str) -> bool:
        return len(source) > MOST_TOKENS and any(islice(self.lex(source), MOST_TOKENS, None))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        on_numbers = all(isinstance(each, int | float) for each in (left, right))
        if operator == "**" or (operator != "+" and not on_numbers):
            raise SecurityError(f"this use of {operator} is over the limit")
        return super().call_binop(context, operator, paid_for(left), paid_for(right))

    def call(self, context: Context, work: Any, /, *args: Any, **kwargs: Any) -> Any:
        if isinstance(work, Macro | LoopContext | BlockReference | Undefined):
            return super().call(context, work, *args, **kwargs)
        if not (work is self.globals["range"] or _may_call(work)):
            raise SecurityError(f"a template cannot call {getattr(work, '__name__', 'this')}")
        # Jinja passes its own variables along under these names.
        named = [v for key, v in kwargs.items() if key not in ("_loop_vars", "_block_vars")]
        spend_on([*args, *named])
        return paid_for(super().call(context, work, *args, **kwargs))


def _may_call(work: Any) -> bool:
    """Whether it is a listed method, a method of our data, or a function of ours."""
    owner = getattr(work, "__self__", None)
    if isinstance(owner, Struct):
        return True
    for kind, names in _METHODS.items():
        if isinstance(owner, kind):
            return work.__name__ in names.split()
    module = getattr(work, "__module__", None) or ""
    return module.startswith("hulkgen.") and module != "hulkgen.library"


def _metered(work: Callable[..., Any], per_item: bool = False) -> Callable[..., Any]:
    """A filter or a test that first pays for all that it is given."""
    place = 1 if hasattr(work, "jinja_pass_arg") else 0

    @wraps(work)
    def run(*args: Any, **kwargs: Any) -> Any:
        value, *given = *args[place:], *kwargs.values()
        spend_on(value)
        size = spend_on(given)
        if per_item and isinstance(value, Sized) and not isinstance(value, Undefined):
            spend(len(value) * size)
        result = work(*args, **kwargs)
        # A lazy result is worked out now, so that the next filter can be charged for it.
        is_lazy = isinstance(result, Iterator) and not isinstance(result, LoopContext)
        return list(result) if is_lazy else result

    return run


def line_of(error: BaseException) -> int:
    """The line, within its template, on which an error arose."""
    if isinstance(error, TemplateSyntaxError):
        return error.lineno
    frames = traceback.extract_tb(error.__traceback__)
    return next((f.lineno or 1 for f in reversed(frames) if f.filename == "<template>"), 1)
