# The devices of the Dungeon Deck.

scenarios:
  wishing_well_draws_two_for_three_gold:
    given: |
      start_with([])
      put_in(row, [wishing_well])
      me.skill = 0
      me.gold = 4
    steps:
      - use wishing_well
      - check: me.gold == 1 and count(me.hand) == 2 and dungeon_discards has wishing_well

  wishing_well_needs_the_gold:
    given: |
      start_with([])
      put_in(row, [wishing_well])
      me.gold = 2
    steps:
      - refused: use wishing_well

  darkened_alcove_is_quiet:
    given: |
      start_with([])
      put_in(row, [darkened_alcove])
      me.skill = 2
      have_clank(3)
    steps:
      - use darkened_alcove
      - check: my_clank == 1 and me.skill == 0

  underground_river_heals:
    given: |
      start_with([])
      put_in(row, [underground_river])
      me.skill = 2
      have_damage(2)
    steps:
      - use underground_river
      - heal
      - check: your_damage == 1

  underground_river_gives_a_boot:
    given: |
      start_with([])
      put_in(row, [underground_river])
      me.skill = 2
    steps:
      - use underground_river
      - boot
      - check: me.boots == 1

  locked_trunk_holds_a_major_secret:
    draws: {major_secrets: [chalice]}
    given: |
      start_with([])
      put_in(row, [locked_trunk])
      me.skill = 3
    steps:
      - use locked_trunk
      - check: me.lockpicks == 2 and me.loot has chalice

  thieves_shrine_gives_gold:
    given: |
      start_with([])
      put_in(row, [thieves_shrine])
      me.skill = 4
    steps:
      - use thieves_shrine
      - gold
      - check: me.gold == 2

  thieves_shrine_trashes_up_to_two_burgles:
    given: |
      start_with([])
      put_in(row, [thieves_shrine])
      me.skill = 4
      put_in(me.discard_pile, [burgle, burgle, burgle])
    steps:
      - use thieves_shrine
      - trash
      - card burgle
      - card burgle
      - refused: card burgle
      - check: count(trashed) == 2

  thieves_shrine_returns_three_dragon_cubes_on_arrival:
    given: |
      start_with([])
      next_in_row(thieves_shrine)
      move take(bag, 5) to set_aside
    steps:
      - pass
      - check: count(bag) == 22

  black_market_trashes_and_sells_a_lockpick:
    given: |
      start_with([])
      put_in(row, [black_market])
      me.skill = 5
      put_in(me.discard_pile, [stumble])
    steps:
      - use black_market
      - lockpick
      - trash
      - card stumble
      - check: me.lockpicks == 4 and trashed has stumble and me.gold == 0
