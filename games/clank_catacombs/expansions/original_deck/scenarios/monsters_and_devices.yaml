# The monsters and devices of the original deck.

scenarios:
  animated_door_gives_a_boot:
    given: |
      start_with([])
      put_in(row, [animated_door])
      me.swords = 1
    steps:
      - fight animated_door
      - check: me.boots == 1

  belcher_gives_gold_and_clank:
    given: |
      start_with([])
      put_in(row, [belcher])
      me.swords = 2
    steps:
      - fight belcher
      - check: me.gold == 4 and my_clank == 2

  kobold_gives_skill:
    given: |
      start_with([])
      put_in(row, [kobold])
      me.swords = 1
    steps:
      - fight kobold
      - check: me.skill == 1

  ogre_gives_gold:
    given: |
      start_with([])
      put_in(row, [ogre])
      me.swords = 3
    steps:
      - fight ogre
      - check: me.gold == 5

  orc_grunt_gives_gold:
    given: |
      start_with([])
      put_in(row, [orc_grunt])
      me.swords = 2
    steps:
      - fight orc_grunt
      - check: me.gold == 3

  overlord_draws_two:
    given: |
      start_with([])
      put_in(row, [overlord])
      me.swords = 2
    steps:
      - fight overlord
      - check: count(me.hand) == 2

  watcher_gives_gold_and_makes_opponents_clank:
    given: |
      start_with([])
      put_in(row, [watcher])
      me.swords = 3
    steps:
      - fight watcher
      - check: me.gold == 3 and my_clank == 0 and clank_of(seat(1)) == 1

  ladder_gives_boots:
    given: |
      start_with([])
      put_in(row, [ladder])
      me.skill = 3
    steps:
      - use ladder
      - check: me.boots == 2

  cave_troll_gives_gold_and_cards:
    given: |
      start_with([])
      put_in(row, [cave_troll])
      me.swords = 4
      visit(D03, "a")
    steps:
      - fight cave_troll
      - check: me.gold == 3 and count(me.hand) == 2

  cave_troll_is_out_of_reach_outside_the_depths:
    given: |
      start_with([])
      put_in(row, [cave_troll])
      me.swords = 9
    steps:
      - refused: fight cave_troll
        because: allowed_here

  the_vault_gives_gold_and_clank:
    given: |
      start_with([])
      put_in(row, [the_vault])
      me.skill = 3
      visit(D03, "a")
    steps:
      - use the_vault
      - check: me.gold == 5 and my_clank == 3

  the_vault_is_out_of_reach_outside_the_depths:
    given: |
      start_with([])
      put_in(row, [the_vault])
      me.skill = 9
    steps:
      - refused: use the_vault
        because: allowed_here

  crystal_golem_is_fought_from_a_cave:
    given: |
      start_with([])
      put_in(row, [crystal_golem])
      me.swords = 3
      stand_in(start_green, "h")
      me.boots = 1
    steps:
      - refused: fight crystal_golem
        because: allowed_here
      - walk room 0,1 c
      - fight crystal_golem
      - check: me.skill == 3

  overlord_makes_everyone_clank_on_arrival:
    given: |
      start_with([])
      next_in_row(overlord)
    steps:
      - pass
      - check: clank_of(seat(0)) == 1 and clank_of(seat(1)) == 1

  watcher_makes_everyone_clank_on_arrival:
    given: |
      start_with([])
      next_in_row(watcher)
    steps:
      - pass
      - check: clank_of(seat(0)) == 1 and clank_of(seat(1)) == 1

  dragon_shrine_gives_gold:
    given: |
      start_with([])
      put_in(row, [dragon_shrine])
      me.skill = 4
    steps:
      - use dragon_shrine
      - gold
      - check: me.gold == 2

  dragon_shrine_trashes:
    given: |
      start_with([])
      put_in(row, [dragon_shrine])
      me.skill = 4
      put_in(me.discard_pile, [stumble])
    steps:
      - use dragon_shrine
      - trash
      - card stumble
      - check: trashed has stumble

  shrine_gives_gold:
    given: |
      start_with([])
      put_in(row, [shrine])
      me.skill = 2
    steps:
      - use shrine
      - gold
      - check: me.gold == 1

  shrine_heals:
    given: |
      start_with([])
      put_in(row, [shrine])
      me.skill = 2
      have_damage(2)
    steps:
      - use shrine
      - heal
      - check: your_damage == 1

  shrine_returns_three_dragon_cubes_on_arrival:
    given: |
      start_with([])
      next_in_row(shrine)
      move take(bag, 5) to set_aside
    steps:
      - pass
      - check: count(bag) == 22

  teleporter_teleports:
    given: |
      start_with([])
      put_in(row, [teleporter])
      me.skill = 4
    steps:
      - use teleporter
      - teleport room 0,1 h
      - check: here == room_of(start_green, "h")
