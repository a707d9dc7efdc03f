"""A CSV row for each game, written as it ends."""

from __future__ import annotations

import csv
from typing import TextIO

from .run import SIDES
from .workers import Round


class Spreadsheet:
    """No cell holds a pack's own text, so none can be taken for a formula."""

    def __init__(self, file: TextIO, players: int, comparing: bool) -> None:
        self._writer = csv.writer(file, lineterminator="\n")
        self._comparing = comparing
        by_seat = [f"{column}_{seat}" for seat in range(players) for column in ("bot", "score", "win")]
        self._writer.writerow(
            [*["version"] * comparing, "game", "seed", "ending", "turns", "moves", *by_seat]
        )

    def add(self, outcomes: Round) -> None:
        for side, outcome in zip(SIDES, outcomes, strict=False):
            row = [
                *[side] * self._comparing,
                outcome.number,
                outcome.seed,
                outcome.ending,
                outcome.turns,
                outcome.moves,
            ]
            for seat, bot in enumerate(outcome.bots):
                finished = outcome.ending == "finished"
                row += [bot, outcome.scores[seat], f"{outcome.win(seat):.4g}"] if finished else [bot, "", ""]
            self._writer.writerow(row)
