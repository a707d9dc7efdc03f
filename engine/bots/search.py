"""Monte Carlo tree search. Each simulation walks the tree in a fresh sample, so no secret is relied on."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from random import Random
from typing import TypeAlias

from ..play.state import State
from .base import Bot, Imagine, attempt, moment

# The default budget, which takes about a second: whichever of these is reached first.
SIMULATIONS = 2000
IMAGINED_MOVES = 20_000

PLAYOUT_MOVES = 300
EXPLORATION = 0.8

# By seat: how far each player is ahead of their best rival.
Leads: TypeAlias = list[float]


class SearchBot(Bot):
    def __init__(self, seed: int | None = None, simulations: int | None = None) -> None:
        super().__init__(seed)
        self._simulations = simulations

    def _pick(self, options: int, player: int, imagine: Imagine) -> int:
        tree = Tree(imagine(), player, self._random)
        for _ in range(self._simulations or SIMULATIONS):
            tree.simulate(imagine())
            if self._simulations is None and tree.moves >= IMAGINED_MOVES:
                break
        return tree.best()


@dataclass(slots=True)
class Decision:
    """A point where `player` has `options`. Where play has stopped, it has none."""

    player: int
    options: int
    starts_turn: bool
    leads: Leads
    visits: int = 0
    moves: dict[int, Move] = field(default_factory=dict)


@dataclass(slots=True)
class Move:
    """An option that has been tried. Chance and secrets may lead it to different decisions."""

    leads: Leads
    visits: int = 0
    outcomes: dict[Hashable, Decision] = field(default_factory=dict)


class Tree:
    """The search behind one decision.

    With an estimate, a simulation is judged at the end of the turn that it reaches, and a decision is worth
    its best move. With only the score, it is played on to the end, and a decision is worth the average.
    """

    def __init__(self, sample: State, player: int, random: Random) -> None:
        self.random = random
        self.moves = 0
        estimates = [sample.estimate(seat) for seat in range(len(sample.scores))]
        self.has_estimate = estimates != list(sample.scores)
        # Winning must outweigh a lead, in whatever units the pack counts.
        self.prize = 1 + max(map(abs, estimates))
        self.root = Decision(player, len(sample.actions()), False, [])

    def best(self) -> int:
        """The best of the moves that were tried often enough to be trusted."""
        moves = self.root.moves
        often = max(move.visits for move in moves.values()) / 2
        trusted = (index for index, move in moves.items() if move.visits >= often)
        return max(trusted, key=lambda index: moves[index].leads[self.root.player])

    def simulate(self, state: State) -> None:
        path: list[tuple[Decision, Move]] = []
        decision = self.root
        while True:
            index, before = self._select(decision), moment(state)
            move = decision.moves.setdefault(index, Move([]))
            path.append((decision, move))
            self.moves += 1
            player = state.player if attempt(state, state.actions()[index]) else None
            options = 0 if player is None else len(state.actions())
            # Enough to tell most outcomes apart. A whole view would cost more than the simulation.
            looks = (player, options, str(state.actions()[0]) if options else None)
            decision = move.outcomes.setdefault(
                looks, Decision(player or 0, options, moment(state) != before, [])
            )
            if not decision.visits or not options:
                break

        leads = self._judge(state, before)
        decision.visits += 1
        decision.leads = _average([(decision.leads or leads, decision.visits - 1), (leads, 1)])
        for decision, move in reversed(path):
            move.visits += 1
            move.leads = _average((outcome.leads, outcome.visits) for outcome in move.outcomes.values())
            self._update(decision, leads)

    def _select(self, decision: Decision) -> int:
        """An untried option, or else the best by UCB1, scaled to how much the options differ."""
        if len(decision.moves) < decision.options:
            while (index := self.random.randrange(decision.options)) in decision.moves:
                pass
            return index
        leads = {index: move.leads[decision.player] for index, move in decision.moves.items()}
        spread = max(leads.values()) - min(leads.values()) or 1
        doubt = (
            EXPLORATION
            * (spread if self.has_estimate else max(spread, 2 * self.prize))
            * math.sqrt(math.log(decision.visits))
        )
        return max(leads, key=lambda index: leads[index] + doubt / math.sqrt(decision.moves[index].visits))

    def _update(self, decision: Decision, leads: Leads) -> None:
        decision.visits += 1
        if not self.has_estimate:
            decision.leads = _average([(decision.leads or leads, decision.visits - 1), (leads, 1)])
        elif not decision.starts_turn or len(decision.moves) == decision.options:
            # Until a new turn's options have all been tried, its estimate says more than the few that were.
            decision.leads = max(
                (move.leads for move in decision.moves.values()), key=lambda it: it[decision.player]
            )

    def _judge(self, state: State, turn: tuple[int, int | None]) -> Leads:
        for _ in range(PLAYOUT_MOVES):
            if state.over or (self.has_estimate and moment(state) != turn):
                break
            self.moves += 1
            if not attempt(state, self.random.choice(state.actions())):
                break
        worths = [
            state.estimate(seat) + self.prize * (seat in state.winners) for seat in range(len(state.scores))
        ]
        return [
            worth - max(worths[:seat] + worths[seat + 1 :], default=0) for seat, worth in enumerate(worths)
        ]


def _average(weighted: Iterable[tuple[Leads, int]]) -> Leads:
    rows, weights = zip(*weighted, strict=True)
    total = sum(weights)
    return [
        sum(lead * weight for lead, weight in zip(column, weights, strict=True)) / total
        for column in zip(*rows, strict=True)
    ]
