"""The routes from a stop: walks along paths, across tiles and through portals, to the next stop."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from ..packs import limits
from ..problems import Trouble
from .places import STEPS, map_of
from .shapes import PORTS, Port
from .tilemap import TileMap


class Route(NamedTuple):
    """It ends at a `destination`, or leaves the map for the empty cell `beyond`."""

    origin: int
    destination: int | None
    beyond: int | None
    segments: tuple[int, ...]
    wrong_way: bool
    marks: Marks


class Marks(Counter[str]):
    """A route's summed marks. They follow from its segments, so they add nothing to its hash."""

    def __hash__(self) -> int:  # type: ignore[override]
        return 0


def routes_from(tiles: TileMap, stop: int) -> list[Route]:
    try:
        routes: list[Route] = tiles.derived[stop]
    except KeyError:
        routes = tiles.derived[stop] = _Walk(tiles, stop).routes()
    return routes


def onward(tiles: TileMap, route: Route) -> list[Route]:
    so_far = len(route.segments)
    return [other for other in routes_from(tiles, route.origin) if other.segments[:so_far] == route.segments]


class _Walk:
    """A depth-first search that uses no path, junction or portal twice."""

    def __init__(self, tiles: TileMap, origin: int) -> None:
        self.tiles, self.box, self.origin = tiles, tiles.box, origin
        self.found: list[Route] = []
        self.effort = 0

    def routes(self) -> list[Route]:
        if self.box.tile_of[self.origin] in self.tiles.laid and self.box.segment[self.origin].shape == "stop":
            self.leave(self.origin, (), False)
        # A loop that can be walked both ways is one route.
        different = {
            (route.destination, route.beyond, frozenset(route.segments), route.wrong_way): route
            for route in reversed(self.found)
        }
        return list(reversed(different.values()))

    def leave(self, node: int, behind: tuple[int, ...], wrong_way: bool) -> None:
        on_tile = self.box.segments_of[self.box.tile_of[node]]
        index = node - on_tile.start
        for path in on_tile:
            ends = self.box.segment[path].ends
            if index in ends and path not in behind:
                self.follow(path, ends.index(index), behind, wrong_way)

    def follow(self, path: int, entered_at: int, behind: tuple[int, ...], wrong_way: bool) -> None:
        self.effort += 1
        if self.effort > 10 * limits.ROUTES_FROM_A_STOP or len(self.found) > limits.ROUTES_FROM_A_STOP:
            raise Trouble(f"more than {limits.ROUTES_FROM_A_STOP:,} routes lead from one stop")
        segment = self.box.segment[path]
        behind, wrong_way = (*behind, path), wrong_way or (segment.one_way and entered_at == 1)
        end = segment.ends[1 - entered_at]
        if isinstance(end, Port):
            self.cross(path, end, behind, wrong_way)
        else:
            self.reach(self.box.segments_of[self.box.tile_of[path]][end], behind, wrong_way)

    def cross(self, path: int, port: Port, behind: tuple[int, ...], wrong_way: bool) -> None:
        cell, direction, slot = self.locate(path, port)
        beyond = cell + STEPS[direction]
        if beyond not in self.tiles.squares:
            self.finish(None, beyond, behind, wrong_way)
            return
        for other in self.tiles.squares[beyond].sides[direction ^ 2].slots[2 - slot]:
            if self.box.segment[other].kind == self.box.segment[path].kind and other not in behind:
                first = self.box.segment[other].ends[0]
                at_first = isinstance(first, Port) and self.locate(other, first) == (
                    beyond,
                    direction ^ 2,
                    2 - slot,
                )
                self.follow(other, 0 if at_first else 1, behind, wrong_way)

    def locate(self, path: int, port: Port) -> tuple[int, int, int]:
        """The cell, direction and slot of a port, as its tile lies."""
        tile, anchor, quarters = self.tiles.laid[self.box.tile_of[path]]
        direction, slot = divmod((PORTS.index(port.name) + 3 * quarters) % 12, 3)
        return anchor + self.box.faces.face(tile, quarters)[port.cell].offset, direction, slot

    def reach(self, node: int, behind: tuple[int, ...], wrong_way: bool) -> None:
        segment = self.box.segment[node]
        if segment.shape == "stop":
            self.finish(node, None, behind, wrong_way)
        elif node in behind:
            return
        elif segment.shape == "junction":
            self.leave(node, (*behind, node), wrong_way)
        else:
            for other in self.portals_like(node):
                if other != node and other not in behind:
                    self.leave(other, (*behind, node, other), wrong_way)

    def portals_like(self, portal: int) -> list[int]:
        kind, laid = self.box.segment[portal].kind, self.tiles.laid
        here = map_of(laid[self.box.tile_of[portal]][1])
        on_map = [tile for tile, cell, _ in laid.values() if map_of(cell) == here]
        return [
            other
            for tile in on_map
            for other in self.box.segments_of[tile]
            if self.box.segment[other].kind == kind
        ]

    def finish(
        self, stop: int | None, beyond: int | None, segments: tuple[int, ...], wrong_way: bool
    ) -> None:
        marks = Marks()
        for segment in segments:
            for name, amount in self.box.segment[segment].marks:
                if not isinstance(amount, str):
                    marks[name] += amount
        self.found.append(Route(self.origin, stop, beyond, segments, wrong_way, marks))
