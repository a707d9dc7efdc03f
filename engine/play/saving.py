"""Write a saved game: its packs, options and seed, then each move and draw in words."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator

from ..files import write_file
from ..language.machine import Machine
from ..packs.reading import CONSTANTS, UNPRINTABLE
from ..problems import UsageError
from ..table.table import DIE
from .history import answers_of, begin, take
from .spelling import Speller
from .state import State

FORMAT = 1
PLAIN = re.compile(r"[^\W\d](?:[\w ,-]*\w)?")


def save(state: State, path: str | os.PathLike[str], failing_move: str | None = None) -> None:
    """With `failing_move`, the record ends in a move that faults, so that replaying it shows the fault."""
    write_file(path, record_of(state, failing_move))


def record_of(state: State, failing_move: str | None = None) -> str:
    if state._origin.before:
        raise UsageError("A sample, or a game that was ended early, can't be saved.")
    if len(state.seats) != state.players:
        raise UsageError(f"'seats' lists {len(state.seats)}, but the game has {state.players} players.")
    game = state.game
    lines = ["# A saved game. `boxtop replay` shows it, and `boxtop play --load` goes on with it."]
    lines += [f"format: {FORMAT}", "packs:"]
    lines += [
        f'  - {{id: {_item(pack.id)}, version: {_quoted(pack.version)}, hash: "{pack.hash}"}}'
        for pack in game._rulebook.packs
    ]
    lines += ["options:" if game.options else "options: {}"]
    lines += [
        f"  {name}: {_scalar(value) if isinstance(value, str) else json.dumps(value)}"
        for name, value in game.options.items()
    ]
    lines += [
        "seats:",
        *(f"  - {{name: {_quoted(seat.name)}, played_by: {_item(seat.played_by)}}}" for seat in state.seats),
    ]
    lines += [
        f"seed: {state.seed}",
        *([f"opening: {_scalar(state._origin.opening)}"] if state._origin.opening else []),
    ]
    steps = [*_Recorder(state).steps(), *([f"move: {_scalar(failing_move)}"] if failing_move else [])]
    lines += ["steps:" if steps else "steps: []", *(f"  - {step}" for step in steps)]
    lines += [f"moves: {state.moves + bool(failing_move)}"]
    return "\n".join(lines) + "\n"


def _quoted(text: str) -> str:
    readable = json.dumps(text.encode(errors="replace").decode(), ensure_ascii=False)
    return UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", readable)


def _scalar(text: str) -> str:
    return text if PLAIN.fullmatch(text) and text.lower() not in CONSTANTS else _quoted(text)


def _item(text: str) -> str:
    return _quoted(text) if "," in text else _scalar(text)


class _Recorder:
    def __init__(self, state: State) -> None:
        self.history = state._history
        self.machine: Machine = self.history.origin.copy()
        self.machine.witness = self
        self.draws: list[str] = []
        self.scores = self.machine.scores.copy()

    def drew(self, source: int, outcome: int) -> None:
        if source == DIE:
            self.draws.append(f"draw: [roll, {outcome}]")
            return
        zone = self.machine.box.zone_at[source]
        name = zone.name if zone.owner is None else f"{zone.name} {zone.owner}"
        self.draws.append(f"draw: [{_item(name)}, {_item(self.machine.outcome_name(outcome))}]")

    def steps(self) -> Iterator[str]:
        begin(self.machine)
        yield from self._consequences()
        for pick in self.history.picks:
            question = self.machine.question
            assert question is not None
            labels = Speller(self.machine, question[1]).labels(list(answers_of(question)))
            yield f"move: {_scalar(labels[pick if isinstance(pick, int) else pick[0]])}"
            take(self.machine, pick)
            yield from self._consequences()

    def _consequences(self) -> Iterator[str]:
        yield from self.draws
        self.draws = []
        if self.machine.scores != self.scores:
            self.scores = self.machine.scores.copy()
            yield f"scores: {self.scores}"
