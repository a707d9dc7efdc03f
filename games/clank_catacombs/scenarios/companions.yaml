# The Companions of the Dungeon Deck.

scenarios:
  empurror_gives_one_favour:
    given: |
      start_with([empurror])
      have_clank(2)
    steps:
      - play_card empurror
      - choices: 3
      - quiet
      - check: my_clank == 0 and me.gold == 0 and not me.ignores_caves

  empurror_gives_all_three_with_an_artifact:
    given: |
      start_with([empurror])
      have_clank(2)
      visit(D03, "a")
      carry([artifact_20])
    steps:
      - play_card empurror
      - check: my_clank == 0 and me.gold == 1 and me.ignores_caves

  empurror_gives_the_rest_for_a_later_artifact:
    given: |
      start_with([empurror])
      have_clank(2)
      visit(D03, "b")
    steps:
      - play_card empurror
      - gold
      - check: my_clank == 2 and me.gold == 1
      - take_artifact artifact_5
      - check: my_clank == 0 and me.gold == 1 and me.ignores_caves

  rebel_scribe_draws_for_a_second_companion:
    given: start_with([rebel_scribe, mercenary])
    steps:
      - play_card rebel_scribe
      - check: resources == [1, 0, 0] and count(me.hand) == 1
      - play_card mercenary
      - check: count(me.hand) == 1 and count(me.deck) == 9

  rebel_thief_draws_for_a_second_companion:
    given: start_with([rebel_thief, mercenary])
    steps:
      - play_card rebel_thief
      - check: resources == [0, 0, 0] and count(me.hand) == 1 and me.lockpicks == 4
      - play_card mercenary
      - check: count(me.hand) == 1 and count(me.deck) == 9

  rebel_general_draws_for_a_second_companion:
    given: start_with([rebel_general, mercenary])
    steps:
      - play_card rebel_general
      - check: resources == [2, 1, 1] and count(me.hand) == 1
      - play_card mercenary
      - check: count(me.hand) == 1 and count(me.deck) == 9

  rebel_paladin_draws_for_a_second_companion:
    given: start_with([rebel_paladin, mercenary])
    steps:
      - play_card rebel_paladin
      - check: resources == [1, 1, 0] and count(me.hand) == 1
      - play_card mercenary
      - check: count(me.hand) == 1 and count(me.deck) == 9

  rebel_paladin_draws_for_an_artifact:
    given: |
      start_with([rebel_paladin])
      visit(D03, "b")
    steps:
      - play_card rebel_paladin
      - check: count(me.hand) == 0
      - take_artifact artifact_5
      - check: count(me.hand) == 1

  imp_familiar_finds_a_lockpick:
    given: start_with([imp_familiar])
    steps:
      - play_card imp_familiar
      - lockpick
      - check: me.lockpicks == 4

  imp_familiar_trades_a_lockpick_for_cards:
    given: start_with([imp_familiar])
    steps:
      - play_card imp_familiar
      - cards
      - check: me.lockpicks == 2 and count(me.hand) == 2

  imp_familiar_needs_a_lockpick_to_trade:
    given: |
      start_with([imp_familiar])
      me.lockpicks = 0
    steps:
      - play_card imp_familiar
      - refused: cards

  bard_heals_at_two_clank:
    given: |
      start_with([bard, stumble])
      have_damage(3)
    steps:
      - play_card bard
      - check: resources == [2, 0, 0] and my_clank == 1 and your_damage == 3
      - play_card stumble
      - check: your_damage == 1

  scavenger_gives_skill:
    given: start_with([scavenger])
    steps:
      - play_card scavenger
      - check: resources == [2, 0, 0]

  scavenger_brings_a_minor_secret:
    draws: {minor_secrets: [potion_of_healing]}
    given: |
      start_with([])
      put_in(row, [scavenger])
      me.skill = 3
    steps:
      - acquire scavenger
      - check: me.loot has potion_of_healing

  bandit_gives_one_of_each:
    given: start_with([bandit])
    steps:
      - play_card bandit
      - check: resources == [1, 1, 1]

  bandit_gives_a_sword_and_a_boot_when_acquired:
    given: |
      start_with([])
      put_in(row, [bandit])
      me.skill = 4
    steps:
      - acquire bandit
      - check: resources == [0, 1, 1]

  charlatan_discards_to_draw_two:
    given: start_with([charlatan, stumble])
    steps:
      - play_card charlatan
      - card stumble
      - check: count(me.hand) == 2 and my_clank == 0 and me.discard_pile has stumble

  charlatan_may_be_declined:
    given: start_with([charlatan, stumble])
    steps:
      - play_card charlatan
      - pass
      - check: count(me.hand) == 1 and me.discard_pile is empty

  corrupt_advisor_makes_opponents_clank:
    players: 3
    given: start_with([corrupt_advisor])
    steps:
      - play_card corrupt_advisor
      - check: resources == [2, 0, 0] and my_clank == 0 and clank_of(seat(1)) == 1 and clank_of(seat(2)) == 1

  corrupt_advisor_makes_twice_as_much_with_a_crown:
    given: |
      start_with([corrupt_advisor])
      carry([crown_8])
    steps:
      - play_card corrupt_advisor
      - check: clank_of(seat(1)) == 2

  librarian_is_quiet:
    given: |
      start_with([librarian])
      have_clank(3)
    steps:
      - play_card librarian
      - check: resources == [2, 0, 0] and my_clank == 1 and count(me.hand) == 0

  librarian_draws_for_a_tome_bought_later:
    given: |
      start_with([librarian])
      me.skill = 5
    steps:
      - play_card librarian
      - acquire secret_tome
      - check: count(me.hand) == 2

  skulker_slips_past_monsters:
    given: |
      start_with([skulker])
      visit(D08, "a")
    steps:
      - play_card skulker
      - check: resources == [0, 0, 2]
      - walk room 5,5 c
      - check: your_damage == 0

  skulker_slips_past_monsters_when_acquired:
    given: |
      start_with([])
      put_in(row, [skulker])
      me.skill = 4
      visit(D08, "a")
      me.boots = 1
    steps:
      - acquire skulker
      - walk room 5,5 c
      - check: your_damage == 0

  spectral_rider_rides_between_haunted_tiles:
    given: |
      start_with([spectral_rider])
      visit(D18, "a")
      put_tile(D19, 8, 8, 0)
      put_tile(D03, 9, 9, 0)
    steps:
      - play_card spectral_rider
      - check: resources == [2, 0, 1]
      - refused: teleport_far room 5,5 b
      - refused: teleport_far room 9,9 a
      - teleport_far room 8,8 a
      - check: here == room_of(D19, "a")

  spectral_rider_must_start_on_a_haunted_tile:
    given: |
      start_with([spectral_rider])
      visit(D03, "a")
      put_tile(D19, 8, 8, 0)
    steps:
      - play_card spectral_rider
      - refused: teleport_far room 8,8 a

  brave_hero_gives_resources:
    given: start_with([brave_hero])
    steps:
      - play_card brave_hero
      - check: resources == [2, 1, 1]

  brave_hero_scores_with_three_prisoners:
    given: |
      start_with([])
      carry([artifact_5])
      stand_in(start_green, "h")
      put_in(me.deck, [brave_hero])
      carry([peasant, peasant, cleric])
    steps:
      - final: [16, 0]

  brave_hero_does_not_count_the_coupon:
    given: |
      start_with([])
      carry([artifact_5])
      stand_in(start_green, "h")
      put_in(me.deck, [brave_hero])
      carry([peasant, peasant, discount_coupon])
    steps:
      - final: [9, 0]

  curator_draws_for_each_artifact:
    given: |
      start_with([curator])
      visit(D03, "b")
      carry([artifact_20, backpack])
    steps:
      - play_card curator
      - check: resources == [2, 0, 1] and count(me.hand) == 1
      - take_artifact artifact_5
      - check: count(me.hand) == 2

  expert_guide_gives_skill_and_boots:
    given: start_with([expert_guide])
    steps:
      - play_card expert_guide
      - check: resources == [2, 0, 2]

  floating_skull_teleports_with_a_crown:
    given: |
      start_with([floating_skull])
      visit(D08, "a")
      carry([crown_8])
    steps:
      - play_card floating_skull
      - check: resources == [2, 1, 0]
      - teleport room 5,5 c
      - check: here == room_of(D08, "c") and your_damage == 0

  floating_skull_does_not_teleport_without_a_crown:
    given: |
      start_with([floating_skull])
      visit(D08, "a")
    steps:
      - play_card floating_skull
      - refused: teleport room 5,5 c

  floating_skull_teleports_once_when_acquired:
    given: |
      start_with([])
      put_in(row, [floating_skull])
      me.skill = 6
      visit(D08, "a")
    steps:
      - acquire floating_skull
      - teleport room 5,5 c
      - refused: teleport room 5,5 a
