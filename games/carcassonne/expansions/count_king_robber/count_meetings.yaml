# The City's districts, where they meet other expansions.

only_if: {count_rules: true}

modifiers:
  abbots_go_to_the_cathedral:
    only_if: {with: abbot, abbot_rules: true}
    value: may_enter
    require: figure is not abbot or district == cathedral_district

  mayors_go_to_the_castle:
    only_if: {with: abbey_mayor, mayor_rules: true}
    value: may_enter
    require: figure is not mayor or district == castle_district

  wagons_avoid_the_market:
    only_if: {with: abbey_mayor, wagon_rules: true}
    value: may_enter
    require: figure is not wagon or district != market_district

  barns_open_the_market:
    only_if: {with: abbey_mayor, barn_rules: true}
    value: about_to_score
    add: barn_fields(tile)

  hills_are_an_advantage:
    only_if: {with: hills_sheep, hill_rules: true}
    value: landing_advantage
    when: segment.tile is hill
    add: 1

  the_fairys_tile_is_an_advantage:
    only_if: {with: princess_dragon, fairy_rules: true, fairy_stands: on_a_tile}
    value: landing_advantage
    when: segment.cell == (the fairy).cell
    add: 1

  barns_keep_their_fields_at_the_end:
    only_if: {with: abbey_mayor, barn_rules: true}
    value: open_at_the_end
    require: not has_barn(feature)
