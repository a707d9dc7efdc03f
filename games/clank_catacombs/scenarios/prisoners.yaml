# The prisoner tokens. Final scores include an artifact worth 5.

scenarios:
  adventurer_enrages_the_dragon:
    draws: {prisoners: [adventurer, peasant]}
    given: |
      start_with([])
      visit(S5, "a")
      carry([artifact_5])
    steps:
      - open_prison
      - check: rage == 4
      - final: [10, 0]

  barbarian_gives_two_swords:
    draws: {prisoners: [barbarian, peasant]}
    given: |
      start_with([])
      visit(S5, "a")
      carry([artifact_5])
    steps:
      - open_prison
      - check: me.swords == 2
      - final: [9, 0]

  cleric_heals_one:
    draws: {prisoners: [cleric, peasant]}
    given: |
      start_with([])
      visit(S5, "a")
      carry([artifact_5])
      have_damage(2)
    steps:
      - open_prison
      - check: your_damage == 1
      - final: [9, 0]

  haunted_prisoner_releases_a_ghost:
    draws: {prisoners: [haunted_prisoner, peasant]}
    given: |
      start_with([])
      visit(S5, "a")
      carry([artifact_5])
    steps:
      - open_prison
      - check: clank_area has ghost_cube and count(ghost_bank) == 4
      - final: [10, 0]

  golden_monkey_bot_is_an_idol_worth_three:
    draws: {prisoners: [golden_monkey_bot, peasant]}
    given: |
      start_with([])
      visit(S5, "a")
      carry([artifact_5])
    steps:
      - open_prison
      - check: idols_held == 1 and prisoners_freed == 2
      - final: [10, 0]

  discount_coupon_is_no_prisoner:
    draws: {prisoners: [discount_coupon, peasant]}
    given: |
      start_with([])
      visit(S5, "a")
      carry([artifact_5])
    steps:
      - open_prison
      - check: prisoners_freed == 1
      - final: [7, 0]

  discount_coupon_takes_five_off_one_purchase:
    given: |
      start_with([])
      visit(S1, "b")
      me.gold = 4
      carry([discount_coupon])
    steps:
      - buy backpack
      - check: me.gold == 2 and used_tokens has discount_coupon
      - refused: buy backpack

  peasant_scores_two:
    given: |
      start_with([])
      stand_in(start_green, "h")
      carry([artifact_5, peasant])
    steps:
      - final: [7, 0]

  mayor_scores_with_mastery:
    given: |
      start_with([])
      stand_in(start_green, "h")
      carry([artifact_5, mayor, mastery_token])
    steps:
      - final: [30, 0]

  mayor_scores_nothing_without:
    given: |
      start_with([])
      stand_in(start_green, "h")
      carry([artifact_5, mayor])
    steps:
      - final: [5, 0]

  monk_scores_for_each_wayshrine:
    given: |
      start_with([])
      stand_in(start_green, "h")
      carry([artifact_5, monk])
      put_tile(D20, 5, 5, 0)
      move first(me.supply) to room_of(D20, "v")
      move first(me.supply) to room_of(D20, "w")
    steps:
      - final: [7, 0]

  primatologist_scores_with_the_bot:
    given: |
      start_with([])
      stand_in(start_green, "h")
      carry([artifact_5, primatologist, golden_monkey_bot])
    steps:
      - final: [13, 0]

  primatologist_scores_nothing_without_an_idol:
    given: |
      start_with([])
      stand_in(start_green, "h")
      carry([artifact_5, primatologist])
    steps:
      - final: [5, 0]

  prince_scores_with_a_crown:
    given: |
      start_with([])
      stand_in(start_green, "h")
      carry([artifact_5, prince, crown_8])
    steps:
      - final: [18, 0]

  princess_scores_with_a_crown:
    given: |
      start_with([])
      stand_in(start_green, "h")
      carry([artifact_5, princess, crown_8])
    steps:
      - final: [18, 0]

  royalty_scores_nothing_without_a_crown:
    given: |
      start_with([])
      stand_in(start_green, "h")
      carry([artifact_5, prince, princess])
    steps:
      - final: [5, 0]

  sorceress_scores_with_two_tomes:
    given: |
      start_with([])
      stand_in(start_green, "h")
      carry([artifact_5, sorceress])
      put_in(me.deck, [secret_tome, secret_tome])
    steps:
      - final: [24, 0]

  sorceress_scores_nothing_with_one:
    given: |
      start_with([])
      stand_in(start_green, "h")
      carry([artifact_5, sorceress])
      put_in(me.deck, [secret_tome])
    steps:
      - final: [12, 0]

  warrior_scores_for_each_prisoner:
    given: |
      start_with([])
      stand_in(start_green, "h")
      carry([artifact_5, warrior, peasant, mayor, discount_coupon])
    steps:
      - final: [10, 0]
