scenarios:
  a_mayor_stands_only_in_a_city:
    players: 2
    draws: {pile: [D]}
    steps:
      - lay D 0,-1 180
      - refused: place mayor road 0,-1 E
        because: may_stand_there
      - refused: place mayor field 0,-1 Nw
        because: may_stand_there
      - offered: place mayor city 0,-1 S

  his_strength_is_the_pennants_when_the_city_scores:
    about: Two pennants beat one meeple.
    players: 2
    draws: {pile: [F, E]}
    given: |
      put_tile(F, 0, -1, 90)
      put_figure(seat(0), mayor, city, 0, 0)
      put_figure(seat(1), meeple, city, 0, -1)
    steps:
      - final: [3, 3]
      - lay F 0,-2 90
      - pass
      - lay E 0,-3 180
      - pass
      - scores: [12, 0]

  without_pennants_he_occupies_the_city_and_wins_nothing:
    players: 2
    draws: {pile: [G, E]}
    steps:
      - lay G 0,-1 90
      - place mayor city 0,-1 S
      - lay E 0,-2 180
      - refused: place meeple city 0,-2 S
        because: unoccupied
      - pass
      - scores: [0, 0]
      - check: seat(0).supply has mayor

  mayors_and_wagons_take_portals_and_are_eaten:
    players: 2
    with: [princess_dragon]
    draws: {pile: [pd_8, pd_16]}
    given: |
      put_tile(pd_1, 0, 1, 0)
      put_figure(seat(1), wagon, road, 0, 0)
      move the dragon to cell(board, 0, 1)
    steps:
      - lay pd_8 0,2 0
      - place mayor city 0,0 N
      - lay pd_16 1,0 0
      - pass
      - step 0,0
      - check: seat(0).supply has mayor and seat(1).supply has wagon

  mayors_and_wagons_are_captured_and_top_no_tower:
    players: 2
    with: [tower]
    draws: {pile: [to_2, U, U]}
    given: |
      put_figure(seat(1), mayor, city, 0, 0)
      put_figure(seat(1), wagon, road, 0, 0)
    steps:
      - lay to_2 0,1 0
      - floor tower 0,1
      - offered: capture wagon of seat 1
      - capture mayor of seat 1
      - lay U 0,2 0
      - refused: place wagon tower 0,1
      - pass
      - lay U 1,2 0
      - refused: place mayor tower 0,1
      - offered: place meeple tower 0,1

  the_fairy_pays_a_mayor_who_wins_nothing:
    players: 2
    with: [princess_dragon]
    draws: {pile: [E]}
    given: put_figure(seat(0), mayor, city, 0, 0)
    steps:
      - lay E 0,-1 180
      - fairy mayor
      - scores: [3, 0]

  a_hill_wins_nothing_for_a_mayor_without_pennants:
    players: 2
    with: [hills_sheep]
    given: |
      put_tile(hs_3, 0, -1, 180)
      put_figure(seat(0), mayor, city, 0, -1)
    steps:
      - final: [0, 0]

  a_mayor_from_carcassonne_counts_the_pennants:
    about: Two pennants beat one meeple.
    players: 2
    with: [count_king_robber]
    options: {king_rules: false}
    draws: {pile: [E]}
    given: |
      put_tile(F, 0, 3, 90)
      put_tile(F, 0, 4, 90)
      put_figure(seat(0), meeple, city, 0, 3)
      move seat(1).mayor to castle_district
      move the count_of_carcassonne to market_district
    steps:
      - lay E 0,5 0
      - pass
      - leave mayor city 0,5 N
      - scores: [0, 12]
