"""A game: its packs, merged under their options and compiled."""

from __future__ import annotations

import gc
import os
import random
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from types import MappingProxyType

from ..language.compiler import Compiler
from ..language.machine import Machine
from ..packs.options import Setting
from ..packs.rulebook import PackName, Rulebook, assemble, gather_packs
from ..packs.salvage import with_all_problems
from ..problems import UsageError, suggestion
from ..table import chance
from ..table.components import Components
from ..table.dealing import DIE, Wish
from .catalogue import catalogue_of
from .history import Forcing, History
from .state import Origin, Sitter, State
from .views import Catalogue

SEEDS = 2**63


def load(
    game: PackName, expansions: Iterable[PackName] = (), options: Mapping[str, Setting] | None = None
) -> Game:
    """Each pack is a bundled name, a folder or a file."""
    names = [game, expansions] if isinstance(expansions, str | os.PathLike) else [game, *expansions]
    return build(names, options or {})


def build(
    names: Sequence[PackName], options: Mapping[str, Setting], scenarios: bool = False, traced: bool = False
) -> Game:
    with _collector_paused():
        return with_all_problems(
            lambda trim: Game(assemble(gather_packs(names, scenarios, trim), options), traced)
        )


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes many objects that all stay, so looking for garbage among them only takes time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on and not gc.get_freeze_count():
            gc.freeze()
            gc.unfreeze()  # which leaves them in the oldest generation, unexamined
        if was_on:
            gc.enable()


class Game:
    """Made by `load`."""

    def __init__(self, rulebook: Rulebook, traced: bool = False) -> None:
        self._rulebook = rulebook
        self._compiler = Compiler(Components(rulebook), traced)
        self._tables: dict[int, Machine] = {}
        self.id = rulebook.packs[0].id
        self.expansions = tuple(pack.id for pack in rulebook.packs[1:])
        self.options: Mapping[str, Setting] = MappingProxyType(dict(rulebook.options))
        self.players = rulebook.players

    @cached_property
    def catalogue(self) -> Catalogue:
        return catalogue_of(self._compiler)

    def start(
        self,
        players: int | None = None,
        seed: int | None = None,
        draws: Mapping[str, Sequence[str | int]] | None = None,
        opening: str | None = None,
    ) -> State:
        state = self._before_setup(players, seed, draws or {}, opening)
        state._set_up()
        return state

    def _before_setup(
        self,
        players: int | None,
        seed: int | None,
        draws: Mapping[str, Sequence[str | int]],
        opening: str | None,
    ) -> State:
        players = self._seats(self.players[0] if players is None else players)
        if opening is not None and opening not in self._compiler.openings:
            raise UsageError(
                f"There is no opening '{opening}'. {suggestion(opening, self._compiler.openings)}"
            )
        seed = random.SystemRandom().randrange(10**9) if seed is None else seed % SEEDS
        first = self._unstarted(players, seed, opening)
        for zone, names in draws.items():
            first.force(*self._forcing(zone, names, players))
        return State(Origin(self, seed, opening), History(first), first.copy(), [Sitter()] * players)

    def _seats(self, players: int) -> int:
        if type(players) is not int or players not in self.players:
            raise UsageError(
                f"'{self.id}' is for {self.players[0]} to {self.players[-1]} players here, not {players!r}."
            )
        return players

    def _unstarted(self, players: int, seed: int, opening: str | None) -> Machine:
        compiler = self._compiler
        if players not in self._tables:
            self._tables[players] = Machine(compiler.box, players, compiler.layout)
        machine = self._tables[players].copy()
        setup, *rest = compiler.stages
        machine.stages = (setup, *([compiler.openings[opening]] if opening else []), *rest)
        machine.generator = chance.seeded(seed)
        return machine

    def _forcing(self, source: str, names: Sequence[str | int], players: int) -> Forcing:
        """`source` is `roll`, a zone's name, or that and a seat."""
        box = self._compiler.box
        outcomes = tuple(name if isinstance(name, Wish) else str(name) for name in names)
        name, seat = re.sub(r" +(of seat )?", " ", source.strip()).partition(" ")[::2]
        if name == "roll" and name not in box.zones:
            return DIE, outcomes
        if name not in box.zones:
            raise UsageError(f"There is no zone '{name}' to draw from. {suggestion(name, box.zones)}")
        zone = box.zones[name]
        if seat not in ([""] if zone.owner is None else map(str, range(players))):
            example = name if zone.owner is None else f"{name} 0"
            raise UsageError(f"There is no zone '{source}'. Write it as '{example}'.")
        for outcome in (each for each in outcomes if not isinstance(each, Wish)):
            if (design := outcome.partition(" ")[0]) not in box.designs:
                raise UsageError(f"There is no piece '{design}' to draw. {suggestion(design, box.designs)}")
        return zone.place + int(seat or 0), outcomes

    def __repr__(self) -> str:
        return f"<Game {' + '.join((self.id, *self.expansions))}>"
