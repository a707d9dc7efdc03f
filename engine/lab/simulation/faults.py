"""Saves the games in which a rule failed."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ...play.game import Game
from ...problems import BoxtopError
from .match import Match
from .plan import Plan


@dataclass(frozen=True)
class Fault:
    """`move` is the one that fails after those in the `record`. A game that fails in setup has neither."""

    game: int
    message: str
    move: str | None
    record: str | None


def save_fault(game: Game, plan: Plan, number: int, path: Path) -> Fault:
    """Play a faulty game again here, so that its error and record name the user's own files, not a worker's."""
    match = Match(game, plan, number)
    if match.fault is None:
        raise BoxtopError(
            f"Game {number} failed on a worker but not here. Do both have the same version of Boxtop?"
        )
    if match.state is None:
        return Fault(number, str(match.fault), None, None)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        match.state.save(path)
    except (OSError, BoxtopError) as error:
        return Fault(
            number,
            f"{match.fault}\nThe game could not be saved in {path.parent}: {error}",
            match.attempted,
            None,
        )
    return Fault(number, str(match.fault), match.attempted, str(path))
