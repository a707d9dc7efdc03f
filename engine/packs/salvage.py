"""Find all of a pack's mistakes in one run, by setting aside each part that is wrong and loading the rest."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from ..problems import ContentError, Position, Problem, Problems, UsageError
from .documents import Block, Items, Text

Route: TypeAlias = tuple[str | int, ...]  # the keys and indexes that lead to a part of a file
Trim: TypeAlias = Callable[[Block], Block]
T = TypeVar("T")

QUOTED = re.compile(r"(?<!\w)'([^']+)'")
MOST_ROUNDS = 10
LARGEST = 500_000  # characters; beyond this a quick refusal matters more than a full one


def with_all_problems(load: Callable[[Trim], T]) -> T:
    """`load` passes each file through the function that it is given. A stage that fails hides the next."""
    salvage, problems = _Salvage(), Problems()
    for _ in range(MOST_ROUNDS):
        try:
            loaded = load(salvage.trimmed)
        except ContentError as error:
            problems.add(*(each for each in error.problems if not salvage.is_knock_on(each)))
            if salvage.size() > LARGEST or not salvage.set_aside(error.problems):
                break
        except UsageError:
            problems.check()  # if there are any, this only comes of what was set aside
            raise
        else:
            problems.check()
            return loaded
    problems.check()
    raise AssertionError("the first round either loads or reports something")


class _Salvage:
    def __init__(self) -> None:
        self.files: dict[str, Block] = {}
        self.cuts: dict[str, set[Route]] = defaultdict(set)
        self.lost_names: set[str] = set()

    def trimmed(self, file: Block) -> Block:
        self.files[file.at.file] = file
        cuts = self.cuts[file.at.file]
        trimmed: Block = _without(file, cuts) if cuts else file
        return trimmed

    def size(self) -> int:
        return sum(len(file.at.source.text) for file in self.files.values())

    def is_knock_on(self, problem: Problem) -> bool:
        """Whether it only shows that something has been set aside."""
        if not self.lost_names.isdisjoint(QUOTED.findall(problem.message)):
            return True
        route = self._route_to(problem.at)
        return any(cut[: len(route)] == route for cut in self.cuts[problem.at.file])

    def set_aside(self, problems: tuple[Problem, ...]) -> bool:
        """Whether that leaves anything new to try."""
        cuts = []
        for problem in problems:
            route = self._route_to(problem.at)
            if not route:
                return False  # nothing can be said of the rest while a whole file is unreadable
            entry = _entry_of(route)
            cuts.append((problem.at.file, entry if self.is_knock_on(problem) else route, entry))
        fresh = [(file, cut, entry) for file, cut, entry in cuts if cut not in self.cuts[file]]
        for file, cut, entry in fresh:
            self.cuts[file].add(cut)
            self.lost_names |= _names_in(self.files[file], cut, entry)
        return bool(fresh) and all(cut != ("pack",) for _, cut, _ in fresh)

    def _route_to(self, at: Position) -> Route:
        """To the innermost key under which this place lies."""
        route: list[str | int] = []
        part: Any = self.files.get(at.file)
        while isinstance(part, Block | Items):
            starts = [(key, key.at) for key in part] if isinstance(part, Block) else enumerate(part.places)
            before = [step for step, start in starts if (start.line, start.column) <= (at.line, at.column)]
            if not before:
                break
            route.append(before[-1])
            part = part[before[-1]]
        while route and isinstance(route[-1], int):
            route.pop()
        return tuple(route)


def _entry_of(route: Route) -> Route:
    """To the named entry, such as a value or a piece, that a route leads into."""
    in_change = route[0] == "change"
    entry = route[: 2 + in_change + (route[in_change : in_change + 1] == ("pieces",))]
    return entry[:-1] if isinstance(entry[-1], int) else entry


def _names_in(file: Block, cut: Route, entry: Route) -> set[str]:
    """What other rules may now miss: the entry, and whatever the part declares."""
    part: Any = file
    for step in cut:
        part = part[step]
    declares_words = cut[0] != "pieces" or len(cut) < 3
    names = [entry[-1], cut[-1], *(_words_in(part) if declares_words else ())]
    return {str(name).partition("(")[0].strip() for name in names}


def _words_in(part: Any) -> list[str]:
    if isinstance(part, Block):
        return [word for key in part for word in (key, *_words_in(part[key]))]
    return [item for item in part if isinstance(item, Text)] if isinstance(part, Items) else []


def _without(part: Any, cuts: set[Route]) -> Any:
    kept = part.copy()
    deeper: dict[str | int, set[Route]] = defaultdict(set)
    for step, *rest in cuts:
        deeper[step].add(tuple(rest))
    for step, rests in deeper.items():
        if () in rests:
            del kept[step]
        else:
            kept[step] = _without(part[step], rests)
    return kept
