"""Every built-in name: its signature, and the Python that it stands for.

`s` is the machine and `$0` is `me`; the arguments follow. `T` is any one type, `tile` is the kind that
maps hold, and `kind` is a kind or group of segment. A result marked `distinct` repeats no option.
"""

from __future__ import annotations

import inspect
from dataclasses import dataclass
from typing import Any

from ..table import places, routes, secrets
from ..table.memo import Memo
from . import library, machine

FORMULAS = {
    # The game
    "active() -> player": "s.active",
    "players() -> distinct list of player": "range(s.players)",
    "opponents() -> distinct list of player": "clockwise(s, $0)[1:]",
    "turn_number() -> number": "s.turn",
    "seat(number) -> player": "seat(s, $1)",
    "copies(word) -> list of piece": "copies(s, $1)",
    "spare(word) -> piece": "spare(s, $0, $1)",
    # Lists and numbers
    "count(list of T) -> number": "len($1)",
    "sum(list of number) -> number": "whole(sum($1))",
    "any(list of flag) -> flag": "any($1)",
    "any(list of T) -> flag": "len($1) > 0",
    "all(list of flag) -> flag": "all($1)",
    "first(list of T) -> T": "next(iter($1), None)",
    "last(list of T) -> T": "next(reversed($1), None)",
    "max(list of number) -> number": "max($1, default=0)",
    "max(number, number) -> number": "max($1, $2)",
    "min(list of number) -> number": "min($1, default=0)",
    "min(number, number) -> number": "min($1, $2)",
    "abs(number) -> number": "abs($1)",
    "item(list of T, number) -> T": "item($1, $2)",
    "position(list of feature, feature) -> number": "position(roots(s, $1), s.tiles.features.root[$2])",
    "position(list of T, T) -> number": "position($1, $2)",
    "take(list of T, number) -> list of T": "$1[: max($2, 0)]",
    "distinct(list of feature) -> distinct list of feature": "features_of(s, $1)",
    "distinct(list of T) -> list of T": "different($1)",
    "reversed(list of T) -> list of T": "$1[::-1]",
    "sorted(list of number) -> list of number": "sorted($1)",
    "otherwise(T, T) -> T": "otherwise($1, $2)",
    "asks(effect) -> flag": "$1.asks",
    # Players
    "score(player) -> number": "s.scores[$1]",
    "seat(player) -> number": "$1 + 0",
    "next(player) -> player": "($1 + 1) % s.players",
    "previous(player) -> player": "($1 - 1) % s.players",
    "clockwise(player) -> distinct list of player": "clockwise(s, $1)",
    # Pieces and zones
    "name(piece) -> word": "s.box.design_of[$1].name",
    "owner(piece) -> player": "s.box.owner_of[$1]",
    "place(piece) -> place": "s.where[$1]",
    "zone(piece) -> zone": "zone_of(s, $1)",
    "holder(piece) -> piece": "holder_of(s, $1)",
    "cell(piece) -> cell": "s.cell_of($1)",
    "corner(piece) -> corner": "corner_of(s, $1)",
    "segment(piece) -> segment": "s.box.as_segment(s.where[$1])",
    "feature(piece) -> feature": "s.box.as_segment(s.where[$1])",
    "pieces(feature) -> list of piece": "s.tiles.features.occupants.get(s.tiles.features.root[$1], ())",
    "pieces(place) -> list of piece": "s.contents.get($1, ())",
    "owner(zone) -> player": "s.box.zone_at[$1].owner",
    "cells(zone) -> distinct list of cell": "s.tiles.cells(map_index(s, $1))",
    "frontier(zone) -> distinct list of cell": "list(s.tiles.needs[map_index(s, $1)])",
    "segments(zone) -> distinct list of segment": "segments_on(s, s.tiles.cells(map_index(s, $1)))",
    "segments(zone, kind) -> distinct list of segment": "segments_of_map(s, $1, $2)",
    "features(zone) -> distinct list of feature": "features_of(s, segments_on(s, s.tiles.cells(map_index(s, $1))))",
    # Cells, corners and directions
    "cell(zone, number, number) -> cell": "cell_on(s, $1, $2, $3)",
    "x(cell) -> number": "x_of($1)",
    "y(cell) -> number": "y_of($1)",
    "map(cell) -> zone": "map_zone(s, $1)",
    "tile(cell) -> tile": "tile_on(s, $1)",
    "laid(cell) -> flag": "$1 in s.tiles.squares",
    "neighbours(cell) -> distinct list of cell": "s.box.neighbours[$1]",
    "around(cell) -> distinct list of cell": "s.box.around[$1]",
    "corners(cell) -> distinct list of corner": "nearby((0, 1, ROW + 1, ROW), $1 + CORNER)",
    "segments(cell) -> distinct list of segment": "segments_on(s, ($1,))",
    "segments(list of cell, kind) -> distinct list of segment": "segments_among(s, $1, $2)",
    "features(cell) -> distinct list of feature": "features_of(s, segments_on(s, ($1,)))",
    "clashes(cell) -> list of direction": "cell_clashes(s, $1)",
    "beside(cell, direction) -> cell": "$1 + STEPS[$2]",
    "side(cell, direction) -> distinct list of segment": "side_of(s, $1, $2)",
    "sides(cell, kind) -> distinct list of direction": "cell_sides(s, $1, $2)",
    "cells(corner) -> distinct list of cell": "nearby((-ROW - 1, -ROW, 0, -1), $1 - CORNER)",
    "segments(corner) -> list of segment": "corner_segments(s, $1)",
    "north() -> direction": "0",
    "east() -> direction": "1",
    "south() -> direction": "2",
    "west() -> direction": "3",
    "directions() -> distinct list of direction": "(0, 1, 2, 3)",
    "opposite(direction) -> direction": "$1 ^ 2",
    "left(direction) -> direction": "($1 + 3) % 4",
    "right(direction) -> direction": "($1 + 1) % 4",
    # Tiles and placements
    "cells(piece) -> distinct list of cell": "tile_cells(s, $1)",
    "rotation(piece) -> number": "rotation_of(s, $1)",
    "segments(piece) -> distinct list of segment": "tile_segments(s, $1)",
    "features(piece) -> distinct list of feature": "features_of(s, tile_segments(s, $1))",
    "placements(piece, zone) -> distinct list of placement": "s.tiles.placements($1, map_index(s, $2))",
    "placements(piece, zone, number) -> distinct list of placement": "s.tiles.placements($1, map_index(s, $2), $3)",
    "placements(piece, cell) -> distinct list of placement": "rotations_at(s, $1, $2)",
    "placement(piece, cell, number) -> placement": "placement_at($1, $2, $3)",
    "tile(placement) -> tile": "$1[0]",
    "cell(placement) -> cell": "$1[1]",
    "cells(placement) -> distinct list of cell": "[cell for cell, square in s.tiles.covered($1)]",
    "rotation(placement) -> number": "$1[2] * 90",
    "clashes(placement) -> list of direction": "s.tiles.clashes($1)",
    "touching(placement) -> distinct list of cell": "s.tiles.touching($1)",
    "joins(placement) -> distinct list of segment": "s.tiles.joins($1)",
    "sides(placement, kind) -> distinct list of direction": "s.box.faces.sides_showing($1[0], $1[2], $2)",
    # Segments and features
    "kind(segment) -> word": "s.box.segment[$1].kind",
    "name(segment) -> text": "s.box.segment[$1].name",
    "tile(segment) -> tile": "tile_under(s, $1)",
    "cell(segment) -> cell": "s.tiles.cell_of($1)",
    "feature(segment) -> feature": "$1",
    "sides(segment) -> distinct list of direction": "segment_sides(s, $1)",
    "borders(segment) -> distinct list of segment": "bordering(s, ($1,))",
    "routes(segment) -> distinct list of route": "routes_from(s.tiles, $1)",
    "kind(feature) -> word": "s.box.segment[$1].kind",
    "segment(feature) -> segment": "$1",
    "cell(feature) -> cell": "s.tiles.cell_of($1)",
    "segments(feature) -> distinct list of segment": "members(s, $1)",
    "cells(feature) -> distinct list of cell": "feature_cells(s, $1)",
    "tiles(feature) -> list of tile": "feature_tiles(s, $1)",
    "open(feature) -> number": "s.tiles.features.open[s.tiles.features.root[$1]]",
    "closed(feature) -> flag": "not s.tiles.features.open[s.tiles.features.root[$1]]",
    "borders(feature) -> distinct list of feature": "features_of(s, bordering(s, members(s, $1)))",
    # Routes
    "origin(route) -> segment": "$1.origin",
    "destination(route) -> segment": "$1.destination",
    "beyond(route) -> cell": "$1.beyond",
    "segments(route) -> distinct list of segment": "$1.segments",
    "wrong_way(route) -> flag": "$1.wrong_way",
    "onward(route) -> distinct list of route": "onward(s.tiles, $1)",
    "distance(segment, list of segment) -> number": "distance(s, $0, $1, $2)",
}

EFFECTS = {
    "deal(zone, place) -> piece": "s.deal($1, $2)",
    "deal(zone, place, number) -> list of piece": "spend(s, s.deal_many($1, $2, $3))",
    "roll(number) -> number": "s.roll($1)",
    "lay(placement) -> none": "s.lay($1)",
    "reveal(piece) -> none": "reveal(s, $1)",
    "reveal(piece, player) -> none": "reveal(s, $1, $2)",
}


@dataclass(frozen=True)
class Builtin:
    signature: str
    parameters: tuple[str, ...]
    result: str
    distinct: bool
    template: str


def _by_name(table: dict[str, str]) -> dict[str, list[Builtin]]:
    found: dict[str, list[Builtin]] = {}
    for line, template in table.items():
        signature, result = line.split(" -> ")
        name, listed = signature.rstrip(")").split("(")
        parameters = tuple(listed.split(", ")) if listed else ()
        builtin = Builtin(
            signature, parameters, result.removeprefix("distinct "), "distinct " in result, template
        )
        found.setdefault(name, []).append(builtin)
    return found


BUILTIN_FORMULAS = _by_name(FORMULAS)
BUILTIN_EFFECTS = _by_name(EFFECTS)


def runtime_names() -> dict[str, Any]:
    """All that compiled code can reach, besides the machine and the compiler's tables."""
    python = (abs, all, any, iter, len, list, map, max, min, next, range, reversed, set, sorted, sum, tuple)
    geometry = ["CORNER", "ROW", "STEPS", "nearby", "x_of", "y_of"]
    return {
        **{each.__name__: each for each in python},
        **{name: getattr(places, name) for name in geometry},
        **{name: each for name, each in vars(library).items() if inspect.getmodule(each) is library},
        "routes_from": routes.routes_from,
        "onward": routes.onward,
        "possibly_in": secrets.possibly_in,
        "PAUSED": machine.PAUSED,
        "whole": machine.whole,
        "remembered": Memo,
    }
