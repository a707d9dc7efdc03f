"""Turn whatever stops a rule in play into a fault that points into the YAML."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ..language.compiler import Compiler
from ..problems import Problem, RuleFault, Trouble

# Types are checked at load, so in play these all come from a `none` where something was needed.
FROM_NONE = (TypeError, AttributeError, LookupError, ValueError, AssertionError)
FAILURES = (Trouble, ArithmeticError, RecursionError, *FROM_NONE)


def fault(error: Exception, compiler: Compiler) -> RuleFault:
    trail = compiler.module.trail(error.__traceback__)
    rule, at = trail[0] if trail else (compiler.rulebook.packs[-1].id, compiler.rulebook.packs[-1].header.at)
    callers = [name for name in dict.fromkeys(name for name, _ in trail) if name != rule]
    hint = f"It was reached from: {', '.join(callers[:6])}." if callers else ""
    if isinstance(error, Trouble):
        cause = str(error)
    elif isinstance(error, RecursionError):
        cause = "rules set each other off without end"
    elif isinstance(error, ZeroDivisionError):
        cause = "it divides by 0"
    else:
        cause, hint = "it uses something that is none", f"Test it first, with 'is not none'. {hint}".strip()
    return RuleFault(Problem(f"the rule '{rule}' failed: {cause}", at, hint))


@contextmanager
def faults_explained(compiler: Compiler) -> Iterator[None]:
    try:
        yield
    except FAILURES as error:
        if isinstance(error, FROM_NONE) and not compiler.module.trail(error.__traceback__):
            raise  # no rule was running, so this is the engine's own fault
        raise fault(error, compiler) from None
