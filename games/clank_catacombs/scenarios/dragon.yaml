# Attacks, ghosts, leaving play and the end of the game.

scenarios:
  two_new_symbols_make_one_attack:
    given: |
      start_with([])
      put_in(row, [swindle, swindle, pillage, pillage])
      move copies(darkened_alcove) on top of dungeon_deck
    steps:
      - pass
      - check: count(set_aside) == 3
      - pass
      - check: count(set_aside) == 3

  danger_adds_a_cube:
    given: |
      start_with([])
      put_in(row, [the_warden, wishing_well, swindle, swindle, pillage])
      move spare(darkened_alcove) on top of dungeon_deck
    steps:
      - pass
      - check: count(set_aside) == 5

  arrive_comes_before_the_attack:
    draws: {bag: [clank_cube of seat 1, dragon_cube, dragon_cube]}
    given: |
      start_with([])
      put_in(row, [swindle, swindle, pillage, pillage])
      move spare(archoverlord) on top of dungeon_deck
      move spare(darkened_alcove) on top of dungeon_deck
    steps:
      - pass
      - check: damage(seat(1)) == 1 and clank_area is empty

  rage_stops_at_the_last_space:
    given: |
      start_with([])
      next_in_row(darkened_alcove)
      rage = 7
      visit(D03, "b")
    steps:
      - take_artifact artifact_5
      - check: rage == 7
      - pass
      - check: count(set_aside) == 5

  a_ghost_hurts_everyone:
    draws: {bag: [ghost_cube, ghost_cube, dragon_cube]}
    given: |
      start_with([])
      next_in_row(darkened_alcove)
      release_a_ghost()
      release_a_ghost()
    steps:
      - pass
      - check: all(damage(player) == 2 and count(player.supply) == 28 for player in players)

  ghost_damage_is_marked_in_black_without_a_supply:
    draws: {bag: [ghost_cube, dragon_cube, dragon_cube]}
    given: |
      start_with([])
      next_in_row(darkened_alcove)
      release_a_ghost()
      have_clank(30)
    steps:
      - pass
      - check: seat(0).health_meter has dragon_cube and count(set_aside) == 1

  a_knock_out_with_an_artifact_in_safety_scores:
    draws: {bag: [clank_cube of seat 0, clank_cube of seat 0, dragon_cube]}
    given: |
      start_with([])
      next_in_row(darkened_alcove)
      have_damage(9)
      have_clank(2)
      me.gold = 4
      carry([artifact_10])
      visit(S1, "a")
    steps:
      - pass
      - check: seat(0).status is rescued and damage(seat(0)) == 10
      - final: [14, 0]

  a_knock_out_in_the_depths_scores_nothing:
    draws: {bag: [clank_cube of seat 0, dragon_cube, dragon_cube]}
    given: |
      start_with([])
      next_in_row(darkened_alcove)
      have_damage(9)
      have_clank(2)
      me.gold = 4
      carry([artifact_10])
      stand_in(start_green, "s")
    steps:
      - pass
      - check: seat(0).status is fallen
      - final: [0, 0]

  a_knock_out_without_an_artifact_scores_nothing:
    draws: {bag: [clank_cube of seat 0, dragon_cube, dragon_cube]}
    given: |
      start_with([])
      next_in_row(darkened_alcove)
      have_damage(9)
      have_clank(2)
      me.gold = 4
      visit(S1, "a")
    steps:
      - pass
      - check: seat(0).status is fallen
      - final: [0, 0]

  a_player_who_is_out_draws_six_in_a_two_player_game:
    draws: {bag: [clank_cube of seat 0, dragon_cube, dragon_cube, dragon_cube, dragon_cube, dragon_cube]}
    given: |
      start_with([])
      put_in(row, [the_warden, swindle, swindle, pillage, pillage, bandit])
      have_clank(1)
      seat(1).status = escaped
      move seat(1).pawn to box
    steps:
      - pass
      - asks: 0
      - check: count(set_aside) == 5 and your_damage == 1

  cubes_of_a_player_who_is_out_do_nothing:
    draws: {bag: [clank_cube of seat 1, dragon_cube, dragon_cube, dragon_cube, dragon_cube, dragon_cube]}
    given: |
      start_with([])
      quiet_row()
      move first(seat(1).supply) to bag
      seat(1).status = escaped
      move seat(1).pawn to box
    steps:
      - pass
      - check: damage(seat(1)) == 0 and count(set_aside) == 6

  an_empty_bag_ends_the_game:
    given: |
      start_with([])
      next_in_row(darkened_alcove)
      carry([artifact_10])
      visit(S1, "a")
      move take(bag, 21) to set_aside
    steps:
      - pass
      - scores: [10, 0]

  the_game_ends_when_the_last_player_escapes:
    given: |
      start_with([])
      quiet_row()
      stand_in(start_green, "h")
      me.boots = 1
      carry([artifact_10, chalice])
      me.gold = 3
      put_in(me.deck, [lute])
      put_in(me.discard_pile, [secret_tome])
      seat(1).status = fallen
      move seat(1).pawn to box
    steps:
      - walk room 0,1 k
      - pass
      - scores: [50, 0]
