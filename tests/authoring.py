"""Write packs and run commands as an author would."""

import contextlib
import io
import random
import sys
import textwrap
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import boxtop
from boxtop.cli import main

ROOT = Path(__file__).resolve().parents[1]
HEADER = "pack: {id: mine, for: carcassonne, format: 1}\n"


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err


def run(*words, typed=""):
    """The command `boxtop`, in this process. An exception that would be a traceback fails the test."""
    out, err, status = io.StringIO(), io.StringIO(), 0
    with (
        mock.patch.object(sys, "argv", ["boxtop", *map(str, words)]),
        mock.patch.object(sys, "stdin", io.StringIO(typed)),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as exit:
            status = exit.code
    return Run(status, out.getvalue(), err.getvalue())


def write(path, *parts):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(textwrap.dedent(part).lstrip("\n") for part in parts), encoding="utf-8")
    return path


def expansion(name, text, game="carcassonne", needs=()):
    return write(
        f"{name}.yaml", f"pack: {{id: {name}, for: {game}, format: 1, needs: {list(needs)}}}\n", text
    )


def played(game, seed, moves=None, players=2, opening=None):
    """A uniformly random game, to its end or for that many moves."""
    state, choices = game.start(players, seed, opening=opening), random.Random(seed)
    while not state.over and state.moves != moves:
        state.apply(choices.choice(state.actions()))
    return state


def problems_of(*packs, **options):
    try:
        boxtop.load(packs[0], packs[1:], options)
    except boxtop.ContentError as error:
        return error.problems
    return ()
