"""`boxtop validate` warns of what is surely unintended, and the pack still counts as valid."""

import pytest

from authoring import expansion, run

CANAL = "segments: {canal: {shape: area}}\npieces: {tile: {lock: {count: 2, segments: [canal: N E S W]}}}"
ISLAND = """
pieces:
  tile:
    island:
      segments: [room: a, tunnel: Nw Ne, tunnel: En Es, tunnel: Se Sw, tunnel: Ws Wn]
"""


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (CANAL, "the tile 'lock' can never be laid"),
        ("events: {dawn: a}\ntriggers: {wake: {after: dawn, do: score 1}}", "nothing emits the event 'dawn'"),
        ("menus: {resting: {}}\nactions: {nap: {menu: resting}}", "nothing offers the menu 'resting'"),
        ("actions: {nap: {do: score 1}}", "nobody is ever offered the action 'nap'"),
        ("values: {points_per_road: 2}", "nothing uses 'points_per_road'"),
        ("options: {harsh: {default: true}}", "nothing uses 'harsh'"),
        ("kinds: {gem: {}}\npieces: {gem: {ruby: {}}}", "'ruby' never leaves the box"),
        ("invariants: {eight_each: count(me.supply) == 8}", "broken from the start"),
        ("looks: {meple: {symbol: M}}", "Did you mean 'meeple'"),
        ("modifiers: {a: {only_if: {with: towers}, value: strength, add: 1}}", "Did you mean 'tower'"),
        ("steps: {a: {in: end, after: carcassonne.farm, do: score 1}}", "Did you mean 'farms'"),
    ],
)
def test_a_warning(text, warning):
    result = run("validate", expansion("mine", text))
    assert result.status == 0
    assert warning in result.out and "mine.yaml:" in result.out and "with 1 warning." in result.out


def test_a_room_without_tunnels():
    assert (
        "no path leads to the room 'a'" in run("validate", expansion("mine", ISLAND, "clank_catacombs")).out
    )


def test_what_is_used_under_another_option_is_used():
    text = """
    options: {loud: {default: false}}
    events: {dawn: a}
    steps: {crow: {only_if: {loud: true}, in: take_turn, do: emit dawn}}
    """
    assert run("validate", expansion("mine", text)).out == "carcassonne + mine is valid.\n"
