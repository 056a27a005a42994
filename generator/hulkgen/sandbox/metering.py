"""A parsed template, rewritten so that it pays for whatever could grow or repeat."""

from collections.abc import Callable
from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from hulkgen.sandbox.budget import STEP, spend, spend_on

_REPEATED = (nodes.Template, nodes.For, nodes.Macro, nodes.CallBlock, nodes.Block)
_MADE = (nodes.List, nodes.Dict)


def paid_for(value: object) -> object:
    spend_on(value)
    return value


def _copied(value: object) -> object:
    if isinstance(value, str | list | tuple):
        spend(len(value))
    return value


def _step(value: object) -> object:
    spend(STEP)
    return value


METERS: dict[str, Callable[..., Any]] = {
    ":run": spend,
    ":made": paid_for,
    ":copied": _copied,
    ":step": _step,
}
"""The filters that the rewriting adds."""


class Metering(NodeTransformer):
    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> Any:
        if isinstance(node, _REPEATED):
            cost = nodes.Const(_cost_of_running(node), lineno=node.lineno)
            self.generic_visit(node)
            node.body.insert(0, nodes.ExprStmt(_through(":run", cost), lineno=node.lineno))
            if isinstance(node, nodes.For) and node.test:
                node.test = _through(":step", node.test)
            return node
        self.generic_visit(node)
        if isinstance(node, nodes.Concat):
            node.nodes = [_through(":made", part) for part in node.nodes]
        elif isinstance(node, nodes.Operand):
            node.expr = _through(":step", node.expr)
        elif isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice):
            return _through(":copied", node)
        elif isinstance(node, _MADE) or _is_packed(node):
            return _through(":made", node)
        return node


def _is_packed(node: nodes.Node) -> bool:
    """Whether a node gives a tuple that the template made, perhaps of a macro's arguments."""
    if isinstance(node, nodes.Name):
        return node.ctx == "load" and node.name in ("varargs", "kwargs")
    return isinstance(node, nodes.Tuple) and node.ctx == "load"


def _cost_of_running(node: nodes.Node) -> int:
    """A step for each node of a body, and the length of its own text."""
    cost = STEP
    for part in node.find_all(nodes.Node):
        cost += STEP
        if isinstance(part, nodes.TemplateData):
            cost += len(part.data)
        elif isinstance(part, nodes.Const) and isinstance(part.value, str):
            cost += len(part.value)
    return cost


def _through(meter: str, node: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, meter, [], [], None, None, lineno=node.lineno)
