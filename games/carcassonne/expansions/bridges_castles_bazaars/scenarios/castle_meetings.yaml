# The castle on the start tile has the fief from -1,-1 to 1,0. Bridges are left out, to save a question a turn.

scenarios:
  other_expansions_have_one_sided_cities_that_are_no_semicircles:
    players: 2
    with: [inns_cathedrals, princess_dragon, abbey_mayor, catapult, hills_sheep]
    options: {bridge_rules: false}
    draws: {pile: [ic_7]}
    steps:
      - check: count(tiles where it is no_castle) == 9
      - lay ic_7 0,-1 180
      - place meeple city 0,-1 S
      - scores: [4, 0]

  an_inn_raises_what_a_castle_is_paid:
    players: 2
    with: [inns_cathedrals]
    options: {bridge_rules: false}
    draws: {pile: [E, A]}
    given: |
      put_tile(A, -1, 0, 270)
      put_tile(ic_15, 1, 0, 0)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay A 2,0 90
      - pass
      - scores: [8, 0]

  a_builder_goes_home_from_a_new_castle:
    players: 2
    with: [traders_builders]
    options: {bridge_rules: false}
    draws: {pile: [E]}
    given: |
      put_figure(seat(1), meeple, city, 0, 0)
      put_figure(seat(1), builder, city, 0, 0)
    steps:
      - lay E 0,-1 180
      - pass
      - build_castle city 0,0 N
      - check: seat(1).supply has builder

  the_second_part_of_its_own_turn_pays_a_castle_nothing:
    players: 2
    with: [traders_builders]
    options: {bridge_rules: false}
    draws: {pile: [L, A]}
    given: |
      put_tile(A, 1, -1, 90)
      put_figure(seat(0), meeple, road, 1, -1)
      put_figure(seat(0), builder, road, 1, -1)
    steps:
      - lay L 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - scores: [2, 0]
      - second_part
      - lay A -1,-1 270
      - pass
      - scores: [2, 0]

  a_pig_makes_a_castle_worth_5:
    players: 2
    with: [traders_builders]
    options: {bridge_rules: false}
    draws: {pile: [E]}
    given: |
      put_tile(B, 0, -2, 0)
      put_figure(seat(1), meeple, field, 0, -2)
      put_figure(seat(1), pig, field, 0, -2)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - final: [0, 5]

  the_dragon_eats_nobody_in_a_castle:
    players: 2
    with: [princess_dragon]
    options: {bridge_rules: false}
    draws: {pile: [E, pd_16]}
    given: |
      put_tile(pd_1, 0, -2, 0)
      move the dragon to cell(board, 0, -2)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay pd_16 1,0 0
      - pass
      - step 0,-1
      - check: count(seat(0).supply) == 6

  no_portal_leads_to_an_empty_castle:
    players: 2
    with: [princess_dragon]
    options: {bridge_rules: false}
    draws: {pile: [E, A, pd_8]}
    given: put_tile(A, -1, 0, 270)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay A 1,0 90
      - pass
      - lay pd_8 0,1 0
      - refused: place meeple city 0,0 N
      - offered: place meeple monastery 1,0

  the_fairy_adds_3_only_to_a_castle_that_is_paid:
    players: 2
    with: [princess_dragon]
    options: {bridge_rules: false}
    draws: {pile: [E, B, B, A]}
    given: put_tile(A, -1, 0, 270)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay B 0,1 0
      - pass
      - lay B 0,2 0
      - fairy meeple
      - final: [0, 0]
      - lay A 1,0 90
      - pass
      - says: fairy
      - scores: [6, 0]    # a road of 3 tiles, and the fairy

  a_tower_captures_nobody_in_a_castle:
    players: 2
    with: [tower]
    options: {bridge_rules: false}
    draws: {pile: [E, to_2]}
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay to_2 0,-2 0
      - floor tower 0,-2
      - asks: 0
      - check: count(seat(0).supply) == 6

  the_caps_beside_a_tower_and_a_road_are_semicircles:
    players: 2
    with: [tower]
    options: {bridge_rules: false}
    draws: {pile: [to_15]}
    steps:
      - lay to_15 0,-1 0
      - place meeple city 0,-1 S
      - offered: build_castle city 0,-1 S

  a_mayors_castle_pays_him_nothing_and_passes_the_full_value_on:
    players: 2
    with: [abbey_mayor]
    options: {bridge_rules: false}
    draws: {pile: [E, E, A]}
    given: |
      put_tile(A, -1, 0, 270)
      put_tile(E, 1, -1, 0)
    steps:
      - lay E 0,-1 180
      - place mayor city 0,-1 S
      - build_castle city 0,-1 S
      - lay E 1,-2 180
      - place meeple city 1,-2 S
      - build_castle city 1,-2 S
      - lay A 1,0 90
      - pass
      - scores: [0, 3]
      - check: seat(0).supply has mayor

  a_wagon_goes_home_from_a_castle:
    players: 2
    with: [abbey_mayor]
    options: {bridge_rules: false}
    draws: {pile: [E, A]}
    given: put_tile(A, -1, 0, 270)
    steps:
      - lay E 0,-1 180
      - place wagon city 0,-1 S
      - build_castle city 0,-1 S
      - lay A 1,0 90
      - pass
      - scores: [3, 0]
      - refused: drive monastery 1,0
      - check: seat(0).supply has wagon

  a_wagon_does_not_move_into_an_empty_castle:
    players: 2
    with: [abbey_mayor]
    options: {bridge_rules: false}
    draws: {pile: [E, A]}
    given: put_tile(A, -1, 0, 270)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay A 1,0 90
      - place wagon road 1,0 W
      - scores: [3, 3]
      - refused: drive city 0,0 N
      - offered: drive monastery 1,0

  a_castle_pays_farmers_4_at_a_new_barn_and_2_later_and_the_barn_5:
    players: 2
    with: [abbey_mayor]
    options: {bridge_rules: false}
    draws: {pile: [E, B, U, A]}
    given: |
      put_tile(B, 0, -2, 0)
      put_tile(B, 1, -2, 0)
      put_tile(B, 3, -1, 0)
      put_figure(seat(0), meeple, field, 0, -2)
      put_figure(seat(1), meeple, field, 3, -1)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay B 1,-1 0
      - place_barn corner 1,-1
      - scores: [4, 0]
      - lay U 2,-1 90
      - pass
      - lay A 2,0 180
      - pass
      - scores: [4, 2]
      - final: [4, 7]

  a_castle_makes_no_king_and_is_no_city_for_him:
    players: 2
    with: [count_king_robber]
    options: {bridge_rules: false, city_of_carcassonne: false}
    draws: {pile: [E, E]}
    given: put_tile(E, 0, 1, 180)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - check: the king in box
      - lay E 0,2 0
      - pass
      - final: [0, 1]

  nobody_leaves_carcassonne_for_a_castle:
    players: 2
    with: [count_king_robber]
    options: {bridge_rules: false}
    draws: {pile: [E]}
    given: |
      move first(seat(1).supply where it is meeple) to castle_district
      move the count_of_carcassonne to market_district
    steps:
      - lay E 0,3 0
      - place meeple city 0,3 N
      - build_castle city 0,3 N
      - refused: leave meeple city 0,3 N
      - check: castle_district has meeple

  a_pig_herd_makes_a_castle_worth_5:
    players: 2
    with: [count_king_robber]
    options: {bridge_rules: false, river2: true}
    draws: {pile: [river2_9, E, E]}
    given: |
      move (pile where it has river) - [spare(river2_9)] to discarded
    steps:
      - lay river2_9 1,0 0
      - place meeple field 1,0 Es
      - lay E 1,1 180
      - place meeple city 1,1 S
      - lay E 1,2 0
      - pass
      - build_castle city 1,1 S
      - final: [5, 0]

  a_vineyard_raises_what_a_castle_is_paid:
    players: 2
    with: [hills_sheep]
    options: {bridge_rules: false}
    draws: {pile: [E, U]}
    given: |
      put_tile(U, 1, 0, 0)
      put_tile(U, 2, 0, 0)
      put_tile(B, 1, -1, 0)
      put_tile(hs_1, 2, -1, 90)
      put_tile(U, 0, -2, 0)
      put_tile(U, 1, -2, 0)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay U 2,-2 0
      - pass
      - scores: [12, 0]

  the_dragon_flies_before_a_castle_is_built:
    players: 2
    with: [princess_dragon]
    options: {bridge_rules: false}
    draws: {pile: [pd_1, pd_4]}
    steps:
      - lay pd_1 0,1 0
      - lay pd_4 0,-1 180
      - place meeple city 0,-1 S
      - step 0,0
      - step 0,-1
      - asks: 0
      - check: count(seat(1).supply) == 7 and count(seat(1).spare_castles) == 3

  a_city_of_2_points_can_be_a_castle_and_pays_another_2:
    players: 2
    options: {bridge_rules: false, two_tile_city: 2}
    draws: {pile: [E, E]}
    given: put_tile(E, 1, -1, 0)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay E 1,-2 180
      - place meeple city 1,-2 S
      - pass
      - scores: [2, 2]

  a_recall_pays_no_castle:
    players: 2
    with: [abbot]
    options: {bridge_rules: false}
    draws: {pile: [E, U]}
    given: |
      put_tile(B, 1, -1, 0)
      put_figure(seat(1), abbot, monastery, 1, -1)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay U 1,0 0
      - recall
      - scores: [0, 4]

  a_castles_pay_lets_the_layer_of_the_tile_enter_carcassonne:
    about: The castle's fief runs from -1,2 to 1,3.
    players: 2
    with: [count_king_robber]
    options: {bridge_rules: false, king_rules: false}
    draws: {pile: [E, A]}
    given: put_tile(A, 1, 4, 180)
    steps:
      - lay E 0,3 0
      - place meeple city 0,3 N
      - build_castle city 0,3 N
      - lay A 1,3 0
      - pass
      - scores: [2, 0]
      - asks: 1
      - offered: enter meeple castle_district
