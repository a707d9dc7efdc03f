scenarios:
  the_bag_has_16_tokens_of_sheep_and_2_wolves:
    players: 2
    steps:
      - check: count(bag) == 18 and count(bag where it is wolf) == 2
      - check: sum(it.sheep for it in bag) == 4 * 1 + 5 * 2 + 5 * 3 + 2 * 4

  a_new_shepherd_draws_a_token_and_flocks_score_nothing_at_the_end:
    players: 2
    draws: {pile: [B], bag: [three_sheep]}
    steps:
      - lay B 0,1 0
      - refused: place_shepherd monastery 0,1
      - place_shepherd field 0,1 Nw
      - asks: 1
      - check: flock(seat(0).shepherd.feature) == 3
      - final: [0, 0]

  shepherds_mind_only_other_shepherds:
    players: 2
    draws: {pile: [B, B], bag: [one_sheep]}
    given: |
      move first(seat(1).supply where it is meeple) to first(side(cell(board, 0, 0), south) where it is field)
    steps:
      - lay B 0,1 0
      - place_shepherd field 0,1 Nw
      - lay B 0,2 0
      - refused: place_shepherd field 0,2 Nw
        because: no_other_shepherd

  a_farmer_may_join_a_shepherd:
    players: 2
    draws: {pile: [B, B], bag: [one_sheep]}
    steps:
      - lay B 0,1 0
      - place_shepherd field 0,1 Nw
      - lay B 0,2 0
      - place meeple field 0,2 Nw
      - asks: 0

  extending_the_field_means_drawing_or_stabling:
    about: Only the shepherd's owner is asked, after the action, and only for that field.
    players: 2
    draws: {pile: [B, B, E, U, B, U, U], bag: [three_sheep, two_sheep]}
    steps:
      - lay B 0,1 0
      - place_shepherd field 0,1 Nw
      - lay B 0,2 0
      - pass
      - asks: 0
      - lay E 0,-1 180
      - pass
      - asks: 1
      - lay U 1,0 0
      - pass
      - lay B 0,3 0
      - pass
      - choices: 2
      - refused: pass
      - grow
      - lay U 2,0 0
      - pass
      - lay U 3,0 0
      - pass
      - stable
      - scores: [5, 0]
      - check: count(bag) == 18 and seat(0).supply has shepherd

  a_wolf_sends_the_shepherd_home_with_nothing:
    players: 2
    draws: {pile: [B, U, B], bag: [four_sheep, wolf]}
    steps:
      - lay B 0,1 0
      - place_shepherd field 0,1 Nw
      - lay U 1,0 0
      - pass
      - lay B 0,2 0
      - pass
      - grow
      - scores: [0, 0]
      - check: count(bag) == 18 and seat(0).supply has shepherd

  merged_flocks_pay_every_shepherd_in_full:
    players: 2
    draws: {pile: [U, U, A], bag: [three_sheep, two_sheep]}
    steps:
      - lay U 1,0 0
      - place_shepherd field 1,0 Nw
      - lay U 2,0 0
      - place_shepherd field 2,0 Se
      - lay A 3,0 90
      - pass
      - stable
      - scores: [5, 5]
      - check: all(player.supply has shepherd for player in players)

  a_wolf_scatters_a_merged_flock:
    players: 2
    draws: {pile: [U, U, A], bag: [three_sheep, two_sheep, wolf]}
    steps:
      - lay U 1,0 0
      - place_shepherd field 1,0 Nw
      - lay U 2,0 0
      - place_shepherd field 2,0 Se
      - lay A 3,0 90
      - pass
      - grow
      - scores: [0, 0]
      - check: count(bag) == 18 and all(player.supply has shepherd for player in players)

  a_field_that_anyone_closes_is_stabled:
    players: 2
    draws: {pile: [T, S], bag: [three_sheep]}
    steps:
      - lay T 1,0 90
      - place_shepherd field 1,0 Wn
      - lay S -1,0 270
      - pass
      - scores: [3, 0]
      - check: seat(0).supply has shepherd

  an_owner_who_closes_the_field_may_risk_one_more_draw:
    players: 2
    draws: {pile: [T, B, S], bag: [three_sheep, four_sheep]}
    steps:
      - lay T 1,0 90
      - place_shepherd field 1,0 Wn
      - lay B 0,1 0
      - pass
      - lay S -1,0 270
      - pass
      - offered: stable
      - grow
      - scores: [7, 0]

  an_abbey_can_close_the_field:
    players: 2
    with: [abbey_mayor]
    draws: {pile: [T], bag: [two_sheep]}
    given: |
      put_tile(B, -2, 0, 0)
      put_tile(B, -1, -1, 0)
      put_tile(B, -1, 1, 0)
    steps:
      - pass
      - lay T 1,0 90
      - place_shepherd field 1,0 Wn
      - abbey
      - lay abbey -1,0 0
      - pass
      - scores: [2, 0]

  shepherds_and_barns_ignore_each_other:
    players: 2
    with: [abbey_mayor]
    draws: {pile: [B, B], bag: [two_sheep]}
    given: |
      put_tile(U, 1, 0, 0)
      put_tile(E, 0, 1, 180)
      put_tile(E, 0, 2, 0)
    steps:
      - lay B 1,1 0
      - place_barn corner 1,1
      - lay B 2,1 0
      - place_shepherd field 2,1 Nw
      - check: flock(seat(1).shepherd.feature) == 2
      - final: [4, 0]

  an_eaten_shepherds_sheep_go_back_and_the_rest_of_the_flock_stays:
    players: 2
    with: [princess_dragon]
    draws: {pile: [U, U, E, A, pd_4], bag: [three_sheep, two_sheep, one_sheep]}
    given: |
      put_tile(pd_1, 0, 1, 0)
      move the dragon to cell(board, 0, 1)
    steps:
      - lay U 1,0 0
      - place_shepherd field 1,0 Nw
      - lay U 2,0 0
      - place_shepherd field 2,0 Se
      - lay E 0,-1 180
      - pass
      - lay A 3,0 90
      - pass
      - grow
      - lay pd_4 0,-2 0
      - pass
      - step 0,0
      - step 1,0
      - check: seat(0).supply has shepherd and count(bag) == 16
      - check: flock(seat(1).shepherd.feature) == 2 + 1
      - scores: [0, 0]

  no_shepherd_on_a_new_volcano:
    players: 2
    with: [princess_dragon]
    draws: {pile: [pd_1]}
    steps:
      - lay pd_1 0,1 0
      - asks: 1     # nothing at all could be placed
      - check: seat(0).shepherd in seat(0).supply

  a_shepherd_is_not_captured:
    players: 2
    with: [tower]
    draws: {pile: [to_2, U], bag: [one_sheep]}
    steps:
      - lay to_2 0,1 0
      - place_shepherd field 0,1 Nw
      - lay U 1,0 0
      - floor tower 0,1
      - asks: 0
      - check: seat(0).shepherd.feature is field

  shepherds_need_no_farmers:
    players: 2
    options: {farmers: false}
    draws: {pile: [B]}
    steps:
      - lay B 0,1 0
      - offered: place_shepherd field 0,1 Nw

  a_flock_is_stabled_before_the_dragon_flies:
    players: 2
    with: [princess_dragon]
    draws: {pile: [B, pd_1, pd_16], bag: [three_sheep]}
    steps:
      - lay B 0,1 0
      - place_shepherd field 0,1 Nw
      - lay pd_1 0,2 0
      - lay pd_16 1,0 0
      - pass
      - stable
      - step 0,1
      - scores: [3, 0]

  a_shepherd_takes_no_portal_and_no_fairy:
    players: 2
    with: [princess_dragon]
    draws: {pile: [pd_12, U, E], bag: [one_sheep]}
    steps:
      - lay pd_12 0,-1 180
      - refused: place_shepherd field 0,0 Se
      - refused: place shepherd field 0,0 Se
      - place_shepherd field 0,-1 Nw
      - lay U 1,0 0
      - pass
      - lay E 0,1 180
      - refused: fairy shepherd

  a_shepherd_in_an_enclosed_field_is_stabled_at_once:
    players: 2
    with: [inns_cathedrals]
    draws: {pile: [ic_3], bag: [four_sheep]}
    steps:
      - lay ic_3 0,-1 0
      - place_shepherd field 0,-1 inside
      - scores: [4, 0]
      - check: seat(0).supply has shepherd
