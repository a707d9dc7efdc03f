# The castle on the start tile has the fief from -1,-1 to 1,0. Bridges are left out, to save a question a turn.

scenarios:
  the_occupant_converts_on_anyones_turn_and_stays:
    about: An unpaid castle scores nothing at the end.
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [E]}
    given: put_figure(seat(1), meeple, city, 0, 0)
    steps:
      - lay E 0,-1 180
      - pass
      - asks: 1
      - build_castle city 0,0 N
      - scores: [0, 0]
      - check: count(seat(1).supply) == 6 and count(seat(1).spare_castles) == 2
      - final: [0, 0]

  the_occupant_may_take_the_4_points:
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [E]}
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - pass
      - scores: [4, 0]

  no_castle_without_a_token:
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [E]}
    given: |
      move seat(0).spare_castles to box
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - scores: [4, 0]

  a_larger_city_is_no_castle:
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [E]}
    given: put_tile(G, 0, -1, 90)
    steps:
      - lay E 0,-2 180
      - place meeple city 0,-2 S
      - scores: [6, 0]

  both_halves_must_be_semicircles:
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [bb_4]}
    steps:
      - lay bb_4 0,-1 270
      - place meeple city 0,-1 S
      - scores: [4, 0]

  a_feature_in_the_fief_pays_the_castle_as_well_as_its_owner:
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [E, A]}
    given: put_tile(A, -1, 0, 270)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay A 1,0 90
      - place meeple road 1,0 W
      - says: castle
      - scores: [3, 3]
      - check: count(seat(0).supply) == 7 and count(seat(0).spare_castles) == 2

  an_unoccupied_feature_pays_and_only_the_first:
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [E, W, A]}
    given: put_tile(A, -1, 0, 270)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay W 1,0 180
      - pass
      - scores: [3, 0]
      - lay A 1,-1 0
      - pass
      - scores: [3, 0]

  a_feature_outside_the_fief_pays_nothing:
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [E, A]}
    given: put_tile(A, 0, 1, 270)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay A 1,1 90
      - pass
      - scores: [0, 0]

  a_feature_completed_with_the_castle_pays_nothing:
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [L]}
    given: put_tile(A, 1, -1, 90)
    steps:
      - lay L 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - scores: [0, 0]

  a_monastery_must_itself_lie_in_the_fief:
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [E, U]}
    given: |
      put_tile(U, -1, 0, 0)
      put_tile(U, 1, 0, 0)
      put_tile(E, -1, 1, 270)
      put_tile(U, -1, 2, 0)
      put_tile(U, 0, 2, 0)
      put_tile(B, 0, 1, 0)
      put_tile(B, 1, 1, 0)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay U 1,2 0
      - pass
      - scores: [0, 0]

  of_two_completions_only_the_higher_counts:
    about: The last tile completes a road of 4 and a monastery.
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [E, A]}
    given: |
      put_tile(A, -1, 0, 270)
      put_tile(U, 1, 0, 0)
      put_tile(B, 1, -1, 0)
      put_tile(B, 2, -1, 0)
      put_tile(U, 0, -2, 0)
      put_tile(U, 1, -2, 0)
      put_tile(U, 2, -2, 0)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay A 2,0 90
      - pass
      - scores: [9, 0]

  payouts_chain:
    about: The road is outside the second castle's fief. Building that castle pays nobody.
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [E, E, A]}
    given: |
      put_tile(A, -1, 0, 270)
      put_tile(E, 1, -1, 0)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay E 1,-2 180
      - place meeple city 1,-2 S
      - build_castle city 1,-2 S
      - scores: [0, 0]
      - lay A 1,0 90
      - pass
      - scores: [3, 3]

  a_chained_payout_beats_a_lower_direct_one:
    about: The second castle has a road of 2 in its fief, and its neighbour is paid 4.
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [E, E, W]}
    given: |
      put_tile(A, -1, 0, 270)
      put_tile(U, 1, 0, 0)
      put_tile(E, 1, -1, 0)
      put_tile(A, 2, -1, 0)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay E 1,-2 180
      - place meeple city 1,-2 S
      - build_castle city 1,-2 S
      - lay W 2,0 180
      - pass
      - scores: [4, 4]

  a_castle_pays_a_farmer_4:
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [E, B]}
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay B 0,-2 0
      - place meeple field 0,-2 Nw
      - final: [0, 4]

  a_castle_pays_each_player_4_once:
    players: 2
    options: {bridge_rules: false, fields: once_per_player}
    draws: {pile: [E, B]}
    given: |
      move first(seat(1).supply where it is meeple) to first(side(cell(board, 0, 0), east) where it is field)
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay B 0,-2 0
      - place meeple field 0,-2 Nw
      - final: [0, 4]

  a_castle_pays_5_under_the_original_rule:
    players: 2
    options: {bridge_rules: false, fields: original}
    draws: {pile: [E, B]}
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay B 0,-2 0
      - place meeple field 0,-2 Nw
      - final: [0, 5]
