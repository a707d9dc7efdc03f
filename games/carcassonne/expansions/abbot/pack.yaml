pack:
  id: abbot
  for: carcassonne
  format: 1
  version: 1
  about: An abbot tends gardens and monasteries, and can be called home early for points.

options:
  abbot_tiles: {default: true, about: Tiles with a garden take the place of their plain twins.}
  abbot_rules: {default: true, about: Each player has an abbot.}

segments:
  garden: {shape: site, groups: [cloister]}
