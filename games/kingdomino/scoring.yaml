# What a kingdom is worth, and who wins.

procedures:
  end:
    steps:
      territories: |
        as players:
          for feature in territories(me) where feature.crowns > 0: score worth(feature) for feature.kind

values:
  territories(player): player.kingdom.features where it is territory
  squares(feature): feature.cells
  worth(feature): count(squares(feature)) * feature.crowns

  # A tie goes to the largest territory, with or without crowns, and then to the most crowns.
  winners: |
    let leaders = highest(players by it.score)
    let widest = highest(leaders by largest_territory(it))
    highest(widest by crowns_held(it))
  largest_territory(player): max(count(squares(feature)) for feature in territories(player))
  crowns_held(player): sum(feature.crowns for feature in territories(player))

  # For bots: the kingdom as it stands, what its claimed dominoes should add, and a dislike of patchwork.
  estimate(player): |
    4 * (player.score + sum(worth(feature) for feature in territories(player)))
      + 3 * sum(promise(player, segment) for domino in claimed_by(player) for segment in domino.segments)
      + 4 * crowns_held(player) + 8 * count(player.kingdom.dominoes) - count(territories(player))
  claimed_by(player): figure.holder for figure in player.figures where figure.holder is not none

  # The most that a square could add to one territory of its terrain.
  promise(player, segment): |
    2 * segment.crowns + max(feature.crowns + segment.crowns * count(squares(feature))
                             for feature in territories(player) where feature.kind == segment.kind)
