pack:
  id: river
  for: carcassonne
  format: 1
  version: 1
  about: The map begins with a river, from its source to a lake.
  needs: [river_flow]

invariants:
  the_river_has_one_source: count(board where it is source) == 1
  the_lake_is_the_last_of_the_river: not (board has lake) or not any(tile has river for tile in pile)
