"""Compile the statements that stop to ask: `choose`, `offer` and `do`."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..problems import ContentError, Position, suggestion
from .effects import name_and_arguments
from .formulas import both
from .queries import source_of
from .resumable import Branch, Call, Each, Step
from .scope import Code, Scope
from .sites import Asking, Move
from .syntax import Node
from .trees import constant, function, load, py, py_do, tuple_of
from .types import FEATURE, FLAG, NONE, NUMBER, Parameters, Type, list_of

if TYPE_CHECKING:
    from .compiler import Compiler

NO_OPTION = "a player had to choose, and there was nothing to choose from; add an 'else' or a condition"
PARTS_OF_A_QUESTION = 20
TAKEN = "options taken"  # has a space, so that no author's name is the same


def likeness(item: ast.expr, held: Type, scope: Scope) -> ast.expr:
    """Equal for two items that are the same option."""
    if held.name == "piece":
        return py("likeness(s, $0, $1)", scope.me, item)
    if held == FEATURE:
        return py("s.tiles.features.root[$0], s.tiles.cell_of($0)", item)
    return item


class Questions:
    def __init__(self, compiler: Compiler) -> None:
        self.compiler, self.module = compiler, compiler.module
        self.formulas, self.effects = compiler.formulas, compiler.effects

    def site(
        self,
        inner: Scope,
        parameters: Parameters,
        body: list[ast.stmt],
        moves: Sequence[Move],
        text: Node | None,
        at: Position,
    ) -> Asking:
        """`body` fills the list `groups`, in a function of its own so that a sample can list them again."""
        self.module.grow(PARTS_OF_A_QUESTION)
        if text:
            self.formulas.check(text, inner)
        rule = self.module.rule(inner.rule)
        symbols = inner.symbols[: len(parameters) + 2]
        self.module.define(
            rule, function(rule.symbol, symbols, py_do("groups = []\n$0\nreturn groups", body))
        )
        return Asking(inner.rule, parameters, rule, moves, text, at)

    def passing(self, condition: ast.expr, says: Node | None = None) -> list[ast.stmt]:
        move = self.module.hold(Move("pass", says=says, passes=True))
        return py_do("if $0: groups.append(($1, (None,), None))", condition, move)

    def ask(self, site: Asking, values: list[ast.expr], scope: Scope) -> tuple[Call, str]:
        """The call that asks, and the name of its answer, which is None for a pass or no option."""
        options = py("$0(s, $1, $2)", site.options.symbol, scope.me, values)
        answer, arguments = (
            self.module.symbol(),
            [self.module.hold(site), scope.me, tuple_of(values), options],
        )
        return Call([self.compiler.asking], arguments, self.compiler.native("ask"), into=answer), answer

    def _unanswered(self, optional: object, otherwise: Node | None, node: Node, scope: Scope) -> list[Step]:
        return (
            self.effects.block(otherwise, scope)
            if optional or otherwise
            else self.effects.failure(NO_OPTION, node, scope)
        )

    def on_choose(self, node: Node, scope: Scope) -> list[Step]:
        try:
            ask, answer, held = self._choice(node, scope)
        except ContentError:
            scope.keep(None, node.parts[1].text)
            raise
        symbol = scope.keep(held, node.parts[1].text).symbol
        unanswered = [*py_do("$0 = None", symbol), *self._unanswered(node.parts[0], None, node, scope)]
        return [ask, Branch(load(answer), [*py_do("$0 = $1[1]", symbol, answer)], unanswered)]

    def on_choose_then(self, node: Node, scope: Scope) -> list[Step]:
        choice, then, otherwise = node.parts
        ask, answer, held = self._choice(choice, scope)
        inner = scope.inner()
        chosen = py_do("$0 = $1[1]", inner.keep(held, choice.parts[1].text).symbol, answer)
        unanswered = self._unanswered(choice.parts[0], otherwise, node, scope)
        return [ask, Branch(load(answer), [*chosen, *self.effects.block(then, inner)], unanswered)]

    def _choice(self, node: Node, scope: Scope) -> tuple[Call, str, Type]:
        optional, name, items, text = node.parts
        parameters, values = scope.captured(items, text)
        inner = Scope.opening(self.module, scope.rule, parameters)
        options = self.compiler.queries.listed(items, inner, name)
        held = options.type.item or NONE
        move = Move(name.text, ((name.text, held),), is_choice=True)
        listed = options.tree
        if not options.distinct:
            listed = py(
                "list({$0: each for each in reversed($1)}.values())",
                likeness(load("each"), held, inner),
                listed,
            )
            listed = py("sorted($0)", listed) if held == NUMBER else py("$0[::-1]", listed)
        body = py_do(
            "options = $0\nif options: groups.append(($1, options, None))", listed, self.module.hold(move)
        )
        if optional:
            body += self.passing(py("options or $0", self._might_have_options(name, items, inner)))
        return *self.ask(self.site(inner, parameters, body, [move], text, node.at), values, scope), held

    def _might_have_options(self, name: Node, items: Node, scope: Scope) -> ast.expr:
        """As far as the other players know, if the choice is from a zone."""
        own_name, source, conditions = source_of(items)
        zone = self.formulas.check(source, scope)
        if zone.type.name != "zone" or zone.type.item is None:
            return constant(False)
        possible = Code(py("possibly_in(s, $0)", zone.tree), list_of(zone.type.item))
        loop, _, _ = self.compiler.queries.loop(own_name or name, possible, conditions, scope, items)
        return py("any($0 for $1 in $2)", both(loop.conditions), loop.symbol, possible.tree)

    def on_choose_one(self, node: Node, scope: Scope) -> list[Step]:
        optional, how_many, text, options, otherwise = node.parts
        times = 1 if how_many.kind == "ONE" else int(how_many.text[:4])
        scope = scope.in_loop(node, can_break=False) if times != 1 else scope.inner()
        taken = scope.keep(list_of(NUMBER), TAKEN)
        shown = [part for option in options.parts for part in option.parts[1:3]]
        parameters, values = scope.captured(text, *shown, also=frozenset([TAKEN]))
        inner = Scope.opening(self.module, scope.rule, parameters)
        moves, body = self._options(options.parts, inner)
        body += self.passing(load("groups")) if optional else []
        ask, answer = self.ask(self.site(inner, parameters, body, moves, text, node.at), values, scope)
        chain: list[Step] = []
        for index, option in reversed(list(enumerate(options.parts))):
            chain = [
                Branch(
                    py("$0[1] == $1", answer, constant(index)),
                    self.effects.block(option.parts[3], scope),
                    chain,
                )
            ]
        unanswered = self._unanswered(optional, otherwise, node, scope) + (
            [ast.Break()] if times != 1 else []
        )
        once: list[Step] = [
            ask,
            Branch(load(answer), [*py_do("$0 = (*$0, $1[1])", taken.symbol, answer), *chain], unanswered),
        ]
        if times == 1:
            return [*py_do("$0 = ()", taken.symbol), *once]
        rounds = scope.keep(list_of(NUMBER))
        start = py_do("$0 = ()\n$1 = range($2)", taken.symbol, rounds.symbol, constant(times))
        return [*start, Each(scope.keep(NUMBER), rounds, once)]

    def _options(self, options: Sequence[Node], inner: Scope) -> tuple[list[Move], list[ast.stmt]]:
        moves: list[Move] = []
        body: list[ast.stmt] = []
        for index, option in enumerate(options):
            name, says, condition, effect = option.parts
            if name.text in ("pass", *(move.name for move in moves)) or index > 50:
                raise name.mistake(
                    f"an option can't be called '{name.text}' here", "Give up to 50 options different names."
                )
            if says:
                self.formulas.check(says, inner)
            terms = [("require", name.text, condition)] if condition else []
            moves.append(Move(name.text, says=says, terms=terms, effect=effect, is_choice=True))
            allowed = self.formulas.expect(condition, inner, FLAG) if condition else constant(True)
            template = "if $0 not in $1 and $2: groups.append(($3, ($0,), None))"
            body += py_do(
                template, constant(index), inner.names[TAKEN].symbol, allowed, self.module.hold(moves[-1])
            )
        return moves, body

    def on_ask_else(self, node: Node, scope: Scope) -> list[Step]:
        asking, otherwise = node.parts
        return (self.on_offer if asking.kind == "offer" else self.on_do)(asking, scope, otherwise)

    def on_offer(self, node: Node, scope: Scope, otherwise: Node | None = None) -> list[Step]:
        name, parts = name_and_arguments(node.parts[0])
        menus = self.compiler.menus.declared
        if name.text not in menus:
            raise name.mistake(f"there is no menu '{name.written}'", suggestion(name.written, menus))
        menu, taken = menus[name.text], self.module.symbol()
        menu.is_used = True
        arguments = [scope.me, *self.effects.arguments(name, parts, menu.parameters, scope)]
        unanswered = self._unanswered("may_pass" in menu.entry.body, otherwise, node, scope)
        if not unanswered:
            return [Call([menu.routine], arguments)]
        return [Call([menu.routine], arguments, into=taken), Branch(py("not $0", taken), unanswered)]

    def on_do(self, node: Node, scope: Scope, otherwise: Node | None = None) -> list[Step]:
        optional, variant = node.parts
        actions = self.compiler.actions
        action = actions.named(variant.parts[0])
        needed = frozenset(name for name, _ in action.menu_parameters)
        for name, held in action.menu_parameters:
            if name not in scope.names or scope.names[name].code.type.name != held.name:
                message = f"'{action.entry.name}' needs {held} called '{name}', as its menu has"
                raise variant.mistake(message, f"Write 'let {name} = ...' before this line.")
        parameters, values = scope.captured(*variant.parts[2:], also=needed)
        inner = Scope.opening(self.module, scope.rule, parameters)
        move = actions.move(action, parameters, variant)
        body = actions.listing(move, inner) + (self.passing(load("groups")) if optional else [])
        ask, answer = self.ask(self.site(inner, parameters, body, [move], None, node.at), values, scope)
        run = Call([actions.routines[move]], [scope.me, *values, py("$0[1]", answer), constant(None)])
        return [ask, Branch(load(answer), [run], self._unanswered(optional, otherwise, node, scope))]
