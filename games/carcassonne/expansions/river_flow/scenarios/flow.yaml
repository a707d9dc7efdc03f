# The source lies at 0,0 and flows east. The River and River II have more scenarios for these rules.

scenarios:
  without_river_tiles_the_game_starts_as_usual:
    players: 2
    steps:
      - check: count(board) == 1 and first(board) is D

  a_river_starts_at_its_source_and_makes_no_u_turn:
    players: 2
    with: [river]
    draws: {pile: [river_9, river_9]}
    steps:
      - check: first(board) is source
      - refused: lay river_9 0,1 0
      - lay river_9 1,0 0
      - pass
      - refused: lay river_9 1,1 90
      - offered: lay river_9 1,1 180

  bends_that_alternate_are_no_third_bend:
    players: 2
    with: [river]
    options: {river_bends: no_third_bend}
    draws: {pile: [river_9, river_9, river_8]}
    steps:
      - lay river_9 1,0 0
      - pass
      - lay river_9 1,1 180
      - pass
      - offered: lay river_8 2,1 0

  a_river_that_never_flows_back_may_flow_north_or_south:
    players: 2
    with: [river]
    options: {river_bends: never_back}
    draws: {pile: [river_9]}
    steps:
      - offered: lay river_9 1,0 0
      - offered: lay river_9 1,0 90
      - choices: 2
