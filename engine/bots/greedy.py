"""The bot that takes whatever raises its own estimate most, looking no further than its turn."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from ..play.actions import Action
from ..play.state import State
from .base import PASS, Bot, Imagine, attempt, moment

WIN = 2.0**40
# Estimates are whole numbers, so this only breaks ties.
LOSS = -0.5

# Limits on one decision. They count positions, not seconds, so that a seed repeats.
POSITIONS = 600
FOLLOW_UPS = 3
SAMPLES, POSITIONS_WORTH_RESAMPLING = 8, 16
PROBES, PROBE_LENGTH = 6, 10


class GreedyBot(Bot):
    def _pick(self, options: int, player: int, imagine: Imagine) -> int:
        look = Lookahead(player, self._random)
        sample = imagine()
        candidates = look.shortlist(sample.actions(), POSITIONS)

        gains = latest = look.gains(sample, candidates)
        # A small decision that hangs on luck is judged over several samples.
        for _ in range(SAMPLES - 1):
            if look.positions >= POSITIONS_WORTH_RESAMPLING:
                break
            earlier, latest = latest, look.gains(imagine(), candidates)
            if latest == earlier:
                break
            gains = {index: gain + latest[index] for index, gain in gains.items()}

        # Income comes before spending: what is free now may pay for something better.
        actions = sample.actions()
        income = [index for index in look.steps if gains[index] > 0 and not actions[index].cost]
        best = max(income or candidates, key=gains.__getitem__)
        if gains[best] <= 0 and (opening := look.probe(sample)) is not None:
            return opening
        return best


class Lookahead:
    """The thinking behind one decision."""

    def __init__(self, player: int, random: Random) -> None:
        self.player = player
        self.random = random
        self.positions = 0
        # The options after which the turn goes on.
        self.steps: list[int] = []

    def shortlist(self, actions: Sequence[Action], most: int) -> list[int]:
        """Indexes in random order, which breaks ties. Passing, which comes last, is never left out."""
        last = len(actions) - 1
        indexes = [*self.random.sample(range(last), min(last, most - 1)), last]
        self.random.shuffle(indexes)
        return indexes

    def gains(self, sample: State, candidates: list[int]) -> dict[int, float]:
        """What each option adds.

        Whatever the end of the turn brings will come anyway, so options that end the turn
        are measured against passing, and the others against the present position.
        """
        actions = sample.actions()
        names = {actions[index].name for index in candidates}
        share = POSITIONS // len(candidates)
        outcomes = {
            index: self._outcome(sample, actions[index], names, share, FOLLOW_UPS) for index in candidates
        }
        self.steps = [index for index, (_, goes_on) in outcomes.items() if goes_on]

        now = self._worth(sample)
        passed = next(
            (
                worth
                for index, (worth, goes_on) in outcomes.items()
                if not goes_on and actions[index].name == PASS
            ),
            now,
        )
        return {index: worth - (now if goes_on else passed) for index, (worth, goes_on) in outcomes.items()}

    def probe(self, sample: State) -> int | None:
        """When nothing pays at once, try random runs of steps, and give the start of the best that pays."""
        best, opening = self._worth(sample), None
        for first in (self.steps * PROBES)[:PROBES]:
            state, index = sample.copy(), first
            for _ in range(PROBE_LENGTH):
                if not attempt(state, state.actions()[index]) or moment(state) != moment(sample):
                    break
                if (worth := self._worth(state)) > best:
                    best, opening = worth, first
                actions = state.actions()
                index = self.random.randrange(max(1, len(actions) - (actions[-1].name == PASS)))
        return opening

    def _outcome(
        self, before: State, action: Action, menu: set[str], budget: int, depth: int
    ) -> tuple[float, bool]:
        """The action's worth once its follow-up questions are answered, and whether the turn then goes on."""
        state = before.copy()
        if not attempt(state, action) or moment(state) != moment(before):
            return self._worth(state), False
        if depth == 0 or budget < 2:
            return self._worth(state), True
        actions = state.actions()
        answers = [actions[index] for index in self.shortlist(actions, budget)]
        names = {answer.name for answer in answers}
        if names == {PASS} or (names & menu) - {PASS}:
            # The same menu has reopened, so the action is done with.
            return self._worth(state), True
        share = budget // len(answers)
        return max(self._outcome(state, answer, menu | names, share, depth - 1) for answer in answers)

    def _worth(self, state: State) -> float:
        self.positions += 1
        worth = state.estimate(self.player)
        if state.over:
            return worth + (
                WIN if state.winners == [self.player] else 0 if self.player in state.winners else LOSS
            )
        return worth
