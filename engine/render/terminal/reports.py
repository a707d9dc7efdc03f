"""The log in words: the news since a player's last decision, the whole story, and the points by source."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from rich.text import Text

from ...phrases import Wording, phrase
from ...play.views import Entry
from ..reading import points_by_source
from .artist import Artist
from .lines import cut, padded, side_by_side, width_of, wrap
from .panels import QUIET

POINTS = "bold green"
# When the news is too long, these kinds of entry are dropped in turn.
LEAST_NEWSWORTHY = ((), ("pass",), ("pass", "draw"), ("pass", "draw", "move"))


def sentence(artist: Artist, entry: Entry) -> Text:
    if entry.kind == "score":
        return Text.assemble((f"{entry.points:+} ", POINTS), artist.say(entry.text))
    return artist.say(entry.text, "bold" if entry.kind == "say" else "")


def told(artist: Artist, entries: Sequence[Entry], width: int) -> list[Text]:
    """A paragraph for each run of entries about one player."""
    lines = []
    for (_, seat), run in groupby((e for e in entries if e.kind != "turn"), key=lambda e: (e.turn, e.player)):
        sentences = [sentence(artist, entry) for entry in run]
        repeats = [list(same) for _, same in groupby(sentences, key=lambda text: text.plain)]
        parts = [same[0] + (f" ×{len(same)}" if len(same) > 1 else "") for same in repeats]
        heading = artist.player(seat) + artist.say(phrase("{name}: ", name=""))
        lines += wrap(heading + artist.say(phrase("; ")).join(parts), width, indent=2)
    return lines


def news(artist: Artist, entries: Sequence[Entry], width: int, most: int) -> list[Text]:
    """At most that many lines, which leave out the least important things first."""
    lines: list[Text] = []
    for dropped in LEAST_NEWSWORTHY:
        kept = [entry for entry in entries if entry.kind not in dropped and entry.name not in dropped[:1]]
        lines = told(artist, kept, width) or lines
        if len(lines) <= most:
            return lines
    more = artist.say(phrase("… (log has the rest) "), QUIET)
    return [cut(more + lines[-most], width), *lines[len(lines) - most + 1 :]] if most > 0 else []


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
