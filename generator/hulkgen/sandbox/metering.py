"""A parsed template, rewritten so that it pays for whatever could grow or repeat."""

from collections.abc import Callable
from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from hulkgen.sandbox.budget import STEP, paid_for, spend

METERS: dict[str, Callable[..., Any]] = {":run": spend, ":paid": paid_for}
"""The filters that the rewriting adds."""

_REPEATED = (nodes.Template, nodes.For, nodes.Macro, nodes.CallBlock, nodes.Block)


class Metering(NodeTransformer):
    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> Any:
        self.generic_visit(node)
        if isinstance(node, _REPEATED):
            cost = _through(":run", nodes.Const(_cost_of_running(node), lineno=node.lineno))
            node.body.insert(0, nodes.ExprStmt(cost, lineno=node.lineno))
            if isinstance(node, nodes.For) and node.test:
                node.test = nodes.Or(cost, node.test, lineno=node.lineno)
        elif isinstance(node, nodes.Concat):
            node.nodes = [_through(":paid", part) for part in node.nodes]
        elif isinstance(node, nodes.Operand):
            node.expr = _through(":paid", node.expr)
        return _through(":paid", node) if _is_made(node) else node


def _is_made(node: nodes.Node) -> bool:
    """Whether a node gives a list or a slice that the template has put together."""
    if isinstance(node, nodes.Getitem):
        return isinstance(node.arg, nodes.Slice)
    if isinstance(node, nodes.Name):
        return node.ctx == "load" and node.name in ("varargs", "kwargs")
    if isinstance(node, nodes.Tuple):
        return node.ctx == "load"
    return isinstance(node, nodes.List | nodes.Dict)


def _cost_of_running(node: nodes.Node) -> int:
    """A step for each node of a body, and the length of its own text."""
    parts = list(node.find_all(nodes.Node))
    text = sum(len(part.data) for part in parts if isinstance(part, nodes.TemplateData))
    text += sum(len(str(part.value)) for part in parts if isinstance(part, nodes.Const))
    return text + STEP * (1 + len(parts))


def _through(meter: str, node: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, meter, [], [], None, None, lineno=node.lineno)
