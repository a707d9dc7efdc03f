"""Compile `is` and `has`, which ask what sort of thing something is."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from ..problems import suggestion
from .members import NO_EFFECT
from .scope import Code, Scope
from .syntax import Node
from .trees import constant, is_simple, load, py
from .types import CELL, EFFECT, FEATURE, FLAG, PLACEMENT, SEGMENT, Type, list_of

if TYPE_CHECKING:
    from .compiler import Compiler


def _among(subject: ast.expr, wanted: ast.expr) -> ast.expr:
    """No other place has a segment's number, so a piece's place can be looked up as it is."""
    match subject:
        case ast.Call(ast.Attribute(attr="as_segment"), [place]):
            subject = place
    return py("$0 in $1", subject, wanted)


class Sorts:
    """Most tests become membership of a set that is made at load, which is quick and safe for `none`."""

    def __init__(self, compiler: Compiler) -> None:
        self.compiler, self.box, self.vocabulary = compiler, compiler.box, compiler.vocabulary
        self.members, self.hold = compiler.members, compiler.module.hold
        self.of_pieces = cache(self._of_pieces)

    def _of_pieces(self, subject: Type, name: str) -> frozenset[int] | None:
        """Those that have this name, kind or flag, or this word for an attribute."""
        if printed := self.members.attribute(subject, name):
            return self.members.true_for(printed)
        if (design := self.box.designs.get(name)) and subject.kind in (None, design.kind):
            return frozenset(design.pieces)
        if name in self.box.rulebook["kinds"]:
            return frozenset(self.members.pieces_of(name))
        for attribute in self.vocabulary.attributes:
            if (printed := self.members.attribute(subject, attribute)) and name in (printed.type.words or ()):
                return frozenset(
                    piece for piece, word in enumerate(self.members.tables[id(printed)]) if word == name
                )
        return None

    def _set_for(self, subject: Type, name: str) -> frozenset[int] | None:
        if subject.name == "piece":
            printed, design = self.members.attribute(subject, name), self.box.designs.get(name)
            if printed and printed.type != FLAG and design:
                return frozenset(design.pieces)
            return self.of_pieces(subject, name)
        if subject in (SEGMENT, FEATURE) and self._is_kind_of_segment(name):
            return self.members.segments_called(name)
        return None

    def _is_kind_of_segment(self, name: str) -> bool:
        return name in self.box.segment_kinds or name in self.vocabulary.groups

    def test(self, subject: Code, word: Node, scope: Scope) -> ast.expr:
        name, held = word.text, subject.type
        if name == "none":
            return py("$0 is None", subject.tree)
        if name in ("true", "false") and held == FLAG:
            return subject.tree if name == "true" else py("not $0", subject.tree)
        if name == "empty" and held.item:
            return py("not $0", subject.expect(list_of(held.item), word))
        if held.name == "word" and name in (self.vocabulary.words if held.words is None else held.words):
            if isinstance(subject.tree, ast.Constant):
                return constant(subject.tree.value == name)
            return py("$0 == $1", subject.tree, constant(name))
        if (wanted := self._set_for(held, name)) is not None:
            return _among(subject.tree, self.hold(wanted))
        if (flag := self._flag(subject, word, scope)) is not None:
            return flag
        if word.kind == "the" or self.compiler.calls.is_known(name, scope):
            return self.compiler.formulas.equality(subject, self.compiler.formulas.check(word, scope), word)
        raise word.mistake(f"{held} is never '{name}'", suggestion(name, self._words_for(held)))

    def _flag(self, subject: Code, word: Node, scope: Scope) -> ast.expr | None:
        symbol = self.compiler.module.symbol()
        stand_in = subject if is_simple(subject.tree) else Code(load(symbol), subject.type)
        flag = (
            self.compiler.calls.find(word, [stand_in], scope, as_member=True) if word.kind == "NAME" else None
        )
        if flag is None or flag.type != FLAG:
            return None
        match flag.tree:
            case ast.Compare(left, [ast.In()], [ast.Name() | ast.Attribute() as wanted]) if (
                left is stand_in.tree
            ):
                return _among(subject.tree, wanted)
        guarded = flag.tree if flag.is_safe else py("$0 is not None and $1", stand_in.tree, flag.tree)
        return guarded if stand_in is subject else py("(lambda $0: $1)($2)", symbol, guarded, subject.tree)

    def _words_for(self, subject: Type) -> Iterator[str]:
        if subject.name == "word":
            yield from sorted(subject.words or self.vocabulary.words)
            return
        if subject.name == "piece":
            yield from (
                name for name, design in self.box.designs.items() if subject.kind in (None, design.kind)
            )
        if subject in (SEGMENT, FEATURE):
            yield from (*self.box.segment_kinds, *sorted(self.vocabulary.groups))
        yield from self.compiler.calls.names_for(subject)
        yield from ("empty", "none") if subject.item else ("none",)

    def has(self, subject: Code, word: Node, scope: Scope) -> ast.expr:
        name, held = word.text, subject.type
        if held.item:
            items = subject.expect(list_of(held.item), word)
            if (wanted := self._set_for(held.item, name)) is not None:
                return py("not $0.isdisjoint($1)", self.hold(wanted), items)
            each = Code(load(symbol := self.compiler.module.symbol()), held.item)
            return py("any([$0 for $1 in spend(s, $2)])", self.test(each, word, scope), symbol, items)
        if (printed := self.members.attribute(held, name)) and printed.type == EFFECT:
            table = self.hold(self.members.tables[id(printed)])
            return py("$0[$1] is not $2", table, subject.tree, self.hold(NO_EFFECT))
        if self._is_kind_of_segment(name) and (held.name == "piece" or held in (CELL, PLACEMENT)):
            segments = self.members.segments_called(name)
            if held == CELL:
                return py("len(segments_among(s, ($0,), $1)) > 0", subject.tree, self.hold(segments))
            tiles = frozenset(self.box.tile_of[segment] for segment in segments)
            return py("$0[0] in $1" if held == PLACEMENT else "$0 in $1", subject.tree, self.hold(tiles))
        known = [*self.box.segment_kinds, *self.members.effects]
        raise word.mistake(f"{held} never has '{name}'", f"{suggestion(name, known)} For a flag, write 'is'.")
