"""The Python module that a game's rules become. Its line numbers index positions in the YAML."""

from __future__ import annotations

import ast
import itertools
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from types import TracebackType
from typing import Any, TypeVar

from ..problems import Position
from .syntax import Node
from .trees import load
from .types import Type

FILENAME = "<rules>"

Tree = TypeVar("Tree", bound=ast.expr | ast.stmt)


def _nothing(*_: Any) -> None:
    return None


@dataclass(eq=False)
class Rule:
    """A compiled function `(machine, me, *parameters)`. `types` are those of the locals in its frames."""

    name: str
    symbol: str = ""
    function: Callable[..., Any] = _nothing
    types: tuple[Type, ...] = field(default=(), repr=False)
    asks: bool = False


class Module:
    def __init__(self, library: Mapping[str, Any]) -> None:
        self.namespace: dict[str, Any] = {"__builtins__": {}, **library}
        self._numbers = itertools.count()
        self._constants: dict[int, str] = {}
        self._lines: list[tuple[Node, str] | None] = [None, None]
        self._definitions: list[ast.stmt] = []
        self._unlinked: list[Rule] = []

    def symbol(self, prefix: str = "v") -> str:
        return f"{prefix}{next(self._numbers)}"

    def rule(self, name: str) -> Rule:
        return Rule(name, self.symbol("f"))

    def hold(self, value: object) -> ast.expr:
        """A name by which compiled code reaches one of the compiler's tables."""
        if id(value) not in self._constants:
            self._constants[id(value)] = self.symbol("K")
            self.namespace[self._constants[id(value)]] = value
        return load(self._constants[id(value)])

    def is_constant(self, symbol: str) -> bool:
        return symbol.startswith("K") and symbol in self.namespace

    def placed(self, tree: Tree, node: Node, rule: str) -> Tree:
        if not hasattr(tree, "lineno"):
            tree.lineno = tree.end_lineno = len(self._lines)
            tree.col_offset = tree.end_col_offset = 0
            self._lines.append((node, rule))
        return tree

    def define(self, rule: Rule, definition: ast.stmt) -> Rule:
        self._definitions.append(definition)
        self._unlinked.append(rule)
        return rule

    def link(self) -> None:
        """Make all that has been defined so far callable."""
        definitions, self._definitions = self._definitions, []
        rules, self._unlinked = self._unlinked, []
        _inherit_lines(definitions)
        exec(compile(ast.Module(definitions, []), FILENAME, "exec"), self.namespace)
        for rule in rules:
            rule.function = self.namespace[rule.symbol]

    def trail(self, traceback: TracebackType | None) -> list[tuple[str, Position]]:
        """The rules that were running when something failed, innermost first, each with its place."""
        nodes: list[tuple[Node, str]] = []
        while traceback:
            if traceback.tb_frame.f_globals is self.namespace and (
                line := self._lines[traceback.tb_lineno or 0]
            ):
                nodes.append(line)
            traceback = traceback.tb_next
        return [(rule, node.at) for node, rule in reversed(nodes[-20:])]


def _inherit_lines(trees: list[ast.stmt]) -> None:
    """As `ast.fix_missing_locations`, which takes several times as long."""
    waiting: list[tuple[Any, int]] = [(tree, 1) for tree in trees]
    while waiting:
        tree, line = waiting.pop()
        fields = tree.__dict__
        line = fields.get("lineno", line)
        for value in fields.values():
            if type(value) is list:
                waiting += [
                    (item, line) for item in value if item is not None and not isinstance(item, ast.cmpop)
                ]
            elif isinstance(value, ast.AST) and value._fields:
                waiting.append((value, line))
        tree.lineno = tree.end_lineno = line
        tree.col_offset = tree.end_col_offset = 0
