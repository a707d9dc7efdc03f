"""What the compiler carries about: the names in scope, and checked pieces of code."""

from __future__ import annotations

import ast
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from ..packs import limits
from ..problems import ContentError
from ..table.places import ON_PIECE
from .module import Module
from .syntax import Node
from .trees import constant, load, py
from .types import FLAG, NUMBER, PLACE, PLAYER, Parameters, Type, fits, word_of

if TYPE_CHECKING:
    from .resumable import Routine


@dataclass(frozen=True, slots=True)
class Code:
    """A checked formula. A bare name that could also be meant as a `word` keeps that in reserve.

    A list is `distinct` if no two of its items are the same option. If it is just the contents of some
    zones that `me` sees into, `in_sight` has those by name. One that `is_tuple` can be a key.
    A flag of a thing `is_safe` if it is simply false when that is none.
    """

    tree: ast.expr
    type: Type
    word: str | None = None
    distinct: bool = False
    is_tuple: bool = False
    is_safe: bool = False
    in_sight: dict[str, ast.expr] | None = None

    def as_word(self) -> Code:
        return self if self.word is None else Code(constant(self.word), word_of([self.word]))

    def converted(self, wanted: Type) -> ast.expr | None:
        """Its code as a value of that type, or None if it won't do."""
        if not fits(self.type, wanted):
            return self.as_word().converted(wanted) if self.word is not None else None
        tree = self.tree
        if self.type.name == "zone" and wanted.name == "list":
            tree = py("s.contents[$0]", tree)
        if wanted == PLACE and self.type.name == "piece":
            return py("$0 + $1", constant(ON_PIECE), tree)
        if wanted.item == PLACE and self.type.item and self.type.item.name == "piece":
            return py("[$0 + piece for piece in $1]", constant(ON_PIECE), tree)
        return tree

    def expect(self, wanted: Type, node: Node) -> ast.expr:
        if (tree := self.converted(wanted)) is not None:
            return tree
        hint = ""
        if wanted == FLAG and self.type == NUMBER:
            hint = f"Compare it, as in '{node.written} > 0'."
        elif wanted == FLAG:
            hint = "Test it, with 'is not empty', 'is not none' or a comparison."
        elif wanted == NUMBER and self.type.item:
            hint = "For how many there are, write count(...)."
        elif wanted.name == "list":
            hint = "For a list of one, write it in [ ]."
        elif self.type.item and fits(self.type.item, wanted):
            hint = "For one of them, write first(...), or go through them with 'for'."
        elif wanted.words:
            hint = f"Use one of: {', '.join(sorted(wanted.words))}."
        elif wanted == NUMBER and self.type.name == "text":
            hint = "In quotes it is text. Remove the quotes."
        message = f"'{node.written}' is {self.type}, but {wanted} is needed here"
        raise node.mistake(message, hint or f"Write something that gives {wanted}.")


class AlreadyReported(ContentError):
    """Something is unusable because of an earlier mistake, which is enough to report."""


@dataclass(eq=False)
class Local:
    """`type` is None if its definition was wrong."""

    symbol: str
    type: Type | None
    assignable: bool = False

    @property
    def code(self) -> Code:
        if self.type is None:
            raise AlreadyReported
        return Code(load(self.symbol), self.type)


@dataclass
class Weight:
    """How many calls of values one use of a rule makes, loops aside."""

    calls: int = 1


@dataclass(frozen=True)
class Scope:
    """`routine` is the effect being compiled, which keeps its locals across questions."""

    module: Module
    rule: str
    names: dict[str, Local]
    routine: Routine | None = None
    loops: int = 0
    can_break: bool = False
    weight: Weight = field(default_factory=Weight)

    @classmethod
    def opening(cls, module: Module, rule: str, parameters: Parameters = ()) -> Scope:
        scope = cls(module, rule, {})
        for name, held in (("me", PLAYER), *parameters):
            scope.bind(name, held)
        return scope

    @property
    def me(self) -> ast.expr:
        return load(self.names["me"].symbol)

    @property
    def symbols(self) -> list[str]:
        """Straight after `opening`, the parameters of the rule's function."""
        return ["s", *(local.symbol for local in self.names.values())]

    def inner(self) -> Scope:
        return replace(self, names=self.names.copy())

    def in_loop(self, node: Node, can_break: bool | None = None) -> Scope:
        if self.loops >= limits.NESTED_LOOPS:
            raise node.mistake(
                f"loops are nested more than {limits.NESTED_LOOPS} deep", "Name the inner part."
            )
        can_break = self.can_break if can_break is None else can_break
        return replace(self, names=self.names.copy(), loops=self.loops + 1, can_break=can_break)

    def bind(self, name: str, held: Type | None) -> Local:
        """A name that lives only within a formula."""
        local = self.names[name] = Local(self.module.symbol(), held)
        if held:
            self.module.locals[local.symbol] = name, held
        return local

    def keep(self, held: Type | None, name: str | None = None) -> Local:
        """A local that is saved whenever the effect stops to ask."""
        assert self.routine is not None
        local = self.bind(name, held) if name else Local(self.module.symbol(), held)
        self.routine.locals.append(local)
        return local

    def captured(
        self, *nodes: Node | None, also: frozenset[str] = frozenset()
    ) -> tuple[Parameters, list[ast.expr]]:
        """The locals that these nodes may use, to hand on to a function of their own."""
        wanted = also.union(*(node.names for node in nodes if node), ["this"]) - {"me"}
        codes = {name: local.code for name, local in self.names.items() if name in wanted}
        return tuple((name, code.type) for name, code in codes.items()), [
            code.tree for code in codes.values()
        ]
