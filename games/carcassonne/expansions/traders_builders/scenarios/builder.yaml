scenarios:
  a_builder_joins_his_own_follower_on_a_road_or_in_a_city:
    players: 2
    draws: {pile: [U, U, U, B, U]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay U 2,0 0
      - refused: place_builder road 2,0 W
        because: beside_my_follower
      - pass
      - lay U 3,0 0
      - refused: place builder road 3,0 W
      - place meeple field 3,0 Nw
      - lay B 0,1 0
      - pass
      - lay U 4,0 0
      - refused: place_builder field 4,0 Nw
        because: road_or_city
      - place_builder road 4,0 W
      - asks: 1

  extending_his_feature_earns_a_second_part_and_never_a_third:
    players: 2
    draws: {pile: [U, B, U, B, U, U]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay B 0,1 0
      - pass
      - lay U 2,0 0
      - place_builder road 2,0 W
      - lay B 0,2 0
      - pass
      - lay U 3,0 0
      - pass
      - asks: 0
      - second_part
      - lay U 4,0 0
      - place meeple field 4,0 Nw
      - asks: 1

  the_second_part_may_be_declined:
    players: 2
    draws: {pile: [U, B, U, B, U]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay B 0,1 0
      - pass
      - lay U 2,0 0
      - place_builder road 2,0 W
      - lay B 0,2 0
      - pass
      - lay U 3,0 0
      - pass
      - asks: 0
      - pass
      - asks: 1

  only_his_owner_earns_it_and_only_by_extending_his_feature:
    players: 2
    draws: {pile: [U, B, U, U, B]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay B 0,1 0
      - pass
      - lay U 2,0 0
      - place_builder road 2,0 W
      - lay U 3,0 0
      - pass
      - asks: 0
      - lay B 2,1 0
      - pass
      - asks: 1

  he_returns_at_scoring_and_can_be_placed_again_in_the_second_part:
    players: 2
    draws: {pile: [G, A, U, B, U, B, A, F]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay A -1,0 270
      - pass
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay B 0,1 0
      - pass
      - lay U 2,0 0
      - place_builder road 2,0 W
      - lay B 0,2 0
      - pass
      - lay A 3,0 90
      - pass
      - scores: [5, 0]
      - check: seat(0).supply has builder
      - second_part
      - lay F 0,-2 90
      - place_builder city 0,-2 S
      - asks: 1

  a_builder_has_no_strength:
    players: 2
    draws: {pile: [G, E, N, N]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay E 1,-1 0
      - place meeple city 1,-1 N
      - lay N 0,-2 180
      - place_builder city 0,-2 S
      - lay N 1,-2 270
      - pass
      - scores: [10, 10]

  no_second_part_when_the_pile_is_empty:
    players: 2
    draws: {pile: [U, B, U, B, U]}
    given: leave_in_pile([U, B, U, B, U])
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay B 0,1 0
      - pass
      - lay U 2,0 0
      - place_builder road 2,0 W
      - lay B 0,2 0
      - pass
      - lay U 3,0 0
      - pass
      - scores: [4, 0]

  the_right_survives_the_builder_being_eaten:
    players: 2
    with: [princess_dragon]
    draws: {pile: [G, B, F, pd_1, pd_22]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay B 0,1 0
      - pass
      - lay F 0,-2 90
      - place_builder city 0,-2 S
      - lay pd_1 1,-2 0
      - lay pd_22 0,-3 90
      - pass
      - step 0,-2
      - step 0,-3
      - check: seat(0).supply has builder
      - asks: 0
      - offered: second_part

  he_goes_home_with_the_last_follower:
    players: 2
    with: [princess_dragon]
    draws: {pile: [G, B, F, pd_20]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay B 0,1 0
      - pass
      - lay F 0,-2 90
      - place_builder city 0,-2 S
      - lay pd_20 0,-3 180
      - refused: princess builder of seat 0
      - princess meeple of seat 0
      - check: seat(0).supply has builder

  the_fairy_pays_once_for_both_parts:
    players: 2
    with: [princess_dragon]
    draws: {pile: [U, B, U, B, B, B, U, U]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay B 0,1 0
      - pass
      - lay U 2,0 0
      - place_builder road 2,0 W
      - lay B 0,2 0
      - pass
      - lay B 0,3 0
      - fairy meeple
      - lay B 0,4 0
      - pass
      - scores: [1, 0]
      - lay U 3,0 0
      - pass
      - second_part
      - lay U 4,0 0
      - pass
      - scores: [1, 0]

  one_ransom_for_both_parts:
    players: 2
    with: [tower]
    draws: {pile: [U, B, U, B, U, U]}
    given: |
      score 6 to seat(0)
      move take(seat(0).supply where it is meeple, 2) to seat(1).prison
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay B 0,1 0
      - pass
      - lay U 2,0 0
      - place_builder road 2,0 W
      - lay B 0,2 0
      - pass
      - lay U 3,0 0
      - ransom meeple
      - pass
      - second_part
      - lay U 4,0 0
      - refused: ransom meeple
        because: once_a_turn

  a_builder_is_not_captured_and_takes_no_portal:
    players: 2
    with: [tower, princess_dragon]
    draws: {pile: [U, B, pd_27, to_2, U, to_3]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay B 0,1 0
      - pass
      - lay pd_27 0,-1 180
      - refused: place_builder road 1,0 W
      - pass
      - lay to_2 1,1 0
      - pass
      - lay U 2,0 0
      - place_builder road 2,0 W
      - lay to_3 2,1 0
      - floor tower 2,1
      - check: seat(0).builder.cell is not none
      - asks: 0
