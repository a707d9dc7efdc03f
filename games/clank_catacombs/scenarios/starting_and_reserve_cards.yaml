# The starting cards and the Reserve.

scenarios:
  burgle_gives_skill:
    given: start_with([burgle])
    steps:
      - play_card burgle
      - check: resources == [1, 0, 0]

  stumble_makes_clank:
    given: start_with([stumble])
    steps:
      - play_card stumble
      - check: resources == [0, 0, 0] and my_clank == 1 and count(me.supply) == 29

  sidestep_gives_a_boot:
    given: start_with([sidestep])
    steps:
      - play_card sidestep
      - check: resources == [0, 0, 1]

  scramble_gives_skill_and_a_boot:
    given: start_with([scramble])
    steps:
      - play_card scramble
      - check: resources == [1, 0, 1]

  mercenary_gives_skill_and_swords:
    given: start_with([mercenary])
    steps:
      - play_card mercenary
      - check: resources == [1, 2, 0]

  explore_gives_skill_and_a_boot:
    given: start_with([explore])
    steps:
      - play_card explore
      - check: resources == [2, 0, 1]

  secret_tome_gives_nothing:
    given: start_with([secret_tome])
    steps:
      - play_card secret_tome
      - check: resources == [0, 0, 0]

  the_reserve_sells_to_the_discard_pile:
    given: |
      start_with([])
      me.skill = 12
    steps:
      - acquire mercenary
      - acquire explore
      - acquire secret_tome
      - check: me.skill == 0 and count(me.discard_pile) == 3 and count(reserve) == 39
      - refused: acquire mercenary

  secret_tome_scores_seven:
    given: |
      start_with([])
      carry([artifact_5])
      stand_in(start_green, "h")
      put_in(me.deck, [secret_tome])
    steps:
      - final: [12, 0]

  goblin_can_be_beaten_again_and_again:
    given: |
      start_with([])
      me.swords = 5
    steps:
      - fight goblin
      - fight goblin
      - check: me.gold == 2 and me.swords == 1 and den has goblin
      - refused: fight goblin
