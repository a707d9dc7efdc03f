# Each option, set each way.

scenarios:
  the_green_start_face_is_the_default:
    steps:
      - check: tile_at(0, 0) is start_green and any(all_rooms where it is market)

  the_red_start_face_has_a_wayshrine:
    options: {start_face: red}
    given: |
      start_with([])
      me.boots = 2
    steps:
      - check: tile_at(0, 0) is start_red and any(all_rooms where it is wayshrine)
      - walk room 0,1 h
      - walk room 0,1 c

  the_last_to_escape_gets_no_mastery_token:
    options: {mastery: one_fewer}
    given: |
      start_with([])
      quiet_row()
      stand_in(start_green, "h")
      me.boots = 1
      carry([artifact_5])
      as seat(1):
        stand_in(start_green, "h")
        carry([artifact_7])
        put_in(me.hand, [sidestep])
    steps:
      - walk room 0,1 k
      - pass
      - play_all
      - walk room 0,1 k
      - pass
      - scores: [25, 7]

  everyone_may_get_a_mastery_token:
    options: {mastery: one_each}
    given: |
      start_with([])
      quiet_row()
      stand_in(start_green, "h")
      me.boots = 1
      carry([artifact_5])
      as seat(1):
        stand_in(start_green, "h")
        carry([artifact_7])
        put_in(me.hand, [sidestep])
    steps:
      - walk room 0,1 k
      - pass
      - play_all
      - walk room 0,1 k
      - pass
      - scores: [25, 27]

  an_empty_dungeon_deck_is_reshuffled:
    given: |
      start_with([])
      put_in(row, [swindle, swindle, pillage, pillage, bandit])
      put_in(dungeon_discards, [keymaster])
      move dungeon_deck to trashed
      carry([artifact_5])
      visit(S1, "a")
    steps:
      - pass
      - asks: 1
      - check: row has keymaster

  the_game_ends_if_the_row_still_cannot_be_filled:
    given: |
      start_with([])
      put_in(row, [swindle, swindle, pillage, pillage, bandit])
      put_in(dungeon_discards, [keymaster])
      move dungeon_deck to trashed
      carry([artifact_5])
      visit(S1, "a")
      move dungeon_discards to trashed
    steps:
      - pass
      - scores: [5, 0]

  an_empty_dungeon_deck_may_end_the_game:
    options: {empty_deck: game_over}
    given: |
      start_with([])
      put_in(row, [swindle, swindle, pillage, pillage, bandit])
      put_in(dungeon_discards, [keymaster])
      move dungeon_deck to trashed
      carry([artifact_5])
      visit(S1, "a")
    steps:
      - pass
      - scores: [5, 0]

  drawn_ghosts_go_back_into_the_bag:
    draws: {bag: [ghost_cube, dragon_cube, dragon_cube]}
    given: |
      start_with([])
      next_in_row(darkened_alcove)
      release_a_ghost()
    steps:
      - pass
      - check: bag has ghost_cube and clank_area is empty

  drawn_ghosts_may_go_to_the_clank_area:
    draws: {bag: [ghost_cube, dragon_cube, dragon_cube]}
    options: {drawn_ghosts: to_clank_area}
    given: |
      start_with([])
      next_in_row(darkened_alcove)
      release_a_ghost()
    steps:
      - pass
      - check: clank_area has ghost_cube and not (bag has ghost_cube)

  a_bag_of_ghosts_counts_as_empty:
    draws: {bag: [dragon_cube, dragon_cube, dragon_cube]}
    given: |
      start_with([])
      next_in_row(darkened_alcove)
      release_a_ghost()
      move take(bag, 21) to set_aside
      carry([artifact_5])
      visit(S1, "a")
    steps:
      - pass
      - scores: [5, 0]

  a_bag_of_ghosts_is_not_empty_by_the_rulebook:
    draws: {bag: [dragon_cube, dragon_cube, dragon_cube]}
    options: {drawn_ghosts: to_clank_area}
    given: |
      start_with([])
      next_in_row(darkened_alcove)
      release_a_ghost()
      move take(bag, 21) to set_aside
      carry([artifact_5])
      visit(S1, "a")
    steps:
      - pass
      - asks: 1

  mercy_lets_a_trapped_player_turn_their_tile:
    options: {mercy: true}
    given: |
      start_with([])
      visit(D17, "d")
      put_tile(D18, 6, 5, 0)
      move tile_stack to safe_tiles
      me.lockpicks = 0
      me.boots = 2
    steps:
      - ask_for_mercy
      - rotation D17 5,5 90
      - check: tile_at(5, 5).rotation == 90
      - refused: ask_for_mercy
        because: once_a_turn

  mercy_is_not_for_those_who_could_pick_the_lock:
    options: {mercy: true}
    given: |
      start_with([])
      visit(D17, "d")
      put_tile(D18, 6, 5, 0)
      move tile_stack to safe_tiles
      me.lockpicks = 1
      me.boots = 2
    steps:
      - refused: ask_for_mercy
        because: wholly_trapped
