"""Draws a tile from its layout and its looks. Symbols stay upright however the tile is turned."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from markupsafe import Markup

from ...play.views import Design
from ...table.shapes import Mark, Segment, TileShape
from ..curves import along, inside, length
from ..layout import Part, Point, Polyline, huddle, layout
from ..palette import INK, PAPER, Palette, Style, blend
from .markup import CELL, joined, tag, trace
from .tokens import token

BARE, ROCK = "#d8d2c4", "#4a443f"
MARK, PATH_MARK = 0.095, 0.052
TEXTURE = ((0.2, 0.2), (0.8, 0.2), (0.5, 0.5), (0.2, 0.8), (0.8, 0.8))

Badge = tuple[Style, int]


class TilePicture:
    def __init__(self, palette: Palette, design: Design, shape: TileShape, rotation: int) -> None:
        self.palette, self.design, self.shape = palette, design, shape
        self.plan = layout(shape, rotation)
        self.squares = [
            tuple(Point(x + right, y + down) for right, down in ((0, 0), (1, 0), (1, 1), (0, 1)))
            for x, y in self.plan.cells
        ]

    def draw(self) -> Markup:
        lines = self._shaped("line")
        # Broad lines lie lowest, and each line that crosses the tile is a bridge over those before it.
        ending = [(segment, part) for segment, part in lines if len(segment.ports) < 2]
        groups = [[line] for line in lines if line not in ending] + ([ending] if ending else [])
        layers = (
            self._ground(),
            self._areas(),
            *map(self._lines, sorted(groups, key=lambda group: -self._width(group[0]))),
            self._paths(),
            self._rim(),
            self._buildings(),
            self._marks(),
        )
        return joined(part for layer in layers for part in layer)

    def _shaped(self, *shapes: str) -> list[tuple[Segment, Part]]:
        pairs = zip(self.shape.segments, self.plan.parts, strict=True)
        return [(segment, part) for segment, part in pairs if segment.shape in shapes]

    def _colour(self, segment: Segment) -> str:
        return self.palette.style(segment.kind).colour

    def _ground(self) -> Iterator[Markup]:
        grounds = self._shaped("ground")
        if grounds:
            base = self._colour(grounds[0][0])
        elif tint := self.palette.tint(self.design.attributes.items()):
            base = tint
        elif self.palette.look(self.design.name).colour:
            base = self.palette.style(self.design.name).colour
        else:
            base = ROCK if self._shaped("path", "stop") else BARE
        if not self.shape.overlay:
            yield tag("path", d=trace(self.squares, "Z"), fill=base)
        tints = {part.cell: tint for part in self.shape.segments if (tint := self.palette.tint(part.marks))}
        if not grounds:
            yield from (tag("path", d=trace([self.squares[cell]], "Z"), fill=tints[cell]) for cell in tints)
        for segment, part in grounds:
            if (colour := self._colour(segment)) != base and part.fills:
                yield tag("path", d=trace(part.fills, "Z"), fill=colour, stroke=colour, stroke_width=0.6)
        if self.plan.fences:
            yield _stroke((fence[:: len(fence) - 1] for fence in self.plan.fences), blend(base, INK, 0.55), 3)

    def _width(self, line: tuple[Segment, Part]) -> int:
        """Pale lines are narrow tracks; others are drawn broad, which tells them apart without colour."""
        return 8 if min(bytes.fromhex(self._colour(line[0])[1:])) > 0xB0 else 15

    def _lines(self, lines: list[tuple[Segment, Part]]) -> Iterator[Markup]:
        for line in lines:
            yield _stroke(line[1].strokes, blend(self._colour(line[0]), INK, 0.5), self._width(line) + 3)
        for line in lines:
            yield _stroke(line[1].strokes, self._colour(line[0]), self._width(line))
        for segment, part in lines:
            end = part.strokes[0][-1] if part.strokes else part.anchor
            areas = (_curve(fill) for _, area in self._shaped("area") for fill in area.fills)
            if len(segment.ports) != 2 and not any(inside(area, complex(*end)) for area in areas):
                colour, width = self._colour(segment), self._width((segment, part))
                # Where lines end, a dark block parts them; where one forks, it runs on.
                fill = blend(colour, INK, 0.6) if len(segment.ports) == 1 and width < 10 else colour
                radius = width if len(segment.ports) == 1 else width / 2
                yield tag("circle", cx=end.x * CELL, cy=end.y * CELL, r=radius, fill=fill)

    def _areas(self) -> Iterator[Markup]:
        for segment, part in self._shaped("area"):
            colour = self._colour(segment)
            yield tag("path", d=trace(part.fills, "Z"), fill=colour)
            if walls := [wall for fill in part.fills for wall in _inland(fill)]:
                yield _stroke(walls, blend(colour, INK, 0.55), 3.5)
                yield _stroke(walls, blend(colour, INK, 0.55), 7, stroke_dasharray="4 5")
            elif self.palette.look(segment.kind).symbol:
                yield self._texture(segment, part)

    def _texture(self, segment: Segment, part: Part) -> Markup:
        style = self.palette.style(segment.kind)
        dark = sum(bytes.fromhex(style.colour[1:])) < 330
        spots = [
            Point(x + right, y + down)
            for x, y in self.plan.cells
            for right, down in TEXTURE
            if any(inside(_curve(fill), complex(x + right, y + down)) for fill in part.fills)
        ]
        symbols = (tag("text", style.symbol, x=spot.x * CELL, y=spot.y * CELL) for spot in spots)
        return tag("g", *symbols, font_size=20, fill=blend(style.colour, PAPER if dark else INK, 0.25))

    def _paths(self) -> Iterator[Markup]:
        for segment, part in self._shaped("path"):
            yield _stroke(part.strokes, blend(self._colour(segment), INK, 0.85), 7)
            yield _stroke(part.strokes, self._colour(segment), 4.6)
        for segment, part in self._shaped("junction"):
            x, y = part.anchor
            yield tag("circle", cx=x * CELL, cy=y * CELL, r=3.4, fill=self._colour(segment))

    def _rim(self) -> Iterator[Markup]:
        if self.plan.walls:
            sides = [tuple(self._inset(point, wall) for point in wall) for wall in self.plan.walls]
            yield _stroke(sides, blend(BARE, INK, 0.5), 6)
        if not self.shape.overlay:
            edges = [frozenset(edge) for square in self.squares for edge in pairwise((*square, square[0]))]
            outer = [sorted(edge) for edge in edges if edges.count(edge) == 1]
            yield _stroke(outer, INK, 0.8 * len(self.squares) ** 0.5, opacity=0.45)

    def _inset(self, point: Point, wall: Polyline) -> Point:
        """Walls run clockwise, so the tile lies to their right."""
        (x0, y0), (x1, y1) = wall
        return Point(point.x - (y1 - y0) * 0.03, point.y + (x1 - x0) * 0.03)

    def _buildings(self) -> Iterator[Markup]:
        for segment, part in self._shaped("site", "portal"):
            alone = len(self.shape.segments) == 1
            yield token(self.palette.style(segment.kind), part.anchor, part.radius * (1.7 if alone else 1))
        for segment, part in self._shaped("stop"):
            yield from self._stop(segment, part)

    def _stop(self, segment: Segment, part: Part) -> Iterator[Markup]:
        """A stop takes the look of its first flag that has an outline, if the other marks then fit in it."""
        style, marks = self.palette.style(segment.kind), self._marks_of(segment.marks)
        for name, count in marks:
            outline = self.palette.look(name).outline
            if count == 1 and outline and (len(marks) == 1 or outline in ("circle", "square")):
                style = self.palette.style(name)
                marks.remove((name, count))
                break
        yield token(replace(style, symbol="") if marks else style, part.anchor, part.radius)
        badges = [(self.palette.style(name), count) for name, count in marks]
        yield from _cluster(badges, part.anchor, part.radius * (0.62 if len(badges) == 1 else 0.46))
        x, y = ((value - part.radius * 0.85) * CELL for value in part.anchor)
        yield tag("text", segment.name, x=x, y=y, font_size=7, fill=PAPER, stroke=INK, class_="label")

    def _marks_of(self, marks: Iterable[tuple[str, Mark]]) -> list[tuple[str, int]]:
        """Where there is ground, a tint could not be seen, so it is a badge like the rest."""
        shown = self.palette.shown_marks(marks)
        return [mark for mark in shown if self._shaped("ground") or not self.palette.is_tint(mark[0])]

    def _marks(self) -> Iterator[Markup]:
        for segment, part in zip(self.shape.segments, self.plan.parts, strict=True):
            badges = [(self.palette.style(name), count) for name, count in self._marks_of(segment.marks)]
            if segment.shape == "path":
                yield from self._path_marks(segment, part, badges)
            elif segment.shape in ("site", "portal", "junction"):
                corner = Point(part.anchor.x + part.radius, part.anchor.y - part.radius)
                yield from _cluster(badges, corner, PATH_MARK)
            elif segment.shape != "stop":
                roomy = any(len(fill) == 4 for fill in part.fills)
                repeated = [(style, 1) for style, count in badges for _ in range(count) if count <= 3]
                counted = [badge for badge in badges if not 0 < badge[1] <= 3]
                yield from _cluster(repeated + counted, part.badge, 0.15 if roomy else MARK)
        yield from _cluster(
            list(self._attributes()), self.plan.spare, 0.07 if self._shaped("path") else 0.115
        )

    def _attributes(self) -> Iterator[Badge]:
        for name, count in self._marks_of(self.design.attributes.items()):
            if type(self.design.attributes.get(name)) is int and not self.palette.look(name).symbol:
                yield Style(PAPER, str(count), "circle"), 1
            else:
                yield self.palette.style(name), count

    def _path_marks(self, segment: Segment, part: Part, badges: list[Badge]) -> Iterator[Markup]:
        """Marks stand in a row along a path, and its arrow comes last."""
        curve = _curve(part.strokes[0])
        start, end = (self.plan.parts[end].radius if isinstance(end, int) else 0 for end in segment.ends)
        places = len(badges) + segment.one_way
        visible = length(curve) - start - end
        spacing = min(2.1 * PATH_MARK, visible / max(places, 1))
        steps = (length(curve) * step / 50 for step in range(50))
        middle = (
            min(steps, key=lambda step: abs(along(curve, step)[0] - complex(*part.anchor))) if places else 0
        )
        for place in range(places):
            point, heading = along(curve, middle + spacing * (place - (places - 1) / 2))
            if place < len(badges):
                style, count = badges[place]
                size = max(0.04, min(PATH_MARK, spacing * 0.6))
                yield token(style, Point(point.real, point.imag), size, count=count)
            else:
                corners = (point + heading * corner for corner in (0.05, -0.04 + 0.05j, -0.02, -0.04 - 0.05j))
                arrow = [Point(corner.real, corner.imag) for corner in corners]
                yield tag("path", d=trace([arrow], "Z"), fill=PAPER, stroke=INK, stroke_width=0.8)


def _cluster(badges: list[Badge], centre: Point, radius: float) -> Iterator[Markup]:
    for (style, count), spot in zip(badges, huddle(centre, len(badges), radius * 2), strict=True):
        yield token(style, spot, radius, count=count)


def _stroke(curves: Iterable[Iterable[Point]], colour: str, width: float, **more: object) -> Markup:
    return tag("path", d=trace(curves), fill="none", stroke=colour, stroke_width=width, **more)


def _curve(line: Polyline) -> tuple[complex, ...]:
    return tuple(complex(*point) for point in line)


def _inland(polygon: Polyline) -> list[list[Point]]:
    """The stretches of an outline that don't run along a side of a cell."""
    stretches: list[list[Point]] = []
    for start, end in pairwise((*polygon, polygon[0])):
        if any(one == other and one % 1 == 0 for one, other in zip(start, end, strict=True)):
            continue
        if not stretches or stretches[-1][-1] != start:
            stretches.append([start])
        stretches[-1].append(end)
    return stretches
