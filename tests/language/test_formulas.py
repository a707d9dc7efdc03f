"""What each formula gives, worked out by hand for one position."""

import pytest

from toybox import holds, toy

# Two woods meet across the north side of 0,0. The vaults lie side by side.
POSITION = """
lay(placement(spare(edge), cell(board, 0, 0), 0))
lay(placement(spare(edge), cell(board, 0, -1), 180))
lay(placement(spare(meadow), cell(board, 0, 1), 0))
lay(placement(spare(vault), cell(cellar, 0, 0), 0))
lay(placement(spare(vault), cell(cellar, 1, 0), 0))
move the pawn to forest
move the five to table
move spare(two) to table
move spare(two) to me.hand
move seat(1).pawn to the five
move seat(2).pawn to first(origin.corners)
score 4 to seat(1)
"""
NAMES = """
values:
  origin: cell(board, 0, 0)
  forest: first(origin.segments where it is wood).feature
  lane: first(origin.segments where it is track)
  next_edge: placement(spare(edge), cell(board, 1, 0), 0)
  room(x as number, letter as text): first(cell(cellar, x, 0).segments where it is hall and it.name == letter)
  toll(route): -1 if route.wrong_way else 1 + route.steps
  grade(n as number): |
    let twice = 2 * n
    if twice > 10: 3
    if twice > 4: 2
    else: 1
"""
TRUTHS = """
1 + 2 * 3 == 7 and (1 + 2) * 3 == 9 and 7 / 2 == 3 and -7 / 2 == -4 and 7 mod 3 == 1 and abs(-2) == 2
1 < 2 and 2 <= 2 and 3 > 2 and 2 != 3 and not (1 >= 2 or false)
(1 if false else 2) == 2 and [grade(1), grade(3), grade(6)] == [1, 2, 3]
1..3 == [1, 2, 3] and 3..1 is empty and [1, 2] + [2] == [1, 2, 2] and [1, 2, 2] - [2] == [1]
2 in 1..3 and 4 not in 1..3 and sum(1..4) == 10 and count([]) == 0
max([]) == 0 and max([-3, -5]) == -3 and min(4, 2) == 2 and max(4, 2) == 4 and min([3, 1]) == 1
first(1..3) == 1 and last(1..3) == 3 and first(3..1) is none and otherwise(first(3..1), 9) == 9
item([5, 6], 2) == 6 and position([5, 6], 6) == 2 and position([5], 6) is none and take(1..5, 2) == [1, 2]
distinct([2, 1, 2]) == [2, 1] and reversed(1..2) == [2, 1] and sorted([3, 1]) == [1, 3]
any([false, true]) and not all([false, true]) and any([0]) and all(n > 9 for n in 3..1)
(a * b for a in 1..2 for b in 1..3 where b != 2) == [1, 3, 2, 6]
highest(1..5 by it mod 3) == [2, 5] and lowest(n in 1..5 by n mod 3) == [3] and sorted(1..3 by -it) == [3, 2, 1]
count(players) == 3 and me.seat == 0 and me.next == seat(1) and me.previous == seat(2) and active == me
opponents == [seat(1), seat(2)] and seat(2).clockwise == [seat(2), me, seat(1)] and seat(1).score == 4
size is small and size is not large and turn_number == 0
(the five).cost == 5 and the five is lucky and the five is hearts and spare(two) is clubs and the five is card
(the joker).cost == 3 and the five has play and not (spare(two) has play)
asks((the joker).play) and not asks((the five).play)
table has five and table has lucky and not (table has joker) and the five in table and (the five).zone == table
count(cards) == 5 and count(figures) == 6 and count(me.figures) == 2 and count(copies(two)) == 3
count(table where it.cost > 2) == 1 and count(table where it.cost > me.coins) == 1 and count(table + me.hand) == 3
first(table where it is joker) is none and first(table where it is joker) is not lucky
(the five).name is five and (the five).owner is none and seat(1).pawn.owner == seat(1) and me.hand.owner == me
seat(1).pawn.holder == the five and (the five).figures == [seat(1).pawn] and (the pawn).zone is none
(the pawn).cell == origin and (the pawn).feature == forest and (the pawn).segment is wood and (the pawn).place != box
seat(2).pawn.corner == first(origin.corners) and origin in seat(2).pawn.corner.cells
count(board.cells) == 3 and count(board.frontier) == 8 and count(board.segments) == 10 and origin.map == board
count(board.features) == 8 and count(segments(board, land)) == 7 and count(segments(origin.around, hut)) == 1
origin.tile is edge and origin is laid and beside(origin, east) is not laid and beside(origin, south).y == 1
count(origin.neighbours) == 4 and count(origin.around where it is laid) == 2
origin has wood and origin.clashes is empty
sides(origin, track) == [east, west] and side(origin, north) == [forest.segment] and lane.sides == [east, west]
north.opposite == south and north.left == west and north.right == east and count(directions) == 4
beside(origin, north).tile.rotation == 180 and origin.tile.cells == [origin] and count(origin.tile.features) == 4
forest is closed and forest.open == 0 and forest.deer == 4 and forest is old and forest is land and forest.kind is wood
count(forest.tiles) == 2 and count(forest.cells) == 2 and count(forest.segments) == 2 and forest.figures == [the pawn]
lane.feature.open == 2 and count(forest.borders) == 2 and count(forest.segment.borders) == 1
lane.tile == origin.tile
position(origin.features, beside(origin, north).segments.first.feature) == 1
count(placements(spare(meadow), origin)) == 1 and count(placements(spare(edge), origin)) == 4
count(placements(spare(meadow), board)) == 4 and count(placements(spare(meadow), board, 1)) == 8
next_edge.clashes is empty and placement(spare(meadow), next_edge.cell, 0).clashes == [west]
next_edge.rotation == 0
next_edge.touching == [origin] and lane in next_edge.joins and sides(next_edge, wood) == [north]
suppose(next_edge, count(lane.feature.tiles)) == 2 and count(lane.feature.tiles) == 1 and next_edge.cell is not laid
suppose(placement(origin.tile, origin, 180), count(forest.tiles)) == 1 and count(forest.tiles) == 2
count(room(0, "a").routes) == 3 and any(room(0, "b").routes where it.wrong_way and it.steps == 3)
any(route.destination is none and route.beyond.x == -1 for route in room(0, "a").routes)
distance(room(0, "a"), [room(1, "b")]) == 2 and distance(room(0, "a"), [room(1, "b")], toll) == 5
distance(room(0, "b"), [room(0, "a")]) is none
""".strip().split("\n")


def test_each_formula_gives_what_the_reference_says():
    state = toy(POSITION, NAMES)
    for truth in TRUTHS:
        assert holds(state, truth), truth


def test_a_false_formula_shows_the_values_that_make_it_so():
    with pytest.raises(AssertionError, match=r"card is five; card\.cost is 5"):
        holds(toy(POSITION, NAMES), "all(card.cost < 5 for card in table)")
