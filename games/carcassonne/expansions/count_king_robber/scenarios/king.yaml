scenarios:
  the_first_completed_city_makes_a_king_of_whoever_lays_the_tile:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [E]}
    given: put_figure(seat(1), meeple, city, 0, 0)
    steps:
      - lay E 0,-1 180
      - pass
      - check: seat(0).titles_held has king
      - final: [1, 4]

  only_a_larger_city_takes_the_king:
    about: He scores 1 for each completed city, and the unfinished one counts for nothing.
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [E, E, U, E]}
    given: |
      put_tile(E, 0, 1, 180)
      put_tile(E, 1, 1, 180)
      put_tile(G, 1, 2, 90)
    steps:
      - lay E 0,-1 180
      - pass
      - lay E 0,2 0
      - pass
      - final: [2, 0]
      - lay U 1,0 0
      - pass
      - lay E 1,3 0
      - pass
      - final: [0, 3]

  the_robber_does_the_same_for_roads:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [W, A, B, W]}
    given: |
      put_tile(A, -1, 0, 270)
      put_tile(U, 2, 0, 0)
      put_tile(U, 3, 0, 0)
    steps:
      - lay W 1,0 0
      - pass
      - final: [1, 0]
      - lay A 1,1 180
      - pass
      - final: [2, 0]
      - lay B 0,1 0
      - pass
      - lay W 4,0 0
      - pass
      - final: [0, 3]

  carcassonne_counts_for_the_king_and_sets_no_record:
    players: 2
    draws: {pile: [E]}
    steps:
      - lay E 0,3 0
      - pass
      - final: [2, 0]

  the_tiles_without_the_rules:
    players: 2
    options: {city_of_carcassonne: false, count_king_robber_rules: false}
    draws: {pile: [king_1]}
    steps:
      - check: count(tiles) == 72 + 5 + 5
      - lay king_1 0,-1 180
      - pass
      - final: [0, 0]

  the_king_without_the_tiles:
    players: 2
    options: {city_of_carcassonne: false, count_king_robber_tiles: false}
    draws: {pile: [E]}
    steps:
      - check: count(tiles) == 72
      - lay E 0,-1 180
      - pass
      - final: [1, 0]
