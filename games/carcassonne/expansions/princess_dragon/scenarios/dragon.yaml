scenarios:
  the_box_has_30_more_tiles:
    players: 2
    steps:
      - check: count(tiles) == 72 + 30
      - check: count(tiles where it is volcano) == 6 and count(tiles where it is summons_dragon) == 12
      - check: "(the dragon).cell is none and (the fairy).cell is none"

  the_dragon_jumps_to_each_volcano:
    about: It eats nothing on the way. No figure goes on the volcano, but the fairy may still move.
    players: 2
    draws: {pile: [U, pd_17, pd_3]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay pd_17 -1,0 0
      - check: "(the dragon).cell == cell(board, -1, 0)"
      - lay pd_3 2,0 90
      - check: "(the dragon).cell == cell(board, 2, 0) and count(seat(0).supply) == 6"
      - refused: place meeple field 2,0 Nw
        because: may_stand_there
      - fairy meeple

  early_dragon_tiles_are_set_aside_until_a_volcano:
    players: 2
    draws: {pile: [pd_4, pd_16, U, pd_1, B]}
    steps:
      - check: count(set_aside) == 2 and drawn has U
      - lay U 1,0 0
      - pass
      - lay pd_1 0,1 0
      - check: set_aside is empty and pile has pd_4 and pile has pd_16

  players_take_turns_to_choose_six_steps:
    about: Nobody may pass, step diagonally, leave the tiles or go back.
    players: 3
    draws: {pile: [pd_1, U, U, U, U, U, U, pd_16, B]}
    steps:
      - lay pd_1 0,1 0
      - lay U 1,0 0
      - pass
      - lay U 2,0 0
      - pass
      - lay U 3,0 0
      - pass
      - lay U 4,0 0
      - pass
      - lay U 5,0 0
      - pass
      - lay U 6,0 0
      - pass
      - lay pd_16 -1,0 0
      - pass
      - asks: 1
      - refused: pass
      - refused: step 1,0
      - refused: step 1,1
      - step 0,0
      - asks: 2
      - refused: step 0,1
      - choices: 2
      - step 1,0
      - asks: 0
      - refused: step 0,0
      - step 2,0
      - asks: 1
      - step 3,0
      - asks: 2
      - step 4,0
      - asks: 0
      - step 5,0
      - check: "(the dragon).cell == cell(board, 5, 0) and drawn has B"
      - asks: 2

  a_dead_end_stops_the_flight:
    players: 2
    draws: {pile: [pd_1, pd_16, B]}
    steps:
      - lay pd_1 0,1 0
      - lay pd_16 1,0 0
      - pass
      - step 0,0
      - step 1,0
      - says: "dead end"
      - check: drawn has B

  the_dragon_eats_before_scoring:
    about: The follower placed in this very turn goes home unscored.
    players: 2
    draws: {pile: [pd_1, pd_4]}
    steps:
      - lay pd_1 0,1 0
      - lay pd_4 0,-1 180
      - place meeple city 0,-1 S
      - step 0,0
      - step 0,-1
      - says: "The dragon eats"
      - scores: [0, 0]
      - check: count(seat(1).supply) == 7

  the_dragon_can_fly_after_scoring:
    players: 2
    options: {dragon_flies: after_scoring}
    draws: {pile: [pd_1, pd_4]}
    steps:
      - lay pd_1 0,1 0
      - lay pd_4 0,-1 180
      - place meeple city 0,-1 S
      - scores: [0, 4]
      - step 0,0
      - step 0,-1
      - asks: 0

  the_dragon_eats_only_on_the_tiles_that_it_enters:
    players: 2
    draws: {pile: [U, pd_1, pd_16]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay pd_1 0,1 0
      - lay pd_16 -1,0 0
      - pass
      - step 0,0
      - step -1,0
      - check: count(seat(0).supply) == 6

  a_monastery_in_a_city_is_a_feature_of_its_own:
    players: 2
    draws: {pile: [pd_1, G, pd_13]}
    steps:
      - lay pd_1 0,1 0
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay pd_13 0,-2 180
      - refused: place meeple city 0,-2 S
        because: unoccupied
      - place meeple monastery 0,-2
      - final: [2, 3]

  the_tiles_without_the_rules:
    players: 2
    options: {princess_dragon_rules: false}
    draws: {pile: [pd_16, pd_1, pd_8]}
    steps:
      - lay pd_16 1,0 0
      - pass
      - lay pd_1 0,1 0
      - place meeple field 0,1 Nw
      - lay pd_8 -1,0 0
      - refused: place meeple city 0,0 N

  without_a_volcano_the_game_ends_with_dragon_tiles_set_aside:
    players: 2
    draws: {pile: [U, pd_4]}
    given: leave_in_pile([U, pd_4])
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - choices: 0
      - scores: [2, 0]

  a_last_volcano_brings_the_dragon_tiles_back:
    players: 2
    draws: {pile: [pd_4, pd_1]}
    given: leave_in_pile([pd_4, pd_1])
    steps:
      - lay pd_1 0,1 0
      - asks: 1
      - check: drawn has pd_4
