"""Two ways to sit at `boxtop play`: at a real pseudo-terminal, and at the end of a pipe."""

import io
import os
import random
import re
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

import pexpect
import pyte

from boxtop.cli import main

NINE = [
    "inns_cathedrals", "traders_builders", "princess_dragon", "tower", "abbey_mayor",
    "count_king_robber", "catapult", "bridges_castles_bazaars", "hills_sheep",
]  # fmt: skip
UNSET = ("NO_COLOR", "FORCE_COLOR", "COLORTERM", "TTY_COMPATIBLE", "COLUMNS", "LINES")
PROMPT = re.compile(r"\n(?:\x1b\[[?\d]*[hl])*> $")
NEW_SCREEN = "\x1b[2J"


def environment(**settings):
    kept = {name: value for name, value in os.environ.items() if name not in UNSET}
    return kept | {"LC_ALL": "C.UTF-8", "TERM": "xterm-256color", "INPUTRC": os.devnull} | settings


class Terminal:
    """The command in a process of its own. `output` is all that it wrote after the last keys."""

    def __init__(self, *arguments, columns=80, rows=24, **settings):
        self.columns, self.rows = columns, rows
        self.process = pexpect.spawn(
            sys.executable,
            ["-m", "boxtop", *map(str, arguments)],
            env=environment(**settings),
            dimensions=(rows, columns),
            encoding="utf-8",
            timeout=120,
        )
        self.process.delaybeforesend = None
        self._wait()

    def _wait(self):
        self.ended = self.process.expect([PROMPT, pexpect.EOF], searchwindowsize=40) == 1
        self.output = self.process.before + ("" if self.ended else self.process.after)
        assert "Traceback" not in self.output
        if self.ended:
            self.process.close()

    def press(self, keys):
        self.process.send(keys)
        self._wait()

    def enter(self, *entries):
        """Type each, and give the screen that is then shown."""
        for entry in entries:
            self.press(f"{entry}\r")
        return self.text

    def screen(self, rows=None):
        screen = pyte.Screen(self.columns, rows or self.rows)
        pyte.Stream(screen).feed(self.output.rpartition(NEW_SCREEN)[2])
        return screen

    @property
    def text(self):
        return re.sub(r"\x1b\[[?\d;]*[a-zA-Z]|\r", "", self.output.rpartition(NEW_SCREEN)[2])

    @property
    def status(self):
        return self.process.exitstatus


class Run(NamedTuple):
    status: int
    out: str
    err: str


def piped(*arguments, entries=(), **settings):
    """The command in this process, which is much quicker, with its entries from a pipe. It is seeded."""
    out, err = io.StringIO(), io.StringIO()
    with (
        mock.patch.object(sys, "argv", ["boxtop", *map(str, arguments)]),
        mock.patch.object(sys, "stdin", io.StringIO("".join(f"{entry}\n" for entry in entries))),
        mock.patch.dict(os.environ, environment(COLUMNS="80", **settings), clear=True),
        mock.patch("signal.signal"),
        mock.patch("random.SystemRandom", lambda: random.Random(1)),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as stop:
            return Run(stop.code or 0, out.getvalue(), err.getvalue())
    return Run(0, out.getvalue(), err.getvalue())
