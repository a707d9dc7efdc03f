only_if: {shrine_rules: true}

values:
  # The monasteries around a shrine on this cell, or the shrines around a monastery.
  rival_cloisters(cell, of_a_shrine as flag): |
    segments(cell.around, monastery) if of_a_shrine else segments(cell.around, shrine)

modifiers:
  one_rival_each:
    value: may_lay
    when: placement.tile has monastic
    require: |
      let near = rival_cloisters(placement.cell, placement.tile has shrine)
      count(near) <= 1 and all(rival_cloisters(rival.cell, rival is shrine) is empty for rival in near)

triggers:
  challenge:
    after: feature_scored
    when: feature is monastic and feature is complete and feature is occupied
    do: |
      for rival in rival_cloisters(feature.cell, feature is shrine) where rival.feature is not complete:
        for figure in rival.feature.followers:
          say "{figure} loses the challenge, and goes home with nothing"
          send_home(figure)

invariants:
  nobody_has_two_rivals: |
    all(count(rival_cloisters(site.cell, site is shrine)) <= 1 for site in segments(board, monastic))
