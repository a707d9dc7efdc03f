"""The promises of `State` that games and bots rely on."""

import networkx as nx
import pytest

import boxtop
from boxtop.table import chance


@pytest.fixture
def state():
    return boxtop.load("carcassonne").start(2, 0, draws={"pile": ["U", "A", "A"]})


def test_the_generator_is_splitmix64():
    # The published first outputs for the seed 1234567.
    first = chance.advance(1234567)
    assert [chance.output(first), chance.output(chance.advance(first))] == [
        6457827717110365317,
        3203168211198807973,
    ]


def test_a_refused_move_says_why_and_changes_nothing(state):
    before = state.view(0), state.actions()
    for words, reason in [
        ("lay U 1,0 90", "west side doesn't match"),
        ("lay U 5,5 0", "touch no other tile"),
        ("lay U 0,0 0", "a tile there already"),
        ("pass", "can't pass"),
        ("dance", "starts with one of: lay"),
    ]:
        with pytest.raises(boxtop.IllegalMove, match=reason):
            state.apply(words)
    assert (state.view(0), state.actions()) == before
    assert state.player == 0


def test_a_copy_shares_no_pieces_with_its_original(state):
    for move in ("lay U 1,0 0", "place meeple road 1,0 E", "lay A -1,0 270", "pass"):
        state.apply(move)
    twin = state.copy()
    twin.apply("lay A 2,0 90")
    twin.apply("pass")
    assert (twin.scores, twin.view(0).maps[0].pieces) == ([4, 0], ())
    assert (state.scores, len(state.view(0).maps[0].pieces)) == ([0, 0], 1)


def test_an_action_keeps_its_words_and_works_on_a_copy(state):
    action, twin = state.action("lay U 1,0 180"), state.copy()
    state.apply(action)
    twin.apply(action)
    assert (str(action), action.name, action.things[0].spot.cell) == ("lay U 1,0 0", "lay", (1, 0))
    assert twin.view(0) == state.view(0)


def test_nothing_can_be_done_once_it_is_over(state):
    ended = state.finished()
    assert (ended.over, ended.player, len(ended.actions()), ended.winners, state.over) == (
        True,
        None,
        0,
        [0, 1],
        False,
    )
    with pytest.raises(boxtop.IllegalMove, match="over"):
        ended.apply("pass")


def test_the_graphs_are_networkx(state):
    state.apply("lay U 1,0 0")
    assert sorted(map(len, nx.connected_components(state.feature_graph()))) == [1, 2, 2, 2]
    paths = boxtop.load("clank_catacombs").start(2, 0).path_graph()
    crypt = next(spot for spot, marks in paths.nodes(data=True) if marks.get("crypt"))
    assert [bool(paths.nodes[spot].get("cave")) for spot in nx.bfs_tree(paths, crypt)] == [False, False, True]


@pytest.mark.parametrize(
    "call",
    [
        lambda: boxtop.load("carcasonne"),
        lambda: boxtop.load("carcassonne", ["kingdomino"]),
        lambda: boxtop.load("carcassonne").start(players=6),
        lambda: boxtop.load("carcassonne").start(2).view(2),
        lambda: boxtop.resume("absent"),
        lambda: boxtop.bot("clever"),
    ],
)
def test_asking_for_what_is_not_there_is_a_usage_error(call):
    with pytest.raises(boxtop.UsageError):
        call()
