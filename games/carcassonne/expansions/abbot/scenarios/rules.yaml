scenarios:
  eight_tiles_show_a_garden:
    players: 2
    steps:
      - check: count(tiles) == 72 and count(tiles where it has garden) == 8

  only_an_abbot_enters_a_garden:
    players: 2
    draws: {pile: [E_g]}
    steps:
      - lay E_g 0,1 180
      - refused: place meeple garden 0,1
      - offered: place abbot garden 0,1

  an_abbot_enters_only_gardens_and_monasteries:
    players: 2
    draws: {pile: [A, E, B]}
    steps:
      - lay A 1,0 90
      - refused: place abbot road 1,0 W
      - refused: place abbot field 1,0 Nw
      - pass
      - lay E 0,-1 180
      - refused: place abbot city 0,-1 S
      - pass
      - lay B 0,1 0
      - place abbot monastery 0,1
      - final: [3, 0]

  a_garden_scores_like_a_monastery:
    about: The abbot cannot be recalled once all eight neighbours are there.
    players: 2
    draws: {pile: [U_g, U, U, U, U, B, B, B, B]}
    steps:
      - lay U_g 0,1 0
      - place abbot garden 0,1
      - lay U 1,0 0
      - pass
      - lay U -1,0 0
      - pass
      - lay U 1,1 0
      - pass
      - lay U -1,1 0
      - pass
      - lay B 1,2 0
      - pass
      - lay B -1,2 0
      - pass
      - lay B 1,3 0
      - pass
      - final: [8, 0]
      - lay B 0,2 0
      - refused: recall
        because: still_unfinished
      - pass
      - scores: [9, 0]
      - check: seat(0).supply has abbot

  a_recall_scores_at_once_and_is_the_action:
    about: It counts the tile just laid.
    players: 2
    draws: {pile: [B, U, U]}
    steps:
      - lay B 0,1 0
      - place abbot monastery 0,1
      - lay U 1,0 0
      - refused: recall
        because: abbot_is_out
      - pass
      - lay U -1,0 0
      - recall
      - scores: [4, 0]
      - check: seat(0).supply has abbot
      - asks: 1

  an_abbot_is_recalled_from_anywhere:
    players: 2
    draws: {pile: [E_g, G, E]}
    steps:
      - lay E_g 0,1 180
      - place abbot garden 0,1
      - lay G 0,-1 90
      - pass
      - lay E 0,-2 180
      - recall
      - scores: [2, 0]

  the_gardens_without_the_abbot:
    players: 2
    options: {abbot_rules: false}
    draws: {pile: [E_g]}
    steps:
      - lay E_g 0,1 180
      - refused: place meeple garden 0,1
      - check: count(me.supply) == 7

  the_abbot_without_the_gardens:
    players: 2
    options: {abbot_tiles: false}
    draws: {pile: [B]}
    steps:
      - check: not any(it has garden for it in tiles)
      - lay B 0,1 0
      - place abbot monastery 0,1
      - final: [2, 0]
