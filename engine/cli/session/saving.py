"""Where a game is saved, and the command that takes it up again."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from ...play.state import State
from ...problems import BoxtopError

SUFFIX = ".boxtop"


@dataclass
class Keeper:
    """`file` is this game's own, and may be written unasked. `packs` are those that aren't bundled."""

    file: Path | None
    packs: Sequence[str]
    language: str | None = None

    def is_strange(self, file: Path) -> bool:
        return file.exists() and not (self.file and self.file.exists() and file.samefile(self.file))

    def save(self, state: State, file: Path | None = None) -> Path:
        file = file or self.file or _unused(Path(), state)
        state.save(file)
        self.file = file
        return file

    def rescue(self, state: State) -> Path:
        """Save somewhere, even if the game's own file can't be written."""
        for file in (self.file, _unused(Path(), state)):
            try:
                return self.save(state, file)
            except (OSError, BoxtopError):
                continue
        return self.save(state, _unused(Path.home(), state))

    def command(self, *words: str) -> str:
        packs = [word for pack in self.packs for word in ("--with", pack)]
        language = ["--lang", self.language] if self.language else []
        return shlex.join(["boxtop", *words, str(self.file), *packs, *language])


def _unused(folder: Path, state: State) -> Path:
    names = (f"{state.game.id}{f'-{number}' if number > 1 else ''}{SUFFIX}" for number in count(1))
    return next(file for name in names if not (file := folder / name).exists() and not file.is_symlink())
