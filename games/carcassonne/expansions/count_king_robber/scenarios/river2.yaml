# The source lies at 0,0 and flows east.

scenarios:
  the_fork_comes_first_and_either_branch_can_be_extended:
    players: 2
    options: {river2: true}
    draws: {pile: [river2_2, river2_4]}
    steps:
      - check: count(board) == 1 and first(board) is source and count(pile where it is D) == 4
      - lay river2_2 1,0 0
      - pass
      - offered: lay river2_4 2,0 0
      - offered: lay river2_4 1,-1 90
      - choices: 2

  the_fork_is_always_the_first_tile:
    players: 2
    options: {river2: true}
    steps:
      - check: drawn has fork and count(pile where it has river) == 10

  a_branch_may_not_bend_straight_back:
    players: 2
    options: {river2: true}
    draws: {pile: [river2_2, river2_7]}
    steps:
      - lay river2_2 1,0 0
      - pass
      - refused: lay river2_7 1,-1 0
      - offered: lay river2_7 1,-1 270
      - offered: lay river2_7 2,0 90

  branches_may_not_join_and_a_blocked_river_is_discarded:
    about: Both branches run into 3,0. Play goes on with the land tiles.
    players: 2
    options: {river2: true}
    draws:
      pile: [river2_2, river2_7, river2_6, river2_10, river2_3,
             river2_9, river2_4, river2_5, river2_8, river2_11, river2_12, B]
    steps:
      - lay river2_2 1,0 0
      - pass
      - lay river2_7 1,-1 270
      - pass
      - lay river2_6 2,-1 180
      - pass
      - lay river2_10 3,-1 0
      - pass
      - lay river2_3 2,0 90
      - pass
      - check: count(discarded) == 6
      - asks: 1
      - lay B 0,1 0

  no_third_bend_the_same_way_on_one_branch:
    players: 2
    options: {river2: true, river_bends: no_third_bend}
    draws: {pile: [river2_2, river2_4, river2_7, river2_5, river2_9]}
    steps:
      - lay river2_2 1,0 0
      - pass
      - lay river2_4 1,-1 90
      - pass
      - lay river2_7 1,-2 0
      - pass
      - lay river2_5 0,-2 90
      - pass
      - refused: lay river2_9 -1,-2 180
      - offered: lay river2_9 -1,-2 90

  no_branch_flows_back:
    players: 2
    options: {river2: true, river_bends: never_back}
    draws: {pile: [river2_2, river2_4, river2_7]}
    steps:
      - lay river2_2 1,0 0
      - pass
      - lay river2_4 1,-1 90
      - pass
      - refused: lay river2_7 1,-2 0
      - offered: lay river2_7 1,-2 270

  the_start_tile_can_be_left_out:
    players: 2
    options: {river2: true, start_tile: left_out}
    steps:
      - check: count(pile where it is D) == 3

  the_volcano_lake_comes_last_takes_no_figure_and_earns_another_tile:
    players: 2
    with: [abbey_mayor, hills_sheep]
    options: {river2: true}
    draws: {pile: [river2_4, river2_12, B]}
    given: |
      put_tile(U, 1, -1, 0)
      put_tile(U, 2, -1, 0)
      put_tile(U, 3, -1, 0)
      put_tile(E, 3, 0, 90)
      move (pile where it has river and it is not lake) - [spare(river2_4)] to discarded
    steps:
      - lay river2_4 1,0 0
      - pass
      - lay river2_12 2,0 0
      - asks: 1
      - check: drawn has B

  the_volcano_lake_receives_the_dragon:
    players: 2
    with: [princess_dragon]
    options: {river2: true}
    draws: {pile: [river2_12, B]}
    given: |
      move pile where it has river and it is not lake to discarded
    steps:
      - lay river2_12 1,0 0
      - check: (the dragon).cell == cell(board, 1, 0)
      - asks: 0
      - lay B 2,0 0

  a_pig_herd_adds_1_a_city:
    players: 2
    options: {river2: true}
    draws: {pile: [river2_9]}
    given: |
      put_tile(E, 1, 1, 180)
      put_tile(E, 1, 2, 0)
      move (pile where it has river) - [spare(river2_9)] to discarded
    steps:
      - lay river2_9 1,0 0
      - place meeple field 1,0 Es
      - final: [4, 0]

  a_pig_herd_adds_to_a_pig:
    players: 2
    with: [traders_builders]
    options: {river2: true}
    draws: {pile: [river2_9]}
    given: |
      put_tile(E, 1, 1, 180)
      put_tile(E, 1, 2, 0)
      put_figure(seat(0), meeple, field, 1, 1)
      put_figure(seat(0), pig, field, 1, 1)
      move (pile where it has river) - [spare(river2_9)] to discarded
    steps:
      - lay river2_9 1,0 0
      - final: [5, 0]

  a_pig_herd_helps_farmers_and_never_a_barn:
    players: 2
    with: [abbey_mayor]
    options: {river2: true}
    draws: {pile: [river2_9]}
    given: |
      put_tile(B, 0, 1, 0)
      put_tile(E, 1, 1, 180)
      put_tile(E, 1, 2, 0)
      put_figure(seat(1), meeple, field, 1, 1)
      move (pile where it has river) - [spare(river2_9)] to discarded
    steps:
      - lay river2_9 1,0 0
      - place_barn corner 1,1
      - scores: [0, 4]
      - final: [4, 4]

  its_inn_is_a_plain_road_without_inns_and_cathedrals:
    players: 2
    options: {river2: true}
    draws: {pile: [river2_2, river2_5]}
    steps:
      - lay river2_2 1,0 0
      - pass
      - lay river2_5 2,0 90
      - place meeple road 2,0 N
      - final: [0, 1]

  its_inn_counts_with_inns_and_cathedrals:
    players: 2
    with: [inns_cathedrals]
    options: {river2: true}
    draws: {pile: [river2_2, river2_5]}
    steps:
      - lay river2_2 1,0 0
      - pass
      - lay river2_5 2,0 90
      - place meeple road 2,0 N
      - final: [0, 0]

  both_rivers_together_have_22_tiles:
    players: 2
    with: [river]
    options: {river2: true}
    steps:
      - check: count(tiles where it has river) == 22 and count(tiles where it is source) == 1
      - check: drawn has fork and first(pile where it is lake) is river2_12

  the_city_is_left_out_when_there_is_a_river:
    players: 2
    with: [river]
    steps:
      - check: count(board) == 1 and count(tiles) == 72 + 12 + 5 + 5

  the_tile_after_the_volcano_lake_is_part_of_the_same_turn:
    about: The fairy pays once, and that tile can earn a builder's second part.
    players: 2
    with: [princess_dragon, traders_builders]
    options: {river2: true}
    draws: {pile: [river2_12, U, B]}
    given: |
      move pile where it has river and it is not lake to discarded
      put_tile(U, 0, 1, 0)
      put_figure(seat(0), meeple, road, 0, 1)
      favourite = first(seat(0).figures where it.cell is not none)
      move the fairy to favourite.segment
      put_figure(seat(0), builder, road, 0, 1)
    steps:
      - lay river2_12 1,0 0
      - pass
      - lay U 1,1 0
      - pass
      - scores: [1, 0]
      - offered: second_part

  no_portal_leads_to_the_volcano_lake_when_the_dragon_has_left:
    players: 2
    with: [princess_dragon]
    options: {river2: true}
    draws: {pile: [river2_12, pd_1, pd_8]}
    given: move pile where it has river and it is not lake to discarded
    steps:
      - lay river2_12 1,0 0
      - lay pd_1 2,0 0
      - lay pd_8 0,1 0
      - refused: place meeple field 1,0 Nw
        because: may_stand_there
      - offered: place meeple field 0,0 Nw

  the_lake_with_a_city_ends_one_branch:
    players: 2
    options: {river2: true}
    draws: {pile: [river2_2, river2_11, river2_4]}
    steps:
      - lay river2_2 1,0 0
      - pass
      - lay river2_11 2,0 0
      - pass
      - offered: lay river2_4 1,-1 90
      - choices: 1
