"""Reads the player's entries, from a terminal or a pipe, and notices when they break off."""

from __future__ import annotations

import contextlib
import signal
import sys
from collections.abc import Callable, Iterator

from ...phrases import printable

PROMPT = "> "
# Each arrow key enters the command that moves the map.
ARROW_KEYS = {"A": "up", "B": "down", "C": "right", "D": "left"}
STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Keyboard:
    def __init__(self) -> None:
        self._typed = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
        if self._typed:
            _bind_arrow_keys()

    def read(self) -> str:
        """Raises EOFError when there is no more input."""
        if sys.stdin is None:
            raise EOFError
        entry = input(PROMPT).strip()
        if not self._typed:
            print(printable(entry))
        return entry


@contextlib.contextmanager
def interruptible() -> Iterator[None]:
    """Ctrl-C or a closed window ends the block. After it no signal counts, lest it cut the saving short."""

    def handle(handler: Callable[..., None] | signal.Handlers) -> None:
        with contextlib.suppress(ValueError):  # only the main thread can have signals
            for number in STOPS:
                signal.signal(number, handler)

    def stop(*_: object) -> None:
        handle(signal.SIG_IGN)
        raise KeyboardInterrupt

    with contextlib.suppress(KeyboardInterrupt):
        try:
            handle(stop)
            yield
        finally:
            handle(signal.SIG_IGN)


def _bind_arrow_keys() -> None:
    with contextlib.suppress(ImportError):
        import readline

        for letter, command in ARROW_KEYS.items():
            for keys in (f"\\e[{letter}", f"\\eO{letter}"):
                if "libedit" in (readline.__doc__ or ""):
                    readline.parse_and_bind(f'bind -s "{keys}" "^U{command}\\n"')
                else:
                    readline.parse_and_bind(f'"{keys}": "\\C-u{command}\\n"')
