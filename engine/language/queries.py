"""Compile `where`, `for` and `by`, which go through lists."""

from __future__ import annotations

import ast
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import TYPE_CHECKING

from .formulas import both
from .scope import Code, Scope
from .sieves import conjuncts, is_static, sieved
from .syntax import Node
from .trees import is_constant, py, tuple_of
from .types import FLAG, NONE, NUMBER, list_of

if TYPE_CHECKING:
    from .compiler import Compiler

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
    filters: bool

    def generators(self) -> list[ast.comprehension]:
        return [
            ast.comprehension(
                ast.Name(loop.symbol, ast.Store()),
                py("spend(s, $0)", loop.items.tree),
                [] if is_constant(condition := both(loop.conditions), True) else [condition],
                0,
            )
            for loop in self.loops
        ]

    def listed(self) -> Code:
        loop = self.loops[0]
        if self.filters and is_constant(both(loop.conditions), True):
            return loop.items
        tree = ast.ListComp(self.result.tree, self.generators())
        return Code(tree, list_of(self.result.type), distinct=self.filters and loop.items.distinct)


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
            return Query([loop], item, inner, filters=True)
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
        return Query(loops, result, scope, filters=False)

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
            ranked = ast.ListComp(tuple_of([rank, query.result.tree]), query.generators())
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
            return Code(
                py("next($0, None)", ast.GeneratorExp(query.result.tree, query.generators())),
                query.result.type,
            )
        if name.text == "all" and query.result.type != FLAG:
            raise argument.mistake(
                "'all' needs a condition for each item", "Write it as all(condition for x in xs)."
            )
        result = query.result.tree if query.result.type == FLAG else py("True")
        return Code(py(f"{name.text}($0)", ast.GeneratorExp(result, query.generators())), FLAG)
