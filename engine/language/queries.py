"""Compile `where`, `for` and `by`, which go through lists."""

from __future__ import annotations

import ast
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import TYPE_CHECKING

from .formulas import both
from .module import is_local
from .scope import Code, Scope
from .sieves import conjuncts, is_static, sieved
from .syntax import Node
from .trees import function, is_constant, load, py, py_do, tuple_of
from .types import FLAG, NONE, NUMBER, list_of

if TYPE_CHECKING:
    from .compiler import Compiler

COUNTED_LOOP = "items = $1\ns.fuel -= len(items)\nif s.fuel < 0: s.refuel()\nfor $0 in items: $2"
RANKINGS = {"highest": "tied(max, $0)", "lowest": "tied(min, $0)", "sorted": "in_order($0)"}


@dataclass
class Loop:
    symbol: str
    items: Code
    conditions: list[ast.expr]


@dataclass
class Query:
    """`result` for each turn of `loops`, in `scope`. It `filters` if the results are the items themselves."""

    loops: list[Loop]
    result: Code
    scope: Scope
    node: Node
    filters: bool

    def listed(self) -> Code:
        loop = self.loops[0]
        if self.filters and is_constant(both(loop.conditions), True):
            return loop.items
        tree = self.gathering(self.result.tree)
        return Code(tree, list_of(self.result.type), distinct=self.filters and loop.items.distinct)

    def gathering(self, each: ast.expr) -> ast.expr:
        return self.run("found = []\n$0\nreturn found", py_do("found.append($0)", each))

    def run(self, template: str, innermost: list[ast.stmt]) -> ast.expr:
        """A call of a function with these loops, which costs less than a comprehension's closure."""
        body, module = innermost, self.scope.module
        for loop in reversed(self.loops):
            if not is_constant(condition := both(loop.conditions), True):
                body = py_do("if $0: $1", condition, body)
            body = py_do(COUNTED_LOOP, loop.symbol, loop.items.tree, body)
        rule, free = module.rule(self.scope.rule), _free_locals(body, self.scope.names["me"].symbol)
        definition = function(rule.symbol, free, py_do(template, body))
        module.define(rule, module.placed(definition, self.node, self.scope.rule))
        return py("$0($1)", rule.symbol, [load(symbol) for symbol in free])


def _free_locals(body: list[ast.stmt], me: str) -> list[str]:
    read, bound = {"s": None, me: None}, set()
    for node in (node for statement in body for node in ast.walk(statement)):
        if isinstance(node, ast.arg):
            bound.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            bound.add(node.id)
        elif isinstance(node, ast.Name) and is_local(node.id):
            read[node.id] = None
    return [symbol for symbol in read if symbol == "s" or symbol not in bound]


def source_of(node: Node) -> tuple[Node | None, Node, list[Node]]:
    """Takes `x in items where a where b` apart. The name is None if the item is only called `it`."""
    conditions: list[Node] = []
    while node.kind == "where":
        conditions.insert(0, node.parts[1])
        node = node.parts[0]
    if node.kind == "in" and node.parts[0].kind == "NAME" and not node.parts[1]:
        return node.parts[0], node.parts[2], conditions
    return None, node, conditions


class Queries:
    def __init__(self, compiler: Compiler) -> None:
        self.compiler, self.formulas = compiler, compiler.formulas

    def listed(self, node: Node, scope: Scope, name: Node | None = None) -> Code:
        return self.query(node, scope, name).listed()

    def query(self, node: Node, scope: Scope, name: Node | None = None) -> Query:
        """`name` is what a `for` or `choose` calls the item."""
        if node.kind != "each":
            own_name, items, conditions = source_of(node)
            loop, inner, item = self.loop(
                own_name or name, self.formulas.items(items, scope), conditions, scope, node
            )
            return Query([loop], item, inner, node, filters=True)
        loops = []
        for clause in node.parts[1:]:
            variable, items, condition = clause.parts
            conditions = [condition] if condition else []
            loop, scope, _ = self.loop(variable, self.formulas.items(items, scope), conditions, scope, clause)
            loops.append(loop)
        result = self.formulas.check(node.parts[0], scope)
        if result.type.name == "list":
            raise node.mistake(
                "a list can't hold lists", "Write a second 'for', as in 'x for y in ys for x in y.xs'."
            )
        return Query(loops, result, scope, node, filters=False)

    def loop(
        self, name: Node | None, items: Code, conditions: list[Node], scope: Scope, node: Node
    ) -> tuple[Loop, Scope, Code]:
        inner = scope.in_loop(node)
        local = inner.bind(name.text if name else "it", items.type.item or NONE)
        inner.names.setdefault("it", local)
        tests = conjuncts([self.formulas.expect(condition, inner, FLAG) for condition in conditions])
        module = self.compiler.module
        static = list(takewhile(lambda test: items.is_tuple and is_static(test, local.symbol, module), tests))
        items = replace(items, tree=sieved(items.tree, local.symbol, both(static), module))
        return Loop(local.symbol, items, tests[len(static) :]), inner, local.code

    def summary(self, name: Node, argument: Node, scope: Scope) -> Code | None:
        """Rankings, and those built-ins that can stop early. None for any other call."""
        if name.text in RANKINGS and argument.kind == "by":
            query = self.query(argument.parts[0], scope)
            rank = self.formulas.expect(argument.parts[1], query.scope, NUMBER)
            ranked = query.gathering(tuple_of([rank, query.result.tree]))
            return Code(py(RANKINGS[name.text], ranked), list_of(query.result.type))
        if name.text in ("highest", "lowest"):
            raise argument.mistake(f"{name.text} by what?", f"Write it as {name.text}(players by it.score).")
        if name.text not in ("any", "all", "first") or argument.kind not in ("where", "each"):
            return None
        query = self.query(argument, scope)
        if (
            query.filters
            and not query.loops[0].conditions
            and query.result.type != FLAG
            and name.text != "all"
        ):
            return self.compiler.calls.builtin(name.text, [query.listed()], scope)
        if name.text == "first":
            return Code(query.run("$0", py_do("return $0", query.result.tree)), query.result.type)
        if name.text == "all" and query.result.type != FLAG:
            raise argument.mistake(
                "'all' needs a condition for each item", "Write it as all(condition for x in xs)."
            )
        if name.text == "all":
            return Code(
                query.run("$0\nreturn True", py_do("if not $0: return False", query.result.tree)), FLAG
            )
        found = (
            py_do("if $0: return True", query.result.tree)
            if query.result.type == FLAG
            else py_do("return True")
        )
        return Code(query.run("$0\nreturn False", found), FLAG)
