"""Plays one game among bots, and keeps the few facts that a report needs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ...bots import bot
from ...play.game import Game
from ...play.state import State
from ...play.views import Piece, Placement, Thing
from ...problems import RuleFault
from .plan import Plan

# An action's name, and a piece that it was done with, or "" for the action as a whole.
Choice: TypeAlias = tuple[str, str]


@dataclass(frozen=True)
class Outcome:
    """How a game went. The tuples are by seat, and only a finished game has `points` and `choices`."""

    number: int
    seed: int
    bots: tuple[str, ...]
    ending: Literal["finished", "move cap", "fault"]
    turns: int = 0
    moves: int = 0
    scores: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    points: tuple[Counter[str], ...] = ()
    choices: tuple[Counter[Choice], ...] = ()

    @property
    def margin(self) -> int:
        """The gap between the two highest scores."""
        best = sorted(self.scores)[-2:]
        return best[-1] - best[0]

    def win(self, seat: int) -> float:
        """That seat's share of the win: tied winners split it."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


class Match:
    """One game of a plan, played out. After a `fault`, `state` is as it was before the move `attempted`."""

    def __init__(self, game: Game, plan: Plan, number: int) -> None:
        self.plan, self.number = plan, number
        self.state: State | None = None
        self.fault: RuleFault | None = None
        self.attempted: str | None = None
        try:
            self._play(game)
        except RuleFault as fault:
            self.fault = fault

    def _play(self, game: Game) -> None:
        plan, number = self.plan, self.number
        bots = [bot(name, plan.seed_for(number, seat)) for seat, name in enumerate(plan.seating(number))]
        state = self.state = game.start(players=len(bots), seed=plan.seed_for(number))
        while state.player is not None and state.moves < plan.move_cap:
            action = bots[state.player].choose(state)
            try:
                state.apply(action)
            except RuleFault:
                self.attempted = str(action)
                raise

    def outcome(self) -> Outcome:
        state = self.state
        game = self.number, self.plan.seed_for(self.number), self.plan.seating(self.number)
        if state is None:
            return Outcome(*game, "fault")
        progress = state.turn, state.moves, tuple(state.scores)
        if not state.over:
            return Outcome(*game, "fault" if self.fault else "move cap", *progress)
        points, choices = zip(*(_deeds(state, seat) for seat in range(len(state.scores))), strict=True)
        return Outcome(*game, "finished", *progress, tuple(state.winners), points, choices)


def _deeds(state: State, seat: int) -> tuple[Counter[str], Counter[Choice]]:
    """A player's points by rule, and how often they made each choice. Their own log names their secret ones."""
    points: Counter[str] = Counter()
    choices: Counter[Choice] = Counter()
    for entry in state.log(seat):
        if entry.player == seat and entry.kind == "score":
            points[entry.name] += entry.points
        elif entry.player == seat and entry.kind == "move":
            choices.update((entry.name, piece) for piece in ("", *_pieces(entry.things)))
    return points, choices


def _pieces(thing: Thing) -> Iterator[str]:
    match thing:
        case Piece(name=str(name)) | Placement(tile=name):
            yield name
        case tuple():
            for part in thing:
                yield from _pieces(part)
