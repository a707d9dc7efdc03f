only_if: {hill_rules: true}

zones:
  under_hills: {holds: tile, seen_by: nobody, about: "Tiles that were put under a hill, unseen."}

values:
  on_hills(player, rivals as list of figure): rivals where it.owner == player and it.cell.tile is hill

triggers:
  raise_the_hill:
    after: tile_taken
    when: tile is hill
    do: deal(pile, under_hills)

modifiers:
  high_ground:
    value: tie_break
    add: count(on_hills(player, rivals))

  one_hill_is_enough:
    only_if: {hill_ties: any_follower}
    value: tie_break
    at_most: 1

invariants:
  only_hills_bury_tiles: count(under_hills) <= count((board + drawn + discarded) where it is hill)
