"""Turn checked effects into Python functions that can stop at a question and be resumed from plain data.

A function that may stop takes its locals, then `at` and `answer`, as further parameters. When a call of
its returns PAUSED, it saves a frame with that call's number and returns PAUSED too. Called again with
that number as `at`, it skips to that call and takes `answer` as its result. One that never stops is plain.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from .module import Module, Rule
from .scope import Local, Scope
from .trees import constant, function, load, py, py_do, tuple_of
from .types import NONE, NUMBER, Type


@dataclass(eq=False)
class Routine:
    """An effect that is checked but not yet Python. With `forwards_to`, it is only another name for that."""

    rule: Rule
    scope: Scope = field(init=False)
    parameters: list[Local] = field(default_factory=list)
    locals: list[Local] = field(default_factory=list)
    body: list[Step] = field(default_factory=list)
    returns: Type | None = None
    replaces: tuple[str, Routine] | None = None
    forwards_to: Routine | None = None
    pauses: bool = False
    is_native: bool = False

    @property
    def final(self) -> Routine:
        return self.forwards_to.final if self.forwards_to else self

    @property
    def does_nothing(self) -> bool:
        return not (self.final.body or self.final.is_native)


@dataclass
class Call:
    """Of one routine; or of `callee`, which is worked out in play and is one of `targets`.

    A question that an `incidental` call asks isn't counted as the caller's own.
    """

    targets: Sequence[Routine]
    arguments: list[ast.expr]
    callee: ast.expr | None = None
    into: str | None = None
    guard: ast.expr | None = None
    incidental: bool = False
    place: ast.stmt | None = None


@dataclass
class Branch:
    condition: ast.expr
    then: list[Step]
    otherwise: list[Step] = field(default_factory=list)


@dataclass
class Repeat:
    condition: ast.expr
    body: list[Step]


@dataclass
class Each:
    """`items` is a local that holds the list."""

    variable: Local
    items: Local
    body: list[Step]


Step: TypeAlias = ast.stmt | Call | Branch | Repeat | Each


def calls_in(steps: Sequence[Step]) -> Iterator[Call]:
    for step in steps:
        if isinstance(step, Call):
            yield step
        elif isinstance(step, Branch):
            yield from calls_in([*step.then, *step.otherwise])
        elif isinstance(step, Repeat | Each):
            yield from calls_in(step.body)


def define_all(routines: Sequence[Routine], module: Module) -> None:
    _spread_pausing(routines)
    for routine in routines:
        if routine.forwards_to is None:
            lowering = _Lowering(routine, module)
            module.define(routine.rule, lowering.definition())
            if lowering.points:
                module.define(lowering.resumer, lowering.resumption())
    for routine in routines:
        routine.body = []  # syntax trees take far more memory than the functions made from them


def _spread_pausing(routines: Sequence[Routine]) -> None:
    """Whatever calls something that can pause, or ask, can do so too."""
    callers: dict[Routine, list[tuple[Routine, bool]]] = {}
    for routine in routines:
        for call in calls_in(routine.body):
            for target in call.targets:
                callers.setdefault(target.final, []).append((routine, call.incidental))
    changed = [routine for routine in callers if routine.pauses]
    while changed:
        callee = changed.pop()
        for caller, incidental in callers.get(callee, ()):
            asks = caller.rule.asks or (callee.rule.asks and not incidental)
            if not caller.pauses or asks != caller.rule.asks:
                caller.pauses, caller.rule.asks = True, asks
                changed.append(caller)


class _Lowering:
    def __init__(self, routine: Routine, module: Module) -> None:
        self.routine, self.module = routine, module
        self.points = 0
        self.resumer = module.rule(routine.rule.name)
        # Filled in last, since lowering a loop adds a local.
        self.saved = ast.Tuple([], ast.Load())

    def definition(self) -> ast.stmt:
        routine = self.routine
        body = self.block(routine.body, is_last=routine.returns is None)
        kept = routine.parameters + (routine.locals if self.points else [])
        self.module.grow(self.points * (1 + len(kept) // 4))
        self.saved.elts += [load(local.symbol) for local in kept]
        self.resumer.types = tuple(local.type or NONE for local in kept)
        symbols = ["s", *(local.symbol for local in kept), *(("at", "answer") if self.points else ())]
        return function(
            routine.rule.symbol, symbols, body, defaults=len(symbols) - 1 - len(routine.parameters)
        )

    def resumption(self) -> ast.stmt:
        """Spreads a frame's locals, which Python does much more slowly when it isn't told how many."""
        saved = [py("saved[$0]", constant(index)) for index in range(len(self.saved.elts))]
        body = py_do("return $0(s, $1, at, answer)", self.routine.rule.symbol, saved)
        return function(self.resumer.symbol, ["s", "saved", "at", "answer"], body)

    def block(self, steps: Sequence[Step], is_last: bool) -> list[ast.stmt]:
        """While resuming, skip each step that comes before the one that holds the point `at`."""
        steps = [step for step in steps if not (isinstance(step, Call) and self.is_idle(step))]
        lowered, ends = [], []
        for index, step in enumerate(steps):
            before = self.points
            lowered.append(self.step(step, is_last and index == len(steps) - 1))
            ends.append(self.points if self.points > before else 0)
        statements: list[ast.stmt] = []
        skippable: list[ast.stmt] = []
        for code, end in zip(lowered, ends, strict=True):
            if not end:
                skippable += code
                continue
            statements += py_do("if not at: $0", skippable) if skippable else []
            statements += (
                code if end == max(ends) else py_do("if not at or at <= $0: $1", constant(end), code)
            )
            skippable = []
        return statements + skippable

    def is_idle(self, call: Call) -> bool:
        return call.into is None and all(target.does_nothing for target in call.targets)

    def step(self, step: Step, is_last: bool) -> list[ast.stmt]:
        match step:
            case Call():
                return self.call(step, is_last)
            case Branch():
                return self.branch(step, is_last)
            case Repeat():
                before, body = self.points, self.block(step.body, False)
                condition = py("at or $0", step.condition) if self.points > before else step.condition
                return py_do("while $0: $1", condition, body)
            case Each():
                return self.each(step)
        return [step]

    def call(self, call: Call, is_last: bool) -> list[ast.stmt]:
        callee = call.callee or load(call.targets[0].final.rule.symbol)
        tree = py("$0(s, $1)", callee, call.arguments)
        if call.place is not None:
            ast.copy_location(tree, call.place)
        tree = py("$0 if $1 else None", tree, call.guard) if call.guard else tree
        if not any(target.final.pauses for target in call.targets):
            return py_do("$0 = $1", call.into, tree) if call.into else py_do("$0", tree)
        if is_last and call.into is None:
            return py_do("return $0", tree)  # nothing is left to resume
        self.points += 1
        frame = tuple_of([self.module.hold(self.resumer), constant(self.points), self.saved])
        template = "if at: at = None\nelif (answer := $0) is PAUSED:\n  s.frames.append($1)\n  return PAUSED"
        return py_do(template, tree, frame) + (py_do("$0 = answer", call.into) if call.into else [])

    def branch(self, branch: Branch, is_last: bool) -> list[ast.stmt]:
        if isinstance(branch.condition, ast.Constant):
            return self.block(branch.then if branch.condition.value else branch.otherwise, is_last)
        before = self.points
        then, middle = self.block(branch.then, is_last), self.points
        otherwise = self.block(branch.otherwise, is_last)
        condition = branch.condition
        if self.points > before:
            condition = py("at <= $0 if at else $1", constant(middle), condition)
        if not otherwise:
            return py_do("if $0: $1", condition, then) if then else []
        return py_do("if $0: $1\nelse: $2", condition, then, otherwise)

    def each(self, loop: Each) -> list[ast.stmt]:
        before, body = self.points, self.block(loop.body, False)
        variable, items = loop.variable.symbol, loop.items.symbol
        if self.points == before:
            return py_do("for $0 in $1: $2", variable, items, body)
        self.routine.locals.append(done := Local(self.module.symbol(), NUMBER))
        template = (
            "if not at: $2 = 0\nwhile at or $2 < len($1):\n  if not at:\n    $0 = $1[$2]\n    $2 += 1\n  $3"
        )
        return py_do(template, variable, items, done.symbol, body)
