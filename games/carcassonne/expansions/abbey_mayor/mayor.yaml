only_if: {mayor_rules: true}

pieces:
  figure:
    mayor: {follower: true}

modifiers:
  mayors_keep_to_cities:
    value: may_stand
    when: figure is mayor
    require: feature is city

  mayors_count_pennants:
    value: strength
    when: figure is mayor
    set: figure.feature.pennants

invariants:
  mayors_stand_only_in_cities: all(it.feature is none or it.feature is city for it in copies(mayor))
