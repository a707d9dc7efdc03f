# The City covers 0,0 to 3,2. A city cap faces south from 0,2, and a road from 2,2.

scenarios:
  paying_only_an_opponent_lets_a_follower_enter_and_the_count_move:
    about: That is besides the action.
    players: 2
    options: {king_rules: false}
    draws: {pile: [E]}
    given: put_figure(seat(1), meeple, city, 0, 2)
    steps:
      - check: castle_district has count_of_carcassonne
      - lay E 0,3 0
      - place meeple field 0,3 Se
      - asks: 0
      - choices: 5
      - enter meeple blacksmith_district
      - move_count market_district
      - check: blacksmith_district has meeple and market_district has count_of_carcassonne

  the_count_moves_only_if_a_follower_enters:
    players: 2
    options: {king_rules: false}
    draws: {pile: [E]}
    given: put_figure(seat(1), meeple, city, 0, 2)
    steps:
      - lay E 0,3 0
      - pass
      - pass
      - asks: 1

  nobody_enters_after_sharing_the_points:
    players: 2
    options: {king_rules: false}
    draws: {pile: [E]}
    given: |
      put_figure(seat(0), meeple, city, 0, 2)
      put_figure(seat(1), meeple, city, 0, 2)
    steps:
      - lay E 0,3 0
      - pass
      - scores: [4, 4]
      - asks: 1

  nobody_enters_if_nobody_scored:
    players: 2
    options: {king_rules: false}
    draws: {pile: [E]}
    steps:
      - lay E 0,3 0
      - pass
      - asks: 1

  mayors_wagons_and_abbots_keep_to_their_districts:
    players: 2
    with: [abbey_mayor, abbot, inns_cathedrals, traders_builders]
    options: {king_rules: false}
    draws: {pile: [E]}
    given: put_figure(seat(1), meeple, city, 0, 2)
    steps:
      - lay E 0,3 0
      - pass
      - offered: enter mayor castle_district
      - offered: enter abbot cathedral_district
      - refused: enter wagon market_district
      - refused: enter builder castle_district
      - choices: 14

  the_market_is_shut_without_farmers:
    players: 2
    options: {king_rules: false, farmers: false}
    draws: {pile: [E]}
    given: put_figure(seat(1), meeple, city, 0, 2)
    steps:
      - lay E 0,3 0
      - refused: enter meeple market_district
      - choices: 4

  points_for_a_recall_are_not_earned_by_the_tile:
    players: 2
    with: [abbot]
    options: {king_rules: false}
    draws: {pile: [E]}
    given: |
      put_tile(B, 1, -1, 0)
      put_figure(seat(0), abbot, monastery, 1, -1)
      put_figure(seat(1), meeple, city, 0, 2)
    steps:
      - lay E 0,3 0
      - recall
      - scores: [4, 4]
      - offered: enter meeple castle_district

  points_for_a_flock_are_earned_by_the_tile:
    players: 2
    with: [hills_sheep]
    options: {king_rules: false}
    draws: {pile: [B, B, E], bag: [two_sheep]}
    given: put_figure(seat(1), meeple, city, 0, 2)
    steps:
      - lay B 1,3 0
      - place_shepherd field 1,3 Nw
      - lay B 1,-1 0
      - pass
      - lay E 0,3 0
      - pass
      - stable
      - scores: [2, 4]
      - asks: 1

  each_part_of_a_builders_turn_is_judged_alone:
    players: 2
    with: [traders_builders]
    options: {king_rules: false}
    draws: {pile: [A, E]}
    given: |
      put_figure(seat(0), meeple, road, 0, 0)
      put_figure(seat(0), builder, road, 0, 0)
      put_figure(seat(1), meeple, city, 0, 2)
    steps:
      - lay A -1,0 270
      - pass
      - second_part
      - lay E 0,3 0
      - pass
      - scores: [2, 4]
      - offered: enter meeple castle_district

  one_follower_enters_in_a_builders_turn:
    players: 2
    with: [traders_builders]
    options: {king_rules: false}
    draws: {pile: [D, E]}
    given: |
      put_tile(U, -1, 3, 0)
      put_figure(seat(0), meeple, road, -1, 3)
      put_figure(seat(0), builder, road, -1, 3)
      put_figure(seat(1), meeple, city, 0, 2)
      put_figure(seat(1), meeple, city, 3, 2)
    steps:
      - lay D 0,3 0
      - pass
      - enter meeple market_district
      - pass
      - second_part
      - lay E 4,2 270
      - pass
      - scores: [0, 8]
      - asks: 1

  no_tower_reaches_into_the_city:
    players: 2
    with: [tower]
    options: {king_rules: false}
    draws: {pile: [to_2]}
    given: |
      move first(seat(1).supply where it is meeple) to castle_district
    steps:
      - lay to_2 1,-1 0
      - floor tower 1,-1
      - asks: 1
      - check: castle_district has meeple

  the_fairys_point_is_not_earned_by_the_tile:
    players: 2
    with: [princess_dragon]
    options: {king_rules: false}
    draws: {pile: [E]}
    given: |
      put_figure(seat(0), meeple, road, 2, 2)
      favourite = first(seat(0).figures where it.cell is not none)
      move the fairy to favourite.segment
      put_figure(seat(1), meeple, city, 0, 2)
    steps:
      - lay E 0,3 0
      - pass
      - scores: [1, 4]
      - offered: enter meeple castle_district

  the_fairys_3_are_earned_by_the_tile:
    players: 2
    with: [princess_dragon]
    options: {king_rules: false}
    draws: {pile: [E]}
    given: |
      put_figure(seat(0), meeple, city, 0, 2)
      put_figure(seat(1), meeple, city, 0, 2)
      put_figure(seat(1), meeple, city, 0, 2)
    steps:
      - lay E 0,3 0
      - fairy meeple
      - scores: [3, 4]
      - asks: 1

  a_ransom_is_not_earned_by_the_tile:
    players: 2
    with: [tower]
    options: {king_rules: false}
    draws: {pile: [B]}
    given: |
      score 3 to seat(0)
      move first(seat(0).supply) to seat(1).prison
    steps:
      - lay B 1,-1 0
      - ransom meeple
      - pass
      - asks: 1

  wagons_move_on_before_anyone_enters:
    about: Neither a pig, a barn nor a shepherd may enter.
    players: 2
    with: [abbey_mayor, traders_builders, hills_sheep]
    options: {king_rules: false}
    draws: {pile: [A]}
    given: put_figure(seat(1), wagon, road, 2, 2)
    steps:
      - lay A 2,3 180
      - pass
      - asks: 1
      - drive monastery 2,3
      - asks: 0
      - offered: enter meeple market_district
      - refused: enter pig market_district
      - refused: enter barn market_district
      - refused: enter shepherd market_district

  a_tower_captures_on_the_land_outside_the_walls:
    players: 2
    with: [tower]
    options: {king_rules: false}
    draws: {pile: [to_2]}
    given: put_figure(seat(1), meeple, field, 1, 0)
    steps:
      - lay to_2 1,-1 0
      - floor tower 1,-1
      - capture meeple of seat 1
      - check: count(seat(0).prison) == 1
