scenarios:
  an_abbey_fills_a_hole_instead_of_a_draw:
    about: It fits although a city runs into it, and it is a monastery.
    players: 2
    given: |
      put_tile(B, -1, -1, 0)
      put_tile(B, 1, -1, 0)
      put_tile(B, 0, -2, 0)
    steps:
      - asks: 0
      - abbey
      - check: count(pile) == 72 + 12 - 4
      - choices: 1
      - refused: lay abbey 0,1 0
      - lay abbey 0,-1 0
      - place meeple monastery 0,-1
      - final: [5, 0]

  without_a_hole_nobody_is_asked:
    players: 2
    draws: {pile: [U]}
    given: |
      put_tile(B, -1, -1, 0)
      put_tile(B, 1, -1, 0)
    steps:
      - refused: abbey
      - offered: lay U 1,0 0

  a_player_may_keep_the_abbey_and_draw:
    players: 2
    draws: {pile: [U]}
    given: |
      put_tile(B, -1, -1, 0)
      put_tile(B, 1, -1, 0)
      put_tile(B, 0, -2, 0)
    steps:
      - pass
      - lay U 0,1 0
      - pass
      - asks: 1
      - offered: abbey
      - check: seat(0).abbey_in_hand has abbey

  a_city_that_meets_the_abbey_twice_scores_once_and_without_it:
    players: 2
    given: |
      put_tile(N, 0, 1, 180)
      put_tile(N, 1, 1, 270)
      put_tile(N, 1, 2, 0)
      put_tile(B, -1, 2, 0)
      put_tile(B, 0, 3, 0)
      put_figure(seat(1), meeple, city, 1, 1)
    steps:
      - abbey
      - lay abbey 0,2 0
      - pass
      - says: "city: 3 tiles × 2"
      - scores: [0, 6]
      - final: [0, 6]

  an_abbey_ends_roads_and_joins_nothing:
    players: 2
    given: |
      put_tile(A, -1, 0, 270)
      put_tile(B, 1, -1, 0)
      put_tile(B, 1, 1, 0)
      put_tile(A, 2, 0, 90)
      put_figure(seat(0), meeple, road, 0, 0)
      put_figure(seat(1), meeple, road, 2, 0)
    steps:
      - abbey
      - lay abbey 1,0 0
      - pass
      - scores: [2, 1]
      - check: count(board.features where it is field) == 4

  an_abbey_triggers_no_builder:
    players: 2
    with: [traders_builders]
    given: |
      put_tile(B, -1, -1, 0)
      put_tile(B, 1, -1, 0)
      put_tile(B, 0, -2, 0)
      put_figure(seat(0), meeple, city, 0, 0)
      put_figure(seat(0), builder, city, 0, 0)
    steps:
      - abbey
      - lay abbey 0,-1 0
      - pass
      - scores: [2, 0]
      - asks: 1

  last_abbeys_go_clockwise_from_the_last_players_left:
    players: 3
    draws: {pile: [U]}
    given: |
      put_tile(B, -1, -1, 0)
      put_tile(B, 1, -1, 0)
      put_tile(B, 0, -2, 0)
      leave_in_pile([U])
    steps:
      - pass
      - lay U 0,1 0
      - pass
      - asks: 1
      - pass
      - asks: 2
      - abbey
      - lay abbey 0,-1 0
      - place meeple monastery 0,-1
      - choices: 0
      - scores: [0, 0, 5]

  a_declined_last_abbey_is_not_offered_again:
    players: 2
    draws: {pile: [V]}
    given: |
      put_tile(B, -1, -1, 0)
      put_tile(B, 1, -1, 0)
      put_tile(B, 0, -2, 0)
      put_tile(U, 0, -4, 0)
      put_tile(U, -1, -3, 90)
      put_tile(U, 1, -3, 90)
      leave_in_pile([V])
    steps:
      - pass
      - lay V 0,1 0
      - pass
      - asks: 1
      - pass
      - asks: 0
      - abbey
      - lay abbey 0,-1 0
      - pass
      - choices: 0

  last_abbeys_can_be_forbidden:
    players: 2
    options: {last_abbeys: false}
    draws: {pile: [U]}
    given: |
      put_tile(B, -1, -1, 0)
      put_tile(B, 1, -1, 0)
      put_tile(B, 0, -2, 0)
      leave_in_pile([U])
    steps:
      - pass
      - lay U 0,1 0
      - pass
      - choices: 0

  a_last_abbey_is_a_turn_and_earns_the_fairys_point:
    players: 2
    with: [princess_dragon]
    draws: {pile: [U]}
    given: |
      put_tile(B, -1, -1, 0)
      put_tile(B, 1, -1, 0)
      put_tile(B, 0, -2, 0)
      put_figure(seat(1), meeple, road, 0, 0)
      favourite = first(seat(1).figures where it.cell is not none)
      move the fairy to favourite.segment
      leave_in_pile([U])
    steps:
      - pass
      - lay U 0,1 0
      - pass
      - scores: [0, 0]
      - abbey
      - scores: [0, 1]

  an_abbey_alone_makes_no_second_part:
    about: With the pile empty, the abbey waits for its last chance like the others.
    players: 2
    with: [traders_builders]
    draws: {pile: [U]}
    given: |
      put_tile(B, -1, -1, 0)
      put_tile(B, 1, -1, 0)
      put_tile(B, 0, -2, 0)
      put_figure(seat(0), meeple, road, 0, 0)
      put_figure(seat(0), builder, road, 0, 0)
      leave_in_pile([U])
    steps:
      - pass
      - lay U 1,0 0
      - pass
      - asks: 1
      - pass
      - asks: 0
      - offered: abbey

  an_abbey_can_be_a_builders_second_part:
    players: 2
    with: [traders_builders]
    draws: {pile: [U]}
    given: |
      put_tile(B, -1, -1, 0)
      put_tile(B, 1, -1, 0)
      put_tile(B, 0, -2, 0)
      put_figure(seat(0), meeple, road, 0, 0)
      put_figure(seat(0), builder, road, 0, 0)
    steps:
      - pass
      - lay U 1,0 0
      - pass
      - second_part
      - abbey
      - lay abbey 0,-1 0

  an_abbey_that_closes_a_city_takes_its_goods_and_the_king:
    players: 2
    with: [traders_builders, count_king_robber]
    options: {city_of_carcassonne: false}
    given: |
      put_tile(tb_15, 0, -1, 90)
      put_tile(B, -1, -2, 0)
      put_tile(B, 1, -2, 0)
      put_tile(B, 0, -3, 0)
    steps:
      - abbey
      - lay abbey 0,-2 0
      - pass
      - check: seat(0).wine == 1 and largest_city == 2
      - final: [11, 0]
