"""Build Python syntax trees from the compiler's own templates. Authors' text only ever becomes a constant."""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, TypeAlias

# An expression; a name that the compiler made; or statements, or arguments, to splice in.
Filling: TypeAlias = ast.expr | str | Sequence[ast.stmt] | Sequence[ast.expr]
Builder: TypeAlias = Callable[[Sequence[Any]], Any]

HOLES = {f"_{index}": index for index in range(10)}
LEAVES = (ast.expr_context, ast.operator, ast.cmpop, ast.boolop, ast.unaryop)
NOWHERE = {"lineno": 0, "end_lineno": 0, "col_offset": 0, "end_col_offset": 0}


def py(template: str, *fillings: Filling) -> ast.expr:
    """The expression `template`, with `$0`, `$1`... filled in."""
    built: ast.expr = _template(template, "eval")(fillings)
    return built


def py_do(template: str, *fillings: Filling) -> list[ast.stmt]:
    built: list[ast.stmt] = _template(template, "exec")(fillings)
    return built


def constant(value: int | str | None) -> ast.expr:
    return ast.Constant(str(value) if isinstance(value, str) else value)


def load(symbol: str) -> ast.expr:
    return ast.Name(symbol, ast.Load())


def plus(number: int, tree: ast.expr) -> ast.expr:
    """For an index, where `none` fails with or without the sum."""
    return tree if number == 0 and isinstance(tree, ast.Name) else py("$0 + $1", constant(number), tree)


def tuple_of(items: Sequence[ast.expr]) -> ast.expr:
    return ast.Tuple(list(items), ast.Load())


def unpack(symbols: Sequence[str], value: ast.expr) -> list[ast.stmt]:
    targets: list[ast.expr] = [ast.Name(symbol, ast.Store()) for symbol in symbols]
    return [ast.Assign([ast.Tuple(targets, ast.Store())], value)] if symbols else []


def function(
    symbol: str,
    parameters: Sequence[str],
    body: list[ast.stmt],
    defaults: int = 0,
    decorator: ast.expr | None = None,
) -> ast.stmt:
    """The last `defaults` parameters default to None."""
    definition: Any = py_do("def f(): $0", body)[0]
    definition.name = symbol
    definition.args.args = [ast.arg(name) for name in parameters]
    definition.args.defaults = [constant(None)] * defaults
    definition.decorator_list = [decorator] if decorator else []
    built: ast.stmt = definition
    return built


def is_constant(tree: ast.expr, value: object) -> bool:
    return isinstance(tree, ast.Constant) and tree.value is value


def is_simple(tree: ast.expr) -> bool:
    """Whether it costs nothing to work out twice."""
    return isinstance(tree, ast.Name | ast.Constant)


def builder(tree: Any, holes: Mapping[str, int]) -> Builder:
    """A function that makes copies of `tree`, with the names in `holes` replaced by its arguments."""
    if isinstance(tree, list):
        return _list_builder(tree, holes)
    if isinstance(tree, ast.Name) and tree.id in holes:
        index, context = holes[tree.id], tree.ctx
        return lambda parts: ast.Name(parts[index], context) if type(parts[index]) is str else parts[index]
    if isinstance(tree, ast.arg) and tree.arg in holes:
        return lambda parts: ast.arg(parts[holes[tree.arg]])
    if not isinstance(tree, ast.AST) or isinstance(tree, LEAVES):
        return lambda _: tree
    node_type = type(tree)
    fields = [builder(getattr(tree, name, None), holes) for name in tree._fields]
    if line := getattr(tree, "lineno", 0):
        place = NOWHERE | {"lineno": line, "end_lineno": line}
        return lambda parts: node_type(*[field(parts) for field in fields], **place)
    return lambda parts: node_type(*[field(parts) for field in fields])


def _list_builder(trees: list[Any], holes: Mapping[str, int]) -> Builder:
    statements = any(isinstance(tree, ast.stmt) for tree in trees)
    items = [builder(tree.value if _is_lone_hole(tree, holes) else tree, holes) for tree in trees]

    def build(parts: Sequence[Any]) -> list[Any]:
        built: list[Any] = []
        for item in items:
            made = item(parts)
            if isinstance(made, list | tuple):
                built += made
            else:
                built.append(ast.Expr(made) if statements and isinstance(made, ast.expr) else made)
        return built if built or not statements else [ast.Pass()]

    return build


def _is_lone_hole(tree: Any, holes: Mapping[str, int]) -> bool:
    return isinstance(tree, ast.Expr) and isinstance(tree.value, ast.Name) and tree.value.id in holes


@cache
def _template(template: str, mode: str) -> Builder:
    parsed: Any = ast.parse(template.replace("$", "_"), mode=mode)
    for node in ast.walk(parsed):
        for attribute in NOWHERE:
            vars(node).pop(attribute, None)
    return builder(parsed.body, HOLES)
