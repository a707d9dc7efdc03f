scenarios:
  two_players_have_10_floors_each:
    players: 2
    steps:
      - check: count(tiles) == 72 + 18 and all(player.floors == 10 for player in players)

  three_players_have_9:
    players: 3
    steps:
      - check: all(player.floors == 9 for player in players)

  four_players_have_7:
    players: 4
    steps:
      - check: all(player.floors == 7 for player in players)

  five_players_have_6:
    players: 5
    steps:
      - check: all(player.floors == 6 for player in players)

  six_players_have_5:
    players: 6
    with: [inns_cathedrals]
    steps:
      - check: all(player.floors == 5 for player in players)

  a_floor_is_the_action_and_goes_on_any_foundation:
    about: Floors score nothing.
    players: 2
    draws: {pile: [to_2, U]}
    steps:
      - lay to_2 0,1 0
      - pass
      - lay U 1,0 0
      - floor tower 0,1
      - check: seat(1).floors == 9
      - asks: 0
      - final: [0, 0]

  no_floor_without_one_in_supply:
    players: 2
    draws: {pile: [to_2]}
    given: |
      seat(1).floors += seat(0).floors
      seat(0).floors = 0
    steps:
      - lay to_2 0,1 0
      - refused: floor tower 0,1

  a_tower_reaches_as_far_as_it_is_high_in_straight_lines:
    about: One floor reaches 0,2 but not 0,3. Nothing reaches 1,0, which lies diagonally.
    players: 2
    draws: {pile: [U, to_2, B, B, U, U]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay to_2 0,1 0
      - pass
      - lay B 0,2 0
      - place meeple monastery 0,2
      - lay B 0,3 0
      - place meeple monastery 0,3
      - lay U 2,0 0
      - floor tower 0,1
      - choices: 2
      - refused: capture meeple of seat 1 on monastery 0,3
      - pass
      - lay U 3,0 0
      - floor tower 0,1
      - choices: 3
      - refused: capture meeple of seat 0 on road 1,0 W
      - offered: capture meeple on monastery 0,3

  gaps_and_other_towers_do_not_block:
    about: There is a tower at 1,1 and no tile at 2,1.
    players: 2
    draws: {pile: [to_2, to_3, U, U, U, B, U]}
    steps:
      - lay to_2 0,1 0
      - pass
      - lay to_3 1,1 0
      - floor tower 1,1
      - lay U 1,0 0
      - floor tower 0,1
      - lay U 2,0 0
      - floor tower 0,1
      - lay U 3,0 0
      - pass
      - lay B 3,1 0
      - place meeple monastery 3,1
      - lay U 4,0 0
      - floor tower 0,1
      - capture meeple of seat 1
      - check: count(seat(0).prison) == 1

  a_tower_captures_on_its_own_tile_and_your_own_follower_goes_home:
    players: 2
    draws: {pile: [to_3, U, U]}
    steps:
      - lay to_3 0,1 0
      - place meeple monastery 0,1
      - lay U 1,0 0
      - pass
      - lay U 2,0 0
      - floor tower 0,1
      - capture meeple
      - check: count(seat(0).supply) == 7 and seat(0).prison is empty

  a_capture_comes_before_scoring:
    about: Prisoners score nothing.
    players: 2
    draws: {pile: [to_8, E]}
    steps:
      - lay to_8 0,-1 90
      - place meeple city 0,-1 S
      - lay E 0,-2 180
      - floor tower 0,-1
      - capture meeple of seat 0
      - check: count(seat(1).prison) == 1
      - final: [0, 0]

  a_meeple_closes_a_tower_and_never_scores:
    players: 2
    draws: {pile: [to_2, U, U]}
    steps:
      - lay to_2 0,1 0
      - refused: place meeple tower 0,1
      - floor tower 0,1
      - lay U 1,0 0
      - place meeple tower 0,1
      - lay U 2,0 0
      - refused: floor tower 0,1
      - refused: place meeple tower 0,1
      - final: [0, 0]

  a_large_meeple_closes_a_tower:
    players: 2
    with: [inns_cathedrals]
    draws: {pile: [to_2, U, U]}
    steps:
      - lay to_2 0,1 0
      - floor tower 0,1
      - lay U 1,0 0
      - place large_meeple tower 0,1
      - lay U 2,0 0
      - refused: floor tower 0,1

  capturing_its_meeple_reopens_a_tower:
    players: 2
    draws: {pile: [to_2, U, to_3, U]}
    steps:
      - lay to_2 0,1 0
      - floor tower 0,1
      - lay U 1,0 0
      - place meeple tower 0,1
      - lay to_3 0,2 0
      - floor tower 0,2
      - capture meeple of seat 1
      - lay U 2,0 0
      - offered: floor tower 0,1

  the_dragon_reopens_a_tower_and_nobody_tops_it_under_the_dragon:
    players: 2
    with: [princess_dragon]
    draws: {pile: [pd_17, to_2, pd_16, U]}
    steps:
      - lay pd_17 1,0 0
      - lay to_2 0,1 0
      - floor tower 0,1
      - lay pd_16 -1,0 0
      - place meeple tower 0,1
      - step 0,0
      - step 0,1
      - check: count(seat(0).supply) == 7
      - lay U 2,0 0
      - refused: place meeple tower 0,1
        because: may_stand_there
      - offered: floor tower 0,1

  a_portal_leads_to_no_bare_foundation:
    players: 2
    with: [princess_dragon]
    draws: {pile: [to_2, pd_8]}
    steps:
      - lay to_2 0,1 0
      - pass
      - lay pd_8 1,0 0
      - refused: place meeple tower 0,1

  the_fairy_pays_no_bonus_on_a_tower:
    players: 2
    with: [princess_dragon]
    draws: {pile: [to_2, U, U, U]}
    steps:
      - lay to_2 0,1 0
      - floor tower 0,1
      - lay U 1,0 0
      - place meeple tower 0,1
      - lay U 2,0 0
      - pass
      - lay U 3,0 0
      - fairy meeple
      - final: [0, 0]

  the_tiles_without_the_rules:
    about: The choices are the field and passing.
    players: 2
    options: {tower_rules: false}
    draws: {pile: [to_2]}
    steps:
      - lay to_2 0,1 0
      - choices: 2

  the_rules_without_the_tiles:
    players: 2
    options: {tower_tiles: false}
    steps:
      - check: count(tiles) == 72

  the_fairy_pays_her_point_on_a_tower:
    players: 2
    with: [princess_dragon]
    draws: {pile: [to_2, U, U, U, U]}
    steps:
      - lay to_2 0,1 0
      - floor tower 0,1
      - lay U 1,0 0
      - place meeple tower 0,1
      - lay U 2,0 0
      - pass
      - lay U 3,0 0
      - fairy meeple
      - lay U 4,0 0
      - pass
      - scores: [0, 1]

  a_pig_is_not_captured_and_tops_no_tower:
    players: 2
    with: [traders_builders]
    draws: {pile: [to_2, U]}
    given: |
      put_tile(B, 0, 1, 0)
      put_figure(seat(1), meeple, field, 0, 1)
      put_figure(seat(1), pig, field, 0, 1)
    steps:
      - lay to_2 0,2 0
      - floor tower 0,2
      - refused: capture pig of seat 1
      - pass
      - lay U 1,0 0
      - refused: place builder tower 0,2
      - refused: place_builder tower 0,2
      - offered: place meeple tower 0,2

  a_floor_may_be_built_when_the_tile_is_a_volcano:
    players: 2
    with: [princess_dragon]
    draws: {pile: [pd_1]}
    given: put_tile(to_2, 0, 1, 0)
    steps:
      - lay pd_1 0,2 0
      - floor tower 0,1
      - check: seat(0).floors == 9
