# What each token does, with the outcomes entered by the players.

scenarios:
  the_box_has_12_fairs:
    players: 2
    steps:
      - check: count(tiles) == 72 + 12 and count(tiles where it is fair) == 12

  the_round_follows_the_whole_turn:
    players: 2
    options: {launches: real_table}
    draws: {pile: [cat_1]}
    steps:
      - lay cat_1 0,-1 180
      - place meeple city 0,-1 S
      - scores: [4, 0]
      - asks: 0
      - choices: 4

  a_fair_ends_the_roads_that_run_into_it:
    players: 2
    options: {launches: real_table}
    draws: {pile: [A, cat_8]}
    steps:
      - lay A -1,0 270
      - place meeple road -1,0 E
      - lay cat_8 1,0 90
      - pass
      - scores: [3, 0]

  a_knock_out_sends_home_all_who_fall:
    about: Everyone launches, clockwise from whoever laid the fair, and can hit their own.
    players: 3
    options: {launches: real_table}
    draws: {pile: [U, cat_7]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay cat_7 0,1 0
      - place meeple monastery 0,1
      - knock_out
      - asks: 1
      - hit meeple of seat 0
      - hit meeple on monastery 0,1
      - asks: 2
      - check: all(count(player.supply) == 7 for player in players)
      - scores: [0, 0, 0]

  a_seduced_follower_is_replaced_from_the_supply:
    players: 2
    options: {launches: real_table}
    draws: {pile: [U, cat_6]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay cat_6 0,1 0
      - pass
      - seduction
      - nearest meeple of seat 0
      - replacement meeple in supply
      - asks: 0
      - pass
      - check: count(seat(0).supply) == 7
      - final: [0, 2]

  a_seduced_follower_is_replaced_from_the_map:
    players: 2
    options: {launches: real_table}
    draws: {pile: [U, cat_7]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay cat_7 0,1 0
      - place meeple monastery 0,1
      - seduction
      - nearest meeple of seat 0
      - replacement meeple on monastery 0,1
      - pass
      - check: count(seat(1).supply) == 6
      - final: [0, 2]

  a_seduction_may_be_declined:
    players: 2
    options: {launches: real_table}
    draws: {pile: [U, cat_6]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay cat_6 0,1 0
      - pass
      - seduction
      - nearest meeple of seat 0
      - pass
      - asks: 0
      - pass
      - final: [2, 0]

  all_who_are_nearest_to_the_target_score_5:
    players: 3
    options: {launches: real_table}
    draws: {pile: [cat_6]}
    steps:
      - lay cat_6 0,1 0
      - pass
      - target
      - nearest seat 2
      - tied seat 0
      - pass
      - scores: [5, 0, 5]

  a_catch_pays_the_launcher_or_the_catcher:
    players: 3
    options: {launches: real_table}
    draws: {pile: [cat_6]}
    steps:
      - lay cat_6 0,1 0
      - pass
      - catch
      - dropped
      - scores: [5, 0, 0]
      - asks: 1
      - caught
      - scores: [5, 0, 5]
      - asks: 2
      - caught
      - scores: [10, 0, 5]

  the_tiles_without_the_rules:
    players: 2
    options: {catapult_rules: false}
    draws: {pile: [cat_6]}
    steps:
      - lay cat_6 0,1 0
      - pass
      - asks: 1

  the_rules_without_the_tiles:
    players: 2
    options: {catapult_tiles: false}
    steps:
      - check: count(tiles) == 72
