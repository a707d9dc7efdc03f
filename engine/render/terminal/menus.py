"""Breaks the moves on offer into short lists: a place, then a rotation; a kind of move, then which."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from ...phrases import Name, Phrase, Wording, phrase
from ...play.actions import Action
from ...play.views import Piece, Placement, Route, Spot, Thing, View
from .artist import Artist
from .maps import Marker, is_on
from .wires import step

Wanted = TypeVar("Wanted")
Moves: TypeAlias = tuple[Action, ...]
ETC = "…"


@dataclass(frozen=True)
class Choice:
    """One numbered entry. It makes its only move if it is `final`, and else opens a menu of its moves.

    A `place` is shown on the map alone. A `target` is marked on the map as well as listed.
    """

    text: Wording
    moves: Moves
    final: bool = False
    place: Spot | None = None
    target: Spot | Route | None = None
    placement: Placement | None = None
    piece: Piece | None = None


@dataclass(frozen=True)
class Menu:
    """`opened_by` is the choice that led here from a wider menu."""

    choices: tuple[Choice, ...]
    opened_by: Choice | None = None

    def numbered(self) -> list[tuple[int, Choice]]:
        return list(enumerate(self.choices, start=1))

    def markers(self) -> list[Marker]:
        targets = ((number, choice.place or choice.target) for number, choice in self.numbered())
        return [Marker(number, target) for number, target in targets if target]

    def placements(self) -> list[Placement]:
        return [choice.placement for choice in self.choices if choice.placement]


@dataclass(frozen=True)
class MenuMaker:
    """Makes menus that fit. Past `brief` rows, kinds of move are folded; past `most`, anything is."""

    artist: Artist
    view: View
    rows_of: Callable[[Sequence[Choice]], int]
    brief: int
    most: int

    def menu(self, moves: Moves, opened_by: Choice | None = None) -> Menu:
        kinds = _grouped(moves, map(_kind, moves))
        layings = [group for group in kinds if _first(group[0], Placement)]
        picked = opened_by.place if opened_by else None
        parts = []
        for group in kinds:
            if group not in layings:
                parts.append([self._final(move) for move in group])
            else:
                parts.append(self._laying(group, picked) if len(layings) == 1 else [self._folded(group)])
        while len(parts) > 1 and self.rows_of(_joined(parts)) > self.brief:
            longest = max(range(len(parts)), key=lambda index: _listed(parts[index]))
            if _listed(parts[longest]) < 2:
                break
            parts[longest] = [self._folded(kinds[longest])]
        choices = _joined(parts)
        if len(parts) == 1 and not layings and self.rows_of(choices) > self.most:
            choices = self._narrowed(kinds[0], picked) or choices
        return Menu(tuple(self._first_page(choices)), opened_by)

    def _final(self, move: Action) -> Choice:
        piece = _first(move, Piece)
        target = _first(move, Route) or _first(move, Spot) or (piece.spot if piece else None)
        return Choice(move.text, (move,), True, None, target, _first(move, Placement), piece)

    def _folded(self, moves: Moves) -> Choice:
        """Says what the moves' words have in common."""
        texts = [move.text for move in moves]
        first = texts[0]
        if len(moves) == 1 and not _first(moves[0], Placement):
            return self._final(moves[0])
        placement = _first(moves[0], Placement)
        gap: Wording = phrase("{move} …", move=Name(placement.tile)) if placement else ETC
        alike = [text for text in texts if isinstance(text, Phrase)]
        if isinstance(first, Phrase) and [text.template for text in alike] == [first.template] * len(texts):
            slots = tuple(
                (name, part if all((name, part) in text.slots for text in alike) else gap)
                for name, part in first.slots
            )
            return Choice(Phrase(first.template, slots), moves)
        return Choice(phrase("{move} …", move=Name(moves[0].name)), moves)

    def _laying(self, moves: Moves, picked: Spot | None) -> list[Choice]:
        by_place: dict[Spot, list[Action]] = defaultdict(list)
        for move in moves:
            for place in self._places(move):
                by_place[place].append(move)
        if picked or len(by_place) == 1:
            return [self._final(move) for move in moves]
        return _places_in_reading_order(by_place)

    def _places(self, move: Action) -> list[Spot]:
        """A tile of several cells is offered at each of them that touches the map."""
        placement = _first(move, Placement)
        assert placement is not None
        spot, cells = placement.spot, self.artist.cells(placement)
        if len(cells) > 1:
            tiles = [tile for board in self.view.maps if is_on(spot, board) for tile in board.tiles]
            laid = {cell for tile in tiles for cell in self.artist.cells(tile)}
            cells = [cell for cell in cells if any(step(cell, way) in laid for way in range(4))] or cells
        return [Spot(spot.map, spot.owner, cell) for cell in cells]

    def _narrowed(self, moves: Moves, picked: Spot | None) -> list[Choice]:
        """Split moves of one kind by the first thing in which they differ, or by where they are."""
        for index in range(min(len(move.things) for move in moves) - 1):
            groups = _grouped(moves, [move.things[index] for move in moves])
            if 1 < len(groups) < len(moves):
                return [self._folded(group) for group in groups]
        by_place: dict[Spot, list[Action]] = defaultdict(list)
        for move in moves:
            if picked or (target := self._final(move).target) is None:
                return []
            spot = Marker(0, target).spot
            by_place[Spot(spot.map, spot.owner, spot.cell)].append(move)
        return _places_in_reading_order(by_place) if len(by_place) > 1 else []

    def _first_page(self, choices: list[Choice]) -> list[Choice]:
        if self.rows_of(choices) <= self.most:
            return choices
        shown = 2
        while shown < len(choices) - 2 and self.rows_of(choices[: shown + 2]) < self.most:
            shown += 1
        rest = tuple(move for choice in choices[shown:] for move in choice.moves)
        return [*choices[:shown], Choice(phrase("more …"), rest)] if len(choices) > shown + 1 else choices


def _places_in_reading_order(by_place: dict[Spot, list[Action]]) -> list[Choice]:
    places = sorted(by_place, key=lambda spot: (spot.map, spot.owner or 0, spot.cell[1], spot.cell[0]))
    return [Choice("{},{}".format(*place.cell), tuple(by_place[place]), place=place) for place in places]


def _kind(move: Action) -> Hashable:
    """Placements are one kind of move only if nothing else about them differs."""
    if placement := _first(move, Placement):
        return move.name, placement.tile, tuple(thing for thing in move.things if thing != placement)
    return move.name


def _grouped(moves: Moves, keys: Iterable[Hashable]) -> list[Moves]:
    groups = defaultdict(list)
    for move, key in zip(moves, keys, strict=True):
        groups[key].append(move)
    return [tuple(group) for group in groups.values()]


def _joined(parts: Iterable[list[Choice]]) -> list[Choice]:
    return [choice for part in parts for choice in part]


def _listed(choices: Iterable[Choice]) -> int:
    return sum(not choice.place and not choice.placement for choice in choices)


def _first(move: Action, wanted: type[Wanted]) -> Wanted | None:
    return next((thing for thing in _flat(move.things) if isinstance(thing, wanted)), None)


def _flat(things: Iterable[Thing]) -> Iterator[Thing]:
    for thing in things:
        yield from _flat(thing) if isinstance(thing, tuple) else [thing]
