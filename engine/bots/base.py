"""What all bots share: a seeded generator, and the only door to the real state."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random
from typing import TypeAlias

from ..play.actions import Action
from ..play.state import State
from ..problems import RuleFault, UsageError

# Each call gives a new guess at the real state, from what the deciding player knows.
Imagine: TypeAlias = Callable[[], State]


class Bot(ABC):
    """A player. The same seed and the same positions give the same choices."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, state: State) -> Action:
        """One of `state.actions()`. The state is left as it was."""
        player = state.player
        if player is None:
            raise UsageError("The game is over, so there is nothing to choose.")
        actions = state.actions()
        if len(actions) == 1:
            return actions[0]
        index = self._pick(len(actions), player, lambda: state.sample(player, self._random.getrandbits(63)))
        return actions[index]

    @abstractmethod
    def _pick(self, options: int, player: int, imagine: Imagine) -> int:
        """The index of the chosen action. A sample offers the real actions in the real order."""


def attempt(sample: State, action: Action) -> bool:
    """Make an imagined move. If a rule faults, the sample stays as it was, and the real game is unharmed."""
    try:
        sample.apply(action)
    except RuleFault:
        return False
    return True


def moment(state: State) -> tuple[int, int | None]:
    """Stays the same through the small decisions that make up one player's turn."""
    return state.turn, state.player
