"""What a player can't tell apart, and how to deal those pieces out afresh."""

from __future__ import annotations

from collections import defaultdict

from . import chance
from .components import EVERYONE
from .dealing import Dealer
from .places import NOWHERE, ON_PIECE
from .table import Table


def knows(table: Table, viewer: int | None, piece: int) -> bool:
    return table.seen[piece] == EVERYONE if viewer is None else bool(table.seen[piece] >> viewer & 1)


def possibly_in(table: Table, zone: int) -> list[int]:
    """The pieces that could be in a zone without everyone knowing."""
    pools = {table.pool[piece] for piece in table.contents[zone] if table.seen[piece] != EVERYONE}
    if not pools:
        return []
    return [piece for piece, pool in enumerate(table.pool) if pool in pools and table.seen[piece] != EVERYONE]


def reshuffle_unknowns(table: Dealer, viewer: int, seed: int) -> dict[int, int]:
    """Permute each pool of pieces that the viewer hasn't seen, and reseed. Gives each old piece's new one.

    Positions and pieces are both taken in an order that the secrets don't affect.
    """
    pools: dict[int, list[int]] = defaultdict(list)
    seen, bit = table.seen, 1 << viewer
    for place in sorted(table.contents):
        for piece in table.contents[place]:
            if not seen[piece] & bit and place != NOWHERE:
                pools[table.pool[piece]].append(piece)
    generator = chance.seeded(seed)
    swap: dict[int, int] = {}
    for positions in pools.values():
        pieces = sorted(positions)
        generator = chance.shuffle(pieces, generator)
        swap.update(zip(positions, pieces, strict=True))
    _substitute(table, swap)
    table.generator, table.forced = generator, {}
    return swap


def swapped_place(place: int, swap: dict[int, int]) -> int:
    return ON_PIECE + swap.get(place - ON_PIECE, place - ON_PIECE) if ON_PIECE <= place < NOWHERE else place


def _substitute(table: Table, swap: dict[int, int]) -> None:
    where, seen = table.where.copy(), table.seen.copy()
    for old, new in swap.items():
        table.where[new], table.seen[new] = where[old], seen[old]
    for place in {where[old] for old in swap}:
        table.contents[place] = tuple([swap.get(piece, piece) for piece in table.contents[place]])
    table.levels = {swap.get(piece, piece): level for piece, level in table.levels.items()}
    loads = {old: table.contents.pop(ON_PIECE + old) for old in swap if ON_PIECE + old in table.contents}
    for old, load in loads.items():
        table.contents[ON_PIECE + swap[old]] = load
        for piece in load:
            table.where[piece] = ON_PIECE + swap[old]
