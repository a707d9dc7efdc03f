"""Compile `once`, `whenever` and `grant`, which leave something waiting in the state."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from .machine import SETTLE
from .resumable import Call, Routine, Step
from .scope import Scope
from .sites import Lasting, Watch
from .syntax import Node
from .trees import function, load, py, py_do, tuple_of
from .types import FLAG, Parameters

if TYPE_CHECKING:
    from .compiler import Compiler


class Activations:
    def __init__(self, compiler: Compiler) -> None:
        self.compiler, self.module = compiler, compiler.module
        self.sites: list[Lasting] = []
        self.watches: list[Watch] = []
        # It does nothing, and calls of it are dropped, until some rule waits for a condition.
        self.settling = Routine(SETTLE, pauses=True)
        self._anything_waits = ast.BoolOp(ast.Or(), [py("s.activations"), ast.Constant(False)])

    def settle(self) -> Call:
        callee = self.module.hold(SETTLE.function)
        return Call([self.settling], [], callee, guard=self._anything_waits, incidental=True)

    def watch(self, watch: Watch) -> None:
        self.watches.append(watch)
        self.settling.is_native = True
        self._anything_waits.values[1] = ast.Constant(True)

    def _site(self, scope: Scope, parameters: Parameters, until: Node | None) -> Lasting:
        hook = self.compiler.hooks.named(until.text, until.at) if until else None
        if hook:
            hook.ends_activations = True
        self.sites.append(Lasting(scope.rule, parameters, hook.key if hook else None))
        return self.sites[-1]

    def _activate(self, site: Lasting, values: list[ast.expr], scope: Scope) -> list[Step]:
        return [*py_do("s.activate(($0, $1, $2))", self.module.hold(site), scope.me, tuple_of(values))]

    def on_once(self, node: Node, scope: Scope) -> list[Step]:
        condition, until, block = node.parts
        parameters, values = scope.captured(condition, block)
        site, routine = self._site(scope, parameters, until), self.compiler.routine(scope.rule, parameters)
        self.compiler.effects.fill(routine, block)
        site.effect = routine.rule
        site.condition = self.compiler.formula_rule(self.module.rule(scope.rule), condition, parameters, FLAG)
        self.settling.is_native = True
        return [*self._activate(site, values, scope), self.settle()]

    def on_whenever(self, node: Node, scope: Scope) -> list[Step]:
        event, until, block = node.parts
        hook = self.compiler.hooks.named(event.text, event.at)
        outer = scope.inner()
        for name, _ in hook.parameters:
            outer.names.pop(name, None)
        parameters, values = outer.captured(block)
        site = self._site(scope, parameters, until)
        routine = self.compiler.routine(scope.rule, parameters + hook.parameters)
        self.compiler.effects.fill(routine, block)
        site.effect, site.event = routine.rule, hook.key
        hook.listeners.append(routine)
        return self._activate(site, values, scope)

    def on_grant(self, node: Node, scope: Scope) -> list[Step]:
        variant, until = node.parts
        actions = self.compiler.actions
        action = actions.named(variant.parts[0])
        if not action.menus:
            raise variant.mistake(f"'{action.entry.name}' is in no menu", "Give it a 'menu', or write 'do'.")
        parameters, values = scope.captured(*variant.parts[2:])
        site = self._site(scope, parameters, until)
        site.menus, site.is_plain = frozenset(action.menus), action.entry.body.get("granted", False)
        site.move = actions.move(action, action.menu_parameters, variant, granted=parameters)
        inner = Scope.opening(self.module, scope.rule, action.menu_parameters)
        symbols = [*inner.symbols, "grant"]
        listing = actions.unpack_grant(parameters, "grant", inner) + actions.listing(
            site.move, inner, load("grant")
        )
        site.options = self.module.rule(scope.rule)
        body = py_do("groups = []\n$0\nreturn groups", listing)
        self.module.define(site.options, function(site.options.symbol, symbols, body))
        return self._activate(site, values, scope)
