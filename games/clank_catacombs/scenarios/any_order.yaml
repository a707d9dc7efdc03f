# A condition pays whichever comes first, the card or what it asks for. Each card's own scenario has
# one order, and these have the other.

scenarios:
  bard_counts_earlier_clank:
    given: |
      start_with([bard, stumble])
      have_damage(3)
    steps:
      - play_card stumble
      - play_card bard
      - check: your_damage == 1

  flamboyance_counts_earlier_clank_that_was_removed:
    given: start_with([flamboyance, stumble, stumble, sneak_attack])
    steps:
      - play_card stumble
      - play_card sneak_attack
      - play_card stumble
      - play_card flamboyance
      - check: my_clank == 0 and me.skill == 2

  pillage_counts_earlier_gold_that_was_spent:
    given: |
      start_with([pillage, swindle])
      visit(S1, "b")
      me.gold = 4
    steps:
      - play_card swindle
      - buy backpack
      - play_card pillage
      - check: me.gold == 0 and count(me.hand) == 1

  astral_projection_counts_earlier_skill:
    given: |
      start_with([astral_projection, lightstick, burgle])
      put_tile(D09, 5, 5, 0)
    steps:
      - play_card lightstick
      - play_card burgle
      - acquire explore
      - play_card astral_projection
      - mark_from_afar room 5,5 w
      - check: wayshrines_marked == 1

  divining_rod_counts_earlier_skill:
    given: |
      start_with([divining_rod, lightstick, burgle])
      have_damage(2)
    steps:
      - play_card lightstick
      - play_card burgle
      - play_card divining_rod
      - check: your_damage == 1

  souldrinker_counts_an_earlier_monster:
    given: |
      start_with([souldrinker, mercenary])
      have_damage(2)
      put_in(row, [keymaster, keymaster])
    steps:
      - play_card mercenary
      - fight keymaster
      - play_card souldrinker
      - check: your_damage == 1
      - fight keymaster
      - check: your_damage == 1

  lie_in_wait_hushes_in_a_cave_entered_earlier:
    given: |
      start_with([lie_in_wait])
      have_clank(3)
      me.boots = 2
    steps:
      - walk room 0,1 h
      - walk room 0,1 c
      - play_card lie_in_wait
      - check: my_clank == 1

  librarian_draws_for_a_tome_played_earlier:
    given: start_with([librarian, secret_tome])
    steps:
      - play_card secret_tome
      - play_card librarian
      - check: count(me.hand) == 2

  rebel_paladin_draws_twice_for_what_came_earlier:
    given: |
      start_with([rebel_paladin, mercenary])
      visit(D03, "b")
    steps:
      - take_artifact artifact_5
      - play_card mercenary
      - play_card rebel_paladin
      - check: count(me.hand) == 2

  two_rebels_draw_for_each_other:
    given: start_with([rebel_thief, rebel_general])
    steps:
      - play_card rebel_thief
      - play_card rebel_general
      - check: count(me.hand) == 2

  corrupt_advisor_counts_a_crown_bought_later:
    given: |
      start_with([corrupt_advisor])
      visit(S1, "b")
      me.gold = 7
    steps:
      - play_card corrupt_advisor
      - check: clank_of(seat(1)) == 1
      - buy crown_10
      - check: clank_of(seat(1)) == 2

  floating_skull_counts_a_crown_bought_later:
    given: |
      start_with([floating_skull])
      visit(D02, "a")
      me.gold = 7
    steps:
      - play_card floating_skull
      - refused: teleport room 5,5 b
      - buy crown_10
      - teleport room 5,5 b

  boots_of_the_ape_lords_count_an_idol_taken_later:
    given: |
      start_with([boots_of_the_ape_lords])
      visit(D03, "a")
    steps:
      - play_card boots_of_the_ape_lords
      - check: not me.ignores_caves
      - walk room 0,0 m
      - check: me.ignores_caves

  riot_counts_a_prisoner_freed_later:
    draws: {prisoners: [peasant, mayor]}
    given: |
      start_with([riot])
      visit(D14, "b")
      carry([cleric])
      put_in(me.discard_pile, [stumble])
    steps:
      - play_card riot
      - refused: trash_card stumble
      - open_prison
      - trash_card stumble

  waystone_waits_for_a_wayshrine:
    given: |
      start_with([waystone])
      visit(D09, "a")
      put_tile(D13, 8, 8, 0)
    steps:
      - play_card waystone
      - walk room 5,5 w
      - use_waystone room 8,8 w

  spectral_rider_waits_for_a_haunted_tile:
    given: |
      start_with([spectral_rider])
      visit(D03, "a")
      put_tile(D18, 7, 7, 0)
      put_tile(D19, 9, 9, 0)
      move minor_secrets to used_tokens
    steps:
      - play_card spectral_rider
      - walk room 7,7 b
      - teleport_far room 9,9 a
