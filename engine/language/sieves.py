"""Remember which pieces of a zone pass a test that only reads what is printed on them.

`row where it is gem` then costs one look-up for as long as the zone stays as it is.
"""

from __future__ import annotations

import ast
from collections.abc import Sequence
from functools import reduce

from .module import Module
from .trees import function, is_constant, py, py_do


def is_static(condition: ast.expr, variable: str, module: Module) -> bool:
    """Whether it reads nothing but the item and the compiler's tables."""
    names = (node.id for node in ast.walk(condition) if isinstance(node, ast.Name))
    return all(name == variable or module.is_constant(name) for name in names)


def conjuncts(conditions: Sequence[ast.expr]) -> list[ast.expr]:
    return [
        part
        for condition in conditions
        for part in (
            conjuncts(condition.values)
            if isinstance(condition, ast.BoolOp) and isinstance(condition.op, ast.And)
            else [condition]
        )
    ]


def sieved(items: ast.expr, variable: str, condition: ast.expr, module: Module) -> ast.expr:
    """`items` must give a tuple."""
    if is_constant(condition, True):
        return items
    body = py_do("return tuple([$0 for $0 in items if $1])", variable, condition)
    return py("$0[$1]", _remembered(body, module), items)


def one_of_each(
    zones: Sequence[ast.expr], variable: str, condition: ast.expr, twins: Sequence[int], module: Module
) -> ast.expr:
    """Of the pieces in these zones that pass, one of each design and owner in each zone."""
    body = py_do(
        "return tuple({$2[$0]: $0 for $0 in items if $1}.values())", variable, condition, module.hold(twins)
    )
    sieve = _remembered(body, module)
    each = [py("$0[s.contents[$1]]", sieve, zone) for zone in zones]
    return reduce(lambda first, second: py("$0 + $1", first, second), each)


def _remembered(body: list[ast.stmt], module: Module) -> str:
    rule = module.rule("a sieve")
    return module.define(rule, function(rule.symbol, ["items"], body, decorator=py("remembered"))).symbol
