"""Random play that leans toward what has been tried least, and toward the pieces under test."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from random import Random

from ...language.compiler import Traced
from ...language.sites import Group
from ...play.actions import Action
from ...play.game import Game
from ...play.state import State
from ...table.dealing import Wish
from .referee import Start

LEANING = 0.6  # how often a move or draw is steered; the rest are uniform, so that games still end
FAVOUR = 4


class Coverage:
    """Which of some packs' rules have fired, in any of the games noted."""

    def __init__(self, packs: Collection[str]) -> None:
        self.packs = packs
        self.rules: dict[Traced, bool] = {}

    def note(self, game: Game) -> None:
        compiler = game._compiler
        for rule, index in compiler.traceable.items():
            if rule.pack in self.packs:
                self.rules[rule] = self.rules.get(rule, False) or index in compiler.fired

    def unfired(self) -> list[Traced]:
        return [rule for rule, fired in self.rules.items() if not fired]


class Steering:
    """It wants the pieces that have a rule yet to fire, and after those all pieces of `packs`."""

    def __init__(self, coverage: Coverage, packs: Collection[str]) -> None:
        self.coverage, self.packs = coverage, packs
        self.taken: Counter[str] = Counter()
        self.wanted: set[str] = set()

    def aim(self, game: Game, random: Random) -> None:
        designs = game._compiler.box.designs
        untried = {rule.name.partition(".")[0] for rule in self.coverage.unfired()} & designs.keys()
        new = {name for name, design in designs.items() if design.entry.pack in self.packs}
        self.wanted = untried if untried and random.random() < LEANING else new

    def first_draws(self, start: Start, random: Random) -> dict[str, list[str]]:
        wishes: dict[str, list[str]] = {}
        for name, design in start.game._compiler.box.designs.items():
            if name in self.wanted and design.starts_in.shuffled and design.starts_in.owner is None:
                wishes.setdefault(design.starts_in.name, []).append(Wish(name))
        # An opening may deal pieces straight to players, after the first few have gone elsewhere.
        return {
            zone: [Wish()] * random.randrange(20 if start.opening else 1)
            + random.sample(names, min(len(names), 3))
            for zone, names in wishes.items()
        }

    def wish(self, state: State, random: Random) -> None:
        """Lean the next draw from each pile."""
        machine = state._machine
        for place, zone in machine.box.zone_at.items():
            if zone.shuffled and place not in machine.forced and random.random() < LEANING:
                names = [machine.box.design_of[piece].name for piece in machine.contents[place]]
                if wanted := [name for name in names if name in self.wanted]:
                    state._forcings += ((place, (Wish(random.choice(wanted)),)),)

    def choose(self, state: State, random: Random) -> Action:
        actions, question = state.actions(), state._machine.question
        assert question is not None
        if random.random() > LEANING:
            return random.choice(actions)
        # Each sort of move has its own weight, however many options it has.
        weights = [weight for group in question[3] for weight in self._weights(state, group)]
        action = actions[random.choices(range(len(actions)), weights)[0]]
        self.taken[action.name] += 1
        return action

    def _weights(self, state: State, group: Group) -> list[float]:
        move, options, _ = group
        share = (1 + self.taken[move.name]) ** -0.5 / len(options)
        if not move.choices or move.choices[0][1].name != "piece":
            return [share] * len(options)
        designs = state._machine.box.design_of
        pieces = [move.unpacked(option)[0] for option in options]
        is_wanted = [piece is not None and designs[piece].name in self.wanted for piece in pieces]
        return [share * FAVOUR * len(options) if wanted else share for wanted in is_wanted]
