"""Compile the use of what packs declare on things: attributes, marks, counters, zones and plurals."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from ..table.components import EVERYONE, Design
from .module import Rule
from .scope import Code, Scope
from .syntax import Node, parse_effect, parse_formula
from .trees import constant, py, py_do
from .types import EFFECT, FEATURE, FLAG, NUMBER, PLACE, PLAYER, ROUTE, SEGMENT, Type, fits, list_of, piece_of
from .vocabulary import Counter, Printed

if TYPE_CHECKING:
    from .compiler import Compiler
    from .resumable import Routine

NO_EFFECT = Rule("nothing")


class Members:
    def __init__(self, compiler: Compiler) -> None:
        self.compiler, self.box, self.vocabulary = compiler, compiler.box, compiler.vocabulary
        self.hold = compiler.module.hold
        # For each attribute, every piece's value, or the rule that gives it.
        self.tables: dict[int, list[Any]] = {}
        self.effects: dict[str, list[Routine]] = {}
        self.parsed: dict[tuple[str, str], Node] = {}
        self._unwritten: list[Callable[[], None]] = []
        self._marks: dict[int, list[Any]] = {}
        self._true_for: dict[int, frozenset[int]] = {}
        self.pieces_of = cache(self._pieces_of)
        self.segments_called = cache(self.box.segments_called)
        for name, same_name in self.vocabulary.attributes.items():
            for printed in same_name:
                values = {design: self._value(design, name, printed) for design in self.box.designs.values()}
                self.tables[id(printed)] = [values[design] for design in self.box.design_of]

    def _value(self, design: Design, name: str, printed: Printed) -> Any:
        default = printed.defaults.get(design.kind, {NUMBER: 0, FLAG: False}.get(printed.type))
        value = design.entry.body.get(name, default) if design.kind in printed.defaults else default
        if value is None or not isinstance(value, str):
            return NO_EFFECT if printed.type == EFFECT else value
        if printed.type not in (EFFECT, NUMBER, FLAG):
            return str(value)
        label, this = f"{design.name}.{name}", (("this", piece_of(design.kind)),)
        if printed.type == EFFECT:
            routine = self.compiler.routine(label, this)
            self.effects.setdefault(name, []).append(routine)
            rule = routine.rule
        else:
            rule = self.compiler.module.rule(label)

        def write() -> None:
            source = design.entry.body.rule(name)
            node = self.parsed[design.name, name] = (
                parse_effect if printed.type == EFFECT else parse_formula
            )(source)
            if printed.type == EFFECT:
                self.compiler.effects.fill(
                    routine, node, self.compiler.tracer("effect", label, design.entry, source.at)
                )
            else:
                self.compiler.formula_rule(rule, node, this, printed.type)

        self._unwritten.append(write)
        return rule

    def compile_rules_on_pieces(self) -> None:
        for write in self._unwritten:
            with self.compiler.problems.gathered():
                write()

    def _pieces_of(self, kind: str, owner: int | None = None) -> tuple[int, ...]:
        designs = (design for design in self.box.designs.values() if design.kind == kind)
        return tuple(
            piece
            for design in designs
            for piece in design.pieces
            if owner in (None, self.box.owner_of[piece])
        )

    def alone(self, name: str) -> Code | None:
        """An option, or a zone, counter or plural of the game's own."""
        vocabulary = self.vocabulary
        if name in vocabulary.options:
            return Code(constant(self.box.rulebook.options[name]), vocabulary.options[name])
        if (zone := self.box.zones.get(name)) and zone.owner is None:
            return Code(
                constant(zone.place), Type("zone", piece_of(zone.holds)), in_sight=zone.sight == EVERYONE
            )
        if (counter := vocabulary.counters.get(name)) and counter.per is None:
            return self.read(counter, constant(counter.slot))
        if kind := vocabulary.plurals.get(name):
            pieces, seats = self.pieces_of(kind), range(self.box.seats + 1)
            by_players = [
                tuple(piece for piece in pieces if (self.box.owner_of[piece] or 0) < count) for count in seats
            ]
            return Code(py("$0[s.players]", self.hold(by_players)), list_of(piece_of(kind)))
        return None

    def of(self, subject: Code, name: str, scope: Scope) -> Code | None:
        if (counter := self.vocabulary.counters.get(name)) and (key := self.key(counter, subject)):
            return self.read(counter, key)
        if subject.type == PLAYER:
            return self._of_player(subject, name, scope)
        if printed := self.attribute(subject.type, name):
            return self._attribute(subject, printed, scope)
        if subject.type in (SEGMENT, FEATURE, ROUTE) and name in self.vocabulary.marks:
            return self._mark(subject, name)
        return None

    def held_by(self, subject: Code, name: str, scope: Scope) -> Code | None:
        """The pieces of one kind in a place."""
        kind = self.vocabulary.plurals.get(name)
        if kind is None or not (pieces := self.compiler.calls.builtin("pieces", [subject], scope)):
            return None
        wanted = self.hold(frozenset(self.pieces_of(kind)))
        return Code(py("only($0, $1)", pieces.tree, wanted), list_of(piece_of(kind)))

    def names_for(self, subject: Type) -> Iterator[str]:
        vocabulary = self.vocabulary
        yield from (
            name for name, each in vocabulary.counters.items() if each.per and fits(subject, each.per)
        )
        yield from (name for name in vocabulary.attributes if self.attribute(subject, name))
        yield from vocabulary.marks if subject in (SEGMENT, FEATURE, ROUTE) else ()
        yield from vocabulary.plurals if subject == PLAYER or fits(subject, PLACE) else ()
        yield from (
            name for name, zone in self.box.zones.items() if subject == PLAYER and zone.owner is not None
        )

    def _of_player(self, player: Code, name: str, scope: Scope) -> Code | None:
        if (zone := self.box.zones.get(name)) and zone.owner is not None:
            mine = isinstance(player.tree, ast.Name) and player.tree.id == scope.names["me"].symbol
            in_sight = zone.sight == EVERYONE or (mine and zone.sight != 0)
            held = Type("zone", piece_of(zone.holds))
            return Code(py("$0 + $1", constant(zone.place), player.tree), held, in_sight=in_sight)
        if kind := self.vocabulary.plurals.get(name):
            owned = [self.pieces_of(kind, seat) for seat in range(self.box.seats)]
            return Code(py("$0[$1]", self.hold(owned), player.tree), list_of(piece_of(kind)))
        if (design := self.box.designs.get(name)) and design.per_player:
            return self.the(design, player.tree)
        return None

    def the(self, design: Design, owner: ast.expr) -> Code:
        first = constant(design.pieces.start if design.count else None)
        if design.per_player and design.count:
            return Code(py("$0 + $1 * $2", first, owner, constant(design.count)), piece_of(design.kind))
        return Code(first, piece_of(design.kind))

    def attribute(self, subject: Type, name: str) -> Printed | None:
        same_name = self.vocabulary.attributes.get(name, []) if subject.name == "piece" else []
        return next((printed for printed in same_name if subject.kind in (None, *printed.defaults)), None)

    def true_for(self, printed: Printed) -> frozenset[int] | None:
        """The pieces that have a flag, unless some have a formula for it."""
        table = self.tables[id(printed)]
        if id(printed) not in self._true_for and printed.type == FLAG and Rule not in map(type, table):
            self._true_for[id(printed)] = frozenset(piece for piece, value in enumerate(table) if value)
        return self._true_for.get(id(printed))

    def _attribute(self, piece: Code, printed: Printed, scope: Scope) -> Code:
        table = self.tables[id(printed)]
        if (flagged := self.true_for(printed)) is not None:
            return Code(py("$0 in $1", piece.tree, self.hold(flagged)), FLAG)
        if printed.type != EFFECT and Rule in map(type, table):
            return Code(py("attribute(s, $0, $1, $2)", scope.me, self.hold(table), piece.tree), printed.type)
        return Code(py("$0[$1]", self.hold(table), piece.tree), printed.type)

    def _mark(self, subject: Code, name: str) -> Code | None:
        printed = self.vocabulary.marks[name][0]
        if id(printed) not in self._marks:
            blank = {NUMBER: 0, FLAG: False}.get(printed.type)
            values = [
                dict(each.marks).get(name, printed.defaults.get(each.kind, blank))
                for each in self.box.segment
            ]
            self._marks[id(printed)] = values
            self._true_for[id(printed)] = frozenset(segment for segment, value in enumerate(values) if value)
        table = self._true_for[id(printed)] if printed.type == FLAG else self._marks[id(printed)]
        template = {
            (SEGMENT, "flag"): "$0 in $1",
            (SEGMENT, "number"): "$1[$0]",
            (SEGMENT, "word"): "$1[$0]",
            (FEATURE, "flag"): "not $1.isdisjoint(members(s, $0))",
            (FEATURE, "number"): "sum(map($1.__getitem__, members(s, $0)))",
            (ROUTE, "flag"): "$2 in $0.marks",
            (ROUTE, "number"): "$0.marks.get($2, 0)",
        }.get((subject.type, printed.type.name))
        return (
            Code(py(template, subject.tree, self.hold(table), constant(name)), printed.type)
            if template
            else None
        )

    def key(self, counter: Counter, holder: Code) -> ast.expr | None:
        """Where a holder's counter is stored, or None if it has no such counter."""
        if counter.per is None or holder.type.name != counter.per.name or not fits(holder.type, counter.per):
            return None
        if counter.in_list:
            return py("$0 + $1", constant(counter.slot), holder.tree)
        place = holder.converted(PLACE) or holder.tree
        return py("$0 * $1 + $2", place, constant(len(self.vocabulary.counters)), constant(counter.slot))

    def read(self, counter: Counter, key: ast.expr) -> Code:
        if counter.in_list:
            return Code(py("s.counters[$0]", key), counter.type)
        start = py("()") if counter.start == () else constant(counter.start)
        return Code(py("s.notes.get($0, $1)", key, start), counter.type)

    def write(self, counter: Counter, key: ast.expr, value: ast.expr) -> list[ast.stmt]:
        stored = py({"number": "whole($0)", "list": "tuple($0)"}.get(counter.type.name, "$0"), value)
        return py_do("s.counters[$0] = $1" if counter.in_list else "s.notes[$0] = $1", key, stored)
