# Bridges, where they meet other expansions. Unturned, a bridge runs from north to south.

scenarios:
  an_abbey_closes_a_bridges_road:
    players: 2
    with: [abbey_mayor]
    given: |
      put_tile(B, 0, 1, 0)
      put_tile(bridge, 0, 1, 90)
      put_tile(A, -1, 1, 270)
      put_tile(U, 1, 0, 0)
      put_tile(B, 2, 1, 0)
      put_tile(B, 1, 2, 0)
      put_figure(seat(1), meeple, road, -1, 1)
    steps:
      - abbey
      - lay abbey 1,1 0
      - refused: build bridge 1,1 90
      - refused: build bridge 1,2 0
      - pass
      - pass
      - scores: [0, 2]

  a_wagon_moves_onto_a_bridge:
    players: 2
    with: [abbey_mayor]
    options: {castle_rules: false}
    draws: {pile: [E]}
    steps:
      - lay E 0,-1 180
      - build bridge 0,-1 90
      - place wagon city 0,-1 S
      - drive road 0,-1 E
      - final: [5, 0]

  a_bridge_over_a_hill_is_on_the_hill:
    players: 2
    with: [hills_sheep]
    given: |
      put_tile(hs_13, 1, 0, 0)
      put_tile(bridge, 1, 0, 90)
      put_figure(seat(0), meeple, road, 0, 0)
      move first(seat(1).supply where it is meeple) to first(side(cell(board, 1, 0), west) where it is road)
    steps:
      - final: [0, 2]

  a_follower_from_carcassonne_keeps_off_a_bridge_over_a_hill:
    players: 2
    with: [count_king_robber, hills_sheep]
    options: {king_rules: false}
    draws: {pile: [A]}
    given: |
      put_tile(hs_13, 2, 3, 90)
      put_tile(bridge, 2, 3, 0)
      put_figure(seat(0), meeple, road, 2, 2)
      move first(seat(1).supply where it is meeple) to blacksmith_district
    steps:
      - lay A 2,4 180
      - pass
      - pass
      - leave meeple road 2,4 N
      - scores: [3, 3]

  a_portal_leads_to_a_bridge_and_the_dragon_eats_there:
    players: 2
    with: [princess_dragon]
    draws: {pile: [pd_8, pd_16]}
    given: |
      put_tile(B, 0, 1, 0)
      put_tile(bridge, 0, 1, 90)
      put_tile(pd_1, 0, 2, 0)
      move the dragon to cell(board, 0, 2)
    steps:
      - lay pd_8 1,0 180
      - place meeple road 0,1 E
      - lay pd_16 -1,0 0
      - pass
      - pass
      - step 0,1
      - check: count(seat(0).supply) == 7

  nobody_stands_on_a_bridge_over_a_new_volcano:
    players: 2
    with: [princess_dragon]
    draws: {pile: [pd_1]}
    steps:
      - lay pd_1 1,0 0
      - build bridge 1,0 90
      - asks: 1     # nothing at all could be placed
      - check: claimed is empty

  a_tower_captures_on_a_bridge:
    players: 2
    with: [tower]
    draws: {pile: [to_2]}
    given: |
      put_tile(B, 0, 1, 0)
      put_tile(bridge, 0, 1, 90)
      put_figure(seat(1), meeple, road, 0, 1)
    steps:
      - lay to_2 0,2 0
      - pass
      - floor tower 0,2
      - capture meeple of seat 1
      - check: count(seat(0).prison) == 1

  a_bridge_counts_as_one_tile_for_the_robber:
    players: 2
    with: [count_king_robber]
    options: {city_of_carcassonne: false}
    draws: {pile: [B]}
    given: |
      put_tile(A, -1, 0, 270)
      put_tile(A, 2, 0, 90)
    steps:
      - lay B 1,0 0
      - build bridge 1,0 90
      - place meeple road 1,0 E
      - check: longest_road == 4
      - final: [5, 0]

  a_bridge_crosses_the_river:
    players: 2
    with: [river]
    draws: {pile: [river_6]}
    steps:
      - lay river_6 1,0 0
      - refused: build bridge 1,0 90
      - build bridge 1,0 0
      - place meeple road 1,0 N
      - final: [1, 0]

  a_road_over_a_bridge_pays_a_castle:
    about: The bridge is on the castle's own tile.
    players: 2
    draws: {pile: [E, A, A]}
    steps:
      - lay E 0,-1 180
      - build bridge 0,-1 90
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay A 1,-1 90
      - pass
      - pass
      - lay A -1,-1 270
      - pass
      - pass
      - scores: [3, 0]
