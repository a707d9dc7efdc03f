# INVENTED. The printed game is one of dexterity; this house rule puts a die in its place.

only_if: {catapult_rules: true, launches: dice}

values:
  # The other followers on this one's tile and the eight around it, or in the same place off the tiles.
  bystanders(figure): |
    if figure.cell is none: catapult_targets where it != figure and it.place == figure.place
    else: catapult_targets where it != figure and it.cell in [figure.cell] + figure.cell.around

procedures:
  # 1 to 3 miss, 4 hits a bystander, 5 hits the follower aimed at, and 6 hits both.
  followers_hit:
    returns: list of figure
    do: |
      may choose aim in catapult_targets
          "It is your turn to launch a knock-out token at the fair. Whom do you aim at?":
        let die = roll(6)
        if die == 5: return [aim]
        if die >= 4:
          let bystander = any_bystander(aim)
          return bystander + ([aim] if die == 6 else [])
        say "The token of {me} misses"
      return []

  # 1 to 3 leave the map, 4 stops by a bystander if there is one, 5 and 6 by the follower aimed at.
  nearest_follower:
    returns: figure
    do: |
      may choose aim in catapult_targets
          "It is your turn to launch a seduction token at the fair. Whom do you aim at?":
        let die = roll(6)
        if die >= 5: return aim
        if die == 4:
          let bystander = any_bystander(aim)
          return otherwise(first(bystander), aim)
        say "The token of {me} misses"
      return none

  # One at random, or nobody.
  any_bystander(figure):
    returns: list of figure
    do: |
      if bystanders(figure) is empty: return []
      let die = roll(count(bystanders(figure)))
      return [item(bystanders(figure), die)]

  # Each roll is a distance from the fair.
  nearest_players:
    returns: list of player
    do: |
      let distances = []
      as me.clockwise:
        let die = roll(6)
        say "The token of {me} stops {die} away from the fair"
        distances += [die]
      return me.clockwise where item(distances, position(me.clockwise, it)) == min(distances)

  # 1 to 3 fall short or are caught, and 4 to 6 are dropped.
  catcher_drops_it:
    returns: flag
    do: |
      let die = roll(6)
      return die >= 4
