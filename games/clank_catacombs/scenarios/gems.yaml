# The Gems of the Dungeon Deck.

scenarios:
  smoky_quartz_is_noisy_to_take:
    given: |
      start_with([])
      put_in(row, [smoky_quartz])
      me.skill = 4
    steps:
      - acquire smoky_quartz
      - check: my_clank == 2

  smoky_quartz_hushes_and_draws:
    given: |
      start_with([smoky_quartz])
      have_clank(3)
    steps:
      - play_card smoky_quartz
      - check: resources == [0, 0, 0] and my_clank == 1 and count(me.hand) == 1

  rose_quartz_is_noisy_to_take:
    given: |
      start_with([])
      put_in(row, [rose_quartz])
      me.skill = 5
    steps:
      - acquire rose_quartz
      - check: my_clank == 2

  rose_quartz_hushes_and_draws:
    given: |
      start_with([rose_quartz])
      have_clank(3)
    steps:
      - play_card rose_quartz
      - check: resources == [0, 0, 0] and my_clank == 1 and count(me.hand) == 1

  fiery_quartz_is_noisy_to_take:
    given: |
      start_with([])
      put_in(row, [fiery_quartz])
      me.skill = 6
    steps:
      - acquire fiery_quartz
      - check: my_clank == 2

  fiery_quartz_hushes_and_draws:
    given: |
      start_with([fiery_quartz])
      have_clank(3)
    steps:
      - play_card fiery_quartz
      - check: resources == [0, 0, 0] and my_clank == 1 and count(me.hand) == 1

  white_tourmaline_is_noisy_to_take:
    given: |
      start_with([])
      put_in(row, [white_tourmaline])
      me.skill = 4
    steps:
      - acquire white_tourmaline
      - check: my_clank == 2

  white_tourmaline_draws:
    given: start_with([white_tourmaline])
    steps:
      - play_card white_tourmaline
      - check: resources == [0, 0, 0] and count(me.hand) == 1

  white_tourmaline_wards_off_a_ghost:
    draws: {bag: [ghost_cube, dragon_cube, dragon_cube]}
    given: |
      start_with([])
      next_in_row(darkened_alcove)
      put_in(seat(1).hand, [white_tourmaline])
      release_a_ghost()
    steps:
      - pass
      - asks: 1
      - card white_tourmaline
      - check: damage(seat(0)) == 1 and damage(seat(1)) == 0
      - check: count(seat(1).hand) == 1 and seat(1).discard_pile has white_tourmaline

  black_tourmaline_is_noisy_to_take:
    given: |
      start_with([])
      put_in(row, [black_tourmaline])
      me.skill = 6
    steps:
      - acquire black_tourmaline
      - check: my_clank == 2

  black_tourmaline_draws:
    given: start_with([black_tourmaline])
    steps:
      - play_card black_tourmaline
      - check: resources == [0, 0, 0] and count(me.hand) == 1

  black_tourmaline_wards_off_a_ghost:
    draws: {bag: [ghost_cube, dragon_cube, dragon_cube]}
    given: |
      start_with([])
      next_in_row(darkened_alcove)
      put_in(seat(1).hand, [black_tourmaline])
      release_a_ghost()
    steps:
      - pass
      - asks: 1
      - card black_tourmaline
      - check: damage(seat(0)) == 1 and damage(seat(1)) == 0
      - check: count(seat(1).hand) == 1 and seat(1).discard_pile has black_tourmaline

  a_tourmaline_may_be_kept:
    draws: {bag: [ghost_cube, dragon_cube, dragon_cube]}
    given: |
      start_with([])
      next_in_row(darkened_alcove)
      put_in(seat(1).hand, [white_tourmaline])
      release_a_ghost()
    steps:
      - pass
      - asks: 1
      - pass
      - check: damage(seat(1)) == 1 and seat(1).hand has white_tourmaline

  whoever_might_hold_a_tourmaline_is_asked:
    about: It is in the deck, but the others can't know that. Not asking would tell them.
    draws: {bag: [ghost_cube, dragon_cube, dragon_cube]}
    given: |
      start_with([])
      next_in_row(darkened_alcove)
      put_in(seat(1).deck, [white_tourmaline])
      move first(seat(1).deck where it is burgle) to seat(1).hand
      release_a_ghost()
    steps:
      - pass
      - asks: 1
      - choices: 1
      - pass
      - check: damage(seat(1)) == 1

  a_tourmaline_wards_off_no_other_damage:
    draws: {bag: [clank_cube of seat 1, dragon_cube, dragon_cube]}
    given: |
      start_with([])
      next_in_row(darkened_alcove)
      put_in(seat(1).hand, [white_tourmaline])
      as seat(1): have_clank(1)
    steps:
      - pass
      - check: damage(seat(1)) == 1 and seat(1).hand has white_tourmaline
