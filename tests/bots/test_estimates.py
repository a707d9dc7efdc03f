"""The bundled games' estimates hold up under every expansion, and lead greedy to good play."""

import random

import pytest

import boxtop
from boxtop.packs.finding import bundled_expansions


def play(game, names, seed):
    state = game.start(len(names), seed)
    bots = [boxtop.bot(name, seed + seat) for seat, name in enumerate(names)]
    while not state.over:
        state.apply(bots[state.player].choose(state))
    return state


@pytest.mark.parametrize(
    ("title", "games", "least"), [("carcassonne", 6, 6), ("clank_catacombs", 8, 6), ("kingdomino", 8, 6)]
)
def test_greedy_beats_random(title, games, least):
    game = boxtop.load(title)
    seatings = [("greedy", "random"), ("random", "greedy")]
    assert sum(play(game, seatings[seed % 2], seed).winners == [seed % 2] for seed in range(games)) >= least


def test_greedy_thieves_mostly_score_and_often_escape():
    """Looser than the figures in docs/bots.md, as these are only 16 players."""
    game = boxtop.load("clank_catacombs")
    states = [play(game, ["greedy"] * 4, seed) for seed in range(4)]
    fates = [it.value for state in states for it in state.view(None).counters if it.name == "status"]
    assert sum(score > 0 for state in states for score in state.scores) >= 10
    assert fates.count("escaped") >= 6


@pytest.mark.parametrize(
    ("title", "options"),
    [
        ("carcassonne", {}),
        ("carcassonne", {"fields": "original", "two_tile_city": 2}),
        ("clank_catacombs", {"mercy": True, "start_face": "red"}),
        ("kingdomino", {"mighty_duel": True, "harmony": True}),
    ],
)
def test_an_estimate_never_faults_with_every_expansion(title, options):
    state, dice = boxtop.load(title, list(bundled_expansions(title)), options).start(2, 1), random.Random(1)
    while not state.over:
        state.apply(dice.choice(state.actions()))
        assert all(isinstance(state.estimate(seat), int) for seat in range(2))
