scenarios:
  a_shrine_scores_like_a_monastery:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [shrine_1]}
    given: |
      put_tile(U, -1, 0, 0)
      put_tile(U, 1, 0, 0)
      put_tile(E, -1, 1, 270)
      put_tile(U, -1, 2, 0)
      put_tile(U, 0, 2, 0)
      put_tile(E, 1, 1, 90)
      put_tile(U, 1, 2, 0)
    steps:
      - lay shrine_1 0,1 0
      - place meeple shrine 0,1
      - scores: [9, 0]

  a_shrine_may_not_be_laid_beside_two_monasteries:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [shrine_1]}
    given: |
      put_tile(B, 0, 1, 0)
      put_tile(B, 0, 2, 0)
    steps:
      - refused: lay shrine_1 1,1 0
      - offered: lay shrine_1 0,3 0

  a_shrine_may_not_be_a_monasterys_second:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [shrine_1]}
    given: |
      put_tile(B, 0, 1, 0)
      put_tile(shrine_2, 1, 1, 90)
    steps:
      - refused: lay shrine_1 -1,1 0

  a_monastery_may_not_be_laid_beside_two_shrines:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [B]}
    given: |
      put_tile(shrine_1, 0, 1, 0)
      put_tile(shrine_2, 0, 2, 180)
    steps:
      - refused: lay B 1,1 0

  a_monastery_may_not_be_a_shrines_second:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [B]}
    given: |
      put_tile(shrine_1, 0, 1, 0)
      put_tile(B, 1, 1, 0)
    steps:
      - refused: lay B -1,1 0
      - offered: lay B 2,1 0

  an_abbey_counts_as_a_monastery:
    about: The hole is beside a shrine that has a monastery already, so the abbey is not offered.
    players: 2
    with: [abbey_mayor]
    options: {city_of_carcassonne: false}
    draws: {pile: [U]}
    given: |
      put_tile(U, -1, 0, 0)
      put_tile(U, 1, 0, 0)
      put_tile(E, -1, 1, 270)
      put_tile(E, 1, 1, 90)
      put_tile(shrine_1, 0, 2, 0)
      put_tile(B, 0, 3, 0)
    steps:
      - refused: abbey
      - check: is_hole(cell(board, 0, 1)) and drawn has U

  the_first_to_be_completed_wins_a_challenge:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [U]}
    given: |
      put_tile(U, -1, 0, 0)
      put_tile(U, 1, 0, 0)
      put_tile(E, -1, 1, 270)
      put_tile(U, -1, 2, 0)
      put_tile(U, 0, 2, 0)
      put_tile(shrine_1, 0, 1, 0)
      put_tile(B, 1, 1, 0)
      put_figure(seat(0), meeple, shrine, 0, 1)
      put_figure(seat(1), meeple, monastery, 1, 1)
    steps:
      - final: [8, 5]
      - lay U 1,2 0
      - pass
      - says: loses the challenge
      - final: [9, 0]

  a_player_can_lose_a_challenge_to_their_own_follower:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [U]}
    given: |
      put_tile(U, -1, 0, 0)
      put_tile(U, 1, 0, 0)
      put_tile(E, -1, 1, 270)
      put_tile(U, -1, 2, 0)
      put_tile(U, 0, 2, 0)
      put_tile(B, 0, 1, 0)
      put_tile(shrine_1, 1, 1, 0)
      put_figure(seat(0), meeple, monastery, 0, 1)
      put_figure(seat(0), meeple, shrine, 1, 1)
    steps:
      - lay U 1,2 0
      - pass
      - final: [9, 0]

  an_empty_shrine_challenges_nobody:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [U]}
    given: |
      put_tile(U, -1, 0, 0)
      put_tile(U, 1, 0, 0)
      put_tile(E, -1, 1, 270)
      put_tile(U, -1, 2, 0)
      put_tile(U, 0, 2, 0)
      put_tile(shrine_1, 0, 1, 0)
      put_tile(B, 1, 1, 0)
      put_figure(seat(1), meeple, monastery, 1, 1)
    steps:
      - lay U 1,2 0
      - pass
      - final: [0, 6]

  one_tile_that_completes_both_scores_both:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [U]}
    given: |
      put_tile(U, -1, 0, 0)
      put_tile(U, 1, 0, 0)
      put_tile(E, -1, 1, 270)
      put_tile(U, -1, 2, 0)
      put_tile(U, 0, 2, 0)
      put_tile(shrine_1, 0, 1, 0)
      put_tile(B, 1, 1, 0)
      put_tile(U, 2, 0, 0)
      put_tile(E, 2, 1, 90)
      put_tile(U, 2, 2, 0)
      put_figure(seat(0), meeple, shrine, 0, 1)
      put_figure(seat(1), meeple, monastery, 1, 1)
    steps:
      - lay U 1,2 0
      - pass
      - scores: [9, 9]

  a_wagon_that_loses_a_challenge_goes_home:
    players: 2
    with: [abbey_mayor]
    options: {city_of_carcassonne: false}
    draws: {pile: [U]}
    given: |
      put_tile(U, -1, 0, 0)
      put_tile(U, 1, 0, 0)
      put_tile(E, -1, 1, 270)
      put_tile(U, -1, 2, 0)
      put_tile(U, 0, 2, 0)
      put_tile(shrine_1, 0, 1, 0)
      put_tile(B, 1, 1, 0)
      put_figure(seat(0), meeple, shrine, 0, 1)
      put_figure(seat(1), wagon, monastery, 1, 1)
    steps:
      - lay U 1,2 0
      - pass
      - refused: drive road 1,0 E
      - check: seat(1).supply has wagon and drawn is not empty

  without_its_rules_a_shrine_is_just_a_monastery:
    players: 2
    options: {city_of_carcassonne: false, shrine_rules: false}
    draws: {pile: [shrine_1]}
    given: |
      put_tile(B, 0, 1, 0)
      put_tile(B, 0, 2, 0)
    steps:
      - lay shrine_1 1,1 0
      - place meeple shrine 1,1
      - final: [4, 0]

  the_fairy_pays_nothing_for_a_lost_challenge:
    players: 2
    with: [princess_dragon]
    options: {city_of_carcassonne: false}
    draws: {pile: [U]}
    given: |
      put_tile(U, -1, 0, 0)
      put_tile(U, 1, 0, 0)
      put_tile(E, -1, 1, 270)
      put_tile(U, -1, 2, 0)
      put_tile(U, 0, 2, 0)
      put_tile(shrine_1, 0, 1, 0)
      put_tile(B, 1, 1, 0)
      put_figure(seat(1), meeple, shrine, 0, 1)
      put_figure(seat(0), meeple, monastery, 1, 1)
    steps:
      - lay U 1,2 0
      - fairy meeple
      - final: [0, 9]

  a_recalled_abbot_leaves_a_challenge_undecided:
    players: 2
    with: [abbot]
    options: {city_of_carcassonne: false}
    draws: {pile: [U]}
    given: |
      put_tile(shrine_1, 0, 1, 0)
      put_tile(B, 1, 1, 0)
      put_figure(seat(0), abbot, shrine, 0, 1)
      put_figure(seat(1), meeple, monastery, 1, 1)
    steps:
      - lay U 1,0 0
      - recall
      - scores: [4, 0]
      - final: [4, 4]
