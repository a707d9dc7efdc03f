"""Check an effect's statements, and turn them into the steps of a routine."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..problems import ContentError, suggestion
from .builtins import BUILTIN_EFFECTS
from .resumable import Branch, Call, Each, Repeat, Routine, Step, calls_in
from .scope import Code, Local, Scope
from .sites import Scoring
from .syntax import Node
from .trees import constant, load, py, py_do, tuple_of
from .types import EFFECT, FLAG, NONE, NUMBER, PIECE, PLACE, PLAYER, TEXT, Parameters, Type, common, list_of
from .vocabulary import check_name

if TYPE_CHECKING:
    from .compiler import Compiler

PARTS_OF_A_STATEMENT = 8
ONE_STEP = "s.fuel -= 1\nif s.fuel < 0: s.refuel()"


class Effects:
    """Each kind of statement has a method of its name, here or in `Questions` or `Activations`."""

    def __init__(self, compiler: Compiler) -> None:
        self.compiler, self.module, self.formulas = compiler, compiler.module, compiler.formulas

    def fill(self, routine: Routine, node: Node, first: Sequence[ast.stmt] = ()) -> None:
        steps = self.block(node, routine.scope)
        # Only a rule that calls others can multiply the work, so only that is counted.
        counted = py_do(ONE_STEP) if any(calls_in(steps)) else []
        routine.body += [
            *first,
            *(self.module.placed(each, node, routine.rule.name) for each in counted),
            *steps,
        ]
        if routine.returns is not None:
            routine.body += self.failure("it ended without returning anything", node, routine.scope)

    def failure(self, message: str, node: Node, scope: Scope) -> list[Step]:
        return [self.module.placed(py_do("fail($0)", constant(message))[0], node, scope.rule)]

    def block(self, node: Node | None, scope: Scope) -> list[Step]:
        steps: list[Step] = []
        scope = scope.inner()
        for statement in node.parts if node else ():
            with self.compiler.problems.gathered():
                steps += self.statement(statement, scope)
        return steps

    def statement(self, node: Node, scope: Scope) -> list[Step]:
        self.module.grow(PARTS_OF_A_STATEMENT)
        parts = (self, self.compiler.questions, self.compiler.activations)
        method = next(getattr(part, f"on_{node.kind}") for part in parts if hasattr(part, f"on_{node.kind}"))
        steps: list[Step] = method(node, scope)
        for step in steps:
            if isinstance(step, ast.stmt):
                self.module.placed(step, node, scope.rule)
            elif isinstance(step, Call):
                step.place = self.module.placed(ast.Pass(), node, scope.rule)
        return steps

    def on_block(self, node: Node, scope: Scope) -> list[Step]:
        return self.block(node, scope)

    def on_pass(self, node: Node, scope: Scope) -> list[Step]:
        return []

    def on_let(self, node: Node, scope: Scope) -> list[Step]:
        name, definition = node.parts
        try:
            check_name(name.text, name.source.at)
            steps, value = self.result_of(definition, scope)
        except ContentError:
            scope.keep(None, name.text)
            raise
        local = scope.keep(value.type, name.text)
        local.assignable = True
        return [
            *steps,
            *py_do("$0 = $1", local.symbol, py("whole($0)", value.tree) if _is_sum(value) else value.tree),
        ]

    def on_assign(self, node: Node, scope: Scope) -> list[Step]:
        target, operator, definition = node.parts
        steps, value = self.result_of(definition, scope)
        if target.kind == "NAME" and target.text in scope.names:
            return [*steps, *self._assign_local(node, scope.names[target.text], value)]
        members, name = self.compiler.members, target if target.kind == "NAME" else target.parts[-1]
        counter, key = self.compiler.vocabulary.counters.get(name.text), None
        if counter and target.kind == "member":
            key = members.key(counter, self.formulas.check(target.parts[0], scope))
        elif counter and target.kind == "NAME" and counter.per is None:
            key = constant(counter.slot)
        if counter is None or key is None:
            if target.kind != "NAME" or self.compiler.calls.is_known(name.text, scope) or counter:
                self.formulas.check(target, scope)
            hints = {"score": "Write 'score 3', so that the points are explained.", "place": "Use 'move'."}
            known = suggestion(name.text, [*self.compiler.vocabulary.counters, *scope.names])
            hint = hints.get(name.text, f"Only counters and names from 'let' can be. {known}")
            raise target.mistake(f"'{target.written}' can't be changed", hint)
        if operator.text != "=":
            steps, key = [*steps, *py_do("key = $0", key)], load("key")
            value = self.formulas.combined(
                members.read(counter, key), operator.text[0], value, target, definition
            )
        return [*steps, *members.write(counter, key, value.expect(counter.type, definition))]

    def _assign_local(self, node: Node, local: Local, value: Code) -> list[ast.stmt]:
        target, operator, definition = node.parts
        old = local.code
        if not local.assignable:
            raise target.mistake(
                f"'{target.text}' can't be changed here", "Make a new name for it with 'let'."
            )
        if operator.text != "=":
            value = self.formulas.combined(old, operator.text[0], value, target, definition)
        # `let x = none` and `let xs = []` learn their type from what they are given later.
        wider = common(old.type, value.type)
        local.type = wider if wider and (wider.name == old.type.name or old.type == NONE) else old.type
        tree = value.expect(local.type, definition)
        return py_do("$0 = $1", local.symbol, py("whole($0)", tree) if _is_sum(value) else tree)

    def result_of(self, node: Node, scope: Scope) -> tuple[list[Step], Code]:
        """A formula, or a call of something that does things and gives a result."""
        into = self.module.symbol()
        if (called := self._call(node, scope, into)) is None:
            return [], self.formulas.check(node, scope)
        steps, held = called
        if held is None:
            raise node.mistake(f"'{node.written}' gives nothing back", "Put it on a line of its own.")
        return steps, Code(load(into), held)

    def on_run(self, node: Node, scope: Scope) -> list[Step]:
        if called := self._call(node.parts[0], scope, None):
            return called[0]
        raise self._not_runnable(node.parts[0])

    def _not_runnable(self, call: Node) -> ContentError:
        hooks = self.compiler.hooks
        where_named = {"call": -2, "method": -2, "member": -1}
        name = call.parts[where_named[call.kind]] if call.kind in where_named else call
        if name.text in (*hooks.callable, *self.compiler.members.effects) and call.kind in ("NAME", "member"):
            return call.mistake(f"'{name.text}' isn't run without brackets", f"Write '{call.written}()'.")
        if name.text in self.compiler.rulebook["events"]:
            return call.mistake(f"'{name.text}' is an event", f"Write 'emit {call.written}'.")
        if name.text in self.compiler.rulebook["actions"]:
            return call.mistake(f"'{name.text}' is an action", f"Write 'do {name.text}'.")
        if name.text in self.compiler.values.declared or name.kind != "NAME":
            return call.mistake(
                f"'{call.written}' works something out, but does nothing", "Use it in 'score', 'let' or 'if'."
            )
        return name.mistake(
            f"there is no procedure '{name.text}'", suggestion(name.text, [*hooks.callable, *BUILTIN_EFFECTS])
        )

    def _call(self, node: Node, scope: Scope, into: str | None) -> tuple[list[Step], Type | None] | None:
        if node.kind not in ("call", "method"):
            return None
        name, parts = node.parts[-2], [*node.parts[:-2], *node.parts[-1].parts]
        if node.kind == "method" and len(parts) == 1:
            piece = self.formulas.check(parts[0], scope)
            if (printed := self.compiler.members.attribute(piece.type, name.text)) and printed.type == EFFECT:
                callee = py("$0[piece].function", self.module.hold(self.compiler.members.tables[id(printed)]))
                call = Call(
                    self.compiler.members.effects.get(name.text, []), [scope.me, load("piece")], callee
                )
                return [*py_do("piece = $0", piece.tree), call], None
        if into and name.text in self.compiler.values.declared:
            return None
        if hook := self.compiler.hooks.callable.get(name.text):
            assert scope.routine is not None
            replaced = scope.routine.replaces
            target = replaced[1] if replaced and replaced[0] == name.text else hook.entrance
            return [
                Call([target], [scope.me, *self.arguments(name, parts, hook.parameters, scope)], into=into)
            ], hook.returns
        if name.text not in BUILTIN_EFFECTS:
            return None
        code = self.compiler.calls.builtin(
            name.text, [self.formulas.check(part, scope) for part in parts], scope, BUILTIN_EFFECTS
        )
        if code is None:
            forms = " or ".join(each.signature for each in BUILTIN_EFFECTS[name.text])
            raise name.mistake(f"'{name.text}' can't be used with these", f"It is written {forms}.")
        statements = py_do("$0 = $1", into, code.tree) if into else py_do("$0", code.tree)
        return [*statements], None if code.type == NONE else code.type

    def arguments(
        self, name: Node, parts: Sequence[Node], parameters: Parameters, scope: Scope
    ) -> list[ast.expr]:
        if len(parts) != len(parameters):
            wanted = ", ".join(parameter for parameter, _ in parameters)
            message = f"'{name.text}' takes {len(parameters)} thing(s), but is given {len(parts)}"
            raise name.mistake(message, f"It is written {name.text}({wanted}).")
        return [
            self.formulas.expect(part, scope, held) for part, (_, held) in zip(parts, parameters, strict=True)
        ]

    def on_emit(self, node: Node, scope: Scope) -> list[Step]:
        name, parts = name_and_arguments(node.parts[0])
        events = self.compiler.hooks.events
        if name.text not in events:
            raise name.mistake(f"there is no event '{name.written}'", suggestion(name.written, events))
        events[name.text].is_used = True
        arguments = self.arguments(name, parts, events[name.text].parameters, scope)
        return [Call([events[name.text].entrance], [scope.me, *arguments])]

    def on_move(self, node: Node, scope: Scope) -> list[Step]:
        moved, whither, destination = node.parts
        pieces, place = self.formulas.check(moved, scope), self.formulas.check(destination, scope)
        if pieces.word is not None and pieces.type.name == "word":
            raise moved.mistake(
                f"which '{pieces.word}'?", f"Write 'the {pieces.word}' or 'spare({pieces.word})'."
            )
        wanted = place.type.item if place.type.name == "zone" and place.type.item else PIECE
        layer = {"TO": 0, "ON_TOP_OF": 1, "UNDER": -1}[whither.kind]
        to = place.expect(PLACE, destination)
        if pieces.type.item:
            return [
                *py_do(
                    "s.move_all(spend(s, $0), $1, $2)",
                    pieces.expect(list_of(wanted), moved),
                    to,
                    constant(layer),
                )
            ]
        template = "s.move_all(($0,), $1, $2)" if layer else "s.move($0, $1)"
        return [*py_do(template, pieces.expect(wanted, moved), to, constant(layer))]

    def on_score(self, node: Node, scope: Scope) -> list[Step]:
        amount, receivers, reason = node.parts
        points = self.formulas.expect(amount, scope, NUMBER)
        players = self._players(receivers, scope) if receivers else tuple_of([scope.me])
        if reason:
            self.formulas.check(reason, scope)
        parameters, values = scope.captured(amount, reason)
        site = self.module.hold(Scoring(scope.rule, parameters, amount, reason))
        return [*py_do("s.award($0, $1, $2, $3, $4)", points, players, site, scope.me, tuple_of(values))]

    def _players(self, node: Node, scope: Scope) -> ast.expr:
        code = self.formulas.check(node, scope)
        return (
            code.expect(list_of(PLAYER), node)
            if code.type.item
            else py("(seat(s, $0),)", code.expect(PLAYER, node))
        )

    def on_say(self, node: Node, scope: Scope) -> list[Step]:
        return [*py_do("s.say($0, $1)", scope.me, self.formulas.expect(node.parts[0], scope, TEXT))]

    def on_return(self, node: Node, scope: Scope) -> list[Step]:
        assert scope.routine is not None
        wanted, result = scope.routine.returns, node.parts[0]
        if (wanted is None) != (result is None):
            hint = "Give the procedure 'returns:' and a type." if result else f"It must return {wanted}."
            raise node.mistake("this rule returns nothing" if result else "return what?", hint)
        if wanted is None:
            return [*py_do("return")]
        steps, value = self.result_of(result, scope)
        return [*steps, *py_do("return $0", value.expect(wanted, result))]

    def on_break(self, node: Node, scope: Scope) -> list[Step]:
        if not scope.can_break:
            raise node.mistake("there is no loop here to leave", "To leave the rule, write 'return'.")
        return [ast.Break()]

    def on_end_game(self, node: Node, scope: Scope) -> list[Step]:
        return [Call([self.compiler.ending], [], self.compiler.native("end_game"))]

    def on_if(self, node: Node, scope: Scope) -> list[Step]:
        condition, then, otherwise = node.parts
        branches = self.block(then, scope), self.block(otherwise, scope)
        return [Branch(self.formulas.expect(condition, scope, FLAG), *branches)]

    def on_while(self, node: Node, scope: Scope) -> list[Step]:
        body = self.block(node.parts[1], scope.in_loop(node, can_break=True))
        counted = [self.module.placed(each, node, scope.rule) for each in py_do(ONE_STEP)]
        return [Repeat(self.formulas.expect(node.parts[0], scope, FLAG), [*counted, *body])]

    def on_for(self, node: Node, scope: Scope) -> list[Step]:
        name, items, body = node.parts
        return self.loop(
            name.text, self.compiler.queries.listed(items, scope, name), body, scope.in_loop(node, True)
        )

    def on_repeat(self, node: Node, scope: Scope) -> list[Step]:
        times = Code(
            py("span(s, 1, $0)", self.formulas.expect(node.parts[0], scope, NUMBER)), list_of(NUMBER)
        )
        return self.loop(None, times, node.parts[1], scope.in_loop(node, can_break=True))

    def loop(self, name: str | None, items: Code, body: Node, inner: Scope) -> list[Step]:
        held, variable = inner.keep(items.type), inner.keep(items.type.item, name)
        return [
            *py_do("$0 = spend(s, $1)", held.symbol, items.tree),
            Each(variable, held, self.block(body, inner)),
        ]

    def on_as(self, node: Node, scope: Scope) -> list[Step]:
        who, body = node.parts
        code = self.formulas.check(who, scope)
        if code.type.item:
            return self.loop(
                "me",
                Code(code.expect(list_of(PLAYER), who), list_of(PLAYER)),
                body,
                scope.in_loop(node, True),
            )
        inner = scope.inner()
        me = inner.keep(PLAYER, "me")
        return [*py_do("$0 = $1 + 0", me.symbol, code.expect(PLAYER, who)), *self.block(body, inner)]

    def on_turn(self, node: Node, scope: Scope) -> list[Step]:
        player, inner = self.formulas.expect(node.parts[0], scope, PLAYER), scope.inner()
        begin = py_do("$0 = $1\ns.begin_turn($0)", inner.keep(PLAYER, "me").symbol, player)
        return [
            *begin,
            *self.block(node.parts[1], inner),
            self.compiler.activations.settle(),
            *py_do("s.end_turn()"),
        ]


def name_and_arguments(node: Node) -> tuple[Node, Sequence[Node]]:
    return (node.parts[0], node.parts[1].parts) if node.kind == "call" else (node, ())


def _is_sum(value: Code) -> bool:
    """Only a sum that is stored can double again and again, so only that needs its size checked."""
    return value.type == NUMBER and isinstance(value.tree, ast.BinOp)
