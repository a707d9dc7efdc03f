# The City covers 0,0 to 3,2. A city cap faces south from 0,2, and a road from 2,2.

scenarios:
  the_city_replaces_the_start_tile:
    players: 2
    options: {king_rules: false}
    draws: {pile: [U]}
    steps:
      - check: count(board) == 12 and count(pile where it is D) == 3
      - check: count(board.features where it is road) == 3 and count(board.features where it is city) == 2
      - check: count(board.features where it is field) == 3
      - offered: lay U -1,0 0
      - offered: lay U 3,-1 90
      - offered: lay U 2,3 90

  its_roads_end_at_the_wall_and_its_caps_are_ordinary_cities:
    players: 2
    options: {king_rules: false}
    draws: {pile: [A, E]}
    steps:
      - lay A -1,0 270
      - place meeple road -1,0 E
      - lay E 4,2 270
      - place meeple city 4,2 W
      - scores: [2, 4]

  it_is_a_completed_city_for_the_fields_around_it:
    players: 2
    options: {king_rules: false}
    draws: {pile: [B]}
    steps:
      - lay B 1,-1 0
      - place meeple field 1,-1 Nw
      - final: [3, 0]

  it_pays_4_under_the_original_rule:
    players: 2
    options: {king_rules: false, fields: original}
    draws: {pile: [B]}
    steps:
      - lay B 1,-1 0
      - place meeple field 1,-1 Nw
      - final: [4, 0]

  the_dragon_and_portals_use_only_the_land_outside_the_walls:
    players: 2
    with: [princess_dragon]
    options: {king_rules: false}
    draws: {pile: [pd_1, pd_8, pd_4]}
    steps:
      - lay pd_1 1,-1 0
      - lay pd_8 -1,0 0
      - refused: place meeple old_town 1,1 Nw
      - place meeple field 0,0 Nw
      - lay pd_4 0,-1 0
      - pass
      - step 1,0
      - refused: step 1,1
      - step 0,0
      - check: count(seat(1).supply) == 7

  the_city_without_the_count:
    players: 2
    options: {king_rules: false, count_rules: false}
    draws: {pile: [E]}
    given: put_figure(seat(1), meeple, city, 0, 2)
    steps:
      - lay E 0,3 0
      - pass
      - scores: [0, 4]
      - asks: 1
