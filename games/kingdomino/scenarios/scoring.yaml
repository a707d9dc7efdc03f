scenarios:
  a_territory_scores_squares_times_crowns:
    about: Four squares of forest with two crowns. The wheat and the lake have none.
    players: 2
    given: |
      lay(placement(the domino_3, cell(seat(0).kingdom, 1, 0), 0))
      lay(placement(the domino_24, cell(seat(0).kingdom, 1, 1), 0))
      lay(placement(the domino_28, cell(seat(0).kingdom, 1, -1), 0))
    steps:
      - final: [8, 0]

  the_castle_does_not_join_territories:
    players: 2
    given: |
      lay(placement(the domino_24, cell(seat(0).kingdom, 1, 0), 0))
      lay(placement(the domino_3, cell(seat(0).kingdom, -1, 0), 180))
    steps:
      - final: [1, 0]

  corners_do_not_join_territories:
    players: 2
    given: |
      lay(placement(the domino_24, cell(seat(0).kingdom, 1, 0), 0))
      lay(placement(the domino_3, cell(seat(0).kingdom, 0, 1), 90))
    steps:
      - final: [1, 0]

  each_player_scores_their_own_kingdom:
    about: Two mines side by side make 2 squares with 5 crowns.
    players: 2
    given: |
      lay(placement(the domino_3, cell(seat(0).kingdom, 1, 0), 0))
      lay(placement(the domino_48, cell(seat(1).kingdom, 1, 0), 0))
      lay(placement(the domino_46, cell(seat(1).kingdom, 1, 1), 0))
    steps:
      - final: [0, 10]

  a_tie_goes_to_the_largest_territory:
    about: The first player has more crowns, but the second has a forest of two squares.
    players: 2
    given: |
      lay(placement(the domino_48, cell(seat(0).kingdom, 1, 0), 0))
      lay(placement(the domino_3, cell(seat(1).kingdom, 1, 0), 0))
    steps:
      - check: winners == [seat(1)]

  a_further_tie_goes_to_the_most_crowns:
    players: 2
    given: |
      lay(placement(the domino_19, cell(seat(0).kingdom, 1, 0), 0))
      lay(placement(the domino_41, cell(seat(1).kingdom, 1, 0), 0))
    steps:
      - check: winners == [seat(1)]

  a_full_tie_is_shared:
    players: 2
    given: |
      lay(placement(the domino_24, cell(seat(0).kingdom, 1, 0), 0))
      lay(placement(the domino_25, cell(seat(1).kingdom, 1, 0), 0))
    steps:
      - check: count(winners) == 2

  middle_kingdom_needs_two_squares_on_every_side:
    players: 2
    options: {middle_kingdom: true}
    given: |
      lay(placement(the domino_1, cell(seat(0).kingdom, 1, 0), 0))
      lay(placement(the domino_2, cell(seat(0).kingdom, -1, 0), 180))
      lay(placement(the domino_3, cell(seat(0).kingdom, 0, 1), 90))
      lay(placement(the domino_4, cell(seat(0).kingdom, 0, -1), 270))
      lay(placement(the domino_5, cell(seat(1).kingdom, 1, 0), 0))
      lay(placement(the domino_6, cell(seat(1).kingdom, -1, 0), 180))
      lay(placement(the domino_7, cell(seat(1).kingdom, 0, 1), 90))
    steps:
      - final: [10, 0]
