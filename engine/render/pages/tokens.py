"""Draws small things as an outline with a symbol in it: pieces, buildings and printed marks."""

from __future__ import annotations

from functools import lru_cache

from markupsafe import Markup

from ..layout import Point
from ..palette import INK, PAPER, Style, blend, ink_on
from .markup import CELL, joined, tag, units

# Each outline is about 20 units across, with the height and size of the symbol that fits in it.
OUTLINES = {
    "circle": ("M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0Z", 0, 14),
    "square": ("M-7-9.5H7Q9.5-9.5 9.5-7V7Q9.5 9.5 7 9.5H-7Q-9.5 9.5-9.5 7V-7Q-9.5-9.5-7-9.5Z", 0, 14),
    "diamond": ("M0-12 12 0 0 12-12 0Z", 0, 12),
    "triangle": ("M0-12 12 9H-12Z", 2.5, 11),
    "star": ("M0-12 4.4-5.6 12-3.4 7.1 2.8 7.4 10.7 0 8-7.4 10.7-7.1 2.8-12-3.4-4.4-5.6Z", 0.5, 11),
    "person": ("M-3-3.8A4.6 4.6 0 1 1 3-3.8Q8-2 9 10H-9Q-8-2-3-3.8Z", 4, 10),
    "house": ("M0-11 11-2H8.5V9.5H-8.5V-2H-11Z", 2, 12),
    "shield": ("M-9-9.5H9V1Q9 8 0 11.5Q-9 8-9 1Z", -0.5, 13),
}


@lru_cache(maxsize=4096)
def token(style: Style, at: Point, radius: float, *, count: int = 1, title: str = "") -> Markup:
    """`radius` is in cells. A count above one is written at the token's shoulder."""
    outline, height, size = OUTLINES.get(style.outline, OUTLINES["circle"])
    parts = [
        tag("path", d=outline, fill=style.colour, stroke=blend(style.colour, INK, 0.75)),
        tag(
            "text",
            style.symbol,
            y=height or None,
            font_size=_fitted(style.symbol, size),
            fill=ink_on(style.colour),
        ),
    ]
    if count != 1:
        parts.append(tag("text", str(count), x=9, y=-8, font_size=13, fill=INK, stroke=PAPER, class_="halo"))
    if title:
        parts.append(tag("title", title))
    scale = radius * CELL / 10
    return tag("g", *parts, transform=f"translate({units(at)})scale({scale:.3g})")


def icon(
    *art: str, width: int = 1, height: int = 1, left: int = 0, top: int = 0, **attributes: object
) -> Markup:
    """A picture of its own, `width` by `height` cells."""
    box = " ".join(str(cells * CELL) for cells in (left, top, width, height))
    return tag("svg", joined(art), viewBox=box, **{"class_": "icon", **attributes})


@lru_cache(maxsize=1024)
def token_icon(style: Style) -> Markup:
    return icon(token(style, Point(0.5, 0.5), 0.4))


def _fitted(symbol: str, size: int) -> int:
    return size if len(symbol) < 2 else round(size * 1.6 / len(symbol))
