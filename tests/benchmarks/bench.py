"""Measure Boxtop through its public API, as ratios to the hand-written yardstick in the same run.

    python tests/benchmarks/bench.py [ROUNDS]

Each round times the yardstick and then Boxtop, in CPU time, and the table gives the median ratio.
"""

import importlib.util
import itertools
import random
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

import boxtop

YARDSTICK = Path(__file__).resolve().parents[3] / "shared" / "carcassonne" / "yardstick.py"
DECISIONS_IN_A_YARDSTICK_GAME = 142
SEEDS = itertools.count()  # new games each round, so that no cache has seen them
MOUTHS = ("Nw", "Ne", "En", "Es", "Se", "Sw", "Ws", "Wn")
NINE = [
    "inns_cathedrals",
    "traders_builders",
    "princess_dragon",
    "tower",
    "abbey_mayor",
    "count_king_robber",
    "catapult",
    "bridges_castles_bazaars",
    "hills_sheep",
]


def load_yardstick():
    if not YARDSTICK.exists():
        sys.exit("The benchmark needs ../shared/carcassonne/yardstick.py beside this checkout.")
    spec = importlib.util.spec_from_file_location("yardstick", YARDSTICK)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def play(game, seed, until=lambda state: False):
    rng, state = random.Random(seed), game.start(players=2, seed=seed)
    while not (state.over or until(state)):
        state.apply(rng.choice(state.actions()))
    return state


def rates(game, games):
    """Games, decisions and turns a second."""
    rng, moves, turns = random.Random(next(SEEDS)), 0, 0
    started = time.process_time()
    for _ in range(games):
        state = game.start(players=2, seed=rng.getrandbits(32))
        while not state.over:
            state.apply(rng.choice(state.actions()))
        moves, turns = moves + state.moves, turns + state.turn
    seconds = time.process_time() - started
    return games / seconds, moves / seconds, turns / seconds


def seconds_to_copy(state):
    started = time.process_time()
    for _ in range(5000):
        state.copy()
    return (time.process_time() - started) / 5000


def memory_of_a_game(game):
    play(game, 0)
    tracemalloc.start()
    play(game, 1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def seconds_until(command, last_words, folder):
    """From starting a command until it has printed these words, or ended."""
    started, output = time.perf_counter(), b""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=folder) as process:
        while not output.endswith(last_words) and (more := process.stdout.read1()):
            output += more
        seconds = time.perf_counter() - started
        process.kill()
    return seconds


def start_up(game, folder):
    imports = seconds_until([sys.executable, "-c", "import lark, yaml, jsonschema, networkx"], b"\0", folder)
    command = [sys.executable, "-m", "boxtop", "play", game, "--players", "you,you", "--seed", "1"]
    return seconds_until(command, b"> ", folder) / imports


def tenfold(base, folder):
    tiles = [design for design in base.catalogue.designs.values() if design.kind == "tile"]
    counts = ", ".join(f"{tile.name}: {{count: {10 * tile.count}}}" for tile in tiles)
    pack = Path(folder, "tenfold.yaml")
    pack.write_text(
        f"pack: {{id: tenfold, for: carcassonne, format: 1}}\nchange: {{pieces: {{tile: {{{counts}}}}}}}"
    )
    return boxtop.load(pack)


def seconds_to_validate(designs, folder):
    """Of so many cards and as many tiles, all different from those of any earlier round."""
    first, tunnels = next(SEEDS) * 10_000, ", ".join(f"tunnel: {mouth} a" for mouth in MOUTHS)
    numbers = range(first, first + designs)
    cards = "".join(f"    card_{n}: {{cost: 3, play: 'once me.gold > {n}: draw(1)'}}\n" for n in numbers)
    tiles = "".join(f"    tile_{n}: {{segments: [{{room: a, gold: {n}}}, {tunnels}]}}\n" for n in numbers)
    pack = Path(folder, "many.yaml")
    pack.write_text(
        f"pack: {{id: many, for: clank_catacombs, format: 1}}\npieces:\n  card:\n{cards}  tile:\n{tiles}"
    )
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", "boxtop", "validate", pack], check=True, capture_output=True)
    return time.perf_counter() - started


def measures(folder):
    """Each row's name, what it must reach, and a function that measures it once."""
    yardstick = load_yardstick()
    base, clank, nine = (
        boxtop.load("carcassonne"),
        boxtop.load("clank_catacombs"),
        boxtop.load("carcassonne", NINE),
    )
    large = tenfold(base, folder)
    half_laid, mid_clank = (
        play(base, 1, lambda state: state.turn >= 36),
        play(clank, 1, lambda state: state.turn >= 20),
    )

    def games():
        return yardstick.games_per_second(60)

    def decisions():
        return games() * DECISIONS_IN_A_YARDSTICK_GAME

    return [
        ("Base Carcassonne, games a second", "≥ 0.4", lambda: rates(base, 40)[0] / games()),
        ("Clank!, decisions a second", "≥ 0.3", lambda: rates(clank, 15)[1] / decisions()),
        ("All nine expansions, decisions a second", "≥ 0.05", lambda: rates(nine, 2)[1] / decisions()),
        (
            "Copies in a yardstick game, after 36 tiles",
            "≥ 100",
            lambda: 1 / games() / seconds_to_copy(half_laid),
        ),
        (
            "Copies in a yardstick game, in mid-Clank!",
            "≥ 100",
            lambda: 1 / games() / seconds_to_copy(mid_clank),
        ),
        ("Ten times the tiles: cost of a turn", "≤ 3", lambda: rates(base, 30)[2] / rates(large, 2)[2]),
        ("Ten times the tiles: memory", "≤ 15", lambda: memory_of_a_game(large) / memory_of_a_game(base)),
        (
            "Ten times the cards and tiles: validating",
            "≤ 12",
            lambda: seconds_to_validate(1000, folder) / seconds_to_validate(100, folder),
        ),
        ("To the first prompt, Carcassonne", "≤ 3", lambda: start_up("carcassonne", folder)),
        ("To the first prompt, Clank!", "≤ 3", lambda: start_up("clank_catacombs", folder)),
    ]


def main(rounds):
    missed = False
    print(f"| {'Measure':44} | Must be | Measured |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name, target, measure in measures(folder):
            measure()  # fills the caches
            figure = statistics.median(measure() for _ in range(rounds))
            reached = figure >= float(target[2:]) if target[0] == "≥" else figure <= float(target[2:])
            missed |= not reached
            print(f"| {name:44} | {target:7} | {figure:8.3g} |{'' if reached else ' missed'}", flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 7))
