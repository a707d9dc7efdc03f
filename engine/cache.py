"""The user's cache folder. It only makes starting quicker: all works without it, and it can be deleted."""

from __future__ import annotations

import hashlib
import os
from contextlib import suppress
from functools import cache
from pathlib import Path

MOST_CHECKS = 5_000


def cache_file(name: str) -> Path | None:
    try:
        folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "boxtop")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except (OSError, RuntimeError):
        return None
    return folder / name


class PassedCheck:
    """Whether exactly this data has passed exactly this check before."""

    def __init__(self, check: object, data: object) -> None:
        self._digest = hashlib.sha256(ascii((check, data)).encode()).hexdigest()

    def __bool__(self) -> bool:
        return self._digest in _passed()

    def note(self) -> None:
        _passed().add(self._digest)
        if file := cache_file("checks"):
            with suppress(OSError), file.open("a") as stream:
                stream.write(f"{self._digest}\n")


@cache
def _passed() -> set[str]:
    with suppress(OSError, ValueError):
        if file := cache_file("checks"):
            if len(digests := set(file.read_text().split())) < MOST_CHECKS:
                return digests
            file.unlink()
    return set()
