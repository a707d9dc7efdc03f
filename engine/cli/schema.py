"""`boxtop schema`: the JSON Schema for a game's expansions."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from ..lab.editor_schema import editor_schema
from .arguments import With, load_game


def command(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help="A game, or an expansion whose words to include.")
    ],
    with_packs: With = None,
) -> None:
    """Print the JSON Schema for a game's expansions, for an editor to complete and check them by."""
    print(json.dumps(editor_schema(load_game(game, with_packs)), indent=1))
