scenarios:
  the_box_has_12_tiles_and_four_pieces_for_each_player:
    players: 3
    steps:
      - check: count(tiles) == 72 + 12 + 3
      - check: all(count(player.supply) == 7 + 3 for player in players)

  crossing_cities_are_separate_and_an_enclosed_field_can_be_claimed:
    about: The farmer is beside both cities, and one of them is completed.
    players: 2
    draws: {pile: [am_2, E]}
    given: put_figure(seat(1), meeple, city, 0, 0)
    steps:
      - lay am_2 0,-1 0
      - offered: place meeple city 0,-1 E
      - place meeple field 0,-1 inside
      - lay E 0,-2 180
      - pass
      - scores: [0, 8]
      - final: [3, 8]

  a_road_with_three_ends_needs_all_of_them_closed:
    players: 2
    draws: {pile: [am_11, A, am_10]}
    given: put_tile(A, -1, 0, 270)
    steps:
      - lay am_11 1,0 0
      - place meeple road 1,0 W
      - lay A 2,0 90
      - pass
      - scores: [0, 0]
      - lay am_10 1,-1 0
      - pass
      - scores: [5, 0]

  the_tiles_without_the_rules:
    players: 2
    options: {abbey_mayor_rules: false}
    steps:
      - check: count(tiles) == 72 + 12 and count(seat(0).supply) == 7

  one_figure_without_the_tiles:
    players: 2
    options: {abbey_mayor_tiles: false, abbey_rules: false, wagon_rules: false, barn_rules: false}
    steps:
      - check: count(tiles) == 72 and count(seat(0).supply) == 8 and seat(0).supply has mayor
