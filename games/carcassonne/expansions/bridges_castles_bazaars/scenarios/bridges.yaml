scenarios:
  up_to_four_players_have_3_bridges_and_3_castles_each:
    players: 4
    steps:
      - check: all(count(player.spare_bridges) == 3 and count(player.spare_castles) == 3 for player in players)

  five_players_have_2_of_each:
    players: 5
    steps:
      - check: all(count(player.spare_bridges) == 2 and count(player.spare_castles) == 2 for player in players)

  a_bridge_on_the_new_tile_is_a_road_that_takes_a_follower:
    about: It divides nothing, and its ends may not run into a field.
    players: 2
    draws: {pile: [B, U]}
    steps:
      - lay B 0,1 0
      - refused: build bridge 0,1 0
      - build bridge 0,1 90
      - check: count(cell(board, 0, 1).features where it is field) == 1
      - place meeple road 0,1 E
      - lay U 1,1 0
      - pass
      - final: [2, 0]

  a_bridge_may_go_on_a_neighbour_that_does_not_need_it:
    about: It takes no follower there, and it can't go further away.
    players: 2
    draws: {pile: [U]}
    given: |
      put_tile(B, 0, 1, 0)
      put_tile(B, 0, 2, 0)
    steps:
      - lay U 0,3 0
      - refused: build bridge 0,1 90
      - refused: build bridge 0,3 90
      - build bridge 0,2 90
      - refused: place meeple road 0,2 E

  one_bridge_on_a_tile:
    players: 2
    draws: {pile: [B, U]}
    given: put_tile(B, 2, 0, 0)
    steps:
      - lay B 2,1 0
      - build bridge 2,1 90
      - pass
      - lay U 3,1 0
      - refused: build bridge 2,1 90
      - refused: build bridge 2,1 0
      - offered: build bridge 3,1 0

  a_bridge_carries_a_road_over_the_new_tile:
    players: 2
    draws: {pile: [B]}
    given: put_tile(U, 2, 0, 0)
    steps:
      - refused: lay B 0,-1 0
      - lay B 1,0 0
      - refused: pass
      - choices: 1
      - build bridge 1,0 90
      - place meeple road 1,0 E
      - final: [3, 0]

  a_bridge_lets_a_road_be_laid_against_a_field:
    players: 2
    draws: {pile: [U]}
    given: put_tile(B, 0, 1, 0)
    steps:
      - lay U 1,1 0
      - choices: 1
      - build bridge 0,1 90
      - place meeple road 1,1 E
      - final: [2, 0]

  a_bridge_needs_field_at_both_ends:
    players: 2
    draws: {pile: [E]}
    steps:
      - refused: lay E 1,0 90
      - offered: lay E 1,0 0
      - refused: pass

  no_help_from_a_bridge_that_you_do_not_have:
    players: 2
    draws: {pile: [B]}
    given: |
      move seat(0).spare_bridges to unused_bridges
    steps:
      - refused: lay B 1,0 0
      - lay B 0,1 0
      - offered: place meeple monastery 0,1

  a_tile_that_fits_only_with_a_bridge_may_be_discarded:
    players: 2
    draws: {pile: [B, U]}
    given: |
      put_tile(L, 0, -1, 180)
      put_tile(W, 0, 1, 0)
    steps:
      - offered: lay B 1,0 0
      - pass
      - asks: 0
      - check: discarded has B and drawn has U

  a_road_that_passes_over_and_under_counts_the_tile_once:
    players: 2
    draws: {pile: [U]}
    given: |
      put_tile(V, 0, 1, 270)
      put_tile(V, 1, 1, 0)
      put_tile(V, 1, 2, 90)
    steps:
      - lay U 0,2 0
      - build bridge 0,2 0
      - place meeple road 0,2 S
      - final: [4, 0]

  a_bridge_extends_a_builders_road:
    players: 2
    with: [traders_builders]
    draws: {pile: [B]}
    given: |
      put_figure(seat(0), meeple, road, 0, 0)
      put_figure(seat(0), builder, road, 0, 0)
    steps:
      - lay B 1,0 0
      - build bridge 1,0 90
      - pass
      - offered: second_part

  the_tiles_without_the_rules:
    players: 2
    options: {bridges_castles_bazaars_rules: false}
    draws: {pile: [bb_6, U]}
    steps:
      - check: count(tiles) == 72 + 12
      - refused: lay bb_6 1,0 0
      - lay bb_6 0,1 0
      - pass
      - offered: lay U 1,0 0

  bridges_without_the_tiles:
    players: 2
    options: {bridges_castles_bazaars_tiles: false}
    draws: {pile: [B]}
    steps:
      - check: count(pile) == 72 - 2
      - offered: lay B 1,0 0

  an_inn_counts_only_with_inns_and_cathedrals:
    players: 2
    options: {bridge_rules: false, bazaar_rules: false}
    draws: {pile: [bb_9]}
    given: put_tile(A, -1, 0, 270)
    steps:
      - lay bb_9 1,0 90
      - place meeple road 1,0 W
      - scores: [3, 0]

  an_inn_counts_with_inns_and_cathedrals:
    players: 2
    with: [inns_cathedrals]
    options: {bridge_rules: false, bazaar_rules: false}
    draws: {pile: [bb_9]}
    given: put_tile(A, -1, 0, 270)
    steps:
      - lay bb_9 1,0 90
      - place meeple road 1,0 W
      - scores: [6, 0]
