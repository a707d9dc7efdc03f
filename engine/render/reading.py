"""What the terminal and the pages both work out from views and logs."""

from __future__ import annotations

from collections import Counter as Tally
from collections.abc import Iterable, Sequence

from ..phrases import Name, Phrase, Seat, Series, Speaker, Wording, phrase
from ..play.views import Entry, Piece, Placement, Route, Spot, Thing
from ..table.shapes import Offset, TileShape, turned_offset


def wording_of(thing: Thing) -> Wording:
    match thing:
        case Piece(name, kind, owner):
            label = Name(name or kind)
            return label if owner is None else phrase("{owner}'s {thing}", owner=Seat(owner), thing=label)
        case Placement():
            return Name(thing.tile)
        case Route():
            return wording_of(thing.destination)
        case Spot():
            return "{},{}".format(*thing.cell)
        case tuple():
            return Series(tuple(map(wording_of, thing)))
        case str():
            return Name(thing)
    return "" if thing is None else thing


def cells_of(shape: TileShape, placement: Placement) -> list[Offset]:
    x, y = placement.spot.cell
    offsets = (turned_offset(cell, placement.rotation // 90) for cell in shape.cells)
    return [(x + across, y + down) for across, down in offsets]


def points_by_source(entries: Iterable[Entry], speaker: Speaker) -> dict[str, Tally[int]]:
    """Each seat's points, under the reasons for them."""
    sources: dict[str, Tally[int]] = {}
    for entry in entries:
        if entry.kind == "score":
            sources.setdefault(speaker.say(entry.label), Tally())[entry.player] += entry.points
    return sources


def verdict(winners: Sequence[int]) -> Phrase:
    names = Series(tuple(map(Seat, winners)))
    if len(winners) > 1:
        return phrase("{players} share the victory.", players=names)
    return phrase("{player} wins!", player=names) if winners else phrase("Nobody wins.")
