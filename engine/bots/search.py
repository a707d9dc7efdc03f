"""Monte Carlo tree search. Each simulation walks the tree in a fresh sample, so no secret is relied on."""

from __future__ import annotations

import math
from random import Random

from ..play.state import State
from .base import PASS, Bot, Imagine, attempt, moment
from .tree import Decision, Leads, Move

# The default budget, which takes about a second. Where simulations are long, the effort runs out first.
SIMULATIONS, EFFORT = 1200, 36_000
# Effort is counted in imagined moves, not seconds, so that a seed repeats.
EFFORT_OF_AN_ESTIMATE = 8
# The choice is clear once one option is ahead of all others by this share of the simulations.
SETTLED = 0.25
PLAYOUT_TURNS, PLAYOUT_MOVES = 6, 300


class SearchBot(Bot):
    def __init__(self, seed: int | None = None, simulations: int | None = None) -> None:
        super().__init__(seed)
        self._simulations = simulations or SIMULATIONS
        self._effort = math.inf if simulations else EFFORT

    def _pick(self, options: int, player: int, imagine: Imagine) -> int:
        search = Search(imagine(), self._random)
        for _ in range(self._simulations):
            search.simulate(imagine())
            if search.effort >= self._effort or search.root.margin() > self._simulations * SETTLED:
                break
        return search.root.favourite()


class Search:
    """The thinking behind one decision.

    Within the present turn, the estimate judges each new position, so that a good run of small moves is
    not lost in noise. Beyond it, play goes on at random for a few turns, or to the end if the pack has no
    estimate.
    """

    def __init__(self, sample: State, random: Random) -> None:
        self.random = random
        self.effort = self.playouts = 0
        self.drift = [0.0] * sample.players
        self.seats = range(sample.players)
        self.moment = moment(sample)
        estimates = [sample.estimate(seat) for seat in self.seats]
        self.has_estimate = estimates != sample.scores
        self.horizon = sample.turn + PLAYOUT_TURNS if self.has_estimate else math.inf
        # Winning must outweigh a lead, in whatever units the pack counts.
        self.prize = 1 + max(map(abs, estimates))
        # A playout to the end is all or nothing, however alike the options look so far.
        self.least_spread = 1 if self.has_estimate else 8 * self.prize
        self.root = self._decision(sample, sample.player, in_turn=True)
        self.root.note(self._leads(sample))

    def simulate(self, state: State) -> None:
        path: list[tuple[Decision, Move]] = []
        decision = self.root
        while decision.visits and decision.options and state.turn <= self.horizon:
            index = decision.select(self.random, self.least_spread)
            move = decision.moves.setdefault(index, Move())
            path.append((decision, move))
            decision = self._follow(state, index, move, decision.in_turn)

        turn_end = next((passed for passed, _ in path if not passed.in_turn), None)
        leads = self._playout(state, turn_end.first_leads) if turn_end else self._leads(state)
        decision.note(leads, is_first_guess=turn_end is None)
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

    def _playout(self, state: State, expected: Leads) -> Leads:
        """The leads after random play, less what it adds on average, which says nothing about one move."""
        for _ in range(PLAYOUT_MOVES):
            if state.over or state.turn > self.horizon:
                break
            self.effort += 1
            if not attempt(state, self.random.choice(state.actions())):
                break
        leads = self._leads(state)
        self.playouts += 1
        for seat in self.seats:
            self.drift[seat] += (leads[seat] - expected[seat] - self.drift[seat]) / self.playouts
        return [lead - drift for lead, drift in zip(leads, self.drift, strict=True)]

    def _leads(self, state: State) -> Leads:
        self.effort += EFFORT_OF_AN_ESTIMATE * len(self.seats) * self.has_estimate
        winners = state.winners
        worths = [state.estimate(seat) + self.prize * (seat in winners) for seat in self.seats]
        return [worths[seat] - max(worths[:seat] + worths[seat + 1 :], default=0) for seat in self.seats]
