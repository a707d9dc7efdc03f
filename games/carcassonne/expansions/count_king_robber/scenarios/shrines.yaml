scenarios:
  a_shrine_scores_like_a_monastery:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [shrine_1]}
    given: |
      lay(placement(spare(U), cell(board, -1, 0), 0))
      lay(placement(spare(U), cell(board, 1, 0), 0))
      lay(placement(spare(E), cell(board, -1, 1), 270))
      lay(placement(spare(U), cell(board, -1, 2), 0))
      lay(placement(spare(U), cell(board, 0, 2), 0))
      lay(placement(spare(E), cell(board, 1, 1), 90))
      lay(placement(spare(U), cell(board, 1, 2), 0))
    steps:
      - lay shrine_1 0,1 0
      - place meeple shrine 0,1
      - scores: [9, 0]

  a_shrine_may_not_be_laid_beside_two_monasteries:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [shrine_1]}
    given: |
      lay(placement(spare(B), cell(board, 0, 1), 0))
      lay(placement(spare(B), cell(board, 0, 2), 0))
    steps:
      - refused: lay shrine_1 1,1 0
      - offered: lay shrine_1 0,3 0

  a_shrine_may_not_be_a_monasterys_second:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [shrine_1]}
    given: |
      lay(placement(spare(B), cell(board, 0, 1), 0))
      lay(placement(spare(shrine_2), cell(board, 1, 1), 90))
    steps:
      - refused: lay shrine_1 -1,1 0

  a_monastery_may_not_be_laid_beside_two_shrines:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [B]}
    given: |
      lay(placement(spare(shrine_1), cell(board, 0, 1), 0))
      lay(placement(spare(shrine_2), cell(board, 0, 2), 180))
    steps:
      - refused: lay B 1,1 0

  a_monastery_may_not_be_a_shrines_second:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [B]}
    given: |
      lay(placement(spare(shrine_1), cell(board, 0, 1), 0))
      lay(placement(spare(B), cell(board, 1, 1), 0))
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
      lay(placement(spare(U), cell(board, -1, 0), 0))
      lay(placement(spare(U), cell(board, 1, 0), 0))
      lay(placement(spare(E), cell(board, -1, 1), 270))
      lay(placement(spare(E), cell(board, 1, 1), 90))
      lay(placement(spare(shrine_1), cell(board, 0, 2), 0))
      lay(placement(spare(B), cell(board, 0, 3), 0))
    steps:
      - refused: abbey
      - check: is_hole(cell(board, 0, 1)) and drawn has U

  the_first_to_be_completed_wins_a_challenge:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [U]}
    given: |
      lay(placement(spare(U), cell(board, -1, 0), 0))
      lay(placement(spare(U), cell(board, 1, 0), 0))
      lay(placement(spare(E), cell(board, -1, 1), 270))
      lay(placement(spare(U), cell(board, -1, 2), 0))
      lay(placement(spare(U), cell(board, 0, 2), 0))
      lay(placement(spare(shrine_1), cell(board, 0, 1), 0))
      lay(placement(spare(B), cell(board, 1, 1), 0))
      move first(seat(0).supply where it is meeple) to first(cell(board, 0, 1).segments where it is shrine)
      move first(seat(1).supply where it is meeple) to first(cell(board, 1, 1).segments where it is monastery)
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
      lay(placement(spare(U), cell(board, -1, 0), 0))
      lay(placement(spare(U), cell(board, 1, 0), 0))
      lay(placement(spare(E), cell(board, -1, 1), 270))
      lay(placement(spare(U), cell(board, -1, 2), 0))
      lay(placement(spare(U), cell(board, 0, 2), 0))
      lay(placement(spare(B), cell(board, 0, 1), 0))
      lay(placement(spare(shrine_1), cell(board, 1, 1), 0))
      move first(seat(0).supply where it is meeple) to first(cell(board, 0, 1).segments where it is monastery)
      move first(seat(0).supply where it is meeple) to first(cell(board, 1, 1).segments where it is shrine)
    steps:
      - lay U 1,2 0
      - pass
      - final: [9, 0]

  an_empty_shrine_challenges_nobody:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [U]}
    given: |
      lay(placement(spare(U), cell(board, -1, 0), 0))
      lay(placement(spare(U), cell(board, 1, 0), 0))
      lay(placement(spare(E), cell(board, -1, 1), 270))
      lay(placement(spare(U), cell(board, -1, 2), 0))
      lay(placement(spare(U), cell(board, 0, 2), 0))
      lay(placement(spare(shrine_1), cell(board, 0, 1), 0))
      lay(placement(spare(B), cell(board, 1, 1), 0))
      move first(seat(1).supply where it is meeple) to first(cell(board, 1, 1).segments where it is monastery)
    steps:
      - lay U 1,2 0
      - pass
      - final: [0, 6]

  one_tile_that_completes_both_scores_both:
    players: 2
    options: {city_of_carcassonne: false}
    draws: {pile: [U]}
    given: |
      lay(placement(spare(U), cell(board, -1, 0), 0))
      lay(placement(spare(U), cell(board, 1, 0), 0))
      lay(placement(spare(E), cell(board, -1, 1), 270))
      lay(placement(spare(U), cell(board, -1, 2), 0))
      lay(placement(spare(U), cell(board, 0, 2), 0))
      lay(placement(spare(shrine_1), cell(board, 0, 1), 0))
      lay(placement(spare(B), cell(board, 1, 1), 0))
      lay(placement(spare(U), cell(board, 2, 0), 0))
      lay(placement(spare(E), cell(board, 2, 1), 90))
      lay(placement(spare(U), cell(board, 2, 2), 0))
      move first(seat(0).supply where it is meeple) to first(cell(board, 0, 1).segments where it is shrine)
      move first(seat(1).supply where it is meeple) to first(cell(board, 1, 1).segments where it is monastery)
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
      lay(placement(spare(U), cell(board, -1, 0), 0))
      lay(placement(spare(U), cell(board, 1, 0), 0))
      lay(placement(spare(E), cell(board, -1, 1), 270))
      lay(placement(spare(U), cell(board, -1, 2), 0))
      lay(placement(spare(U), cell(board, 0, 2), 0))
      lay(placement(spare(shrine_1), cell(board, 0, 1), 0))
      lay(placement(spare(B), cell(board, 1, 1), 0))
      move first(seat(0).supply where it is meeple) to first(cell(board, 0, 1).segments where it is shrine)
      move seat(1).wagon to first(cell(board, 1, 1).segments where it is monastery)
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
      lay(placement(spare(B), cell(board, 0, 1), 0))
      lay(placement(spare(B), cell(board, 0, 2), 0))
    steps:
      - lay shrine_1 1,1 0
      - place meeple shrine 1,1
      - final: [4, 0]
