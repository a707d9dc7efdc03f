"""Where everything sits inside a tile, worked out from its geometry alone.

Points are in cell units: the tile's first cell is the square from (0, 0) to (1, 1) however the tile is
turned, so adding the cell at which it is laid gives a point on the map.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ..table.shapes import Offset, Port, TileShape, turned_offset
from .curves import MIDDLE, Curve, Sketch, centre_of, outward, point_of
from .landscape import Landscape
from .network import sketch_network


class Point(NamedTuple):
    x: float
    y: float


Polyline = tuple[Point, ...]


@dataclass(frozen=True)
class Part:
    """Where one segment is.

    A piece stands at `anchor`, and the segment's marks go at `badge`. A site, stop, junction or portal
    fills `radius` round its anchor. A line or path follows `strokes`; a path has one, from its first
    end to its second. An area or ground covers the polygons `fills`; areas lie over ground.
    """

    anchor: Point
    badge: Point
    radius: float
    strokes: tuple[Polyline, ...]
    fills: tuple[Polyline, ...]


@dataclass(frozen=True)
class Layout:
    """A turned tile, with a part for each of its segments.

    `fences` divide ground where nothing else does, `walls` are the walled sides, and `spare` is the
    emptiest point, for whatever is printed on the tile as a whole.
    """

    cells: tuple[Offset, ...]
    parts: tuple[Part, ...]
    fences: tuple[Polyline, ...]
    walls: tuple[Polyline, ...]
    spare: Point


@lru_cache(maxsize=4096)
def layout(shape: TileShape, rotation: int = 0) -> Layout:
    """Lay a tile out, turned `rotation` degrees clockwise."""
    sketches, fences, spare = _sketch(shape)

    def turned(curves: Iterable[Curve]) -> tuple[Polyline, ...]:
        return tuple(tuple(_turned(point, rotation) for point in curve) for curve in curves)

    parts = (
        Part(
            _turned(sketch.anchor, rotation),
            _turned(sketch.anchor if sketch.badge is None else sketch.badge, rotation),
            sketch.radius,
            turned(sketch.strokes),
            turned(sketch.fills),
        )
        for sketch in sketches
    )
    return Layout(
        tuple(turned_offset(cell, rotation // 90) for cell in shape.cells),
        tuple(parts),
        turned(fences),
        turned(_side_of(shape, port) for port in shape.walls),
        _turned(spare, rotation),
    )


def port_point(shape: TileShape, port: Port, rotation: int = 0) -> Point:
    """Where a port of the unturned tile lies once the tile is turned."""
    return _turned(point_of(shape, port), rotation)


def huddle(centre: Point, count: int, spacing: float = 0.16) -> list[Point]:
    """Places for `count` pieces that stand on one spot."""
    if count < 2:
        return [centre] * count
    reach = min(spacing / 2 / math.sin(math.pi / count), spacing * 1.5)
    steps = (cmath.rect(reach, math.pi + math.tau * place / count) for place in range(count))
    return [Point(centre.x + step.real, centre.y + step.imag) for step in steps]


@lru_cache(maxsize=1024)
def _sketch(shape: TileShape) -> tuple[list[Sketch], list[Curve], complex]:
    sketches = [Sketch(centre_of(shape, segment.cell)) for segment in shape.segments]
    sketch_network(shape, sketches)
    landscape = Landscape(shape, sketches)
    return sketches, landscape.fences, landscape.spare


def _side_of(shape: TileShape, port: Port) -> Curve:
    centre, out = centre_of(shape, port.cell), outward(port)
    return centre + out * (0.5 - 0.5j), centre + out * (0.5 + 0.5j)


def _turned(point: complex, rotation: int) -> Point:
    turned = MIDDLE + (point - MIDDLE) * (1, 1j, -1, -1j)[rotation // 90 % 4]
    return Point(round(turned.real, 4), round(turned.imag, 4))
