"""Everything that can go wrong, with the place in the YAML where it did."""

from __future__ import annotations

import difflib
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from .phrases import Phrase, printable

EXCERPT_WIDTH = 100
MOST_PROBLEMS = 100


@dataclass(frozen=True)
class Source:
    """A file as it was read, so that an excerpt never has to open it again."""

    name: str
    text: str = field(repr=False, compare=False)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")


@dataclass(frozen=True, slots=True)
class Position:
    """Lines and columns count from 1."""

    source: Source
    line: int = 1
    column: int = 1

    @property
    def file(self) -> str:
        return self.source.name

    def __str__(self) -> str:
        return f"{printable(self.file)}:{self.line}:{self.column}"

    def excerpt(self) -> str:
        lines = self.source.lines
        line = lines[self.line - 1] if self.line <= len(lines) else ""
        start = max(0, self.column - EXCERPT_WIDTH + 20)
        before = printable(line[start : self.column - 1])
        width = sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in before)
        shown = printable(line[start : start + EXCERPT_WIDTH])
        return f"{self.line:>6} | {shown}\n{'':>6} | {' ' * width}^"


@dataclass(frozen=True)
class Problem:
    """`also` is the other place, when two disagree."""

    message: str
    at: Position
    hint: str = field(default="", compare=False)
    also: Position | None = None
    warning: bool = False

    def __str__(self) -> str:
        severity = "warning" if self.warning else "error"
        lines = [f"{self.at}: {severity}: {printable(self.message)}", self.at.excerpt()]
        if self.also:
            lines += [f"  and {self.also}", self.also.excerpt()]
        if self.hint:
            lines.append(f"  {printable(self.hint)}")
        return "\n".join(lines)


class BoxtopError(Exception):
    """The root of all errors that are the input's fault rather than Boxtop's."""


class UsageError(BoxtopError):
    """Something was asked for that doesn't exist."""


class ContentError(BoxtopError):
    """A pack or a saved game is wrong."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.problems))


class RuleFault(ContentError):
    """A rule failed in play."""


class IllegalMove(BoxtopError):
    """A move was refused, and nothing changed."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason


class ChangedPackWarning(UserWarning):
    """A saved game was made with other contents of one of its packs."""


class Trouble(Exception):
    """A mechanism was misused in play. Whoever ran the rule makes this a `RuleFault` with its place."""


def mistake(message: str, at: Position, hint: str = "", also: Position | None = None) -> ContentError:
    return ContentError(Problem(message, at, hint, also))


class Problems:
    """Gathers mistakes, so that one run reports them all."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def add(self, *problems: Problem) -> None:
        self._found.update(dict.fromkeys(problems))
        if len(self._found) >= MOST_PROBLEMS:
            self.check()

    @contextmanager
    def gathered(self) -> Iterator[None]:
        """Note a mistake in the block, and carry on after it."""
        try:
            yield
        except ContentError as error:
            self.add(*error.problems)

    def check(self) -> None:
        if self._found:
            found = sorted(self._found, key=lambda problem: (problem.at.file, problem.at.line))
            raise ContentError(*found[:MOST_PROBLEMS])


def suggestion(name: str, known: Iterable[str]) -> str:
    """The likely fix for a name that doesn't exist."""
    by_folded = {str(other).casefold(): str(other) for other in islice(known, 5000)}
    if name.casefold() in by_folded and by_folded[name.casefold()] != name:
        return f"Did you mean '{by_folded[name.casefold()]}'? Capital and small letters differ."
    others = [other for other in by_folded if by_folded[other] != name]
    if close := difflib.get_close_matches(name.casefold()[:100], others, n=1, cutoff=0.65):
        return f"Did you mean '{by_folded[close[0]]}'?"
    if 0 < len(by_folded) <= 20:
        return f"Use one of: {', '.join(by_folded.values())}."
    return "Check the spelling, or declare it."
