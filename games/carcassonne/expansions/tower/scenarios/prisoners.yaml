scenarios:
  players_who_hold_each_others_followers_swap_at_once:
    players: 2
    draws: {pile: [to_3, B, U, U]}
    steps:
      - lay to_3 0,1 0
      - place meeple monastery 0,1
      - lay B 0,2 0
      - place meeple monastery 0,2
      - lay U 1,0 0
      - floor tower 0,1
      - capture meeple of seat 1
      - lay U 2,0 0
      - floor tower 0,1
      - capture meeple of seat 0
      - swap meeple
      - check: all(player.prison is empty and count(player.supply) == 7 for player in players)

  the_owner_chooses_which_follower_comes_home:
    players: 2
    with: [inns_cathedrals]
    draws: {pile: [to_3, U]}
    given: |
      move [first(seat(1).supply where it is meeple), seat(1).large_meeple] to seat(0).prison
    steps:
      - lay to_3 0,1 0
      - place meeple monastery 0,1
      - lay U 1,0 0
      - floor tower 0,1
      - capture meeple of seat 0
      - asks: 1
      - choices: 2
      - swap large_meeple
      - check: seat(1).supply has large_meeple and count(seat(0).prison) == 1 and seat(1).prison is empty

  no_swap_with_a_third_player:
    players: 3
    draws: {pile: [to_3, U]}
    given: |
      move first(seat(1).supply) to seat(2).prison
    steps:
      - lay to_3 0,1 0
      - place meeple monastery 0,1
      - lay U 1,0 0
      - floor tower 0,1
      - capture meeple of seat 0
      - check: count(seat(1).prison) == 1 and count(seat(2).prison) == 1

  a_ransom_is_paid_once_a_turn_besides_the_action:
    about: The freed follower can be used at once.
    players: 2
    draws: {pile: [U, B, U]}
    given: |
      score 7 to seat(0)
      move seat(0).supply to seat(1).prison
    steps:
      - lay U 1,0 0
      - ransom meeple
      - scores: [4, 3]
      - refused: ransom meeple
        because: once_a_turn
      - place meeple road 1,0 W
      - lay B 0,1 0
      - pass
      - lay U 2,0 0
      - ransom meeple
      - scores: [1, 6]

  a_ransom_needs_3_points:
    players: 2
    draws: {pile: [U]}
    given: |
      score 2 to seat(0)
      move first(seat(0).supply) to seat(1).prison
    steps:
      - lay U 1,0 0
      - refused: ransom meeple
        because: three_points_to_pay

  the_ransom_goes_to_the_captor:
    players: 3
    draws: {pile: [U]}
    given: |
      score 3 to seat(0)
      move first(seat(0).supply) to seat(1).prison
      move first(seat(0).supply) to seat(2).prison
    steps:
      - lay U 1,0 0
      - ransom meeple in prison of seat 2
      - scores: [0, 0, 3]

  a_ransom_can_be_paid_before_a_compulsory_princess:
    players: 2
    with: [princess_dragon]
    options: {princess_is: compulsory}
    draws: {pile: [G, pd_20]}
    given: |
      score 3 to seat(1)
      move first(seat(1).supply) to seat(0).prison
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay pd_20 0,-2 180
      - ransom meeple
      - scores: [3, 0]
      - princess meeple of seat 0
