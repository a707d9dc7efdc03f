"""`boxtop validate`: everything that is wrong with a pack."""

from __future__ import annotations

from ..lab.validation import validate
from .arguments import Pack, With
from .output import counted, tell


def command(pack: Pack, with_packs: With = None) -> None:
    """Report every mistake in a pack, and warn of what is surely unintended."""
    game, warnings = validate([pack, *(with_packs or [])])
    for warning in warnings:
        tell(f"{warning}\n")
    remark = f", with {counted(len(warnings), 'warning')}" if warnings else ""
    tell(f"{' + '.join((game.id, *game.expansions))} is valid{remark}.")
