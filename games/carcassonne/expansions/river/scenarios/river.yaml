# The source lies at 0,0 and flows east.

scenarios:
  the_source_replaces_the_start_tile:
    players: 2
    steps:
      - check: count(board) == 1 and first(board) is source
      - check: count(pile where it is D) == 4
      - check: first(drawn) has river and first(drawn) is not lake

  the_start_tile_can_be_left_out:
    players: 2
    options: {start_tile: left_out}
    steps:
      - check: count(pile where it is D) == 3

  each_tile_extends_the_river:
    players: 2
    draws: {pile: [river_6]}
    steps:
      - refused: lay river_6 0,1 0
      - refused: lay river_6 -1,0 90
      - offered: lay river_6 1,0 0

  nothing_stands_on_water:
    players: 2
    draws: {pile: [river_4]}
    steps:
      - lay river_4 1,0 0
      - refused: place meeple river 1,0 W
      - offered: place meeple monastery 1,0
      - offered: place meeple road 1,0 S

  one_field_wraps_around_the_source:
    players: 2
    draws: {pile: [river_6, river_4]}
    steps:
      - lay river_6 1,0 0
      - place meeple field 1,0 Nw
      - lay river_4 2,0 180
      - refused: place meeple field 2,0 Se
        because: unoccupied

  the_river_divides_fields:
    about: The road across it cuts both banks off from the source.
    players: 2
    draws: {pile: [river_5, river_6]}
    steps:
      - lay river_5 1,0 90
      - place meeple field 1,0 Ne
      - lay river_6 2,0 0
      - refused: place meeple field 2,0 Ne
        because: unoccupied
      - offered: place meeple field 2,0 Se

  two_adjacent_bends_may_not_turn_the_same_way:
    players: 2
    draws: {pile: [river_9, river_9]}
    steps:
      - lay river_9 1,0 0
      - pass
      - refused: lay river_9 1,1 90
      - offered: lay river_9 1,1 180

  bends_may_turn_the_same_way_after_a_straight:
    players: 2
    draws: {pile: [river_9, river_2, river_9, river_6, river_8]}
    steps:
      - lay river_9 1,0 0
      - place meeple field 1,0 Sw
      - lay river_2 1,1 90
      - place meeple city 1,1 E
      - lay river_9 1,2 90
      - lay river_6 0,2 0
      - offered: lay river_8 -1,2 180
      - final: [0, 1]

  no_third_bend_the_same_way:
    players: 2
    options: {river_bends: no_third_bend}
    draws: {pile: [river_9, river_6, river_9, river_6, river_8]}
    steps:
      - lay river_9 1,0 0
      - pass
      - lay river_6 1,1 90
      - pass
      - lay river_9 1,2 90
      - pass
      - lay river_6 0,2 0
      - pass
      - refused: lay river_8 -1,2 180
      - offered: lay river_8 -1,2 270

  the_river_never_flows_back:
    players: 2
    options: {river_bends: never_back}
    draws: {pile: [river_9, river_6, river_9]}
    steps:
      - lay river_9 1,0 0
      - pass
      - lay river_6 1,1 90
      - pass
      - refused: lay river_9 1,2 90
      - offered: lay river_9 1,2 180

  the_lake_comes_last_and_then_the_land:
    about: One field wraps around the lake.
    players: 2
    draws: {pile: [river_5, river_10]}
    given: |
      move (pile where it has river and it is not lake) - [spare(river_5)] to discarded
    steps:
      - lay river_5 1,0 90
      - pass
      - check: drawn has lake
      - lay river_10 2,0 0
      - place meeple field 2,0 Nw
      - check: not (first(drawn) has river)
      - check: count(cell(board, 2, 0).features where it is field) == 1

  a_blocked_river_is_discarded_and_play_goes_on:
    about: The river spirals in toward 0,1, where nothing fits.
    players: 2
    draws:
      pile: [river_9, river_2, river_6, river_9, river_6, river_8, river_5, river_7,
             river_3, river_4, river_10, B]
    steps:
      - lay river_9 1,0 0
      - pass
      - lay river_2 1,1 90
      - pass
      - lay river_6 1,2 90
      - pass
      - lay river_9 1,3 90
      - pass
      - lay river_6 0,3 0
      - pass
      - lay river_8 -1,3 180
      - pass
      - lay river_5 -1,2 0
      - pass
      - lay river_7 -1,1 0
      - pass
      - check: count(discarded) == 3 and discarded has lake
      - asks: 0
      - lay B 0,-1 0
