# With other expansions.

scenarios:
  a_recall_earns_no_fairy_bonus:
    about: The 1 is her point at the start of the turn.
    players: 2
    with: [princess_dragon]
    draws: {pile: [B, G, F, F, E]}
    steps:
      - lay B 0,1 0
      - place abbot monastery 0,1
      - lay G 0,-1 90
      - pass
      - lay F 0,-2 90
      - fairy abbot
      - lay F 0,-3 90
      - pass
      - lay E 0,-4 180
      - scores: [1, 0]
      - recall
      - scores: [3, 0]

  an_eaten_abbot_scores_nothing:
    players: 2
    with: [princess_dragon]
    draws: {pile: [B, pd_1, pd_16]}
    steps:
      - lay B 0,1 0
      - place abbot monastery 0,1
      - lay pd_1 0,2 0
      - lay pd_16 1,0 0
      - pass
      - step 0,1
      - check: seat(0).supply has abbot
      - final: [0, 0]

  a_captured_abbot_scores_nothing:
    players: 2
    with: [tower]
    draws: {pile: [B, to_3]}
    steps:
      - lay B 0,1 0
      - place abbot monastery 0,1
      - lay to_3 0,2 0
      - floor tower 0,2
      - capture abbot of seat 0
      - check: seat(1).prison has abbot
      - final: [0, 0]

  an_abbot_goes_through_a_portal:
    players: 2
    with: [princess_dragon]
    draws: {pile: [E_g, pd_8]}
    steps:
      - lay E_g 0,1 180
      - pass
      - lay pd_8 1,0 0
      - place abbot garden 0,1
      - final: [0, 3]

  an_abbot_tops_no_tower:
    players: 2
    with: [tower]
    draws: {pile: [to_3, U]}
    steps:
      - lay to_3 0,1 0
      - floor tower 0,1
      - lay U 1,0 0
      - refused: place abbot tower 0,1
      - offered: place meeple tower 0,1

  a_recall_earns_no_vineyard_bonus:
    players: 2
    with: [hills_sheep]
    draws: {pile: [B, hs_16, U]}
    steps:
      - lay B 0,1 0
      - place abbot monastery 0,1
      - lay hs_16 1,0 180
      - pass
      - lay U 2,0 0
      - recall
      - scores: [3, 0]

  a_vineyard_enriches_no_garden:
    players: 2
    with: [hills_sheep]
    draws: {pile: [U_g, hs_16, U, U, U, B, B, B]}
    steps:
      - lay U_g 0,1 0
      - place abbot garden 0,1
      - lay hs_16 1,0 180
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
      - lay B 0,2 0
      - pass
      - scores: [9, 0]

  an_abbot_enters_a_shrine_and_gardens_count_as_no_monasteries:
    about: A shrine may not lie beside two monasteries.
    players: 2
    with: [count_king_robber]
    options: {city_of_carcassonne: false, king_rules: false}
    draws: {pile: [U_g, E_g, shrine_1]}
    steps:
      - lay U_g 1,0 0
      - pass
      - lay E_g 0,-1 180
      - pass
      - lay shrine_1 1,-1 0
      - place abbot shrine 1,-1
      - final: [4, 0]

  an_abbot_enters_an_abbey:
    players: 2
    with: [abbey_mayor]
    draws: {pile: [U, B, B, B, E, U, B]}
    steps:
      - lay U 1,0 0
      - pass
      - lay B 1,1 0
      - pass
      - lay B 1,2 0
      - pass
      - lay B 0,2 0
      - pass
      - lay E -1,2 180
      - pass
      - lay U -1,0 0
      - pass
      - lay B -1,1 0
      - pass
      - abbey
      - lay abbey 0,1 0
      - place abbot monastery 0,1
      - scores: [0, 9]

  a_wagon_enters_no_garden:
    players: 2
    with: [abbey_mayor]
    draws: {pile: [E_g]}
    steps:
      - lay E_g 0,-1 180
      - refused: place wagon garden 0,-1
      - place wagon city 0,-1 S
      - refused: drive garden 0,-1
        because: may_stand_there
      - offered: drive road 0,0 E

  a_completed_garden_pays_a_castle:
    about: The rules leave this open. A garden completes like a monastery, so it pays like one.
    players: 2
    with: [bridges_castles_bazaars]
    options: {bridge_rules: false}
    draws: {pile: [E_g, U, U, B, B, B, E, B]}
    steps:
      - lay E_g 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay U 1,0 0
      - pass
      - lay U -1,0 0
      - pass
      - lay B 1,-1 0
      - pass
      - lay B -1,-1 0
      - pass
      - lay B 1,-2 0
      - pass
      - lay E -1,-2 0
      - pass
      - scores: [0, 0]
      - lay B 0,-2 0
      - pass
      - scores: [9, 0]
