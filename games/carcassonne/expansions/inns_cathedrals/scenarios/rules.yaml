scenarios:
  the_box_has_18_more_tiles_and_room_for_six:
    players: 6
    steps:
      - check: count(tiles) == 72 + 18
      - check: all(count(player.supply) == 8 for player in players)

  an_inn_survives_the_joining_of_roads:
    players: 2
    draws: {pile: [A, B, ic_16, A, V]}
    steps:
      - lay A 1,0 90
      - place meeple road 1,0 W
      - lay B 0,1 0
      - place meeple monastery 0,1
      - lay ic_16 -1,1 90
      - pass
      - lay A -2,1 270
      - pass
      - lay V -1,0 270
      - pass
      - says: "road: 5 tiles × 2 (inn) = 10"
      - scores: [10, 0]

  an_unfinished_road_with_an_inn_scores_nothing:
    players: 2
    draws: {pile: [A, B, ic_16, V]}
    steps:
      - lay A 1,0 90
      - place meeple road 1,0 W
      - lay B 0,1 0
      - place meeple monastery 0,1
      - lay ic_16 -1,1 90
      - pass
      - lay V -1,0 270
      - pass
      - final: [0, 5]

  inns_do_not_stack:
    players: 2
    draws: {pile: [ic_15, A, ic_14]}
    steps:
      - lay ic_15 1,0 0
      - place meeple road 1,0 W
      - lay A 2,0 90
      - pass
      - lay ic_14 -1,0 0
      - pass
      - scores: [8, 0]

  an_inn_belongs_to_one_road_of_its_tile:
    players: 2
    draws: {pile: [ic_14, A]}
    steps:
      - lay ic_14 1,0 0
      - place meeple road 1,0 W
      - lay A -1,0 270
      - pass
      - scores: [3, 0]

  a_cathedral_pays_3_for_each_tile_and_pennant:
    players: 2
    draws: {pile: [ic_1, E, E, F, E]}
    steps:
      - lay ic_1 0,-1 0
      - place meeple city 0,-1 S
      - lay E 1,-1 270
      - pass
      - lay E -1,-1 90
      - pass
      - lay F 0,-2 90
      - pass
      - lay E 0,-3 180
      - pass
      - says: "city: 6 tiles × 3 (cathedral) + 1 pennant × 3 (cathedral) = 21"
      - scores: [21, 0]

  cathedrals_do_not_stack:
    players: 2
    draws: {pile: [ic_1, ic_1, E, E, E, E, E]}
    steps:
      - lay ic_1 0,-1 0
      - place meeple city 0,-1 S
      - lay ic_1 0,-2 0
      - lay E 1,-1 270
      - pass
      - lay E 1,-2 270
      - pass
      - lay E -1,-1 90
      - pass
      - lay E -1,-2 90
      - pass
      - lay E 0,-3 180
      - pass
      - scores: [24, 0]

  an_unfinished_city_with_a_cathedral_scores_nothing:
    players: 2
    draws: {pile: [F, ic_1]}
    steps:
      - lay F 0,-1 90
      - place meeple city 0,-1 S
      - lay ic_1 0,-2 0
      - final: [0, 0]

  a_cathedral_is_no_monastery:
    about: The choices are the city, for either meeple, and passing.
    players: 2
    draws: {pile: [ic_1]}
    steps:
      - lay ic_1 0,-1 0
      - choices: 3

  a_large_meeple_beats_a_meeple:
    about: It scores no more than one.
    players: 2
    draws: {pile: [G, E, N, N]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay E 1,-1 0
      - place large_meeple city 1,-1 N
      - lay N 0,-2 180
      - pass
      - lay N 1,-2 270
      - pass
      - scores: [0, 10]
      - check: seat(1).supply has large_meeple

  a_large_meeple_ties_with_two_meeples:
    players: 2
    draws: {pile: [G, E, E, N, N, R]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay E 1,-1 0
      - place large_meeple city 1,-1 N
      - lay E -1,-1 0
      - place meeple city -1,-1 N
      - lay N 1,-2 270
      - pass
      - lay N -1,-2 180
      - pass
      - lay R 0,-2 180
      - pass
      - scores: [14, 14]

  the_tiles_without_the_rules:
    players: 2
    options: {inns_cathedrals_rules: false}
    draws: {pile: [ic_15, ic_1]}
    steps:
      - check: count(me.supply) == 7
      - lay ic_15 1,0 0
      - place meeple road 1,0 W
      - lay ic_1 0,-1 0
      - place meeple city 0,-1 S
      - final: [2, 2]

  the_large_meeple_without_the_tiles:
    players: 2
    options: {inns_cathedrals_tiles: false}
    steps:
      - check: count(tiles) == 72 and me.supply has large_meeple

  inns_without_the_large_meeple:
    players: 2
    options: {large_meeple_rules: false}
    draws: {pile: [ic_15]}
    steps:
      - check: count(me.supply) == 7
      - lay ic_15 1,0 0
      - place meeple road 1,0 W
      - final: [0, 0]

  a_pennant_belongs_to_one_city_of_its_tile:
    players: 2
    draws: {pile: [ic_6]}
    steps:
      - lay ic_6 0,-1 0
      - place meeple city 0,-1 S
      - says: "city: 2 tiles × 2 = 4"
      - scores: [4, 0]

  a_large_meeple_takes_a_portal_and_is_eaten:
    players: 2
    with: [princess_dragon]
    draws: {pile: [pd_1, pd_8, pd_16]}
    steps:
      - lay pd_1 0,1 0
      - lay pd_8 1,0 0
      - place large_meeple city 0,0 N
      - lay pd_16 -1,0 0
      - pass
      - step 0,0
      - check: seat(1).supply has large_meeple

  a_large_meeple_is_captured_whole:
    players: 2
    with: [tower]
    draws: {pile: [to_2]}
    given: put_figure(seat(1), large_meeple, road, 0, 0)
    steps:
      - lay to_2 0,1 0
      - floor tower 0,1
      - capture large_meeple of seat 1
      - check: seat(0).prison has large_meeple

  a_large_meeple_from_carcassonne_counts_as_two:
    players: 2
    with: [count_king_robber]
    options: {king_rules: false}
    draws: {pile: [A]}
    given: |
      put_figure(seat(0), meeple, road, 2, 2)
      move seat(1).large_meeple to blacksmith_district
    steps:
      - lay A 2,3 180
      - pass
      - leave large_meeple road 2,3 N
      - scores: [0, 2]

  the_fairy_pays_3_for_an_unfinished_inn:
    players: 2
    with: [princess_dragon]
    draws: {pile: [ic_15]}
    given: put_figure(seat(0), meeple, road, 0, 0)
    steps:
      - lay ic_15 1,0 0
      - fairy meeple
      - final: [3, 0]
