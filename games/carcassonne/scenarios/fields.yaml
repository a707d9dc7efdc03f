# Farmers.

scenarios:
  a_lone_farmer_with_two_cities_scores_6:
    about: He stays until the end.
    players: 2
    draws: {pile: [E, E, E]}
    given: leave_in_pile([E, E, E])
    steps:
      - lay E 0,-1 180
      - place meeple field 0,-1 Nw
      - lay E 1,-1 0
      - pass
      - scores: [0, 0]
      - lay E 1,-2 180
      - pass
      - says: "field: 2 completed cities × 3 = 6"
      - scores: [6, 0]

  tied_farmers_with_three_cities_score_9_each:
    players: 2
    draws: {pile: [E, U, E, E, E, E]}
    given: leave_in_pile([E, U, E, E, E, E])
    steps:
      - lay E 0,-1 180
      - place meeple field 0,-1 Nw
      - lay U 1,0 0
      - place meeple field 1,0 Nw
      - lay E 1,-1 90
      - pass
      - lay E 2,-1 270
      - pass
      - lay E 0,-2 0
      - pass
      - lay E 0,-3 180
      - pass
      - says: "field: 3 completed cities × 3 = 9"
      - scores: [9, 9]

  two_farmers_against_one_score_12_and_0:
    players: 2
    draws: {pile: [E, U, E, H, A, E, E, E, H]}
    given: leave_in_pile([E, U, E, H, A, E, E, E, H])
    steps:
      - lay E 0,-1 180
      - place meeple field 0,-1 Nw
      - lay U 1,0 0
      - place meeple field 1,0 Nw
      - lay E 0,1 180
      - place meeple field 0,1 Nw
      - lay H 0,2 0
      - pass
      - lay A -1,0 270
      - pass
      - lay E 1,-1 90
      - pass
      - lay E 2,-1 270
      - pass
      - lay E 0,-2 0
      - pass
      - lay H 0,-3 0
      - pass
      - says: "field: 4 completed cities × 3 = 12"
      - scores: [12, 0]

  an_unfinished_city_pays_no_farmer:
    players: 2
    draws: {pile: [G]}
    steps:
      - lay G 0,-1 90
      - place meeple field 0,-1 Ws
      - final: [0, 0]

  a_road_divides_fields:
    players: 2
    draws: {pile: [E, U, U]}
    steps:
      - lay E 0,-1 180
      - pass
      - lay U 1,0 0
      - place meeple field 1,0 Se
      - lay U -1,0 0
      - place meeple field -1,0 Nw
      - final: [3, 0]

  a_field_wraps_around_a_road_that_ends_at_a_monastery:
    players: 2
    draws: {pile: [E, U, A]}
    steps:
      - lay E 0,-1 180
      - pass
      - lay U 1,0 0
      - place meeple field 1,0 Se
      - lay A -1,0 270
      - pass
      - final: [0, 3]

  fields_do_not_join_diagonally:
    players: 2
    draws: {pile: [U, E]}
    steps:
      - lay U 1,0 0
      - place meeple field 1,0 Nw
      - lay E 0,-1 180
      - offered: place meeple field 0,-1 Es

  fields_join_through_both_segments_of_a_new_tile:
    players: 2
    draws: {pile: [E, U, A, V]}
    steps:
      - lay E 0,-1 180
      - place meeple field 0,-1 Nw
      - lay U 1,-1 90
      - place meeple field 1,-1 Ne
      - lay A -1,0 270
      - pass
      - lay V 1,0 90
      - pass
      - final: [3, 3]

  a_city_between_two_fields_pays_both:
    players: 2
    draws: {pile: [G, E, B]}
    steps:
      - lay G 0,-1 90
      - place meeple field 0,-1 Ws
      - lay E 0,-2 180
      - place meeple field 0,-2 Nw
      - lay B 1,-1 0
      - place meeple field 1,-1 Nw
      - final: [6, 3]
