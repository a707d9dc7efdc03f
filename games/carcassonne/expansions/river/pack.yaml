pack:
  id: river
  for: carcassonne
  format: 1
  version: 1
  about: The map begins with a river, from its source to a lake.
  needs: [river_flow]
