"""What is printed on a tile: segments, and the ports at which they meet other tiles."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

SIDES = ("N", "E", "S", "W")
HALVES = ("Nw", "Ne", "En", "Es", "Se", "Sw", "Ws", "Wn")
# Clockwise from the top left, three to a side, so that a quarter turn adds three.
PORTS = ("Nw", "N", "Ne", "En", "E", "Es", "Se", "S", "Sw", "Ws", "W", "Wn")

Shape: TypeAlias = Literal["area", "line", "ground", "site", "stop", "path", "junction", "portal"]
Mark: TypeAlias = int | bool | str
Offset: TypeAlias = tuple[int, int]


class Port(NamedTuple):
    """A side or half-side of one of a tile's cells."""

    cell: int
    name: str

    def turned(self, quarters: int) -> Port:
        return Port(self.cell, PORTS[(PORTS.index(self.name) + 3 * quarters) % 12])


@dataclass(frozen=True)
class Segment:
    """One part of an unturned tile. Numbers in `ends` and `borders` index the tile's segments."""

    kind: str
    shape: Shape
    name: str = ""
    cell: int = 0
    ports: tuple[Port, ...] = ()
    ends: tuple[Port | int, ...] = ()
    one_way: bool = False
    borders: tuple[int, ...] = ()
    marks: tuple[tuple[str, Mark], ...] = ()


@dataclass(frozen=True)
class TileShape:
    """An unturned tile. `cells` are offsets from its first cell, about which it turns."""

    segments: tuple[Segment, ...]
    cells: tuple[Offset, ...] = ((0, 0),)
    walls: tuple[Port, ...] = ()
    overlay: bool = False


def turned_offset(offset: Offset, quarters: int) -> Offset:
    x, y = offset
    for _ in range(quarters % 4):
        x, y = -y, x
    return x, y
