only_if: {city_of_carcassonne: true}

triggers:
  start_with_the_city:
    instead_of: lay_start_tile
    do: |
      move spare(D) to discarded
      for tile in pile where tile has old_town:
        lay(placement(tile, cell(board, tile.column - 1, tile.row - 1), 0))

modifiers:
  the_city_feeds_farmers:
    value: completed_cities
    add: feature.borders where it is old_town

  the_city_counts_for_the_king:
    only_if: {king_rules: true}
    value: cities_on_the_map
    add: board.features where it is old_town

  the_dragon_stays_outside_the_walls:
    only_if: {with: princess_dragon, dragon_rules: true}
    value: dragon_may_enter
    require: cell.tile is not count_6 and cell.tile is not count_7

invariants:
  the_city_is_whole: count(board.features where it is old_town and it is closed and count(it.tiles) == 12) == 1
