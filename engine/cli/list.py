"""`boxtop list`: the bundled games and their expansions."""

from __future__ import annotations

import shutil
import textwrap

from ..packs.finding import bundled_expansions, bundled_games
from ..packs.pack import read_header

NAME_COLUMN = 28


def command() -> None:
    """List the bundled games, each with its expansions."""
    width = max(shutil.get_terminal_size().columns, 2 * NAME_COLUMN)
    for game, folder in bundled_games().items():
        for label, path in (
            (game, folder),
            *((f"  {name}", at) for name, at in bundled_expansions(game).items()),
        ):
            header = read_header(path)
            players = header.get("players")
            about = header["about"] + (
                f" For {players['min']} to {players['max']} players." if players else ""
            )
            print(
                textwrap.fill(
                    about, width, initial_indent=f"{label:{NAME_COLUMN}}", subsequent_indent=" " * NAME_COLUMN
                )
            )
        print()
    print("Play one with `boxtop play GAME --with EXPANSION`. `boxtop show PACK` lists its options.")
