# Each kind of room.

scenarios:
  the_crypt_is_shut_to_the_empty_handed:
    given: |
      start_with([])
      me.boots = 2
    steps:
      - walk room 0,1 h
      - refused: walk room 0,1 k
        because: may_go_in

  reaching_the_crypt_with_an_artifact_is_an_escape:
    given: |
      start_with([])
      quiet_row()
      stand_in(start_green, "h")
      carry([artifact_7])
      me.boots = 1
    steps:
      - walk room 0,1 k
      - check: me is in_play
      - pass
      - check: seat(0).status is escaped and seat(0).loot has mastery_token and seat(0).location is none
      - final: [27, 0]

  an_artifact_room_gets_the_top_artifact:
    given: |
      start_with([])
      visit(D03, "b")
    steps:
      - take_artifact artifact_5
      - check: rage == 4 and you_hold_an_artifact and here.tokens is empty

  one_artifact_is_the_limit:
    given: |
      start_with([])
      visit(D03, "b")
      carry([artifact_20])
    steps:
      - refused: take_artifact artifact_5
        because: can_carry_it

  a_plus_room_gets_the_second_artifact:
    given: |
      start_with([])
      visit(D07, "c")
    steps:
      - check: here.tokens has artifact_7 and artifact_stack has artifact_5

  a_double_plus_room_gets_the_third_artifact:
    given: |
      start_with([])
      put_in(used_tokens, [artifact_5, artifact_7])
      visit(D08, "a")
    steps:
      - check: here.tokens has artifact_15 and count(artifact_stack) == 4

  a_short_stack_gives_its_best_artifact:
    given: |
      start_with([])
      move (artifact_stack where it.points < 17) to used_tokens
      visit(D08, "a")
    steps:
      - check: here.tokens has artifact_20 and artifact_stack has artifact_17

  an_empty_stack_gives_no_artifact:
    given: |
      start_with([])
      move artifact_stack to used_tokens
      visit(D08, "a")
    steps:
      - check: here.tokens is empty

  a_crystal_cave_stops_boots_until_the_next_turn:
    given: |
      start_with([])
      quiet_row()
      me.boots = 3
      put_in(me.discard_pile, [sidestep])
      move me.deck to trashed
    steps:
      - walk room 0,1 h
      - walk room 0,1 c
      - refused: walk room 0,1 h
        because: not_exhausted
      - pass
      - pass
      - play_card sidestep
      - walk room 0,1 h

  a_teleport_leaves_a_cave_but_boots_stay_spent:
    given: |
      start_with([floating_skull])
      visit(S3, "b")
      carry([crown_8])
      me.boots = 2
    steps:
      - play_card floating_skull
      - walk room 5,5 c
      - teleport room 5,5 d
      - refused: walk room 5,5 b
        because: not_exhausted

  a_chest_opens_once:
    draws: {major_secrets: [chalice]}
    given: |
      start_with([])
      visit(S3, "c")
    steps:
      - open_chest
      - check: me.lockpicks == 2 and me.loot has chalice
      - refused: open_chest
        because: still_shut

  a_chest_needs_a_lockpick:
    given: |
      start_with([])
      visit(S3, "c")
      me.lockpicks = 0
    steps:
      - refused: open_chest

  a_chest_stays_shut_when_no_secret_is_left:
    given: |
      start_with([])
      visit(S3, "c")
      move major_secrets to used_tokens
    steps:
      - refused: open_chest
        because: secrets_remain

  a_library_gives_a_tome:
    given: |
      start_with([])
      visit(D14, "c")
    steps:
      - open_library
      - check: me.lockpicks == 2 and me.discard_pile has secret_tome
      - refused: open_library
        because: still_shut

  a_prison_frees_two:
    draws: {prisoners: [peasant, mayor]}
    given: |
      start_with([])
      visit(D14, "b")
    steps:
      - open_prison
      - check: me.lockpicks == 2 and prisoners_freed == 2
      - refused: open_prison
        because: still_shut

  a_prison_frees_a_lone_last_prisoner:
    given: |
      start_with([])
      visit(D14, "b")
      move (prisoners where it is not mayor) to used_tokens
    steps:
      - open_prison
      - check: prisoners_freed == 1

  a_prison_stays_shut_when_no_prisoner_is_left:
    given: |
      start_with([])
      visit(D14, "b")
      move prisoners to used_tokens
    steps:
      - refused: open_prison
        because: prisoners_remain

  a_secret_room_pays_once_a_turn:
    draws: {minor_secrets: [dragon_egg]}
    given: |
      start_with([])
      visit(S3, "b")
      me.boots = 3
    steps:
      - walk room 5,5 a
      - walk room 5,5 b
      - walk room 5,5 a
      - check: count(minor_secrets) == 19

  a_gold_room_pays_again_on_a_later_entry:
    given: |
      start_with([])
      quiet_row()
      visit(D09, "w")
      me.boots = 1
      put_in(me.discard_pile, [expert_guide])
      move me.deck to trashed
    steps:
      - walk room 5,5 a
      - check: me.gold == 1
      - pass
      - pass
      - play_card expert_guide
      - check: me.gold == 1
      - walk room 5,5 w
      - walk room 5,5 a
      - check: me.gold == 2

  a_healing_room_heals_one:
    given: |
      start_with([])
      visit(S4, "d")
      me.boots = 1
      have_damage(2)
    steps:
      - walk room 5,5 c
      - check: your_damage == 1 and count(me.supply) == 29

  the_monkey_shrine_gives_one_monkey_idol:
    given: |
      start_with([])
      visit(D03, "a")
      me.boots = 1
      me.swords = 1
    steps:
      - walk room 0,0 m
      - swords 1
      - check: idols_held == 1 and count(here.tokens) == 2 and not you_hold_an_artifact and you_are_in_the_depths

  wayshrines_pay_more_each_time:
    given: |
      start_with([])
      visit(D09, "w")
      put_tile(D13, 5, 6, 180)
      me.boots = 1
    steps:
      - mark_wayshrine
      - check: me.gold == 1 and count(me.supply) == 29
      - refused: mark_wayshrine
        because: can_mark_it
      - walk room 5,6 w
      - mark_wayshrine
      - check: me.gold == 3

  a_wayshrine_needs_a_cube:
    given: |
      start_with([])
      visit(D09, "w")
      have_clank(30)
    steps:
      - refused: mark_wayshrine
        because: can_mark_it

  a_haunted_tile_releases_one_ghost_when_laid:
    draws: {minor_secrets: [treasure]}
    given: |
      start_with([])
      visit(D18, "a")
      me.boots = 2
    steps:
      - check: count(clank_area) == 1 and clank_area has ghost_cube
      - walk room 5,5 b
      - walk room 5,5 a
      - check: count(ghost_bank) == 4

  a_full_wayshrine_takes_no_mark:
    given: |
      start_with([])
      visit(D09, "w")
      move take(seat(1).supply, 4) to here
    steps:
      - refused: mark_wayshrine
        because: can_mark_it

  an_empty_monkey_shrine_gives_nothing:
    given: |
      start_with([])
      visit(D03, "a")
      me.boots = 1
      move copies(monkey_idol) to seat(1).loot
    steps:
      - walk room 0,0 m
      - check: me.loot is empty

  a_teleport_earns_a_rooms_reward:
    given: |
      start_with([blink_spell])
      visit(D09, "w")
    steps:
      - play_card blink_spell
      - adjacent
      - teleport room 5,5 a
      - check: me.gold == 1

  the_lower_half_of_the_start_tile_is_safe:
    given: |
      start_with([])
      carry([artifact_10])
      stand_in(start_green, "c")
      as seat(1):
        carry([artifact_12])
        stand_in(start_green, "m")
    steps:
      - final: [10, 0]
