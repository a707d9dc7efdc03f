# How bots judge a position, in tenths of a point. It goes by `worth` and `majority`, and so
# follows what an expansion does to the scoring.

values:
  estimate(player): |
    let held = distinct(figure.feature for figure in player.figures
                        where figure is follower and figure.feature is not none)
    let paying = held where count(it.figures) == 1 or player in majority(it.followers)
    let at_hand = count(player.supply where it is follower) + count(held where it is bounded and it is closed)
    # The last follower at hand is worth far more than the seventh.
    let hopes = sum(estimated_growth(feature) for feature in paying) + 200 * at_hand / (at_hand + 2)
    # Hopes fade over a player's last ten turns.
    let turns_left = min(10, count(pile) / count(players))
    10 * (player.score + sum(worth(feature) for feature in paying)) + hopes * turns_left / 10

  # What a feature should add to its present worth. The fewer its open ends, the likelier it is
  # to be completed, and to give its follower back.
  estimated_growth(feature): |
    if feature is field: 10 + sum(30 / (1 + it.open) for it in feature.borders
                                  where it is city and it.open > 0)
    if feature is cloister: 30
    if feature is closed: 0
    if feature is city: 15 + 30 * (2 + count(feature.tiles) + feature.pennants) / (3 + feature.open)
    else: 10 + 20 / (1 + feature.open)
