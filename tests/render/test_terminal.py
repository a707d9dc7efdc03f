"""The terminal's screens, at each new kind of decision in random games, and its pictures of tiles."""

import random
import re

import pytest
from rich.text import Text

import boxtop
from boxtop.render.languages import speaker_for
from boxtop.render.terminal.artist import Artist
from boxtop.render.terminal.canvas import Size
from boxtop.render.terminal.lines import wrap
from boxtop.render.terminal.pieces import tile_lines
from boxtop.render.terminal.reports import story
from boxtop.render.terminal.screen import Screen
from seated import NINE

NAMES = ["甲", "乙", "丙"]
# The commands are English in every language, as are the codes of tiles and the title of one game.
NOT_TRANSLATED = r"help|back|look|log|Enter|Clank|\w*\d\w*"


def artist_of(game, language="en", colour=True):
    return Artist(game.catalogue, speaker_for(game.catalogue, language, NAMES), colour)


def new_decisions(state, seed):
    """Plays on at random, and stops at the first time that each question offers each kind of move."""
    chance, seen = random.Random(seed), set()
    while not state.over:
        actions = state.actions()
        if not seen >= (kinds := {(action.name, len(actions) > 20) for action in actions}):
            seen |= kinds
            yield state
        state.apply(chance.choice(actions))


def moves_within_reach(screen, menu):
    for choice in menu.choices:
        if choice.final:
            yield choice.moves[0]
        else:
            yield from moves_within_reach(screen, screen.menu_maker().menu(choice.moves, choice))


@pytest.mark.parametrize(
    ("name", "expansions"), [("carcassonne", NINE), ("clank_catacombs", []), ("kingdomino", [])]
)
def test_every_screen_fits_speaks_chinese_and_leads_to_every_move(name, expansions):
    game = boxtop.load(name, expansions)
    artist, state, shown = artist_of(game, "zh-TW"), game.start(players=3, seed=1), []
    for _ in new_decisions(state, 1):
        view, moves = state.view(state.player), tuple(state.actions())
        for room in (Size(80, 23), Size(132, 42)):
            bare = Screen(artist, view, room)
            menu = bare.menu_maker().menu(moves)
            lines = Screen(artist, view, room, state.log(state.player)[-12:], menu).lines()
            assert len(lines) <= room.height and max(line.cell_len for line in lines) <= room.width
            assert set(moves_within_reach(bare, menu)) == set(moves)
            assert any(f"{NAMES[state.player]}：" in line.plain for line in lines)
        shown += bare.whole_table()
        shown += [artist.say(wording) for wording in (view.question, *(move.text for move in moves))]
    words = "\n".join(line.plain for line in [*shown, *story(artist, state.log(), 1000)])
    assert re.findall(r"[A-Za-z][a-z]{2,}", re.sub(NOT_TRANSLATED, "", words, flags=re.ASCII)) == []


def test_a_tile_is_drawn_with_its_city_and_road_at_the_right_edges():
    """The start tile has a city to the north, and a road from east to west."""
    artist = artist_of(boxtop.load("carcassonne"), colour=False)
    assert [line.plain for line in tile_lines(artist, "D", Size(7, 3))] == ["·▒▒▒▒▒·", "━━━━━━━", "·······"]
    turned = artist.picture("D", 90, Size(7, 3)).canvas
    assert [turned[dot].character for dot in ((3, 0), (3, 2), (6, 1))] == ["┃", "┃", "▒"]


def test_every_tunnel_reaches_its_mouth_however_the_tile_is_turned():
    artist = artist_of(boxtop.load("clank_catacombs"))
    for index, (name, shape) in enumerate(artist.shapes.items()):
        picture = artist.picture(name, 90 * (index % 4), artist.sizes[0])
        ports = [end for segment in shape.segments for end in segment.ends if not isinstance(end, int)]
        assert len(ports) == 4 * len(shape.cells) + 4
        assert all(picture.canvas[picture.mouth(port)].character != " " for port in ports), name


def test_chinese_wraps_by_its_width_on_screen_and_not_before_a_stop():
    assert [line.plain for line in wrap(Text("一二三四，五六"), 8)] == ["一二三", "四，五六"]
