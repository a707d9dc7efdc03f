scenarios:
  a_portal_leads_to_any_unoccupied_unfinished_feature:
    players: 2
    draws: {pile: [E, U, B, pd_12]}
    steps:
      - lay E 0,-1 180
      - pass
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay B 0,1 0
      - pass
      - lay pd_12 0,2 180
      - refused: place meeple city 0,0 N
      - refused: place meeple road 0,0 W
        because: unoccupied
      - offered: place meeple field 0,-1 Nw
      - place meeple monastery 0,1
      - asks: 0

  each_tile_of_a_feature_is_a_choice_of_its_own:
    players: 2
    draws: {pile: [U, pd_12]}
    steps:
      - lay U 1,0 0
      - pass
      - lay pd_12 0,1 180
      - offered: place meeple road 0,0 E
      - place meeple road 1,0 W
      - check: any(it.cell == cell(board, 1, 0) for it in seat(1).figures)

  what_the_portal_tile_completes_is_open_only_on_that_tile:
    about: The choices are its own four features, the start tile's road and two fields, and passing.
    players: 2
    draws: {pile: [pd_27]}
    steps:
      - lay pd_27 0,-1 180
      - choices: 8
      - place meeple city 0,-1 S
      - scores: [4, 0]

  a_portal_leads_to_an_enclosed_field:
    players: 2
    draws: {pile: [pd_10, pd_8]}
    steps:
      - lay pd_10 0,-1 180
      - pass
      - lay pd_8 1,0 0
      - place meeple field 0,-1 inside
      - final: [0, 3]

  a_portal_does_not_lead_to_the_dragon:
    about: Once the dragon has left a volcano, a follower may go there.
    players: 2
    draws: {pile: [pd_1, pd_8, pd_5, pd_2]}
    steps:
      - lay pd_1 0,1 0
      - lay pd_8 1,0 0
      - refused: place meeple field 0,1 Nw
        because: may_stand_there
      - pass
      - lay pd_5 0,-1 180
      - lay pd_2 -1,0 0
      - offered: place meeple field 0,1 Nw

  the_princess_sends_a_follower_home_as_the_action:
    players: 2
    draws: {pile: [G, pd_20]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay pd_20 0,-2 180
      - offered: pass
      - princess meeple of seat 0
      - check: count(seat(0).supply) == 7
      - scores: [0, 0]
      - asks: 0

  the_princess_may_send_your_own:
    players: 2
    draws: {pile: [G, B, pd_20]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay B 0,1 0
      - pass
      - lay pd_20 0,-2 180
      - princess meeple on city 0,-1 S
      - check: count(seat(0).supply) == 7

  the_princess_acts_only_in_her_own_city:
    about: Her tile's other city has the knight.
    players: 2
    draws: {pile: [G, pd_10]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay pd_10 0,-2 0
      - refused: princess meeple of seat 0 on city 0,-1 S
      - offered: place meeple city 0,-2 N

  the_princess_acts_before_scoring:
    players: 2
    draws: {pile: [G, pd_9]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay pd_9 0,-2 180
      - princess meeple of seat 0
      - scores: [0, 0]

  a_compulsory_princess_leaves_no_other_action:
    players: 2
    options: {princess_is: compulsory}
    draws: {pile: [G, pd_20]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay pd_20 0,-2 180
      - refused: pass
      - refused: place meeple field 0,-2 Nw
      - princess meeple of seat 0
      - check: count(seat(0).supply) == 7
      - asks: 0

  a_compulsory_princess_in_an_empty_city_changes_nothing:
    players: 2
    options: {princess_is: compulsory}
    draws: {pile: [pd_20]}
    steps:
      - lay pd_20 0,-1 180
      - place meeple city 0,-1 S
      - final: [2, 0]
