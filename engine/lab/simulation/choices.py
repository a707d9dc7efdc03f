"""How often each action and piece is chosen, and whether those who choose it win more.

A choice's *edge* is the slope of a player's share of the win against how many more times they made it than
the table's average. Players are compared only with the same bot in the same seat, so that a choice is not
credited with the skill of the bots that like it.
"""

from __future__ import annotations

import math
from collections import defaultdict
from dataclasses import dataclass, field
from typing import TypeAlias

from .match import Choice, Outcome
from .statistics import DIGITS, Interval, beyond_noise, proportion

# With fewer games than this, the normal approximation can't be trusted.
FEWEST_GAMES = 10

# A bot and its seat.
Group: TypeAlias = tuple[str, int]


@dataclass(frozen=True)
class ChoiceRow:
    """`takers` is the share of players who made the choice at all; `win_rate` and `mean_score` are theirs."""

    action: str
    piece: str | None
    per_game: float
    takers: float
    win_rate: Interval
    mean_score: float
    edge: Interval | None
    stands_out: bool


@dataclass(slots=True)
class Sums:
    """Totals of a quantity, of its square, and of its product with the player's share of the win."""

    count: int = 0
    total: float = 0
    squares: float = 0
    with_wins: float = 0

    def add(self, value: float, win: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value
        self.with_wins += value * win


@dataclass(slots=True)
class Takings:
    games: int = 0
    times: int = 0
    takers: int = 0
    wins: float = 0
    scores: int = 0
    surplus: defaultdict[Group, Sums] = field(default_factory=lambda: defaultdict(Sums))


class ChoiceTally:
    def __init__(self, players: int) -> None:
        self._players = players
        self._games = 0
        self._wins: defaultdict[Group, Sums] = defaultdict(Sums)
        self._takings: defaultdict[Choice, Takings] = defaultdict(Takings)

    def add(self, outcome: Outcome) -> None:
        self._games += 1
        wins = [outcome.win(seat) for seat in range(self._players)]
        for seat, win in enumerate(wins):
            self._wins[outcome.bots[seat], seat].add(win, win)
        for choice in set().union(*outcome.choices):
            takings = self._takings[choice]
            times = [choices[choice] for choices in outcome.choices]
            average = sum(times) / self._players
            takings.games += 1
            takings.times += sum(times)
            for seat, win in enumerate(wins):
                takings.surplus[outcome.bots[seat], seat].add(times[seat] - average, win)
                if times[seat]:
                    takings.takers += 1
                    takings.wins += win
                    takings.scores += outcome.scores[seat]

    def rows(self) -> list[ChoiceRow]:
        """Those that stand out come first, the surest edge at the top; then the rest, by action and by use."""
        rows = [self._row(choice, takings) for choice, takings in sorted(self._takings.items())]
        return sorted(rows, key=lambda row: (-_surest_edge(row), row.action, -row.per_game))

    def _row(self, choice: Choice, takings: Takings) -> ChoiceRow:
        covariance = spread = variance = 0.0
        for group, surplus in takings.surplus.items():
            wins = self._wins[group]
            squares = surplus.squares - surplus.total**2 / wins.count
            covariance += surplus.with_wins - surplus.total * wins.total / wins.count
            spread += squares
            variance += squares * (wins.squares - wins.total**2 / wins.count) / max(1, wins.count - 1)
        # One player's win is another's loss, so a table's results are worth one player fewer.
        variance *= self._players / max(1, self._players - 1)

        measurable = takings.games >= FEWEST_GAMES and variance > 1e-9
        return ChoiceRow(
            action=choice[0],
            piece=choice[1] or None,
            per_game=round(takings.times / self._games, DIGITS),
            takers=round(takings.takers / self._games / self._players, DIGITS),
            win_rate=proportion(takings.wins, takings.takers),
            mean_score=round(takings.scores / takings.takers, DIGITS),
            edge=Interval.around(covariance / spread, math.sqrt(variance) / spread) if measurable else None,
            stands_out=measurable and beyond_noise(covariance, variance, len(self._takings)),
        )


def _surest_edge(row: ChoiceRow) -> float:
    return min(abs(row.edge.low), abs(row.edge.high)) if row.edge and row.stands_out else -1
