# Castles, where they meet other expansions.

only_if: {castle_rules: true}

change:
  pieces:
    tile:
      ic_7: {only_if: {with: inns_cathedrals, inns_cathedrals_tiles: true}, no_castle: true}
      pd_10: {only_if: {with: princess_dragon, princess_dragon_tiles: true}, no_castle: true}
      am_3: {only_if: {with: abbey_mayor, abbey_mayor_tiles: true}, no_castle: true}
      am_9: {only_if: {with: abbey_mayor, abbey_mayor_tiles: true}, no_castle: true}
      cat_2: {only_if: {with: catapult, catapult_tiles: true}, no_castle: true}
      hs_1: {only_if: {with: hills_sheep, hills_sheep_tiles: true}, no_castle: true}
      hs_7: {only_if: {with: hills_sheep, hills_sheep_tiles: true}, no_castle: true}

modifiers:
  castles_keep_out_the_dragon:
    only_if: {with: princess_dragon, dragon_rules: true}
    value: edible
    require: not in_a_castle(figure)

  castles_defy_towers:
    only_if: {with: tower, tower_rules: true}
    value: may_capture
    require: not in_a_castle(figure)

  castles_pay_barns:
    only_if: {with: abbey_mayor, barn_rules: true}
    value: barn_worth
    when: any(castles_beside(feature))
    add: count(castles_beside(feature)) * 5

triggers:
  builders_leave_castles:
    only_if: {with: traders_builders, builder_rules: true}
    after: build_castle
    do: |
      for figure in feature.figures where figure is builder: send_home(figure)
