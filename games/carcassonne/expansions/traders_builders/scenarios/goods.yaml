scenarios:
  the_box_has_24_more_tiles_with_20_goods:
    players: 2
    steps:
      - check: count(tiles) == 72 + 24
      - check: sum(part.wine for tile in tiles for part in tile.segments) == 9
      - check: sum(part.grain for tile in tiles for part in tile.segments) == 6
      - check: sum(part.cloth for tile in tiles for part in tile.segments) == 5

  whoever_completes_a_city_takes_its_goods:
    about: Nobody has cloth, so nobody scores for it.
    players: 2
    draws: {pile: [tb_15, tb_1, B, E]}
    steps:
      - lay tb_15 0,-1 90
      - place meeple city 0,-1 S
      - lay tb_1 0,-2 180
      - pass
      - lay B 0,1 0
      - pass
      - lay E 1,-2 270
      - pass
      - check: seat(1).wine == 1 and seat(1).grain == 1 and seat(0).wine == 0
      - scores: [8, 0]
      - final: [8, 20]

  tied_traders_all_score:
    about: Both cities are unoccupied.
    players: 2
    draws: {pile: [tb_15, E, tb_2, E, E]}
    steps:
      - lay tb_15 0,-1 90
      - pass
      - lay E 0,-2 180
      - pass
      - lay tb_2 0,1 180
      - pass
      - lay E 1,1 270
      - pass
      - lay E 0,2 0
      - pass
      - scores: [0, 0]
      - final: [10, 10]

  only_the_most_of_a_kind_scores:
    players: 2
    draws: {pile: [tb_15, tb_2, E, tb_18, E, E]}
    steps:
      - lay tb_15 0,-1 90
      - pass
      - lay tb_2 0,-2 180
      - pass
      - lay E 1,-2 270
      - pass
      - lay tb_18 0,1 0
      - pass
      - lay E 1,1 270
      - pass
      - lay E -1,1 90
      - pass
      - check: seat(0).wine == 2 and seat(1).wine == 1
      - final: [10, 0]

  cloth_is_a_kind_of_its_own:
    players: 2
    draws: {pile: [tb_11, E]}
    steps:
      - lay tb_11 0,-1 180
      - pass
      - lay E 1,-1 270
      - pass
      - check: seat(1).cloth == 1
      - final: [0, 10]

  an_unfinished_city_yields_nothing:
    players: 2
    draws: {pile: [tb_15]}
    steps:
      - lay tb_15 0,-1 90
      - place meeple city 0,-1 S
      - final: [2, 0]

  the_tiles_without_the_rules:
    players: 2
    options: {traders_builders_rules: false}
    draws: {pile: [tb_15, E]}
    steps:
      - lay tb_15 0,-1 90
      - pass
      - lay E 0,-2 180
      - pass
      - check: count(me.supply) == 7
      - final: [0, 0]

  the_figures_without_the_tiles:
    players: 2
    options: {traders_builders_tiles: false}
    steps:
      - check: count(tiles) == 72 and me.supply has builder and me.supply has pig
