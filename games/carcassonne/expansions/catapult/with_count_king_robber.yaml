# Followers inside the City of Carcassonne can be hit and seduced too.

only_if: {with: count_king_robber, count_rules: true, catapult_rules: true}

modifiers:
  districts_are_exposed:
    value: catapult_targets
    add: figure for district in districts for figure in district.figures

  replacements_must_suit_the_district:
    value: may_replace
    when: victim.zone in districts
    allow: may_enter(figure, victim.zone)
