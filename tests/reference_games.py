"""Replays recorded games of Carcassonne through the engine, and compares every count and score.

    python tests/reference_games.py FILE...

Each line of a file is one game, as JSON. This script only puts its moves into the packs' words:
it knows no rules. A record lists no move that was declined, so whatever it doesn't answer is passed.
"""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import boxtop

FIGURES = {"large": "large_meeple"}
TOKENS = {1: "one_sheep", 2: "two_sheep", 3: "three_sheep", 4: "four_sheep", "wolf": "wolf"}
PARTS = {
    "king": ("king_tiles", "king_rules"),
    "shrines": ("shrine_tiles", "shrine_rules"),
    "river2": ("river2",),
    "count": ("city_of_carcassonne",),
}
# The steps that come before the figure, in the order in which the engine asks for them.
EARLY_STEPS = ("bridge", "ransom")
# Where the north-west corner that names each corner of a tile lies.
CORNERS = {"NW": (0, 0), "NE": (1, 0), "SW": (0, 1), "SE": (1, 1)}


class Difference(Exception):
    """The engine and the record disagree."""


class Move(NamedTuple):
    """A recorded decision. A port doesn't say what kind of segment it is on, so there may be several wordings."""

    player: int
    wordings: list[str]


def named(name):
    return FIGURES.get(name, name).replace("-", "_")


def cell_words(cell):
    return f"{cell[0]},{cell[1]}"


def place_words(place, cell, bridges):
    """The ways to word a recorded segment, which is on `cell` unless it names another."""
    cell = cell_words(place.get("cell", cell))
    if place.get("on") == "bridge":
        return [f"road {cell} {bridges[cell]}"]
    if place.get("on") == "field":
        return [f"field {cell} inside"]
    if "on" in place:
        return [f"{place['on']} {cell}"]
    kinds = ["road", "city"] if len(place["at"]) == 1 else ["field"]
    return [f"{kind} {cell} {place['at']}" for kind in kinds]


def figure_words(figure, cell, bridges):
    kind = named(figure["type"])
    if kind == "barn":
        east, south = CORNERS[figure["corner"]]
        return [f"place_barn corner {cell_words((cell[0] + east, cell[1] + south))}"]
    action = f"place_{kind}" if kind in ("builder", "pig", "shepherd") else f"place {kind}"
    return [f"{action} {place}" for place in place_words(figure, cell, bridges)]


def step_words(step, bridges):
    """The decisions that a step stands for, each as its wordings."""

    def at_its_place(words):
        return [[f"{words} {place}" for place in place_words(step, None, bridges)]]

    match step:
        case {"do": "bury" | "bazaar"}:
            return []
        case {"do": "recall" | "stable" | "pass" | "buy" | "sell" as name}:
            return [[name]]
        case {"do": "princess" | "fairy" | "capture" as name, "type": kind, "owner": owner}:
            return at_its_place(f"{name} {named(kind)} of seat {owner} on")
        case {"do": "leave", "type": kind, "district": district}:
            return at_its_place(f"leave {named(kind)} in {district}_district")
        case {"do": "castle" | "wagon" as name}:
            return at_its_place({"castle": "build_castle", "wagon": "drive"}[name])
        case {"do": "pick", "tile": tile, "bid": bid}:
            return [[f"pick {named(tile)}"], [f"bid {bid}"]]
    return [[plain_step_words(step)]]


def plain_step_words(step):
    match step:
        case {"do": "ransom", "type": kind, "captor": captor}:
            return f"ransom {named(kind)} in prison of seat {captor}"
        case {"do": "bridge", "cell": cell, "ends": ends}:
            return f"build bridge {cell_words(cell)} {0 if 'N' in ends else 90}"
        case {"do": "floor", "cell": cell}:
            return f"floor tower {cell_words(cell)}"
        case {"do": "swap", "type": kind}:
            return f"swap {named(kind)}"
        case {"do": "sheep"}:
            return "grow"
        case {"do": "dragon", "to": cell}:
            return f"step {cell_words(cell)}"
        case {"do": "enter", "type": kind, "district": district}:
            return f"enter {named(kind)} {district}_district"
        case {"do": "count", "district": district}:
            return f"move_count {district}_district"
        case {"do": "raise", "bid": bid}:
            return f"raise {bid}"
    raise Difference(f"unknown step {json.dumps(step)}")


def moves_before_laying(turn):
    if turn.get("extra") == "builder":
        yield Move(turn["player"], ["second_part"])
    if turn["tile"] == "abbey":
        yield Move(turn["player"], ["abbey"])


def moves_of_steps(steps, player, bridges):
    for step in steps:
        if step["do"] == "bridge":
            bridges[cell_words(step["cell"])] = step["ends"][0]
        for wordings in step_words(step, bridges):
            yield Move(step.get("player", player), wordings)


def moves_after_laying(turn, bridges):
    steps, player, figure = turn.get("steps", []), turn["player"], turn.get("figure")
    early = [step for name in EARLY_STEPS for step in steps if step["do"] == name]
    late = [step for step in steps if step["do"] not in EARLY_STEPS]
    yield from moves_of_steps(early, player, bridges)
    if figure:
        yield Move(player, figure_words(figure, turn["at"], bridges))
    if figure and figure["type"] == "shepherd":
        # The first token comes with the shepherd, and is no decision.
        late.remove(next(step for step in late if step["do"] == "sheep"))
    yield from moves_of_steps(late, player, bridges)


def forced_draws(turns):
    pile, bag = [], []
    for turn in turns:
        steps = turn.get("steps", [])
        pile += turn.get("discarded", [])
        if turn["tile"] != "abbey" and not turn.get("bought"):
            pile.append(turn["tile"])
        pile += [step["tile"] for step in steps if step["do"] == "bury"]
        pile += [tile for step in steps if step["do"] == "bazaar" for tile in step["tiles"]]
        bag += [TOKENS[step["token"]] for step in steps if step["do"] == "sheep"]
    return {"pile": [named(tile) for tile in pile]} | ({"bag": bag} if bag else {})


@cache
def load(sets, options_as_json):
    options = json.loads(options_as_json)
    if "parts" in options:
        parts = options.pop("parts")
        options |= {flag: part in parts for part, flags in PARTS.items() for flag in flags}
    return boxtop.load("carcassonne", expansions=[name for name in sets if name != "base"], options=options)


class Replay:
    """One record being played. `placements` and `spots` collect the engine's counts, turn by turn."""

    def __init__(self, record):
        game = load(tuple(record["sets"]), json.dumps(record.get("options", {}), sort_keys=True))
        self.state = game.start(players=record["players"], seed=0, draws=forced_draws(record["turns"]))
        self.bridges = {}
        self.placements = []
        self.spots = []
        self.new_cell = None

    def check_start(self, start):
        laid = {(it.tile, it.spot.cell, it.rotation) for it in self.state.view(None).maps[0].tiles}
        if laid != {(named(it["tile"]), tuple(it["at"]), it["rotation"]) for it in start}:
            raise Difference(f"the game starts with {sorted(laid)}")

    def play_turn(self, turn):
        for move in moves_before_laying(turn):
            self.play(move)
        words = f"lay {named(turn['tile'])} {cell_words(turn['at'])} {turn['rotation']}"
        lay = self.reach(Move(turn["player"], [words]))
        self.placements.append(sum(action.name == "lay" for action in self.state.actions()))
        self.spots.append(0)
        self.new_cell = tuple(turn["at"])
        self.apply(lay)
        for move in moves_after_laying(turn, self.bridges):
            self.play(move)

    def play(self, move):
        self.apply(self.reach(move))

    def reach(self, move):
        """Decline questions until the move is on offer, and give its action."""
        refusals = []
        while not self.state.over:
            if self.state.player == move.player:
                for words in move.wordings:
                    try:
                        return self.state.action(words)
                    except boxtop.IllegalMove as refusal:
                        refusals.append(str(refusal))
            if not self.decline():
                break
        why = "; ".join(dict.fromkeys(refusals)) or "that player was not asked"
        raise Difference(f"player {move.player} can't play `{' / '.join(move.wordings)}`: {why}")

    def decline(self):
        """Make the move that a record leaves out, if there is one: a pass, or a swap without a choice."""
        actions = self.state.actions()
        with suppress(boxtop.IllegalMove):
            only_swap = len(actions) == 1 and actions[0].name == "swap"
            self.apply(actions[0] if only_swap else self.state.action("pass"))
            return True
        return False

    def apply(self, action):
        self.state.apply(action)
        if self.spots and not self.spots[-1]:
            self.spots[-1] = sum(map(self.is_spot, self.state.actions()))

    def is_spot(self, action):
        if action.name != "place":
            return False
        figure, spot = action.things
        return figure.name == "meeple" and spot.cell == self.new_cell

    def finish(self, closing):
        for move in moves_of_steps(closing, None, self.bridges):
            self.play(move)
        last_turn = self.state.turn
        while not self.state.over and self.state.turn == last_turn and self.decline():
            pass
        self.state = self.state.finished()

    def scores(self):
        """The scores after each tile, and the points of a turn that began after the last one."""
        totals, after_tiles, tile_is_down = [0] * self.state.players, [], False
        for entry in self.state.log():
            if entry.kind == "turn":
                tile_is_down = False
            elif entry.kind == "move" and entry.name == "lay":
                tile_is_down = True
                after_tiles.append(totals.copy())
            elif entry.kind == "score" and entry.turn is not None:
                totals[entry.player] += entry.points
                if tile_is_down:
                    after_tiles[-1] = totals.copy()
        last = after_tiles[-1] if after_tiles else totals
        return after_tiles, [now - then for now, then in zip(totals, last, strict=True)]


def compare_turns(replay, turns):
    found = zip(turns, replay.placements, replay.spots, replay.scores()[0], strict=False)
    for number, (turn, placements, spots, scores) in enumerate(found, 1):
        for key, value in {"placements": placements, "spots": spots, "scores": scores}.items():
            if turn.get(key, value) != value:
                raise Difference(f"turn {number}: {key} {value}, but the record has {turn[key]}")


def check(record):
    """Raise the first Difference between a record and the engine."""
    replay, turns = Replay(record), record["turns"]
    replay.check_start(record["start"])
    for number, turn in enumerate(turns, 1):
        try:
            replay.play_turn(turn)
        except (Difference, boxtop.BoxtopError) as error:
            compare_turns(replay, turns[: number - 1])
            raise Difference(f"turn {number}: {error}") from None
    replay.finish(record.get("closing", []))
    compare_turns(replay, turns)
    final = [points - extra for points, extra in zip(replay.state.scores, replay.scores()[1], strict=True)]
    if final != record["final"]:
        raise Difference(f"final scores {final}, but the record has {record['final']}")


def verdicts(path) -> Iterator[str | None]:
    """For each game in a file, how it differs, or None."""
    try:
        lines = Path(path).read_text(encoding="utf-8").splitlines()
    except (OSError, UnicodeError) as error:
        yield f"{path}: can't be read: {error}"
        return
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        label = f"{path}:{number}"
        try:
            record = json.loads(line)
            label += f" ({record['id']})"
            check(record)
        except (Difference, boxtop.BoxtopError) as error:
            yield f"{label}: {error}"
        except (ValueError, LookupError, TypeError, AttributeError, StopIteration) as error:
            yield f"{label}: not a game in the expected format: {error!r}"
        else:
            yield None


def main(paths):
    if not paths:
        print("usage: python tests/reference_games.py FILE...", file=sys.stderr)
        return 2
    games = differ = 0
    for path in paths:
        for verdict in verdicts(path):
            games += 1
            if verdict:
                differ += 1
                print(verdict)
    print(f"{games} games, {differ} differ")
    return 1 if differ else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
