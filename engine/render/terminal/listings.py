"""A menu as the player reads it: numbered lines, and pictures of the tiles or rotations on offer."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from rich.text import Text

from ...phrases import Name, Series, phrase
from ...play.views import Map, Placement
from .artist import Artist
from .canvas import Box, Size, rows_of
from .lines import cut, in_columns, shelves, width_of
from .maps import in_dots, is_on
from .menus import Choice, Menu
from .panels import QUIET, piece_picture, summary
from .windows import Scene

NUMBER = "bold cyan"
# How much of its neighbours is shown round a rotation, in columns and rows.
MARGINS = ((4, 2), (2, 1), (0, 1), (0, 0))


def label(number: int) -> Text:
    return Text(f"[{number}]", NUMBER)


def listed(artist: Artist, choices: Sequence[Choice], width: int) -> list[Text]:
    """The choices that are neither on the map alone nor pictures."""
    numbered = enumerate(choices, start=1)
    items = [_line(artist, number, choice) for number, choice in numbered if _is_words(choice)]
    return in_columns(items, width)


def listing(scene: Scene, menu: Menu, room: Size, described: set[str | None]) -> list[Text]:
    """Pieces that aren't `described` elsewhere are described here, if the choice is only between them."""
    artist, words = scene.artist, listed(scene.artist, menu.choices, room.width)
    names = [choice.piece.name for choice in menu.choices if choice.piece and _is_words(choice)]
    one_kind = len({move.name for choice in menu.choices if choice.piece for move in choice.moves}) == 1
    with_rules = any(artist.catalogue.designs[name].rules for name in names if name)
    if one_kind and with_rules and set(names) - described and len(menu.choices) <= room.height:
        words = list(_with_summaries(artist, menu, room.width))
    return _gallery(scene, menu, Size(room.width, room.height - len(words))) + words


def places_line(artist: Artist, menu: Menu, unseen: Mapping[str, list[int]], width: int) -> list[Text]:
    """Says which numbers are on the map, and which way to look for those out of sight."""
    numbers = [number for number, choice in menu.numbered() if choice.place]
    items = []
    if numbers:
        first, last = (label(number).plain for number in (numbers[0], numbers[-1]))
        items.append(artist.say(phrase("Pick a place: {first} to {last}.", first=first, last=last)))
    if unseen:
        items.append(artist.say(phrase("Out of sight:"), QUIET))
        items += [Text(arrow + " ".join(map(str, hidden)), NUMBER) for arrow, hidden in unseen.items()]
    return [cut(Text(" ").join(items), width)] if items else []


def _is_words(choice: Choice) -> bool:
    return not (choice.place or choice.placement)


def _line(artist: Artist, number: int, choice: Choice) -> Text:
    line = Text.assemble(label(number), " ", artist.say(choice.text))
    if choice.final and (cost := [(name, amount) for name, amount in choice.moves[0].cost if amount]):
        parts = tuple(
            phrase("{amount} {name}", amount=amount, name=Name(name, amount)) for name, amount in cost
        )
        line += artist.say(phrase(" ({cost})", cost=Series(parts)), QUIET)
    return line


def _with_summaries(artist: Artist, menu: Menu, width: int) -> Iterator[Text]:
    for number, choice in menu.numbered():
        line = _line(artist, number, choice)
        if choice.piece and choice.piece.name:
            line = Text.assemble(line, "  ", summary(artist, choice.piece.name, terse=True))
        yield cut(line, width)


def _gallery(scene: Scene, menu: Menu, room: Size) -> list[Text]:
    """The pictures, as large as they will go."""
    artist, lines = scene.artist, []
    pieces = [
        (number, choice.piece) for number, choice in menu.numbered() if choice.piece and not choice.target
    ]
    tiles = [(number, piece) for number, piece in pieces if piece.name in artist.shapes]
    for size, margin in product(artist.sizes[1::-1], MARGINS):
        blocks = [
            [_heading(number, choice.placement), *_in_place(scene, choice.placement, size, margin)]
            for number, choice in menu.numbered()
            if choice.placement
        ]
        blocks += [piece_picture(artist, piece, size, label(number)) for number, piece in tiles]
        lines = shelves(blocks, room.width, gap=1 if sum(map(width_of, blocks)) > room.width - 12 else 3)
        if len(lines) <= room.height:
            break
    return lines


def _heading(number: int, placement: Placement) -> Text:
    return Text.assemble(label(number), (f" {placement.rotation}°", QUIET))


def _in_place(scene: Scene, placement: Placement, size: Size, margin: tuple[int, int]) -> list[Text]:
    """A tile as it would lie, with the edges of its neighbours."""
    spot, cells = placement.spot, scene.artist.cells(placement)
    boards = (board for board in scene.view.maps if is_on(spot, board))
    board = next(boards, Map(spot.map, spot.owner, (), ()))
    window = in_dots(Box.around(cells), size).grown(*margin)
    # A tile that is being turned takes its own place, and keeps whatever stands on it.
    others = [laid for laid in board.tiles if (laid.tile, laid.spot.cell) != (placement.tile, spot.cell)]
    drawing = Scene(scene.artist, scene.view).draw(replace(board, tiles=(*others, placement)), size, window)
    drawing.dim(but=cells)
    return rows_of(drawing.canvas, window, scene.artist.colour)
