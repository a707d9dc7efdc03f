"""The merged game in plain lines: its components, and every name that an expansion can address."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from pathlib import Path

from ..language.hooks import MOMENTS, Hook
from ..language.ordering import ordered_rules
from ..packs.documents import Block
from ..packs.merging import Entry
from ..packs.options import describe
from ..play.game import Game
from ..problems import Position

WIDTH = 100
NAME_COLUMN = 58
FORMULA_LINES = 5


def outline(game: Game) -> Iterator[str]:
    writer = _Outline(game)
    for title, lines in (
        ("Packs", writer.packs()),
        ("Options", writer.options()),
        ("Kinds of piece", writer.kinds()),
        ("Kinds of segment", writer.segments()),
        ("Zones", writer.described("zones")),
        ("Counters", writer.described("counters")),
        ("Procedures with steps: add yours under `steps`", writer.procedures(with_steps=True)),
        ("Other procedures: call them, or hook them with `triggers`", writer.procedures(with_steps=False)),
        ("Events: hook them with `triggers`", writer.events()),
        ("Menus and their actions: add yours under `actions`", writer.menus()),
        ("Values: use them, or alter them with `modifiers`", writer.values()),
        ("Triggers that wait for a condition", writer.watches()),
        ("Invariants", writer.named("invariants")),
    ):
        if listed := list(lines):
            yield from (title, *listed, "")


class _Outline:
    def __init__(self, game: Game) -> None:
        self.game, self.book, self.compiler = game, game._rulebook, game._compiler
        self.triggers = ordered_rules(self.compiler.gathered("triggers"))[0]

    def origin(self, at: Position) -> str:
        """The pack, its file and the line."""
        file = Path(at.file)
        holders = [pack for pack in self.book.packs if file.is_relative_to(pack.path)]
        pack = max(holders, key=lambda pack: len(pack.path.parts))
        return f"{pack.id}/{file.name if file == pack.path else file.relative_to(pack.path).as_posix()}:{at.line}"

    def line(self, text: str, at: Position, depth: int = 1) -> str:
        return f"{'  ' * depth + text:{NAME_COLUMN}} {self.origin(at)}"

    def heading(self, text: str, entry: Entry, *details: str, depth: int = 1) -> Iterator[str]:
        yield self.line(text, entry.key.at, depth)
        for detail in (*details, entry.body.get("about", "")):
            yield from _wrapped(detail, depth + 2)
        for _, at in entry.changes:
            yield self.line("changed", at, depth + 2)

    def packs(self) -> Iterator[str]:
        for pack in self.book.packs:
            yield self.line(f"{pack.id}, version {pack.version}", pack.header.at)
            yield from _wrapped(pack.header.get("about", ""), 3)
        yield f"  For {self.game.players[0]} to {self.game.players[-1]} players."

    def options(self) -> Iterator[str]:
        for name, entry in self.book["options"].items():
            value = self.game.options[name]
            shown = value if isinstance(value, str) else str(value).lower()
            yield from self.heading(f"{name} = {shown}", entry, f"may be {describe(entry.body)}")

    def kinds(self) -> Iterator[str]:
        for name, entry in self.book["kinds"].items():
            yield from self.heading(name, entry, _declared("attributes", entry.body))
            by_file: dict[str, list[tuple[str, Position]]] = {}
            for design in self.compiler.box.designs.values():
                if design.kind == name:
                    copies = (
                        design.name + f"×{design.count}" * (design.count != 1) + " each" * design.per_player
                    )
                    by_file.setdefault(design.entry.key.at.file, []).append((copies, design.entry.key.at))
                    for _, at in design.entry.changes:
                        yield self.line(f"{design.name} changed", at, 3)
            for pieces in by_file.values():
                yield self.line("pieces", pieces[0][1], 3)
                yield from _wrapped(", ".join(copies for copies, _ in pieces), 4)

    def segments(self) -> Iterator[str]:
        for name, entry in self.book["segments"].items():
            groups = ", ".join(entry.body.names("groups"))
            details = _declared("marks", entry.body), groups and f"groups: {groups}"
            yield from self.heading(f"{name}: {entry.body['shape']}", entry, *details)

    def described(self, section: str) -> Iterator[str]:
        for name, entry in self.book[section].items():
            settings = (f"{key}: {entry.body.rule(key)}" for key in entry.body if key != "about")
            yield from self.heading(f"{name} {{{', '.join(settings)}}}".removesuffix(" {}"), entry)

    def named(self, section: str) -> Iterator[str]:
        for name, entry in self.book[section].items():
            yield from self.heading(name, entry)

    def procedures(self, with_steps: bool) -> Iterator[str]:
        for hook in self.compiler.hooks.callable.values():
            if ("steps" in hook.entry.body) == with_steps:
                yield from self.heading(
                    f"{hook.entry.key}{f' gives {hook.returns}' * bool(hook.returns)}", hook.entry
                )
                own = hook.entry.body.block("steps")
                for number, name in enumerate(hook.steps, 1):
                    at = own.key(name).at if name in own else self.book["steps"][name].key.at
                    effect = own[name] if name in own else self.book["steps"][name].body["do"]
                    brief = "" if "\n" in effect.strip() or len(name + effect) > 46 else f": {effect.strip()}"
                    yield self.line(f"{number}. {name}{brief}", at, 3)
                yield from self.hooked(hook, 3)

    def events(self) -> Iterator[str]:
        for hook in self.compiler.hooks.events.values():
            yield from self.heading(hook.entry.key, hook.entry, hook.entry.value or "")
            yield from self.hooked(hook, 3)

    def hooked(self, hook: Hook, depth: int) -> Iterator[str]:
        for moment in MOMENTS:
            for trigger in self.triggers:
                if trigger.body.get(moment) in (hook.key, hook.entry.name):
                    yield self.line(f"{moment.replace('_', ' ')} it: {trigger.name}", trigger.key.at, depth)

    def menus(self) -> Iterator[str]:
        for name, menu in self.compiler.menus.declared.items():
            yield from self.heading(menu.entry.key, menu.entry, menu.entry.body.get("asks", ""))
            yield from self.actions(name)
        if loose := list(self.actions(None)):
            yield from ("  in no menu", *loose)

    def actions(self, menu: str | None) -> Iterator[str]:
        for name, action in self.compiler.actions.declared.items():
            if menu in action.menus or not (menu or action.menus):
                body = action.entry.body
                names = ", ".join((*body.block("choose"), *body.block("let")))
                yield from self.heading(f"action {name}({names})".removesuffix("()"), action.entry, depth=2)
                for key in ("require", "cost"):
                    for term in body.block(key):
                        yield self.line(f"{key} {term}", term.at, 4)
                yield from self.hooked(action.hook, 4)

    def values(self) -> Iterator[str]:
        for value in self.compiler.values.declared.values():
            assert value.result is not None
            held = str(value.result.type).partition(" (")[0]
            yield from self.heading(f"{value.entry.key} gives {held}", value.entry)
            formula = value.entry.rule.strip().split("\n")
            yield from (
                f"      | {line}"
                for line in formula[:FORMULA_LINES] + ["..."] * (len(formula) > FORMULA_LINES)
            )
            for change in value.changes:
                yield self.line(f"{change.stage}, by {change.modifier.name}", change.modifier.key.at, 3)

    def watches(self) -> Iterator[str]:
        for trigger in self.triggers:
            if not any(moment in trigger.body for moment in MOMENTS):
                yield from self.heading(trigger.name, trigger, f"when {trigger.body.rule('when')}")


def _declared(key: str, body: Block) -> str:
    types = {
        name: each["type"] if isinstance(each, Block) else each for name, each in body.block(key).items()
    }
    listed = ", ".join(
        f"{name} ({' | '.join(held) if isinstance(held, list) else held})" for name, held in types.items()
    )
    return listed and f"{key}: {listed}"


def _wrapped(text: str, depth: int) -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent="  " * depth, subsequent_indent="  " * (depth + 1))
