scenarios:
  the_mighty_duel_uses_every_domino:
    players: 2
    options: {mighty_duel: true}
    steps:
      - check: kingdom_size == 7 and lines_in_game * line_length == 48

  the_lowest_domino_plays_first:
    players: 3
    draws:
      lot: [king of seat 0, king of seat 1, king of seat 2]
      pile: [domino_48, domino_1, domino_20, domino_2, domino_3, domino_4]
    steps:
      - asks: 0
      - choices: 3
      - claim domino_48
      - {refused: claim domino_48, because: still_free}
      - claim domino_20
      - claim domino_1
      - asks: 2
      - lay domino_1 1,0 0
      - claim domino_4
      - asks: 1
      - lay domino_20 1,0 0
      - claim domino_2
      - asks: 0

  two_players_have_two_kings_each:
    players: 2
    draws:
      lot: [king of seat 0, king of seat 1, king of seat 1, king of seat 0]
      pile: [domino_1, domino_2, domino_13, domino_14]
    steps:
      - choices: 4
      - claim domino_1
      - claim domino_13
      - claim domino_14
      - claim domino_2
      - check: count(claimed_by(seat(0))) + count(seat(0).supply) == 2 and count(claimed_by(seat(1))) == 2

  the_first_domino_may_touch_the_castle_in_any_way:
    about: Twelve pairs of squares touch the castle, and the domino can lie either way round on each.
    players: 3
    draws:
      lot: [king of seat 0, king of seat 1, king of seat 2]
      pile: [domino_13, domino_47, domino_48]
    steps:
      - claim domino_13
      - claim domino_47
      - claim domino_48
      - choices: 24

  one_square_must_match:
    players: 3
    draws:
      lot: [king of seat 0, king of seat 1, king of seat 2]
      pile: [domino_13, domino_47, domino_48]
    given: |
      lay(placement(the domino_3, cell(seat(0).kingdom, 1, 0), 0))
    steps:
      - claim domino_13
      - claim domino_47
      - claim domino_48
      - {refused: "lay domino_13 2,1 90", because: connected}    # only its wheat touches the forest
      - lay domino_13 1,1 0    # its forest does too

  a_kingdom_is_at_most_five_wide:
    players: 3
    draws:
      lot: [king of seat 0, king of seat 1, king of seat 2]
      pile: [domino_5, domino_47, domino_48]
    given: |
      lay(placement(the domino_3, cell(seat(0).kingdom, 1, 0), 0))
      lay(placement(the domino_4, cell(seat(0).kingdom, 3, 0), 0))
    steps:
      - claim domino_5
      - claim domino_47
      - claim domino_48
      - {refused: "lay domino_5 5,0 90", because: within_the_limit}
      - {refused: "lay domino_5 -1,0 90", because: within_the_limit}
      - lay domino_5 4,1 90

  a_domino_that_fits_nowhere_is_discarded:
    about: Wheat and forest surround the castle, and the domino is all lake.
    players: 3
    draws:
      lot: [king of seat 0, king of seat 1, king of seat 2]
      pile: [domino_7, domino_47, domino_48, domino_10, domino_11, domino_12]
    given: |
      lay(placement(the domino_1, cell(seat(0).kingdom, 1, 0), 0))
      lay(placement(the domino_2, cell(seat(0).kingdom, -1, 0), 180))
      lay(placement(the domino_3, cell(seat(0).kingdom, 0, 1), 90))
      lay(placement(the domino_4, cell(seat(0).kingdom, 0, -1), 270))
    steps:
      - claim domino_7
      - claim domino_47
      - claim domino_48
      - says: fits nowhere
      - check: the domino_7 in seat(0).discarded
      - asks: 0
      - offered: claim domino_10

  three_players_may_choose_from_four:
    players: 3
    options: {line_of_four: true}
    draws:
      pile: [domino_1, domino_2, domino_3, domino_4]
    steps:
      - choices: 4
      - claim domino_1
      - claim domino_2
      - claim domino_4
      - check: the domino_3 in unclaimed
