scenarios:
  the_fairy_goes_beside_your_own_follower_and_pays_1_each_turn:
    players: 2
    draws: {pile: [U, B, U, B, U, B]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay B 0,1 0
      - refused: fairy meeple of seat 0 on road 1,0 W
      - pass
      - lay U 2,0 0
      - fairy meeple
      - asks: 1
      - scores: [0, 0]
      - lay B 0,2 0
      - pass
      - scores: [1, 0]
      - lay U 3,0 0
      - pass
      - scores: [1, 0]
      - lay B 0,3 0
      - pass
      - scores: [2, 0]

  her_bonus_needs_no_majority:
    about: Her follower loses the city by 1 to 2. Its owner has 1 for a turn with her, and the 3.
    players: 2
    draws: {pile: [G, E, E, N, N, R]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay E 1,-1 0
      - place meeple city 1,-1 N
      - lay E -1,-1 0
      - place meeple city -1,-1 N
      - lay N 1,-2 270
      - fairy meeple
      - lay N -1,-2 180
      - pass
      - scores: [0, 1]
      - lay R 0,-2 180
      - pass
      - scores: [14, 4]

  her_bonus_is_paid_in_final_scoring_even_for_a_worthless_field:
    players: 2
    draws: {pile: [B, U, U]}
    steps:
      - lay B 0,1 0
      - place meeple field 0,1 Nw
      - lay U 1,0 0
      - pass
      - lay U 2,0 0
      - fairy meeple
      - final: [3, 0]

  her_bonus_is_paid_under_the_original_field_rule:
    players: 2
    options: {fields: original}
    draws: {pile: [E, U, U]}
    steps:
      - lay E 0,-1 180
      - place meeple field 0,-1 Nw
      - lay U 1,0 0
      - pass
      - lay U 2,0 0
      - fairy meeple
      - final: [7, 0]

  her_bonus_is_paid_when_each_city_pays_once:
    players: 2
    options: {fields: once_per_player}
    draws: {pile: [E, U, U]}
    steps:
      - lay E 0,-1 180
      - place meeple field 0,-1 Nw
      - lay U 1,0 0
      - pass
      - lay U 2,0 0
      - fairy meeple
      - final: [6, 0]

  she_stays_when_the_follower_leaves_and_still_bars_the_dragon:
    players: 2
    draws: {pile: [G, pd_1, U, E, pd_16]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay pd_1 0,1 0
      - lay U 1,0 0
      - fairy meeple
      - lay E 0,-2 180
      - pass
      - scores: [9, 0]
      - check: "(the fairy).cell == cell(board, 0, -1)"
      - lay pd_16 -1,0 0
      - pass
      - step 0,0
      - refused: step 0,-1
      - choices: 2

  she_favours_one_follower_of_her_tile:
    players: 2
    draws: {pile: [G, pd_8, B]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay pd_8 1,0 0
      - place meeple field 0,-1 Ws
      - lay B 0,1 0
      - fairy meeple
      - scores: [0, 0]
      - final: [5, 0]

  on_a_tile_she_favours_all_who_stand_there:
    players: 2
    options: {fairy_stands: on_a_tile}
    draws: {pile: [G, pd_8, B]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay pd_8 1,0 0
      - place meeple field 0,-1 Ws
      - lay B 0,1 0
      - fairy meeple
      - scores: [0, 1]
      - final: [5, 4]

  she_does_not_stop_a_capture:
    players: 2
    with: [tower]
    draws: {pile: [U, to_2, U, U]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay to_2 1,1 0
      - pass
      - lay U 2,0 0
      - fairy meeple
      - lay U 3,0 0
      - floor tower 1,1
      - capture meeple of seat 0
      - check: count(seat(1).prison) == 1 and (the fairy).cell == cell(board, 1, 0)
      - scores: [0, 0]

  the_fairy_without_the_tiles:
    players: 2
    options: {princess_dragon_tiles: false}
    draws: {pile: [U, B, U, B]}
    steps:
      - check: count(tiles) == 72
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay B 0,1 0
      - pass
      - lay U 2,0 0
      - fairy meeple
      - lay B 0,2 0
      - pass
      - scores: [1, 0]
