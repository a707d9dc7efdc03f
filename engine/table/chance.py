"""The game's own generator, splitmix64: one integer of state, and the same in every Python."""

from __future__ import annotations

from typing import TypeVar

MASK = (1 << 64) - 1
GOLDEN = 0x9E3779B97F4A7C15

T = TypeVar("T")


def advance(state: int) -> int:
    return (state + GOLDEN) & MASK


def output(state: int) -> int:
    state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & MASK
    state = (state ^ state >> 27) * 0x94D049BB133111EB & MASK
    return state ^ state >> 31


def seeded(seed: int) -> int:
    """Scrambled, so that nearby seeds share no stretch of their streams."""
    return output(advance(seed & MASK))


def shuffle(items: list[T], state: int) -> int:
    """Shuffles in place, and gives the generator's next state."""
    for last in range(len(items) - 1, 0, -1):
        state = advance(state)
        other = output(state) % (last + 1)
        items[last], items[other] = items[other], items[last]
    return state
