"""Bots find the moves that they should, in games that they were not written for."""

import pytest

import boxtop

NIM = """
counters:
  sticks: {start: 9}
procedures:
  play: |
    let player = first(players)
    while sticks > 0:
      turn of player:
        choose amount in 1..min(3, sticks) "How many?"
        sticks -= amount
        if sticks == 0: score 1
      player = player.next
"""

DOORS = """
procedures:
  play: |
    turn of first(players):
      choose door in 1..5 "Which door?"
      score 5 - door
      choose drawer in 1..5 "Which drawer?"
      if door == 4 and drawer == 2: score 10
"""

# Earning scores nothing, and the prize takes three coins.
SHOP = """
counters:
  coins: {per: player}
  shifts: {per: player, start: 3}
menus:
  day: {asks: "What now?", may_pass: true, again: true}
actions:
  earn: {menu: day, cost: {shifts: 1}, do: me.coins += 1}
  buy: {menu: day, cost: {coins: 3}, do: score 5}
  dawdle: {menu: day, do: pass}
procedures:
  play: |
    turn of first(players): offer day
"""

GAMBLE = """
procedures:
  play: |
    turn of first(players):
      choose one "Do you dare?":
        safe: score 4
        risky:
          let pips = roll(6)
          score pips
"""

SPITE = """
procedures:
  play: |
    turn of first(players):
      choose one "Who gains?":
        both:
          score 3
          score 9 to opponents
        mine: score 2
"""

BROKEN = """
procedures:
  play: |
    turn of first(players):
      choose amount in 0..3 "How many?"
      score 6 / amount
"""

TOLL = """
procedures:
  play: |
    turn of first(players):
      while true:
        choose one "Do you pay to leave?":
          stay: pass
          leave:
            score -1
            break
"""


def play(state, *bots, most=200):
    while not state.over and state.moves < most:
        state.apply(bots[state.player].choose(state))
    return state


def first_moves(game, name, seeds=range(5)):
    return [str(boxtop.bot(name, seed).choose(game.start(2, seed))) for seed in seeds]


@pytest.mark.parametrize("name", ["greedy", "search:300"])
def test_a_turn_of_two_decisions_is_judged_as_a_whole(invent, name):
    game = invent(DOORS + "values:\n  estimate(player): 2 * player.score + 1\n")
    for seed in range(5):
        assert play(game.start(2, seed), boxtop.bot(name, seed)).scores == [11, 0]


def test_greedy_takes_steps_that_pay_only_later_and_then_stops(invent):
    game = invent(SHOP)
    states = [play(game.start(2, seed), boxtop.bot("greedy", seed)) for seed in range(10)]
    assert all(state.over for state in states)
    assert sum(state.scores == [5, 0] for state in states) >= 9


def test_greedy_follows_the_estimate_rather_than_the_score(invent):
    """Every door wins, so the estimate alone decides."""
    rules = "  end: score 1 to seat(0)\nvalues:\n  estimate(player): 0 - player.score\n"
    assert set(first_moves(invent(DOORS + rules), "greedy")) == {"door 5"}


def test_search_solves_nim(invent):
    """Whoever leaves a multiple of four wins."""
    assert set(first_moves(invent(NIM), "search:1500", range(3))) == {"amount 1"}


def test_search_averages_over_chance(invent):
    """A die is worth 3.5, though a third of its rolls beat 4."""
    assert set(first_moves(invent(GAMBLE), "search:400")) == {"safe"}


def test_search_counts_what_a_move_gives_to_rivals(invent):
    assert set(first_moves(invent(SPITE), "search:20")) == {"mine"}


@pytest.mark.parametrize("name", ["greedy", "search:50"])
def test_a_fault_in_an_imagined_move_does_not_stop_the_game(invent, name):
    assert set(first_moves(invent(BROKEN), name)) == {"amount 1"}


@pytest.mark.parametrize("name", ["greedy", "search:10"])
def test_a_bot_does_not_put_a_loss_off_for_ever(invent, name):
    assert play(invent(TOLL).start(2, 1), boxtop.bot(name, 1)).scores == [-1, 0]


def test_search_ends_its_turn_though_that_costs_something(invent):
    """The rent falls due either way, so dawdling gains nothing, and a fine only loses."""
    rules = SHOP.replace("do: pass", "do: score -1").replace(
        "offer day", "\n      offer day\n      score -20"
    )
    game = invent(rules + "values:\n  estimate(player): 10 * player.score + 1\n")
    for seed in range(3):
        assert play(game.start(2, seed), boxtop.bot("search:300", seed)).scores == [5 - 20, 0]


def test_random_takes_every_option(invent):
    assert len(set(first_moves(invent(DOORS), "random", range(60)))) == 5


@pytest.mark.parametrize("name", ["clever", "search:0", "search:", "greedy:5", ""])
def test_an_unknown_bot_is_refused_with_the_known_names(name):
    with pytest.raises(boxtop.UsageError, match="random, greedy, search"):
        boxtop.bot(name)


def test_there_is_no_choice_in_a_finished_game(invent):
    state = play(invent(SPITE).start(2, 1), boxtop.bot("random", 1))
    with pytest.raises(boxtop.UsageError, match="over"):
        boxtop.bot("greedy").choose(state)
