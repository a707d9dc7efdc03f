"""The bot that takes any option with equal chance."""

from __future__ import annotations

from .base import Bot, Imagine


class RandomBot(Bot):
    def _pick(self, options: int, player: int, imagine: Imagine) -> int:
        return self._random.randrange(options)
