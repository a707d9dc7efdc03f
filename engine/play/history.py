"""A game so far, as its first position and the index of each option taken. All else is replayed from these."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from ..language.machine import Machine
from ..language.sites import Answer, Question

Forcing: TypeAlias = tuple[int, tuple[str, ...]]  # a zone or the die, and its next outcomes
Pick: TypeAlias = int | tuple[int, tuple[Forcing, ...]]  # with what was forced just before it


def answers_of(question: Question) -> Iterator[Answer]:
    return ((move, chosen, grant) for move, values, grant in question[3] for chosen in values)


def answer_at(question: Question, index: int) -> Answer:
    for move, values, grant in question[3]:
        if index < len(values):
            return move, values[index], grant
        index -= len(values)
    raise IndexError("there is no such action")


def take(machine: Machine, pick: Pick) -> None:
    assert machine.question is not None
    index, forcings = (pick, ()) if isinstance(pick, int) else pick
    for source, outcomes in forcings:
        machine.force(source, outcomes)
    answer = answer_at(machine.question, index)
    machine.resume(None if answer[0].passes else answer)


def begin(machine: Machine) -> None:
    """Run up to the first question, unless one is open already."""
    if machine.question is None:
        machine.resume(None)


class History:
    """`picks` only ever grows, so an action can find its own moment again. `earlier` moves led to `origin`."""

    __slots__ = ("_checkpoint", "earlier", "origin", "picks")

    def __init__(self, origin: Machine, earlier: int = 0) -> None:
        self.origin, self.earlier = origin, earlier
        self.picks: list[Pick] = []
        self._checkpoint: tuple[int, Machine] | None = None

    def prefix(self, count: int) -> History:
        twin = History(self.origin, self.earlier)
        twin.picks = self.picks[:count]
        if self._checkpoint and self._checkpoint[0] <= count:
            twin._checkpoint = self._checkpoint
        return twin

    def replayed(self, count: int) -> Machine:
        done, start = (
            self._checkpoint if self._checkpoint and self._checkpoint[0] <= count else (0, self.origin)
        )
        machine = start.copy()
        begin(machine)
        for pick in self.picks[done:count]:
            take(machine, pick)
        self._checkpoint = count, machine.copy()
        return machine
