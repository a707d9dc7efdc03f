"""Fits one decision into the window: scores, map, panels, news and choices, each as full as it can be."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rich.text import Text

from ...phrases import Name, Seat, phrase
from ...play.views import Entry, Placement, Spot, View, Zone
from .artist import LAND_SIZES, Artist
from .canvas import Box, Size, rows_of
from .lines import cut, flow, padded, side_by_side, width_of, wrap
from .listings import listed, listing, places_line
from .maps import in_dots, is_on, names_on
from .menus import Menu, MenuMaker
from .panels import QUIET, Panels
from .reports import news, turn_title
from .windows import Camera, Scene

SIDE_WIDTHS = (22, 30, 38, 44, 60, 76)
# From this width on, descriptions of pieces go beside the map and not under it.
WIDE = 110
# The rows that the map keeps when the choice is elsewhere, and when it is on the map.
MAP_ROWS, MAP_ROWS_TO_CHOOSE = 8, 12
GUTTER = 2


@dataclass(frozen=True)
class Screen:
    """`room` leaves out the prompt's own line. `happened` is the log since the viewer's last decision."""

    artist: Artist
    view: View
    room: Size
    happened: Sequence[Entry] = ()
    menu: Menu = field(default_factory=lambda: Menu(()))
    camera: Camera = field(default_factory=Camera)

    @cached_property
    def panels(self) -> Panels:
        return Panels(self.artist, self.view)

    def menu_maker(self) -> MenuMaker:
        width, height = self.room
        brief = max(3, (height - 14) // 3) if self.panels.described() else max(3, height // 4)
        most = max(4, min(16, height // 2 - 2))
        return MenuMaker(
            self.artist, self.view, lambda rows: len(listed(self.artist, rows, width)), brief, most
        )

    def lines(self, notice: Sequence[Text] = ()) -> list[Text]:
        """`notice` comes last, just above the prompt."""
        width, height = self.room
        header, question = self.header(), self.question()
        shown = {piece.name for zone in self.panels.described()[:1] for piece in zone.pieces}
        choices = listing(self._scene(), self.menu, Size(width, max(10, height // 2)), shown)
        has_markers = bool(self._scene().markers)
        left = height - len(header) - len(question) - len(choices) - len(notice)
        left -= any(choice.place for choice in self.menu.choices)
        told = [] if self.menu.opened_by else news(self.artist, self.happened, width, max(2, left // 4))
        body, unseen = self._body(left - len(told))
        places = places_line(self.artist, self.menu, unseen, width)
        if has_markers and len(body) + len(places) > left - len(told) + any(
            c.place for c in self.menu.choices
        ):
            body, unseen = self._body(left - len(told) - 1)
            places = places_line(self.artist, self.menu, unseen, width)
        return [*header, *body, *told, *question, *places, *choices, *notice]

    def whole_map(self) -> list[Text]:
        """The maps alone, as large as the window allows."""
        key = self._key(self.room.width)[:2]
        lines, unseen = self._scene().show(Size(self.room.width, self.room.height - len(key) - 2))
        return [*lines, *key, *places_line(self.artist, self.menu, unseen, self.room.width)]

    def whole_table(self) -> list[Text]:
        """Every panel in full, however long."""
        panels, width = self.panels, self.room.width
        return [
            *panels.pictures(self.artist.sizes[1], width),
            *panels.standing(width, but=panels.described()),
            *panels.details(panels.described(), width, terse=False),
            *self._key(width),
        ]

    def header(self) -> list[Text]:
        artist, width = self.artist, self.room.width
        title = artist.say(Name(artist.catalogue.packs[0]), "bold")
        turn = turn_title(None if self.view.winners is not None else self.view.turn)
        title = Text.assemble(title, "  ", artist.say(turn, QUIET))
        for name_of in (artist.player, artist.letter):
            scores = [Text.assemble(name_of(seat), f" {n}") for seat, n in enumerate(self.view.scores)]
            line = Text("   ").join(scores)
            if title.cell_len + GUTTER + line.cell_len <= width:
                break
        return [cut(padded(cut(title, width - line.cell_len - 1), width - line.cell_len) + line, width)]

    def question(self) -> list[Text]:
        artist, view = self.artist, self.view
        if view.player is None or not self.menu.choices:
            return []
        asked = view.question or phrase("What do you choose?")
        if self.menu.placements() and self.menu.opened_by:
            asked = (
                phrase("Which way round?")
                if len(self.menu.choices) > 1
                else phrase("Like this? Press Enter.")
            )
        line = Text.assemble(
            artist.letter(view.player),
            " ",
            artist.say(phrase("{name}: ", name=Seat(view.player)), "bold"),
            artist.say(asked, "bold"),
        )
        aside = phrase("(back: the list before)") if self.menu.opened_by else phrase("(help: the commands)")
        if line.cell_len + GUTTER + artist.say(aside).cell_len <= self.room.width:
            line = padded(line, self.room.width - artist.say(aside).cell_len) + artist.say(aside, QUIET)
        return wrap(line, self.room.width, indent=2)

    # The map

    def _scene(self) -> Scene:
        moves = [entry for entry in self.happened if entry.kind == "move"]
        fresh = [
            (thing, entry.player) for entry in moves for thing in entry.things if isinstance(thing, Placement)
        ]
        framed = self._crowded_cell or next((placement.spot for placement in self.menu.placements()), None)
        if self.menu.opened_by and self.menu.opened_by.place:
            framed = self.menu.opened_by.place
        markers = [] if self._crowded_cell else self.menu.markers()
        return Scene(self.artist, self.view, markers, fresh, framed, self.camera)

    @cached_property
    def _crowded_cell(self) -> Spot | None:
        """Where the choice is between parts of one small tile, which is then drawn large by the map."""
        spots = [marker.spot for marker in self.menu.markers()]
        on_segments = [spot for spot in spots if spot.segment is not None]
        cells = {Spot(spot.map, spot.owner, spot.cell) for spot in on_segments}
        near = all(
            abs(a - b) <= 1
            for spot in spots
            for cell in cells
            for a, b in zip(spot.cell, cell.cell, strict=True)
        )
        whole_cells = any(spot.segment is None and not spot.corner for spot in spots)
        return (
            cells.pop()
            if len(cells) == 1 and near and not whole_cells and self.artist.sizes == LAND_SIZES
            else None
        )

    def _close_up(self) -> list[Text]:
        if (spot := self._crowded_cell) is None:
            return []
        size, board = self.artist.sizes[-1], next(board for board in self.view.maps if is_on(spot, board))
        window = in_dots(Box(*spot.cell, 1, 1), size).grown(3, 1)
        drawing = Scene(self.artist, self.view).draw(board, size, window)
        drawing.dim(but=[spot.cell])
        drawing.draw_markers(self.menu.markers())
        return rows_of(drawing.canvas, window, self.artist.colour)

    def _key(self, width: int) -> list[Text]:
        names = [
            name for board in self.view.maps for name in names_on(self.artist, board, self.view.counters)
        ]
        return flow(map(self.artist.key, dict.fromkeys(names)), width)

    # Sharing out the room

    def _body(self, height: int) -> tuple[list[Text], dict[str, list[int]]]:
        width, scene = self.room.width, self._scene()
        if height < 3:
            return [], {}
        if not scene.boards():
            return self._side((width,), height, self.panels.described()), {}
        described = self.panels.described()
        if width >= WIDE or not described:
            strip, side = [], self._side(self._side_widths(), height, described)
        else:
            kept = min(scene.wanted().height, MAP_ROWS_TO_CHOOSE if self._choice_is_on_map() else MAP_ROWS)
            zones, strip = self._strip(described, height - kept)
            side = self._side(self._side_widths(), height - len(strip), (), but=zones)
        map_width = width - width_of(side) - GUTTER
        lines, unseen = scene.show(Size(map_width, height - len(strip)))
        lines = [padded(line, map_width) for line in lines or [Text()]]
        return side_by_side([lines, side], GUTTER) + strip, unseen

    def _choice_is_on_map(self) -> bool:
        return all(choice.place or choice.target or choice.placement for choice in self.menu.choices[:-1])

    def _side_widths(self) -> tuple[int, ...]:
        return tuple(width for width in SIDE_WIDTHS if width <= self.room.width * 0.56) or (
            self.room.width // 2,
        )

    def _strip(self, zones: Sequence[Zone], height: int) -> tuple[Sequence[Zone], list[Text]]:
        """The first zones that can be described under the map, and their lines."""
        for count in range(len(zones), 0, -1):
            for terse, one_line in ((False, False), (True, False), (True, True)):
                lines = self.panels.details(zones[:count], self.room.width, terse, one_line)
                if len(lines) <= height:
                    return zones[:count], lines
        return (), []

    def _side(
        self, widths: Sequence[int], height: int, described: Sequence[Zone], but: Sequence[Zone] = ()
    ) -> list[Text]:
        """The fullest and then the narrowest panel that fits, with the key if there are rows to spare."""
        lines: list[Text] = []
        for width, lines in self._sides(widths, described, but):
            if len(lines) <= height:
                key = self._key(width)[: max(0, height - len(lines) - 1)]
                return [*lines, Text(), *key] if key else lines
        return [*lines[: height - 1], self.artist.say(phrase("… (look shows everything)"), QUIET)]

    def _sides(
        self, widths: Sequence[int], described: Sequence[Zone], but: Sequence[Zone]
    ) -> Iterator[tuple[int, list[Text]]]:
        panels = self.panels
        in_gallery = {placement.tile for placement in self.menu.placements()}
        # A map that needs the room gets it before the panel's words do.
        spare = self.room.width - self._scene().wanted().width - GUTTER
        narrow = (
            [width for width in widths if width <= max(spare, SIDE_WIDTHS[1])] if not described else widths
        )
        fewer = [described[:count] for count in range(len(described), -1, -1)]
        for zones in fewer:
            for terseness, choices in ((0, narrow), (1, narrow), (1, widths), (2, widths)):
                for width in choices:
                    size = self.artist.sizes[1 if self.artist.sizes == LAND_SIZES and terseness < 2 else 0]
                    yield (
                        width,
                        [
                            *self._close_up(),
                            *panels.pictures(size, width, in_gallery),
                            *panels.standing(width, terseness, [*zones, *but]),
                            *panels.details(zones, width, terse=terseness > 0),
                        ],
                    )
