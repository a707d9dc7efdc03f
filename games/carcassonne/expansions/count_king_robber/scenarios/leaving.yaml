# The City covers 0,0 to 3,2. A city cap faces south from 0,2, and a road from 2,2.

scenarios:
  followers_leave_from_the_active_players_left_and_join_any_occupants:
    players: 3
    options: {king_rules: false}
    draws: {pile: [A]}
    given: |
      move first(seat(0).supply where it is meeple) to blacksmith_district
      move first(seat(1).supply where it is meeple) to blacksmith_district
      move first(seat(1).supply where it is meeple) to blacksmith_district
      move first(seat(2).supply where it is meeple) to blacksmith_district
      put_figure(seat(2), meeple, road, 2, 2)
    steps:
      - lay A 2,3 180
      - pass
      - asks: 1
      - leave meeple road 2,3 N
      - leave meeple road 2,3 N
      - asks: 2
      - pass
      - asks: 0
      - leave meeple road 2,3 N
      - scores: [0, 2, 0]
      - check: count(blacksmith_district) == 1

  the_count_blocks_his_district:
    players: 2
    options: {king_rules: false}
    draws: {pile: [E]}
    given: |
      move first(seat(1).supply where it is meeple) to castle_district
    steps:
      - lay E 0,3 0
      - pass
      - refused: leave meeple city 0,3 N
      - scores: [0, 0]
      - final: [0, 0]

  a_district_feeds_only_its_own_kind_of_feature:
    players: 2
    options: {king_rules: false}
    draws: {pile: [A]}
    given: |
      move first(seat(1).supply where it is meeple) to cathedral_district
      move first(seat(1).supply where it is meeple) to market_district
    steps:
      - lay A 2,3 180
      - pass
      - check: drawn is not empty

  the_cathedral_feeds_monasteries:
    players: 2
    options: {king_rules: false}
    draws: {pile: [U]}
    given: |
      put_tile(E, 0, -1, 270)
      put_tile(B, 1, -1, 0)
      put_tile(E, 2, -1, 90)
      put_tile(U, 0, -2, 0)
      put_tile(U, 1, -2, 0)
      move first(seat(1).supply where it is meeple) to cathedral_district
    steps:
      - lay U 2,-2 0
      - pass
      - leave meeple monastery 1,-1
      - scores: [0, 9]

  leaving_for_an_unoccupied_feature_can_be_forbidden:
    players: 2
    options: {king_rules: false, leave_for_unoccupied: false}
    draws: {pile: [A]}
    given: |
      move first(seat(1).supply where it is meeple) to blacksmith_district
    steps:
      - lay A 2,3 180
      - pass
      - check: drawn is not empty and blacksmith_district has meeple

  several_features_are_offered_one_after_the_other:
    players: 2
    options: {king_rules: false}
    draws: {pile: [L]}
    given: |
      put_tile(A, -1, 3, 270)
      move first(seat(1).supply where it is meeple) to castle_district
      move first(seat(1).supply where it is meeple) to blacksmith_district
      move the count_of_carcassonne to market_district
    steps:
      - lay L 0,3 0
      - pass
      - refused: leave meeple in blacksmith_district road 0,3 W
      - leave meeple in castle_district city 0,3 N
      - leave meeple in blacksmith_district road 0,3 W
      - scores: [0, 6]

  a_barn_opens_the_market:
    players: 2
    with: [abbey_mayor]
    options: {king_rules: false}
    draws: {pile: [B]}
    given: |
      put_tile(B, 1, -1, 0)
      move first(seat(1).supply where it is meeple) to market_district
    steps:
      - lay B 2,-1 0
      - place_barn corner 2,0
      - leave meeple field 2,-1 Nw
      - scores: [0, 3]

  a_wagon_from_carcassonne_moves_on:
    players: 2
    with: [abbey_mayor]
    options: {king_rules: false}
    draws: {pile: [A]}
    given: |
      move seat(1).wagon to blacksmith_district
    steps:
      - lay A 2,3 180
      - pass
      - leave wagon road 2,3 N
      - scores: [0, 2]
      - offered: drive monastery 2,3

  a_follower_from_carcassonne_keeps_off_hills:
    players: 2
    with: [hills_sheep]
    options: {king_rules: false}
    draws: {pile: [hs_13, C]}
    given: |
      put_figure(seat(0), meeple, road, 2, 2)
      move first(seat(1).supply where it is meeple) to blacksmith_district
    steps:
      - lay hs_13 2,3 0
      - pass
      - leave meeple road 2,3 N
      - scores: [2, 2]

  a_follower_from_carcassonne_keeps_away_from_the_dragon:
    players: 2
    with: [princess_dragon, abbey_mayor]
    options: {king_rules: false}
    draws: {pile: [pd_3]}
    given: |
      move seat(1).wagon to blacksmith_district
    steps:
      - lay pd_3 2,3 180
      - leave wagon road 2,3 N
      - scores: [0, 2]
      - check: seat(1).last_stop.cell == cell(board, 2, 2)

  at_the_end_players_take_turns_to_leave_the_market:
    about: Whoever passes is asked again while others move. Followers who stay behind score nothing.
    players: 2
    options: {king_rules: false}
    draws: {pile: [B]}
    given: |
      move first(seat(0).supply where it is meeple) to market_district
      move first(seat(0).supply where it is meeple) to market_district
      move first(seat(1).supply where it is meeple) to market_district
      move first(seat(1).supply where it is meeple) to blacksmith_district
      leave_in_pile([B])
    steps:
      - lay B 1,-1 0
      - pass
      - asks: 1
      - refused: leave meeple in blacksmith_district road 0,0 W
      - pass
      - asks: 0
      - leave meeple field 1,-1 Nw
      - asks: 1
      - leave meeple in market_district field 1,-1 Nw
      - asks: 0
      - leave meeple field 1,-1 Nw
      - choices: 0
      - scores: [3, 0]

  the_count_blocks_the_market_at_the_end:
    players: 2
    options: {king_rules: false}
    draws: {pile: [B]}
    given: |
      move first(seat(1).supply where it is meeple) to market_district
      move the count_of_carcassonne to market_district
      leave_in_pile([B])
    steps:
      - lay B 1,-1 0
      - pass
      - choices: 0
      - scores: [0, 0]

  all_districts_can_be_opened_at_the_end:
    players: 2
    options: {king_rules: false, leave_at_end: all_districts}
    draws: {pile: [B]}
    given: |
      move first(seat(1).supply where it is meeple) to cathedral_district
      leave_in_pile([B])
    steps:
      - lay B 1,-1 0
      - pass
      - leave meeple monastery 1,-1
      - scores: [0, 4]

  nobody_leaves_for_a_barns_field_at_the_end:
    players: 2
    with: [abbey_mayor]
    options: {king_rules: false}
    draws: {pile: [B]}
    given: |
      put_tile(B, 1, -1, 0)
      move first(seat(1).supply where it is meeple) to market_district
      leave_in_pile([B])
    steps:
      - lay B 2,-1 0
      - place_barn corner 2,0
      - pass
      - refused: leave meeple field 2,-1 Nw
      - offered: leave meeple field 0,1 Nw

  a_last_abbey_makes_its_layer_the_last_player:
    players: 2
    with: [abbey_mayor]
    options: {king_rules: false}
    draws: {pile: [U]}
    given: |
      put_tile(B, 0, -1, 0)
      put_tile(B, 2, -1, 0)
      put_tile(B, 1, -2, 0)
      move first(seat(0).supply where it is meeple) to market_district
      move first(seat(1).supply where it is meeple) to market_district
      leave_in_pile([U])
    steps:
      - pass
      - lay U -1,0 0
      - pass
      - abbey
      - lay abbey 1,-1 0
      - pass
      - asks: 0
      - offered: leave meeple field 0,1 Nw

  an_abbot_from_carcassonne_enters_no_garden:
    players: 2
    with: [abbot]
    options: {king_rules: false, leave_at_end: all_districts}
    draws: {pile: [U_g]}
    given: |
      put_tile(B, 2, -1, 0)
      move seat(1).abbot to cathedral_district
      leave_in_pile([U_g])
    steps:
      - lay U_g 0,-1 0
      - pass
      - refused: leave abbot garden 0,-1
      - leave abbot monastery 2,-1
      - scores: [0, 4]

  the_ban_on_unoccupied_features_holds_at_the_end_too:
    players: 2
    options: {king_rules: false, leave_for_unoccupied: false}
    draws: {pile: [B]}
    given: |
      move first(seat(1).supply) to market_district
      leave_in_pile([B])
    steps:
      - lay B 1,-1 0
      - place meeple field 1,-1 Nw
      - refused: leave meeple field 0,0 Sw
        because: somebody_is_there
      - leave meeple field 1,-1 Nw
      - scores: [3, 3]

  a_follower_from_carcassonne_keeps_off_the_fairys_tile:
    players: 2
    with: [princess_dragon]
    options: {king_rules: false, fairy_stands: on_a_tile}
    draws: {pile: [A]}
    given: |
      move first(seat(1).supply) to blacksmith_district
      put_tile(U, 2, 3, 90)
      move the fairy to cell(board, 2, 2)
    steps:
      - lay A 2,4 180
      - pass
      - leave meeple road 2,4 N
      - scores: [0, 3]

  nor_does_it_join_the_fairy_on_the_new_tile:
    players: 2
    with: [princess_dragon]
    options: {king_rules: false, fairy_stands: on_a_tile}
    draws: {pile: [A]}
    given: |
      move first(seat(1).supply) to blacksmith_district
      move the fairy to cell(board, 2, 3)
    steps:
      - lay A 2,3 180
      - pass
      - leave meeple road 2,3 N
      - scores: [0, 2]

  a_discarded_last_tile_makes_its_drawer_the_last_player:
    players: 2
    options: {king_rules: false}
    draws: {pile: [B, C]}
    given: |
      put_tile(E, 0, 3, 0)
      put_tile(E, 4, 2, 270)
      move first(seat(0).supply) to market_district
      move first(seat(1).supply) to market_district
      leave_in_pile([B, C])
    steps:
      - lay B 1,-1 0
      - pass
      - check: discarded has C
      - asks: 0
