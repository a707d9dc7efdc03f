"""Who sees what, in views, logs, options and samples."""

import pytest

import boxtop
from toybox import holds, offered, told, toy

DEAL = "as players: deal(deck, me.hand)\n"
HANDS = {"deck": ["five", "two", "joker"]}


def hand(state, viewer, owner):
    zone = next(zone for zone in state.view(viewer).zones if (zone.name, zone.owner) == ("hand", owner))
    return zone.size, [piece.name for piece in zone.pieces]


def test_a_hand_is_seen_only_by_its_owner():
    state = toy(DEAL + 'say "I hold {first(me.hand)}"', draws=HANDS)
    assert (hand(state, 0, 0), hand(state, 1, 0), hand(state, None, 0)) == ((1, ["five"]), (1, []), (1, []))
    assert (told(state, 0), told(state, 1)) == (["I hold five"], ["I hold a hidden card"])
    assert not any("five" in str(entry) for entry in state.log(1))


def test_a_piece_can_be_shown_to_one_player_or_to_all():
    state = toy(DEAL + "reveal(first(me.hand), seat(1))\nreveal(first(seat(2).hand))", draws=HANDS)
    assert (hand(state, 1, 0), hand(state, 2, 0), hand(state, None, 2)) == (
        (1, ["five"]),
        (1, []),
        (1, ["joker"]),
    )


def test_a_piece_that_is_shuffled_in_is_lost_to_sight():
    state = toy(
        "move the five to table\nmove table to deck\ndeal(deck, seat(1).hand)", draws={"deck": ["five"]}
    )
    assert {hand(state.sample(0, seed), 1, 1)[1][0] for seed in range(30)} == {"two", "five", "joker"}


def test_a_sample_changes_only_what_its_player_could_confuse_and_follows_waiting_rules():
    state = toy(
        DEAL + "let theirs = first(seat(1).hand)\nchoose n in 1..2\nmove theirs to table", draws=HANDS
    )
    seen = set()
    for seed in range(30):
        sample = state.sample(0, seed)
        assert hand(sample, 0, 0) == (1, ["five"])
        seen.add(hand(sample, 1, 1)[1][0])
        sample.apply("n 1")
        assert holds(sample, "seat(1).hand is empty and count(table) == 1")
    assert seen == {"two", "joker"}


def test_a_reaction_is_offered_whenever_its_owner_might_hold_one():
    react = "as seat(1):\n  may choose card in me.hand where card is lucky: score 1"
    assert offered(toy(DEAL + react, draws=HANDS)) == ["pass"]
    assert offered(toy(DEAL + "move the five to table\n" + react, draws=HANDS)) == ["last 0"]


def test_a_sample_cannot_be_saved():
    with pytest.raises(boxtop.UsageError, match="sample"):
        toy(DEAL).sample(0, 1).save("game")


def test_a_menu_asks_whoever_holds_hidden_cards_that_it_reads():
    rules = """
    menus: {reacting: {may_pass: true}}
    actions: {show: {menu: reacting, choose: {card: me.hand}, require: {lucky: card is lucky}}}
    """
    assert offered(toy(DEAL + "as seat(1): offer reacting", rules, draws=HANDS)) == ["pass"]
    assert offered(toy("offer reacting", rules)) == ["last 0"]


def test_the_log_names_a_card_that_was_played_and_at_once_shuffled_away():
    play = DEAL + "choose card in me.hand\nmove card to {}\nmove card to deck"
    assert "five" in str(toy(play.format("table"), "", "card five", draws=HANDS).log(1))
    assert "five" not in str(toy(play.format("deck"), "", "card five", draws=HANDS).log(1))
