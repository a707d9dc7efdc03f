"""Start a new pack from a template."""

from __future__ import annotations

import json
import re
import unicodedata
from importlib import resources
from pathlib import Path

from ..files import write_file
from ..packs.finding import bundled_packs
from ..packs.reading import CONSTANTS, read_source
from ..packs.schema import load_schema
from ..play.game import Game
from ..problems import BoxtopError, UsageError
from .editor_schema import editor_schema

SCHEMA_FILE = "schema.json"


def scaffold(folder: Path, game: Game | None) -> None:
    """An expansion for the game, or without one a whole game."""
    text = _template(game)
    taken = {*bundled_packs(), *CONSTANTS, game.id if game else ""}
    name = re.sub(r"\W+", "_", unicodedata.normalize("NFC", folder.resolve().name)).strip("_")
    if re.fullmatch(r"[^\W\d]\w*", name) and name not in taken and name.lower() not in taken:
        text = re.sub(r"(?m)^(  id: )\w+$", rf"\g<1>{name}", text, count=1)
    try:
        if folder.is_file() or (folder.is_dir() and any(folder.iterdir())):
            raise UsageError(
                f"'{folder}' is there already, and nothing is ever overwritten. Choose a new name."
            )
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BoxtopError(f"The folder '{folder}' can't be made: {error.strerror}.") from None
    write_file(folder / "pack.yaml", f"# yaml-language-server: $schema={SCHEMA_FILE}\n{text}")
    schema = editor_schema(game) if game else load_schema("pack")
    write_file(folder / SCHEMA_FILE, json.dumps(schema, indent=1) + "\n")


def _template(game: Game | None) -> str:
    general = resources.files("boxtop.lab") / "templates"
    if game is None:
        return (general / "game.yaml").read_text("utf-8")
    folder = game._rulebook.packs[0].path
    own = folder / "template" / "pack.yaml"
    if own.is_file() and own.resolve().is_relative_to(folder.resolve()):
        return read_source(own).text
    return (general / "expansion.yaml").read_text("utf-8").replace("for: the_game", f"for: {game.id}")
