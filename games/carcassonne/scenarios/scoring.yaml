# Roads, cities and monasteries.

scenarios:
  a_road_of_four_tiles_scores_4:
    players: 2
    draws: {pile: [A, U, A]}
    steps:
      - lay A -1,0 270
      - place meeple road -1,0 E
      - lay U 1,0 0
      - pass
      - lay A 2,0 90
      - pass
      - says: "road: 4 tiles × 1 = 4"
      - scores: [4, 0]
      - check: count(seat(0).supply) == 7

  a_loop_is_a_completed_road:
    players: 2
    draws: {pile: [V, V, V, V]}
    steps:
      - lay V 0,1 270
      - place meeple road 0,1 E
      - lay V 1,1 0
      - pass
      - lay V 1,2 90
      - pass
      - lay V 0,2 180
      - pass
      - scores: [4, 0]

  a_road_counts_its_junction_once:
    about: It leaves the junction by one arm and comes back by another.
    players: 2
    draws: {pile: [W, V, V, V]}
    steps:
      - lay W 1,0 0
      - place meeple road 1,0 E
      - lay V 2,0 0
      - pass
      - lay V 2,1 90
      - pass
      - lay V 1,1 180
      - pass
      - says: "road: 4 tiles × 1 = 4"
      - scores: [4, 0]

  each_road_from_a_junction_scores_once_at_the_end:
    players: 2
    draws: {pile: [V, V, U, B, W]}
    steps:
      - lay V 1,0 0
      - place meeple road 1,0 W
      - lay V 1,1 90
      - pass
      - lay U 0,1 0
      - pass
      - lay B 2,1 0
      - pass
      - lay W -1,1 270
      - place meeple road -1,1 S
      - final: [6, 0]

  the_start_tile_counts_in_its_city:
    about: A follower may claim the feature that its tile completes.
    players: 2
    draws: {pile: [E]}
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - says: "city: 2 tiles × 2 = 4"
      - scores: [4, 0]
      - check: count(seat(0).supply) == 7

  a_city_of_four_tiles_scores_8:
    players: 2
    draws: {pile: [G, N, E]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay N 0,-2 180
      - pass
      - lay E 1,-2 270
      - pass
      - says: "city: 4 tiles × 2 = 8"
      - scores: [8, 0]

  a_city_counts_a_tile_with_two_of_its_caps_once:
    players: 2
    draws: {pile: [N, M, N, I]}
    steps:
      - lay N 0,1 180
      - place meeple city 0,1 E
      - lay M 1,1 270
      - pass
      - lay N 0,2 90
      - pass
      - lay I 1,2 0
      - pass
      - says: "city: 4 tiles × 2 + 1 pennant × 2 = 10"
      - scores: [10, 0]

  an_unfinished_city_scores_1_for_each_tile_and_pennant:
    players: 2
    draws: {pile: [F]}
    steps:
      - lay F 0,-1 90
      - place meeple city 0,-1 S
      - scores: [0, 0]
      - final: [3, 0]

  the_greater_strength_takes_it_all:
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
      - pass
      - lay N -1,-2 180
      - pass
      - lay R 0,-2 180
      - pass
      - scores: [14, 0]
      - check: all(count(player.supply) == 7 for player in players)

  three_players_share_a_city_of_52:
    about: 19 tiles and 7 pennants, with one meeple each. The last tile joins their three cities.
    players: 3
    draws: {pile: [U, F, U, F, B, E, Q, E, M, N, E, R, E, G, M, N, O, N, P, E, C]}
    steps:
      - lay U 1,0 0
      - pass
      - lay F 1,-1 0
      - place meeple city 1,-1 E
      - lay U -1,0 0
      - pass
      - lay F -1,-1 0
      - place meeple city -1,-1 W
      - lay B 1,-2 0
      - pass
      - lay E 0,-2 180
      - place meeple city 0,-2 S
      - lay Q 2,-1 0
      - pass
      - lay E 2,-2 180
      - pass
      - lay M 3,-1 0
      - pass
      - lay N 3,-2 180
      - pass
      - lay E 4,-2 270
      - pass
      - lay R -2,-1 0
      - pass
      - lay E -2,-2 180
      - pass
      - lay G -3,-1 0
      - pass
      - lay M -4,-1 90
      - pass
      - lay N -4,-2 270
      - pass
      - lay O -5,-2 90
      - pass
      - lay N -5,-3 270
      - pass
      - lay P -6,-3 90
      - pass
      - lay E -6,-4 180
      - pass
      - scores: [0, 0, 0]
      - lay C 0,-1 0
      - says: "city: 19 tiles × 2 + 7 pennants × 2 = 52"
      - scores: [52, 52, 52]

  a_surrounded_monastery_scores_9:
    players: 2
    draws: {pile: [B, U, U, B, B, E, E, B]}
    steps:
      - lay B 0,1 0
      - place meeple monastery 0,1
      - lay U 1,0 0
      - pass
      - lay U -1,0 0
      - pass
      - lay B 1,1 0
      - pass
      - lay B -1,1 0
      - pass
      - lay E 1,2 180
      - pass
      - lay E -1,2 180
      - pass
      - scores: [0, 0]
      - final: [8, 0]
      - lay B 0,2 0
      - pass
      - says: "monastery: 9 tiles around × 1 = 9"
      - scores: [9, 0]
      - check: count(seat(0).supply) == 7

  scoring_a_copy_leaves_the_game_as_it_was:
    about: The final scores are worked out on a copy, in which the meeple goes home.
    players: 2
    draws: {pile: [U, B]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - final: [2, 0]
      - scores: [0, 0]
      - check: count(seat(0).supply) == 6 and count(claimed) == 1

  two_meeples_on_one_road_are_paid_once:
    about: The long road has 5 tiles. A third meeple has another arm of its junction.
    players: 2
    given: |
      put_tile(U, -1, 0, 0)
      put_tile(U, -2, 0, 0)
      put_tile(U, 1, 0, 0)
      put_tile(W, 2, 0, 0)
      put_figure(seat(0), meeple, road, -2, 0)
      put_figure(seat(0), meeple, road, 1, 0)
      move first(seat(0).supply) to first(side(cell(board, 2, 0), south) where it is road)
    steps:
      - final: [6, 0]
