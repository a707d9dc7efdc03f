# The market and its four items.

scenarios:
  gold_that_is_paid_still_counts_as_gained:
    given: |
      gain_gold(3)
      pay_gold(2)
    steps:
      - check: me.gold == 1 and gold_gained_this_turn == 3

  a_market_sells_repeats_at_seven_gold:
    given: |
      start_with([])
      visit(S1, "b")
      me.gold = 21
    steps:
      - buy burglars_kit
      - buy burglars_kit
      - buy burglars_kit
      - check: me.gold == 0
      - refused: buy backpack

  nothing_is_sold_outside_a_market:
    given: |
      start_with([])
      me.gold = 7
    steps:
      - refused: buy backpack
        because: in_a_market

  burglars_kit_gives_two_lockpicks:
    given: |
      start_with([])
      visit(S1, "b")
      me.gold = 21
      carry([artifact_5])
    steps:
      - buy burglars_kit
      - check: me.lockpicks == 5
      - final: [21, 0]

  crown_10_then_crown_9_then_crown_8:
    given: |
      start_with([])
      visit(S1, "b")
      me.gold = 21
      carry([artifact_5])
    steps:
      - refused: buy crown_9
        because: for_sale
      - buy crown_10
      - refused: buy crown_8
      - buy crown_9
      - buy crown_8
      - final: [32, 0]

  blood_amulet_needs_five_damage_and_heals_two:
    given: |
      start_with([])
      visit(S1, "b")
      me.gold = 21
      carry([artifact_5])
      have_damage(5)
    steps:
      - buy blood_amulet
      - check: your_damage == 3
      - refused: buy blood_amulet
        because: for_sale
      - final: [26, 0]

  backpack_carries_a_second_artifact:
    given: |
      start_with([])
      carry([artifact_20])
      visit(D02, "a")
      me.gold = 7
      me.boots = 1
    steps:
      - buy backpack
      - walk room 5,5 c
      - take_artifact artifact_5
      - check: artifacts_held == 2

  a_second_backpack_carries_a_third_artifact:
    given: |
      start_with([])
      carry([artifact_20, artifact_17, backpack, backpack])
      visit(D02, "c")
    steps:
      - take_artifact artifact_5
      - check: artifacts_held == 3
