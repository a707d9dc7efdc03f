"""The log in words: the news since a player's last decision, the whole story, and the points by source."""

from __future__ import annotations

from collections import Counter as Tally
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rich.text import Text

from ...phrases import Series, Wording, phrase
from ...play.views import Entry, Piece
from ..reading import points_by_source
from .artist import Artist
from .lines import cut, padded, side_by_side, width_of, wrap
from .panels import QUIET, times

POINTS = "bold green"


def told(artist: Artist, entries: Sequence[Entry], width: int) -> list[Text]:
    """A paragraph for each run of entries about one player."""
    lines = []
    worth_telling = [entry for entry in entries if _is_worth_telling(artist, entry)]
    for (_, seat), run in groupby(worth_telling, key=lambda entry: (entry.turn, entry.player)):
        repeats = [list(same) for _, same in groupby(_sentences(artist, run), key=lambda text: text.plain)]
        parts = [same[0] + times(len(same)) for same in repeats]
        heading = artist.player(seat) + artist.say(phrase("{name}: ", name=""))
        lines += wrap(heading + artist.say(phrase("; ")).join(parts), width, indent=2)
    return lines


def _is_worth_telling(artist: Artist, entry: Entry) -> bool:
    """A tile is told of when it is laid, and a draw that nobody here saw says nothing."""
    drawn = [thing for thing in entry.things if entry.kind == "draw" and isinstance(thing, Piece)]
    return entry.kind != "turn" and not any(
        piece.name is None or piece.name in artist.shapes for piece in drawn
    )


def _sentences(artist: Artist, entries: Iterable[Entry]) -> Iterator[Text]:
    for zone, run in groupby(entries, key=lambda entry: entry.label if entry.kind == "draw" else ""):
        alike = list(run)
        if zone:
            drawn = Tally(_drawn(entry) for entry in alike)
            each = (Series((piece, times(count)), "") for piece, count in drawn.items())
            yield artist.say(phrase("drew {piece} from {zone}", piece=Series(tuple(each)), zone=zone))
            continue
        for entry in alike:
            points = Text(f"{entry.points:+} " if entry.kind == "score" else "", POINTS)
            yield Text.assemble(points, artist.say(entry.text, "bold" if entry.kind == "say" else ""))


def _drawn(entry: Entry) -> Wording:
    return dict(entry.text.slots).get("piece", "")


def news(artist: Artist, entries: Sequence[Entry], width: int, most: int) -> list[Text]:
    """At most that many lines, which leave out the least important things first."""
    lines: list[Text] = []
    for least in range(4):
        lines = told(artist, [entry for entry in entries if _importance(entry) >= least], width) or lines
        if len(lines) <= most:
            return lines
    more = artist.say(phrase("… (log has the rest) "), QUIET)
    return [cut(more + lines[-most], width), *lines[len(lines) - most + 1 :]] if most > 0 else []


def _importance(entry: Entry) -> int:
    if entry.kind == "draw":
        # Other draws end up in plain sight, but a piece with an owner is somebody's luck.
        return (
            3 if any(not isinstance(thing, Piece) or thing.owner is not None for thing in entry.things) else 0
        )
    if entry.kind == "move":
        return 0 if entry.name == "pass" else 2 if entry.things else 1
    return 3


def story(artist: Artist, entries: Sequence[Entry], width: int) -> list[Text]:
    lines = []
    for turn, run in groupby(entries, key=lambda entry: entry.turn):
        if paragraphs := told(artist, list(run), width):
            lines += [artist.say(turn_title(turn), QUIET), *paragraphs]
    return lines


def turn_title(turn: int | None) -> Wording:
    if turn is None:
        return phrase("Final scoring")
    return phrase("Turn {number}", number=turn) if turn else phrase("Setting up")


def last_points(artist: Artist, entries: Sequence[Entry], width: int) -> list[Text]:
    scored = [entry for entry in entries if entry.kind == "score"]
    if not scored:
        return [artist.say(phrase("Nobody has scored yet."))]
    return story(artist, [entry for entry in scored if entry.turn == scored[-1].turn], width)


def points_table(artist: Artist, entries: Sequence[Entry], scores: Sequence[int], width: int) -> list[Text]:
    """A row for each source of points and a column for each player."""
    sources = points_by_source(entries, artist.speaker)
    names = [Text(), *map(Text, sources), artist.say(phrase("total"), "bold")]
    names = [cut(name, max(12, width - 8 * len(scores))) for name in names]
    share = max(4, (width - width_of(names)) // len(scores) - 2)
    columns = [names]
    for seat, total in enumerate(scores):
        cells = [Text(str(points[seat]) if seat in points else "·") for points in sources.values()]
        cells = [cut(artist.player(seat), share), *cells, Text(str(total), "bold")]
        columns.append([padded(Text(), width_of(cells) - cell.cell_len) + cell for cell in cells])
    return side_by_side(columns)
