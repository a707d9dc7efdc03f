# The invented house rule that stands in for the catapult.

scenarios:
  a_knock_out_misses_on_3_and_hits_on_5:
    players: 2
    draws: {pile: [U, cat_7], roll: [3, 5]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay cat_7 0,1 0
      - place meeple monastery 0,1
      - knock_out
      - aim meeple of seat 0
      - says: "misses"
      - aim meeple of seat 1
      - final: [2, 0]

  a_knock_out_hits_a_bystander_on_4:
    players: 2
    draws: {pile: [U, cat_7], roll: [4, 1]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay cat_7 0,1 0
      - place meeple monastery 0,1
      - knock_out
      - aim meeple of seat 0
      - pass
      - final: [2, 0]

  a_knock_out_hits_both_on_6:
    players: 2
    draws: {pile: [U, cat_7], roll: [6, 1]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay cat_7 0,1 0
      - place meeple monastery 0,1
      - knock_out
      - aim meeple of seat 0
      - check: all(count(player.supply) == 7 for player in players)

  a_follower_two_tiles_away_is_no_bystander:
    players: 2
    draws: {pile: [G, cat_7], roll: [6]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay cat_7 0,1 0
      - place meeple monastery 0,1
      - knock_out
      - aim meeple of seat 0
      - pass
      - final: [0, 2]

  a_seduction_leaves_the_map_on_3_and_lands_on_5:
    players: 2
    draws: {pile: [U, cat_7], roll: [3, 5]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay cat_7 0,1 0
      - place meeple monastery 0,1
      - seduction
      - aim meeple of seat 0
      - asks: 0
      - aim meeple of seat 1
      - replacement meeple in supply
      - final: [5, 0]

  a_seduction_strays_to_a_bystander_on_4:
    players: 2
    draws: {pile: [U, cat_7], roll: [4, 1]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay cat_7 0,1 0
      - place meeple monastery 0,1
      - seduction
      - aim meeple on monastery 0,1
      - replacement meeple in supply
      - pass
      - final: [0, 5]

  the_lowest_rolls_are_nearest_to_the_target:
    players: 3
    draws: {pile: [U, cat_6], roll: [2, 5, 2]}
    steps:
      - lay U 1,0 0
      - pass
      - lay cat_6 0,1 0
      - pass
      - target
      - scores: [5, 5, 0]

  a_catch_is_dropped_on_4_and_caught_on_3:
    players: 2
    draws: {pile: [cat_6], roll: [4, 3]}
    steps:
      - lay cat_6 0,1 0
      - pass
      - catch
      - scores: [10, 0]
