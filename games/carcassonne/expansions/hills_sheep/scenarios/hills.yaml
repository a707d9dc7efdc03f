scenarios:
  a_hill_buries_the_next_tile:
    players: 2
    draws: {pile: [hs_3, C, U]}
    steps:
      - check: count(under_hills) == 1 and count(pile) == 72 + 18 - 3
      - lay hs_3 0,-1 180
      - pass
      - check: drawn has U and under_hills has C

  the_last_tile_buries_nothing:
    players: 2
    draws: {pile: [hs_3]}
    given: leave_in_pile([hs_3])
    steps:
      - lay hs_3 0,-1 180
      - check: under_hills is empty

  a_hill_that_fits_nowhere_takes_its_buried_tile_with_it:
    players: 2
    draws: {pile: [hs_3, C, U]}
    given: |
      put_tile(L, 0, -1, 180)
      put_tile(W, 0, 1, 0)
    steps:
      - check: discarded has hs_3 and under_hills has C and drawn has U
      - asks: 0

  a_follower_on_a_hill_wins_a_tie:
    players: 2
    draws: {pile: [A]}
    given: |
      put_tile(hs_13, 1, 0, 90)
      put_figure(seat(0), meeple, road, 0, 0)
      move first(seat(1).supply where it is meeple) to first(side(cell(board, 1, 0), west) where it is road)
    steps:
      - lay A -1,0 270
      - pass
      - scores: [0, 3]

  a_tie_stands_if_nobody_is_on_the_hill:
    players: 2
    draws: {pile: [A]}
    given: |
      put_tile(hs_13, 1, 0, 90)
      put_figure(seat(0), meeple, road, 0, 0)
      put_figure(seat(1), meeple, road, 0, 0)
    steps:
      - lay A -1,0 270
      - pass
      - scores: [3, 3]

  a_hill_does_not_beat_a_majority:
    players: 2
    draws: {pile: [A]}
    given: |
      put_tile(hs_13, 1, 0, 90)
      put_figure(seat(0), meeple, road, 0, 0)
      put_figure(seat(0), meeple, road, 0, 0)
      move first(seat(1).supply where it is meeple) to first(side(cell(board, 1, 0), west) where it is road)
    steps:
      - lay A -1,0 270
      - pass
      - scores: [3, 0]

  hills_count_in_fields_and_at_the_end:
    players: 2
    given: |
      put_tile(hs_6, 0, -1, 0)
      put_tile(B, 1, -1, 0)
      put_figure(seat(0), meeple, field, 1, -1)
      put_figure(seat(1), meeple, field, 0, -1)
    steps:
      - final: [0, 3]

  one_follower_on_a_hill_is_as_good_as_two:
    players: 2
    given: |
      put_tile(hs_15, 1, 0, 0)
      put_tile(hs_14, -1, 0, 180)
      put_figure(seat(0), meeple, road, 1, 0)
      move first(seat(0).supply where it is meeple) to first(side(cell(board, -1, 0), east) where it is road)
      put_figure(seat(1), meeple, road, 1, 0)
      put_figure(seat(1), meeple, road, 0, 0)
    steps:
      - final: [3, 3]

  most_followers_on_hills_can_decide:
    players: 2
    options: {hill_ties: most_followers}
    given: |
      put_tile(hs_15, 1, 0, 0)
      put_tile(hs_14, -1, 0, 180)
      put_figure(seat(0), meeple, road, 1, 0)
      move first(seat(0).supply where it is meeple) to first(side(cell(board, -1, 0), east) where it is road)
      put_figure(seat(1), meeple, road, 1, 0)
      put_figure(seat(1), meeple, road, 0, 0)
    steps:
      - final: [3, 0]

  vineyards_add_3_each_to_every_completed_monastery_beside_them:
    about: They add nothing to an unfinished one.
    players: 2
    draws: {pile: [B]}
    given: |
      put_tile(U, -1, 0, 0)
      put_tile(U, 1, 0, 0)
      put_tile(hs_1, -1, 1, 270)
      put_tile(B, 0, 1, 0)
      put_tile(hs_1, 1, 1, 90)
      put_tile(B, -1, 2, 0)
      put_tile(B, 0, 2, 0)
      put_tile(U, -1, 3, 0)
      put_tile(U, 0, 3, 0)
      put_tile(U, 1, 3, 0)
      put_figure(seat(0), meeple, monastery, 0, 1)
      put_figure(seat(1), meeple, monastery, 0, 2)
    steps:
      - final: [8, 8]
      - lay B 1,2 0
      - pass
      - scores: [15, 15]

  a_vineyard_enriches_an_abbey:
    players: 2
    with: [abbey_mayor]
    given: |
      put_tile(U, -1, 0, 0)
      put_tile(U, 1, 0, 0)
      put_tile(E, -1, 1, 270)
      put_tile(U, -1, 2, 0)
      put_tile(U, 0, 2, 0)
      put_tile(hs_1, 1, 1, 90)
      put_tile(U, 1, 2, 0)
    steps:
      - abbey
      - lay abbey 0,1 0
      - place meeple monastery 0,1
      - scores: [12, 0]

  a_vineyard_enriches_a_shrine:
    players: 2
    with: [count_king_robber]
    options: {city_of_carcassonne: false}
    draws: {pile: [shrine_1]}
    given: |
      put_tile(U, -1, 0, 0)
      put_tile(U, 1, 0, 0)
      put_tile(E, -1, 1, 270)
      put_tile(U, -1, 2, 0)
      put_tile(U, 0, 2, 0)
      put_tile(hs_1, 1, 1, 90)
      put_tile(U, 1, 2, 0)
    steps:
      - lay shrine_1 0,1 0
      - place meeple shrine 0,1
      - scores: [12, 0]

  two_cities_that_share_a_side_are_joined_by_its_neighbour:
    players: 2
    draws: {pile: [hs_2, E]}
    steps:
      - lay hs_2 0,1 180
      - check: count(cell(board, 0, 1).features where it is city) == 2
      - place meeple city 0,1 W
      - lay E 0,2 0
      - refused: place meeple city 0,2 N
        because: unoccupied
      - check: count(cell(board, 0, 1).features where it is city) == 1

  the_tiles_without_the_rules:
    players: 2
    options: {hills_sheep_rules: false}
    draws: {pile: [hs_3]}
    steps:
      - lay hs_3 0,-1 180
      - check: count(pile) == 72 + 18 - 2 and count(seat(0).supply) == 7

  the_shepherd_without_the_tiles:
    players: 2
    options: {hills_sheep_tiles: false}
    steps:
      - check: count(tiles) == 72 and seat(0).supply has shepherd

  a_hill_breaks_a_tie_for_a_city_under_the_original_rule:
    about: The two farmers are in different fields.
    players: 2
    options: {fields: original}
    given: |
      put_tile(hs_6, 0, -1, 0)
      put_figure(seat(1), meeple, field, 0, -1)
      move first(seat(0).supply where it is meeple) to first(side(cell(board, 0, 0), east) where it is field)
    steps:
      - final: [0, 4]

  a_buried_dragon_tile_is_not_set_aside:
    players: 2
    with: [princess_dragon]
    draws: {pile: [hs_3, pd_4]}
    steps:
      - check: under_hills has pd_4 and set_aside is empty
