scenarios:
  without_farmers:
    players: 2
    options: {farmers: false}
    draws: {pile: [E]}
    steps:
      - lay E 0,-1 180
      - refused: place meeple field 0,-1 Nw
      - choices: 2

  a_two_tile_city_scores_2_in_early_printings:
    about: A larger city scores as usual.
    players: 2
    options: {two_tile_city: 2}
    draws: {pile: [E, E, G, E]}
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - scores: [2, 0]
      - lay E 0,1 180
      - place meeple city 0,1 S
      - lay G 0,2 90
      - pass
      - lay E 0,3 0
      - pass
      - scores: [2, 6]

  a_city_pays_each_player_once:
    players: 2
    options: {fields: once_per_player}
    draws: {pile: [G, E, B]}
    steps:
      - lay G 0,-1 90
      - place meeple field 0,-1 Ws
      - lay E 0,-2 180
      - place meeple field 0,-2 Nw
      - lay B 1,-1 0
      - place meeple field 1,-1 Nw
      - final: [3, 3]

  originally_a_city_pays_4_to_the_majority_over_all_its_fields:
    players: 2
    options: {fields: original}
    draws: {pile: [G, E, B]}
    steps:
      - lay G 0,-1 90
      - place meeple field 0,-1 Ws
      - lay E 0,-2 180
      - place meeple field 0,-2 Nw
      - final: [4, 4]
      - lay B 1,-1 0
      - place meeple field 1,-1 Nw
      - final: [4, 0]
