"""Effects, questions in their midst, and what they leave waiting."""

import pytest

import boxtop
from toybox import holds, offered, told, toy

SHOP = """
menus:
  shopping: {may_pass: true, again: true}
actions:
  buy:
    menu: shopping
    choose: {card: table}
    let: {price: card.cost}
    require: {plain: card is not lucky}
    cost: {coins: price}
    do: move card to me.hand
"""
STOCK = "move copies(two) + [the five] to table\n"


def test_loops_branches_and_returns():
    rules = """
    procedures:
      halved(n as number):
        returns: number
        do: |
          if n mod 2 == 1: return n
          let rest = halved(n / 2)
          return rest
    """
    play = """
    for n in 1..9:
      if n == 4: break
      else if n == 2: trail += [20]
      else: trail += [n]
    repeat 2: me.coins += 1
    while me.coins > 1: me.coins -= 3
    tally = halved(24)
    """
    assert holds(toy(play, rules), "trail == [1, 20, 3] and me.coins == 1 and tally == 3")


def test_a_loop_goes_on_where_it_asked_and_anyone_can_be_asked():
    play = """
    for round in 1..2:
      as opponents:
        choose n in 1..3
        trail += [100 * round + 10 * me.seat + n]
    """
    state = toy(play, "", "n 3", "n 1", "n 2")
    assert state.player == 2
    state.apply("n 2")
    assert holds(state, "trail == [113, 121, 212, 222]")


def test_equal_pieces_are_one_option_until_something_tells_them_apart():
    assert offered(toy(STOCK + "choose card in table")) == ["card two", "card five"]
    assert len(offered(toy(STOCK + "first(table).wear = 1\nchoose card in table"))) == 3
    assert offered(toy(STOCK + "offer shopping", SHOP)) == ["buy two", "pass"]
    assert len(offered(toy(STOCK + "move the pawn to first(table)\noffer shopping", SHOP))) == 3


def test_a_choice_with_no_option_takes_its_else_or_is_a_fault():
    assert toy("choose card in table: score 1\nelse: score 2").scores == [2, 0, 0]
    assert offered(toy("may choose card in table: score 1")) == ["last 0"]
    with pytest.raises(boxtop.RuleFault, match="nothing to choose from"):
        toy("choose card in table")


def test_choosing_two_takes_different_options():
    state = toy("choose 2:\n  a: score 1\n  b: score 10\n  c if false: score 100\n  d: score 1000", "", "b")
    assert offered(state) == ["a", "d"]
    state.apply("d")
    assert state.scores[0] == 1010


def test_an_action_is_paid_for_and_refusals_name_the_condition():
    state = toy(STOCK + "me.coins = 5\noffer shopping", SHOP, "buy two")
    assert holds(state, "me.coins == 3 and me.hand has two")
    with pytest.raises(boxtop.IllegalMove, match="plain"):
        state.apply("buy five")
    state.apply("buy two")
    assert offered(state) == ["last 0"]


def test_a_menu_that_waits_asks_even_for_a_pass():
    waiting = SHOP.replace("again: true", "again: true, waits: true")
    assert offered(toy("offer shopping", waiting)) == ["pass"]


def test_do_can_waive_and_change_an_actions_terms():
    state = toy(STOCK + "do buy without plain with price = 1 where card.cost > 2", SHOP)
    assert offered(state) == ["buy five"]
    state.apply("buy five")
    assert holds(state, "me.coins == 1")


def test_a_grant_is_one_use_and_ends_with_the_turn():
    play = (
        STOCK
        + "me.coins = 0\nturn of me:\n  repeat 2: grant buy without cost\n  offer shopping\noffer shopping"
    )
    state = toy(play, SHOP)
    assert offered(state) == ["buy two using play", "pass"]
    state.apply("buy two")
    assert offered(state) == ["buy two using play", "pass"]
    state.apply("pass")
    assert offered(state) == ["last 0"]


def test_once_waits_for_its_condition_and_whenever_for_its_event():
    play = """
    turn of me:
      once me.coins > 2: score 1
      once me.coins > 99: score 1000
      whenever rang until closed: score loudness
      emit rang(10)
      me.coins += 1
    turn of me:
      me.coins = 100
      emit rang(20)
      emit closed
      emit rang(400)
    """
    assert toy(play, "events: {rang(loudness as number): a, closed: b}").scores[0] == 31


def test_a_turn_resets_its_counters():
    assert holds(
        toy("turn of seat(1):\n  tally = 3\n  me.coins = 3"),
        "tally == 0 and seat(1).coins == 3 and turn_number == 1",
    )


def test_a_pile_is_drawn_layer_by_layer():
    play = "move the five on top of deck\nmove the joker under deck\ndeal(deck, table, 9)"
    for seed in range(5):
        assert holds(toy(play, seed=seed), "(it.name for it in table) == [five, two, two, two, joker]")


def test_a_die_shows_each_face_and_can_be_forced():
    assert holds(toy("repeat 60:\n  let n = roll(3)\n  trail += [n]"), "sorted(distinct(trail)) == [1, 2, 3]")
    assert holds(toy("tally = roll(1000)", draws={"roll": [777]}), "tally == 777")


def test_end_game_drops_what_was_left_and_scores():
    state = toy("repeat 2:\n  choose n in 1..2\n  end game", "procedures: {end: score 7 to seat(2)}", "n 1")
    assert (state.over, state.scores, state.winners) == (True, [0, 0, 7], [2])


def test_points_are_explained_by_their_terms():
    rules = "values: {rate: 2}\nmodifiers: {boom: {value: rate, add: 1}}"
    state = toy(STOCK + 'score count(table) * rate + me.coins for "sale"\nsay "{the five} stays"', rules)
    assert told(state) == ["sale: 4 table × (2 + 1 (boom)) + 2 coins = 14", "five stays"]


def test_a_fault_names_its_place_and_leaves_the_state_as_it_was():
    state = toy("choose n in 0..1\nme.coins += 5\nscore 6 / n")
    before = state.view(0)
    with pytest.raises(boxtop.RuleFault, match="divides by 0") as raised:
        state.apply("n 0")
    assert "score 6 / n" in str(raised.value)
    assert state.view(0) == before
    state.apply("n 1")
    assert state.scores[0] == 6


def test_a_fault_says_what_was_none():
    with pytest.raises(boxtop.RuleFault, match=r"(?s)'card\.owner' is none.*Here card is five"):
        toy(STOCK + "let card = the five\ncard.owner.coins += 1")
