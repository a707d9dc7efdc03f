"""Work out what a name, a call or `x.name` means: a local, a declaration, a value or a built-in."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ..packs.options import FLAG_WORDS
from ..problems import ContentError, suggestion
from .builtins import BUILTIN_EFFECTS, BUILTIN_FORMULAS, Builtin
from .scope import Code, Scope
from .syntax import Node
from .trees import constant, py
from .types import NAMED, NONE, PIECE, WORD, Type, common_item, fits, list_of, piece_of, word_of

if TYPE_CHECKING:
    import ast

    from .compiler import Compiler

KIND = "kind"


class Calls:
    def __init__(self, compiler: Compiler) -> None:
        self.compiler, self.vocabulary, self.members = compiler, compiler.vocabulary, compiler.members
        self._by_kind: dict[str, frozenset[int]] = {}

    def name(self, node: Node, scope: Scope) -> Code:
        name = node.text
        code = (
            scope.names[name].code
            if name in scope.names
            else self.members.alone(name) or self.find(node, [], scope)
        )
        if name not in self.vocabulary.words:
            if code is None:
                raise self._unknown_name(node, scope)
            return code
        return replace(code, word=name) if code else Code(constant(name), word_of([name]), word=name)

    def is_known(self, name: str, scope: Scope) -> bool:
        """Whether it means something on its own, other than a word."""
        values = self.compiler.values.declared
        takes_nothing = any(not each.parameters for each in BUILTIN_FORMULAS.get(name, ()))
        is_value = name in values and not values[name].parameters
        return name in scope.names or takes_nothing or is_value or self.members.alone(name) is not None

    def call(self, name: Node, arguments: Sequence[Code], scope: Scope, as_member: bool = False) -> Code:
        code = self.find(name, arguments, scope, as_member)
        if code is None:
            raise self._unknown_call(name, arguments, as_member)
        return code

    def find(
        self, name: Node, arguments: Sequence[Code], scope: Scope, as_member: bool = False
    ) -> Code | None:
        """After a dot, what is declared on the thing comes first; in a call, a value of that name does."""
        values, subject = self.compiler.values, arguments[0] if len(arguments) == 1 else None
        return (
            (None if as_member else values.call(name, arguments, scope))
            or (subject and self.members.of(subject, name.text, scope))
            or self.builtin(name.text, arguments, scope)
            or values.call(name, arguments, scope)
            or (subject and self.members.held_by(subject, name.text, scope))
        )

    def builtin(
        self,
        name: str,
        arguments: Sequence[Code],
        scope: Scope,
        table: Mapping[str, list[Builtin]] = BUILTIN_FORMULAS,
    ) -> Code | None:
        for builtin in table.get(name, ()):
            if len(builtin.parameters) == len(arguments) and (
                code := self._applied(builtin, arguments, scope)
            ):
                return self._narrowed(name, code, arguments)
        return None

    def _applied(self, builtin: Builtin, arguments: Sequence[Code], scope: Scope) -> Code | None:
        generic = NONE
        for parameter, argument in zip(builtin.parameters, arguments, strict=True):
            given = {"T": argument.type, "list of T": argument.type.item}.get(parameter, NONE)
            if given is None or (wider := common_item(generic, given)) is None:
                return None
            generic = wider
        trees = [self._argument(*pair, generic) for pair in zip(builtin.parameters, arguments, strict=True)]
        if None in trees:
            return None
        tree = py(builtin.template, scope.me, *[tree for tree in trees if tree])
        return Code(tree, self._type(builtin.result, generic), distinct=builtin.distinct)

    def _argument(self, parameter: str, argument: Code, generic: Type) -> ast.expr | None:
        if parameter != KIND:
            return argument.converted(self._type(parameter, generic))
        kinds, hold = {*self.compiler.box.segment_kinds, *self.vocabulary.groups}, self.compiler.module.hold
        if argument.word is not None:
            return hold(self.members.segments_called(argument.word)) if argument.word in kinds else None
        self._by_kind = self._by_kind or {kind: self.members.segments_called(kind) for kind in kinds}
        return py("$0[$1]", hold(self._by_kind), argument.tree) if fits(argument.type, WORD) else None

    def _type(self, written: str, generic: Type) -> Type:
        if written.startswith("list of "):
            return list_of(self._type(written.removeprefix("list of "), generic))
        return {**NAMED, "T": generic, "tile": self.vocabulary.tile}.get(written) or Type(written)

    def _narrowed(self, name: str, code: Code, arguments: Sequence[Code]) -> Code:
        """Some built-ins give pieces whose kind follows from their first argument."""
        item = None
        if name in ("spare", "copies") and (design := self.compiler.box.designs.get(arguments[0].word or "")):
            item = piece_of(design.kind)
        elif name in ("deal", "pieces"):
            item = arguments[0].type.item
        code = replace(code, is_tuple=name == "pieces")
        if item is None:
            return code
        return replace(code, type=item if code.type == PIECE else list_of(item))

    def names_for(self, subject: Type) -> Iterator[str]:
        """All that can follow a dot."""
        yield from self.members.names_for(subject)
        for name, value in self.compiler.values.declared.items():
            if len(value.parameters) == 1 and fits(subject, value.parameters[0][1]):
                yield name
        for name, builtins in BUILTIN_FORMULAS.items():
            if any(each.parameters == (subject.name,) for each in builtins):
                yield name

    def _unknown_name(self, node: Node, scope: Scope) -> ContentError:
        name, box, values = node.text, self.compiler.box, self.compiler.values.declared
        if name.lower() in FLAG_WORDS:
            return node.mistake(f"there is nothing called '{name}' here", "Write true or false.")
        if name in self.members.names_for(NAMED["player"]):
            return node.mistake(f"each player has their own '{name}'", f"Say whose, as in 'me.{name}'.")
        if name in values:
            return node.mistake(f"'{name}' needs more", f"Write it as {values[name].entry.key}.")
        for local_name, local in scope.names.items():
            if local.type and name in self.members.names_for(local.type):
                return node.mistake(
                    f"there is nothing called '{name}' here", f"Did you mean '{local_name}.{name}'?"
                )
        known = [*scope.names, *values, *box.zones, *self.vocabulary.counters, *self.vocabulary.options]
        known += [
            *self.vocabulary.plurals,
            *BUILTIN_FORMULAS,
            "true",
            "false",
            "none",
            *sorted(self.vocabulary.words),
        ]
        here = f" This rule can use: {', '.join(scope.names)}."
        return node.mistake(f"there is nothing called '{name}' here", suggestion(name, known) + here)

    def _unknown_call(self, node: Node, arguments: Sequence[Code], as_member: bool) -> ContentError:
        name, values = node.text, self.compiler.values.declared
        forms = [str(values[name].entry.key)] if name in values else []
        forms += [each.signature for each in BUILTIN_FORMULAS.get(name, ())]
        if not forms and (name in BUILTIN_EFFECTS or name in self.compiler.hooks.callable):
            hint = "Put it on a line of its own in an effect, or straight after 'let x ='."
            return node.mistake(f"'{name}' does something, so it can't be part of a formula", hint)
        if as_member:
            subject = arguments[0].type
            hint = suggestion(name, self.names_for(subject))
            if forms and not hint.startswith("Did you mean"):
                hint = f"It is written {' or '.join(forms)}."
            if subject.item and name in self.names_for(subject.item):
                hint = f"Each of its items has one: write 'x.{name} for x in ...', or use first(...)."
            return node.mistake(f"{subject} has no '{name}'", hint)
        if forms:
            given = ", ".join(str(argument.type) for argument in arguments) or "nothing"
            return node.mistake(
                f"'{name}' can't be used with {given}", f"It is written {' or '.join(forms)}."
            )
        known = [*values, *BUILTIN_FORMULAS, "highest", "lowest", "suppose"]
        return node.mistake(f"there is no value or built-in '{name}'", suggestion(name, known))
