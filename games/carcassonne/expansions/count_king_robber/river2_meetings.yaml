# Figures that other expansions keep off a volcano only when the dragon is in play.

only_if: {river2: true}

change:
  actions:
    place_barn:
      only_if: {with: abbey_mayor, barn_rules: true}
      require: {not_on_the_volcano_lake: tile is not river2_12}
    place_shepherd:
      only_if: {with: hills_sheep, shepherd_rules: true}
      require: {not_on_the_volcano_lake: tile is not river2_12}
