# Each promotional card.

scenarios:
  dusty_map_adds_a_tile_anywhere:
    given: |
      start_with([])
      put_in(row, [dusty_map])
      me.skill = 2
      put_tile(S1, 0, 2, 0)
      next_tile(D19)
    steps:
      - use dusty_map
      - check: revealed is empty
      - site 0,3
      - choices: 4
      - lay D19 0,3 180
      - check: tile_at(0, 3) is D19 and clank_area has ghost_cube and here is crypt

  dusty_map_does_nothing_when_no_tile_is_left:
    given: |
      start_with([])
      put_in(row, [dusty_map])
      me.skill = 2
      move tile_stack to safe_tiles
    steps:
      - use dusty_map
      - check: count(dungeon) == 1 and dungeon_discards has dusty_map

  breakout_pays_once_for_freeing_prisoners:
    draws: {prisoners: [peasant, mayor]}
    given: |
      start_with([breakout])
      visit(D10, "b")
    steps:
      - play_card breakout
      - check: resources == [1, 1, 1] and me.gold == 0
      - open_prison
      - check: me.gold == 3 and my_clank == 1

  breakout_does_not_pay_for_the_coupon:
    draws: {prisoners: [discount_coupon]}
    given: |
      start_with([breakout])
      put_in(row, [riot])
      me.skill = 2
    steps:
      - play_card breakout
      - acquire riot
      - check: me.gold == 0

  mister_wizkers_draws_for_a_marked_wayshrine:
    given: |
      start_with([mister_wizkers])
      visit(D09, "w")
    steps:
      - play_card mister_wizkers
      - check: resources == [1, 1, 1] and count(me.hand) == 0
      - mark_wayshrine
      - check: count(me.hand) == 1

  mister_wizkers_returns_three_dragon_cubes_on_arrival:
    given: |
      start_with([])
      next_in_row(mister_wizkers)
      move take(bag, 5) to set_aside
    steps:
      - pass
      - check: count(bag) == 22

  breakout_counts_a_prisoner_freed_earlier:
    draws: {prisoners: [peasant, mayor]}
    given: |
      start_with([breakout])
      visit(D10, "b")
    steps:
      - open_prison
      - play_card breakout
      - check: me.gold == 3 and my_clank == 1

  mister_wizkers_counts_a_wayshrine_marked_earlier:
    given: |
      start_with([mister_wizkers])
      visit(D09, "w")
    steps:
      - mark_wayshrine
      - play_card mister_wizkers
      - check: count(me.hand) == 1
