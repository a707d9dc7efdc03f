"""How expansions alter a game: modifiers, triggers, steps, changes and removals."""

import itertools

import pytest

import boxtop
from authoring import expansion, problems_of
from toybox import holds, offered, toy, toy_game


def test_modifiers_apply_stage_by_stage_whatever_their_names():
    rules = """
    values: {rate: 1, open: false}
    modifiers:
      a: {value: rate, at_most: 25}
      b: {value: rate, multiply: 3}
      c: {value: rate, add: me.coins}
      d: {value: rate, set: 5}
      e: {value: rate, when: me.coins > 2, add: 100}
      f: {value: open, require: me.coins < 3}
      g: {value: open, allow: true}
    """
    assert holds(toy("pass", rules), "rate == 21 and open")
    assert holds(toy("me.coins = 3", rules), "rate == 25 and not open")


def test_a_rule_on_a_piece_applies_for_each_copy_in_its_place():
    rules = """
    values: {rate: 1}
    events: {bell: rings}
    pieces:
      card:
        charm:
          count: 3
          modifiers: {more: {value: rate, while_in: me.hand, add: 10}}
          triggers: {fades: {after: bell, while_in: me.hand, do: move this to table}}
    """
    give = "move take(copies(charm), 2) to me.hand\n"
    assert holds(
        toy(give + "score rate\nas seat(1): score rate", rules), "me.score == 21 and seat(1).score == 1"
    )
    assert holds(toy(give + "emit bell", rules), "count(table) == 2 and rate == 1")


def test_a_piece_can_react_from_any_of_several_places():
    rules = """
    events: {bell: rings}
    pieces:
      card:
        spy:
          triggers:
            listens: {after: bell, while_in: rival.hand for rival in opponents, do: score 1 to this.zone.owner}
    """
    assert toy("move the spy to seat(2).hand\nas players: emit bell", rules).scores == [0, 0, 2]


def test_triggers_and_steps_run_in_their_declared_order():
    rules = """
    procedures:
      work: {steps: {start: "trail += [3]", finish: "trail += [6]"}}
    steps:
      z: {in: work, after: start, do: "trail += [4]"}
      y: {in: work, after: [z, absent.step], before: finish, do: "trail += [5]"}
      x: {in: work, do: "trail += [7]"}
    triggers:
      b: {before: work, do: "trail += [1]"}
      a: {before: work, runs_after: b, do: "trail += [2]"}
      c: {after: work, do: "trail += [8]"}
      d: {after: work, when: false, do: "trail += [0]"}
    """
    assert holds(toy("work()", rules), "trail == 1..8")


def test_a_replacement_applies_once_and_may_call_what_it_replaces():
    rules = """
    procedures: {pay(n as number): score n}
    triggers:
      doubled: {instead_of: pay, do: pay(2 * n)}
      one_more: {instead_of: pay, when: n > 4, do: pay(n + 1)}
    """
    assert toy("pay(3)\nas seat(1): pay(1)", rules).scores == [7, 2, 0]


def test_a_trigger_fires_each_time_its_condition_becomes_true():
    play = "for n in [3, 4, 0, 5]:\n  turn of me: me.coins = n"
    assert toy(play, "triggers: {rich: {when: me.coins > 2, do: score 1}}").scores[0] == 2


def test_an_expansion_can_add_and_remove_an_actions_conditions():
    toy_game(
        "offer picking",
        "menus: {picking: {}}\nactions: {pick: {menu: picking, choose: {n: 1..4}, require: {odd: n mod 2 == 1}}}",
    )
    pack = expansion(
        "more",
        "remove: [actions.pick.require.odd]\nchange: {actions: {pick: {require: {big: n > 2}}}}",
        "toys",
    )
    assert offered(boxtop.load("toys", [pack]).start()) == ["pick 3", "pick 4"]


def test_the_order_in_which_packs_are_named_makes_no_difference():
    toy_game("work()", "procedures: {work: {steps: {}}}")
    packs = [
        expansion(name, f'steps: {{{name}: {{in: work, do: "trail += [{n}]"}}}}', "toys")
        for n, name in enumerate("abc")
    ]
    for order in itertools.permutations(packs):
        assert holds(boxtop.load("toys", order).start(), "trail == [0, 1, 2]")


def test_an_order_that_cannot_be_kept_is_an_error():
    pack = expansion("mine", "steps: {odd: {in: after_laying, after: scoring, before: action, do: pass}}")
    assert "can't each come before the next" in problems_of(pack)[0].message


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"farmers": False, "pig_rules": True}, "needs traders_builders_rules=true and farmers=true"),
        ({"farmer": False}, "Did you mean 'farmers'"),
        ({"fields": "old"}, "one of per_field"),
    ],
)
def test_an_option_is_refused_with_its_reason(options, reason):
    with pytest.raises(boxtop.UsageError, match=reason):
        boxtop.load("carcassonne", ["traders_builders"], options)
