"""Boxtop plays board games that are written as data. `__all__` is its API; all else is private."""

from .bots import Bot, bot
from .phrases import Seat
from .play.actions import Action
from .play.game import Game, load
from .play.resuming import resume
from .play.state import Sitter, State
from .play.views import Entry, Piece, Placement, Route, Spot, View
from .problems import (
    BoxtopError,
    ChangedPackWarning,
    ContentError,
    IllegalMove,
    Problem,
    RuleFault,
    UsageError,
)

__all__ = [
    "Action",
    "Bot",
    "BoxtopError",
    "ChangedPackWarning",
    "ContentError",
    "Entry",
    "Game",
    "IllegalMove",
    "Piece",
    "Placement",
    "Problem",
    "Route",
    "RuleFault",
    "Seat",
    "Sitter",
    "Spot",
    "State",
    "UsageError",
    "View",
    "bot",
    "load",
    "resume",
]
