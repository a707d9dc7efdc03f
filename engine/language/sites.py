"""What the compiler records about the places where a rule asks, waits or scores."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from ..problems import Position
from .module import Rule
from .syntax import Node
from .types import Parameters, Type


@dataclass(frozen=True, eq=False)
class Quote:
    """Text with slots. In play, its value is `(quote, what fills them)`."""

    template: str
    slots: Parameters


@dataclass(eq=False)
class Move:
    """One sort of option: an action, perhaps varied; what a `choose` picks; an option of `choose one`.

    Its `terms` are the action's choices, lets and conditions, in the order in which they are worked out.
    """

    name: str
    choices: Parameters = ()
    says: Node | None = None
    terms: Sequence[tuple[str, str, Node]] = ()
    cost: Sequence[tuple[str, Node]] = ()
    effect: Node | None = None
    run: Rule = field(default_factory=lambda: Rule(""))
    again: bool | None = None
    passes: bool = False
    is_choice: bool = False

    def unpacked(self, chosen: Any) -> Sequence[Any]:
        """A single choice is stored bare, so that its list needn't be copied."""
        return (chosen,) if len(self.choices) == 1 else chosen or ()


@dataclass(frozen=True, eq=False)
class Asking:
    """A place that asks. `options(machine, me, *scope)` lists its groups, or none if it needn't ask."""

    rule: str
    scope: Parameters
    options: Rule
    moves: Sequence[Move]
    text: Node | None
    at: Position


@dataclass(eq=False)
class Lasting:
    """A `once`, `whenever` or `grant`. It ends `until` an event, or with the turn.

    A grant `is_plain` if its action is only ever granted, so that players needn't be told who gave it.
    """

    rule: str
    scope: Parameters
    until: str | None
    effect: Rule | None = None
    condition: Rule | None = None
    event: str | None = None
    menus: frozenset[str] = frozenset()
    options: Rule | None = None
    move: Move | None = None
    is_plain: bool = False


@dataclass(frozen=True, eq=False)
class Watch:
    """A trigger with only a `when`. `holders` lists the pieces that it fires for, or `[None]`."""

    holders: Rule
    effect: Rule


@dataclass(frozen=True, eq=False)
class Scoring:
    rule: str
    scope: Parameters
    amount: Node
    reason: Node | None


Activation: TypeAlias = tuple[Lasting, int, tuple[Any, ...]]  # with its `me`, and its scope's values
Group: TypeAlias = tuple[Move, Sequence[Any], Activation | None]  # a move, what it can choose, its grant
Answer: TypeAlias = tuple[Move, Any, Activation | None]
Question: TypeAlias = tuple[Asking, int, tuple[Any, ...], list[Group]]  # with its player and scope's values
Frame: TypeAlias = tuple[Rule, int, tuple[Any, ...]]  # with the point to resume at, and its locals
Known: TypeAlias = dict[str, tuple[Type, Any]]  # names with their values, for working out text on request


def known(scope: Parameters, values: Sequence[Any]) -> Known:
    return {name: (held, value) for (name, held), value in zip(scope, values, strict=True)}
