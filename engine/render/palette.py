"""The colour, symbol and outline of anything that a pack names, with steady defaults."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..phrases import printable
from ..play.views import Catalogue, Look
from ..table.shapes import Mark

# Okabe and Ito's colours, which stay apart under the common kinds of colour blindness, and a grey.
PLAYER_COLOURS = ("#d55e00", "#0072b2", "#f0e442", "#cc79a7", "#009e73", "#56b4e9", "#e69f00", "#999999")
INK = "#26221c"
PAPER = "#fffdf7"

# Paul Tol's "light" scheme, made for the same readers, to fill things that carry a symbol.
FILLS = ("#77aadd", "#ee8866", "#eedd88", "#ffaabb", "#99ddff", "#44bb99", "#bbcc33", "#aaaa00")
# The first kind of segment of each shape gets these, which differ in lightness as well as hue.
SHAPE_COLOURS = {
    "area": "#c98a4b",
    "line": "#f7f1e1",
    "ground": "#a9cf8e",
    "site": "#b5483a",
    "stop": "#e8dcc0",
    "path": "#b9a888",
    "junction": "#b9a888",
    "portal": "#8f7fe8",
}
SHAPE_OUTLINES = {"site": "house", "stop": "square", "portal": "diamond"}
HEX_COLOUR = re.compile(r"#(?:[0-9a-f]{3}){1,2}")


@dataclass(frozen=True)
class Style:
    """`colour` is always `#rrggbb`, and `symbol` one printable character."""

    colour: str
    symbol: str
    outline: str


class Palette:
    """A piece takes what its own look lacks from its kind's, and then from the defaults."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._styles: dict[str, Style] = {}
        self._shapes = {
            segment.kind: segment.shape
            for design in catalogue.designs.values()
            if design.shape
            for segment in design.shape.segments
        }

    def style(self, name: str) -> Style:
        if name not in self._styles:
            look = self.look(name)
            self._styles[name] = Style(
                _full_hex(look.colour) or self._default_colour(name),
                printable(look.symbol or name[:1].upper() or "?")[0],
                look.outline or SHAPE_OUTLINES.get(self._shapes.get(name, ""), "circle"),
            )
        return self._styles[name]

    def look(self, name: str) -> Look:
        """Only what the packs say, with no defaults."""
        looks, design = self._catalogue.looks, self._catalogue.designs.get(name)
        own = looks.get(name, Look())
        kind = looks.get(design.kind, Look()) if design else Look()
        return replace(
            own,
            colour=own.colour or kind.colour,
            symbol=own.symbol or kind.symbol,
            outline=own.outline or kind.outline,
            size=own.size or kind.size,
        )

    def shown_marks(self, marks: Iterable[tuple[str, Mark]]) -> list[tuple[str, int]]:
        """The name whose look stands for each mark or attribute, and how many there are.
        A word stands for itself."""
        return [
            (value, 1) if isinstance(value, str) else (name, int(value))
            for name, value in marks
            if value and self.look(name).panel != "hidden"
        ]

    def is_tint(self, name: str) -> bool:
        """A mark or attribute that has only a colour is shown by colouring the background."""
        look = self.look(name)
        return bool(look.colour) and not look.symbol and not look.outline

    def _default_colour(self, name: str) -> str:
        if name not in self._shapes:
            return FILLS[zlib.crc32(name.encode(errors="replace")) % len(FILLS)]
        # Kinds of segment lie side by side on a map, so they take turns instead of risking one colour.
        shape = self._shapes[name]
        place = [kind for kind, other in self._shapes.items() if other == shape].index(name)
        return FILLS[(place - 1) % len(FILLS)] if place else SHAPE_COLOURS[shape]


def player_colour(seat: int) -> str:
    return PLAYER_COLOURS[seat % len(PLAYER_COLOURS)]


def ink_on(colour: str) -> str:
    """Whichever of dark and light is easier to read on `colour`."""
    red, green, blue = ((level / 255) ** 2.2 for level in _levels(colour))
    return INK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 else PAPER


def blend(colour: str, other: str, share: float) -> str:
    """`colour` with that share of `other` mixed in."""
    pairs = zip(_levels(colour), _levels(other), strict=True)
    return "#" + bytes(round(mine + (theirs - mine) * share) for mine, theirs in pairs).hex()


def _levels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _full_hex(colour: str | None) -> str | None:
    if colour is None or not HEX_COLOUR.fullmatch(colour := colour.lower()):
        return None
    return colour if len(colour) == 7 else "#" + "".join(digit * 2 for digit in colour[1:])
