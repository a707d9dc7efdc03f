"""The chart of the scores through a game."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence

from markupsafe import Markup

from ..palette import INK, blend, player_colour
from .markup import tag

WIDTH, HEIGHT = 360, 130
LEFT, RIGHT, TOP, BOTTOM = 32, 22, 8, 8
LABEL_HEIGHT = 10

# The scores of all seats, at each move for which they are known.
History = Mapping[int, Sequence[int]]


def score_chart(scores: History, if_ended: History) -> Markup:
    """Solid lines are the scores; dotted ones are what they would be if the game ended there."""
    last = max(scores)
    values = [value for history in (scores, if_ended) for row in history.values() for value in row]
    low, high = min(0, *values), max(1, *values)

    def x(move: int) -> float:
        return round(LEFT + (WIDTH - LEFT - RIGHT) * move / max(last, 1), 1)

    def y(points: int) -> float:
        return round(TOP + (HEIGHT - TOP - BOTTOM) * (high - points) / (high - low), 1)

    parts = []
    for tick in _ticks(low, high):
        parts.append(tag("path", d=f"M{LEFT} {y(tick)}H{x(last)}", class_="grid"))
        parts.append(tag("text", str(tick), x=LEFT / 2, y=y(tick)))
    label_height, seats = -math.inf, len(scores[last])
    for place, seat in enumerate(sorted(range(seats), key=lambda seat: -scores[last][seat])):
        colour = blend(player_colour(seat), INK, 0.12)
        dotted = " ".join(f"{x(move)} {y(row[seat])}" for move, row in if_ended.items())
        steps = "".join(f"H{x(move)}V{y(points)}" for move, points in _changes(scores, seat))
        parts.append(tag("polyline", points=dotted, stroke=colour, class_="if-ended"))
        parts.append(tag("path", d=f"M{LEFT} {y(0)}{steps}H{x(last)}", stroke=colour, class_="scored"))
        label_height = max(y(scores[last][seat]), label_height + LABEL_HEIGHT)
        label_height = min(label_height, HEIGHT - (seats - place - 0.5) * LABEL_HEIGHT)
        parts.append(tag("text", str(seat + 1), x=WIDTH - RIGHT / 2, y=label_height, class_="seat"))
    parts.append(tag("path", d=f"M{LEFT} 0V{HEIGHT}", id="cursor"))
    box = f"0 0 {WIDTH} {HEIGHT}"
    return tag("svg", *parts, id="chart", viewBox=box, data_left=LEFT, data_span=WIDTH - LEFT - RIGHT)


def _changes(scores: History, seat: int) -> Iterator[tuple[int, int]]:
    before = 0
    for move, row in scores.items():
        if row[seat] != before:
            before = row[seat]
            yield move, before


def _ticks(low: int, high: int) -> range:
    """At most six round numbers."""
    power = 10 ** (len(str((high - low) // 5)) - 1)
    step = next(
        power * factor for factor in (1, 2, 5, 10) if power * factor * 5 >= high - low or factor == 10
    )
    return range(-(-low // step) * step, high + 1, step)
