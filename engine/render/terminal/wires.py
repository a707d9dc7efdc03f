"""Lines along a grid of characters: how to draw them, and how to lead one round the others."""

from __future__ import annotations

import heapq
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TypeAlias

from .canvas import Dot

# North, east, south and west, in the order of a tile's sides.
STEPS: tuple[Dot, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
# Indexed by the sum of 1, 2, 4 and 8 for the arms that a character has, in that order.
THIN = " ╵╶╰╷│╭├╴╯─┴╮┤┬┼"
HEAVY = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
DOUBLE = " ║═╚║║╔╠═╝═╩╗╣╦╬"
ARROWS = "▲►▼◄"
UPRIGHT, LEVEL = 0b0101, 0b1010

BEND, CROSSING, OVERLAP = 3, 14, 200

Arms: TypeAlias = dict[Dot, int]


def step(dot: Dot, way: int) -> Dot:
    return dot[0] + STEPS[way][0], dot[1] + STEPS[way][1]


def way_to(dot: Dot, following: Dot) -> int:
    return STEPS.index((following[0] - dot[0], following[1] - dot[1]))


def through(*corners: Dot) -> list[Dot]:
    """Every dot on the way from corner to corner, going down or up before going across."""
    dots = [corners[0]]
    for x, y in corners[1:]:
        while dots[-1] != (x, y):
            at_x, at_y = dots[-1]
            dots.append(step(dots[-1], (2 if y > at_y else 0) if y != at_y else (1 if x > at_x else 3)))
    return dots


def add_arms(arms: Arms, wire: Sequence[Dot]) -> None:
    """The wire's first and last dots are what it joins, and are not part of it."""
    for before, dot, after in zip(wire, wire[1:], wire[2:], strict=False):
        arms[dot] = arms.get(dot, 0) | 1 << way_to(dot, before) | 1 << way_to(dot, after)


def lead(
    starts: Iterable[Dot], goals: Collection[Dot], floor: dict[Dot, int], laid: Arms
) -> tuple[int, list[Dot]] | None:
    """The cheapest wire from a start to a goal, and its cost. `floor` has the toll of each open dot."""

    def still_to_go(dot: Dot) -> int:
        return min(abs(dot[0] - x) + 2 * abs(dot[1] - y) for x, y in goals)

    queue = [
        (still_to_go(dot), 0, way, (start, dot))
        for start in starts
        for way in range(4)
        if (dot := step(start, way)) in floor
    ]
    waiting: list[tuple[int, int, int, tuple[Dot, ...]]] = sorted(queue)
    seen = set()
    while waiting:
        _, cost, way, wire = heapq.heappop(waiting)
        if wire[-1] in goals:
            return cost, list(wire)
        if (wire[-1], way) not in seen:
            seen.add((wire[-1], way))
            for onward, price in _ways_on(way, laid.get(wire[-1], 0)):
                if (dot := step(wire[-1], onward)) in floor or dot in goals:
                    total = cost + price + floor[wire[-1]]
                    heapq.heappush(waiting, (total + still_to_go(dot), total, onward, (*wire, dot)))
    return None


def _ways_on(way: int, arms_here: int) -> Iterator[tuple[int, int]]:
    """Wires may cross at right angles. Anything closer would read as a fork."""
    for onward in (way, (way + 1) % 4, (way + 3) % 4):
        price = (1 if onward % 2 else 2) + (0 if onward == way else BEND)
        if arms_here:
            square_on = onward == way and arms_here == (UPRIGHT if way % 2 else LEVEL)
            price += CROSSING if square_on else OVERLAP
        yield onward, price
