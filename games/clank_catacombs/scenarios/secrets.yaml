# The major and minor secrets.

scenarios:
  catacombs_map_goes_against_arrows:
    given: |
      start_with([])
      visit(S4, "b")
      me.boots = 1
      carry([catacombs_map, artifact_5])
    steps:
      - walk room 5,5 c
      - final: [10, 0]

  chalice_scores_seven:
    draws: {major_secrets: [chalice]}
    given: |
      start_with([])
      visit(S3, "c")
      carry([artifact_5])
    steps:
      - open_chest
      - check: artifacts_held == 1 and rage == 3
      - final: [12, 0]

  greater_skill_boost_gives_five_skill:
    draws: {major_secrets: [greater_skill_boost]}
    given: |
      start_with([])
      visit(S3, "c")
    steps:
      - open_chest
      - check: me.skill == 5 and me.loot is empty

  greater_treasure_is_five_gold:
    draws: {major_secrets: [greater_treasure]}
    given: |
      start_with([])
      visit(S3, "c")
    steps:
      - open_chest
      - check: me.gold == 5 and me.loot is empty

  potion_of_greater_healing_heals_two:
    draws: {major_secrets: [potion_of_greater_healing]}
    given: |
      start_with([])
      visit(S3, "c")
      have_damage(3)
    steps:
      - open_chest
      - check: your_damage == 3
      - use_token potion_of_greater_healing
      - check: your_damage == 1 and me.loot is empty

  dragon_egg_enrages_the_dragon:
    draws: {minor_secrets: [dragon_egg]}
    given: |
      start_with([])
      visit(S3, "b")
      me.boots = 1
      carry([artifact_5])
    steps:
      - walk room 5,5 a
      - check: rage == 4
      - final: [8, 0]

  lockpick_is_swapped_for_one:
    draws: {minor_secrets: [lockpick]}
    given: |
      start_with([])
      visit(S3, "b")
      me.boots = 1
    steps:
      - walk room 5,5 a
      - check: me.lockpicks == 4 and me.loot is empty

  magic_spring_must_trash_at_the_end_of_the_turn:
    draws: {minor_secrets: [magic_spring]}
    given: |
      start_with([])
      visit(S3, "b")
      me.boots = 1
      quiet_row()
      put_in(me.discard_pile, [stumble])
      put_in(me.play_area, [burgle])
    steps:
      - walk room 5,5 a
      - check: trashed is empty
      - pass
      - asks: 0
      - choices: 2
      - card stumble
      - check: trashed has stumble and seat(0).loot is empty

  potion_of_healing_heals_one:
    draws: {minor_secrets: [potion_of_healing]}
    given: |
      start_with([])
      visit(S3, "b")
      me.boots = 1
      have_damage(3)
    steps:
      - walk room 5,5 a
      - use_token potion_of_healing
      - check: your_damage == 2
      - refused: use_token potion_of_healing

  potion_of_strength_gives_two_swords:
    draws: {minor_secrets: [potion_of_strength]}
    given: |
      start_with([])
      visit(S3, "b")
      me.boots = 1
    steps:
      - walk room 5,5 a
      - check: me.swords == 0
      - use_token potion_of_strength
      - check: me.swords == 2

  potion_of_swiftness_keeps_for_a_later_turn:
    draws: {minor_secrets: [potion_of_swiftness]}
    given: |
      start_with([])
      visit(S3, "b")
      me.boots = 1
      quiet_row()
    steps:
      - walk room 5,5 a
      - pass
      - pass
      - use_token potion_of_swiftness
      - check: me.boots == 1

  puzzle_box_opens_in_a_wayshrine:
    draws: {major_secrets: [chalice, chalice]}
    given: |
      start_with([])
      visit(D09, "a")
      me.boots = 1
      carry([puzzle_box, puzzle_box])
    steps:
      - walk room 5,5 w
      - check: count(me.loot) == 2 and all(token is chalice for token in me.loot)

  treasure_is_two_gold:
    draws: {minor_secrets: [treasure]}
    given: |
      start_with([])
      visit(S3, "b")
      me.boots = 1
    steps:
      - walk room 5,5 a
      - check: me.gold == 2 and me.loot is empty
