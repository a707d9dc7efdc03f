only_if: {with: princess_dragon, dragon_rules: true, barn_rules: true}

change:
  actions:
    place_barn: {require: {not_on_a_volcano: tile is not volcano}}

modifiers:
  barns_are_too_big_to_eat:
    value: edible
    require: figure is not barn
