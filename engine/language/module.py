"""The Python module that a game's rules become. Its line numbers index positions in the YAML."""

from __future__ import annotations

import ast
import itertools
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from types import FrameType, TracebackType
from typing import Any, TypeVar

from ..packs import limits
from .syntax import Node
from .trees import load
from .types import Type

FILENAME = "<rules>"
LONGEST_TRAIL = 20
BATCH = 100  # functions at a time, since compiling takes much more memory than its result

Tree = TypeVar("Tree", bound=ast.expr | ast.stmt)


def is_local(symbol: str) -> bool:
    return symbol[0] == "v" and symbol[1:].isdecimal()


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


@dataclass(frozen=True)
class Running:
    """A rule that was at `node`, with the machine that it ran on and its locals by their names."""

    rule: str
    node: Node
    machine: Any
    names: dict[str, tuple[Type, Any]]


class TooLarge(Exception):
    """Unlike other mistakes, this one must stop the compiler at once."""


class Module:
    """`room` is how many more parts its rules may have."""

    def __init__(self, library: Mapping[str, Any]) -> None:
        self.namespace: dict[str, Any] = {"__builtins__": {}, **library}
        self.room: float = limits.PARTS_OF_RULES
        self.locals: dict[str, tuple[str, Type]] = {}  # the author's name for each symbol, and its type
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

    def grow(self, parts: int) -> None:
        self.room -= parts
        if self.room < 0:
            raise TooLarge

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
        for start in range(0, len(definitions), BATCH):
            _inherit_lines(batch := definitions[start : start + BATCH])
            exec(compile(ast.Module(batch, []), FILENAME, "exec"), self.namespace)
        for rule in rules:
            rule.function = self.namespace[rule.symbol]

    def trail(self, traceback: TracebackType | None) -> list[Running]:
        """The rules that were running when something failed, innermost first."""
        running: deque[tuple[tuple[Node, str], FrameType]] = deque(maxlen=LONGEST_TRAIL)
        while traceback:
            line = (
                self._lines[traceback.tb_lineno or 0]
                if traceback.tb_frame.f_globals is self.namespace
                else None
            )
            if line:
                running.appendleft((line, traceback.tb_frame))
            traceback = traceback.tb_next
        return [
            Running(rule, node, frame.f_locals.get("s"), self._named(frame))
            for (node, rule), frame in running
        ]

    def _named(self, frame: FrameType) -> dict[str, tuple[Type, Any]]:
        named = [
            (self.locals[symbol], value) for symbol, value in frame.f_locals.items() if symbol in self.locals
        ]
        return {name: (held, value) for (name, held), value in named}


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
