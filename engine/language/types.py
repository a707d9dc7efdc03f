"""The types of the language, and when one will do for another."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Type:
    """A list or zone has an `item`. A piece's `kind` and a word's `words` are None if it could be any."""

    name: str
    item: Type | None = None
    kind: str | None = None
    words: frozenset[str] | None = None

    def __str__(self) -> str:
        if self.name == "list":
            return "a list" if self.item in (NONE, None) else f"a list of {str(self.item).split(' ', 1)[-1]}"
        if self.name == "flag":
            return "a flag (true or false)"
        name = self.kind or self.name
        return name if name in ("none", "text") else f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


Parameters: TypeAlias = tuple[tuple[str, Type], ...]

NONE = Type("none")
NUMBER = Type("number")
FLAG = Type("flag")
TEXT = Type("text")
WORD = Type("word")
PLAYER = Type("player")
PIECE = Type("piece")
PLACE = Type("place")
ZONE = Type("zone", PIECE)
CELL = Type("cell")
CORNER = Type("corner")
DIRECTION = Type("direction")
PLACEMENT = Type("placement")
SEGMENT = Type("segment")
FEATURE = Type("feature")
ROUTE = Type("route")
EFFECT = Type("effect")
ACTIVATION = Type("activation")  # only ever in the compiler's own locals

NAMED = {
    each.name: each
    for each in (
        *(NUMBER, FLAG, TEXT, WORD, PLAYER, PIECE, PLACE, ZONE, CELL),
        *(CORNER, DIRECTION, PLACEMENT, SEGMENT, FEATURE, ROUTE),
    )
}
PLACES = ("place", "zone", "piece", "cell", "corner", "segment", "feature")


def list_of(item: Type) -> Type:
    return Type("list", item)


def piece_of(kind: str | None) -> Type:
    return Type("piece", kind=kind)


def word_of(words: Iterable[str]) -> Type:
    return Type("word", words=frozenset(map(str, words)))


def fits(actual: Type, wanted: Type) -> bool:
    """A piece of unknown kind will do for any kind, since a place can hold all sorts."""
    if actual == NONE:
        return wanted.name not in ("flag", "list")
    if wanted.item and actual.item and wanted.name in ("list", actual.name):
        return actual.item == NONE or fits(actual.item, wanted.item)
    if wanted == PLACE:
        return actual.name in PLACES
    if actual.name != wanted.name:
        return (actual.name, wanted) == ("word", TEXT)
    if actual.words is not None and wanted.words is not None:
        return actual.words <= wanted.words
    return actual.kind is None or wanted.kind in (None, actual.kind)


def common_item(one: Type, other: Type) -> Type | None:
    """An empty list's items are of type none, and it goes with a list of anything."""
    if NONE in (one, other):
        return other if one == NONE else one
    return common(one, other)


def common(one: Type, other: Type) -> Type | None:
    """The type that both fit, if there is one."""
    if one == other or NONE in (one, other):
        wider = other if one == NONE else one
        return wider if fits(one, wider) and fits(other, wider) else None
    if one.item and other.item:
        item = common_item(one.item, other.item)
        return item and Type("zone" if one.name == other.name == "zone" else "list", item)
    if one.name == other.name == "word":
        return word_of(one.words | other.words) if one.words and other.words else WORD
    if one.name == other.name:
        return Type(one.name)
    if {one.name, other.name} == {"word", "text"}:
        return TEXT
    return PLACE if one.name in PLACES and other.name in PLACES else None
