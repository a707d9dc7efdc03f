# The players use a real catapult, and enter what happened.

only_if: {catapult_rules: true, launches: real_table}

procedures:
  followers_hit:
    returns: list of figure
    do: |
      let fallen = []
      while true:
        may choose hit in catapult_targets - fallen
            "Launch your knock-out token. Which followers fell? Name each one, then pass.":
          fallen += [hit]
        else:
          break
      return fallen

  nearest_follower:
    returns: figure
    do: |
      may choose nearest in catapult_targets
          "Launch your seduction token. Which follower is nearest to it? Pass if it left the map.":
        return nearest
      return none

  nearest_players:
    returns: list of player
    do: |
      choose nearest in players "Everyone launches a target token at the fair. Whose is nearest?"
      let winners = [nearest]
      while true:
        may choose tied in players - winners "Is another player's target token just as near? Pass if not.":
          winners += [tied]
        else:
          break
      return winners

  catcher_drops_it:
    returns: flag
    do: |
      choose one "Launch your catch token to {me.next}. What happened?":
        dropped "it cleared the ruler and was not caught": return true
        caught "it was caught, or fell short": return false
