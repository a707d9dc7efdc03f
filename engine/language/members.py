"""Compile the use of what packs declare on things: attributes, marks, counters, zones and plurals."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from ..table.components import EVERYONE, Design, Zone
from ..table.memo import Memo
from .module import Rule
from .scope import Code, Scope
from .syntax import Node, parse_effect, parse_formula
from .trees import constant, is_simple, plus, py, py_do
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
        self._ruled: dict[int, frozenset[int]] = {}
        self._only = cache(self._sieve_for)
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
            return _zone(zone, constant(zone.place), is_seen=zone.sight == EVERYONE)
        if (counter := vocabulary.counters.get(name)) and counter.per is None:
            return self.read(counter, constant(counter.slot))
        if kind := vocabulary.plurals.get(name):
            pieces, seats = self.pieces_of(kind), range(self.box.seats + 1)
            by_players = [
                tuple(piece for piece in pieces if (self.box.owner_of[piece] or 0) < count) for count in seats
            ]
            return Code(py("$0[s.players]", self.hold(by_players)), list_of(piece_of(kind)), is_tuple=True)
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
        return Code(
            py("$0[$1]", self.hold(self._only(kind)), pieces.tree), list_of(piece_of(kind)), is_tuple=True
        )

    def _sieve_for(self, kind: str) -> Memo[tuple[int, ...], tuple[int, ...]]:
        wanted = frozenset(self.pieces_of(kind))
        return Memo(lambda pieces: tuple([piece for piece in pieces if piece in wanted]))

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
            is_seen = zone.sight == EVERYONE or (mine and zone.sight != 0)
            return _zone(zone, py("$0 + $1", constant(zone.place), player.tree), is_seen)
        if kind := self.vocabulary.plurals.get(name):
            owned = [self.pieces_of(kind, seat) for seat in range(self.box.seats)]
            return Code(py("$0[$1]", self.hold(owned), player.tree), list_of(piece_of(kind)), is_tuple=True)
        if (design := self.box.designs.get(name)) and design.per_player:
            return self.the(design, player.tree)
        return None

    def the(self, design: Design, owner: ast.expr) -> Code:
        first = constant(design.pieces.start if design.count else None)
        if design.per_player and design.count == 1:
            return Code(py("$0 + $1", first, owner), piece_of(design.kind))
        if design.per_player and design.count:
            return Code(py("$0 + $1 * $2", first, owner, constant(design.count)), piece_of(design.kind))
        return Code(first, piece_of(design.kind))

    def attribute(self, subject: Type, name: str) -> Printed | None:
        same_name = self.vocabulary.attributes.get(name, []) if subject.name == "piece" else []
        return next((printed for printed in same_name if subject.kind in (None, *printed.defaults)), None)

    def true_for(self, printed: Printed) -> frozenset[int] | None:
        """The pieces that have a flag, unless some have a formula for it."""
        return (
            self._always_true(printed) if printed.type == FLAG and not self._with_formulas(printed) else None
        )

    def _always_true(self, printed: Printed) -> frozenset[int]:
        if id(printed) not in self._true_for:
            table = self.tables[id(printed)]
            self._true_for[id(printed)] = frozenset(
                piece for piece, value in enumerate(table) if value is True
            )
        return self._true_for[id(printed)]

    def _with_formulas(self, printed: Printed) -> frozenset[int]:
        if id(printed) not in self._ruled:
            table = self.tables[id(printed)]
            self._ruled[id(printed)] = frozenset(
                piece for piece, value in enumerate(table) if type(value) is Rule
            )
        return self._ruled[id(printed)]

    def _attribute(self, piece: Code, printed: Printed, scope: Scope) -> Code:
        table = self.tables[id(printed)]
        if (flagged := self.true_for(printed)) is not None:
            return Code(py("$0 in $1", piece.tree, self.hold(flagged)), FLAG)
        if printed.type != EFFECT and (ruled := self._with_formulas(printed)):
            tree = py("attribute(s, $0, $1, $2)", scope.me, self.hold(table), piece.tree)
            if not is_simple(piece.tree):
                return Code(tree, printed.type)
            if printed.type == FLAG:
                always = self.hold(self._always_true(printed))
                return Code(
                    py("$0 in $1 or $0 in $2 and $3", piece.tree, always, self.hold(ruled), tree),
                    FLAG,
                    is_safe=True,
                )
            return Code(
                py("$0 if $1 in $2 else $3[$1]", tree, piece.tree, self.hold(ruled), self.hold(table)),
                printed.type,
            )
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
            return plus(counter.slot, holder.tree)
        place = holder.converted(PLACE) or holder.tree
        return py("$0 * $1 + $2", place, constant(len(self.vocabulary.counters)), constant(counter.slot))

    def read(self, counter: Counter, key: ast.expr) -> Code:
        if counter.in_list:
            return Code(py("s.counters[$0]", key), counter.type)
        start = py("()") if counter.start == () else constant(counter.start)
        return Code(py("s.notes.get($0, $1)", key, start), counter.type)

    def write(self, counter: Counter, key: ast.expr, value: ast.expr) -> list[ast.stmt]:
        store = "s.counters[$0] = " if counter.in_list else "s.notes[$0] = "
        if counter.type == NUMBER:
            # Small numbers compare fastest, so only a large one gets the real check.
            return py_do(f"n = $1\n{store}n if -999_999 < n < 999_999 else whole(n)", key, value)
        return py_do(store + ("tuple($1)" if counter.type.name == "list" else "$1"), key, value)


def _zone(zone: Zone, place: ast.expr, is_seen: bool) -> Code:
    return Code(place, Type("zone", piece_of(zone.holds)), in_sight={zone.name: place} if is_seen else None)
