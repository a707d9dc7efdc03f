"""What lies beside the map: each player's and the table's zones and counters, and what each piece does."""

from __future__ import annotations

from collections import Counter as Tally
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from rich.text import Text

from ...phrases import Name, Seat, phrase
from ...play.views import Counter, Piece, Thing, View, Zone
from ..reading import wording_of
from .artist import Artist
from .canvas import Box, Size, rows_of
from .lines import cut, flow, padded, shelves, width_of, wrap

# With no `panel` in its looks, a zone is drawn or described only up to this many different pieces.
MOST_PICTURES, MOST_DETAILS = 2, 8
QUIET = "dim"


def summary(artist: Artist, name: str, terse: bool) -> Text:
    """What a piece does, from its attributes and rules. If `terse`, symbols stand for names."""
    design, parts = artist.catalogue.designs[name], []
    for attribute, value in design.attributes.items():
        if value and artist.palette.look(attribute).panel != "hidden":
            parts.append(_labelled(artist, attribute, value, terse))
    for rule, words in design.rules.items():
        if artist.palette.look(rule).panel != "hidden" and (said := artist.say(words)):
            parts.append(Text.assemble(artist.say(phrase("{name}: ", name=Name(rule)), QUIET), said))
    return Text(" " if terse else "  ").join(parts)


def tile_lines(artist: Artist, tile: str, size: Size) -> list[Text]:
    canvas = artist.picture(tile, 0, size).canvas
    return rows_of(canvas, Box.around(canvas or [(0, 0)]), artist.colour)


def piece_picture(artist: Artist, piece: Piece, size: Size, heading: Text | None = None) -> list[Text]:
    """A tile, under a line with `heading` and whatever stands on it."""
    assert piece.name is not None
    above = [*([heading] if heading else []), *(artist.text(artist.figure(held)) for held in piece.holds)]
    lines = tile_lines(artist, piece.name, size)
    return [Text(" ").join(above), *lines] if heading else [*lines, Text(" ").join(above)]


def _labelled(artist: Artist, name: str, value: Thing, terse: bool) -> Text:
    if terse and artist.has_symbol(name):
        return artist.symbol(name) + artist.say("" if value is True else wording_of(value))
    symbol = artist.symbol(name) if artist.has_symbol(name) else Text()
    if value is True:
        return symbol + artist.say(Name(name))
    return Text.assemble(symbol, artist.say(Name(name), QUIET), " ", artist.say(wording_of(value)))


@dataclass(frozen=True)
class Panels:
    artist: Artist
    view: View

    def mode(self, zone: Zone) -> str:
        """`hidden`, `count`, `names` or `details`: as the looks say, or else as suits what the zone holds."""
        different = {piece.name for piece in zone.pieces}
        if chosen := self.artist.palette.look(zone.name).panel:
            known_in_full = chosen != "details" or zone.owner in (None, self.view.viewer)
            return "count" if chosen != "hidden" and not different else chosen if known_in_full else "names"
        if not zone.size or not different or len(different) > MOST_DETAILS:
            return "count" if zone.size else "hidden"
        if self._all_tiles(zone):
            return "details" if len(different) <= MOST_PICTURES and zone.owner is None else "count"
        designs = self.artist.catalogue.designs
        has_rules = any(designs[name].rules for name in different if name)
        return "details" if has_rules and zone.owner in (None, self.view.viewer) else "names"

    def _all_tiles(self, zone: Zone) -> bool:
        return all(piece.name in self.artist.shapes for piece in zone.pieces)

    def described(self) -> list[Zone]:
        """The zones whose pieces each deserve a line, the table's first."""
        zones = [
            zone for zone in self.view.zones if self.mode(zone) == "details" and not self._all_tiles(zone)
        ]
        return sorted(zones, key=lambda zone: zone.owner is not None)

    def pictures(self, size: Size, width: int, but: Collection[str | None] = ()) -> list[Text]:
        """The tiles that lie ready, other than those named."""
        lines = []
        for zone in self.view.zones:
            pieces = [piece for piece in dict.fromkeys(zone.pieces) if piece.name not in but]
            if pieces and self.mode(zone) == "details" and self._all_tiles(zone):
                drawn = shelves([piece_picture(self.artist, piece, size) for piece in pieces], width)
                lines += [self.artist.say(Name(zone.name), QUIET), *drawn]
                lines = lines if lines[-1].plain.strip() else lines[:-1]
        return lines

    def details(self, zones: Sequence[Zone], width: int, terse: bool, one_line: bool = False) -> list[Text]:
        lines = []
        for zone in zones:
            counted = Tally(piece.name for piece in zone.pieces if piece.name)
            names = [self.artist.say(Name(name), "bold") + times(count) for name, count in counted.items()]
            column = min(width_of(names), width // 3)
            title = self.artist.say(Name(zone.name), QUIET)
            lines.append(
                Text.assemble(("─ ", QUIET), title, (" " + "─" * (width - title.cell_len - 3), QUIET))
            )
            for name, heading in zip(counted, names, strict=True):
                line = Text.assemble(padded(heading, column), " ", summary(self.artist, name, terse))
                lines += [cut(line, width)] if one_line else wrap(line, width, min(column + 1, 4))
        return lines

    def standing(self, width: int, terseness: int = 0, but: Sequence[Zone] = ()) -> list[Text]:
        """The table's things, then each player's. At `terseness` 1 others' are symbols; at 2, all."""
        lines = flow(self._items(None, terseness >= 2, but), width)
        first = self.view.viewer or 0
        for seat in ((first + step) % len(self.view.scores) for step in range(len(self.view.scores))):
            terse = terseness >= (2 if seat == self.view.viewer else 1)
            if items := list(self._items(seat, terse, but)):
                lines += flow([self.artist.player(seat), *items], width, " " if terse else "  ", indent=2)
        return lines

    def _items(self, owner: int | None, terse: bool, but: Sequence[Zone]) -> Iterator[Text]:
        for counter in self.view.counters:
            if counter.of == (None if owner is None else Seat(owner)) and self._shows(counter):
                yield _labelled(self.artist, counter.name, counter.value, terse)
        for zone in self.view.zones:
            mode = self.mode(zone)
            drawn = mode == "details" and self._all_tiles(zone)
            if zone.owner != owner or mode == "hidden" or drawn or zone in but:
                continue
            if mode != "count":
                yield from self._contents(zone, terse)
            elif zone.size or self.artist.has_symbol(zone.name):
                yield _labelled(self.artist, zone.name, zone.size, terse)

    def _shows(self, counter: Counter) -> bool:
        """A counter with a symbol always has its place; others appear once they hold something."""
        panel = self.artist.palette.look(counter.name).panel
        at_nought = type(counter.value) is int and self.artist.has_symbol(counter.name)
        unasked_list = isinstance(counter.value, tuple) and panel is None
        return panel != "hidden" and not unasked_list and bool(counter.value or at_nought)

    def _contents(self, zone: Zone, terse: bool) -> list[Text]:
        items = list(self._pieces(zone.pieces, zone.owner, terse))
        if unknown := zone.size - len(zone.pieces):
            items.append(Text("?") + times(unknown))
        items[0] = self.artist.say(phrase("{name}: ", name=Name(zone.name)), QUIET) + items[0]
        return items

    def _pieces(self, pieces: Iterable[Piece], owner: int | None, terse: bool) -> Iterator[Text]:
        for piece, count in Tally(pieces).items():
            name = piece.name or piece.kind
            own_symbol = (look := self.artist.catalogue.looks.get(name)) and look.symbol
            if piece.owner not in (None, owner) and (
                own_symbol or not self.artist.catalogue.designs[name].rules
            ):
                text = self.artist.text(self.artist.figure(piece))
            elif terse and own_symbol:
                text = self.artist.symbol(name)
            else:
                text = self.artist.say(Name(name))
            held = [self.artist.text(self.artist.figure(other)) for other in piece.holds]
            yield Text.assemble(text, times(count), *held)


def times(count: int) -> str:
    return f"×{count}" if count > 1 else ""
