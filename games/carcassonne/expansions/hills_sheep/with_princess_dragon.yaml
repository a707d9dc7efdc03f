only_if: {with: princess_dragon, dragon_rules: true, shepherd_rules: true}

change:
  actions:
    place_shepherd: {require: {not_on_a_volcano: tile is not volcano}}
