"""Saved games: what they keep, and what happens when they or their packs have changed."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import boxtop
from authoring import expansion, played


@pytest.fixture
def saved():
    state = boxtop.load("carcassonne").start(2, 1, draws={"pile": ["E", "U", "B"]})
    for move in ("lay E 0,-1 180", "place meeple city 0,-1 S", "lay U 1,0 0", "pass"):
        state.apply(move)
    state.save("game")
    return Path("game").read_text()


def test_a_record_is_moves_and_draws_in_words(saved):
    assert "- draw: [pile, E]\n  - move: lay E 0,-1 180\n  - move: place meeple city 0,-1 S\n" in saved
    assert "- scores: [4, 0]" in saved
    assert boxtop.resume("game").scores == [4, 0]


@pytest.mark.parametrize(
    ("old", "new", "cause", "line"),
    [
        ("lay U 1,0 0", "lay U 1,0 90", "west side doesn't match", "move: lay U 1,0 90"),
        ("[4, 0]", "[5, 0]", "not [5, 0]", "place meeple"),
        ("[pile, U]", "[pile, Z]", "no piece 'Z'", "place meeple"),
        ("  - move: pass\n", "", "should have 4 moves", "moves: 4"),
        ("moves: 4\n", "", "cut short", "draw"),
        ("format: 1", "format: 2", "upgrade Boxtop", "format: 2"),
        ("seed: 1", "seed: one", "whole number", "seed: one"),
        ("farmers: true", "farmers: maybe", "true or false", "farmers"),
    ],
)
def test_damage_is_placed_and_the_file_is_left_alone(saved, old, new, cause, line):
    Path("game").write_text(damaged := saved.replace(old, new))
    with pytest.raises(boxtop.ContentError) as raised:
        boxtop.resume("game")
    (problem,) = raised.value.problems
    assert cause in str(problem)
    assert line in damaged.split("\n")[problem.at.line - 1]
    assert Path("game").read_text() == damaged


def test_a_changed_pack_warns_and_replays_as_far_as_it_agrees():
    pack = expansion("mine", "steps: {gift: {in: take_turn, when: turn_number == 3, do: score 1}}")
    state = played(boxtop.load(pack), seed=1, moves=12)
    state.save("game")
    expansion("mine", "steps: {gift: {in: take_turn, when: turn_number == 3, do: score 2}}")
    with pytest.warns(boxtop.ChangedPackWarning, match="replayed for 5 of its 12"):
        assert boxtop.resume("game", packs=[pack]).view(0) == state.rewound(5).view(0)


@pytest.mark.filterwarnings("error")
def test_comments_looks_and_text_are_no_change():
    played(boxtop.load(pack := expansion("mine", "values: {one: 1}")), seed=1, moves=3).save("game")
    expansion(
        "mine", "# Now with looks.\nvalues: {one: 1}\nlooks: {tile: {size: 50}}\ntext: {en: {one: One}}"
    )
    assert boxtop.resume("game", packs=[pack]).moves == 3


def test_a_save_that_fails_leaves_the_old_one(saved, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(boxtop.BoxtopError, match="No space"):
        boxtop.load("kingdomino").start().save("game")
    assert (Path("game").read_text(), os.listdir()) == (saved, ["game"])


def test_a_seed_gives_the_same_game_in_every_process():
    program = """
import boxtop, random, sys
for packs in (["carcassonne", "tower", "abbey_mayor", "hills_sheep"], ["clank_catacombs"]):
    state, choices = boxtop.load(packs[0], packs[1:]).start(3, 7), random.Random(7)
    while not state.over:
        state.apply(choices.choice(state.actions()))
    state.save("/dev/stdout")
"""
    runs = [
        subprocess.run(
            [sys.executable, "-c", program],
            env={**os.environ, "PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        )
        for seed in ("1", "2")
    ]
    assert runs[0].stdout == runs[1].stdout
    assert runs[0].stdout.count(b"\nmoves: ") == 2
