"""Monte Carlo tree search. Each simulation walks the tree in a fresh sample, so no secret is relied on."""

from __future__ import annotations

import math
from random import Random

from ..play.state import State
from .base import PASS, Bot, Imagine, attempt, moment
from .tree import Decision, Leads, Move

# The default budget, which takes about a second. Where simulations are long, the effort runs out first.
SIMULATIONS, EFFORT = 1000, 25_000
# Effort is counted in imagined moves, not seconds, so that a seed repeats.
EFFORT_OF_AN_ESTIMATE = 8
LONGEST_PLAYOUT = 300


class SearchBot(Bot):
    def __init__(self, seed: int | None = None, simulations: int | None = None) -> None:
        super().__init__(seed)
        self._simulations = simulations or SIMULATIONS
        self._effort = math.inf if simulations else EFFORT

    def _pick(self, options: int, player: int, imagine: Imagine) -> int:
        search = Search(imagine(), self._random)
        for _ in range(self._simulations):
            search.simulate(imagine())
            if search.effort >= self._effort:
                break
        return search.root.favourite()


class Search:
    """The thinking behind one decision.

    Within the present turn, the estimate judges each new position, so that a good run of small moves is not
    lost in noise. Beyond it, play goes on at random: for one round, or to the end if the pack has no estimate.
    """

    def __init__(self, sample: State, random: Random) -> None:
        self.random = random
        self.effort = 0
        self.seats = range(sample.players)
        self.moment = moment(sample)
        estimates = [sample.estimate(seat) for seat in self.seats]
        self.has_estimate = estimates != sample.scores
        self.horizon = sample.turn + sample.players if self.has_estimate else math.inf
        # Winning must outweigh a lead, in whatever units the pack counts.
        self.prize = 1 + max(map(abs, estimates))
        self.root = self._decision(sample, sample.player, in_turn=True)
        self.root.note(self._leads(sample))

    def simulate(self, state: State) -> None:
        path: list[tuple[Decision, Move]] = []
        decision = self.root
        while decision.visits and decision.options and state.turn <= self.horizon:
            index = decision.select(self.random, 0 if self.has_estimate else 2 * self.prize)
            move = decision.moves.setdefault(index, Move())
            path.append((decision, move))
            decision = self._follow(state, index, move, decision.in_turn)

        stays_in_turn = path[-1][0].in_turn
        if not stays_in_turn:
            self._play_on(state)
        leads = self._leads(state)
        decision.note(leads, is_first_guess=stays_in_turn)
        for decision, move in reversed(path):
            move.update()
            decision.update(leads)

    def _follow(self, state: State, index: int, move: Move, in_turn: bool) -> Decision:
        self.effort += 1
        player = state.player if attempt(state, state.actions()[index]) else None
        found = self._decision(state, player, in_turn and (state.turn, player) == self.moment)
        # Enough to tell most outcomes apart. A whole view would cost more than the simulation.
        looks = found.player, found.options, found.in_turn, found.options and state.actions()[0].things
        return move.outcomes.setdefault(looks, found)

    def _decision(self, state: State, player: int | None, in_turn: bool) -> Decision:
        if player is None:
            return Decision()
        actions = state.actions()
        return Decision(player, len(actions), actions[-1].name == PASS, in_turn)

    def _play_on(self, state: State) -> None:
        for _ in range(LONGEST_PLAYOUT):
            if state.over or state.turn > self.horizon:
                break
            self.effort += 1
            if not attempt(state, self.random.choice(state.actions())):
                break

    def _leads(self, state: State) -> Leads:
        self.effort += EFFORT_OF_AN_ESTIMATE * len(self.seats) * self.has_estimate
        winners = state.winners
        worths = [state.estimate(seat) + self.prize * (seat in winners) for seat in self.seats]
        return [worths[seat] - max(worths[:seat] + worths[seat + 1 :], default=0) for seat in self.seats]
